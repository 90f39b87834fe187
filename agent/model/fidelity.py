"""Whether a model's text says what the text that it was given says."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from agent.language import load_grammar
from agent.model.grounding import ungrounded
from agent.model.prose import load_prose
from agent.model.terms import terms_of
from agent.planner.tokens import fold, stem

# The share of a passage's first sentence that a summary must keep.
LEAST_KEPT = 0.5
_VERDICT = re.compile(r"(yes|no|sì)\b(?=\s*(?:[.,:;!—–-]|$))", re.I)
_FIRST_SENTENCE = re.compile(r".*?(?:[.!?](?=\s+[A-Z])|$)", re.S)


class _Point(NamedTuple):
    """A term that carries meaning."""

    kind: str
    value: object


def fault_in_rewording(text: str, lead: str, code: str) -> str | None:
    """Only grammar may change, since one word more or less ("open", "unpaid", "about") makes another claim."""
    if fault := _fault_in_facts(text, lead, code):
        return fault
    said, meant = list(_points(text, code)), list(_points(lead, code))
    if Counter(said) != Counter(meant):
        return "words_changed"
    # Order tells which figure is whose, and what is denied. With one figure of one thing it tells nothing.
    kinds = Counter("number" if point.kind == "date" else point.kind for point in meant)
    is_simple = kinds["number"] == 1 and kinds["key"] <= 1 and not kinds["negation"]
    return None if said == meant or (is_simple and _attached(said) == _attached(meant)) else "swapped"


def fault_in_summary(text: str, passage: str, code: str) -> str | None:
    """Words may be left out, but none is added, or moved past a figure, key or negation."""
    if fault := _fault_in_facts(text, passage, code):
        return fault
    said, meant = list(_points(text, code)), list(_points(passage, code))
    gist = set(_points(_FIRST_SENTENCE.findall(passage)[0], code))
    if not set(said) <= set(meant) or len(gist & set(said)) < LEAST_KEPT * len(gist):
        return "words_changed"
    if _anchors(said) != _anchors(meant):
        return "swapped"
    return None if all(map(set.issubset, _stretches(said), _stretches(meant))) else "swapped"


def _fault_in_facts(text: str, original: str, code: str) -> str | None:
    if _verdict(text) != _verdict(original):
        return "verdict_changed"
    if ungrounded(text, original, code):
        return "ungrounded"
    said, meant = (Counter(_anchors(list(_points(each, code)))) for each in (text, original))
    if any(point.kind == "negation" for point in (said - meant) + (meant - said)):
        return "negation_changed"
    return "figure_lost" if meant - said else None


def _verdict(text: str) -> str | None:
    found = _VERDICT.match(text)
    return found[1].lower() if found else None


def _points(text: str, code: str) -> Iterator[_Point]:
    prose, stemmer = load_prose(code), load_grammar(code).stemmer
    negations = set(map(fold, prose.negations))
    for term in terms_of(_VERDICT.sub("", text, 1) if _verdict(text) else text, code):
        if term.kind != "word":
            yield _Point(term.kind, term.value)
        elif term.value in negations:
            yield _Point("negation", term.value)
        elif term.value not in prose.glue or (term.text == "A" and term.gap == " "):  # as in "grade A"
            yield _Point("word", stem(stemmer, str(term.value)))


def _attached(points: list[_Point]) -> list[_Point]:
    """The one figure, and its unit or what it counts."""
    start = next(place for place, point in enumerate(points) if point.kind in ("number", "date"))
    return points[start : start + 2]


def _anchors(points: list[_Point]) -> list[_Point]:
    return [point for point in points if point.kind != "word"]


def _stretches(points: list[_Point]) -> list[set[_Point]]:
    """The words before, between and after the anchors."""
    stretches: list[set[_Point]] = [set()]
    for point in points:
        if point.kind == "word":
            stretches[-1].add(point)
        else:
            stretches.append(set())
    return stretches
