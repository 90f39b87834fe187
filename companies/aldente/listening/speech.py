"""A call as turns and clauses, each knowing whether its speaker asserts it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

from companies.aldente.listening.phrases import PHRASES, says

T = TypeVar("T")

# Minutes of unbroken speech. A turn's clauses are compared with one another, so a longer turn is not read.
MAX_TURN_CHARS = 4000

_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[Nn]\.)(?<!\b[Nn]o\.(?= \d))\s+|\n")
_PART_BREAK = re.compile(rf";|{PHRASES['contrast'].pattern}")
_CLAUSE_BREAK = re.compile(rf",(?!\d| \d{{4}}\b)|:(?!\d)|[()—]| [-–] |\.\.\.|{PHRASES['joiner'].pattern}")
_CUSTOMER_SIDE = re.compile("customer|client|caller|buyer|summary")


class Finding(NamedTuple, Generic[T]):
    value: T
    quote: str


class Clause(NamedTuple):
    """`words` and `sentence` are folded for matching; `quote` is the sentence as it was said."""

    words: str
    sentence: str
    quote: str
    asked: bool
    supposed: bool
    historic: bool
    under_negation: bool

    @property
    def asserted(self) -> bool:
        return not (self.asked or self.supposed or self.historic)

    def negates(self, match: re.Match[str]) -> bool:
        before, after = self.words[: match.start()], self.words[match.end() :]
        return self.under_negation or says(before, "negation") or says(after, "dismissal")

    def affirms(self, phrase: str) -> bool:
        match = PHRASES[phrase].search(self.words)
        return match is not None and self.asserted and not self.negates(match)


class Turn:
    def __init__(self, speaker: str, text: str, previous: "Turn | None" = None) -> None:
        self.speaker, self.previous, self.by_customer = speaker, previous, _is_customer(speaker)
        self.text = text if len(text) <= MAX_TURN_CHARS else ""
        self.words = _fold(self.text)

    @property
    def prompt(self) -> "Turn | None":
        """What the other speaker has just said."""
        return self.previous if self.previous and self.previous.speaker != self.speaker else None

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for sentence in _SENTENCE_END.split(self.text) for clause in _clauses(sentence.strip())]

    def affirms(self, phrase: str) -> bool:
        return any(clause.affirms(phrase) for clause in self.clauses)


def turns_of(segments: Sequence[Mapping[str, str]]) -> list[Turn]:
    turns: list[Turn] = []
    for segment in segments:
        turns.append(Turn(segment.get("speaker") or "", segment.get("text") or "", turns[-1] if turns else None))
    return turns


def mentioning(turns: Iterable[Turn], phrase: str) -> list[Turn]:
    """Most turns hold no cue, and are never split into clauses."""
    search = PHRASES[phrase].search
    return [turn for turn in turns if search(turn.words)]


def agreed(findings: Iterable[Finding[T]]) -> Finding[T] | None:
    """The first finding, unless another contradicts it."""
    found = list(findings)
    return found[0] if len({finding.value for finding in found}) == 1 else None


@lru_cache
def _is_customer(speaker: str) -> bool:
    return _CUSTOMER_SIDE.search(speaker.lower()) is not None


def _fold(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def _clauses(quote: str) -> Iterator[Clause]:
    sentence = PHRASES["joined_number"].sub(r"\g<first> plus", PHRASES["idiom"].sub("", _fold(quote)))
    parts = [
        [words for piece in _CLAUSE_BREAK.split(part) if (words := piece.strip(' .!?…"“”'))]
        for part in _PART_BREAK.split(sentence)
    ]
    statements = _count_statements(sentence, [words for part in parts for words in part])
    for part in parts:
        past = [says(words, "history") for words in part]
        # "Last year" dates the clauses around it, but not those before a denial: "mould, not damp as we thought".
        historic = any(not says(words, "negation") for words in compress(part, past))
        supposed = listed = False
        for index, words in enumerate(part):
            historic = historic or past[index]
            supposed = supposed or says(words, "supposition")
            # A denial runs on through a list: "no dents, tears or stains".
            denying = listed or (index > 0 and " " in part[index - 1] and says(part[index - 1], "negation"))
            listed = denying and says(" ".join(part[index:]), "alternative")
            yield Clause(words, sentence, quote, statements <= 0, supposed, historic, listed)
            statements -= 1


def _count_statements(sentence: str, clauses: list[str]) -> int:
    """In "It came on Monday, can you collect it?" only the end is a question."""
    if "?" not in sentence[-2:]:
        return len(clauses)
    return next((index for index, words in enumerate(clauses) if says(words, "asking")), 0)
