"""Finding the passage that answers a question, or finding that there is none."""

import logging
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from threading import Thread
from typing import Any, NamedTuple

from wiki.asking import YES_OR_NO, gives_only_a_target
from wiki.index import Index
from wiki.matching import Entry, Query
from wiki.units import MAX_PASSAGE
from wiki.vocabulary import Glossary

# A unit's score is the model's log-odds, plus its share of the question's words at this worth, plus its fit.
_WORDS_WORTH = 10
_MIN_SCORE = 5.5
_CLOSE_SCORE = 7.5
_CLOSE_COVERAGE = 0.7
_MIN_CLAIM_COVERAGE = 0.5
_NEAR_COVERAGE = 0.85
_CLEAR_SCORE = 10
_CLEAR_CONFIDENCE = 0.85
_AS_GOOD = 6
_RERANKED = 20
_POINTS_ELSEWHERE = re.compile(r"\b(?:described|defined|set out|listed|specified) in\b|\brefer to\b", re.I)
_NAMES_ROLES = re.compile(r"\b(?:responsibilit|roles\b)", re.I)
_NO_MODEL = (
    "Document search has no model, so it finds only figures asked for in the documents' own words. "
    "Restart with access to the Hugging Face Hub, or with the model in the cache under HF_HOME. The cause: %s"
)

Relevance = Callable[[str, str], float]


@dataclass(frozen=True)
class Passage:
    document: str
    title: str
    section: str
    text: str
    confidence: float
    """From 0 to 1. A clear match has 0.85 or more."""


class _Scored(NamedTuple):
    score: float
    entry: Entry


class Library:
    """The documents, ready to be asked. Once built it never changes, so threads may share it."""

    def __init__(self, documents: Iterable[Mapping[str, Any]], glossary: Glossary | None = None) -> None:
        self._documents, self._glossary = list(documents), glossary or Glossary()

    @cached_property
    def _index(self) -> Index:
        return Index(self._documents, self._glossary)

    def warm(self) -> None:
        """Index the documents and load the model in the background, so that only a question about them waits."""
        if self._documents:
            _start_model()
            Thread(target=lambda: self._index, name="indexing", daemon=True).start()

    def find(self, question: str, within: Collection[str] = ()) -> Passage | None:
        """`within` limits the search to the documents with these keys."""
        query = self._index.read(question)
        ranked = _rank(query, self._index.candidates(query, within))
        fitting = (each for each in ranked if query.kinds[0].holds(each.entry.unit.topic))
        best = next((each for each in fitting if not self._index.only_mentions_the_practice(query, each.entry)), None)
        if not best or not _is_convincing(query, best, ranked):
            return None
        entry = best.entry
        parts = _gather(query, best, ranked, self._index)
        text = " ".join(part.unit.text for part in parts)
        if not all(kind.holds(text) for kind in query.kinds):
            return None
        sections = dict.fromkeys(part.unit.section or entry.title for part in parts)
        confidence = min(_CLEAR_CONFIDENCE + (best.score - _CLEAR_SCORE) / 40, 1)
        return Passage(entry.document, entry.title, "; ".join(sections), text, round(confidence, 3))

    def is_silent_on(self, question: str) -> bool:
        """Whether nothing comes near. A passage that only falls short of convincing proves no absence."""
        query = self._index.read(question)
        candidates = [entry for entry in self._index.candidates(query, ()) if query.admits(entry)]
        if candidates and not _start_model().result():
            return False
        if any(query.coverage(entry) >= _NEAR_COVERAGE for entry in candidates):
            return False
        return all(each.score < _MIN_SCORE for each in _rank(query, candidates))


@cache
def _start_model() -> Future[Relevance | None]:
    """Loaded once, in the background, so that only a question about documents ever waits for it."""
    return ThreadPoolExecutor(1, "reranker").submit(_load_model)


def _load_model() -> Relevance | None:
    try:
        from wiki.reranker import Reranker  # slow to import

        return Reranker().score
    except Exception as error:  # the network, the disk or the processor: search carries on without it
        logging.getLogger(__name__).warning(_NO_MODEL, error)
        return None


