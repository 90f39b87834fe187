"""Dates as people write them. The order of day and month is decided for a whole column, never cell by cell."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from ingest.tables.table import AmbiguityError, Typed, shown

Order = Literal["dmy", "mdy", "ymd"]

LONGEST = 80
YEARS_AHEAD = 20
"""A year of two digits is the latest that lies no further ahead."""
LANGUAGES = ("en", "it", "de", "fr", "es", "pt", "nl")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"([1-7]\d{4})(?:[.,]\d+)?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:t?\d{6}z?)?")
_TIME = re.compile(r"(?:t|,?\s+(?:at\s+)?)\d{1,2}:\d\d[\d:.,]*(?:\s*[ap]\.?m\.?)?\s*[a-z]{0,4}(?:[-+][\d:]+)?$")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b")
_PART = re.compile(r"\d+|[^\W\d_]+")
_REMEDY = "Set `dates: dmy`, `dates: mdy` or `dates: ymd` for the table."


def parse_date(cell: str, order: Order = "dmy") -> date:
    """A timestamp gives its own day."""
    day = _read(cell, order)
    if day is None:
        raise ValueError(f"{shown(cell)} is not a date in this column's spelling.")
    return day


def date_order(cells: Iterable[str], declared: Order | None = None) -> Order:
    """Raises AmbiguityError if the cells leave it open and none is declared. Cells that are no date have no say."""
    possible: list[Order] = ["dmy", "mdy", "ymd"]
    differing: dict[tuple[Order, Order], str] = {}
    proof = ""
    for cell in cells:
        days = {order: day for order in ("dmy", "mdy", "ymd") if (day := _read(cell, order))}
        # Only with dashes is a short year commonly written first.
        if declared != "ymd" and "-" not in cell and len(days) > 1 and len(set(days.values())) > 1:
            days.pop("ymd", None)
        if not days or (len(days) == 3 and len(set(days.values())) == 1):
            continue
        left = [order for order in possible if order in days]
        if not left and declared:
            return declared
        if not left:
            raise AmbiguityError(cell, f"{shown(cell)} and {shown(proof)} differ in the order of parts. {_REMEDY}")
        if left != possible:
            possible, proof = left, cell
        for pair in ((one, other) for one in left for other in left if days[one] != days[other]):
            differing.setdefault(pair, cell)
    if declared in possible:
        return declared
    for (one, other), cell in differing.items():
        if one in possible and other in possible:
            raise AmbiguityError(cell, f"{shown(cell)} can be {_read(cell, one)} or {_read(cell, other)}. {_REMEDY}")
    return possible[0]


def check_not_swapped(cells: Iterable[str]) -> None:
    """A spreadsheet that expects the other order turns 01/02 into the wrong date, and leaves only 13/02 as text."""
    left_as_text, has_converted = None, False
    for cell in cells:
        if isinstance(cell, Typed) and (day := _read(cell, "ymd")):
            if day.day > 12:
                return
            has_converted |= day.day != day.month
        elif (_read(cell, "dmy") is None) != (_read(cell, "mdy") is None):
            left_as_text = left_as_text or cell
    if left_as_text and has_converted:
        cause = "is text among dates whose day and month a spreadsheet may have swapped. Make them all dates or text."
        raise AmbiguityError(left_as_text, f"{shown(left_as_text)} {cause}")


@lru_cache(maxsize=2**14)
def _read(cell: str, order: Order) -> date | None:
    if len(cell) > LONGEST:
        return None
    text = _TIME.sub("", cell.lower())
    if serial := _SERIAL.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
    compact = _COMPACT.fullmatch(text)
    parts = list(compact.groups()) if compact else _PART.findall(_ORDINAL.sub("", text))
    if len(parts) == 4 and parts[0] in _weekdays():
        del parts[0]
    if len(parts) != 3:
        return None
    if len(parts[0]) == 4 and parts[0].isdecimal():
        order = "ymd"
    elif parts[0] in _months():
        order = "mdy"
    elif parts[1] in _months():
        order = "dmy"
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    with suppress(ValueError):
        return date(_year(year), _months().get(month) or int(month), int(day))
    return None


def _year(digits: str) -> int:
    if len(digits) not in (2, 4):
        raise ValueError(digits)
    latest = date.today().year + YEARS_AHEAD
    return int(digits) if len(digits) == 4 else latest - (latest - int(digits)) % 100


@cache
def _months() -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for language in LANGUAGES
        for names in (get_month_names("wide", locale=language), get_month_names("abbreviated", locale=language))
        for number, name in names.items()
    }


@cache
def _weekdays() -> set[str]:
    return {
        name.lower().rstrip(".")
        for language in LANGUAGES
        for names in (get_day_names("wide", locale=language), get_day_names("abbreviated", locale=language))
        for name in names.values()
    }
