"""Rules that turn quantities and periods into conditions on the thing that they measure or date."""

from datetime import date
from typing import cast

from dateutil.relativedelta import relativedelta

from agent.planner import senses as role
from agent.planner.items import CONTENT, SMALL, Item, Items, MisfitError, Tally
from agent.planner.senses import Interval, Quantity
from cypher.plan import AnyOf, Between, Compare, Condition, Constant, Function, Ordering, Value
from graphdb.schema import NUMERIC

COMPARATORS = (">", "<", ">=", "<=", "=")
SUPERLATIVES = ("most", "least", "largest", "smallest", "latest", "earliest", "next", "commonest", role.SUPERLATIVE)
TRAILING: dict[str, Ordering] = {"or_more": ">=", "or_less": "<="}


def bind_quantities(items: Items) -> None:
    for several in items.each("several"):
        noun = items.precedes(several, role.NOUN, skipping=[role.ADJECTIVE]) or items.follows(several, role.VERB)
        if not noun:
            raise MisfitError(several)
        noun.tally = Tally("count", None, ">", 1)
        items.remove(several)
    for number in items.each(role.NUMBER):
        _bind_quantity(items, number)
    for comparator in items.each(*COMPARATORS):
        left = items.follows(comparator, role.ATTRIBUTE, skipping=SMALL)
        right = items.precedes(comparator, role.ATTRIBUTE, skipping=SMALL)
        if left and right and left.label == right.label and left.value and right.value:
            if not (items.is_numeric(left) and items.is_numeric(right)):
                raise MisfitError(comparator)
            left.narrow(Compare(left.value, cast(Ordering, comparator.role), right.value))
            items.remove(comparator, right)


def _bind_quantity(items: Items, number: Item) -> None:
    quantity: Quantity = number.argument
    marker = items.follows(number, *COMPARATORS, "between", skipping=["the", "a"])
    counted = None if quantity.unit else items.precedes(number, role.NOUN, skipping=[role.ADJECTIVE, *TRAILING])
    trailing = items.precedes(number, *TRAILING, skipping=[role.NOUN] * bool(counted))
    high = None
    if marker and marker.role == "between":
        high = items.precedes(number, role.NUMBER, skipping=["and"])
        if not high:
            raise MisfitError(marker)
        items.remove(items.follows(high, "and"))
        quantity = quantity._replace(unit=quantity.unit or high.argument.unit)
    elif not (marker or trailing or quantity.unit) and items.of(*SUPERLATIVES):
        return  # how many to rank
    operator = TRAILING[trailing.role] if trailing else cast(Ordering, marker.role if marker and not high else "=")
    items.remove(trailing, high)
    if counted and not high:
        if not (marker or trailing or items.follows(number, "have", skipping=["only"])):
            raise MisfitError(number)
        if (operator, quantity.amount) not in ((">=", 1), (">", 0)):
            counted.tally = Tally("count", None, operator, quantity.amount)
        items.remove(marker, number)
        return
    items.remove(marker)
    target, value = _measured(items, number, quantity.unit, bare=not (marker or trailing))
    function = _aggregation(items, target)
    if high:
        if function or quantity.amount > high.argument.amount or 0 < quantity.amount * 1000 <= high.argument.amount:
            raise MisfitError(number, high)  # "between 20 and 50k" may leave out a multiplier
        target.narrow(Between(value, quantity.amount, high.argument.amount))
    elif function:
        target.narrow()
        target.tally = Tally(function, value, operator, quantity.amount / (100 if target.function == "avg" else 1))
    else:
        target.narrow(Compare(value, operator, Constant(quantity.amount)))
    if target is not number:
        items.remove(number)


def _measured(items: Items, number: Item, unit: str | None, bare: bool) -> tuple[Item, Value]:
    """What a quantity is compared with: a value named beside it, what its unit implies, or the noun's own size."""

    def fits(item: Item, value: Value | None) -> bool:
        kind = items.kind(item, value) if value else None
        if item.function == "avg":
            return unit == "%"
        stocked = bool(kind and kind.unit_in and unit not in ("EUR", "%", "days", "months"))
        return bool(kind and kind.type in NUMERIC and (unit in (None, kind.unit) or stocked))

    left = items.before(number, skipping=[*SMALL, "overall", "sum", "avg", "by"])
    for other in (left, items.after(number)) if left and left.role == role.ATTRIBUTE else (items.after(number), left):
        if (
            other
            and other.role in (role.ATTRIBUTE, role.ADJECTIVE, role.VERB)
            and other.value
            and fits(other, other.value)
        ):
            return other, other.value
    if number.value:
        return number, number.value
    if not bare:
        earlier = [item for item in items.leftwards(number) if item.role in CONTENT]
        later = [item for item in items.rightwards(number) if item.role == role.NOUN][:1]
        for measure in (items.own_measure, items.measure):
            for other in [*earlier, *later]:
                if other.role != role.NAME and (value := measure(other)) and fits(other, value):
                    return other, value
    raise MisfitError(number)


