"""Writing what sources say into the graph, as differences, and keeping the revision that readers rely on."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from graphdb.batch import Batch
from graphdb.claims import Change
from graphdb.digests import Digests, Ledger, LedgerShelf, read_digests
from graphdb.errors import BrainError
from graphdb.indexes import create_constraints, index_keys
from graphdb.journal import Journal
from graphdb.lease import FencedGraph
from graphdb.links import LinkRules
from graphdb.redo import RedoLog
from graphdb.schema import OWNED, Schema
from graphdb.state import State, read_state, write_state
from graphdb.stored import PENDING, NodeReader

BATCH_NODES = 5000
BATCH_CHARACTERS = 8_000_000

_UNBLOCKED = f"""
    MATCH (node:{OWNED} {{_waiting: true}}) UNWIND node._dangling AS id MATCH (:{OWNED} {{_id: id}})
    RETURN collect(DISTINCT node._id) AS ids"""
_IS_EMPTY = f"RETURN COUNT {{ (:{OWNED}) }} + COUNT {{ (:{PENDING}) }} = 0 AS is_empty"


def check_company(state: State, schema: Schema) -> None:
    if state.company not in (None, schema.company):
        raise BrainError(
            f"This Neo4j database holds the graph of {state.company}, not of {schema.company}. "
            "Give each company a home folder or a database of its own. If it was only renamed, restore `company:` in "
            "schema.yaml, or start on an empty Neo4j: a sync rebuilds the graph."
        )


class Writer:
    """One pass of writing, under the lease: any number of calls to `write`, then `finish`.

    A batch is a transaction that holds whole rows with their digests, so the pass after an interrupted one finds
    exactly what is left to do. Where sources disagree, the earlier in `precedence` wins.
    """

    def __init__(
        self, graph: FencedGraph, schema: Schema, precedence: Sequence[str], shelf: LedgerShelf | None = None
    ) -> None:
        self.graph, self._schema, self._rules = graph, schema, LinkRules(schema)
        self._precedence = {source: rank for rank, source in enumerate(precedence)}
        self._redo = RedoLog(graph)
        self.state = read_state(graph)
        check_company(self.state, schema)
        self.state.company = schema.company
        # What an interrupted pass had changed is not known.
        self.touched: set[str] = set(schema.labels) if self.state.writing else set()
        """The labels whose nodes or edges have changed."""
        self._altered = set(self.touched)
        self.journal = Journal(self._rules)
        self.journal.complete = self.state.whole and not self.state.writing
        self._was_whole = self.state.whole
        self._has_newcomers = self.state.writing
        if not self.state.whole:
            create_constraints(graph.unfenced)
        is_empty = not self.state.whole and graph.read(_IS_EMPTY)[0]["is_empty"]
        self._reader, self._shelf = NodeReader(graph, is_empty=is_empty), shelf or LedgerShelf()
        self._ledger = Ledger({source: {} for source in precedence}) if is_empty else None

    def digests(self, source: str) -> Digests:
        return read_digests(self.graph, self.state, source)

    def write_whole(self, changes: Iterable[Change]) -> None:
        """The first write of a pass. If any of the changes is ever seen, `replay` can apply the rest."""
        self._redo.clear()
        pages, group = 0, list[Change]()
        for pages, group in enumerate(_grouped(changes), 1):
            self._redo.add(pages, group)
        self.state.redoable = True
        self.write(self._redo if pages > 1 else group)

    def replay(self) -> None:
        """Applying a change twice is the same as applying it once."""
        self.write(self._redo)

    def write(self, changes: Iterable[Change]) -> None:
        """Batches are written one at a time and in order, each while the next is being produced and prepared."""
        with ThreadPoolExecutor(1, "write") as thread:
            for group in _grouped(changes):
                batch = self._batch()
                batch.apply(group)
                batch.prepare()
                self._reader.settle()
                self._announce(group)
                self._reader.follow(batch.nodes, thread.submit(self._commit, batch))
            self._reader.settle()
        if self._has_newcomers:
            self._link_newcomers()

    def finish(self) -> None:
        wrote = self.state.writing
        if wrote:
            if not self._was_whole:
                index_keys(self.graph.unfenced, self._schema)
            self.state.revision += 1
            self.state.note_changes(self.touched, self._altered)
        if wrote or not self.state.stamp:
            self.state.stamp = uuid4().hex
        self.state.redoable = False
        if wrote:
            self._redo.clear()
        write_state(self.graph, self.state)
        if self._ledger:
            self._shelf.keep(self.state, self._ledger)

    def _announce(self, changes: Collection[Change]) -> None:
        """Record that a write is under way, and where its rows go, before any of it can be seen."""
        before = self.state.model_copy(deep=True)
        self._ledger = self._ledger or self._shelf.for_writing(before)
        self.state.revision |= 1
        for source, label in {(change.source, change.row.partition(":")[0]) for change in changes}:
            self.state.labels.setdefault(source, set()).add(label)
        if self.state != before:
            write_state(self.graph, self.state)

    def _link_newcomers(self) -> None:
        self._has_newcomers = False
        ids = self.graph.read(_UNBLOCKED)[0]["ids"]
        for start in range(0, len(ids), BATCH_NODES):
            batch = self._batch()
            batch.include(ids[start : start + BATCH_NODES])
            batch.prepare()
            self._commit(batch)

    def _batch(self) -> Batch:
        return Batch(self._reader, self._schema, self._rules, self._precedence)

    def _commit(self, batch: Batch) -> None:
        batch.commit(self.graph)
        self._has_newcomers |= batch.edits.creates
        if self._ledger:
            self._ledger.enter(batch.differences())
        if self.journal.complete:
            for before, after in batch.differences():
                self.journal.note(before, after)
        self._altered |= self._with_broader(batch.edits.altered)
        self.touched |= self._altered | self._with_broader(batch.edits.relinked)

    def _with_broader(self, labels: set[str]) -> set[str]:
        return {each for label in labels & self._schema.labels.keys() for each in self._schema.lineage(label)}


def _grouped(changes: Iterable[Change]) -> Iterator[list[Change]]:
    group: list[Change] = []
    nodes = characters = 0
    for change in changes:
        group.append(change)
        nodes += len(change.claims) or 1
        for claim in change.claims.values():
            characters += claim.characters
        if nodes >= BATCH_NODES or characters >= BATCH_CHARACTERS:
            yield group
            group, nodes, characters = [], 0, 0
    if group:
        yield group
