"""The model planner: it takes what the local one did not understand, and keeps that decline unless a plan passes."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from agent.answer import Answer
from agent.asker import Asker
from agent.model.cache import CachedPlan, Key, PlanCache
from agent.model.check.leftovers import NOTHING
from agent.model.client import Model
from agent.model.dialect import Message
from agent.model.errors import ModelError
from agent.model.modes import Mode, Strategy
from agent.model.prompt import instructions, request
from agent.model.question import Question
from agent.model.session import Accepted, Session
from agent.model.strategies import STRATEGIES
from agent.model.tools.registry import TOOLS
from agent.model.tools.tool import Context, Tool
from agent.planner import senses as role
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome, Plan
from agent.planner.planner import Planner
from agent.runs.trace import Trace
from agent.wording.markdown import escaped
from agent.wording.words import Words
from companies.company import Company
from cypher.bounded import BoundedReader
from graphdb.connection import Graph

# From the question's arrival. With a refresh and a query after it, the answer comes within 25 seconds.
PLANNING_S = 18.0
CYPHER_TIMEOUT_S = 2.0
LONGEST_QUESTION = 80

Attempt = Callable[[Outcome | None], Answer]
"""Answers the question from an outcome or, with none, by the local planner."""


@dataclass
class ModelPlanner:
    """Safe to share between threads."""

    company: Company
    graph: Graph
    words: dict[str, Words]
    model: Model
    mode: Mode
    strategy: Strategy
    cache: PlanCache
    tools: Sequence[Tool[Any]] = TOOLS
    planning_s: float = PLANNING_S
    _reader: BoundedReader = field(init=False)

    def __post_init__(self) -> None:
        self._reader = BoundedReader(self.graph, CYPHER_TIMEOUT_S)

    def answer(
        self,
        turns: Sequence[str],
        planner: Callable[[], Planner],
        today: date,
        asker: Asker,
        trace: Trace,
        attempt: Attempt,
    ) -> Answer:
        deadline = time.monotonic() + self.planning_s
        local = None
        if self.mode == "auto" or not isinstance(planner().plan(turns[-1], today).outcome, Plan | DocumentQuestion):
            local = attempt(None)
            if local.status != "not_understood":
                return local
        question = Question(planner().read(turns[-1], today), self.company, today)
        if not _can_be_checked(question, has_history=len(turns) > 1):
            return local or attempt(None)
        session = Session(self.tools, Context(question, planner(), self._reader), asker, trace, attempt, deadline)
        with trace.step("model"):
            accepted = self._accepted(session, Key.of(asker, turns, today))
        if not accepted:
            trace.flag("model_declined")
            return local or attempt(Decline("unplaced"))
        return _attributed(accepted, self.words[question.lattice.code])

    def _accepted(self, session: Session, key: Key) -> Accepted | None:
        if cached := self.cache.get(key):
            # Checked again, since a name may have come to mean something else.
            session.has_tried = True
            session.call(cached.tool, cached.arguments)
            if session.accepted:
                session.trace.planner = "cache"
                return session.accepted
            self.cache.forget(key)
        messages: list[Message] = [
            {"role": "system", "content": self._instructions},
            {"role": "user", "content": request(session.question)},
        ]
        try:
            STRATEGIES[self.strategy](self.model, messages, session)
        except ModelError:
            session.trace.flag("model_unavailable")
        if accepted := session.accepted:
            session.trace.planner = "model"
            self.cache.put(key, CachedPlan(key.turns[-1], accepted.tool, accepted.arguments, accepted.answer.reading))
        return accepted

    @cached_property
    def _instructions(self) -> str:
        return instructions(self.company)


def _can_be_checked(question: Question, has_history: bool) -> bool:
    """The check reads one question, each of whose names stands for one thing."""
    labels = question.company.schema.labels
    is_ambiguous = any(
        all(
            sense.argument.several and (sense.role == role.ADJECTIVE or labels[sense.label or ""].names == "proper")
            for sense in senses
        )
        for word in question.words
        if (senses := [sense for sense in word.senses(role.NAME, role.ADJECTIVE) if sense.argument])
    )
    is_whole = 0 < len(question.words) <= LONGEST_QUESTION and not (has_history and question.leans_on_history)
    return is_whole and not is_ambiguous


def _attributed(accepted: Accepted, words: Words) -> Answer:
    answer = accepted.answer
    notes = [words.say("model_read", answer.reading) if answer.reading else words.say("model_planned")]
    notes += [
        words.say("model_idle" if gloss.means == NOTHING else "model_gloss", gloss.word)
        for gloss in accepted.proposal.glosses
    ]
    answer.answer += f"\n\n{escaped(' '.join(notes))}"
    return answer
