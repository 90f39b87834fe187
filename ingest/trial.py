"""Reading a table as a sync would, to list what is wrong with it. Nothing is written."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from graphdb.declarations import Location
from graphdb.errors import BrainError
from graphdb.schema import Schema, node_id
from ingest.intake import Intake
from ingest.report import Check, SyncReport, no_progress
from ingest.sources import TableMapping, columns_in
from ingest.tables import column_id
from ingest.tables.difference import TableDifference
from ingest.tables.source import read_mapped


@dataclass
class References:
    """The nodes that tables give, and those that they link to."""

    nodes: set[str] = field(default_factory=set)
    links: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By table, label and key."""

    def dangling(self, table: str, label: str) -> Counter[str]:
        found = ((link[2], count) for link, count in self.links.items() if link[:2] == (table, label))
        return Counter({key: count for key, count in found if node_id(label, key) not in self.nodes})


def try_table(
    name: str, intake: Intake, schema: Schema, environment: Mapping[str, str], references: References
) -> Check:
    check = Check(name, SyncReport(), no_progress)
    difference = TableDifference(intake.tables[name], intake.mappers[name], schema, {}, check)
    for change in difference.changes(environment):
        references.nodes.update(change.claims)
        references.links.update((name, link.label, link.key) for link in change.claims[change.row].links)
    return check


def missing_columns(mapping: TableMapping, data: Path) -> Iterator[tuple[Location, str]]:
    """Every one, with its place in the mapping; a sync names only the first."""
    if not mapping.file:
        return
    with suppress(BrainError, OSError):
        header = read_mapped(mapping, data).header
        headings = {column_id(heading): heading for heading in header}
        for place, column in _mapped(mapping):
            if column_id(column) not in headings:
                close = get_close_matches(column_id(column), headings, 1)
                hint = f"`{headings[close[0]]}` may be meant" if close else f"it has {', '.join(header[:40])}"
                yield place, f"{mapping.file} has no column `{column}`; {hint}"


def _mapped(mapping: TableMapping) -> Iterator[tuple[Location, str]]:
    yield from ((("key",), column) for column in columns_in(mapping.key))
    for name, columns in mapping.properties.items():
        yield from ((("properties", name), column) for column in columns_in(columns))
    yield from ((("links", column), column) for column in mapping.links)
