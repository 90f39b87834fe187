"""The questions that ask for insights or for the coach."""

import re
from functools import cache

from agent.insights.phrases import insight_words
from agent.language import CODES
from agent.planner.lattice import Lattice
from agent.planner.outcomes import InsightsRequest
from agent.planner.senses import NAME
from agent.planner.tokens import fold
from companies.insights import CoachFile
from cypher.plan import Field, OneOf

LONGEST_REQUEST, MOST_WORDS_IN_A_NAME = 160, 5
CUE = "coach"


def plain_words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def insights_request(lattice: Lattice, coach: CoachFile | None) -> tuple[InsightsRequest, str] | None:
    """With its language. Every word must be in the request: "insights for Milan" is another question."""
    if len(question := lattice.question) > LONGEST_REQUEST:
        return None
    text, found = " ".join(plain_words(question)), []
    for code in sorted(CODES, key=lambda code: code != lattice.code):
        board, *coaching = _patterns(code)
        if board.fullmatch(text):
            return InsightsRequest(), code
        for match in filter(None, (pattern.fullmatch(text) for pattern in coaching)):
            person = _as_written(match["person"] or "", question)
            if coach and _may_be_a_person(person, lattice, coach):
                found.append((InsightsRequest(person), code))
    # "Coach per X" is not about someone called "per X".
    return min(found, key=lambda each: len(each[0].person or ""), default=None)


def _may_be_a_person(text: str, lattice: Lattice, coach: CoachFile) -> bool:
    """ "What should staff do first?" is for the documents, unless someone is called so."""
    label, _, name = coach.person.partition(".")
    senses = [sense for span in lattice.spans for sense in span.senses]
    is_known = any(
        sense.label == label and isinstance(each, OneOf) and each.value == Field(name)
        for sense in senses
        for each in sense.conditions
    )
    is_stranger = text.istitle() and not any(span.is_only(NAME) and span.text == text for span in lattice.spans)
    return len(text.split()) <= MOST_WORDS_IN_A_NAME and (is_known or is_stranger or CUE in lattice.question.lower())


def _as_written(person: str, question: str) -> str:
    words, wanted = list(re.finditer(r"\w+", question)), person.split()
    for first, last in zip(words, words[len(wanted) - 1 :], strict=False) if wanted else ():
        if plain_words(written := question[first.start() : last.end()]) == wanted:
            return written
    return person


@cache
def _patterns(code: str) -> list[re.Pattern[str]]:
    """The first is for the board."""
    words = insight_words(code)
    opening, closing = f"(?:(?:{'|'.join(words.openings)}) )*", f"(?: (?:{'|'.join(words.closings)}))*"
    return [re.compile(f"{opening}(?:{request}){closing}") for request in ("|".join(words.board), *words.coach)]
