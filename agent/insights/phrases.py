"""The engine's own words about insights and the coach."""

from functools import cache

from agent.language import FOLDER
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared


class InsightWords(Declared):
    """From `languages/CODE/insights.yaml`."""

    openings: Phrases
    closings: Phrases
    board: tuple[str, ...]
    coach: tuple[str, ...]
    phrases: dict[str, str]


@cache
def insight_words(code: str) -> InsightWords:
    return Declaration.read(FOLDER / code / "insights.yaml").parse(InsightWords)


def say(code: str, phrase: str, *parts: object) -> str:
    return insight_words(code).phrases[phrase].format(*parts)
