"""Results as a report's tables, with typed cells."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice
from math import fsum
from typing import Any, NamedTuple

from neo4j.graph import Node

from agent.reports.model import Column, ColumnType, Content, Figure, Table
from agent.reports.spool import Spool
from agent.results import Cell, Groups, Row, Rows, TemplateRows
from agent.wording.markdown import capitalised
from agent.wording.templates import heading_of, in_words
from agent.wording.words import Words
from cypher.plan import Aggregate, Bucket, Field, Value, fans_out
from cypher.walk import definition, parts

TYPES: dict[str, ColumnType] = {"integer": "integer", "number": "number", "money": "money", "date": "date"}


class _Shown(NamedTuple):
    """The columns of one value: itself and, if that may differ by row, its unit."""

    columns: list[Column]
    read: Callable[[Cell], list[Content]]


def table_of_rows(
    result: Rows, values: Sequence[Value], words: Words, totals: Mapping[Value, Cell], every: Iterable[Row] | None
) -> Table:
    """`every` stands in for the result's rows, if those are only the first."""
    label, is_whole = result.query.selection.label, every is None
    shown = [_shown(value, label, words, result.column(value) if is_whole else None) for value in values]
    columns, sums = [Column(capitalised(words.noun(label)))], {}
    for value, each in zip(values, shown, strict=True):
        if value in totals and totals[value].value is not None and each.columns[0].is_numeric:
            sums[len(columns)] = totals[value].value
        columns += each.columns
    rows = (
        [
            words.plain(row.node),
            *(part for value, each in zip(values, shown, strict=True) for part in each.read(row.cells[value])),
        ]
        for row in (result.rows if every is None else every)
    )
    return Table(columns, list(rows) if is_whole else Spool(rows), result.total, sums)


def table_of_groups(result: Groups, words: Words) -> Table:
    query, label = result.query, result.query.selection.label
    cells = [[*map(Cell, group.keys), *group.measures.values()] for group in result.groups]
    values = (*query.keys, *query.measures)
    # A node with two related nodes, or two items in a list, is in two groups.
    repeats = any(_is_many(key, label, words) for key in query.keys)
    columns, totals, rows = list[Column](), {}, [list[Content]() for _ in cells]
    for place, value in enumerate(values):
        column = [row[place] for row in cells]
        shown = _shown(value, label, words, column, is_key=place < len(query.keys))
        adds_up = isinstance(value, Aggregate) and _adds_up(value) and len(shown.columns) == 1 and not repeats
        if adds_up and len(cells) == result.total and (total := sum_of(cell.value for cell in column)) is not None:
            totals[len(columns)] = total
        columns += shown.columns
        for row, cell in zip(rows, column, strict=True):
            row += shown.read(cell)
    return Table(columns, rows, result.total, totals)


def table_of_template(
    result: TemplateRows,
    words: Words,
    names: Sequence[str] = (),
    headings: Mapping[str, str] = {},
    summed: Sequence[str] = (),
) -> Table:
    declared = result.template.header.columns
    columns = {
        name: Column(
            capitalised(headings.get(name) or heading_of(name, declared[name], words)),
            TYPES.get(declared[name].type, "text"),
            unit_of(declared[name].unit, words),
        )
        for name in names or declared
    }
    rows = [
        [_content(in_words(row[name], declared[name], words), column, words) for name, column in columns.items()]
        for row in result.rows
    ]
    sums = {place: sum_of(row[name] for row in result.rows) for place, name in enumerate(columns) if name in summed}
    totals = {place: total for place, total in sums.items() if total is not None}
    return Table(list(columns.values()), rows, len(rows), totals)


def sum_of(numbers: Iterable[float | None]) -> float | None:
    """Unknown if any of them is."""
    values: list[Any] = list(numbers)
    return None if None in values else round(fsum(values), 6)


def figure_of(name: str, cell: Cell, value: Value, label: str, words: Words) -> Figure:
    shown = _shown(value, label, words, [cell])
    column, text = shown.columns[0], words.say("units_differ") if cell.mixed_units else words.cell(cell, value, label)
    return Figure(capitalised(name), text, shown.read(cell)[0], column.type, column.unit)


def text_of(content: Content, column: Column, words: Words) -> str:
    if isinstance(content, int | float):
        return words.quantity(content, column.unit, money=column.type == "money")
    return "" if content is None else words.plain(content)


def texts_of(table: Table, words: Words, most: int | None) -> list[list[str]]:
    """Its first rows, written out."""
    return [
        [text_of(content, column, words) for content, column in zip(row, table.columns, strict=True)]
        for row in islice(table.rows, most)
    ]


def _shown(value: Value, label: str, words: Words, cells: Sequence[Cell] | None, is_key: bool = False) -> _Shown:
    """`cells` are all of the column's, if they are known."""
    kind, column = words.kind(value, label), Column(capitalised(words.name_of(value, label)))
    if isinstance(value, Aggregate) and kind.type == "boolean":
        share = replace(column, type="number", unit="%")
        return _Shown([share], lambda cell: [None if cell.value is None else cell.value * 100])
    is_one = is_key or not _is_many(value, label, words)
    if kind.type not in TYPES or isinstance(value, Bucket) or not is_one:
        return _Shown([column], lambda cell: [_text(cell, value, label, words, is_key)])
    column = replace(column, type=TYPES[kind.type], unit=unit_of(kind.unit, words))
    units = {cell.unit for cell in cells or () if cell.is_filled}
    if kind.unit_in and len(units) != 1:
        unit = Column(capitalised(words.say("unit")))
        return _Shown([column, unit], lambda cell: [_value(cell), unit_of(cell.unit, words)])
    return _Shown(
        [replace(column, unit=unit_of(units.pop(), words)) if kind.unit_in else column], lambda cell: [_value(cell)]
    )


def _value(cell: Cell) -> Any:
    return cell.value if cell.is_filled else None


def _text(cell: Cell, value: Value, label: str, words: Words, is_key: bool) -> str | None:
    """Every item of a list, where an answer would give the first few."""
    if isinstance(cell.value, Node):  # the commonest cell, and one whose kind need not be looked up
        return words.plain(cell.value)
    if isinstance(cell.value, list) and cell.value:
        items = (item if isinstance(item, Cell) else Cell(item) for item in cell.value)
        return ", ".join(dict.fromkeys(words.cell(item, value, label) for item in items))
    is_known = cell.is_filled or (cell.value == [] and words.kind(value, label).type == "list")
    return words.cell(cell, value, label) if is_known or is_key else None


def _content(value: object, column: Column, words: Words) -> Content:
    if value is None or (column.type != "text" and isinstance(value, int | float | date)):
        return value
    return words.plain(value)


def unit_of(unit: str | None, words: Words) -> str | None:
    return str(words.phrases["units"].get(unit, unit)) if unit else None


def _is_many(value: Value, label: str, words: Words) -> bool:
    field = definition(value)
    return (isinstance(field, Field) and fans_out(field.path)) or words.kind(value, label).type == "list"


def _adds_up(measure: Aggregate) -> bool:
    return (measure.function == "sum" or measure == Aggregate("count")) and is_own(measure)


def is_own(value: Value) -> bool:
    """Two rows may share a related node, whose value a total would then count twice."""
    return not any(isinstance(part, Field | Aggregate) and part.path for part, _ in parts(value))
