"""What the insights' templates find at one revision of the graph, kept for the day."""

from collections.abc import MutableMapping
from contextlib import suppress
from datetime import date
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from agent.answer import RanQuery
from agent.evidence import Gathering
from agent.insights.tally import tally_statement
from agent.statements import Statements
from companies.company import Company
from cypher.templates import Template
from graphdb.connection import Graph, Row
from graphdb.state import read_state

# A row with its nodes takes some 8 kB.
MOST_ROWS_KEPT = 10_000


class Finding(NamedTuple):
    rows: list[Row]
    queries: list[RanQuery]


_Kept = MutableMapping[tuple[str, str | None], Finding]


class Findings:
    """Safe to share between threads."""

    def __init__(self, company: Company, graph: Graph, revision: int) -> None:
        self._declared, self._graph, self._revision = company.insights, graph, revision
        self._statements = Statements(graph, company.schema)
        self._tallies: _Kept = {}
        self._rows: _Kept = LRUCache(MOST_ROWS_KEPT, lambda finding: len(finding.rows))
        self._day: date | None = None
        self._reading = Lock()

    def tally(self, card: str, today: date) -> Finding:
        """Its one row is for `Tally.of`."""
        entry = self._declared.cards[card]
        template = self._declared.templates[entry.template]
        return self._found(self._tallies, template, tally_statement(entry, template), today, None)

    def rows(self, name: str, today: date, person: str | None) -> Finding:
        template = self._declared.templates[name]
        return self._found(self._rows, template, template.statement.text, today, person)

    def _found(self, kept: _Kept, template: Template, text: str, today: date, person: str | None) -> Finding:
        """Rows that overlapped a write are not kept; the caller's own check of the revision voids them."""
        with self._reading:
            if self._day != today:
                self._tallies.clear()
                self._rows.clear()
                self._day = today
            if finding := kept.get((text, person)):
                return finding
            gathering, given = Gathering(), {"today": today, "person": person}
            parameters = {each: given[each] for each in template.header.parameters}
            finding = Finding(self._statements.run(text, parameters, gathering), gathering.queries)
            if read_state(self._graph).revision == self._revision:
                with suppress(ValueError):  # it alone has more rows than are kept
                    kept[text, person] = finding
            return finding
