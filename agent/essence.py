"""What a result answers, apart from the way in which it was found. Two readings agree if their essences are equal."""

from collections.abc import Iterable
from typing import Any

from neo4j.graph import Node

from agent.results import Cell, Groups, Result, Rows, Sides, TemplateRows

# A sum taken in another order differs in its last bits.
DECIMALS = 6


def essence(result: Result) -> object:
    match result:
        case Rows():
            return _of_rows(result)
        case Groups(_, total, groups):
            return _table(total, ([*group.keys, *group.measures.values()] for group in groups))
        case Sides(query, first, second):
            return query.relation, _of_rows(first), _of_rows(second)
        case TemplateRows(_, rows):
            return rows


def _of_rows(result: Rows) -> object:
    query, total = result.query, result.total
    figures = list(result.measures.values())
    if query.intent == "any" or (query.verdict and not total):
        return bool(total)
    if query.verdict and total in (result.holds, result.fails):
        return result.holds == total
    if query.intent == "figures":
        return _table(1, [figures or [Cell(total)]])
    rows = [[Cell(row.node), *(row.cells[column] for column in result.asked), *figures] for row in result.rows]
    if query.verdict:
        return result.holds, result.fails, _table(total, rows)
    if total == 1 and query.columns and not query.selection.rank:
        return _of_values(rows[0][1:])
    return _table(total, rows)


def _of_values(cells: list[Cell]) -> object:
    """What is asked of one thing is answered by the values alone, be they a figure or a list of other things."""
    match cells:
        case [Cell(list(items))]:
            return _table(len(items), ([item] for item in items))
    return _table(1, [cells])


def _table(total: int, rows: Iterable[list[Any]]) -> object:
    return total, sorted(repr(_bare(row)) for row in rows)


def _bare(value: Any) -> Any:
    match value:
        case Cell(content, unit):
            return (_bare(content), unit) if unit else _bare(content)
        case list():
            return [_bare(item) for item in value]
        case Node():
            return value["_id"]
        case int() | float() if not isinstance(value, bool):
            return round(float(value), DECIMALS)
    return value
