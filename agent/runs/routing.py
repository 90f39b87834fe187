"""Where a posted message goes, and what its sender is told of that."""

from datetime import date

from agent.answer import Answer
from agent.planner.lattice import Reader
from agent.planner.outcomes import Decline, DocumentQuestion, Outcome
from agent.planner.planner import Planner
from agent.runs.intents import Intents
from agent.runs.record import Intent
from agent.runs.trace import Trace
from agent.wording.markdown import escaped
from agent.wording.words import Words
from companies.support import HUMAN_REVIEW, Support


class Router:
    def __init__(self, support: Support, reader: Reader) -> None:
        self._intents, self._reader = Intents(support), reader

    def route(self, message: str, planner: Planner | None, today: date, trace: Trace) -> bool:
        """True if it is no question, but a request. It needs no graph, so an escalation gets through an outage."""

        def is_planned(sentence: str) -> bool:
            return bool(planner and not isinstance(planner.plan(sentence, today).outcome, Decline | DocumentQuestion))

        intent = self._intents.of(message, self._reader.language_of(message), is_planned)
        if intent == "escalation":
            trace.queue, trace.requires_escalation = HUMAN_REVIEW, True
        elif intent == "support":
            trace.queue = trace.queue or self._intents.queue_for(message)
        trace.intent = intent or trace.intent
        return intent is not None


def intent_of(outcome: Outcome) -> Intent:
    """Of a question: general if nothing in it is known to be about the company."""
    if isinstance(outcome, DocumentQuestion) and not outcome.about:
        return "general"
    is_foreign = isinstance(outcome, Decline) and not (outcome.label or outcome.concept or outcome.candidates)
    return "general" if is_foreign else "analysis"


def with_notice(answer: Answer, trace: Trace, words: Words) -> Answer:
    """Where the request went comes first: that is the answer to it."""
    notice = words.say("escalated" if trace.requires_escalation else "queued", trace.queue)
    answer.answer = "\n\n".join(filter(None, [escaped(notice), answer.answer]))
    return answer
