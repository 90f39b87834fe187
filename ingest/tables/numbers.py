"""Numbers as people write them. The decimal mark is decided for a whole column, never cell by cell."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from babel.numbers import is_currency

from ingest.tables.table import AmbiguityError, Typed, shown

Mark = Literal[".", ","]

LONGEST = 60
_CURRENCY = re.compile(r"[A-Z]{0,2}[$€£¥₹₩₽₺₪](?:[A-Z]{2})?|(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])|kr\.?|zł|Kč")
_SIGNED = re.compile(r"\((.*)\)|[-−–](.*)|(.*)-")
_DIGITS = {
    mark: re.compile(
        rf"(?P<whole>\d*|[1-9]\d{{0,2}}(?P<gap>[{other}'’\s])(?:\d{{3}}(?P=gap))*\d{{3}}|[1-9]\d?(?:,\d\d)+,\d{{3}})"
        rf"(?:[{mark}](?P<fraction>\d*))?(?P<power>[eE][-+]?\d{{1,3}})?"
    )
    for mark, other in (".,", ",.")
}
_REMEDY = 'Set `decimal: "."` or `decimal: ","` for the table.'


def parse_number(cell: str, mark: Mark = ".") -> Decimal:
    """15% is 0.15, as in a spreadsheet."""
    number = _read(cell, mark)
    if number is None:
        raise ValueError(f"{shown(cell)} is not a number" + (" with a decimal comma." if mark == "," else "."))
    return number


def decimal_mark(cells: Iterable[str], declared: Mark | None = None, *, whole: bool = False) -> Mark:
    """Raises AmbiguityError if the cells leave it open and none is declared. Cells that are no number have no say."""
    proof: dict[Mark, str] = {}
    currencies: dict[str, str] = {}
    undecided = None
    for cell in cells:
        if cell.isdecimal() or isinstance(cell, Typed):
            continue
        point, comma = _read(cell, "."), _read(cell, ",")
        if (point, comma) != (None, None) and (currency := _CURRENCY.search(cell)):
            currencies.setdefault(currency[0], cell)
        if whole and point is not None and comma is not None:
            point, comma = (each if each == each.to_integral_value() else None for each in (point, comma))
        if (point is None) != (comma is None):
            proof.setdefault("." if comma is None else ",", cell)
        elif point != comma:
            undecided = undecided or cell
    if len(currencies) > 1:
        first, second, *_ = currencies.values()
        cause = f"{shown(second)} and {shown(first)} differ in currency. Give the currency a column of its own."
        raise AmbiguityError(second, cause)
    if declared and (len(proof) != 1 or whole):
        return declared
    if len(proof) > 1:
        first, second = proof.values()
        raise AmbiguityError(second, f"{shown(second)} and {shown(first)} differ in their decimal mark. {_REMEDY}")
    if undecided and not proof:
        raise AmbiguityError(undecided, f"{shown(undecided)} can have decimals or thousands. {_REMEDY}")
    return next(iter(proof), ".")


def _read(cell: str, mark: Mark) -> Decimal | None:
    if len(cell) > LONGEST:
        return None
    text = _CURRENCY.sub(_without_currency, cell, count=1).strip()
    scale = -2 if text.endswith("%") else 0
    text = text.removesuffix("%").strip()
    signed = _SIGNED.fullmatch(text)
    text = "".join(filter(None, signed.groups())) if signed else text.removeprefix("+")
    found = _DIGITS["." if isinstance(cell, Typed) else mark].fullmatch(text.strip())
    if not found or not (found["whole"] or found["fraction"]) or mark in found["whole"]:
        return None
    digits = re.sub(r"\D", "", found["whole"])
    return Decimal(f"{'-' if signed else ''}{digits}.{found['fraction'] or ''}{found['power'] or ''}").scaleb(scale)


def _without_currency(found: re.Match[str]) -> str:
    is_other_word = found[0].isalpha() and found[0].isupper() and not is_currency(found[0])
    # Two spaces keep digits on both sides of it from joining into one number.
    return found[0] if is_other_word else "  "
