"""Bringing the graph in line with its sources: read them, write what differs, then derive what follows."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime

from httpx import BaseTransport

from graphdb.claims import Change
from graphdb.connection import Graph
from graphdb.digests import read_digests
from graphdb.indexes import index_filters
from graphdb.lease import FencedGraph, Lease, LeaseBusyError
from graphdb.state import State, read_state
from graphdb.stored import read_nodes
from graphdb.words import index_words
from graphdb.writer import Writer, check_company
from ingest.deletions import LEAST_HELD, hold_back, is_mass_deletion
from ingest.fetch import Fetch
from ingest.intake import Intake
from ingest.overwrites import Replacement, note_write
from ingest.report import Check, Failure, OnProgress, Progress, SyncReport, no_progress
from ingest.rereads import (
    LONGEST_LIVE_READ,
    LatestReads,
    OvertakenError,
    SourceRow,
    forget_rereads,
    is_syncing,
    note_rereads,
    note_sync,
    rereads_since,
)
from ingest.sources import DOCUMENTS
from ingest.spool import spooled
from ingest.updater import LIVE, Updater
from store.history import History

__all__ = ["Failure", "Progress", "Sync", "SyncReport"]


class Sync:
    """Safe to share between threads, and several processes may each have one for the same graph."""

    def __init__(
        self,
        intake: Intake,
        graph: Graph,
        environment: Mapping[str, str],
        history: History | None = None,
        transport: BaseTransport | None = None,
    ) -> None:
        self.intake, self.graph, self.environment, self._transport = intake, graph, environment, transport
        self._updater = Updater(graph, intake, history)
        # Apart from the writer's lease, so that a slow source holds up no live refresh.
        self._syncing = Lease(graph, "sync")
        self._latest = LatestReads()
        self._is_shaped = self._is_indexed = False

    def run(
        self,
        progress: OnProgress | None = None,
        *,
        choose: Callable[[State], Collection[str]] | None = None,
        confirm_deletions: bool = False,
        trigger: str = "request",
        wait_s: float | None = None,
    ) -> SyncReport:
        """A source that fails is reported and keeps its data. It raises only if a first sync can read nothing.

        Once any other sync has ended, `choose` names the endpoints, or the documents, that are still to be read.
        """
        with self._syncing.held(wait_s) as lease:
            self.recover()
            state, report = read_state(self.graph), SyncReport()
            check_company(state, self.intake.schema)
            chosen = choose(state) if choose else None
            checks = {
                name: Check(name, report, progress or no_progress, confirm_deletions or not state.whole)
                for name in self._to_read(state, chosen)
            }
            if checks or chosen is None or not state.whole:
                started = datetime.now(UTC)
                # A live write either finds this note, or has ended before any row is compared.
                note_sync(lease, started)
                self._updater.await_writer()
                state = read_state(self.graph)
                ledger = self._updater.ledgers.for_reading(self.graph, state)
                fetch = Fetch(self.intake, self.graph, state, checks, ledger)
                stamps = {table: table.stamp() for name, table in self.intake.tables.items() if name in checks}
                self._sync(fetch, report, lease, trigger, started)
                for table, stamp in stamps.items():
                    table.synced = stamp, started
            return report

    def apply(
        self, changes: Collection[Change], read_at: datetime, checks: Iterable[Check] = (), wait_s: float | None = None
    ) -> SyncReport:
        """Write rows that were read live, starting at `read_at`, and derive what follows.

        A sync under way then leaves them alone, as it does the rows that `checks` found unchanged.
        Rows that have been read again since are dropped. A mass deletion is held back and listed as failed.
        """
        report = SyncReport()
        unchanged = [(check.source, row) for check in checks for row in check.unchanged]
        with self._latest.writing([(each.source, each.row) for each in changes], unchanged, read_at):
            if changes or (unchanged and self._syncing.is_claimed()):
                self._write_live(changes, unchanged, read_at, report, wait_s)
        return report

    def _write_live(
        self,
        changes: Collection[Change],
        unchanged: Collection[SourceRow],
        read_at: datetime,
        report: SyncReport,
        wait_s: float | None,
    ) -> None:
        with self._updater.writer(LIVE, report, read_at, wait_s) as writer:
            # A sync that began later has compared its rows with the graph, and would not see ours replace them.
            if changes and is_syncing(writer.graph, since=read_at):
                raise OvertakenError
            state = writer.state
            newer = [each for each in changes if state.whole and state.checked.get(each.source, read_at) <= read_at]
            newer = [each for each in newer if self._latest.is_latest((each.source, each.row), read_at)]
            overtaken = rereads_since(writer.graph, read_at)
            newer = [each for each in newer if (each.source, each.row) not in overtaken]
            newer = self._without_mass_deletions(newer, writer, report)
            if differing := list(self._differing(newer, report)):
                note_write(writer, read_at, differing)
                writer.write_whole(change for _, change in differing)
                self._updater.derive(writer, report, no_progress, retry=False)
                writer.finish()
            reread = [(each.source, each.row) for each in newer]
            if self._syncing.is_claimed():
                reread += unchanged
            else:
                forget_rereads(writer.graph, before=read_at - LONGEST_LIVE_READ)
            note_rereads(writer.graph, reread, read_at)

    def recover(self, wait_s: float | None = None) -> None:
        """Finish a write that its process left half done, if there is one. It needs no source."""
        # Only at the start, or two processes with different declarations would undo each other's work for ever.
        if not self._is_shaped:
            self._updater.reshape()
            self._is_shaped = True
        state = read_state(self.graph)
        if state.writing and state.whole:
            with suppress(LeaseBusyError):
                self._updater.recover(wait_s)

    def _to_read(self, state: State, chosen: Collection[str] | None) -> list[str]:
        sources = self.intake.sources
        names: list[str] = []
        for name in sources.listed:
            if chosen is None or name in chosen:
                names += [name, *sources.children_of(name)]
        if (chosen is None or DOCUMENTS in chosen) and self._has_documents(state):
            names.append(DOCUMENTS)
        return names

    def _has_documents(self, state: State) -> bool:
        return bool(self.intake.documents or read_digests(self.graph, state, DOCUMENTS))

    def _sync(self, fetch: Fetch, report: SyncReport, lease: FencedGraph, trigger: str, started: datetime) -> None:
        with closing(fetch.changes(self.environment, self._transport)) as changes:
            if not fetch.state.whole:
                # Nobody reads until the graph is whole, so rows are written as they arrive.
                with self._updater.writer(trigger, report, started) as writer:
                    writer.write(changes)
                    self._validate_derivations(fetch.state)  # Only now can Neo4j make the plans that will run.
                    self._finish(writer, fetch.checks, report, started)
                return
            self._validate_derivations(fetch.state)
            with spooled(changes) as fetched, self._updater.writer(trigger, report, started) as writer:
                lease.renew()
                reread = rereads_since(writer.graph, started)
                forget_rereads(writer.graph, before=started - LONGEST_LIVE_READ)
                writer.write_whole(change for change in fetched if (change.source, change.row) not in reread)
                self._finish(writer, fetch.checks, report, started)

    def _validate_derivations(self, state: State) -> None:
        if state.derivation != self.intake.derivation:
            for facts in self.intake.derived.values():
                facts.validate(self.graph)

    def _finish(self, writer: Writer, checks: dict[str, Check], report: SyncReport, started: datetime) -> None:
        progress = next((check.on_progress for check in checks.values()), no_progress)
        self._updater.derive(writer, report, progress, retry=True)
        state = writer.state
        if state.writing and state.whole:
            note_write(writer, started)
        for name, check in checks.items():
            check.record(state)
            state.attempted[name] = started
        state.checked |= dict.fromkeys((checks.keys() | self.intake.derived.keys()) - state.failing, started)
        declared = set(self.intake.sources.names)
        if DOCUMENTS not in checks and not self._has_documents(state):
            declared.remove(DOCUMENTS)
        state.forget_all_but(declared)
        # A conversation that is missing leaves facts unknown, whereas a row that is missing makes counts wrong.
        state.whole = state.whole or declared - self.intake.readers.keys() <= state.checked.keys()
        writer.finish()
        if writer.touched or not self._is_indexed:
            self._index()

    def _index(self) -> None:
        index_filters(self.graph, self.intake.schema)
        for endpoint in self.intake.sources.endpoints.values():
            for child in endpoint.children.values():
                index_words(self.graph, child.label, child.property)
        self._is_indexed = True

    def _without_mass_deletions(self, changes: list[Change], writer: Writer, report: SyncReport) -> list[Change]:
        gone = Counter(each.source for each in changes if not each.claims and self._is_counted(each))
        held: set[str] = set()
        for source, count in gone.items():
            if source in writer.state.held or count >= LEAST_HELD:
                stored = sum(self._is_counted(Change(source, row, {})) for row in writer.digests(source))
                if source in writer.state.held or is_mass_deletion(count, stored):
                    hold_back(Check(source, report, no_progress), max(count, writer.state.held.get(source, 0)), stored)
                    held |= {source, *self.intake.sources.children_of(source)}
        # Documents are read together, and what they say of a node cannot be told apart by document.
        return [each for each in changes if each.source not in held or (each.claims and each.source != DOCUMENTS)]

    def _differing(self, changes: list[Change], report: SyncReport) -> Iterator[Replacement]:
        nodes = read_nodes(self.graph, {change.row for change in changes})
        for change in changes:
            stored = nodes[change.row].claims.get(change.source) if change.row in nodes else None
            read = change.claims.get(change.row)
            if (stored and stored.digest) != (read and read.digest):
                if self._is_counted(change):
                    report.created += not stored
                    report.updated += bool(stored and read)
                    report.deleted += not read
                yield stored, change

    def _is_counted(self, change: Change) -> bool:
        return change.source in self.intake.sources.listed or change.row.startswith("Document:")
