"""Which rows were read live, and when, so that a slower sync or live read does not write its older copy over them."""

from collections import OrderedDict
from collections.abc import Iterable
from datetime import datetime
from threading import Lock

from graphdb.connection import Graph

MOST_REMEMBERED = 100_000


class LatestReads:
    """When this process last read each row live. A row is a source and a node's id."""

    def __init__(self) -> None:
        self._read_at: OrderedDict[tuple[str, str], datetime] = OrderedDict()
        self._lock = Lock()

    def note(self, rows: Iterable[tuple[str, str]], read_at: datetime) -> None:
        with self._lock:
            for row in rows:
                self._read_at[row] = max(self._read_at.pop(row, read_at), read_at)
            while len(self._read_at) > MOST_REMEMBERED:
                self._read_at.popitem(last=False)

    def is_latest(self, row: tuple[str, str], read_at: datetime) -> bool:
        with self._lock:
            return self._read_at.get(row, read_at) <= read_at


def note_rereads(graph: Graph, reread: Iterable[tuple[str, str]], read_at: datetime) -> None:
    """Each is a source and a node's id."""
    rows: dict[str, list[str]] = {}
    for source, row in reread:
        rows.setdefault(source, []).append(row)
    graph.write(
        "UNWIND keys($rows) AS source CREATE (:BrainReread {source: source, rows: $rows[source], at: $at})",
        {"rows": rows, "at": read_at.timestamp()},
    )


def take_rereads(graph: Graph, since: datetime) -> set[tuple[str, str]]:
    """Earlier notes are removed too."""
    notes = graph.write("MATCH (n:BrainReread) WITH n, properties(n) AS note DELETE n RETURN note")
    recent = (each["note"] for each in notes if each["note"]["at"] >= since.timestamp())
    return {(note["source"], row) for note in recent for row in note["rows"]}