def _rank(query: Query, candidates: Iterable[Entry]) -> list[_Scored]:
    by_words = [
        _Scored(_WORDS_WORTH * query.coverage(entry) + _fit(entry, query), entry)
        for entry in candidates
        if query.admits(entry)
    ]
    by_words.sort(key=lambda each: (not any(kind.holds(each.entry.unit.topic) for kind in query.kinds), -each.score))
    if by_words and (relevance := _start_model().result()):
        scored = [
            _Scored(score + relevance(query.text, entry.in_paragraph if query.mishaps else entry.in_context), entry)
            for score, entry in by_words[:_RERANKED]
        ]
    else:
        # Words alone can be trusted only with a figure, and only if every one of them is there.
        scored = [each for each in by_words if query.kinds[0].is_figure and all(map(each.entry.names, query.weights))]
    return sorted(scored, key=lambda each: -each.score)


def _fit(entry: Entry, query: Query) -> float:
    """How well a unit's form and place suit the question, whatever its words."""
    unit = entry.unit
    fit = -1.0 * unit.names_topics
    fit -= 1.5 * bool(_POINTS_ELSEWHERE.search(unit.text))
    fit += 1.5 * any(term.is_in(entry.own) for term in query.mishaps)
    if query.is_described_by(entry):
        fit += 6 if unit.is_list else 3
    if query.deeds and unit.shape == "field" and _NAMES_ROLES.search(unit.section):
        fit += 3
    if query.kinds[0].name == "steps":
        return fit + {"steps": 4, "list": 1}.get(unit.shape, 0)
    return fit + 1.5 * (query.several and unit.is_list)


def _is_convincing(query: Query, best: _Scored, ranked: Sequence[_Scored]) -> bool:
    weak = best.score < _CLOSE_SCORE or query.coverage(best.entry) < _CLOSE_COVERAGE
    if weak and len(query.kinds) == 1 and query.kinds[0].needs_a_close_match:
        return False
    if query.kinds[0].is_figure and gives_only_a_target(best.entry.unit.text, query.text):
        return False
    if query.kinds[0] is YES_OR_NO and query.coverage(best.entry) < _MIN_CLAIM_COVERAGE:
        return False
    if weak and best.entry.unit.names_topics:
        return False
    if best.score < _CLEAR_SCORE and not all(map(best.entry.names, query.practices)):
        return False
    return best.score >= _MIN_SCORE and not any(_rivals(query, best.entry, other.entry) for other in ranked)


def _rivals(query: Query, best: Entry, other: Entry) -> bool:
    """Two documents give different values under one label, and no word of the question says which it means."""
    if best.document == other.document or query.coverage(other) < query.coverage(best):
        return False
    labels = {re.sub(r"\d", "", each.unit.text.partition(":")[0]) for each in (best, other)}
    values = {frozenset(re.findall(r"\d+", each.unit.text)) or each.own for each in (best, other)}
    return len(labels) == 1 and len(values) == 2


def _gather(query: Query, best: _Scored, ranked: Sequence[_Scored], index: Index) -> list[Entry]:
    """The best unit and, while there is room, what else its document says to the question."""
    entry, section = best.entry, index.section_of(best.entry)
    others = [each for each in ranked if each.entry.document == entry.document and each is not best]
    other_parts = [
        next((each.entry for each in others if kind.holds(each.entry.unit.text)), entry)
        for kind in query.kinds
        if not kind.holds(entry.unit.text)
    ]
    as_good = [each.entry for each in others if each.score >= best.score - _AS_GOOD]
    prose = entry.unit.shape == "sentence"
    paragraph = [each for each in section if prose and each.unit.nearby == entry.unit.nearby]
    rest = section if prose and not query.kinds[0].is_figure else []
    lists = [each for each in (*index.referred_to(entry), *as_good) if query.several and each.unit.is_list]
    lists += [each for each in section if each.unit.is_list and query.is_described_by(each)]
    parts = [entry]
    for each in (*other_parts, *(lists or as_good)[:1], *paragraph[:2], *as_good, *rest):
        kept = [part for part in parts if part.unit.text.rstrip(".") not in each.unit.text]
        is_new = len(each.own.difference(*(part.own for part in parts))) > len(each.own) / 5
        if is_new and len(" ".join(part.unit.text for part in (*kept, each))) <= MAX_PASSAGE:
            parts = [*kept, each]
    return sorted(parts, key=lambda part: (part.place != entry.place, part.number))
