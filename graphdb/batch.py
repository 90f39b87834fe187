"""One transaction's worth of changes: what they make of the nodes concerned, and writing what differs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Set
from typing import Any

from neo4j import Transaction

from graphdb.claims import Change, Node
from graphdb.connection import Graph, Parameters
from graphdb.links import LinkRules
from graphdb.records import Link
from graphdb.schema import OWNED, Schema, node_id
from graphdb.stored import PENDING, NodeReader

_EACH = "UNWIND $items AS item"
# An element id leads to its node without an index. It holds only within a transaction.
_LOCATE = f"""{_EACH} OPTIONAL MATCH (n:{OWNED} {{_id: item}})
    RETURN collect(coalesce(elementId(n), '')) AS elements"""
_ENDS = f"{_EACH} MATCH (start) WHERE elementId(start) = item[0] MATCH (end) WHERE elementId(end) = item[1]"
_UNLINK = f"""{_EACH} MATCH (start:{OWNED} {{_id: item[0]}}) MATCH (end:{OWNED} {{_id: item[1]}})
    MATCH (start)-[edge]->(end) WHERE type(edge) = item[2] DELETE edge"""

Links = dict[Link, str]
"""Each with the id of the node at its other end."""


class Batch:
    """`apply` or `include`, then `prepare`, then `commit`. Only the last needs earlier batches to be written."""

    def __init__(self, reader: NodeReader, schema: Schema, rules: LinkRules, precedence: dict[str, int]) -> None:
        self._reader, self._schema, self._rules, self._precedence = reader, schema, rules, precedence
        self._before: dict[str, Node] = {}
        self.nodes: dict[str, Node] = {}
        """As they will be."""
        self._links: dict[str, Links] = {}
        self._edits = _Edits(schema, rules)

    @property
    def touched(self) -> set[str]:
        """The labels whose nodes or edges it changes."""
        return self._edits.touched

    @property
    def creates(self) -> bool:
        return bool(self._edits.new_nodes)

    def include(self, ids: Iterable[str]) -> None:
        """Have these nodes' edges brought in line with what exists."""
        new = [id_ for id_ in dict.fromkeys(ids) if id_ not in self.nodes]
        self._before |= self._reader.read(new)
        for id_ in new:
            self.nodes[id_] = Node(id_, dict(self._before[id_].claims) if id_ in self._before else {})

    def apply(self, changes: Collection[Change]) -> None:
        self.include(id_ for change in changes for id_ in (change.row, *change.claims))
        self.include(part for change in changes for part in self._parts(change))
        for change in changes:
            for part in self._parts(change):
                claim = self.nodes[part].claims.get(change.source)
                if claim and claim.row == change.row:
                    del self.nodes[part].claims[change.source]
            self.nodes[change.row].claims.pop(change.source, None)
            for id_, claim in change.claims.items():
                node = self.nodes[id_]
                node.claims[change.source] = claim
                if len(node.claims) > 1:
                    node.claims = dict(sorted(node.claims.items(), key=lambda item: self._precedence.get(item[0], -1)))

    def prepare(self) -> None:
        """It supposes that the nodes which it links to exist, as they nearly always do."""
        gone = [id_ for id_, node in self._before.items() if node.origin and not self.nodes[id_].origin]
        self.include(self._reader.neighbours(gone))
        self._links = {id_: _targeted(self._rules.chosen(node)) for id_, node in self.nodes.items() if node.origin}
        self._plan(frozenset())

    def commit(self, graph: Graph) -> None:
        if statement := self._edits.as_one_statement():
            graph.write(*statement)  # A transaction would take four round trips.
            return
        # The ends of the edges that stay exist, or their deletion would have removed the edges.
        outside = self._edits.ends() - self.nodes.keys()
        with graph.transaction() as transaction:
            elements = _locate(transaction, outside)
            if missing := outside - elements.keys():
                self._plan(missing)
            self._edits.write(transaction, elements)

    def differences(self) -> Iterator[tuple[Node | None, Node]]:
        """Each node that it changes, before and after."""
        return ((self._before.get(id_), node) for id_, node in self.nodes.items() if node != self._before.get(id_))

    def _parts(self, change: Change) -> tuple[str, ...]:
        claim = self.nodes[change.row].claims.get(change.source)
        return claim.parts if claim else ()

    def _plan(self, missing: Set[str]) -> None:
        absent = (self.nodes.keys() - self._links.keys()) | missing
        self._edits = _Edits(self._schema, self._rules)
        for id_, node in self.nodes.items():
            before, links = self._before.get(id_), self._links.get(id_, {})
            node.dangling = sorted(absent.intersection(links.values())) if absent else []
            if node != before:
                self._edits.add_node(before, node)
                self._edits.add_edges(before, node, links)


