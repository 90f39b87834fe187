"""Telling what a message wants, and which queue should have it, by declared phrases."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain

from pydantic import Field

from agent.language import CODES, FOLDER, load_grammar
from agent.planner.tokens import PLAIN
from agent.runs.record import Intent
from companies.support import DEFAULT_QUEUE, Support
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared

SENTENCE_END = re.compile(r"(?<=[!?;\n])|(?<=\w\w\.)\s")


class Cues(Declared):
    escalation: Phrases = Field(description="Phrases that need a person.")
    support: Phrases = Field(description="Phrases that ask for support.")
    openers: Phrases = Field(description="First words of a question about the data.")
    personal: Phrases = Field(description="Phrases that show that a sentence tells of someone's own case.")
    verbs: Phrases = Field(description="Verbs that make a statement of what would be a heading, as 'late orders' is.")
    courtesies: Phrases = Field(description="Phrases of a question, whose words count for none of the above.")


@cache
def load_cues(code: str) -> Cues:
    return Declaration.read(FOLDER / code / "requests.yaml").parse(Cues)


class Intents:
    """Phrases of every language count, since a short message may be taken for the wrong one."""

    def __init__(self, support: Support) -> None:
        cues = list(map(load_cues, CODES))
        self._escalation = _spaced_all(chain(*support.escalation.values(), *(each.escalation for each in cues)))
        self._support = _spaced_all(chain(*support.support.values(), *(each.support for each in cues)))
        self._openers = _spaced_all(chain(*(each.openers for each in cues)))
        self._personal = {code: _spaced_all(load_cues(code).personal) for code in CODES}
        self._verbs = {code: _spaced_all(load_cues(code).verbs) for code in CODES}
        self._courtesies = _spaced_all(chain(*(each.courtesies for each in cues)))
        self._queues = {name: _spaced_all(chain(*phrases.values())) for name, phrases in support.queues.items()}

    def of(self, message: str, code: str, is_planned: Callable[[str], bool]) -> Intent | None:
        """None for a question. "Which pallets were damaged?" only mentions what "My pallet is damaged" reports."""
        wanted: Intent | None = None
        for sentence in SENTENCE_END.split(message):
            words = _spaced(sentence)
            for courtesy in self._courtesies:
                words = words.replace(courtesy, self._openers[0])
            escalates = _count(self._escalation, words)
            if not escalates and not _count(self._support, words):
                continue
            # The planner would also take "the delivery is late" for a list of late deliveries.
            may_ask = sentence.endswith("?") or not _count(self._verbs[code], words)
            asks = words.startswith(self._openers) or (may_ask and is_planned(sentence))
            if _count(self._personal[code], words) or not asks:
                if escalates:
                    return "escalation"
                wanted = "support"
        return wanted

    def queue_for(self, message: str) -> str:
        """The one with most phrases in the message; of equals, the first declared."""
        words = _spaced(message)
        counts = {name: _count(phrases, words) for name, phrases in self._queues.items()}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else DEFAULT_QUEUE


def _spaced(text: str) -> str:
    """Its words, each between spaces, so that a phrase matches only whole ones."""
    tokens = PLAIN.tokens(text, load_grammar(CODES[0]).rewrites)
    return f" {' '.join(token.text for token in tokens if token.kind != 'mark')} "


def _spaced_all(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_spaced, phrases)))


def _count(phrases: Iterable[str], words: str) -> int:
    return sum(phrase in words for phrase in phrases)
