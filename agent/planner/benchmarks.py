"""One figure set against another: `invoices above the average`, and `the ratio of won to lost deals`."""

from dataclasses import replace
from typing import cast

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import COMPARATORS
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError
from agent.planner.rules import read_figure, read_single, read_without
from agent.planner.senses import Quantity
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Compare, Constant, Contrast, Listing, Overall, Selection, Value
from cypher.walk import parts, rewrite

# Stands for the average while the rules find what it is compared with.
STAND_IN = Constant(0.123456789)


def read_against_average(items: Items) -> Reading | None:
    """The words after `average` say what is averaged. If there are none, nothing else may narrow the rows."""
    marker = next((word for word in items.of("avg") if items.follows(word, *COMPARATORS, skipping=["the"])), None)
    if not marker:
        return None
    later = list(items.rightwards(marker))
    if any(item.borrowed or item.role in ("they", "it", "those", "each", "by") for item in later):
        raise MisfitError(marker)  # "above their average" has an average for each
    number = marker.operator(role.NUMBER)
    number.argument = Quantity(cast(float, STAND_IN.value), None)
    earlier = [replace(item) for item in reversed(items.leftwards(marker))]
    reading = read_single(Items([*earlier, number], items.setting))
    match reading.queries, _compared(reading):
        case [Listing(selection)], [(test, label)] if label == selection.label and test in selection.where:
            # Kilograms and pieces have no average, and that of totals may or may not count those with nothing.
            is_total = any(isinstance(part, Aggregate) for part, _ in parts(test.left))
            if is_total or kind_of(test.left, label, items.setting.company.schema).unit_in:
                raise MisfitError(marker)
            if any(item.role in (*CONTENT, role.PERIOD) for item in later) or selection.where != (test,):
                averaged, names = _averaged(items, marker, test.left, label)
            else:
                averaged, names = _all_of(later, label), []
            average = Overall(averaged, Aggregate("avg", test.left))
            queries = rewrite(reading.queries, lambda part: average if part == STAND_IN else part)
            return replace(reading, queries=queries, names=reading.names + names)
    raise MisfitError(marker)


def _compared(reading: Reading) -> list[tuple[Compare, str]]:
    found = parts(reading.queries)
    return [(part, label) for part, label in found if isinstance(part, Compare) and part.right == STAND_IN]


def _all_of(later: list[Item], label: str) -> Selection:
    if left := [item for item in later if item.role not in ("overall", "comma")]:
        raise MisfitError(*left)
    return Selection(label)


def _averaged(items: Items, marker: Item, value: Value, label: str) -> tuple[Selection, list[Item]]:
    """Only a noun phrase may follow: in `above the average are overdue`, `overdue` is not said of the average."""
    later = items.rightwards(marker)
    is_phrase = all(item.role in (*CONTENT, role.PERIOD, "the", "all") for item in later)
    if is_phrase and any(item.role in (role.NOUN, role.ATTRIBUTE) for item in later):
        reading = read_without(items, *items.leftwards(marker))
        match reading.queries:
            case [Listing(selection, measures=[Aggregate("avg", averaged)])]:
                if (averaged, selection.label) == (value, label):
                    return selection, reading.names
    raise MisfitError(marker)


def read_ratio(items: Items) -> Reading | None:
    """Two values of one slot are each read on their own, as the same figure."""
    marker = next((word for word in items.of("share") if word.argument == role.RATIO), None)
    sides = [item for item in items.all if item.slot and sum(other.slot == item.slot for other in items.all) == 2]
    if not marker or len(sides) != 2:
        return None
    first, second = sides
    gap = items.between(first, second)
    frame = [
        marker,
        *items.of("which", "be", "between", "by"),
        *(item for item in gap if item.role in ("and", "compare")),
    ]
    frame += [word for word in gap if word.label and any(_repeats(word, each) for each in items.rightwards(second))]
    is_grouped = any(not items.precedes(by, "count", role.ATTRIBUTE) for by in items.of("by"))
    if is_grouped or any(item.role in ("or", "not", "except") for item in gap):
        raise MisfitError(marker)
    (one, reading), (other, other_reading) = read_figure(items, second, *frame), read_figure(items, first, *frame)
    counts_itself = one.measures[0].value is None and first.role == role.NAME and first.label == one.selection.label
    unasked_average = one.measures[0].function == "avg" and not items.of("avg")
    if one == other or one.measures[0] != other.measures[0] or counts_itself or unasked_average:
        raise MisfitError(marker)
    names = reading.names + other_reading.names
    return replace(reading, queries=(Contrast("ratio", one, other),), premises=(), names=names)


def _repeats(word: Item, other: Item) -> bool:
    return all(getattr(word, name) == getattr(other, name) for name in ("role", "label", "value", "conditions"))
