"""One reading of some of the sources, as the changes that would bring the graph in line with them."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from graphdb.claims import Change
from graphdb.connection import Graph
from graphdb.digests import Digests, Ledger
from graphdb.errors import BrainError
from graphdb.state import State
from ingest.client import Client, Via
from ingest.conversations import ConversationDifference
from ingest.documents import document_changes
from ingest.endpoints import EndpointDifference
from ingest.intake import Intake, no_folder
from ingest.nested import WithNested
from ingest.paging import Listing, Pages
from ingest.report import Check
from ingest.sources import DOCUMENTS
from ingest.tables.difference import TableDifference
from wiki.reader import read_documents

FOLDER_NOT_GIVEN = (
    "No folder was given, so the stored documents are kept as they were. "
    "Give their folder with --documents, or an empty one to remove them."
)


@dataclass(frozen=True)
class Fetch:
    intake: Intake
    graph: Graph
    state: State
    checks: dict[str, Check]
    """One for each source to read."""
    ledger: Ledger = field(default_factory=Ledger)
    expected: int = 0
    """How many rows to ask for at once, where that is one source and someone waits."""

    def changes(self, environment: Mapping[str, str], via: Via = None) -> Generator[Change, None, None]:
        sources, checks = self.intake.sources, self.checks
        endpoints = {name: each for name, each in sources.endpoints.items() if name in checks}
        if sources.api and endpoints:
            with closing(Client(sources.api, environment, via)) as client:
                listings = {name: Listing(client, each, None, self.expected) for name, each in endpoints.items()}
                for name, listing in listings.items():
                    yield from self.endpoint_changes(name, listing, client, self._digests)
        for name, table in self.intake.tables.items():
            if name in checks and not table.is_as_synced(self.state):
                mapper, stored = self.intake.mappers[name], self._digests(name)
                difference = TableDifference(table, mapper, self.intake.schema, stored, checks[name])
                yield from difference.changes(environment)
        listed = [checks[name] for name in sources.listed if name in checks]
        if listed and not self.state.whole and not any(check.complete for check in listed):
            raise BrainError(f"No source could be read. {listed[0].report.failed[0].cause}")
        if DOCUMENTS in checks:
            yield from self._document_changes(checks[DOCUMENTS])
        for source in self.state.labels.keys() - sources.names:
            yield from (Change(source, row, {}) for row in self._digests(source))

    def endpoint_changes(
        self, name: str, listing: Pages, client: Client, digests: Callable[[str], Digests]
    ) -> Iterator[Change]:
        """`digests` gives, by source, those of the stored rows that the listing should hold."""
        intake, checks = self.intake, self.checks
        children = {
            source: ConversationDifference(
                child_name, child, intake.readers[source], self.intake.schema, digests(source), checks[source]
            )
            for child_name, child in intake.sources.endpoints[name].children.items()
            for source in [f"{name}/{child_name}"]
        }

        def notice(parent: str, row: dict[str, Any]) -> None:
            for conversations in children.values():
                conversations.notice(parent, row)

        if (endpoint := intake.sources.endpoints[name]).fetches_nested:
            listing = WithNested(listing, client, endpoint, intake.mappers[name].key)
        difference = EndpointDifference(intake.mappers[name], digests(name), checks[name], notice)
        yield from difference.changes(listing)
        for source, conversations in children.items():
            checks[source].complete = checks[name].complete
            yield from conversations.changes(client, difference.kept)

    def _document_changes(self, check: Check) -> Iterator[Change]:
        folder = self.intake.documents
        if not folder or not folder.is_dir():
            check.fail(no_folder(folder) if folder else FOLDER_NOT_GIVEN)
            return
        reading = read_documents(folder, self.intake.rules, self.intake.schema)
        listed = {label for each in self.intake.sources.listed.values() for label in (each.label, *each.labels)}
        yield from document_changes(reading, self.graph, self._digests(DOCUMENTS), listed, check)

    def _digests(self, source: str) -> Digests:
        return self.ledger.digests(self.graph, self.state, source)
