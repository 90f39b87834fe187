"""One transaction's worth of changes: reading the nodes concerned, and writing what differs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from neo4j import Transaction

from graphdb.claims import Change, Node
from graphdb.connection import Graph
from graphdb.links import LinkRules
from graphdb.records import Link
from graphdb.schema import OWNED, Schema, node_id

# Holds the claims about a node that no source creates. It has no other label and no edges, so no question sees it.
PENDING = "BrainPending"

_HASHES = 2**24

_EACH = "UNWIND $items AS item"
# An element id leads to its node without an index. It holds only within a transaction.
_LOCATE = f"{_EACH} MATCH (n:{OWNED} {{_id: item}}) RETURN collect([item, elementId(n)]) AS found"
_ENDS = f"{_EACH} MATCH (start) WHERE elementId(start) = item[0] MATCH (end) WHERE elementId(end) = item[1]"
_UNLINK = f"""{_EACH} MATCH (start:{OWNED} {{_id: item[0]}}) MATCH (end:{OWNED} {{_id: item[1]}})
    MATCH (start)-[edge]->(end) WHERE type(edge) = item[2] DELETE edge"""
_STORED = f"""{_EACH}
    OPTIONAL MATCH (node:{OWNED} {{_id: item}}) OPTIONAL MATCH (pending:{PENDING} {{_id: item}})
    RETURN collect(properties(coalesce(node, pending))) AS found"""
_NEIGHBOURS = f"{_EACH} MATCH (:{OWNED} {{_id: item}})--(other:{OWNED}) RETURN collect(DISTINCT other._id) AS found"

Statements = dict[str, list[Any]]


def read_nodes(graph: Graph, ids: Collection[str]) -> dict[str, Node]:
    return {stored["_id"]: Node.of(stored) for stored in _find(graph, _STORED, ids)}


class NodeReader:
    """Reads for one pass of writing. If the graph was empty at first, a node that has not come up is not looked for."""

    def __init__(self, graph: Graph, *, is_empty: bool) -> None:
        self._graph = graph
        # A flag for each hash, so that memory does not grow with the graph. A collision only costs a look-up.
        self._seen = bytearray(_HASHES) if is_empty else None

    def read(self, ids: Collection[str]) -> dict[str, Node]:
        if self._seen is None:
            return read_nodes(self._graph, ids)
        seen = [id_ for id_ in ids if self._seen[hash(id_) % _HASHES]]
        for id_ in ids:
            self._seen[hash(id_) % _HASHES] = True
        return read_nodes(self._graph, seen)


class Batch:
    def __init__(
        self, graph: Graph, reader: NodeReader, schema: Schema, rules: LinkRules, precedence: dict[str, int]
    ) -> None:
        self._graph, self._reader = graph, reader
        self._schema, self._rules, self._precedence = schema, rules, precedence
        self._before: dict[str, Node] = {}
        self._after: dict[str, Node] = {}
        self._alterations: Statements = defaultdict(list)
        self._new_nodes: Statements = defaultdict(list)
        self._new_edges: Statements = defaultdict(list)
        self.touched: set[str] = set()
        """The labels whose nodes or edges it changes."""

    def include(self, ids: Iterable[str]) -> None:
        """Have these nodes' edges brought in line with what exists."""
        new = [id_ for id_ in dict.fromkeys(ids) if id_ not in self._after]
        self._before |= self._reader.read(new)
        for id_ in new:
            self._after[id_] = Node(id_, dict(self._before[id_].claims) if id_ in self._before else {})

    def apply(self, changes: Collection[Change]) -> None:
        self.include(id_ for change in changes for id_ in (change.row, *change.claims))
        self.include(part for change in changes for part in self._parts(change))
        for change in changes:
            for part in self._parts(change):
                claim = self._after[part].claims.get(change.source)
                if claim and claim.row == change.row:
                    del self._after[part].claims[change.source]
            self._after[change.row].claims.pop(change.source, None)
            for id_, claim in change.claims.items():
                node = self._after[id_]
                node.claims[change.source] = claim
                if len(node.claims) > 1:
                    node.claims = dict(sorted(node.claims.items(), key=lambda item: self._precedence.get(item[0], -1)))

    def commit(self) -> None:
        gone = [id_ for id_, node in self._before.items() if node.origin and not self._after[id_].origin]
        self.include(_find(self._graph, _NEIGHBOURS, gone))
        links = {id_: self._rules.chosen(node) for id_, node in self._after.items() if node.origin}
        targets = {id_: {_target(link) for link in chosen} for id_, chosen in links.items()}
        with self._graph.transaction() as transaction:
            elements = _elements(transaction, _LOCATE, set().union(*targets.values()) - self._after.keys())
            existing = links.keys() | elements.keys()
            for id_, node in self._after.items():
                before = self._before.get(id_)
                node.dangling = sorted(targets[id_] - existing) if id_ in targets else []
                if node != before:
                    self._plan_node(before, node)
                    self._plan_edges(before, node, links.get(id_, []))
            self._write(transaction, elements)

    def differences(self) -> Iterator[tuple[Node | None, Node]]:
        """Each node that it changes, before and after."""
        return ((self._before.get(id_), node) for id_, node in self._after.items() if node != self._before.get(id_))

    def _write(self, transaction: Transaction, elements: dict[str, str]) -> None:
        for text, items in self._alterations.items():
            transaction.run(text, items=items).consume()
        for text, nodes in self._new_nodes.items():
            elements |= _elements(transaction, text, nodes)
        ends = {end for edges in self._new_edges.values() for edge in edges for end in edge}
        elements |= _elements(transaction, _LOCATE, ends - elements.keys())
        for text, edges in self._new_edges.items():
            transaction.run(text, items=[(elements[start], elements[end]) for start, end in edges]).consume()

    def _parts(self, change: Change) -> tuple[str, ...]:
        claim = self._after[change.row].claims.get(change.source)
        return claim.parts if claim else ()

    def _plan_node(self, before: Node | None, node: Node) -> None:
        was, now = _mark(before), _mark(node)
        self.touched.add(node.label)
        if was and was == now:
            self._alterations[f"{_EACH} MATCH (n:{now} {{_id: item._id}}) SET n = item"].append(node.stored())
            return
        if was:
            self._alterations[f"{_EACH} MATCH (n:{was} {{_id: item}}) DETACH DELETE n"].append(node.id)
        if now:
            labels = "`:`".join((*self._schema.lineage(node.label), OWNED)) if now == OWNED else now
            text = f"{_EACH} CREATE (n:`{labels}`) SET n = item[1] RETURN collect([item[0], elementId(n)]) AS found"
            self._new_nodes[text].append((node.id, node.stored()))

    def _plan_edges(self, before: Node | None, node: Node, chosen: list[Link]) -> None:
        had = []
        if before and before.origin:
            had = [link for link in self._rules.chosen(before) if _target(link) not in before.dangling]
            for link in {link for claim in before.claims.values() for link in claim.links}.difference(chosen):
                self._alterations[_UNLINK].append([*_ends(node, link), link.type])
                self.touched.add(link.label)
        for link in chosen:
            if link not in had and _target(link) not in node.dangling:
                self._new_edges[f"{_ENDS} CREATE (start)-[:`{link.type}`]->(end)"].append(_ends(node, link))
                self.touched.add(link.label)


def _mark(node: Node | None) -> str | None:
    """The label that a node is found by, if it is stored at all."""
    if node is None or not node.claims:
        return None
    return OWNED if node.origin else PENDING


def _target(link: Link) -> str:
    return node_id(link.label, link.key)


def _ends(node: Node, link: Link) -> list[str]:
    return [_target(link), node.id] if link.incoming else [node.id, _target(link)]


def _elements(transaction: Transaction, text: str, items: Collection[Any]) -> dict[str, str]:
    """Element ids by node id."""
    return dict(transaction.run(text, items=list(items)).single(strict=True)["found"]) if items else {}


def _find(graph: Graph, text: str, ids: Collection[str]) -> list[Any]:
    found: list[Any] = graph.read(text, {"items": list(ids)})[0]["found"] if ids else []
    return found
