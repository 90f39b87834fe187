"""The least that Neo4j must do to hold the same nodes and edges: CREATE, with no index, check or bookkeeping."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from graphdb.connection import Graph
from graphdb.records import Record
from graphdb.writer import BATCH_NODES

_NODES = "UNWIND $items AS item CREATE (n:`{}`) SET n = item RETURN collect(elementId(n)) AS elements"
_EDGES = """UNWIND $items AS item MATCH (start) WHERE elementId(start) = item[0]
    MATCH (end) WHERE elementId(end) = item[1] CREATE (start)-[:`{}`]->(end)"""

End = tuple[str, str]


class BareLoad:
    """Everything but the loading is done when it is made, and so is not timed."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._nodes: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        self._edges: dict[str, list[tuple[End, End]]] = defaultdict(list)
        for record in records:
            self._nodes[record.label].setdefault(record.key, {"key": record.key}).update(record.properties)
            for type_, label, key, incoming in record.links:
                own, other = (record.label, record.key), (label, key)
                self._edges[type_].append((other, own) if incoming else (own, other))

    def load(self, graph: Graph) -> None:
        elements: dict[End, str] = {}
        for label, nodes in self._nodes.items():
            for batch in _batches(list(nodes.values())):
                [row] = graph.write(_NODES.format(label), {"items": batch})
                elements.update(zip([(label, node["key"]) for node in batch], row["elements"], strict=True))
        for type_, edges in self._edges.items():
            for batch in _batches([(elements[start], elements[end]) for start, end in edges]):
                graph.write(_EDGES.format(type_), {"items": batch})


def _batches(items: list[Any]) -> Iterator[list[Any]]:
    return (items[start : start + BATCH_NODES] for start in range(0, len(items), BATCH_NODES))
