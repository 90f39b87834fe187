"""Reading back what has been written: nodes with their claims."""

from collections.abc import Collection
from concurrent.futures import Future
from typing import Any

from graphdb.claims import Node
from graphdb.connection import Bundle, Graph
from graphdb.schema import OWNED

# Holds the claims about a node that no source creates. It has no other label and no edges, so no question sees it.
PENDING = "BrainPending"

_HASHES = 2**24

_STORED = f"""UNWIND $wanted.ids AS id
    OPTIONAL MATCH (node:{OWNED} {{_id: id}}) OPTIONAL MATCH (pending:{PENDING} {{_id: id}})
    RETURN collect(properties(coalesce(node, pending))) AS found"""
_NEIGHBOURS = f"""UNWIND $wanted.ids AS id MATCH (:{OWNED} {{_id: id}})--(other:{OWNED})
    RETURN collect(DISTINCT other._id) AS found"""
_ABSENT = f"UNWIND $wanted.ids AS id WITH id WHERE NOT EXISTS {{ (:{OWNED} {{_id: id}}) }} RETURN collect(id) AS found"


def read_nodes(graph: Graph, ids: Collection[str]) -> dict[str, Node]:
    return {stored["_id"]: Node.of(stored) for stored in _find(graph, _STORED, ids)}


def absent_among(graph: Graph, ids: Collection[str]) -> set[str]:
    return set(_find(graph, _ABSENT, ids))


def count_nodes(graph: Graph, label: str) -> int:
    return int(graph.read(f"MATCH (node:`{label}`) RETURN count(node) AS size")[0]["size"])


class NodeReader:
    """Reads for one pass of writing, as if the batch that is being written had been."""

    def __init__(self, graph: Graph, *, is_empty: bool) -> None:
        """If the graph was empty at first, a node that has not come up is not looked for."""
        self._graph = graph
        # A flag for each hash, so that memory does not grow with the graph. A collision only costs a look-up.
        self._seen = bytearray(_HASHES) if is_empty else None
        self._in_writing: Collection[str] = ()
        self._written: Future[None] | None = None

    def follow(self, ids: Collection[str], written: Future[None]) -> None:
        self._in_writing, self._written = ids, written

    def settle(self) -> None:
        """Wait for the batch that is being written, and raise what it did."""
        if self._written:
            self._written.result()

    def read(self, ids: Collection[str]) -> dict[str, Node]:
        if (seen := self._seen) is not None:
            flags = [hash(id_) % _HASHES for id_ in ids]
            ids = [id_ for id_, flag in zip(ids, flags, strict=True) if seen[flag]]
            for flag in flags:
                seen[flag] = True
        if any(id_ in self._in_writing for id_ in ids):
            self.settle()
        return read_nodes(self._graph, ids)

    def neighbours(self, ids: Collection[str]) -> list[str]:
        if ids:
            self.settle()
        return _find(self._graph, _NEIGHBOURS, ids)


def _find(graph: Graph, text: str, ids: Collection[str]) -> list[Any]:
    found: list[Any] = graph.read(text, {"wanted": Bundle(ids=list(ids))})[0]["found"] if ids else []
    return found
