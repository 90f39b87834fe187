"""The agent: the ways to ask it, and an answer to each, whatever goes wrong."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from neo4j.exceptions import Neo4jError, TransientError

from agent.answer import MAX_QUESTION_LENGTH, Answer, OnStage, Status
from agent.areas import area_of_label
from agent.asker import OPERATOR, Asker
from agent.attempts import Attempts, Request
from agent.demand import Demand
from agent.insights.desk import Desk
from agent.knowledge import Knowledge, Learner, NotReadyError
from agent.language import CODES
from agent.model.cache import PlanCache
from agent.model.client import Models
from agent.model.finishing import Finishing
from agent.model.modes import Mode, Strategy
from agent.model.planner import ModelPlanner
from agent.planner.lattice import Lattice, Reader
from agent.planner.outcomes import Decline, DocumentQuestion, Plan
from agent.privacy import find_secret_number, masked
from agent.promoted import Promoted
from agent.reports.orders import ReportOrder
from agent.reports.shelf import FileShelf
from agent.runs.contacts import holds_contact
from agent.runs.record import PII_DETECTED, REQUESTS
from agent.runs.recorder import Recorder
from agent.runs.report import LONGEST_READ
from agent.runs.routing import Router, with_notice
from agent.runs.trace import Trace
from agent.statements import Statements
from agent.wording.markdown import escaped
from agent.wording.words import Words
from companies.company import Company
from graphdb.connection import Graph
from graphdb.errors import BrainError, GraphUnavailableError
from graphdb.state import read_state
from ingest.refresher import Refresher
from store.history import History
from wiki.dictionary import dictionary

# Earlier turns than these no longer bear on a follow-up.
MOST_TURNS = 8

log = logging.getLogger(__name__)


class Agent:
    """Safe to share between threads."""

    def __init__(
        self,
        company: Company,
        graph: Graph,
        today: Callable[[], date],
        refresher: Refresher | None = None,
        history: History | None = None,
        models: Models | None = None,
        mode: Mode = "auto",
        strategy: Strategy = "single",
    ) -> None:
        """Without a refresher, it answers from the graph as it stands."""
        self._company, self._graph, self.today = company, graph, today
        self._reader = Reader(company)
        self._words = {code: Words(company, code) for code in CODES}
        self.statements = Statements(graph, company.schema)
        self.learner = Learner(company, graph, self._reader)
        demand = Demand(company, refresher) if refresher else None
        self.files: FileShelf | None = None
        self.attempts = Attempts(
            company, graph, self.statements, self.learner, self._words, today, history, demand, lambda: self.files
        )
        self._router = Router(company.support, self._reader)
        self.recorder = Recorder()
        self._finishing = Finishing(models or Models(), self._reader, self._words, self._read_as_known)
        self.plans, self._is_warm = PlanCache(), False
        self.insights = Desk(graph, self._current_knowledge, self._words, today, history)
        model = models.planner if models and mode != "local" else None
        self._model_planner = model and ModelPlanner(company, graph, self._words, model, mode, strategy, self.plans)

    def warm_without_graph(self) -> None:
        if not self._is_warm:
            Promoted(self._company)
            for code in CODES:
                dictionary(code)
            self.learner.recall()
            self._is_warm = True

    def warm(self) -> None:
        """Raises DeclarationError for a template that Neo4j cannot plan."""
        self.warm_without_graph()
        for template in self._company.templates.values():
            if not template.header.opening:
                self.statements.prepare(template)
        state = read_state(self._graph)
        if state.whole and not state.writing:
            for example in self._words[CODES[0]].vocabulary.examples[:1]:
                # Not by `ask`: nobody asked, so it is no run.
                self._safely(example, partial(self.attempts.answer, Request([example])))

    def warm_briefly(self) -> None:
        """Only what every answer needs, for a start at which Neo4j is known to accept the templates."""
        self.warm_without_graph()
        with suppress(NotReadyError, GraphUnavailableError, Neo4jError):  # Whoever asks is told.
            self.learner.current()

    def ask(
        self,
        question: str,
        history: Sequence[str] = (),
        fresh: bool = False,
        on_stage: OnStage | None = None,
        asker: Asker = OPERATOR,
    ) -> Answer:
        """`history` is the user's earlier questions, oldest first. Every failure comes back as an answer."""
        trace = self.recorder.begin()
        turns = [_readable(text) for text in (*history[-MOST_TURNS:], question)]
        answer = self._refusal(turns, trace)
        if not answer:
            turns[:-1] = map(masked, turns[:-1])
            answer = self._finished(Request(turns, trace, asker, fresh, on_stage))
        return self.recorder.end(trace, turns[-1], asker, answer)

    def report(self, order: ReportOrder, fresh: bool = False, asker: Asker = OPERATOR) -> Answer:
        """As `ask`, for a declared report that is called by its name. Raises BrainError for a faulty order."""
        order.check(self._company)
        trace, turns = self.recorder.begin(), [_readable(f"{order.name} {order.subject}")]
        attempt = partial(self.attempts.answer, Request(turns, trace, asker, fresh, order=order))
        return self.recorder.end(trace, turns[0], asker, self._refusal(turns, trace) or self._safely(turns[0], attempt))

    def triage(self, message: str, asker: Asker, trace: Trace) -> Answer:
        """As `ask`, but a request for support or for a person gets a queue, and what is open for its sender."""
        turns = [_readable(message)]
        answer = self._refusal(turns, trace) or self._routed(turns[0], asker, trace)
        return self.recorder.end(trace, turns[0], asker, answer)

    def _refusal(self, turns: Sequence[str], trace: Trace) -> Answer | None:
        """It comes before all else, so that no planner, source, model or log sees a secret number."""
        with trace.step("screen"):
            is_secret = find_secret_number(turns[-1])
            if is_secret or holds_contact(turns[-1]):
                trace.flag(PII_DETECTED)
        if is_secret:
            return self._bare(self._words_for(masked(turns[-1])).say("secret_number"), "refused")
        if any(len(text) > MAX_QUESTION_LENGTH for text in turns):
            return self._bare(self._words[CODES[0]].say("too_long", f"{MAX_QUESTION_LENGTH:,}"), "invalid")
        return None

    def _routed(self, message: str, asker: Asker, trace: Trace) -> Answer:
        with trace.step("route"):
            planner = self.learner.known.planner if self.learner.known else None
            is_request = self._router.route(message, planner, self.today(), trace)
        request = Request([message], trace, asker)
        if not is_request:
            return self._finished(request)
        is_declared = self._company.support.subject
        answer = self._safely(message, partial(self._answer, request)) if is_declared else self._bare("", "answered")
        return with_notice(answer, trace, self._words_for(message))

    def _safely(self, question: str, answering: Callable[[], Answer]) -> Answer:
        say = self._words[CODES[0]].say
        try:
            return answering()
        except GraphUnavailableError as error:
            return self._bare(str(error), "unavailable")
        except NotReadyError as error:
            return self._bare(self._words_for(question).say(error.phrase), "unavailable")
        except Exception as error:
            log.exception("A question could not be answered")
            return self._bare(say("too_heavy" if _is_too_heavy(error) else "failed"), "unavailable")

    def read(self, text: str, today: date | None = None) -> Lattice:
        """What the local planner sees in a text."""
        return self.learner.current().planner.read(text, today or self.today())

    def understands(self, question: str) -> bool:
        """Whether the local planner has a firm plan for it, or knows that no source holds the answer."""
        knowledge = self.learner.last_known()
        outcome = knowledge.planner.plan(question, self.today()).outcome
        if isinstance(outcome, Decline):
            return outcome.reason == "absent"
        return not outcome.tenuous if isinstance(outcome, Plan) else not isinstance(outcome, DocumentQuestion)

    def questions_about(self, label: str, key: str) -> list[str]:
        """Those that the company declares for the label, and that can be planned for this node."""
        planner, today = self.learner.known and self.learner.known.planner, self.today()
        declared = self._words[CODES[0]].vocabulary.questions_about(label, key)
        return [each for each in declared if planner and isinstance(planner.plan(each, today).outcome, Plan)]

    def bare(self, text: str, status: Status, asker: Asker = OPERATOR) -> Answer:
        """An answer that rests on no data, for a request that never became a question."""
        return self.recorder.end(self.recorder.begin(), "", asker, self._bare(text, status))

    def _read_as_known(self, text: str) -> Lattice:
        return self.learner.last_known().planner.read(text, self.today())

    def _words_for(self, text: str) -> Words:
        return self._words[self._reader.language_of(text)]

    def _bare(self, text: str, status: Status) -> Answer:
        return Answer(answer=escaped(text), status=status, verticale=area_of_label(None, self._company.schema))

    def _finished(self, request: Request) -> Answer:
        finishing = partial(self._finishing.after, partial(self._answer, request), request.turns, request.trace)
        return self._safely(request.turns[-1], finishing)

    def _answer(self, request: Request) -> Answer:
        attempt = partial(self.attempts.answer, request)
        if not self._model_planner or request.trace.intent in REQUESTS:
            return attempt()
        return self._model_planner.answer(
            request.turns,
            lambda: self.learner.last_known(request.deadline).planner,
            self.today(),
            request.asker,
            request.trace,
            attempt,
        )

    def _current_knowledge(self) -> Knowledge:
        try:
            return self.learner.current()
        except NotReadyError as error:
            raise BrainError(self._words[CODES[0]].say(error.phrase)) from error


def _readable(text: str) -> str:
    return text[:LONGEST_READ].encode(errors="replace").decode()


def _is_too_heavy(error: Exception) -> bool:
    return isinstance(error, TransientError) or (isinstance(error, Neo4jError) and "TimedOut" in str(error.code))
