"""Which stored nodes a need stands for, found by following relationships from the nodes that are named."""

from collections.abc import Iterable
from functools import cache

from graphdb.claims import Node
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema, node_id
from graphdb.stored import count_nodes, read_nodes
from ingest.narrow import MOST_ROWS
from ingest.slices import KEY, Edge, Need

# So many nodes are seldom in a few slices.
MOST_FOLLOWED = 200

_FOUND = f"WITH DISTINCT node LIMIT {MOST_FOLLOWED + 1} RETURN collect(properties(node)) AS found"

Nodes = tuple[Node, ...] | None
"""None if they are too many, or could be any. One that is named or linked to, but not stored, has no claims."""


class Reach:
    """For one revision of the graph. It may find more nodes than a need has, but never fewer."""

    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph, self._schema = graph, schema
        self.size = cache(lambda label: count_nodes(graph, label))
        self.named = cache(self._named)
        self._beside, self._having = cache(self._read_beside), cache(self._read_having)

    def nodes(self, need: Need) -> Nodes:
        if KEY in need.pins:
            return self.named(need.label, need.pins[KEY])
        if need.anchor is None or (ends := self.followed(need.anchor[1])) is None:
            return None
        found = self._beside(need.label, need.anchor[0], tuple(end.id for end in ends)) if ends else ()
        # A row that has just been read may link to one that has not.
        awaited = map(Node, sorted({id_ for end in ends for id_ in end.dangling}))
        kinds = {*self._schema.lineage(need.label), *self._schema.within(need.label)}
        return None if found is None else (*found, *(node for node in awaited if node.label in kinds))

    def keys(self, need: Need) -> tuple[str, ...] | None:
        nodes = self.followed(need)
        return None if nodes is None else tuple(node.key for node in nodes)

    def followed(self, need: Need) -> Nodes:
        """Those of its nodes that lead on to others."""
        nodes = self.nodes(need)
        if nodes is None and need.having and self.size(need.label) <= MOST_ROWS:
            nodes = self._having(need.label, need.having)
        return None if nodes is None else tuple(node for node in nodes if _leads_on(node, need))

    def _named(self, label: str, keys: tuple[str, ...]) -> Nodes:
        if len(keys) > MOST_FOLLOWED:
            return None
        ids = [node_id(kind, key) for key in keys for kind in self._schema.within(label)]
        stored = tuple(read_nodes(self._graph, ids).values())
        missing = sorted(set(keys) - {node.key for node in stored})
        return (*stored, *(Node(node_id(label, key)) for key in missing))

    def _read_beside(self, label: str, edge: Edge, ids: tuple[str, ...]) -> Nodes:
        arrow = f"-[:`{edge.type}`]->" if edge.incoming else f"<-[:`{edge.type}`]-"
        return self._found(f"UNWIND $items AS id MATCH (:{OWNED} {{_id: id}}){arrow}(node:`{label}`:{OWNED})", ids)

    def _read_having(self, label: str, names: frozenset[str]) -> Nodes:
        return self._found(
            f"MATCH (node:`{label}`:{OWNED}) WHERE all(name IN $items WHERE node[name] IS NOT NULL)", names
        )

    def _found(self, match: str, items: Iterable[str]) -> Nodes:
        found = self._graph.read(f"{match} {_FOUND}", {"items": list(items)})[0]["found"]
        return None if len(found) > MOST_FOLLOWED else tuple(map(Node.of, found))


def _leads_on(node: Node, need: Need) -> bool:
    known = {name for claim in node.claims.values() for name in claim.properties}
    stated = {name for by, claim in node.claims.items() if not by.startswith("derived/") for name in claim.properties}
    return need.having <= {*known, KEY, "name"} and not (need.unless_stated and need.unless_stated <= stated)
