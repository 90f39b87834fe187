"""The rows that were read live while a sync was fetching. The sync's copy may be older, so it leaves them alone."""

from collections.abc import Iterable
from datetime import datetime

from graphdb.claims import Change
from graphdb.connection import Graph


def note_rereads(graph: Graph, changes: Iterable[Change], read_at: datetime) -> None:
    rows: dict[str, list[str]] = {}
    for change in changes:
        rows.setdefault(change.source, []).append(change.row)
    graph.write(
        "UNWIND keys($rows) AS source CREATE (:BrainReread {source: source, rows: $rows[source], at: $at})",
        {"rows": rows, "at": read_at.timestamp()},
    )


def take_rereads(graph: Graph, since: datetime) -> set[tuple[str, str]]:
    """Each as its source and its node's id. All notes are removed."""
    notes = graph.write("MATCH (n:BrainReread) WITH n, properties(n) AS note DELETE n RETURN note")
    recent = (each["note"] for each in notes if each["note"]["at"] >= since.timestamp())
    return {(note["source"], row) for note in recent for row in note["rows"]}
