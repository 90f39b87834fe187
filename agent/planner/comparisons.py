"""The rule that turns a quantity into a condition on the thing that it measures."""

from typing import cast

from agent.planner import senses as role
from agent.planner.item import Item, Tally
from agent.planner.items import SMALL, Items, MisfitError, UnsupportedError
from agent.planner.measured import aggregation, measured
from agent.planner.units import DURATIONS
from cypher.plan import AnyOf, Between, Compare, Constant, Days, Ordering, Today
from cypher.walk import definition, spelled_out

COMPARATORS = (">", "<", ">=", "<=", "=")
SUPERLATIVES = ("most", "least", "largest", "smallest", "latest", "earliest", "next", "commonest", role.SUPERLATIVE)
TIMES = "times"
ANY_AT_ALL = ((">=", 1), (">", 0))
TRAILING: dict[str, Ordering] = {"or_more": ">=", "or_less": "<="}


def bind_quantities(items: Items) -> None:
    for several in items.each("several"):
        noun = items.precedes(several, role.NOUN, skipping=[role.ADJECTIVE]) or items.follows(several, role.VERB)
        if not noun:
            raise MisfitError(several)
        noun.tally = Tally("count", None, ">", 1)
        items.remove(several)
    for only in items.each("only"):
        if items.is_quantifier(only) and (number := items.precedes(only, role.NUMBER, skipping=[role.VERB])):
            items.remove(only)  # "placed only one order"
            items.insert(only.operator("="), before=number)
    for number in items.each(role.NUMBER):
        noun = items.follows(number, role.NOUN) if number.quantity == (1, TIMES) else None
        if noun and (each := items.follows(noun, "each")):
            items.remove(items.follows(each, "including"), each, noun, number)  # "each loan once" goes without saying
    for degree in items.each("more", "fewer"):
        than = items.precedes(degree, "than", skipping=[role.ATTRIBUTE])
        if than and items.precedes(degree, role.ATTRIBUTE) and items.precedes(than, role.NUMBER):  # "dearer than 50"
            _make_a_comparator(items, degree, than)
    for average in items.of("avg"):
        _drop_own_rate(items, average)
    for number in items.each(role.NUMBER):
        _bind_quantity(items, number)
    for word in items.each("compare"):
        left, right = items.follows(word, role.ATTRIBUTE), items.precedes(word, role.ATTRIBUTE, skipping=["the", "it"])
        if left and right and left.label == right.label and not (left.function or right.function):
            word.role = "and"  # "stock vs minimum" shows both
    for degree in items.each("more", "fewer"):
        value = items.precedes(degree, role.ATTRIBUTE)
        than = value and items.precedes(value, "than")
        if than and items.precedes(than, role.ATTRIBUTE, skipping=SMALL):  # "fewer boxes than their minimum"
            _make_a_comparator(items, degree, than)
    for comparator in items.each(*COMPARATORS):
        _compare_attributes(items, comparator)


def _drop_own_rate(items: Items, average: Item) -> None:
    """In `whose average fee per loan exceeds 5`, it is the fee that is bounded, and not the loan."""
    value = items.precedes(average, role.ATTRIBUTE)
    rate = value and items.precedes(value, "each")
    noun = rate and items.precedes(rate, role.NOUN)
    if value and noun and noun.label == value.label and items.precedes(noun, *COMPARATORS, skipping=["be"]):
        items.remove(rate, noun)


def _make_a_comparator(items: Items, degree: Item, than: Item) -> None:
    than.role = ">" if degree.role == "more" else "<"
    items.remove(degree)


def _compare_attributes(items: Items, comparator: Item) -> None:
    """`Stock below the minimum`, and `past their due date`."""
    left = items.follows(comparator, role.ATTRIBUTE, skipping=[*SMALL, role.NAME])
    right = items.precedes(comparator, role.ATTRIBUTE, skipping=SMALL)
    if right and _compare_dates(items, left or items.follows(comparator, role.VERB), comparator, right):
        return
    if (
        right
        and right.date
        and not left
        and items.is_type(right, "date")
        and comparator.text.lower() in items.setting.usage.beyond
    ):
        right.narrow(Compare(right.date, "<", Today()))
        items.remove(*items.between(comparator, right), comparator)
    if left and right and left.label == right.label and left.value and right.value:
        if items.follows(left, "amount", "count"):
            raise MisfitError(comparator)  # "how much room over the minimum" compares nothing
        are_plain = all(items.is_numeric(each) and not each.function for each in (left, right))
        if left.value == right.value or not are_plain:
            raise MisfitError(comparator)
        left.narrow(Compare(left.value, cast(Ordering, comparator.role), right.value))
        items.remove(comparator, right)


