"""What a quantity is a quantity of, and whether of each thing or of their total."""

from itertools import product
from typing import cast

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.units import DURATIONS
from cypher.plan import Compare, Constant, Function, Value
from cypher.walk import spelled_out
from graphdb.schema import NUMERIC

# From here on, a number with no unit is no length of time: "over 60 days late and above 10k".
NO_WAIT = 1000


def measured(items: Items, number: Item, unit: str | None, bare: bool) -> tuple[Item, Value]:
    """What a quantity is compared with: a value named beside it, what its unit implies, or the noun's own size."""
    for other in _neighbours(items, number):
        if other.value and _can_be_in(items, other, other.value, unit):
            return other, other.value
    if (state := items.follows(number, role.ADJECTIVE)) and _is_any_of_a_value(state):
        raise MisfitError(state, number)  # "a fine over 5" bounds the fine, and not what has one
    if bare and (name := items.follows(number, role.NAME)) and name.touches(number) and unit:
        raise MisfitError(name, number)  # "blue paint 5l" is a size that there may not be
    is_done_in = (verb := items.follows(number, role.VERB)) and verb.label == number.label and not verb.date
    if number.value and not (bare and ((unit in DURATIONS and not is_done_in) or items.kind_of(number).additive)):
        return number, number.value
    if not bare:
        for measure, other in product((items.own_measure, items.measure), _sized(items, number)):
            if other.tally and not unit and items.follows(number, "and"):
                raise UnsupportedError(number)  # "more than 2 orders but fewer than 5" counts again
            value = measure(other)
            is_a_wait = value and not unit and items.kind_of(other, value).unit in DURATIONS
            if (
                value
                and _can_be_in(items, other, value, unit)
                and not (is_a_wait and number.quantity.amount >= NO_WAIT)
            ):
                return other, value
    raise MisfitError(number)


def _is_any_of_a_value(state: Item) -> bool:
    match list(spelled_out(state.conditions)):
        case [Compare(_, ">", Constant(0))]:
            return not state.value and state.is_a_phrase
    return False


def _neighbours(items: Items, number: Item) -> list[Item]:
    """The words on either side that may name what it measures, the likelier first."""
    left = items.before(number, skipping=[*SMALL, "overall", "sum", "avg", "by"])
    if left and left.role == role.NOUN and (value := items.follows(left, role.ATTRIBUTE, skipping=["the", "a"])):
        # "Where the quantity of a product is over 100" compares the quantity.
        left = value if items.follows(value, "relative", "have", skipping=["the", "a"]) else left
    right = items.after(number)
    named_after = right and right.role == role.ATTRIBUTE and number.touches(right)
    order = (left, right) if left and left.role == role.ATTRIBUTE and not named_after else (right, left)
    return [item for item in order if item and item.role in (role.ATTRIBUTE, role.ADJECTIVE, role.VERB)]


def _sized(items: Items, number: Item) -> list[Item]:
    """The words whose size it may be: `invoices over 5000`, or `has over 5000 in invoices`."""
    later = [item for item in items.rightwards(number) if item.role == role.NOUN][:1]
    if later and items.follows(number, "have", role.LIGHT):
        return later
    earlier = [item for item in items.leftwards(number) if item.role in CONTENT]
    if earlier and items.names_groups(earlier[0]):
        return [item for item in earlier if item.function]  # "revenue by customer, over 5000"
    nearest = next((place for place, item in enumerate(earlier) if item.role == role.NOUN), len(earlier))
    nouns = [item for place, item in enumerate(earlier) if place <= nearest or item.role == role.NOUN]
    return [item for item in nouns if item.role not in (role.ATTRIBUTE, role.NAME)] + later + items.of(role.REFERENT)


def _can_be_in(items: Items, item: Item, value: Value, unit: str | None) -> bool:
    if item.function == "avg":
        return unit == "%"
    kind = items.kind_of(item, value)
    stocked = bool(kind.unit_in) and unit not in ("%", *DURATIONS) and not items.setting.is_currency(unit)
    return kind.type in NUMERIC and (unit in (None, kind.unit) or stocked or (kind.fraction and unit == "%"))


def aggregation(items: Items, target: Item, number: Item) -> Function | None:
    """Whether the quantity is about a total, as in `owes more than`, and not about each one."""
    subject = items.first(role.NOUN)
    for word in [*items.leftwards(number)[:1], *items.leftwards(target)[:2]]:
        if word.role in ("sum", "avg") and subject in items.leftwards(word):
            items.remove(word)
            is_its_own = target is subject and word.role == "sum" and not target.function  # "loans with a total of"
            return None if is_its_own else cast(Function, word.role)
    additive = items.is_numeric(target) and items.kind_of(target).additive
    if target.role == role.NOUN:  # "more than a million in open deals"
        later = target in items.rightwards(number) or (items.of("overall") and target is not subject)
        return target.function or ("sum" if later else None)
    if items.of("overall") and additive and subject and subject.label != target.label:
        return "sum"
    if items.about(target.label, role.NOUN):
        return None
    return target.function or ("sum" if target.role == role.VERB and additive else None)
