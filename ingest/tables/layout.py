"""Finding the table in a grid that people have laid out: below its title, and above its totals and notes."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from statistics import median_high

from ingest.client import SourceError
from ingest.tables.table import MOST_COLUMNS, Row, Table, column_id
from ingest.tables.values import is_missing

TOP_ROWS = 100
MOST_CLOSING_ROWS = 20
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|total[ei]|totaal|sum|summe|somma|gesamt(summe)?)( general[e]?)?:?", re.I)
_FIGURE = re.compile(r"\W*(?:[A-Z]{3} ?)?\d[\d\W]*(?:[A-Z]{3})?|=.*")


def table_in(grid: Iterable[Row], columns: Collection[str] = (), *, may_be_cut: bool = False) -> Table:
    """The header is the first row with most of the `columns`, if any are known."""
    rows = (row for row in grid if any(row.cells))
    top = list(islice(rows, TOP_ROWS))
    if not top:
        raise SourceError("It is empty. Export it again.")
    start = _header_among(top, {column_id(name) for name in columns})
    header, below = list(top[start].cells), top[start + 1 :]
    if len(header) > MOST_COLUMNS:
        raise SourceError(f"It has over {MOST_COLUMNS:,} columns. Export fewer.")
    # Some programs end every row but the header with a delimiter.
    width = len(header) + (len(below) > 1 and all(row.cells[len(header) :] == [""] for row in below))
    while not header[-1]:
        header.pop()
    body = _without_closing((row for row in chain(below, rows) if row.cells != top[start].cells), len(header))
    return Table(header, (_fitted(row, len(header), width) for row in body), may_be_cut)


def _header_among(top: list[Row], wanted: set[str]) -> int:
    found = [len(wanted.intersection(map(column_id, row.cells))) for row in top]
    if max(found):
        return found.index(max(found))
    filled = [[cell for cell in row.cells if cell] for row in top]
    usual = median_high(map(len, filled))
    least = max(usual - 1, min(usual, 2))
    wide = [index for index, cells in enumerate(filled) if len(cells) >= least]
    return next((index for index in wide[:3] if not any(map(_FIGURE.fullmatch, filled[index]))), wide[0])


def _without_closing(rows: Iterator[Row], columns: int) -> Iterator[Row]:
    """Totals and notes are known for what they are only once no data follows them."""
    closing: list[Row] = []
    last = 0
    for row in rows:
        if len(closing) < MOST_CLOSING_ROWS and (_is_total(row) or _is_note(row, columns)):
            closing.append(row)
            continue
        yield from map(_doubted, closing)
        closing.clear()
        last = row.number
        yield row
    # A lone phrase right below the data may as well be a row.
    if closing and not _is_total(closing[0]) and closing[0].number == last + 1:
        yield _doubted(closing[0])


def _is_total(row: Row) -> bool:
    filled = (cell for cell in row.cells if not is_missing(cell))
    return bool(_TOTAL.fullmatch(next(filled, ""))) and all(map(_FIGURE.fullmatch, filled))


def _is_note(row: Row, columns: int) -> bool:
    return columns > 2 and " " in row.cells[0] and not any(row.cells[1:])


def _doubted(row: Row) -> Row:
    return row._replace(fault="It looks like a subtotal or a note. Remove it, or fill in its other cells.")


def _fitted(row: Row, columns: int, width: int) -> Row:
    count, fault = len(row.cells), row.fault
    if count > width:
        fault = f"It has {count} cells for {columns} columns, so they are shifted. Quote any that holds the delimiter."
    elif count < columns:
        fault = fault or f"It has {count} of {columns} cells, so it is cut short or shifted. Fill it in."
    elif any(row.cells[columns:]):
        fault = "It has a cell beyond the last column, so it may be shifted. Mend it, or give that column a heading."
    return Row(row.number, [*row.cells[:columns], *[""] * (columns - count)], fault)
