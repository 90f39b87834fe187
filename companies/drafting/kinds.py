"""Guesses a column's type from its name and its values."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal

from companies.drafting.business import BUSINESS
from companies.drafting.exports import Column, Table
from companies.drafting.writing import Guess
from graphdb.schema import NUMERIC, PropertyType
from ingest.tables import AmbiguityError, date_order, decimal_mark, is_missing, parse_boolean, parse_date, parse_number
from ingest.tables.numbers import Mark
from ingest.tables.values import folded

MOST_CATEGORIES = 200
LONGEST_CATEGORY = 40
# A few mistyped cells do not make a column text: a sync names their rows.
SHARE_THAT_FITS = 0.95
BLOB = re.compile(r"0x[0-9A-Fa-f]{32,}|(?:data:[\w/+.-]+;base64,)?[A-Za-z0-9+/]{100,}=*|[\[{]\s*[{\"].*:.*", re.S)
CODE = re.compile(r"0\d+|\+\d[\d ]{6,}|\d{12,}")
CURRENCY_SIGN = re.compile("[$€£¥]")
DATES: frozenset[PropertyType] = frozenset({"date"})
SPELLINGS: dict[str, tuple[Collection[PropertyType], Callable[[Iterable[str]], str]]] = {
    "dates": (DATES, date_order),
    "decimal": (NUMERIC, decimal_mark),
}


def is_blob(column: Column) -> bool:
    return all(map(BLOB.fullmatch, column.values))


def guess_type(column: Column) -> tuple[PropertyType, str]:
    """The type, and the reason for it."""
    cells = _figures(column)
    if not cells:
        return _text_type(column)
    if _is_flag(column, cells):
        return "boolean", "only yes and no"
    is_code = column.hints("code") or column.stem[-1:] != column.words[-1:]
    may_be_date = column.hints("date") or not any(map(_is_number, cells))
    if may_be_date and not is_code and _mostly(_is_date, cells):
        return "date", "its values are dates"
    if not _mostly(_is_number, cells):
        return _text_type(column)
    if is_code or any(map(CODE.fullmatch, cells)):
        return "text", "a code, though it looks like a number"
    has_sign = any(map(CURRENCY_SIGN.search, [column.header, *cells]))
    is_named = column.hints("money") or BUSINESS.kind_of_value(column.words) in ("net", "gross", "balance")
    if has_sign or (is_named and not column.hints("not_money")):
        return "money", "named or written like money"
    if not _has_percent_signs(column) and all(number == number.to_integral_value() for number in numbers_in(column)):
        return "integer", "whole numbers"
    return "number", "numbers with fractions"


def numbers_in(column: Column) -> list[Decimal]:
    """Where the decimal mark is in doubt, as both would give them."""
    cells = _figures(column)
    marks: list[Mark] = [".", ","]
    with suppress(AmbiguityError):
        marks = [decimal_mark(cells)]
    return [parse_number(cell, mark) for mark in marks for cell in cells if _parses(parse_number, cell, mark)]


def is_fraction(table: Table, column: Column) -> bool:
    """Whether it is a rate that is read as a part of 1, as a cell such as `15%` is."""
    if column.type != "number":
        return False
    is_a_rate = table.kind_of(column) == "discount" and "%" not in column.header
    return _has_percent_signs(column) or (is_a_rate and max(numbers_in(column)) < 1)


def settle_spellings(tables: Sequence[Table]) -> None:
    """Where a column's dates or decimals could be read in two ways, the other columns of the exports may tell."""
    for setting, (types, decide) in SPELLINGS.items():
        columns = [(table, column) for table in tables for column in table.columns if column.type in types]
        usual = None
        with suppress(AmbiguityError):
            usual = decide(cell for _, column in columns for cell in _figures(column))
        for table, column in columns:
            try:
                decide(_figures(column))
            except AmbiguityError as error:
                if usual:
                    table.place[setting] = Guess(usual, f"{column.header} leaves it open; other columns show this")
                else:
                    table.remarks.append(f"Decide in sources.yaml before a sync. {column.header}: {error}")


def _figures(column: Column) -> list[str]:
    return [cell for cell in dict.fromkeys(column.cells) if cell and not is_missing(cell, text=False)]


def _has_percent_signs(column: Column) -> bool:
    return any(cell.endswith("%") for cell in column.values)


def _is_flag(column: Column, cells: Sequence[str]) -> bool:
    if column.hints("identifier") or not all(_parses(parse_boolean, cell) for cell in cells):
        return False
    if any(map(_is_number, cells)):
        is_figure = any(map(column.hints, ("count", "duration", "not_additive", "superior")))
        return set(cells) <= {"0", "1"} and not is_figure
    return len(cells) > 1 or len(cells[0]) > 1  # a lone F or N may be anything


def _text_type(column: Column) -> tuple[PropertyType, str]:
    if all(cell.startswith("[") and cell.endswith("]") for cell in column.values):
        return "list", "its values are lists"
    is_short = max(map(len, column.values)) <= LONGEST_CATEGORY
    if is_short and not column.hints("prose"):
        if column.hints("category"):
            return "category", "named like a grouping"
        repeats = len(set(map(folded, column.values))) <= min(MOST_CATEGORIES, column.filled / 2)
        if repeats and not (column.hints("name") or column.hints("code")):
            return "category", "its values repeat"
    return "text", "free text"


def _mostly(fits: Callable[[str], bool], cells: Sequence[str]) -> bool:
    return sum(map(fits, cells)) >= SHARE_THAT_FITS * len(cells)


def _is_number(cell: str) -> bool:
    return _parses(parse_number, cell, ".") or _parses(parse_number, cell, ",")


def _is_date(cell: str) -> bool:
    return _parses(parse_date, cell, "dmy") or _parses(parse_date, cell, "mdy")


def _parses(parse: Callable[..., object], *arguments: str) -> bool:
    try:
        parse(*arguments)
    except ValueError:
        return False
    return True
