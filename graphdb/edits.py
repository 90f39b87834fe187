"""Edits to nodes and edges, written in one round trip.

Neo4j takes as long to plan a statement as to write some hundreds of nodes, so labels and types are parameters.
"""

from collections import defaultdict
from typing import Any

from graphdb.claims import Node
from graphdb.connection import Bundle, Graph
from graphdb.records import Link
from graphdb.schema import OWNED, Schema
from graphdb.stored import PENDING

_ALTERATIONS = {
    f"{kind}_{mark}": f"UNWIND $edits.{kind}_{mark} AS item MATCH (n:{mark} {{_id: item._id}}) {action}"
    for kind, action in (("updated", "SET n = item"), ("deleted", "DETACH DELETE n"))
    for mark in (OWNED, PENDING)
} | {
    "unlinked": f"""UNWIND $edits.unlinked AS item
        MATCH (start:{OWNED} {{_id: item[0]}}) MATCH (end:{OWNED} {{_id: item[1]}})
        MATCH (start)-[edge]->(end) WHERE type(edge) = item[2] DELETE edge"""
}
# An edge names its ends by their places among the old nodes and the new, so that neither is sought twice.
# A node that has vanished keeps its place, and fails the statement.
_ADDITIONS = f"""
    CALL () {{ UNWIND $edits.old AS id OPTIONAL MATCH (n:{OWNED} {{_id: id}}) RETURN collect([n]) AS old }}
    CALL () {{
      UNWIND $edits.new AS kind UNWIND kind[1] AS item CREATE (n:$(kind[0])) SET n = item RETURN collect(n) AS new
    }}
    WITH new + [each IN old | each[0]] AS ends UNWIND $edits.linked AS kind UNWIND kind[1] AS pair
    WITH kind[0] AS type, ends[pair[0]] AS start, ends[pair[1]] AS end CREATE (start)-[:$(type)]->(end)"""


class Edits:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._alterations: dict[str, list[Any]] = defaultdict(list)
        self._new_nodes: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
        self._new_edges: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.altered: set[str] = set()
        """The labels whose nodes they change."""
        self.relinked: set[str] = set()
        """Those at the far ends of the edges that they change."""

    @property
    def creates(self) -> bool:
        return bool(self._new_nodes)

    def replace(self, before: Node | None, node: Node) -> None:
        was, now, label = _mark(before), _mark(node), node.label
        self.altered.add(label)
        if was and was == now:
            self._alterations[f"updated_{now}"].append(node.stored())
            return
        if was:
            self._alterations[f"deleted_{was}"].append({"_id": node.id})
        if now:
            self._new_nodes[(*self._schema.lineage(label), OWNED) if now == OWNED else (now,)].append(node.stored())

    def link(self, id_: str, link: Link, target: str) -> None:
        self._new_edges[link.type].append(_ends(id_, link, target))
        self.relinked.add(link.label)

    def unlink(self, id_: str, link: Link, target: str) -> None:
        self._alterations["unlinked"].append([*_ends(id_, link, target), link.type])
        self.relinked.add(link.label)

    def ends(self) -> set[str]:
        """The nodes that new edges join."""
        return {end for edges in self._new_edges.values() for edge in edges for end in edge}

    def write(self, graph: Graph) -> None:
        """Every end of a new edge must exist, or be among the new nodes."""
        parts = [text for kind, text in _ALTERATIONS.items() if kind in self._alterations]
        edits = Bundle(self._alterations)
        if self._new_nodes or self._new_edges:
            parts.append(_ADDITIONS)
            edits |= self._additions()
        if parts:
            graph.write(" ".join(f"CALL () {{ {part} }}" for part in parts), {"edits": edits})

    def _additions(self) -> dict[str, Any]:
        new = [node["_id"] for nodes in self._new_nodes.values() for node in nodes]
        old = list(self.ends().difference(new))
        places = {id_: place for place, id_ in enumerate(new + old)}
        linked = [(type_, [(places[a], places[b]) for a, b in edges]) for type_, edges in self._new_edges.items()]
        return {"new": list(self._new_nodes.items()), "old": old, "linked": linked}


def _mark(node: Node | None) -> str | None:
    """The label that a node is found by, if it is stored at all."""
    if node is None or not node.claims:
        return None
    return OWNED if node.origin else PENDING


def _ends(id_: str, link: Link, target: str) -> tuple[str, str]:
    return (target, id_) if link.incoming else (id_, target)
