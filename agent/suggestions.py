"""Questions to offer in place of one that was not understood."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from rapidfuzz import fuzz, process

from agent.planner.outcomes import Plan
from agent.planner.planner import Planner

MOST_SUGGESTIONS = 3


def suggest(
    question: str, unplaced: Iterable[str], examples: Sequence[str], planner: Planner, today: date
) -> list[str]:
    """The question without the words that had no place, if that can be planned, and the closest examples."""
    closest = process.extract(
        question, examples, scorer=fuzz.token_set_ratio, processor=str.lower, limit=MOST_SUGGESTIONS
    )
    suggestions = [example for example, _, _ in closest]
    shorter = _without(unplaced, question)
    if shorter != question and isinstance(planner.plan(shorter, today).outcome, Plan):
        suggestions.insert(0, shorter)
    return list(dict.fromkeys(suggestions))[:MOST_SUGGESTIONS]


def _without(words: Iterable[str], question: str) -> str:
    for word in (each for each in words if each and " " not in each):
        # Only a single word before a plural noun leaves a sentence when it is taken out.
        question = re.sub(rf"\b{re.escape(word)} (?=\w+s\b)", "", question, count=1)
    return " ".join(question.split()).replace(" ?", "?")
