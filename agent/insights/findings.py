"""The rows of the insights' templates at one revision of the graph, each read once a day."""

from datetime import date
from threading import Lock
from typing import Any, NamedTuple

from agent.answer import RanQuery
from agent.evidence import Gathering
from agent.statements import Statements
from companies.company import Company
from graphdb.connection import Graph
from graphdb.state import read_state


class Finding(NamedTuple):
    rows: list[dict[str, Any]]
    queries: list[RanQuery]


class Findings:
    """Safe to share between threads."""

    def __init__(self, company: Company, graph: Graph, revision: int) -> None:
        self._templates, self._graph, self._revision = company.insights.templates, graph, revision
        self._statements = Statements(graph, company.schema)
        self._kept: dict[tuple[str, str | None], Finding] = {}
        self._day: date | None = None
        self._reading = Lock()

    def of(self, name: str, today: date, person: str | None = None) -> Finding:
        """Rows that overlapped a write are not kept; the caller's own check of the revision voids them."""
        with self._reading:
            if self._day != today:
                self._kept, self._day = {}, today
            if kept := self._kept.get((name, person)):
                return kept
            template, gathering, given = self._templates[name], Gathering(), {"today": today, "person": person}
            parameters = {each: given[each] for each in template.header.parameters}
            finding = Finding(self._statements.run(template.statement.text, parameters, gathering), gathering.queries)
            if read_state(self._graph).revision == self._revision:
                self._kept[name, person] = finding
            return finding
