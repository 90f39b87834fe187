"""Which words of an earlier clause give way to an edit."""

from collections.abc import Iterator

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items
from agent.planner.logic import options_of
from agent.planner.stretch import Stretch

# A word replaces any earlier one of its group.
INTERCHANGEABLE = (
    {role.ORDINAL},
    {"largest", "smallest", role.SUPERLATIVE},
    {"most", "least"},
    {"latest", "earliest"},
    {"sum", "avg"},
)
NARROWING = ("except", "excepted", "including", "included", "not")


def replaced(old: Items, edit: Stretch) -> set[Item]:
    new = [Item.of(span, sense) for span in edit for sense in span.senses]
    if lifts_a_filter(edit):
        return _lifted_filters(old, new)
    rules = (_values, _same_values, _operators, _numbers, _keys)
    return {item for rule in rules for item in rule(old, new, edit) if item}


def is_parallel(edit: Stretch) -> bool:
    """`And in May?` and `what about May?` ask the same of something else."""
    return bool(edit.maybe("again")) or edit.spans[0].has("and")


def lifts_a_filter(edit: Stretch) -> bool:
    """`In all channels`, `for all customers`."""
    match [word for word in edit.words if not word.has("again", "by", "the")]:
        case [every, noun, word] if every.has("regardless") and noun.has(role.NOUN):
            return word.is_only(role.ATTRIBUTE)
        case [every, word] if every.has("regardless", "all", "overall"):
            opening = [span for span in edit if span.end <= every.start]
            is_a_phrase = any(span.has("by", "again") or span.is_only(role.FILLER) for span in opening)
            return is_a_phrase if word.has(role.NOUN) else word.has(role.ATTRIBUTE)
    return False


def _values(old: Items, new: list[Item], edit: Stretch) -> list[Item | None]:
    slots = set() if edit.only(*NARROWING) else {item.slot for item in new if item.slot}
    if edit.words[0].has("only") and _dates_another_event(old, new):
        slots.discard(("", None))
    # "What about Verona?" after a question about Milan or about one customer replaces that too.
    if is_parallel(edit) and slots and not slots & {item.slot for item in old.all} and edit.only(role.NAME):
        slots |= {item.slot for item in old.of(role.NAME) if item.slot}
    gone = [item for item in old.all if item.slot in slots]
    if edit.words[0].has("only"):  # "only those closed in May" does not widen the won to all that are closed
        gone = [item for item in gone if not any(_is_wider(each, item) for each in new)]
    return [each for item in gone for each in (_with_its_denial(old, item) if edit.words[0].has("only") else [item])]


def _is_wider(new: Item, old: Item) -> bool:
    return new.slot == old.slot and bool(old.slot_value) and options_of(old) < options_of(new)


def _dates_another_event(old: Items, new: list[Item]) -> bool:
    """`Only those due in June` leaves the month in which they were issued."""
    dates = {(item.label, item.date) for item in new if item.date and item.role != role.NOUN}
    return bool(dates) and dates.isdisjoint((item.label, old.date_of(item)) for item in old.of(*CONTENT))


def _same_values(old: Items, new: list[Item], edit: Stretch) -> Iterator[Item | None]:
    """What is said of a value again, as in `only cancelled` after `excluding cancelled`, is all that holds of it."""
    said = {(item.label, item.conditions) for item in new if item.conditions}
    for item in old.of(role.ADJECTIVE):
        if (item.label, item.conditions) in said:
            yield from _with_its_denial(old, item)


def _with_its_denial(old: Items, item: Item) -> tuple[Item | None, ...]:
    marker = old.follows(item, "except", "not", skipping=["the"])
    return item, marker, old.precedes(item, "excepted", skipping=[role.NOUN, "those"])


def _operators(old: Items, new: list[Item], edit: Stretch) -> list[Item]:
    roles = {"again"}.union(*(group for group in INTERCHANGEABLE if any(item.role in group for item in new)))
    if edit.maybe(*SUPERLATIVES):
        roles.add(role.ORDINAL)  # "and the largest?" no longer asks for the second
        if is_parallel(edit) and len(old.of(*SUPERLATIVES)) == 1:
            roles.update(SUPERLATIVES)
    if is_parallel(edit) and edit.only(role.ATTRIBUTE) and not edit.only("by", "each", "split"):
        roles.add(role.ATTRIBUTE)
    return old.of(*roles)


def _numbers(old: Items, new: list[Item], edit: Stretch) -> Iterator[Item | None]:
    """A bound replaces a bound, and the length of a ranking replaces another's."""
    bounds = {item.role for item in new if item.role in COMPARATORS}
    has_a_number = any(not span.has(role.PERIOD) or bounds for span in edit if span.has(role.NUMBER))
    for number in old.of(role.NUMBER) if has_a_number else ():
        comparator = old.follows(number, *COMPARATORS)
        if not bounds:
            yield None if comparator and edit.maybe(*SUPERLATIVES) else number
        elif comparator and (comparator.role in bounds or not edit.words[0].has("only")):
            yield from (comparator, number)


def _keys(old: Items, _: list[Item], edit: Stretch) -> Iterator[Item]:
    """`And by city?` groups anew, whereas `by city` splits further. A ranking has only one measure."""
    opening = next((word for word in edit.words if not word.has("again")), None)
    if not opening or not opening.has("by") or len(markers := old.of("by")) != 1:
        return
    measures = edit.maybe("count") or edit.plurals or any(sense.function for sense in edit.senses(role.ATTRIBUTE))
    key = old.after(markers[0], skipping=["count", "sum", role.ADJECTIVE])
    names_a_key = edit.maybe(role.NOUN, role.ATTRIBUTE, role.BUCKET) and not edit.maybe(role.NAME, role.ADJECTIVE)
    is_a_key = key and key.role in (role.NOUN, role.ATTRIBUTE, role.VERB, role.BUCKET, role.UNIT)
    if key and is_a_key and names_a_key and (measures if old.of(*SUPERLATIVES) else is_parallel(edit)):
        last = (key.role == role.UNIT and old.precedes(key, role.VERB)) or old.last_of_compound(key)
        yield from (markers[0], *old.between(markers[0], last), last)


def _lifted_filters(old: Items, new: list[Item]) -> set[Item]:
    slots = {(item.label, item.value) for item in new if item.role == role.ATTRIBUTE}
    labels = set() if slots else {item.label for item in new if item.role == role.NOUN}
    lifted = [item for item in old.of(role.ADJECTIVE, role.NAME) if item.slot in slots or item.label in labels]
    return {each for item in lifted for each in _with_its_denial(old, item) if each}