def _aggregation(items: Items, target: Item) -> Function | None:
    """Whether the quantity is about a total, as in `owes more than`, and not about each one."""
    near = [item for item in items.leftwards(target)[:2] if item.role in ("sum", "avg")]
    if near and items.of(role.NOUN) and items.all.index(items.of(role.NOUN)[0]) < items.all.index(near[0]):
        items.remove(near[0])
        return cast(Function, near[0].role)
    if items.of("overall") and target.role != role.ATTRIBUTE and target is not (items.of(role.NOUN) or [None])[0]:
        return "sum"
    if items.about(target.label, role.NOUN) and target.role != role.NOUN:
        return None
    kind = items.kind(target)
    return target.function or ("sum" if target.role == role.VERB and kind and kind.additive else None)


def bind_periods(items: Items) -> None:
    for period in items.each(role.PERIOD):
        periods = [period]
        while (link := items.precedes(periods[-1], "and", "or", "comma")) and (
            more := items.precedes(link, role.PERIOD)
        ):
            items.remove(link)
            periods.append(more)
        today, anchor = items.setting.today, None if _is_edition(items, period) else _dated(items, period)
        if _is_edition(items, period) or (period.argument == Interval(today, today) and _is_about_now(items, anchor)):
            items.remove(period)
            continue
        if not anchor or (value := anchor.date or items.habits[anchor.label].date) is None:
            raise MisfitError(period)
        if any(isinstance(each, Between) and each.value == value for each in anchor.conditions):
            raise MisfitError(period)
        kind = items.kind(anchor, value)
        ranges = [(_within(value, each.argument, today, bool(kind and kind.ahead)),) for each in periods]
        anchor.narrow(AnyOf(tuple(ranges)) if periods[1:] else ranges[0][0])
        items.remove(*periods)


def _dated(items: Items, period: Item) -> Item | None:
    """What a period dates: a date named before it, the noun after it, a verb, or the nearest thing with a date."""
    before = items.before(period, skipping=[*SMALL, "not"])
    if before and before.role == "when" and (owner := items.before(before, skipping=SMALL)) and owner.label:
        items.remove(before)  # "with a date in May"
        before = owner
    if before and before.date and before.role != role.NOUN:
        return before if before.role != role.ATTRIBUTE or items.is_type(before, "date") else _stand_in(items, period, before)
    near = [item for item in items.nearest(period) if item.role in CONTENT]
    datable = [item for item in near if items.habits[item.label].date and not item.is_one_thing]
    nouns = [item for item in datable if item.role in (role.NOUN, role.REFERENT)]
    if (noun := items.noun_modified_by(period)) in nouns:
        return noun
    for item in near:
        if item.date and item.role in (role.VERB, role.ADJECTIVE) and not items.noun_modified_by(item):
            return item
    for item in near:
        if item.date and item.role in (role.ATTRIBUTE, role.UNIT, role.SUPERLATIVE) and not items.is_type(item, "date"):
            return _stand_in(items, period, item)
    states = [i for i in near if i.role == role.ADJECTIVE and i.slot and not (i.date or i.argument)]
    states = [state for state in states if period.argument != Interval(items.setting.today, items.setting.today)]
    states = [state for state in states if state.text.lower().endswith(items.setting.grammar.participles)]
    for state in (item for item in states if not items.noun_modified_by(item) and item in datable):
        if not period.borrowed and (before is state or (items.follows(state, "be", "have") and before not in nouns)):
            raise MisfitError(state, period)  # the sources say that an invoice was paid, not that it was paid in May
    if nouns:
        # "Won deals in May" are dated as the adjective says.
        return next((item for item in items.about(nouns[0].label, role.ADJECTIVE, role.VERB) if item.date), nouns[0])
    implied = datable or [item for item in items.of(role.UNIT, role.SUPERLATIVE) if item.date]
    return _stand_in(items, period, implied[0]) if implied else None


def _stand_in(items: Items, period: Item, dated: Item) -> Item:
    """An item to carry the period, so that `revenue in May` still asks for revenue."""
    carrier = period.bare(role.ADJECTIVE)
    carrier.label, carrier.date = dated.label, dated.date
    items.insert(carrier, before=period)
    return carrier


def _is_edition(items: Items, period: Item) -> bool:
    """`The 2026 list price` is the one in force, if that year is this one."""
    year, value = items.setting.today.year, items.precedes(period, role.ATTRIBUTE) or items.follows(period, role.ATTRIBUTE)
    return bool(value and items.kind_of(value).documented) and period.argument[:2] == (date(year, 1, 1), date(year, 12, 31))


def _is_about_now(items: Items, anchor: Item | None) -> bool:
    """`Today` after a state, as in "overdue today", only says that the present is meant."""
    if anchor and anchor.date and anchor.role != role.NOUN:
        return False
    states = [item for item in items.of(role.ADJECTIVE) if item.conditions and not items.noun_modified_by(item)]
    return bool(states or (not anchor and items.of(role.ATTRIBUTE, "count")))


def _within(value: Value, interval: Interval, today: date, ahead: bool) -> Condition:
    low, high, yearless = interval
    if yearless and not ahead and low and low > today:  # nothing was invoiced next November
        year = relativedelta(years=1)
        low, high = low - year, high and high - year
    if low and high:
        return Between(value, low, high)
    return Compare(value, ">=", Constant(low)) if low else Compare(value, "<=", Constant(cast(date, high)))
