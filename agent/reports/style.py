"""What every format shares: colours, and how values are written in a language."""

import re
from datetime import date, datetime
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol

from agent.language import FOLDER
from agent.reports.model import Column, Content
from agent.wording.markdown import capitalised
from graphdb.yaml_text import load_yaml

ACCENT, ACCENT_DARK, ACCENT_SOFT = "#0F766E", "#0B3F3B", "#E2F3F0"
TEXT, MUTED, LINE, STRIPE, WHITE = "#1C1B19", "#625F58", "#E4E1DB", "#F7F6F3", "#FFFFFF"
WARN, WARN_SOFT = "#8A4B08", "#FDF1DC"
FONT = "Arial"
UNKNOWN = "\N{EN DASH}"

_SPACING = re.compile(r"\r\n|[\r\t\x0b\x0c]")
# XML cannot hold these, even escaped.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Style:
    def __init__(self, language: str) -> None:
        self._phrases: dict[str, str] = load_yaml((FOLDER / language / "files.yaml").read_text("utf-8"))
        self._separators = str.maketrans(",.", get_group_symbol(language) + get_decimal_symbol(language))

    def say(self, phrase: str, *parts: object) -> str:
        return self._phrases[phrase].format(*(self.number(part) if isinstance(part, int) else part for part in parts))

    def heading(self, column: Column) -> str:
        """With the unit, which the cells then leave out."""
        heading, unit = capitalised(column.heading), column.unit
        is_said = not unit or unit == "%" or unit.casefold() in re.split(r"[\s()]", heading.casefold())
        return printable(heading if is_said else f"{heading} ({unit})")

    def cell(self, content: Content, column: Column) -> str:
        match content:
            case None:
                return UNKNOWN
            case datetime():
                return f"{content:%Y-%m-%d %H:%M}"
            case date():
                return content.isoformat()
            case int() | float() if column.is_numeric:
                return self.number(content, money=column.type == "money") + "%" * (column.unit == "%")
        return printable(str(content))

    def number(self, amount: float, money: bool = False) -> str:
        """Money keeps its cents, so that a column's digits line up."""
        text = f"{amount:z,.{2 if money or abs(amount) >= 1 else 4}f}"
        return (text if money else text.rstrip("0").rstrip(".")).translate(self._separators)


@cache
def style_of(language: str) -> Style:
    return Style(language)


def dotted(*texts: str) -> str:
    return printable("  ·  ".join(filter(None, texts)))


def printable(text: str, longest: int | None = None) -> str:
    if not text.isprintable():
        text = _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", _SPACING.sub(" ", text))
    return text if longest is None or len(text) <= longest else f"{text[: longest - 1]}…"
