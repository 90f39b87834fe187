"""The wiki's index, searched by name, key or a document's words."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema
from wiki.articles import Entry, StatedFact, read_conflicts, read_entries

_TEXTS = f"MATCH (n:Document:{OWNED}) RETURN n._id AS id, n.text AS text"


@dataclass(frozen=True)
class Section:
    """`entries` may hold only the first."""

    label: str
    entries: list[Entry]
    total: int


@dataclass(frozen=True)
class Contents:
    sections: list[Section]
    conflicts: list[StatedFact]


class _Page(NamedTuple):
    entry: Entry
    title: str
    body: str


class Catalogue:
    """Holds the entries of one revision of the graph. Text is compared after `fold`."""

    def __init__(self, graph: Graph, schema: Schema, fold: Callable[[str], str]) -> None:
        texts = {row["id"]: row["text"] or "" for row in graph.read(_TEXTS)}
        self._fold = fold
        self._conflicts = read_conflicts(graph)
        self._pages = [
            _Page(entry, fold(f"{entry.name} {entry.key}"), fold(texts.get(entry.id, "")))
            for entry in sorted(read_entries(graph, schema), key=_order)
        ]

    def find(self, text: str, label: str | None, most: int) -> Contents:
        """The entries that hold every word, those with all of them in their name first."""
        words = self._fold(text).split()
        pages = [page for page in self._pages if label in (None, page.entry.label)]
        for word in words:
            pages = [page for page in pages if word in page.title or word in page.body]
        if words:
            pages.sort(key=lambda page: any(word not in page.title for word in words))
        found = defaultdict(list)
        for page in pages:
            found[page.entry.label].append(page.entry)
        sections = [Section(name, entries[:most], len(entries)) for name, entries in found.items()]
        return Contents(sections, self._conflicts)


def _order(entry: Entry) -> tuple[bool, str, str]:
    return entry.label != "Document", entry.label, entry.name.casefold()
