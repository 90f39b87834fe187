"""One transaction's worth of changes: what they make of the nodes concerned, and which edits that takes."""

from collections.abc import Collection, Iterable, Iterator, Set

from graphdb.claims import Change, Node
from graphdb.connection import Graph
from graphdb.edits import Edits
from graphdb.links import LinkRules
from graphdb.records import Link
from graphdb.schema import Schema, node_id
from graphdb.stored import NodeReader, absent_among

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
        self.edits = Edits(schema)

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
        # The ends of the edges that stay exist, or their deletion would have removed the edges.
        if missing := absent_among(graph, self.edits.ends() - self.nodes.keys()):
            self._plan(missing)
        self.edits.write(graph)

    def differences(self) -> Iterator[tuple[Node | None, Node]]:
        """Each node that it changes, before and after."""
        return ((self._before.get(id_), node) for id_, node in self.nodes.items() if node != self._before.get(id_))

    def _parts(self, change: Change) -> tuple[str, ...]:
        claim = self.nodes[change.row].claims.get(change.source)
        return claim.parts if claim else ()

    def _plan(self, missing: Set[str]) -> None:
        absent = (self.nodes.keys() - self._links.keys()) | missing
        self.edits = Edits(self._schema)
        for id_, node in self.nodes.items():
            before, links = self._before.get(id_), self._links.get(id_, {})
            node.dangling = sorted(absent.intersection(links.values())) if absent else []
            if node != before:
                self.edits.replace(before, node)
                self._plan_edges(before, node, links)

    def _plan_edges(self, before: Node | None, node: Node, links: Links) -> None:
        had: Collection[Link] = ()
        if before and before.origin:
            had = {link for link, end in _targeted(self._rules.chosen(before)).items() if end not in before.dangling}
            dropped = (link for claim in before.claims.values() for link in claim.links if link not in links)
            for link, target in _targeted(dropped).items():
                self.edits.unlink(node.id, link, target)
        for link, target in links.items():
            if link not in had and target not in node.dangling:
                self.edits.link(node.id, link, target)


def _targeted(links: Iterable[Link]) -> Links:
    return {link: node_id(link.label, link.key) for link in links}
