"""The words of a language that matter in free prose, from `languages/CODE/prose.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from pydantic import Field

from agent.language import FOLDER
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared


class Prose(Declared):
    glue: Phrases = Field(description="Words that a rewording may add or drop.")
    negations: Phrases
    scales: dict[str, int] = Field(description="Words after a number, each as a power of ten.")
    quantities: Phrases = Field(description="Words that state an amount with no numeral.")
    no_numbers: Phrases = Field(description="Phrases in which a number word counts nothing.")
    insiders: Phrases = Field(description="Words that show that a question is about the asker's company.")
    pointers: Phrases = Field(description="Words that may lean on an earlier question.")
    searches: Phrases = Field(description="Phrases that ask for a web search.")


@cache
def load_prose(code: str) -> Prose:
    return Declaration.read(FOLDER / code / "prose.yaml").parse(Prose)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern that prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})"
