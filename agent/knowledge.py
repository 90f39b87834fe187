"""What the agent keeps in memory about one revision of the graph, and keeping up with later ones."""

import time
from dataclasses import dataclass, replace
from threading import Lock

from agent.catalogue import Catalogue
from agent.follow_ups import FollowUps
from agent.insights.findings import Findings
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.planner import Planner
from agent.survey import Survey, SurveyFile, take_survey
from companies.company import Company
from graphdb.connection import Graph
from graphdb.consistency import PATIENCE_S, POLL_S
from graphdb.state import State, read_state
from wiki.search import Library
from wiki.vocabulary import load_glossary


class NotReadyError(Exception):
    def __init__(self, phrase: str) -> None:
        super().__init__(phrase)
        self.phrase = phrase


@dataclass(frozen=True)
class Knowledge:
    survey: Survey
    catalogue: Catalogue
    planner: Planner
    follow_ups: FollowUps
    library: Library
    findings: Findings

    @property
    def revision(self) -> int:
        return self.survey.revision


def patience() -> float:
    """The moment until which to wait for a write to end."""
    return time.monotonic() + PATIENCE_S


class Learner:
    """Safe to share between threads."""

    def __init__(self, company: Company, graph: Graph, reader: Reader) -> None:
        self._company, self._graph, self._reader = company, graph, reader
        self._learning = Lock()
        self.known: Knowledge | None = None
        self.file: SurveyFile | None = None
        self._recalled: Knowledge | None = None

    def last_known(self, deadline: float | None = None) -> Knowledge:
        """Costs no round trip, but may be of an earlier revision."""
        return self.known or self.current(deadline)

    def current(self, deadline: float | None = None) -> Knowledge:
        deadline = deadline or patience()
        while time.monotonic() < deadline:
            state = read_state(self._graph)
            if not state.whole:
                raise NotReadyError("not_whole")
            if state.shape and not state.shape.startswith(self._company.schema.shape):
                raise NotReadyError("reshaped")
            if state.writing:
                time.sleep(POLL_S)
                continue
            with self._learning:
                if not self.known or self.known.revision != state.revision:
                    self.known = self._learn(state, self.known)
                    self.known.library.warm()
                return self.known
        raise NotReadyError("busy")

    def recall(self) -> None:
        """Get ready for the graph to be as it was when last saved. It needs no Neo4j."""
        if survey := self.file and self.file.load():
            self._recalled = self._built(survey, None)

    def save(self) -> None:
        if self.file and self.known:
            self.file.save(self.known.survey)

    def _learn(self, state: State, before: Knowledge | None) -> Knowledge:
        """If a write overlaps this, whoever uses it finds a later revision, and what was written is read again."""
        recalled, self._recalled = self._recalled, None
        if recalled and recalled.survey.is_of(state):
            return recalled
        learnt = self._built(take_survey(self._graph, self._company, state, before.survey if before else None), before)
        if before and before.revision < state.revision:
            return replace(learnt, findings=before.findings.later(state.revision, state.changed))
        return learnt

    def _built(self, survey: Survey, before: Knowledge | None) -> Knowledge:
        company = self._company
        catalogue = Catalogue.of(survey.censuses)
        if before and before.catalogue == catalogue:
            planner, follow_ups = before.planner, before.follow_ups
        else:
            planner = Planner(company, self._reader, Names(company, catalogue))
            follow_ups = FollowUps(company, planner)
        if before and before.survey.documents == survey.documents:
            library = before.library
        else:
            library = Library(survey.documents, load_glossary(company.folder / "glossary.yaml"))
        return Knowledge(
            survey, catalogue, planner, follow_ups, library, Findings(company, self._graph, survey.revision)
        )
