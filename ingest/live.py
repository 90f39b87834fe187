"""Bringing the graph in line with one slice of a source."""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from graphdb.claims import Change, digest_property, digests_in
from graphdb.state import State, read_state
from graphdb.stored import count_nodes, read_nodes
from ingest.client import Client, SourceError, connections
from ingest.fetch import Fetch
from ingest.narrow import MOST_ROWS, NarrowRead, TooNarrowError
from ingest.paging import Page
from ingest.report import Check, SyncReport, no_progress
from ingest.rereads import OvertakenError
from ingest.slices import Slice, Slicer
from ingest.sources import DOCUMENTS
from ingest.stamps import Stamp, stamps_in
from ingest.sync import Sync
from ingest.updater import LIVE

# More rows than this cannot each have a request of their own while someone waits.
MOST_REQUESTS = 200


class LiveReader:
    def __init__(self, sync: Sync) -> None:
        self._sync, self._intake, self.graph, self._environment = sync, sync.intake, sync.graph, sync.environment
        self.sources, self.slicer = sync.intake.sources, Slicer(sync.intake)
        # Kept open, which spares the next question a handshake.
        self._connections = connections(self.sources.api) if self.sources.api else None
        self._documents_compared: tuple[dict[Path, Stamp], State] | None = None

    def close(self) -> None:
        if self._connections:
            self._connections.close()

    def state(self) -> State:
        return read_state(self.graph)

    def read(self, slice_: Slice, too_large: Callable[[], None]) -> bool:
        """False if only the whole source can tell. Raises BrainError if the source cannot be read."""
        while True:
            with suppress(OvertakenError):
                return self._read_once(slice_, too_large)

    def _read_once(self, slice_: Slice, too_large: Callable[[], None]) -> bool:
        started, state, source = datetime.now(UTC), self.state(), slice_.source
        if source == DOCUMENTS and source not in state.checked:
            return True  # There are none.
        if source in self._intake.tables and self._intake.tables[source].is_as_synced(state):
            return True
        stamps = stamps_in(self._intake.documents) if source == DOCUMENTS else {}
        if not stamps or any(stamp.settles_in_s() for stamp in stamps.values()):
            return self._compare(slice_, too_large, state, started)
        if self._documents_compared != (stamps, state):
            self._compare(slice_, too_large, state, started)
            self._documents_compared = stamps, state
        return True

    def _compare(self, slice_: Slice, too_large: Callable[[], None], state: State, started: datetime) -> bool:
        source, report = slice_.source, SyncReport()
        names = [source, *self.sources.children_of(source)]
        checks = {name: Check(name, report, no_progress) for name in names}
        fetch = Fetch(self._intake, self.graph, state, checks)
        if slice_.kind != "whole":
            return self._read_narrowly(slice_, fetch, started)
        endpoint, size = self.sources.endpoints.get(source), self._size(source)
        if size > (MOST_REQUESTS if endpoint and endpoint.fetches_nested else MOST_ROWS):
            too_large()
            self._run_sync(source, started)
        else:
            expected = self._rows(source) if endpoint and self._is_paged(source, size) else 0
            self._read_whole(source, replace(fetch, expected=expected), started)
        return True

    def _read_narrowly(self, slice_: Slice, fetch: Fetch, started: datetime) -> bool:
        source, api = slice_.source, self.sources.api
        assert api is not None
        mapper = self._intake.mappers[source]
        with closing(Client(api, self._environment, self._connections)) as client:
            narrow = NarrowRead(source, self.sources.endpoints[source], mapper, self.graph, client)
            try:
                # A source that fits in one page is read whole for the price of one probe.
                narrow.read(slice_, probe=lambda: self._is_paged(source, self._size(source)))
                is_settled = True
            except TooNarrowError:
                is_settled = False
            digests = partial(
                digests_in, read_nodes(self.graph, [id_ for key in narrow.rows for id_ in mapper.ids(key)])
            )
            self._apply(fetch.endpoint_changes(source, _Held(narrow.rows.values()), client, digests), fetch, started)
        # Bad rows are counted over the whole source.
        return is_settled and not fetch.checks[source].report.failed

    def _read_whole(self, source: str, fetch: Fetch, started: datetime) -> None:
        """Without waiting for any sync, unless there is news of bad rows or held deletions: only a sync records it."""
        self._apply(fetch.changes(self._environment, self._connections), fetch, started)
        check, before, after = fetch.checks[source], fetch.state, fetch.state.model_copy(deep=True)
        for each in fetch.checks.values():
            each.record(after)
        is_news = (after.rejected, after.held) != (before.rejected, before.held) or after.failing - before.failing
        if is_news and (check.complete or check.held):
            self._run_sync(source, started)
        elif not check.complete:
            raise _failure(check.report)

    def _run_sync(self, source: str, started: datetime) -> None:
        def unless_just_read(state: State) -> list[str]:
            return [] if state.checked.get(source, started) > started else [source]

        report = self._sync.run(choose=unless_just_read, trigger=LIVE)
        if report.failed and source in self.state().failing:
            raise _failure(report)

    def _apply(self, changes: Iterator[Change], fetch: Fetch, started: datetime) -> None:
        self._sync.apply(list(changes), started, fetch.checks.values())

    def _size(self, source: str) -> int:
        label = "Document" if source == DOCUMENTS else self.sources.listed[source].label
        return count_nodes(self.graph, label)

    def _rows(self, source: str) -> int:
        """Other sources may give more nodes of its label."""
        match = f"MATCH (row:`{self.sources.listed[source].label}`) WHERE row[$digest] IS NOT NULL"
        return int(
            self.graph.read(f"{match} RETURN count(row) AS rows", {"digest": digest_property(source)})[0]["rows"]
        )

    def _is_paged(self, source: str, rows: int) -> bool:
        assert self.sources.api is not None
        paging = self.sources.endpoints[source].paging or self.sources.api.paging
        return paging.by != "none" and rows > (paging.size or 0)


class _Held:
    """Rows that have been fetched already, as a listing of one page."""

    def __init__(self, rows: Collection[Any]) -> None:
        self._page = Page(list(rows), len(rows))

    def __iter__(self) -> Iterator[Page]:
        yield self._page

    def again(self) -> "_Held":
        return self


def _failure(report: SyncReport) -> SourceError:
    return SourceError(min(report.failed, key=lambda failure: failure.key is not None).cause)
