"""Notes of the latest writes, by which any process can tell that an older reading was written over what it checked.

A reading that finds a row unchanged writes nothing, so a slower one elsewhere cannot know to give way to it.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from graphdb.claims import Change, Claim
from graphdb.connection import Graph
from graphdb.writer import Writer

REVISIONS_NOTED = 400
# A longer text is no filter's value.
LONGEST_VALUE = 200

_NOTE = """CREATE (:BrainWrite {revision: $note.revision, at: $note.at, values: $note.values})
    WITH 1 AS noted MATCH (old:BrainWrite) WHERE old.revision < $oldest DELETE old"""

Replacement = tuple[Claim | None, Change]
"""What its source had said of a row, and the change to that."""


class Write(NamedTuple):
    revision: int
    """While it was under way."""
    read_at: float
    values: frozenset[str] | None
    """Each source that it changed, alone and with each value that its rows had or have. None if it could be any."""

    def touches(self, source: str, value: str | None) -> bool:
        return self.values is None or _entry(source, value) in self.values


def note_write(writer: Writer, read_at: datetime | None, changes: Iterable[Replacement] | None = None) -> None:
    """Before the write is finished. The note is stored with the writer's next commit."""
    revision = writer.state.revision | 1
    values = None if changes is None else sorted(set(_entries(changes)))
    at = read_at.timestamp() if read_at else 0.0
    note = {"revision": revision, "at": at, "values": values}
    writer.graph.defer(_NOTE, {"note": note, "oldest": revision - REVISIONS_NOTED})


def writes_since(graph: Graph, revision: int) -> list[Write]:
    notes = graph.read(
        "MATCH (note:BrainWrite) WHERE note.revision > $revision "
        "RETURN note.revision AS revision, note.at AS at, note.values AS values",
        {"revision": revision},
    )
    writes = [Write(each["revision"], each["at"], each["values"] and frozenset(each["values"])) for each in notes]
    forgotten = max((each.revision for each in writes), default=0) - REVISIONS_NOTED
    return [*writes, Write(forgotten, 0, None)] if forgotten > revision else writes


def _entries(changes: Iterable[Replacement]) -> Iterator[str]:
    for before, (source, row, claims) in changes:
        for value in (None, row.partition(":")[2], *_values(before), *_values(claims.get(row))):
            yield _entry(source, value)


def _values(claim: Claim | None) -> list[str]:
    values = [*claim.properties.values(), *(link.key for link in claim.links)] if claim else []
    return [value for value in values if isinstance(value, str)]


def _entry(source: str, value: str | None) -> str:
    return source if value is None else f"{source}={value[:LONGEST_VALUE]}"
