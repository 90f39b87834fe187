"""Which rows were read live, and when, so that a slower sync or live read does not write its older copy over them."""

from collections import OrderedDict, deque
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from threading import Lock

from graphdb.connection import Graph
from graphdb.lease import FencedGraph

MOST_REMEMBERED = 100_000
MOST_WRITES = 500
LONGEST_LIVE_READ = timedelta(minutes=5)

SourceRow = tuple[str, str]
"""A source and a node's id."""


class OvertakenError(Exception):
    """A live reading cannot be written as it is, and must be made again."""


@dataclass(frozen=True)
class _Write:
    rows: frozenset[SourceRow]
    read_at: datetime
    ended: Future[datetime] = field(default_factory=Future)

    def ended_before(self, moment: datetime) -> bool:
        return self.ended.done() and (bool(self.ended.exception()) or self.ended.result() < moment)


class LatestReads:
    """When this process last read each row live."""

    def __init__(self) -> None:
        self._read_at: OrderedDict[SourceRow, datetime] = OrderedDict()
        self._writes: deque[_Write] = deque(maxlen=MOST_WRITES)
        self._lock = Lock()

    @contextmanager
    def writing(
        self, changed: Collection[SourceRow], unchanged: Collection[SourceRow], read_at: datetime
    ) -> Iterator[None]:
        """Ends only once later readings of the changed rows are written, since this one leaves the rows to them."""
        write = _Write(frozenset(changed), read_at)
        self._enter(write, unchanged)
        try:
            yield
            with self._lock:
                later = [each for each in self._writes if each.read_at > read_at and each.rows & write.rows]
            for each in later:
                each.ended.result()
        except BaseException as error:
            write.ended.set_exception(error)
            raise
        write.ended.set_result(datetime.now(UTC))

    def is_latest(self, row: SourceRow, read_at: datetime) -> bool:
        with self._lock:
            return self._read_at.get(row, read_at) <= read_at

    def _enter(self, write: _Write, unchanged: Collection[SourceRow]) -> None:
        """A row that looked unchanged may have changed back, while an earlier reading writes the value in between."""
        with self._lock:
            rivals = [
                each
                for each in self._writes
                if each.read_at < write.read_at
                and not each.ended_before(write.read_at)
                and not each.rows.isdisjoint(unchanged)
            ]
            if not rivals:
                self._note([*unchanged, *write.rows], write.read_at)
                if write.rows:
                    self._writes.append(write)
                return
        wait(each.ended for each in rivals)
        raise OvertakenError

    def _note(self, rows: Iterable[SourceRow], read_at: datetime) -> None:
        for row in rows:
            self._read_at[row] = max(self._read_at.pop(row, read_at), read_at)
        while len(self._read_at) > MOST_REMEMBERED:
            self._read_at.popitem(last=False)


def note_rereads(graph: Graph, reread: Iterable[SourceRow], read_at: datetime) -> None:
    rows: dict[str, list[str]] = {}
    for source, row in reread:
        rows.setdefault(source, []).append(row)
    graph.write(
        "UNWIND keys($rows) AS source CREATE (:BrainReread {source: source, rows: $rows[source], at: $at})",
        {"rows": rows, "at": read_at.timestamp()},
    )


def rereads_since(graph: Graph, since: datetime) -> set[SourceRow]:
    """Those of any process."""
    notes = graph.read(
        "MATCH (note:BrainReread) WHERE note.at >= $since RETURN note.source AS source, note.rows AS rows",
        {"since": since.timestamp()},
    )
    return {(note["source"], row) for note in notes for row in note["rows"]}


def note_sync(graph: Graph, started: datetime) -> None:
    graph.write("MATCH (sync:BrainLease {_id: 'sync'}) SET sync.started = $at", {"at": started.timestamp()})


def is_syncing(graph: Graph, since: datetime) -> bool:
    """Whether any process is in a sync that began after this moment."""
    text = "MATCH (sync:BrainLease {_id: 'sync'}) WHERE sync.holder IS NOT NULL AND sync.started > $since RETURN 1"
    return bool(graph.read(text, {"since": since.timestamp()}))


def forget_rereads(graph: FencedGraph, before: datetime) -> None:
    """With the next write."""
    graph.defer("MATCH (note:BrainReread) WHERE note.at < $before DELETE note", {"before": before.timestamp()})
