"""The gate: no number, date, key or name passes unless a result holds it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from itertools import groupby, pairwise, product

from pydantic import BaseModel

from agent.language import CODES
from agent.model.prose import load_prose
from agent.model.terms import Term, terms_of
from agent.planner.tokens import fold
from wiki.dictionary import dictionary

# As code rounds the figures that it words.
DECIMALS = (2, 4)
SENTENCE_END = re.compile(r"[.!?:\n|“\"]")


def ungrounded(text: str, results: object, code: str = CODES[0], results_code: str | None = None) -> list[str]:
    """What the text states and the results do not hold.

    Results are texts, numbers and dates, nested in any way. `code` is the text's language and, unless
    `results_code` is given, that of the texts in the results.
    """
    held, terms = _Held(results, results_code or code), list(terms_of(text, code))
    quantities = set(map(fold, load_prose(code).quantities))
    figures = [term for term in terms if term.kind != "word" or term.value in quantities]
    missing = [term.text for term in figures if term.value not in held.values]
    missing += [" ".join(term.text for term in name) for name in _names(terms, code) if not held.has_name(name, code)]
    return list(dict.fromkeys(missing))


class _Held:
    def __init__(self, results: object, code: str) -> None:
        self.values: set[object] = set()
        self._openers: set[object] = set()
        texts = []
        for leaf in _leaves(results):
            if isinstance(leaf, int | float | Decimal):
                self.values |= {Decimal(str(leaf)), *(Decimal(f"{leaf:.{places}f}") for places in DECIMALS)}
            else:
                terms = list(terms_of(leaf.isoformat() if isinstance(leaf, date) else str(leaf), code))
                self.values.update(value for term in terms for value in _implied(term))
                self._openers.update(a.value for a, b in pairwise(terms) if _is_capital(a) and _is_capital(b))
                texts.append(_spaced(terms))
        self._text = "|".join(texts)

    def has_name(self, name: list[Term], code: str) -> bool:
        """Its words must stand together, or two names could be spliced into a third."""
        first, *rest = name
        if _spaced(name) in self._text:
            return True
        if not (SENTENCE_END.search(first.gap) and first.text in dictionary(code)):
            return False
        # Its capital may only open the sentence.
        return not rest or (_spaced(rest) in self._text and first.value not in self._openers)


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, BaseModel):
        yield from _leaves(value.model_dump())
    elif isinstance(value, Mapping):
        yield from _leaves(list(value.items()))
    elif isinstance(value, Iterable) and not isinstance(value, str | bytes):
        for item in value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield value


def _implied(term: Term) -> Iterator[object]:
    """A day also holds its month and its year. The digits of a key hold no number."""
    yield term.value
    if isinstance(term.value, tuple):
        year, month, day = term.value
        yield from product((year, None), (month,), (day, None))
        yield year


def _names(terms: list[Term], code: str) -> Iterator[list[Term]]:
    """Runs of capitalised words, and words that no dictionary has."""
    for is_capital, run in groupby(terms, _is_capital):
        names: list[list[Term]] = []
        for term in run:
            if is_capital and names and term.gap == " ":
                names[-1].append(term)
            elif (is_capital and term.text != "I") or _is_strange(term, code):
                names.append([term])
        yield from names


def _is_capital(term: Term) -> bool:
    return term.kind == "word" and term.text[0].isupper()


def _is_strange(term: Term, code: str) -> bool:
    is_word = term.kind == "word" and len(term.text) > 3
    return is_word and term.text not in dictionary(code) and term.text not in load_prose(code).glue


def _spaced(terms: list[Term]) -> str:
    return f" {' '.join(str(term.value) for term in terms)} "
