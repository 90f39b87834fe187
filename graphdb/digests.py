"""The digests of stored rows: read from the graph once, and then kept in step with this process's own writes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from graphdb.claims import Node, digest_property
from graphdb.connection import Graph
from graphdb.schema import OWNED
from graphdb.state import State
from graphdb.stored import PENDING, count_nodes

Digests = dict[str, str]
"""The digest of each stored row of a source, by its node's id."""


def read_digests(graph: Graph, state: State, source: str) -> Digests:
    owned = [f"`{label}`:{OWNED}" for label in sorted(state.labels.get(source, ()))]
    if not owned:
        return {}
    scans = " UNION ALL ".join(f"MATCH (node:{labels}) RETURN node" for labels in (PENDING, *owned))
    [row] = graph.read(
        f"CALL () {{ {scans} }} WITH node, node[$wanted.digest] AS digest WHERE digest IS NOT NULL "
        "RETURN collect(node._id) AS ids, collect(digest) AS digests",
        {"wanted": {"digest": digest_property(source)}},
    )
    return dict(zip(row["ids"], row["digests"], strict=True))


@dataclass
class Ledger:
    """The digests of some sources, in one state of the graph."""

    by_source: dict[str, Digests] = field(default_factory=dict)
    nodes: int = 0
    """How many the graph has, which shows if any is deleted by hand."""

    def digests(self, graph: Graph, state: State, source: str) -> Digests:
        if source not in self.by_source:
            self.by_source[source] = read_digests(graph, state, source)
        return dict(self.by_source[source])

    def enter(self, differences: Iterable[tuple[Node | None, Node]]) -> None:
        for before, after in differences:
            self.nodes += bool(after.origin) - bool(before and before.origin)
            for source in before.claims if before else ():
                self.by_source.get(source, {}).pop(after.id, None)
            for source, claim in after.claims.items():
                if claim.digest and source in self.by_source:
                    self.by_source[source][after.id] = claim.digest


class LedgerShelf:
    """Keeps a ledger from one sync to the next. Safe to share between threads."""

    def __init__(self) -> None:
        self._kept = "", 0, Ledger()

    def for_reading(self, graph: Graph, state: State) -> Ledger:
        """What is read into it while another process writes does no harm, since the stamp then changes."""
        ledger, nodes = self._of(state), count_nodes(graph, OWNED)
        if not ledger or ledger.nodes != nodes:
            self.keep(state, ledger := Ledger(nodes=nodes))
        return ledger

    def for_writing(self, state: State) -> Ledger | None:
        """A copy, so that it takes in no source that is read during the write."""
        ledger = self._of(state)
        return ledger and Ledger(dict(ledger.by_source), ledger.nodes)

    def keep(self, state: State, ledger: Ledger) -> None:
        self._kept = state.stamp, state.revision, ledger

    def _of(self, state: State) -> Ledger | None:
        stamp, revision, ledger = self._kept
        return ledger if stamp and not state.writing and (stamp, revision) == (state.stamp, state.revision) else None
