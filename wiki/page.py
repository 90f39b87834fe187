"""A document as a list of statements, whatever its format. Facts and search both read this."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from graphdb.errors import BrainError


class DocumentError(BrainError):
    """One file cannot be read. The others still are."""


class Cell(NamedTuple):
    header: str
    text: str


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence, a labelled value, a list with its lead-in, or a table row, as plain text."""

    headings: tuple[str, ...]
    text: str
    label: str = ""
    value: str = ""
    items: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    paragraph: str = ""  # the sentences around it, itself included
    lead: str = ""  # what introduces the list that it is an item of
    listed: bool = False
    ordered: bool = False

    @property
    def section(self) -> str:
        return self.headings[-1] if self.headings else ""


@dataclass(slots=True)
class Page:
    """`statements` leaves out whatever the text itself marks as withdrawn or proposed."""

    title: str = ""
    retired: bool = False  # it says of itself that it is a draft or withdrawn
    statements: list[Statement] = field(default_factory=list)
    front_matter: dict[str, str | list[str]] = field(default_factory=dict)

    def stated(self, *labels: str) -> str:
        """The value under the first of these labels that the page's head or its control section has."""
        labelled = [
            (fold(each.label), each.value)
            for each in self.statements
            if each.value and (len(each.cells) in (0, 2)) and (not each.headings or _CONTROL.search(each.section))
        ]
        return next((value for label in labels for found, value in labelled if found == label), "")


_CONTROL = re.compile(r"\b(document[oi]?|metadata|meta|header|approval|control information)\b", re.I)
_NUMBERING = re.compile(r"^\d+(?:\.\d+)*[.)]?\s+")


def fold(label: str) -> str:
    """A label or heading without its case, numbering, quotes and separators."""
    return " ".join(re.sub(r"[_\"“”'‘’:.-]", " ", unnumbered(label)).casefold().split())


def unnumbered(heading: str) -> str:
    return _NUMBERING.sub("", heading)


def listing(lead: str, items: tuple[str, ...]) -> str:
    """A list as one line."""
    separator = "; " if any("," in item or ":" in item for item in items) else ", "
    joined = separator.join(item.rstrip(".,;") for item in items)
    return f"{lead.rstrip(':.')}: {joined}" if lead else joined
