"""The rows that were read live while a sync was fetching. The sync's copy may be older, so it leaves them alone."""

from collections.abc import Iterable
from datetime import datetime

from graphdb.connection import Graph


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
