"""Finding nodes as someone types: by the start of a key, or by parts of a name."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from agent.exploring.by_label import ByLabel
from agent.exploring.name_list import FITS, START, WHOLE, NameList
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
        self._names = ByLabel(schema.labels, self._read_names)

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
        names = self._names.at(read_state(self._graph))
        for fit in FITS:
            for place, label in enumerate(labels):
                yield from (_Match(fit, place, *found) for found in names[label].fitting(fit, words))

    def _read_names(self, label: str) -> NameList:
        if self._schema.labels[label].link:
            return NameList([])
        return NameList(self._graph.read(NAMED, {"wanted": {"prefix": node_id(label, "")}})[0]["named"])
