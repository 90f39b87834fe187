"""Cutting a page into the passages that search can return."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from wiki.page import Page, Statement, listing, unnumbered

MAX_PASSAGE = 650
_LONG_LIST = 300

_LEANS_ON_PREVIOUS = re.compile(
    r"(?:It|They|These|Those|That|Both|This (?:is|includes|value|share|status|means|step|relies))\b"
)
_PLAIN_HEADER = re.compile(r"|values?|details?|description|standard|quantity|commitment", re.I)
_NAMES_TOPICS = re.compile(r"\b(?:purpose|scope|related|references)\b", re.I)
Shape = Literal["sentence", "field", "list", "steps"]


@dataclass(frozen=True, slots=True)
class Unit:
    headings: tuple[str, ...]
    text: str
    shape: Shape
    nearby: str = ""  # its paragraph or lead-in

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""

    @property
    def is_list(self) -> bool:
        return self.shape in ("list", "steps")

    @property
    def names_topics(self) -> bool:
        """It tells what a document speaks of, rather than what it says."""
        return bool(_NAMES_TOPICS.search(self.section or self.text.partition(":")[0]))

    @property
    def topic(self) -> str:
        """The words to match. A long list has so many that only its lead-in counts; each item is a unit too."""
        return self.text.partition(":")[0] if self.shape == "list" and len(self.text) > _LONG_LIST else self.text


def units_of(page: Page) -> Iterator[Unit]:
    for headings, group in groupby(page.statements, key=lambda statement: statement.headings):
        section = [*group]
        for unit in (*_statement_units(section), *_table_units(section)):
            if headings or unit.shape != "field" or unit.text.count(",") < 2 or not re.search(r"-\d", unit.text):
                yield from _fitted(unit)  # but not a list of references, which names topics and answers nothing
    for unit in _outline_units(page):
        yield from _fitted(unit)


def _statement_units(section: Sequence[Statement]) -> Iterator[Unit]:
    for previous, statement in zip([None, *section], section, strict=False):
        headings, text = statement.headings, statement.text
        if statement.items:
            lead = statement.label or unnumbered(statement.section)
            items = tuple(f"{n}. {item}" for n, item in enumerate(statement.items, 1) if statement.ordered)
            yield Unit(headings, listing(lead, items or statement.items), "steps" if statement.ordered else "list")
        elif statement.listed and len(text.split()) < 5 and not statement.label:
            continue  # it means nothing without its list
        elif statement.cells or statement.label:
            yield Unit(headings, _row(statement), "field", statement.lead)
        elif text.endswith(":"):
            continue
        else:
            follows = previous and previous.paragraph == statement.paragraph and not previous.items
            if previous and follows and _LEANS_ON_PREVIOUS.match(text):
                text = f"{previous.text} {text}"
            yield Unit(headings, text, "sentence", f"{statement.lead} {statement.paragraph}")


def _row(statement: Statement) -> str:
    """Two columns read as `name: value`, unless their headers say more than that."""
    if len(statement.cells) == 2 and statement.label:
        first, second = statement.cells
        if first.header and not _PLAIN_HEADER.fullmatch(second.header):
            return f"{first.header}: {statement.label}; {second.header}: {statement.value}"
    return re.sub(r"^#: \d+; ", "", statement.text)


def _table_units(section: Sequence[Statement]) -> Iterator[Unit]:
    """A table as one list. Only the sentence that leads into it may say what it is a table of."""
    introduction = ""
    for headers, group in groupby(section, key=lambda statement: [cell.header for cell in statement.cells]):
        statements = [*group]
        rows = [*map(_texts_after_number, statements)]
        if headers and len(rows) > 1 and all(rows):
            lead = introduction or unnumbered(section[0].section) or headers[0]
            whole = listing(lead, tuple(f"{row[0]}: {', '.join(row[1:])}" if row[1:] else row[0] for row in rows))
            text = whole if len(whole) < MAX_PASSAGE else listing(lead, tuple(row[0] for row in rows))
            yield Unit(section[0].headings, text, "list", " ".join(headers))
        introduction = statements[-1].text if statements[-1].text.endswith(":") else ""


def _texts_after_number(row: Statement) -> list[str]:
    texts = [cell.text for cell in row.cells]
    return texts[1:] if texts and texts[0].isdigit() else texts


def _outline_units(page: Page) -> Iterator[Unit]:
    """The subheadings of a section are its list of parts."""
    paths = dict.fromkeys(each.headings for each in page.statements if len(each.headings) > 1)
    for parent, group in groupby(paths, key=lambda path: path[:-1]):
        parts = tuple(unnumbered(path[-1]) for path in group)
        if len(parts) > 2:
            yield Unit(parent, listing(unnumbered(parent[-1]), parts), "list")


def _fitted(unit: Unit) -> Iterator[Unit]:
    """A long list keeps the opening words of each item. A passage is never cut short, since its end may reverse it."""
    text = unit.text
    if len(text) >= MAX_PASSAGE and unit.is_list:
        text = re.sub(r" - [^;]*", "", text)
    if len(text) < MAX_PASSAGE:
        yield replace(unit, text=text if text.endswith((".", "!", "?")) else f"{text}.")
