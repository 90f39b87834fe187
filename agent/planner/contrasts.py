"""Comparisons of two periods, names or values: `more orders in May than in April`. Each side is read on its own."""

from collections.abc import Iterator
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import FIGURES, JOINS, Items, MisfitError
from agent.planner.rules import read_figure
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import Contrast

COMPARING = ("growth", "compare", "than", "more", "fewer")
FRAMING = ("which", "between", "be", "aux", "have", "share", "by", "how")


def read_contrast(items: Items) -> Reading | None:
    for first, second in pairs(items):
        if both := items.follows(first, "all"):
            raise MisfitError(both, first, second)  # "in both April and May"
        if items.of(*COMPARING) or _asks_figure_for_two_periods(items, first, second):
            return _contrast(items, first, second)
    return None


def pairs(items: Items) -> Iterator[tuple[Item, Item]]:
    """Two periods, names or values for one slot, with a joining word between them."""
    for slot in dict.fromkeys(item.slot for item in items.all if item.slot):
        match [item for item in items.all if item.slot == slot]:
            case [first, second]:
                joined = any(item.role in ("and", "or", "than", "compare") for item in items.between(first, second))
                if joined or items.of("growth"):
                    yield first, second


def _asks_figure_for_two_periods(items: Items, first: Item, second: Item) -> bool:
    """`How many orders in April and May`."""
    if first.role != role.PERIOD or not any(item.role == "and" for item in items.between(first, second)):
        return False
    return bool(items.of(*FIGURES)) or any(item.function for item in items.all)


def _contrast(items: Items, first: Item, second: Item) -> Reading:
    frame = _frame(items, first, second)
    one, reading = read_figure(items, second, *frame)
    other, other_reading = read_figure(items, first, *frame)
    counts_itself = one.measures[0].value is None and first.role == role.NAME and first.label == one.selection.label
    yes_or_no = is_yes_or_no(items)
    if one == other or one.measures[0] != other.measures[0] or counts_itself or (yes_or_no and items.of("growth")):
        raise MisfitError(*items.of(*COMPARING))
    if one.measures[0].value is None and (units := items.of(role.UNIT)):
        raise MisfitError(*units)  # a gap in euros is no count
    if yes_or_no and items.of("than") and len(items.of("more", "fewer")) == 1:
        contrast = Contrast(">" if items.of("more") else "<", one, other)
    else:
        contrast = Contrast("difference", one, other)
    return replace(reading, queries=(contrast,), premises=(), names=reading.names + other_reading.names)


def _frame(items: Items, first: Item, second: Item) -> list[Item]:
    """The words that make the comparison, and belong to neither side."""
    gap = items.between(first, second)
    links = [item for item in gap if item.role in JOINS]
    framing = [item for item in items.all if item.is_wh_word or item.role in FRAMING]
    nouns = [item for item in [*gap, items.after(second)] if item and item.role == role.NOUN]
    repeated = [noun for noun in nouns if len(items.about(noun.label, role.NOUN)) > 1]
    return [*items.of(*COMPARING), *links, *framing, *repeated[:1]]
