"""Prose as a row of dates, keys, numbers and words, each in one form however it was written."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import Literal, NamedTuple

from babel.dates import get_month_names
from babel.numbers import NumberFormatError, parse_decimal
from text_to_num import alpha2digit

from agent.language import CODES
from agent.model.prose import any_of, load_prose
from agent.planner.tokens import fold

Day = tuple[int | None, int | None, int | None]

# The first shape that fits wins. MONTH stands for the names of the months.
SHAPES = r"""
    (?P<date>
        (?P<iso>\d{4}-\d\d(?:-\d\d)?(?!\d|-\d))T?
      | (?P<slashed>\d\d?[/.]\d\d?[/.]\d{4}\b)
      | (?:(?P<day>\d\d?)(?:st|nd|rd|th|o)?\s(?:of\s)?)?(?P<month>MONTH)\b
        (?:\s(?P<late_day>\d\d?)(?:st|nd|rd|th)?\b(?![.,]\d))?(?:,?\s(?P<year>\d{4})\b)?
    )
  | (?P<key>(?=[\w-]{0,40}\d)[^\W\d_]\w*(?:-\w+)*|[A-Z]{2,}(?:-[A-Z]{2,})+|[\w.+-]{1,64}@\w[\w.-]*\w)
  | (?P<number>(?P<minus>(?<![\w.,-])-[€$£]?)?(?P<digits>\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)(?:\^(?P<power>\d)\b)?)
  | (?P<word>[^\W\d_]+|[%€$£<>≤≥=+~≈])
"""
SYMBOLS = {"€": "eur", "percent": "%", "percento": "%", "euro": "eur", "euros": "eur", "è": "è"}


class Term(NamedTuple):
    kind: Literal["date", "key", "number", "word"]
    value: Day | Decimal | str
    text: str
    gap: str
    """What stands between it and the term before."""


def terms_of(text: str, code: str) -> Iterator[Term]:
    """A number that fits both conventions, such as 1,500, is read in that of the language."""
    text, end = _in_digits(_plain(text), code), 0
    for found in _shapes(code).finditer(text):
        gap, end = text[end : found.start()] if end else ".", found.end()
        if found["date"] and found[0] != "May":  # alone, it is likelier the verb
            yield Term("date", _day(found, code), found[0], gap)
        elif found["key"]:
            yield Term("key", found[0].upper(), found[0], gap)
        elif found["number"]:
            yield Term("number", _number(found, code), found[0], gap)
        else:
            yield Term("word", SYMBOLS.get(found[0].lower()) or fold(found[0]), found[0], gap)


def _plain(text: str) -> str:
    """With no Markdown escape or invisible character to split a number."""
    text = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace("\\", "")
    text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return re.sub(r"\bper ?cento?\b", "%", re.sub(r"n['’]t\b", " not", text))


def _in_digits(text: str, code: str) -> str:
    prose = load_prose(code)
    text = re.sub(rf"(?<=\d) ?({any_of(prose.scales)})\b", lambda scale: f"^{prose.scales[scale[1]]}", text)
    # An article is no number, unless it opens one: "un milione".
    parts = re.split(rf"\b({any_of(prose.no_numbers)})\b(?! {any_of(prose.scales)}\b)", text, flags=re.I)
    return "".join(part if place % 2 else alpha2digit(part, code, 0) for place, part in enumerate(parts))


def _number(found: re.Match[str], code: str) -> Decimal | str:
    for locale in (code, *CODES):
        with suppress(NumberFormatError):
            digits = re.sub(r"^0+(?=\d)", "", found["digits"])
            amount = parse_decimal(digits, locale, strict=True).scaleb(int(found["power"] or 0))
            return -amount if found["minus"] else amount
    return found[0]


def _day(found: re.Match[str], code: str) -> Day:
    if found["month"]:
        day = found["day"] or found["late_day"]
        return int(found["year"] or 0) or None, _months(code)[found["month"]], int(day) if day else None
    parts = found["iso"].split("-") if found["iso"] else re.split("[/.]", found["slashed"])[::-1]
    return int(parts[0]), int(parts[1]), int(parts[2]) if parts[2:] else None


@cache
def _months(code: str) -> dict[str, int]:
    names = get_month_names("wide", locale=code)
    return {form: number for number, name in names.items() for form in (name, name.capitalize())}


@cache
def _shapes(code: str) -> re.Pattern[str]:
    return re.compile(SHAPES.replace("MONTH", any_of(_months(code))), re.VERBOSE)
