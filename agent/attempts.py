"""Planning, refreshing and answering a question, again and again until that overlaps no write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial

from agent.answer import Answer, OnStage, Stage
from agent.answering import Answering
from agent.asker import OPERATOR, Asker
from agent.demand import Demand
from agent.freshness import Freshness
from agent.knowledge import Learner, patience
from agent.model.proposals import ModelAnswering
from agent.planner.outcomes import Outcome
from agent.planner.planner import Planned, Planner
from agent.reports.handing import hand_over
from agent.reports.orders import ReportOrder
from agent.reports.shelf import FileShelf
from agent.runs.record import REQUESTS
from agent.runs.routing import intent_of
from agent.runs.support import plan_support
from agent.runs.trace import Trace
from agent.statements import Statements
from agent.wording.words import Words
from companies.company import Company
from graphdb.connection import Graph
from graphdb.state import read_state
from ingest.visit import Ages
from store.history import History


@dataclass(frozen=True)
class Request:
    turns: Sequence[str]
    """The last is the question."""
    trace: Trace = field(default_factory=Trace)
    asker: Asker = OPERATOR
    fresh: bool = False
    on_stage: OnStage | None = None
    order: ReportOrder | None = None
    """In place of the question."""
    deadline: float = field(default_factory=patience)

    def tell(self, stage: Stage) -> None:
        if self.on_stage:
            self.on_stage(stage)


@dataclass
class Attempts:
    company: Company
    graph: Graph
    statements: Statements
    learner: Learner
    words: dict[str, Words]
    today: Callable[[], date]
    history: History | None
    demand: Demand | None
    files: Callable[[], FileShelf | None]

    def answer(self, request: Request, proposed: Outcome | None = None) -> Answer:
        """Neo4j gives readers no snapshot, so an attempt that overlapped a write is thrown away."""
        today, trace, question = self.today(), request.trace, request.turns[-1]
        answering = ModelAnswering if proposed else Answering
        knowledge = self.learner.last_known(request.deadline)
        freshness = Freshness(self.demand, request.fresh, partial(request.tell, "refreshing"), trace)
        statements, trace.planner = self.statements.traced(trace), "local"
        while True:
            request.tell("planning")
            with trace.step("plan"):
                planned = self._planned(request, knowledge.planner, today, proposed)
            freshness.refresh(planned, knowledge)
            request.tell("querying")
            words = self.words[planned.code]
            attempt = answering(self.graph, statements, knowledge, words, today, freshness.ages(), self.history)
            try:
                with trace.step("answer"):
                    answer = attempt.answer(question, planned)
            except Exception:
                if read_state(self.graph).revision == knowledge.revision:
                    raise
            else:
                found = attempt.found
                is_whole = found and found.state.revision == knowledge.revision
                if found and is_whole and not freshness.look_up(planned, found, answer):
                    if planned.delivery and answer.status == "answered":
                        with trace.step("answer"):
                            report = attempt.report_of(planned.question or question, answer)
                            hand_over(report, planned.delivery, answer, self.files(), request.asker, words)
                    return answer
            knowledge = self.learner.current(request.deadline)

    def rehearse(self, request: Request) -> None:
        """Run what an answer would, to warm it. No source or model is called, and no file is made."""
        knowledge, today = self.learner.current(), self.today()
        planned = self._planned(request, knowledge.planner, today, None)
        words = self.words[planned.code]
        attempt = Answering(self.graph, self.statements, knowledge, words, today, Ages(), self.history)
        attempt.answer(request.turns[-1], planned)

    def _planned(self, request: Request, planner: Planner, today: date, proposed: Outcome | None) -> Planned:
        if request.trace.intent in REQUESTS:
            return plan_support(planner.read(request.turns[-1], today), self.company.support)
        if request.order:
            planned = request.order.planned(self.company, planner, today)
        else:
            planned = planner.plan(request.turns[0], today)
            for turn in request.turns[1:]:
                planned = planner.plan(turn, today, planned)
        planned = replace(planned, outcome=proposed) if proposed else planned
        request.trace.intent = intent_of(planned.outcome)
        return planned
