"""The rule that turns a quantity into a condition on the thing that it measures."""

from typing import cast

from agent.planner import senses as role
from agent.planner.items import CONTENT, SMALL, Item, Items, MisfitError, Tally
from cypher.plan import Between, Compare, Constant, Function, Ordering, Value
from graphdb.schema import NUMERIC

COMPARATORS = (">", "<", ">=", "<=", "=")
SUPERLATIVES = ("most", "least", "largest", "smallest", "latest", "earliest", "next", "commonest", role.SUPERLATIVE)
TIMES = "times"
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
    marker = items.follows(number, *COMPARATORS, "between", skipping=["the", "a"])
    counted = None if number.argument.unit else items.precedes(number, role.NOUN, skipping=[role.ADJECTIVE, *TRAILING])
    if number.argument.unit == TIMES:
        counted = next((item for item in items.nearest(number) if item.role in (role.VERB, role.ADJECTIVE)), None)
        if not counted or number.label:
            raise MisfitError(number)
    counted = (
        counted
        if number.argument.unit == TIMES or counted and (items.after(number) or number).start == number.end
        else None
    )
    trailing = items.precedes(number, *TRAILING, skipping=[role.NOUN] * bool(counted))
    if marker and marker.role == "between":
        _bind_range(items, marker, number)
        return
    if not (marker or trailing or number.argument.unit) and items.of(*SUPERLATIVES):
        return  # how many to rank
    operator = TRAILING[trailing.role] if trailing else cast(Ordering, marker.role if marker else "=")
    amount, bare = number.argument.amount, not (marker or trailing)
    if counted and bare and not number.argument.unit and not items.follows(number, "have", skipping=["only"]):
        raise MisfitError(number)
    if items.precedes(number, role.BUCKET, role.UNIT):
        raise MisfitError(number)  # the reading in which the unit belongs to the number is the right one
    items.remove(marker, trailing)
    if counted:
        counted.tally = None if (operator, amount) in ((">=", 1), (">", 0)) else Tally("count", None, operator, amount)
        items.remove(number)
        return
    target, value = _measured(items, number, number.argument.unit, bare)
    if function := _aggregation(items, target, number):
        target.narrow()
        target.tally = Tally(function, value, operator, amount / 100 if target.function == "avg" else amount)
    else:
        target.narrow(Compare(value, operator, Constant(amount)))
    items.remove(None if target is number else number)


def _bind_range(items: Items, marker: Item, low: Item) -> None:
    high = items.precedes(low, role.NUMBER, skipping=["and"])
    # "Between 20 and 50k" may leave out a multiplier.
    if not high or low.argument.amount > high.argument.amount or 0 < low.argument.amount * 1000 <= high.argument.amount:
        raise MisfitError(marker, low)
    low.label, low.value = (high.label, high.value) if high.value else (low.label, low.value)
    items.remove(marker, items.follows(high, "and"), high)
    target, value = _measured(items, low, low.argument.unit or high.argument.unit, bare=False)
    if _aggregation(items, target, low):
        raise MisfitError(marker, low)
    target.narrow(Between(value, low.argument.amount, high.argument.amount))
    items.remove(None if target is low else low)


def _measured(items: Items, number: Item, unit: str | None, bare: bool) -> tuple[Item, Value]:
    """What a quantity is compared with: a value named beside it, what its unit implies, or the noun's own size."""

    def fits(item: Item, value: Value | None) -> bool:
        kind = items.kind(item, value) if value else None
        if item.function == "avg":
            return unit == "%"
        stocked = bool(kind and kind.unit_in and unit not in ("EUR", "%", "days", "months"))
        return bool(kind and kind.type in NUMERIC and (unit in (None, kind.unit) or stocked))

    left = items.before(number, skipping=[*SMALL, "overall", "sum", "avg", "by"])
    right = items.after(number)
    left_first = (
        left
        and left.role == role.ATTRIBUTE
        and not (right and right.role == role.ATTRIBUTE and right.start == number.end)
    )
    for other in (left, right) if left_first else (right, left):
        if (
            other
            and other.role in (role.ATTRIBUTE, role.ADJECTIVE, role.VERB)
            and other.value
            and fits(other, other.value)
        ):
            return other, other.value
    if number.value and not (bare and items.kind_of(number).additive):
        return number, number.value
    if not bare:
        earlier = [item for item in items.leftwards(number) if item.role in CONTENT and item.role != role.ATTRIBUTE]
        later = [item for item in items.rightwards(number) if item.role == role.NOUN][:1]
        earlier = [] if items.follows(number, "have", role.LIGHT) and later else earlier
        for measure in (items.own_measure, items.measure):
            for other in [*earlier, *later]:
                if other.role != role.NAME and (value := measure(other)) and fits(other, value):
                    return other, value
    raise MisfitError(number)


def _aggregation(items: Items, target: Item, number: Item) -> Function | None:
    """Whether the quantity is about a total, as in `owes more than`, and not about each one."""
    subject = next(iter(items.of(role.NOUN)), None)
    for word in [*items.leftwards(number)[:1], *items.leftwards(target)[:2]]:
        if word.role in ("sum", "avg") and subject in items.leftwards(word):
            items.remove(word)
            return cast(Function, word.role)
    additive = items.is_numeric(target) and items.kind_of(target).additive
    if target.role == role.NOUN:  # "more than a million in open deals"
        later = target in items.rightwards(number) or (items.of("overall") and target is not subject)
        return target.function or ("sum" if later else None)
    if items.of("overall") and additive and subject and subject.label != target.label:
        return "sum"
    if items.about(target.label, role.NOUN):
        return None
    return target.function or ("sum" if target.role == role.VERB and additive else None)
