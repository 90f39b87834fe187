"""Finding nodes as someone types: by the start of a key, or by parts of a name."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from agent.exploring.by_label import ByLabel
from agent.exploring.subgraph import label_of_id
from agent.planner.tokens import fold
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema, node_id
from graphdb.state import read_state

# Keys are found in Neo4j's index, so only the nodes that have a name of their own are kept in memory.
NAMED = f"""
MATCH (n:{OWNED}) WHERE n._id STARTS WITH $wanted.prefix AND n.name <> n.key
RETURN collect([n._id, n.key, [n.name] + coalesce(n.aliases, [])]) AS named"""

KEYED = f"""
UNWIND $wanted.prefixes AS prefix
CALL (prefix) {{
  MATCH (n:{OWNED}) WHERE n._id STARTS WITH prefix RETURN n._id AS id ORDER BY id LIMIT $most
}}
RETURN collect(id) AS ids"""

WHOLE, START, WORDS, PARTS = range(4)


class _Entry(NamedTuple):
    id: str
    name: str
    text: str
    """The name and the key, each after a space."""


class _Match(NamedTuple):
    """The best sorts first. `place` is that of its label, and `length` that of the name that matched."""

    fit: int
    place: int
    length: int
    id: str


class Search:
    """Safe to share between threads."""

    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph, self._schema = graph, schema
        self._entries = ByLabel(schema.labels, self._read_entries)

    def find(self, text: str, label: str | None, most: int) -> list[str]:
        """Ids, best first: whole matches, then those at the start, then the rest; labels in the schema's order."""
        schema = self._schema
        labels = schema.within(label) if label else [name for name, each in schema.labels.items() if not each.link]
        found: dict[str, None] = {}
        for match in heapq.merge(self._by_key(text.strip(), labels, most), self._by_name(fold(text).split(), labels)):
            found[match.id] = None
            if len(found) == most:
                break
        return list(found)

    def _by_key(self, text: str, labels: list[str], most: int) -> list[_Match]:
        prefixes = set()
        for label in labels:
            # People leave out the letters that all keys of a label start with.
            letters = (self._schema.labels[label].key_pattern or "").partition("-")[0]
            prefixes |= {node_id(label, key) for key in (text, text.upper(), text.lower(), f"{letters}-{text}")}
        [row] = self._graph.read(KEYED, {"wanted": {"prefixes": list(prefixes)}, "most": most})
        return sorted(
            _Match(WHOLE if node in prefixes else START, labels.index(label_of_id(node)), 0, node)
            for node in row["ids"]
        )

    def _by_name(self, words: list[str], labels: list[str]) -> Iterator[_Match]:
        """Best first and on demand, since one letter is in most names. A node may come more than once."""
        if not words:
            return
        entries, phrase = self._entries.at(read_state(self._graph)), " ".join(words)
        holding = [_holding(entries[label], words) for label in labels]
        fits: dict[int, Callable[[_Entry], bool]] = {
            WHOLE: lambda entry: entry.name == phrase,
            START: lambda entry: entry.name.startswith(phrase),
            WORDS: lambda entry: all(f" {word}" in entry.text for word in words),
            PARTS: lambda _: True,
        }
        for fit, is_fit in fits.items():
            for place, candidates in enumerate(holding):
                yield from (_Match(fit, place, len(entry.name), entry.id) for entry in filter(is_fit, candidates))

    def _read_entries(self, label: str) -> list[_Entry]:
        """The shortest names first."""
        if self._schema.labels[label].link:
            return []
        [row] = self._graph.read(NAMED, {"wanted": {"prefix": node_id(label, "")}})
        entries = (
            _Entry(node, name, f" {name} {fold(key)}") for node, key, names in row["named"] for name in map(fold, names)
        )
        return sorted(entries, key=lambda entry: (len(entry.name), entry.id))


def _holding(entries: list[_Entry], words: list[str]) -> list[_Entry]:
    for word in words:
        entries = [entry for entry in entries if word in entry.text]
    return entries
