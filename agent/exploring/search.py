"""Finding nodes as someone types: by the start of a key, or by parts of a name."""

import heapq
from typing import NamedTuple

from agent.exploring.subgraph import label_of_id
from agent.planner.tokens import fold
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema, node_id

# Keys are found in Neo4j's index, so only the nodes that have a name of their own are kept in memory.
NAMED = f"""
MATCH (n:{OWNED}) WHERE n.name <> n.key AND none(label IN labels(n) WHERE label IN $links)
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


class Search:
    """Holds the names of one revision of the graph."""

    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph, self._schema = graph, schema
        self._links = [name for name, label in schema.labels.items() if label.link]
        self._entries = [
            _Entry(node, name, f" {name} {fold(key)}")
            for node, key, names in graph.read(NAMED, {"links": self._links})[0]["named"]
            for name in map(fold, names)
        ]

    def find(self, text: str, label: str | None, most: int) -> list[str]:
        """Ids, best first: whole matches, then those at the start, then the rest; labels in the schema's order."""
        labels = [
            each
            for each in self._schema.labels
            if label in self._schema.lineage(each) or not (label or each in self._links)
        ]
        places = {each: place for place, each in enumerate(labels)}
        ranks: dict[str, tuple[int, int, int, str]] = {}
        for fit, length, node in (*self._by_key(text.strip(), labels, most), *self._by_name(fold(text).split())):
            if (place := places.get(label_of_id(node))) is not None:
                rank = (fit, place, length, node)
                ranks[node] = min(rank, ranks.get(node, rank))
        return heapq.nsmallest(most, ranks, key=ranks.__getitem__)

    def _by_key(self, text: str, labels: list[str], most: int) -> list[tuple[int, int, str]]:
        prefixes = set()
        for label in labels:
            # People leave out the letters that all keys of a label start with.
            letters = (self._schema.labels[label].key_pattern or "").partition("-")[0]
            prefixes |= {node_id(label, key) for key in (text, text.upper(), text.lower(), f"{letters}-{text}")}
        [row] = self._graph.read(KEYED, {"wanted": {"prefixes": list(prefixes)}, "most": most})
        return [(WHOLE if node in prefixes else START, 0, node) for node in row["ids"]]

    def _by_name(self, words: list[str]) -> list[tuple[int, int, str]]:
        entries = self._entries if words else []
        for word in words:
            entries = [entry for entry in entries if word in entry.text]
        return [(_fit(entry, words), len(entry.name), entry.id) for entry in entries]


def _fit(entry: _Entry, words: list[str]) -> int:
    phrase = " ".join(words)
    if entry.name.startswith(phrase):
        return WHOLE if entry.name == phrase else START
    return WORDS if all(f" {word}" in entry.text for word in words) else PARTS
