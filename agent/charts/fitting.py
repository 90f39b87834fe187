"""The chart that fits a result. There is none where it would mislead, or where there is nothing to compare."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from neo4j.graph import Node

from agent.charts.chart import COLOURS, Chart, Point, Spec
from agent.planner.dates import LENGTHS
from agent.results import Cell, Groups, Result, Rows, Sides
from agent.wording.describer import Describer
from agent.wording.markdown import capitalised
from agent.wording.words import Words, period_name
from cypher.plan import Aggregate, Bucket, Period, Value
from cypher.walk import definition

MOST_LABELS, MOST_BARS, MOST_PERIODS, FEWEST_PERIODS = 12, 30, 120, 3


class _Measure(NamedTuple):
    """`name` has the unit."""

    name: str
    values: list[float | None]
    texts: list[str]


def chart_of(result: Result, describer: Describer) -> Spec | None:
    match result:
        case Groups() if result.total > 1:
            return _of_groups(result, describer.words)
        case Rows() if result.total > 1:
            return _of_ranking(result, describer.words)
        case Sides() if result.query.relation != "share":
            return _of_sides(result, describer)
    return None


def bar_chart(
    title: str, points: Sequence[Point], words: Words, total: int | None = None, cut: str = "chart_first"
) -> Spec | None:
    """Bars in the order given. If they are too many, the first; `total` is how many labels there are in all."""
    labels = list(dict.fromkeys(point.label for point in points))
    series = len({point.series for point in points})
    if len(labels) < 2 or series > len(COLOURS) or not any(point.value for point in points):
        return None
    if len({(point.label, point.series) for point in points}) < len(points):
        return None
    kept, total = set(labels[: min(MOST_LABELS, MOST_BARS // series)]), total or len(labels)
    subtitle = words.say(cut, len(kept), words.plain(total)) if total > len(kept) else ""
    shown = [point for point in points if point.label in kept]
    return Chart("bar", capitalised(title), shown, subtitle, words.code).spec()


def _of_groups(result: Groups, words: Words) -> Spec | None:
    query, label, rank = result.query, result.query.selection.label, result.query.rank
    is_cut = result.total > len(result.groups)
    if len(query.keys) > 2 or (rank and rank.within) or (is_cut and not (rank and len(query.keys) == 1)):
        return None
    value = next((each for each in query.measures if rank and each == rank.value), query.measures[0])
    if not (measure := _measure([group.measures[value] for group in result.groups], value, label, words)):
        return None
    keys = [[group.keys[place] for group in result.groups] for place in range(len(query.keys))]
    periods = {place: key.period for place, key in enumerate(map(definition, query.keys)) if isinstance(key, Bucket)}
    names = [_names(each, key, label, words) for each, key in zip(keys, query.keys, strict=True)]
    along = min(periods) if periods else max(range(len(keys)), key=lambda place: len(set(names[place])))
    series = names[1 - along] if len(keys) == 2 else [""] * len(result.groups)
    points = list(map(Point, names[along], measure.values, measure.texts, series))
    title = words.say("by", measure.name, words.listed([words.name_of(key, label) for key in query.keys]))
    if rank:
        return bar_chart(title, points, words, result.total if is_cut else None)
    if periods:
        return _over_time(title, points, keys[along], periods[along], words)
    sizes: dict[str, float] = {}
    for point in points:
        sizes[point.label] = max(sizes.get(point.label, 0), abs(point.value or 0))
    return bar_chart(title, sorted(points, key=lambda point: -sizes[point.label]), words, cut="chart_largest")


def _over_time(title: str, points: list[Point], starts: list[date | None], period: Period, words: Words) -> Spec | None:
    """Every period has its place on the axis, and the line breaks where one has no rows."""
    known = sorted(set(filter(None, starts)))
    if len(known) < FEWEST_PERIODS:
        return bar_chart(title, sorted(points, key=lambda point: point.label), words)
    series = list(dict.fromkeys(point.series for point in points))
    axis = [known[0]]
    while axis[-1] < known[-1] and len(axis) <= MOST_PERIODS:
        axis.append(axis[-1] + LENGTHS[period])
    if len(axis) > MOST_PERIODS or len(series) > len(COLOURS) or not any(point.value for point in points):
        return None
    found = {(start, point.series): point for start, point in zip(starts, points, strict=True)}
    line = [
        found.get((start, name)) or Point(period_name(start, period), None, "", name)
        for start in axis
        for name in series
    ]
    subtitle = words.say("chart_undated") if None in starts else ""
    return Chart("line", capitalised(title), line, subtitle, words.code).spec()


def _of_ranking(result: Rows, words: Words) -> Spec | None:
    label, rank = result.query.selection.label, result.query.selection.rank
    if not rank or rank.within or result.query.intent != "show" or not result.rows:
        return None
    if not (measure := _measure(result.column(rank.value), rank.value, label, words)):
        return None
    points = list(map(Point, _node_names([row.node for row in result.rows], words), measure.values, measure.texts))
    return bar_chart(words.say("by", measure.name, words.noun(label)), points, words, result.total)


def _of_sides(result: Sides, describer: Describer) -> Spec | None:
    sides, words = (result.first, result.second), describer.words
    value, label = result.first.query.measures[0], result.first.query.selection.label
    if any((side.query.measures[0], side.query.selection.label) != (value, label) for side in sides):
        return None
    if not (measure := _measure([side.measures[value] for side in sides], value, label, words)):
        return None
    names = [capitalised(describer.selection(side.query.selection)) for side in sides]
    return bar_chart(measure.name, list(map(Point, names, measure.values, measure.texts)), words)


def _measure(cells: Sequence[Cell], value: Value, label: str, words: Words) -> _Measure | None:
    """None unless the cells are numbers in one unit, and so can share an axis."""
    kind, known = words.kind(value, label), [cell for cell in cells if cell.value is not None]
    units = {cell.unit or kind.unit for cell in known}
    if len(units) != 1 or any(cell.mixed_units for cell in cells):
        return None
    if not all(type(cell.value) in (int, float) for cell in known):
        return None
    unit, scale = ("%", 100) if kind.type == "boolean" and isinstance(value, Aggregate) else (units.pop(), 1)
    values = [None if cell.value is None else cell.value * scale for cell in cells]
    texts = [words.plain(None) if each is None else words.quantity(each, money=kind.type == "money") for each in values]
    name = words.name_of(value, label)
    return _Measure(f"{name} ({words.phrases['units'].get(unit, unit)})" if unit else name, values, texts)


def _names(keys: list[Any], key: Value, label: str, words: Words) -> list[str]:
    if any(isinstance(each, Node) for each in keys):
        return _node_names(keys, words)
    return [words.cell(Cell(each), key, label) for each in keys]


def _node_names(nodes: Sequence[Node | None], words: Words) -> list[str]:
    """With the key only where two share a name."""
    uses = Counter(node["name"] for node in set(nodes) if node is not None)
    return [node["name"] if node is not None and uses[node["name"]] == 1 else words.plain(node) for node in nodes]
