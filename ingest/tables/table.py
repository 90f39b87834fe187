"""A table as every format gives it: a header, and numbered rows of text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import NamedTuple

from pydantic_core import to_json

MOST_ROWS = 5_000_000
MOST_COLUMNS = 2000


class Row(NamedTuple):
    number: int
    cells: Sequence[str]
    """One for each column of the header."""
    fault: str | None = None
    """Why the cells cannot be trusted."""


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: Iterable[Row]
    """Read as they are asked for, and only once."""
    may_be_cut: bool = False
    """Its last line has no end."""


class AmbiguityError(ValueError):
    """A column can be read in two ways. `cell` is one that shows it."""

    def __init__(self, cell: str, cause: str) -> None:
        super().__init__(cause)
        self.cell = cell


class Typed(str):
    """A number or a date that was stored as one, so that no local spelling applies to it."""


class Structure(str):
    """A list or an object, as JSON."""


def cell_of(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return unicodedata.normalize("NFC", value.strip().replace("\r\n", "\n").replace("\xa0", " "))
        case bool():
            return str(value).lower()
        case float():
            # Spreadsheets show 15 digits; the rest is the noise of binary fractions.
            return Typed(f"{value:.15g}")
        case int() | Decimal():
            return Typed(value)
        case datetime() if value.time() == time():
            return Typed(value.date())
        case date():
            return Typed(value)
        case list() | dict():
            return Structure(to_json(value, fallback=str).decode())
        case bytes() | memoryview():
            return value.hex()
    return str(value)


def column_id(name: str) -> str:
    """The same for `Order ID`, `order_id` and `orderID`."""
    return re.sub(r"[\s_\-\ufeff]+", "", unicodedata.normalize("NFKC", name).casefold())


def shown(cell: str) -> str:
    """For a message: short, and on one line."""
    return repr(cell[:40] + "…" * (len(cell) > 40))