def _compare_dates(items: Items, left: Item | None, comparator: Item, right: Item) -> bool:
    """`Sent past the due date`. Whether both are dates of one thing."""
    if not (left and left.date and right.date) or left.label != right.label or left.date == right.date:
        return False
    if not (
        items.is_type(right, "date") and ((left.role == role.VERB and not left.function) or items.is_type(left, "date"))
    ):
        return False
    left.narrow(Compare(left.date, cast(Ordering, comparator.role), right.date))
    items.remove(*items.between(comparator, right), comparator, right)
    return True


def _bind_quantity(items: Items, number: Item) -> None:
    amount, unit = number.quantity
    marker = items.follows(number, *COMPARATORS, "between", skipping=["the", "a"])
    counted = _counted(items, number)
    if marker and marker.role == "between":
        _bind_range(items, marker, number)
        return
    if not marker and (link := items.precedes(number, "to")):
        link.role = "and"
        items.insert(marker := link.operator("between"), before=number)
        _bind_range(items, marker, number)
        return
    other_end = items.precedes(number, role.NUMBER, skipping=["and", *COMPARATORS])
    is_shared = other_end and other_end.unit and not items.setting.is_currency(other_end.unit)
    if marker and not unit and is_shared and items.precedes(number, "and"):
        raise UnsupportedError(number)  # in "over 30 but under 60 days", the 30 are days too
    link = items.precedes(number, "or")
    if not (marker or unit) and link and (other := items.precedes(link, role.NUMBER)):
        _bind_choice(items, number, link, other)
        return
    trailing = items.precedes(number, *TRAILING, skipping=[role.NOUN] if counted else [])
    bare = not (marker or trailing)
    is_had = counted and items.follows(number, "have", skipping=["only"])
    if bare and items.follows(number, "more", "fewer"):
        raise MisfitError(number)
    if bare and not unit and not is_had and items.of(*SUPERLATIVES):
        return  # how many to rank
    if bare and not unit and counted and not is_had:
        raise MisfitError(number)  # "the 3 orders" does not say which
    if items.precedes(number, role.BUCKET, role.UNIT):
        raise MisfitError(number)  # the reading in which the unit belongs to the number is the right one
    is_unrecorded = unit in DURATIONS and _is_time_in_a_state(items, number, marker)
    operator = TRAILING[trailing.role] if trailing else cast(Ordering, marker.role if marker else "=")
    items.remove(marker, trailing)
    if counted and counted.role == role.ATTRIBUTE:  # "more than one kind of fault"
        counted.role, counted.tally, counted.value = role.VERB, Tally("count", counted.value, operator, amount), None
        items.remove(number)
        return
    if counted:
        is_any = bare and amount == 1 and any(word.role == "not" for word in items.leftwards(number))  # "not a single"
        counted.tally = None if is_any or (operator, amount) in ANY_AT_ALL else Tally("count", None, operator, amount)
        _count_through(items, counted, number)
        items.remove(number)
        return
    target, value = measured(items, number, unit, bare)
    if items.follows(number, "by") and unit not in (None, "%", *DURATIONS) and target.role != role.ATTRIBUTE:
        raise MisfitError(number)  # "above the minimum by 400 boxes" is no bound on the boxes held
    if bare and (verb := items.follows(number, role.LIGHT)) and items.follows(verb, "not", skipping=["be"]):
        raise MisfitError(verb, number)  # what has "not reached 40%" is below it
    if is_unrecorded and target is number:
        raise MisfitError(number)
    if bare and not unit and target.role == role.VERB and number.touches(target):
        raise MisfitError(number)  # nor does it ask for orders of 3 euros
    if items.kind_of(target, value).fraction and target.function != "avg":
        amount = _as_a_fraction(number)
    if function := aggregation(items, target, number):
        target.narrow()
        target.tally = Tally(function, value, operator, amount / 100 if target.function == "avg" else amount)
    else:
        target.narrow(Compare(value, operator, Constant(amount)))
    items.remove(None if target is number else number)


