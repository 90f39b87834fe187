"""All that the agent reads from the graph before it answers, and a copy of it that spares a restart the reading."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent import census
from agent.census import Census, take_census
from agent.disposable import Disposable
from companies.company import Company
from graphdb.connection import Graph
from graphdb.schema import OWNED
from graphdb.state import State
from ingest.digest import digest_of

DOCUMENTS = f"""
MATCH (document:Document:{OWNED})
RETURN document {{.key, .name, .file, .text}} AS document,
       [(document)-[:MENTIONS]->(subject) | subject._id] AS subjects
ORDER BY document.key"""


@dataclass(frozen=True)
class Survey:
    revision: int
    stamp: str
    """That of the graph's state."""
    censuses: dict[str, Census]
    documents: list[dict[str, Any]]
    mentions: dict[str, list[str]]
    """By node id, the keys of the documents that mention it."""

    def is_of(self, state: State) -> bool:
        return bool(self.stamp) and (self.stamp, self.revision) == (state.stamp, state.revision)


def take_survey(graph: Graph, company: Company, state: State, before: Survey | None) -> Survey:
    """Only the labels whose nodes have changed since `before` are read."""
    earlier, since = (before.censuses, before.revision) if before and before.revision < state.revision else ({}, -1)
    censuses = {
        label: earlier[label] if state.last_altered(label) <= since else take_census(graph, company, label)
        for label in company.schema.labels
    }
    rows = graph.read(DOCUMENTS)
    mentions: dict[str, list[str]] = {}
    for row in rows:
        for subject in row["subjects"]:
            mentions.setdefault(subject, []).append(row["document"]["key"])
    return Survey(state.revision, state.stamp, censuses, [row["document"] for row in rows], mentions)


class SurveyFile:
    def __init__(self, file: Path, company: Company) -> None:
        self._file, self._saved = Disposable(file, tuple[str, Survey]), ""
        # The same graph gives another survey under other declarations, or with other code.
        code = [Path(name).read_text("utf-8") for name in (__file__, census.__file__)]
        self._method = digest_of(company.schema, company.terms.declared.duplicates, code)

    def load(self) -> Survey | None:
        content = self._file.load()
        if not content or content[0] != self._method:
            return None
        self._saved = content[1].stamp
        return content[1]

    def save(self, survey: Survey) -> None:
        if survey.stamp != self._saved:
            self._saved = survey.stamp
            self._file.save((self._method, survey))
