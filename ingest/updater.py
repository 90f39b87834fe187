"""Taking the graph from one whole state to the next, with one writer at a time."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from neo4j.exceptions import ClientError

from graphdb.connection import Graph
from graphdb.digests import LedgerShelf, read_digests
from graphdb.errors import BrainError
from graphdb.lease import FencedGraph, Lease
from graphdb.state import read_state, write_state
from graphdb.writer import Writer, check_company
from ingest.intake import Intake
from ingest.overwrites import note_write
from ingest.report import Check, OnProgress, SyncReport, no_progress
from ingest.shape import check_shape, clear, fits
from ingest.sources import DOCUMENTS
from store.history import History, SyncRun

LIVE = "live"

log = logging.getLogger(__name__)


class Updater:
    def __init__(self, graph: Graph, intake: Intake, history: History | None) -> None:
        self._graph, self._schema, self._intake, self._history = graph, intake.schema, intake, history
        self._lease, self.ledgers = Lease(graph), LedgerShelf()

    @contextmanager
    def writer(
        self, trigger: str, report: SyncReport, started: datetime, wait_s: float | None = None
    ) -> Iterator[Writer]:
        """The only writer, on a graph in which no earlier write is left half done. What it does goes in the history."""
        with self._lease.held(wait_s) as graph:
            writer = self._after_recovery(graph)
            revision = writer.state.revision
            yield writer
            if trigger != LIVE or writer.state.revision != revision:
                self._record(writer, revision, trigger, report, started)

    def reshape(self) -> None:
        """Empty a graph that was built from other declarations. It is then not whole, and so answers nothing."""
        shape = self._intake.shape
        state = read_state(self._graph)
        check_company(state, self._schema)
        if state.shape == shape or not state.revision:
            return
        with self._lease.held(None) as graph:
            state = read_state(graph)
            check_company(state, self._schema)
            if state.shape == shape or (not state.shape and fits(graph, self._schema)):
                write_state(graph, state.model_copy(update={"shape": shape}))
                return
            lacks_documents = not self._intake.documents and "Document" in self._schema.labels
            if lacks_documents and read_digests(graph, state, DOCUMENTS):
                raise BrainError(
                    "The schema or a mapping has changed, so the documents must be read again. "
                    "Give their folder with --documents, or an empty one to remove them."
                )
            log.warning("The schema or a mapping has changed, so the graph is built again from its sources.")
            clear(graph, state, shape)

    def await_writer(self) -> None:
        """Until any write that is under way has ended."""
        if self._lease.is_claimed():
            self.recover(None)

    def recover(self, wait_s: float | None) -> None:
        with self._lease.held(wait_s) as graph:
            self._after_recovery(graph)

    def derive(self, writer: Writer, report: SyncReport, progress: OnProgress, *, retry: bool) -> None:
        """Bring derived facts in line with what was written. With `retry`, for every node, and also faulty ones."""
        state, graph = writer.state, self._graph
        is_redeclared = state.derivation != self._intake.derivation
        for name, facts in self._intake.derived.items():
            faulty = name in state.failing or name in state.rejected
            if not (facts.footprint.labels & writer.touched or (retry and faulty) or is_redeclared):
                continue
            is_partial = writer.journal.complete and not (retry or faulty or is_redeclared)
            keys = facts.affected_by(graph, writer.journal.changes()) if is_partial else None
            if keys is None or keys:
                stored = writer.digests(name) if keys is None else facts.digests_of(graph, name, keys)
                check = Check(name, report, progress)
                check.advance(0, 1)
                writer.write(facts.changes(graph, stored, check, keys))
                check.advance(1, 1)
                check.record(state)
        state.derivation = self._intake.derivation

    def _after_recovery(self, graph: FencedGraph) -> Writer:
        writer = Writer(graph, self._schema, self._intake.sources.names, self.ledgers)
        check_shape(writer.state, self._intake.shape)
        writer.state.shape = self._intake.shape
        if not (writer.state.writing and writer.state.whole):
            return writer
        started, revision = datetime.now(UTC), writer.state.revision
        self._recover(writer)
        self._record(writer, revision, "recovery", SyncReport(), started)
        return Writer(graph, self._schema, self._intake.sources.names, self.ledgers)

    def _record(self, writer: Writer, revision: int, trigger: str, report: SyncReport, started: datetime) -> None:
        if self._history:
            run = SyncRun(
                started,
                datetime.now(UTC),
                trigger,
                report.created,
                report.updated,
                report.deleted,
                report.failed,
                writer.journal.changes(),
                (revision, writer.state.revision),
                writer.journal.complete,
            )
            self._history.record(run)

    def _recover(self, writer: Writer) -> None:
        """Finish the write from its redo log. Failing that, the graph is not whole until it has been synced."""
        writer.state.whole = writer.state.redoable
        note_write(writer, read_at=None)
        writer.graph.flush()  # Or a replay that fails would take the note with it.
        try:
            if writer.state.whole:
                writer.replay()
                self.derive(writer, SyncReport(), no_progress, retry=True)
        except (ClientError, LookupError):
            log.exception("An interrupted write cannot be finished, so the graph will be synced again")
            writer.state.whole = False
        if not writer.state.whole:
            writer.state.checked, writer.state.attempted, writer.state.derivation = {}, {}, ""
        writer.finish()
