"""The conversations behind an endpoint's rows: fetched only for new and changed rows, and never all held at once."""

import pickle
from collections.abc import Collection, Iterator
from typing import Annotated, Any, NamedTuple

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from graphdb.claims import Change
from graphdb.links import LinkRules
from graphdb.records import Link, Record
from graphdb.schema import Schema
from ingest.client import Client, OutageError, SourceError
from ingest.digest import digest_of
from ingest.paging import Ahead, Route, keyed_path
from ingest.readers import Reader, Segments
from ingest.report import Check
from ingest.rows import CONFIG, describe, field_at
from ingest.sources import Child

CONVERSATIONS_AHEAD = 256
MAX_FAILURES_IN_A_ROW = 32
# No row has this digest, so the next sync tries again.
UNREAD = "unread"


class _Due(NamedTuple):
    label: str
    key: str
    row: bytes
    digest: str
    has_last_good: bool


class ConversationDifference:
    def __init__(
        self, name: str, child: Child, reader: Reader, schema: Schema, stored: dict[str, str], check: Check
    ) -> None:
        self._name, self._child, self._reader, self._check = name, child, reader, check
        self._schema, self._rules = schema, LinkRules(schema)
        self._unseen = stored
        self._due: list[_Due] = []
        self._failures_in_a_row = 0

        class Segment(TypedDict):
            speaker: Annotated[str | None, field_at(child.speaker)]
            text: Annotated[str | None, field_at(child.words, ...)]

        self._segments = TypeAdapter(list[Segment], config=CONFIG)

    def notice(self, parent: str, row: dict[str, Any]) -> None:
        """`parent` is the id of the row's node."""
        digest = digest_of(self._reader.version, ascii(sorted(row.items())))
        stored = self._unseen.pop(parent, UNREAD)
        if digest != stored:
            label, _, key = parent.partition(":")
            self._due.append(_Due(label, key, pickle.dumps(row), digest, stored != UNREAD))

    def changes(self, client: Client, kept_parents: Collection[str]) -> Iterator[Change]:
        fetched = Ahead(client.pool, lambda due: self._try_fetch(client, due.key), self._due, CONVERSATIONS_AHEAD)
        for done, (due, segments) in enumerate(zip(self._due, fetched, strict=True), 1):
            if isinstance(segments, SourceError):
                self._check.fail(str(segments), due.key)
                segments = None
            if (segments is not None or not due.has_last_good) and (change := self._change(due, segments)):
                yield change
            self._check.advance(done, len(self._due))
        for row in self._unseen.keys() - kept_parents:
            yield Change(self._check.source, row, {})

    def _try_fetch(self, client: Client, key: str) -> Segments | SourceError | None:
        """None once so many have failed that the source must be down: retrying each would take hours."""
        if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
            return None
        try:
            segments = self._fetch(client, key)
        except SourceError as error:
            self._failures_in_a_row += isinstance(error, OutageError)
            return error
        self._failures_in_a_row = 0
        return segments

    def _fetch(self, client: Client, key: str) -> Segments:
        child = self._child
        rows = Route(client, keyed_path(child.path, key), child.rows, child.paging).all_rows()
        try:
            segments = self._segments.validate_python(rows)
        except ValidationError as error:
            raise SourceError("{}, at segment {}.".format(*describe(error))) from None
        return [{"speaker": each["speaker"] or "unknown", "text": each["text"] or ""} for each in segments]

    def _change(self, due: _Due, segments: Segments | None) -> Change | None:
        child, source = self._child, self._check.source
        try:
            parent = self._read(due, segments)
        except Exception as error:  # The company's own code can raise anything.
            self._check.reject(f"{child.reader} failed ({type(error).__name__}: {error}).", due.key)
            return None
        if segments is None:
            return Change.of(source, UNREAD, [(parent, None)])
        # A line break within a turn would pass for a turn of its own.
        text = "\n".join(" ".join(f"{each['speaker']}: {each['text']}".splitlines()) for each in segments)
        whole = Record(child.label, f"{due.key}/{self._name}", {child.property: text})
        parent.links.append(Link(child.type, whole.label, whole.key))
        return Change.of(source, due.digest, [(parent, None), (whole, source)])

    def _read(self, due: _Due, segments: Segments | None) -> Record:
        if self._reader.read is None:
            return Record(due.label, due.key)
        reading = self._reader.read(pickle.loads(due.row), segments)
        for name in reading.properties:
            self._schema.property(due.label, name)
        for link in reading.links:
            if not self._rules.allows(due.label, link):
                raise ValueError(f"the schema has no {link.type} between {due.label} and {link.label}")
        return Record(due.label, due.key, reading.properties, list(reading.links))
