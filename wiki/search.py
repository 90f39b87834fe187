"""Finding the passage that answers a question, or finding that there is none."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from rank_bm25 import BM25Okapi

from wiki.asking import Kind, kind_asked, split_question
from wiki.formats import parse_page
from wiki.page import DocumentError
from wiki.standing import pages_in_force
from wiki.units import Unit, units_of
from wiki.vocabulary import Glossary, Term, Vocabulary, load_glossary, stem, words_of

__all__ = ["Glossary", "Library", "Passage", "load_glossary"]

MIN_COVERAGE = 0.74
# The share of a question that may be missing from the whole of the passage's document.
MAX_FOREIGN = 0.2
_CANDIDATES = 150
_TIE = 0.04
_POINTS_ELSEWHERE = re.compile(r"\b(?:described|defined|set out|listed|specified) in\b|\brefer to\b", re.I)
_SYNONYM = 0.85
_NAMES_TOPICS = re.compile(r"\b(?:purpose|scope|related|references)\b", re.I)
_ASKS_FOR_SEVERAL = re.compile(r"\b(?:(?:which|what) (?:\w+ ){0,2}(?:\w+[^s\W]s|are|must|information)|^list|quali)\b")


@dataclass(frozen=True)
class Passage:
    document: str
    title: str
    section: str
    text: str
    coverage: float


@dataclass(frozen=True, slots=True)
class _Entry:
    """A unit with its tokens, and those of the ever wider text around it."""

    document: str
    title: str
    unit: Unit
    own: frozenset[str]
    headings: frozenset[str]
    titled: frozenset[str]
    nearby: frozenset[str]
    anywhere: frozenset[str]


class _Query(NamedTuple):
    weights: dict[Term, float]
    context: dict[Term, float]
    kind: Kind | None
    several: bool
    names: frozenset[Term]


class _Scored(NamedTuple):
    score: float
    coverage: float
    entry: _Entry


class Library:
    """An index of documents. Once built it never changes, so threads may share it."""

    def __init__(self, documents: Iterable[Mapping[str, Any]], glossary: Glossary | None = None) -> None:
        pages, titles = {}, {}
        for document in documents:
            with suppress(DocumentError):  # reported when it was read
                if text := document.get("text"):
                    pages[document["key"]] = parse_page(document["file"], text)
                    titles[document["key"]] = document["name"]
        units = {key: [*units_of(page)] for key, page in sorted(pages_in_force(pages).items())}
        texts = {
            key: " ".join([titles[key], *(f"{' '.join(u.headings)} {u.text}" for u in units[key])]) for key in units
        }
        self._vocabulary = Vocabulary(glossary or Glossary(), {w for text in texts.values() for w in words_of(text)})
        self._entries = [entry for key in units for entry in self._index(key, titles[key], units[key], texts[key])]
        corpus = [[*entry.own, *entry.headings, *entry.titled] for entry in self._entries]
        self._frequency = Counter(token for tokens in corpus for token in set(tokens))
        self._title_words = frozenset().union(*{entry.titled for entry in self._entries})
        self._postings: dict[str, list[int]] = {}
        for number, tokens in enumerate(corpus):
            for token in set(tokens):
                self._postings.setdefault(token, []).append(number)
        self._bm25 = BM25Okapi(corpus) if self._postings else None
        self._token_scores: dict[str, Any] = {}

    def find(self, question: str, within: Collection[str] = ()) -> Passage | None:
        """`within` limits the search to the documents with these keys."""
        query = self._read(question)
        scored = [each for entry in self._candidates(query, within) if (each := _score(entry, query))]
        if not scored:
            return None
        best = max(scored, key=lambda each: each.score)
        if any(_rivals(best, other) for other in scored):
            return None
        entry = best.entry
        section = entry.unit.headings[-1] if entry.unit.headings else entry.title
        return Passage(entry.document, entry.title, section, entry.unit.text, round(best.coverage, 3))

    def _index(self, key: str, title: str, units: Sequence[Unit], text: str) -> list[_Entry]:
        def tokens(words: str) -> frozenset[str]:
            return frozenset(self._vocabulary.tokens(words))

        titled, anywhere = tokens(f"{key} {title}"), tokens(f"{key} {text}")
        around = {words: tokens(words) for words in {unit.nearby for unit in units}}
        above = {path: tokens(re.sub(r"(?:^|\n)[\d.]+ ", " ", "\n".join(path))) for path in {u.headings for u in units}}
        return [
            _Entry(key, title, unit, tokens(unit.topic), above[unit.headings], titled, around[unit.nearby], anywhere)
            for unit in units
        ]

    def _read(self, question: str) -> _Query:
        asking, rest = map(self._vocabulary.english, split_question(question))
        kind = kind_asked(asking)
        terms = self._vocabulary.terms([word for word in asking if not (kind and word in kind.spent)])
        context = self._vocabulary.terms(rest)
        if len(terms) < 2 or {"it", "they", "them", "that", "this"} & set(asking[-3:]):
            # The question leans on its context for a subject.
            terms += [term for term in context if self._count(term) or len(context) < 4]
        terms += [term for term in context if any("-" in each for each in term.stems)]
        weights = {term: self._weight(term) for term in terms}
        around = {term: self._weight(term) for term in context if term not in weights}
        capitals = {*map(stem, words_of(" ".join(re.findall(r"(?<=[a-z] )[A-Z]\w+", question))))}
        names = frozenset(term for term in terms if any(s in capitals or s in self._title_words for s in term.stems))
        return _Query(weights, around, kind, bool(_ASKS_FOR_SEVERAL.search(" ".join(asking))), names)

    def _count(self, term: Term) -> int:
        exact = min((self._frequency[each] for each in term.stems), default=0)
        return max([exact, *(self._frequency[group] for group in term.groups)])

    def _weight(self, term: Term) -> float:
        """Rare words count most, and a word that no document has counts more than any."""
        return math.log(1 + (len(self._entries) + 20) / (self._count(term) + 1))

    def _candidates(self, query: _Query, within: Collection[str]) -> list[_Entry]:
        scores = np.zeros(len(self._entries))
        for token in {token for term in query.weights for token in (*term.stems, *term.groups)}:
            if self._bm25 and (holders := self._postings.get(token)):
                # BM25 is a sum over tokens, so each token's part is worked out once, for the units that hold it.
                if token not in self._token_scores:
                    self._token_scores[token] = np.maximum(self._bm25.get_batch_scores([token], holders), 0.01)
                scores[holders] += self._token_scores[token]
        found = np.flatnonzero(scores)
        ranked = [self._entries[number] for number in found[np.argsort(-scores[found], kind="stable")]]
        return [entry for entry in ranked if not within or entry.document in within][:_CANDIDATES]


def _match(term: Term, tokens: frozenset[str]) -> float:
    if term.stems and tokens.issuperset(term.stems):
        return 1
    return 0 if tokens.isdisjoint(term.groups) else _SYNONYM


def _score(entry: _Entry, query: _Query) -> _Scored | None:
    """None for a unit that does not account for the question, or does not hold the kind of answer asked for."""
    unit, kind = entry.unit, query.kind
    if kind and not kind.held.search(unit.topic):
        return None
    total = sum(query.weights.values())
    covered = own = headed = titled = foreign = 0.0
    for term, weight in query.weights.items():
        share = weight / total
        in_text, in_heading, in_title = (
            _match(term, entry.own),
            _match(term, entry.headings),
            _match(term, entry.titled),
        )
        found = max(in_text, in_heading, in_title)
        if not found and _rules_out(term, entry, query):
            return None
        if not found and _match(term, entry.anywhere):
            covered += share * (0.6 if _match(term, entry.nearby) else 0.25)
        elif not found:
            foreign += share
        covered += share * bool(found)
        own += share * in_text
        headed += share * in_heading
        titled += share * in_title
    if covered < MIN_COVERAGE or foreign > MAX_FOREIGN or not (own or headed or kind):
        return None
    wide = entry.own | entry.headings | entry.titled
    context = sum(weight * _match(term, wide) for term, weight in query.context.items())
    score = 3 * covered + 0.6 * own + 0.45 * headed + 0.45 * titled + 0.4 * context / (context + total)
    return _Scored(score + _fit(unit, query), min(covered, 1), entry)


def _rules_out(missing: Term, entry: _Entry, query: _Query) -> bool:
    """Keys, numbers, names and negations are never optional: without one, a passage is about something else."""
    if any("-" in each for each in missing.stems):
        others = any("-" in token and token[:3] == missing.stems[0][:3] for token in entry.own | entry.headings)
        return others or not _match(missing, entry.anywhere)
    if any(each[0].isdigit() for each in missing.stems):
        return not _match(missing, entry.nearby)
    if missing.stems == ("not",):
        return True
    if query.weights[missing] == max(query.weights.values()):
        return not _match(missing, entry.nearby)  # the rarest word is the subject
    return missing in query.names and not _match(missing, entry.anywhere)


def _fit(unit: Unit, query: _Query) -> float:
    """How well a unit's form suits the question, whatever its words."""
    fit = -len(unit.text) / 2000 - 0.1 * (unit.shape == "pair")
    if not unit.headings or _NAMES_TOPICS.search(unit.headings[-1]):
        fit -= 0.35
    if _POINTS_ELSEWHERE.search(unit.text):
        fit -= 0.3
    if query.kind and query.kind.name == "steps":
        fit += {"steps": 1.0, "list": 0.2}.get(unit.shape, 0)
    elif query.kind and query.kind.name == "consequence":
        fit += 0.4 * (unit.shape == "steps")
    elif query.several and unit.shape in ("list", "steps"):
        fit += 0.4
    return fit


def _rivals(best: _Scored, other: _Scored) -> bool:
    """Two like passages fit equally and give different figures: the question does not say which it means."""
    if best.score - other.score > _TIE or best.entry.unit.shape != other.entry.unit.shape:
        return False
    texts = best.entry.unit.text, other.entry.unit.text
    openings = {re.sub(r"\d", "", text.partition(":")[0]) for text in texts}
    figures = {frozenset(re.findall(r"\d+", text)) for text in texts}
    return len(openings) == 1 and len(figures) == 2 and all(figures)
