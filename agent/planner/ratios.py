"""Ratios: of two figures, as in `won to lost deals`, or of two values of one thing, as in `stock to minimum`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.contrasts import read_sides, slot_pairs
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError
from cypher.plan import (
    Arithmetic,
    Contrast,
)


def read_ratio(items: Items) -> Reading | None:
    """Two values of one slot are each read on their own, as the same figure."""
    marker = next((word for word in items.of("share") if word.argument == role.RATIO), None)
    if not marker or len(pairs := slot_pairs(items)) != 1:
        return None
    [(first, second)] = pairs
    gap = items.between(first, second)
    frame = [
        marker,
        *items.of("which", "be", "between", "by"),
        *(item for item in gap if item.role in ("and", "compare")),
    ]
    frame += [word for word in gap if word.label and any(_repeats(word, each) for each in items.rightwards(second))]
    # "By number" leaves a bare `by`, since that word is a filler.
    is_grouped = any(items.after(by) and not items.precedes(by, "count", role.ATTRIBUTE) for by in items.of("by"))
    if is_grouped or any(item.role in ("or", "not", "except") for item in gap):
        raise MisfitError(marker)
    if not (sides := read_sides(items, first, second, frame)):
        raise MisfitError(marker)
    one, other, reading = sides
    if one.measures[0].function == "avg" and not items.of("avg"):
        raise MisfitError(marker)
    return replace(reading, queries=(Contrast("ratio", one, other),))


def _repeats(word: Item, other: Item) -> bool:
    return all(getattr(word, name) == getattr(other, name) for name in ("role", "label", "value", "conditions"))


def bind_ratio(items: Items) -> None:
    """`The ratio of stock to minimum`, or `the stock to minimum ratio`, is a value of the thing that has both."""
    for marker in (word for word in items.of("share") if word.argument == role.RATIO):
        skipped = ["the", "it", "they", "between", "and"]
        if first := items.precedes(marker, role.ATTRIBUTE, skipping=skipped):
            second = items.precedes(first, role.ATTRIBUTE, skipping=skipped)
        else:
            second = items.follows(marker, role.ATTRIBUTE)
            first = second and items.follows(second, role.ATTRIBUTE)
        if not (first and second and first.value and second.value) or first.label != second.label:
            continue
        are_plain = all(items.is_numeric(item) and not (item.function or item.conditions) for item in (first, second))
        if are_plain and first.value != second.value and not first.touches(second):
            if items.of("sum", "avg", "overall"):
                raise MisfitError(marker)  # a ratio of totals is no total of ratios
            first.value = Arithmetic("/", first.value, second.value)
            items.remove(*(item for item in items.between(marker, second) if item is not first), second, marker)