def _count_through(items: Items, counted: Item, number: Item) -> None:
    """A book has one genre, so `authors with books in 3 genres` counts those of all an author's books."""
    noun = items.follows(number, role.NOUN)
    route = noun and noun.plural and items.setting.company.terms.paths.between(noun.label, counted.label)
    if noun and route and noun is not items.first(role.NOUN) and not any(step.many for step in route.steps):
        noun.role = role.VERB


def _is_time_in_a_state(items: Items, number: Item, marker: Item | None) -> bool:
    """`Open for 30 days` and `due in 10 days` are not the length of time that the unit implies."""
    word = items.before(marker or number, skipping=["between", "aux"])
    if word and word.date and items.kind_of(word, word.date).ahead:
        return True
    if not word or word.role != role.ADJECTIVE or word.fits:
        return False
    if items.follows(word, "not", skipping=SMALL):
        return True
    if marker and word.touches(marker) and marker.role == ">" and not number.conditions:
        return False  # "late over 5 days"
    if word.date or (marker and word.touches(marker) and not number.conditions):  # "delivered within 3 days"
        return not (number.value and isinstance(definition(number.value), Days))
    return not set(spelled_out(word.conditions)) <= set(spelled_out(number.conditions))


def _counted(items: Items, number: Item) -> Item | None:
    """`Orders` in `3 orders`, and `ordered` in `ordered 3 times`."""
    if number.unit == TIMES:
        event = next((item for item in items.nearest(number) if item.role in (role.VERB, role.ADJECTIVE)), None)
        if not event or number.label or items.precedes(number, "a", "the"):  # "once a loan is late"
            raise MisfitError(number)
        return event
    following = items.after(number)
    if number.unit or not following or not number.touches(following):
        return None
    values = items.precedes(number, role.ATTRIBUTE, skipping=list(TRAILING))
    if values and items.is_type(values, "category") and not items.of(*SUPERLATIVES):
        return values
    return items.precedes(number, role.NOUN, skipping=[role.ADJECTIVE, role.NAME, *TRAILING])


def _bind_range(items: Items, marker: Item, low: Item) -> None:
    high = items.precedes(low, role.NUMBER, skipping=["and"])
    # "Between 20 and 50k" may leave out a multiplier.
    if not high or low.quantity.amount > high.quantity.amount or 0 < low.quantity.amount * 1000 <= high.quantity.amount:
        raise MisfitError(marker, low)
    low.label, low.value = (high.label, high.value) if high.value else (low.label, low.value)
    items.remove(marker, items.follows(high, "and"), high)
    target, value = measured(items, low, low.unit or high.unit, bare=False)
    if aggregation(items, target, low):
        raise MisfitError(marker, low)
    if items.kind_of(target, value).fraction:
        target.narrow(Between(value, _as_a_fraction(low, high.unit), _as_a_fraction(high)))
    else:
        target.narrow(Between(value, low.quantity.amount, high.quantity.amount))
    items.remove(None if target is low else low)


def _as_a_fraction(number: Item, unit: str | None = None) -> float:
    """20% is 0.2. A bare 20 is neither."""
    if "%" in (number.unit, unit):
        return number.quantity.amount / 100
    if number.quantity.amount > 1:
        raise MisfitError(number)
    return number.quantity.amount


def _bind_choice(items: Items, first: Item, link: Item, second: Item) -> None:
    """`60 or 90 day terms`. Only a length of time is taken so: `2 or 3 orders` counts, and `5 or 6k` scales."""
    items.remove(first, link)
    if second.unit not in DURATIONS:
        raise MisfitError(first, second)
    target, value = measured(items, second, second.unit, bare=True)
    target.narrow(AnyOf(tuple((Compare(value, "=", Constant(each.quantity.amount)),) for each in (first, second))))
    items.remove(None if target is second else second)
