"""The agent: plan, run, and answer only from one whole state of the graph."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from threading import Lock

from neo4j.exceptions import Neo4jError, TransientError

from agent.answer import MAX_QUESTION_LENGTH, Answer, OnStage, Stage, Status
from agent.answering import Answering
from agent.areas import area_of_label
from agent.asker import OPERATOR, Asker
from agent.demand import Demand
from agent.freshness import Freshness
from agent.insights.desk import Desk
from agent.knowledge import Knowledge, learn
from agent.language import CODES
from agent.model.cache import PlanCache
from agent.model.client import Models
from agent.model.finishing import Finishing
from agent.model.modes import Mode, Strategy
from agent.model.planner import ModelPlanner
from agent.model.proposals import ModelAnswering
from agent.planner.lattice import Lattice, Reader, dictionary
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome, Plan
from agent.planner.planner import Planned, Planner
from agent.privacy import find_secret_number, masked
from agent.promoted import Promoted
from agent.reports.handing import hand_over
from agent.reports.orders import ReportOrder
from agent.reports.shelf import FileShelf
from agent.runs.contacts import holds_contact
from agent.runs.record import PII_DETECTED, REQUESTS
from agent.runs.recorder import Recorder
from agent.runs.report import LONGEST_READ
from agent.runs.routing import Router, intent_of, with_notice
from agent.runs.support import plan_support
from agent.runs.trace import Trace
from agent.statements import Statements
from agent.wording.markdown import escaped
from agent.wording.words import Words
from companies.company import Company
from graphdb.connection import Graph
from graphdb.consistency import PATIENCE_S, POLL_S
from graphdb.errors import BrainError, GraphUnavailableError
from graphdb.state import read_state
from ingest.refresher import Refresher
from ingest.visit import Ages
from store.history import History

# Earlier turns than these no longer bear on a follow-up.
MOST_TURNS = 8

log = logging.getLogger(__name__)


class _NotReadyError(Exception):
    def __init__(self, phrase: str) -> None:
        super().__init__(phrase)
        self.phrase = phrase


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
        self._demand = Demand(company, refresher) if refresher else None
        self._company, self._graph, self._today, self._history = company, graph, today, history
        self._reader = Reader(company)
        self._words = {code: Words(company, code) for code in CODES}
        self.statements = Statements(graph, company.schema)
        self._knowledge: Knowledge | None = None
        self._learning = Lock()
        self._router = Router(company.support, self._reader)
        self.recorder = Recorder()
        self.files: FileShelf | None = None
        self._finishing = Finishing(models or Models(), self._reader, self._words, self._read_as_known)
        self.plans = PlanCache()
        self.insights = Desk(graph, self._current_knowledge, self._words, today, history)
        model = models.planner if models and mode != "local" else None
        self._model_planner = model and ModelPlanner(company, graph, self._words, model, mode, strategy, self.plans)

    def warm(self) -> None:
        """Raises DeclarationError for a template that Neo4j cannot plan."""
        Promoted(self._company)
        for template in self._company.templates.values():
            if not template.header.opening:
                self.statements.prepare(template)
        for code in CODES:
            dictionary(code)
        state = read_state(self._graph)
        if state.whole and not state.writing:
            for example in self._words[CODES[0]].vocabulary.examples[:1]:
                # Not by `ask`: nobody asked, so it is no run.
                self._safely(example, partial(self._attempt, [example], False, _ignore, OPERATOR, Trace(), _patience()))

    def warm_briefly(self) -> None:
        """Only what every answer needs, for a start at which Neo4j is known to accept the templates."""
        Promoted(self._company)
        with suppress(_NotReadyError, GraphUnavailableError, Neo4jError):  # Whoever asks is told.
            self._relearn(_patience())

    def rehearse(self, question: str, order: ReportOrder | None = None) -> None:
        """Run what an answer would, to warm it. No source or model is called, and no run is kept."""
        knowledge, today = self._relearn(_patience()), self._today()
        planner = knowledge.planner
        planned = order.planned(self._company, planner, today) if order else planner.plan(question, today)
        words = self._words[planned.code]
        Answering(self._graph, self.statements, knowledge, words, today, Ages(), self._history).answer(
            question, planned
        )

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
            answering = partial(self._answer, turns, fresh, on_stage or _ignore, asker, trace)
            answer = self._safely(turns[-1], partial(self._finishing.after, answering, turns, trace))
        return self.recorder.end(trace, turns[-1], asker, answer)

    def report(self, order: ReportOrder, fresh: bool = False, asker: Asker = OPERATOR) -> Answer:
        """As `ask`, for a declared report that is called by its name. Raises BrainError for a faulty order."""
        order.check(self._company)
        trace, turns = self.recorder.begin(), [_readable(f"{order.name} {order.subject}")]
        attempt = partial(self._attempt, turns, fresh, _ignore, asker, trace, _patience(), order=order)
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
            planner = self._knowledge.planner if self._knowledge else None
            is_request = self._router.route(message, planner, self._today(), trace)
        answering = partial(self._answer, [message], False, _ignore, asker, trace)
        if not is_request:
            return self._safely(message, partial(self._finishing.after, answering, [message], trace))
        is_declared = self._company.support.subject
        answer = self._safely(message, answering) if is_declared else self._bare("", "answered")
        return with_notice(answer, trace, self._words_for(message))

    def _safely(self, question: str, answering: Callable[[], Answer]) -> Answer:
        say = self._words[CODES[0]].say
        try:
            return answering()
        except GraphUnavailableError as error:
            return self._bare(str(error), "unavailable")
        except _NotReadyError as error:
            return self._bare(self._words_for(question).say(error.phrase), "unavailable")
        except Exception as error:
            log.exception("A question could not be answered")
            return self._bare(say("too_heavy" if _is_too_heavy(error) else "failed"), "unavailable")

    def today(self) -> date:
        return self._today()

    def read(self, text: str, today: date | None = None) -> Lattice:
        """What the local planner sees in a text."""
        return self._relearn(_patience()).planner.read(text, today or self._today())

    def understands(self, question: str) -> bool:
        """Whether the local planner has a firm plan for it, or knows that no source holds the answer."""
        knowledge = self._last_known(_patience())
        outcome = knowledge.planner.plan(question, self._today()).outcome
        if isinstance(outcome, Decline):
            return outcome.reason == "absent"
        return not outcome.tenuous if isinstance(outcome, Plan) else not isinstance(outcome, DocumentQuestion)

    def questions_about(self, label: str, key: str) -> list[str]:
        """Those that the company declares for the label, and that can be planned for this node."""
        planner, today = self._knowledge and self._knowledge.planner, self._today()
        declared = self._words[CODES[0]].vocabulary.questions_about(label, key)
        return [each for each in declared if planner and isinstance(planner.plan(each, today).outcome, Plan)]

    def bare(self, text: str, status: Status, asker: Asker = OPERATOR) -> Answer:
        """An answer that rests on no data, for a request that never became a question."""
        return self.recorder.end(self.recorder.begin(), "", asker, self._bare(text, status))

    def _read_as_known(self, text: str) -> Lattice:
        return self._last_known(_patience()).planner.read(text, self._today())

    def _words_for(self, text: str) -> Words:
        return self._words[self._reader.language_of(text)]

    def _bare(self, text: str, status: Status) -> Answer:
        return Answer(answer=escaped(text), status=status, verticale=area_of_label(None, self._company.schema))

    def _answer(self, turns: Sequence[str], fresh: bool, on_stage: OnStage, asker: Asker, trace: Trace) -> Answer:
        deadline = _patience()
        attempt = partial(self._attempt, turns, fresh, on_stage, asker, trace, deadline)
        if not self._model_planner or trace.intent in REQUESTS:
            return attempt()
        return self._model_planner.answer(
            turns, lambda: self._last_known(deadline).planner, self._today(), asker, trace, attempt
        )

    def _attempt(
        self,
        turns: Sequence[str],
        fresh: bool,
        on_stage: OnStage,
        asker: Asker,
        trace: Trace,
        deadline: float,
        proposed: Outcome | None = None,
        order: ReportOrder | None = None,
    ) -> Answer:
        """Neo4j gives readers no snapshot, so an attempt that overlapped a write is thrown away."""
        today, answering = self._today(), ModelAnswering if proposed else Answering
        knowledge = self._last_known(deadline)
        freshness = Freshness(self._demand, fresh, partial(on_stage, "refreshing"), trace)
        statements, trace.planner = self.statements.traced(trace), "local"
        while True:
            on_stage("planning")
            with trace.step("plan"):
                if trace.intent in REQUESTS:
                    planned = plan_support(knowledge.planner.read(turns[-1], today), self._company.support)
                else:
                    planner = knowledge.planner
                    planned = order.planned(self._company, planner, today) if order else _plan(turns, planner, today)
                    planned = replace(planned, outcome=proposed) if proposed else planned
                    trace.intent = intent_of(planned.outcome)
            freshness.refresh(planned)
            on_stage("querying")
            words = self._words[planned.code]
            attempt = answering(self._graph, statements, knowledge, words, today, freshness.ages(), self._history)
            try:
                with trace.step("answer"):
                    answer = attempt.answer(turns[-1], planned)
            except Exception:
                if read_state(self._graph).revision == knowledge.revision:
                    raise
            else:
                found = attempt.found
                whole = found and found.state.revision == knowledge.revision
                if found and whole and not freshness.look_up(planned, found, answer):
                    if planned.delivery and answer.status == "answered":
                        with trace.step("answer"):
                            report = attempt.report_of(planned.question or turns[-1], answer)
                            hand_over(report, planned.delivery, answer, self.files, asker, words)
                    return answer
            knowledge = self._relearn(deadline)

    def _last_known(self, deadline: float) -> Knowledge:
        """Costs no round trip, but may be of an earlier revision."""
        return self._knowledge or self._relearn(deadline)

    def _current_knowledge(self) -> Knowledge:
        try:
            return self._relearn(_patience())
        except _NotReadyError as error:
            raise BrainError(self._words[CODES[0]].say(error.phrase)) from error

    def _relearn(self, deadline: float) -> Knowledge:
        while time.monotonic() < deadline:
            state = read_state(self._graph)
            if not state.whole:
                raise _NotReadyError("not_whole")
            if state.shape and not state.shape.startswith(self._company.schema.shape):
                raise _NotReadyError("reshaped")
            if state.writing:
                time.sleep(POLL_S)
                continue
            with self._learning:
                if not self._knowledge or self._knowledge.revision != state.revision:
                    self._knowledge = learn(self._graph, self._company, self._reader, state, self._knowledge)
                return self._knowledge
        raise _NotReadyError("busy")


def _patience() -> float:
    return time.monotonic() + PATIENCE_S


def _readable(text: str) -> str:
    return text[:LONGEST_READ].encode(errors="replace").decode()


def _ignore(stage: Stage) -> None:
    pass


def _plan(turns: Sequence[str], planner: Planner, today: date) -> Planned:
    """The last turn, read in the light of those before it."""
    planned = planner.plan(turns[0], today)
    for turn in turns[1:]:
        planned = planner.plan(turn, today, planned)
    return planned


def _is_too_heavy(error: Exception) -> bool:
    return isinstance(error, TransientError) or (isinstance(error, Neo4jError) and "TimedOut" in str(error.code))
