"""Comparisons of two periods, names or values: `more orders in May than in April`. Each side is read on its own."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import ASKS, FIGURES, JOINS, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_figure
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import Contrast, Listing

COMPARING = ("growth", "compare", "than", "more", "fewer")
PAIRING = ("and", "or", "than", "compare")
FRAMING = ("which", "between", "be", "aux", "have", "share", "by", "how")


def read_contrast(items: Items) -> Reading | None:
    _spell_out_excess(items)
    for first, second in pairs(items):
        if both := items.follows(first, "all"):
            raise MisfitError(both, first, second)  # "in both April and May"
        restated = [key for key in _group_keys(items) if (key.label, key.value) == first.slot]
        items.remove(*(each for key in restated for each in (items.before(key), key)))  # "France and Spain, by country"
        if keys := _group_keys(items):
            if items.of(*COMPARING):
                raise UnsupportedError(*keys)  # the two sides are one figure each
        elif items.of(*COMPARING) or _asks_figure_for_two_periods(items, first, second):
            return _contrast(items, first, second)
    return None


def _spell_out_excess(items: Items) -> None:
    """Between two sides, `exceeds` is `is more than`."""
    for marker in items.of(">", "<") if not items.of(role.NUMBER, "than") else ():
        if any(marker in items.between(*pair) for pair in slot_pairs(items)):
            items.insert(marker.operator("more" if marker.role == ">" else "fewer"), before=marker)
            marker.role = "than"


def _group_keys(items: Items) -> list[Item]:
    """`Channel` in `revenue by channel in April and May`."""
    words = [word for by in items.of("by") if (word := items.precedes(by, role.NOUN, role.ATTRIBUTE))]
    return [word for word in words if (not word.plural if word.role == role.NOUN else items.is_type(word, "category"))]


def pairs(items: Items) -> Iterator[tuple[Item, Item]]:
    """Two periods, names or values for one slot, with a joining word between them."""
    grows = items.of("growth")
    for first, second in slot_pairs(items) if grows or items.of(*PAIRING) else ():
        if grows or any(item.role in PAIRING for item in items.between(first, second)):
            yield first, second


def slot_pairs(items: Items) -> list[tuple[Item, Item]]:
    """For each slot that has just two values, those two."""
    by_slot = defaultdict(list)
    for item in items.all:
        if slot := item.slot:
            by_slot[slot].append(item)
    found = [(values[0], values[1]) for values in by_slot.values() if len(values) == 2]
    return [pair for pair in found if pair[0].role != role.PERIOD or not _date_two_events(items, *pair)]


def _date_two_events(items: Items, first: Item, second: Item) -> bool:
    """`Issued in April and due in June`."""
    event = items.follows(second, role.VERB, role.ADJECTIVE, role.ATTRIBUTE, skipping=["be"])
    if not event or event not in items.between(first, second) or not (event.date or event.conditions):
        return False
    said = [item for item in items.leftwards(first) if item.label == event.label]
    return all((items.date_of(item), item.conditions) != (items.date_of(event), event.conditions) for item in said)


def read_sides(items: Items, first: Item, second: Item, frame: list[Item]) -> tuple[Listing, Listing, Reading] | None:
    """The clause with each of the two alone, and without the `frame`; None unless they give the same figure."""
    (one, reading), (other, other_reading) = read_figure(items, second, *frame), read_figure(items, first, *frame)
    counts_itself = one.measures[0].value is None and first.role == role.NAME and first.label == one.selection.label
    are_alike = (one.selection.label, one.measures[0]) == (other.selection.label, other.measures[0])
    if one == other or not are_alike or counts_itself:
        return None
    return one, other, replace(reading, premises=(), names=reading.names + other_reading.names)


def _asks_figure_for_two_periods(items: Items, first: Item, second: Item) -> bool:
    """`How many orders in April and May`."""
    gap = {item.role for item in items.between(first, second)}
    if first.role != role.PERIOD or "and" not in gap or not gap.isdisjoint((role.NUMBER, "not", "aux")):
        return False
    return bool(items.of(*FIGURES)) or any(item.function for item in items.all)


def _contrast(items: Items, first: Item, second: Item) -> Reading:
    if picked := _picked_apart_from(items, first):
        raise UnsupportedError(picked)
    is_claimed = items.of("than") and not (items.setting.grammar.asks_by_inversion or items.of(*ASKS, "how"))
    yes_or_no, comparative = is_claimed or is_yes_or_no(items), items.first("more", "fewer")
    counts = comparative and comparative.text.lower() in items.setting.usage.counting
    noun = comparative and items.precedes(comparative, role.NOUN, skipping=[role.ADJECTIVE])
    is_beside = comparative and noun and comparative.touches(items.rightwards(comparative)[0])
    if comparative and counts and noun and noun.plural and is_beside and not (noun.function or items.of(*FIGURES)):
        items.insert(comparative.operator("count"), before=comparative)  # not the doers, though they come first
    sides = read_sides(items, first, second, _frame(items, first, second))
    if not sides or (yes_or_no and items.of("growth")):
        raise MisfitError(*items.of(*COMPARING))
    one, other, reading = sides
    if one.measures[0].value is None and (units := items.of(role.UNIT)):
        raise MisfitError(*units)  # a gap in euros is no count
    is_size = comparative and not (counts or items.of("count")) and items.habits[one.selection.label].measure
    is_of_a_state = comparative and not noun and items.precedes(comparative, role.ADJECTIVE)  # "has more overdue"
    if one.measures[0].value is None and (is_size or is_of_a_state):
        raise MisfitError(*items.of("more", "fewer"))  # "bigger orders" are not more orders
    if yes_or_no and items.of("than") and len(items.of("more", "fewer")) == 1:
        contrast = Contrast(">" if items.of("more") else "<", one, other)
    else:
        contrast = Contrast("difference", one, other)
    return replace(reading, queries=(contrast,))


def _picked_apart_from(items: Items, side: Item) -> Item | None:
    """`Which rep won more in May than in April` asks for a rep, but neither side is one."""
    words = [items.precedes(opener, role.NOUN, role.ATTRIBUTE) for opener in items.of("which")]
    if not items.of("more", "fewer"):
        return None
    return next((word for word in words if word and word.label != side.label and not items.is_numeric(word)), None)


def _frame(items: Items, first: Item, second: Item) -> list[Item]:
    """The words that make the comparison, and belong to neither side."""
    gap = items.between(first, second)
    links = [item for item in gap if item.role in JOINS]
    framing = [item for item in items.all if item.is_wh_word or item.role in FRAMING]
    nouns = [item for item in [*gap, items.after(second)] if item and item.role == role.NOUN]
    repeated = [noun for noun in nouns if len(items.about(noun.label, role.NOUN)) > 1]
    periods = [item for item in items.of(role.BUCKET) if first.role == role.PERIOD and items.follows(item, "which")]
    return [*items.of(*COMPARING), *links, *framing, *repeated[:1], *periods]
