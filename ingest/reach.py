"""Which stored nodes a need stands for, found by following relationships from the nodes that are named."""

from collections.abc import Iterable, Mapping
from functools import cache

from graphdb.claims import Node, digest_property
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema, node_id
from ingest.narrow import MOST_ROWS
from ingest.slices import KEY, Edge, Need

# So many nodes are seldom in a few slices.
MOST_FOLLOWED = 200

_FOUND = f"WITH DISTINCT node LIMIT {MOST_FOLLOWED + 1} RETURN collect(properties(node)) AS found"

Nodes = tuple[Node, ...] | None
"""None if they are too many, or could be any. One that is named or linked to, but not stored, has no claims."""


class Reach:
    """For one revision of the graph. It may find more nodes than a need has, but never fewer."""

    def __init__(self, graph: Graph, schema: Schema, sizes: Mapping[str, int]) -> None:
        self._graph, self._schema, self._sizes = graph, schema, sizes
        self._beside, self._having = cache(self._read_beside), cache(self._read_having)
        self._seen: dict[str, Node | None] = {}

    def size(self, label: str) -> int:
        return self._sizes.get(label, 0)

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

    def named(self, label: str, keys: tuple[str, ...]) -> Nodes:
        if len(keys) > MOST_FOLLOWED:
            return None
        ids = [node_id(kind, key) for key in keys for kind in self._schema.within(label)]
        seen = {node.key for id_ in ids if (node := self._seen.get(id_))}
        if unread := [id_ for id_ in ids if id_ not in self._seen and id_.partition(":")[2] not in seen]:
            self._seen |= dict.fromkeys(unread)
            self._found(f"UNWIND $wanted.items AS id MATCH (node:{OWNED} {{_id: id}})", unread)
        stored = tuple(filter(None, map(self._seen.get, ids)))
        missing = sorted(set(keys) - {node.key for node in stored})
        return (*stored, *(Node(node_id(label, key)) for key in missing))

    def is_linked_by(self, source: str, type_: str, node: Node) -> bool:
        """Whether a stored row of the source has a relationship of this type with the node."""
        match = f"MATCH (:{OWNED} {{_id: $id}})-[:`{type_}`]-(row) WHERE row[$digest] IS NOT NULL RETURN 1 LIMIT 1"
        return bool(self._graph.read(match, {"id": node.id, "digest": digest_property(source)}))

    def _read_beside(self, label: str, edge: Edge, ids: tuple[str, ...]) -> Nodes:
        arrow = f"-[:`{edge.type}`]->" if edge.incoming else f"<-[:`{edge.type}`]-"
        return self._found(
            f"UNWIND $wanted.items AS id MATCH (:{OWNED} {{_id: id}}){arrow}(node:`{label}`:{OWNED})", ids
        )

    def _read_having(self, label: str, names: frozenset[str]) -> Nodes:
        return self._found(
            f"MATCH (node:`{label}`:{OWNED}) WHERE all(name IN $wanted.items WHERE node[name] IS NOT NULL)", names
        )

    def _found(self, match: str, items: Iterable[str]) -> Nodes:
        """One map parameter keeps each a single statement to Neo4j, whatever the size of the list."""
        [row] = self._graph.read(f"{match} {_FOUND}", {"wanted": {"items": list(items)}})
        found = {node.id: node for node in map(Node.of, row["found"])}
        self._seen |= found
        return None if len(found) > MOST_FOLLOWED else tuple(found.values())


def _leads_on(node: Node, need: Need) -> bool:
    known = {name for claim in node.claims.values() for name in claim.properties}
    stated = {name for by, claim in node.claims.items() if not by.startswith("derived/") for name in claim.properties}
    return need.having <= {*known, KEY, "name"} and not (need.unless_stated and need.unless_stated <= stated)