class _Edits:
    """The statements that turn some nodes into others."""

    def __init__(self, schema: Schema, rules: LinkRules) -> None:
        self._schema, self._rules = schema, rules
        self._alterations: dict[str, list[Any]] = defaultdict(list)
        self.new_nodes: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
        self._new_edges: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.touched: set[str] = set()

    def add_node(self, before: Node | None, node: Node) -> None:
        was, now, label = _mark(before), _mark(node), node.label
        self.touched.add(label)
        if was and was == now:
            self._alterations[f"{_EACH} MATCH (n:{now} {{_id: item._id}}) SET n = item"].append(node.stored())
            return
        if was:
            self._alterations[f"{_EACH} MATCH (n:{was} {{_id: item}}) DETACH DELETE n"].append(node.id)
        if now:
            self.new_nodes[(*self._schema.lineage(label), OWNED) if now == OWNED else (now,)].append(node.stored())

    def add_edges(self, before: Node | None, node: Node, links: Links) -> None:
        had: Collection[Link] = ()
        if before and before.origin:
            had = {link for link, end in _targeted(self._rules.chosen(before)).items() if end not in before.dangling}
            dropped = (link for claim in before.claims.values() for link in claim.links if link not in links)
            for link, target in _targeted(dropped).items():
                self._alterations[_UNLINK].append([*_ends(node, link, target), link.type])
                self.touched.add(link.label)
        for link, target in links.items():
            if link not in had and target not in node.dangling:
                self._new_edges[link.type].append(_ends(node, link, target))
                self.touched.add(link.label)

    def ends(self) -> set[str]:
        """The nodes that new edges join."""
        return {end for edges in self._new_edges.values() for edge in edges for end in edge}

    def as_one_statement(self) -> tuple[str, Parameters] | None:
        """If one is enough, as it is when only values change."""
        if self.new_nodes or self._new_edges or len(self._alterations) != 1:
            return None
        [(text, items)] = self._alterations.items()
        return text, {"items": items}

    def write(self, transaction: Transaction, elements: dict[str, str]) -> None:
        for text, items in self._alterations.items():
            transaction.run(text, items=items).consume()
        for labels, nodes in self.new_nodes.items():
            created = transaction.run(_creation(labels), items=nodes).single(strict=True)["elements"]
            elements.update(zip([node["_id"] for node in nodes], created, strict=True))
        elements |= _locate(transaction, self.ends() - elements.keys())
        for type_, edges in self._new_edges.items():
            items = [(elements[start], elements[end]) for start, end in edges]
            transaction.run(f"{_ENDS} CREATE (start)-[:`{type_}`]->(end)", items=items).consume()


def _creation(labels: tuple[str, ...]) -> str:
    return f"{_EACH} CREATE (n:`{'`:`'.join(labels)}`) SET n = item RETURN collect(elementId(n)) AS elements"


def _mark(node: Node | None) -> str | None:
    """The label that a node is found by, if it is stored at all."""
    if node is None or not node.claims:
        return None
    return OWNED if node.origin else PENDING


def _targeted(links: Iterable[Link]) -> Links:
    return {link: node_id(link.label, link.key) for link in links}


def _ends(node: Node, link: Link, target: str) -> tuple[str, str]:
    return (target, node.id) if link.incoming else (node.id, target)


def _locate(transaction: Transaction, ids: Collection[str]) -> dict[str, str]:
    """Element ids by node id, of those that exist."""
    items = list(ids)
    elements = transaction.run(_LOCATE, items=items).single(strict=True)["elements"] if items else []
    return {id_: element for id_, element in zip(items, elements, strict=True) if element}
