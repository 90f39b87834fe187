"""What the insights' templates find, kept until the day or a label that they read changes."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from copy import copy
from datetime import date
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from agent.answer import RanQuery
from agent.evidence import Gathering
from agent.insights.tally import first_rows_statement, tally_statement
from agent.statements import Statements
from companies.company import Company
from cypher.templates import Template
from graphdb.connection import Graph, Row
from graphdb.schema import OWNED
from graphdb.state import read_state

# A row with its nodes takes some 8 kB.
MOST_ROWS_KEPT = 10_000


class Finding(NamedTuple):
    rows: list[Row]
    queries: list[RanQuery]
    revision: int
    day: date


_Kept = MutableMapping[tuple[str, str | None], Finding]


class Findings:
    """Those of one revision of the graph. Safe to share between threads."""

    def __init__(self, company: Company, graph: Graph, revision: int) -> None:
        self._declared, self._schema, self._graph, self._revision = company.insights, company.schema, graph, revision
        self._changed: Mapping[str, int] = {}
        self._statements = Statements(graph, company.schema)
        self._tallies: _Kept = {}
        self._rows: _Kept = LRUCache(MOST_ROWS_KEPT, lambda finding: len(finding.rows))
        self._reading = Lock()

    def later(self, revision: int, changed: Mapping[str, int]) -> "Findings":
        """Those of a later revision, which share what is kept. `changed` is as in the graph's state."""
        later = copy(self)
        later._revision, later._changed = revision, changed
        return later

    def tally(self, card: str, today: date) -> Finding:
        """Its one row is for `Tally.of`."""
        entry = self._declared.cards[card]
        template = self._declared.templates[entry.template]
        return self._found(self._tallies, template, tally_statement(entry, template), today, None)

    def rows(self, name: str, today: date, person: str | None, limit: int | None) -> Finding:
        template = self._declared.templates[name]
        text = first_rows_statement(template, limit) if limit else template.statement.text
        return self._found(self._rows, template, text, today, person)

    def _found(self, kept: _Kept, template: Template, text: str, today: date, person: str | None) -> Finding:
        """Rows that overlapped a write are not kept; the caller's own check of the revision voids them."""
        with self._reading:
            finding = kept.get((text, person))
            if finding and finding.day == today and self._is_unchanged(template, since=finding.revision):
                return finding
            gathering, given = Gathering(), {"today": today, "person": person}
            parameters = {each: given[each] for each in template.header.parameters}
            rows = self._statements.run(text, parameters, gathering)
            finding = Finding(rows, gathering.queries, self._revision, today)
            if read_state(self._graph).revision == self._revision:
                with suppress(ValueError):  # it alone has more rows than are kept
                    kept[text, person] = finding
            return finding

    def _is_unchanged(self, template: Template, since: int) -> bool:
        changes = (self._changed.get(label, self._revision) for label in self._labels_read(template))
        return max(changes, default=0) <= since <= self._revision

    def _labels_read(self, template: Template) -> Iterator[str]:
        """A repeated relationship passes through nodes whose labels it does not name."""
        repeats = f"(:{OWNED})" in template.statement.text
        for label in self._schema.labels if repeats else template.statement.labels:
            yield from self._schema.lineage(label)
