"""The wiki's index, searched by name, key or a document's words."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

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


class Catalogue:
    """Holds the entries of one revision of the graph. Text is compared after `fold`."""

    def __init__(self, graph: Graph, schema: Schema, fold: Callable[[str], str]) -> None:
        texts = {row["id"]: row["text"] or "" for row in graph.read(_TEXTS)}
        self._fold = fold
        self._conflicts = read_conflicts(graph)
        self._entries = [
            (entry, fold(f"{entry.name} {entry.key}"), fold(texts.get(entry.id, "")))
            for entry in sorted(read_entries(graph, schema), key=_order)
        ]

    def find(self, text: str, label: str | None, most: int) -> Contents:
        """The entries that hold every word, those with all of them in their name first."""
        words = self._fold(text).split()
        named, others = list[Entry](), list[Entry]()
        candidates = self._entries
        for word in words:
            candidates = [each for each in candidates if word in each[1] or word in each[2]]
        for entry, title, _ in candidates:
            if label in (None, entry.label):
                (others if words and any(word not in title for word in words) else named).append(entry)
        found = defaultdict(list)
        for entry in (*named, *others):
            found[entry.label].append(entry)
        sections = [Section(name, entries[:most], len(entries)) for name, entries in found.items()]
        return Contents(sections, self._conflicts)


def _order(entry: Entry) -> tuple[bool, str, str]:
    return entry.label != "Document", entry.label, entry.name.casefold()
