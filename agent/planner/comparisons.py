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
UNLIKELY_DATE = 0.3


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
        anchor = _dated(items, period)
        today = items.setting.today
        if period.argument == Interval(today, today) and _is_about_now(items, anchor):
            items.remove(period)
            continue
        if not anchor or (value := anchor.date or items.habits[anchor.label].date) is None:
            raise MisfitError(period)
        kind = items.kind(anchor, value)
        ranges = [(_within(value, each.argument, today, bool(kind and kind.ahead)),) for each in periods]
        anchor.narrow(AnyOf(tuple(ranges)) if periods[1:] else ranges[0][0])
        items.remove(*periods)


def _dated(items: Items, period: Item) -> Item | None:
    before = items.before(period, skipping=[*SMALL, "not"])
    if before and before.role == "when" and (owner := items.before(before, skipping=SMALL)) and owner.label:
        items.remove(before)  # "with a date in May"
        before = owner
    if before and before.date and before.role != role.NOUN:
        return before
    nouns = [
        item
        for item in items.nearest(period)
        if item.role in (role.NOUN, role.REFERENT) and items.habits[item.label].date
    ]
    if (noun := items.noun_modified_by(period)) in nouns:
        return noun
    for other in items.nearest(period):
        if other.date and other.role in (role.VERB, role.ADJECTIVE) and not items.noun_modified_by(other):
            return other
    for other in items.nearest(period):
        if other.role == role.ATTRIBUTE and other.date and not items.is_type(other, "date"):
            # "Revenue in May" is still asked for, so the period becomes an item of its own.
            period.role, period.label, period.date = role.ADJECTIVE, other.label, other.date
            return _stand_in(items, period)
    if nouns:
        # "Won deals in May" are dated as the adjective says.
        modifiers = [item for item in items.about(nouns[0].label, role.ADJECTIVE, role.VERB) if item.date]
        return (modifiers or nouns)[0]
    dated = [item for item in items.nearest(period) if item.role in CONTENT and item.role != role.NAME]
    dated = [item for item in dated if items.habits[item.label].date]
    if not dated:
        return None
    items.cost += UNLIKELY_DATE
    period.role, period.label = role.ADJECTIVE, dated[0].label
    return _stand_in(items, period)


def _stand_in(items: Items, period: Item) -> Item:
    copy = Item(
        role.ADJECTIVE,
        period.label,
        (),
        None,
        period.date,
        None,
        None,
        False,
        period.start,
        period.end,
        period.text,
        period.borrowed,
    )
    items.all.insert(items.all.index(period), copy)
    period.role, period.label = role.PERIOD, ""
    return copy


def _is_about_now(items: Items, anchor: Item | None) -> bool:
    """`Today` after a state, as in "overdue today", only says that the present is meant."""
    if anchor and anchor.date and anchor.role != role.NOUN:
        return False
    return not anchor or any(not items.noun_modified_by(item) for item in items.of(role.ADJECTIVE))


def _within(value: Value, interval: Interval, today: date, ahead: bool) -> Condition:
    low, high, yearless = interval
    if yearless and not ahead and low and low > today:  # nothing was invoiced next November
        year = relativedelta(years=1)
        low, high = low - year, high and high - year
    if low and high:
        return Between(value, low, high)
    return Compare(value, ">=", Constant(low)) if low else Compare(value, "<=", Constant(cast(date, high)))
