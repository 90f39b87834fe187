"""A full sync: read every source, write what differs, then derive what follows."""

import threading
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from graphdb.claims import Change
from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.records import Record
from graphdb.schema import Schema
from graphdb.state import State
from graphdb.writer import Writer
from ingest.client import Client
from ingest.conversations import ConversationDifference
from ingest.documents import document_changes
from ingest.endpoints import EndpointDifference
from ingest.intake import Intake, no_folder
from ingest.paging import Listing
from ingest.report import Check, Failure, OnProgress, Progress, SyncReport
from ingest.sources import DOCUMENTS
from ingest.spool import spooled
from wiki.reader import read_documents

__all__ = ["Failure", "Progress", "Sync", "SyncReport"]

FOLDER_NOT_GIVEN = (
    "No folder was given, so the stored documents are kept as they were. "
    "Give their folder with --documents, or an empty one to remove them."
)

_ONE_AT_A_TIME = threading.Lock()

Checks = dict[str, Check]


class Sync:
    def __init__(
        self, folder: Path, schema: Schema, graph: Graph, documents: Path | None, environment: Mapping[str, str]
    ) -> None:
        self._schema, self._graph, self._documents, self._environment = schema, graph, documents, environment
        self._intake = Intake(folder, schema, documents)

    def run(self, progress: OnProgress | None = None) -> SyncReport:
        """A source that fails is reported and keeps its data. It raises only if a first sync can read nothing."""
        with _ONE_AT_A_TIME:
            started, report = datetime.now(UTC), SyncReport()
            names = self._intake.sources.names
            writer = Writer(self._graph, self._schema, names)
            has_documents = self._documents or writer.digests(DOCUMENTS)
            checks = {
                name: Check(name, report, progress or (lambda _: None))
                for name in names
                if name != DOCUMENTS or has_documents
            }
            if writer.state.derivation != self._intake.derivation:
                for facts in self._intake.derived.values():
                    facts.validate(self._graph)
            with closing(self._changes(writer, checks)) as changes:
                # Readers wait for a write, so it must not wait for a source. Nobody reads until the graph is whole.
                writer.write(spooled(changes) if writer.state.whole else changes)
            self._derive(writer, checks)
            self._record(writer.state, checks, started)
            writer.finish()
            return report

    def _changes(self, writer: Writer, checks: Checks) -> Generator[Change, None, None]:
        if self._intake.sources.api:
            with closing(Client(self._intake.sources.api, self._environment)) as client:
                endpoints = self._intake.sources.endpoints
                listings = {name: Listing(client, each.path, each.rows) for name, each in endpoints.items()}
                for name, listing in listings.items():
                    yield from self._endpoint_changes(name, listing, client, writer, checks)
            if not writer.state.whole and endpoints and not any(checks[name].complete for name in endpoints):
                raise BrainError(f"No source could be read. {checks[next(iter(endpoints))].report.failed[0].cause}")
        if DOCUMENTS in checks:
            yield from self._document_changes(self._documents, writer, checks[DOCUMENTS])
        for source in writer.state.labels.keys() - checks.keys():
            yield from (Change(source, row, {}) for row in writer.digests(source))

    def _endpoint_changes(
        self, name: str, listing: Listing, client: Client, writer: Writer, checks: Checks
    ) -> Iterator[Change]:
        children = {
            source: ConversationDifference(
                child_name, child, self._intake.readers[source], self._schema, writer.digests(source), checks[source]
            )
            for child_name, child in self._intake.sources.endpoints[name].children.items()
            for source in [f"{name}/{child_name}"]
        }

        def notice(parent: Record, row: dict[str, Any]) -> None:
            for conversations in children.values():
                conversations.notice(parent, row)

        difference = EndpointDifference(self._intake.mappers[name], writer.digests(name), checks[name], notice)
        yield from difference.changes(listing)
        for source, conversations in children.items():
            checks[source].complete = checks[name].complete
            yield from conversations.changes(client, difference.kept)

    def _document_changes(self, folder: Path | None, writer: Writer, check: Check) -> Iterator[Change]:
        if not folder or not folder.is_dir():
            check.fail(no_folder(folder) if folder else FOLDER_NOT_GIVEN)
            return
        assert self._intake.rules is not None
        reading = read_documents(folder, self._intake.rules, self._schema)
        endpoints = self._intake.sources.endpoints.values()
        listed = {label for endpoint in endpoints for label in (endpoint.label, *endpoint.labels)}
        yield from document_changes(reading, self._graph, writer.digests(DOCUMENTS), listed, check)

    def _derive(self, writer: Writer, checks: Checks) -> None:
        state = writer.state
        for name, facts in self._intake.derived.items():
            faulty = name in state.failing or name in state.rejected
            if facts.inputs & writer.touched or faulty or state.derivation != self._intake.derivation:
                checks[name].advance(0, 1)
                writer.write(facts.changes(self._graph, writer.digests(name), checks[name]))
                checks[name].advance(1, 1)
        state.derivation = self._intake.derivation

    def _record(self, state: State, checks: Checks, started: datetime) -> None:
        state.failing = {name for name, check in checks.items() if not check.complete}
        state.rejected = {name: check.rejected for name, check in checks.items() if check.rejected}
        checked = state.checked | dict.fromkeys(checks.keys() - state.failing, started)
        state.checked = {name: time for name, time in checked.items() if name in checks}
        state.labels = {name: labels for name, labels in state.labels.items() if name in checks}
        # A conversation that is missing leaves facts unknown, whereas a row that is missing makes counts wrong.
        state.whole = state.whole or checks.keys() - self._intake.readers.keys() <= state.checked.keys()
