"""The words of the documents: which units might answer a question, and which cannot."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, pairwise, product
from typing import Any

from wiki.asking import (
    YES_OR_NO,
    asks_for_several,
    deed_of,
    kinds_asked,
    mishaps_of,
    practice_of,
    split_question,
    subject_of,
    without_count,
)
from wiki.formats import parse_page
from wiki.matching import Entry, Query
from wiki.page import DocumentError, Page
from wiki.standing import pages_in_force
from wiki.units import Unit, units_of
from wiki.vocabulary import Glossary, Term, Vocabulary, stem, words_of

_CANDIDATES = 150
_SECTION_REACH = 8
_MAX_WORDS = 60
_KEY = re.compile(r"[A-Z]{3,}(?:-[A-Z]+)*-\d+")
_SECTION_POINTER = re.compile(
    r"\b(?:described|listed|defined|set out) in section (\d+(?:\.\d+)*)\b(?!\.\d| of\b)", re.I
)
_QUALIFIER = re.compile(r" (?:on|of|for|in|at|after|before|between|if|when) .*", re.I)
_CLAUSE_END = re.compile(r"[.;] | (?:so that|because|while|whereas) ")
_PRONOUNS = frozenset({"it", "they", "them", "that", "this"})
_CAPITALISED = re.compile(r"(?<=[a-z] )[A-Z]\w+")


class Index:
    def __init__(self, documents: Iterable[Mapping[str, Any]], glossary: Glossary) -> None:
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
        self._vocabulary = Vocabulary(glossary, {word for text in texts.values() for word in words_of(text)})
        self.entries: list[Entry] = []
        for key in units:
            self.entries += self._enter(key, titles[key], units[key], texts[key])
        self._sheets = _sheets(pages, self.entries)
        sheet_words = {entry.document: entry.anywhere for entry in self.entries if entry.document in self._sheets}
        self._spread = Counter(chain.from_iterable(sheet_words.values()))
        self._postings: dict[str, set[int]] = {}
        for number, entry in enumerate(self.entries):
            for token in entry.own | entry.headings | entry.titled:
                self._postings.setdefault(token, set()).add(number)

    def read(self, question: str) -> Query:
        vocabulary = self._vocabulary
        asking, rest = (vocabulary.english(part)[-_MAX_WORDS:] for part in split_question(question))
        several, asking = asks_for_several(asking), without_count(asking)
        kinds = kinds_asked(vocabulary.in_document_words(asking))
        spent = {word for kind in kinds for word in kind.spent}
        terms = vocabulary.terms([word for word in asking if word not in spent])
        context = vocabulary.terms(rest)
        leans = len(terms) < 2 or not _PRONOUNS.isdisjoint(asking)
        terms += [term for term in context if term.is_key]
        named = words_of(" ".join(_CAPITALISED.findall(question)))
        # `Is 15% acceptable?` supposes a number, where `the share in 2023` selects by one.
        numbers = [word for word in asking if word[0].isdigit() and kinds[0] is not YES_OR_NO]
        stems = {*map(stem, (*named, *numbers, *subject_of(asking, vocabulary.ignored)))}
        if kinds[0].is_figure:  # the figure for a neighbouring thing would pass for the answer
            stems |= {stem(word) for before, word in pairwise(["", *asking]) if before != "we"}
        essential = [term for term in terms if term.is_key or not stems.isdisjoint(term.stems)]
        worth = 0.6 if leans else 0.3
        weights = {term: self._weight(term) * worth for term in context if self._holders(term)}
        weights |= {term: self._weight(term) for term in terms}
        text = " ".join(vocabulary.in_document_words([*rest, *asking] if leans else asking))
        deed = deed_of(asking, vocabulary.ignored)
        deeds = [term for term in terms if deed and stem(deed) in term.stems]
        practice = practice_of(asking)
        practices = [term for term in terms if practice and stem(practice) in term.stems]
        mishaps = vocabulary.terms(mishaps_of(vocabulary.in_document_words(asking)))
        return Query(text, weights, essential, kinds, several, deeds, mishaps, practices)

    def candidates(self, query: Query, within: Collection[str]) -> list[Entry]:
        """The units that share most with the question; of equals, the shortest. A sheet must be named."""
        unnamed = {key for key, names in self._sheets.items() if not any(term.is_in(names) for term in query.weights)}
        shared: dict[int, float] = defaultdict(float)
        for term, weight in query.weights.items():
            for number in self._holders(term):
                entry = self.entries[number]
                if entry.document in within if within else entry.document not in unnamed or self._is_common(entry):
                    shared[number] += weight * (1 + 0.3 * term.is_in(entry.own))
        ranked = sorted(shared, key=lambda number: (-shared[number], len(self.entries[number].own), number))
        return [self.entries[number] for number in ranked[:_CANDIDATES]]

    def section_of(self, entry: Entry) -> list[Entry]:
        """The other units under the same heading, nearest first."""
        around = self.entries[max(entry.number - _SECTION_REACH, 0) : entry.number + _SECTION_REACH]
        section = [each for each in around if each.place == entry.place and each is not entry]
        return sorted(section, key=lambda each: (abs(each.number - entry.number), -each.number))

    def only_mentions_the_practice(self, query: Query, entry: Entry) -> bool:
        """`Records are kept so that paint can be traced` does not say how we keep paint; nor does a list of topics."""
        objects = [term for term in query.weights if term not in query.practices]
        if not objects or query.is_described_by(entry) or not any(map(entry.names, query.practices)):
            return False
        clauses = [frozenset(self._vocabulary.tokens(each)) for each in _CLAUSE_END.split(entry.unit.text)]
        return entry.unit.names_topics or not any(
            practice.is_in(clause) and thing.is_in(clause | entry.headings)
            for clause, practice, thing in product(clauses, query.practices, objects)
        )

    def referred_to(self, entry: Entry) -> list[Entry]:
        """The units of the section that its paragraph points to, as in `the checks described in Section 4`."""
        pointer = _SECTION_POINTER.search(entry.unit.nearby)
        if not pointer or _KEY.search(entry.unit.nearby):  # the section may be another document's
            return []
        heading = re.compile(rf"{re.escape(pointer[1])}[.)]?\s")
        return [each for each in self.entries if each.document == entry.document and heading.match(each.unit.section)]

    def _enter(self, key: str, title: str, units: Sequence[Unit], text: str) -> list[Entry]:
        def tokens(words: str) -> frozenset[str]:
            return frozenset(self._vocabulary.tokens(words))

        titled, anywhere = tokens(f"{key} {title}"), tokens(f"{key} {text}")
        around = {words: tokens(words) for words in {unit.nearby for unit in units}}
        above = {path: tokens(re.sub(r"(?:^|\n)[\d.]+ ", " ", "\n".join(path))) for path in {u.headings for u in units}}
        themes = {section: tokens(_theme(section)) for section in {unit.section for unit in units}}
        return [
            Entry(
                number,
                key,
                title,
                unit,
                tokens(unit.topic),
                above[unit.headings],
                titled,
                around[unit.nearby],
                anywhere,
                themes[unit.section],
            )
            for number, unit in enumerate(units, len(self.entries))
        ]

    def _is_common(self, entry: Entry) -> bool:
        """Most sheets say it, in whatever words, so it needs no one of them to be named."""
        return entry.unit.shape != "list" and all(self._spread[token] > len(self._sheets) * 0.75 for token in entry.own)

    def _holders(self, term: Term) -> set[int]:
        exact = [self._postings.get(each, set()) for each in term.stems] or [set()]
        return set.intersection(*exact).union(*(self._postings.get(group, ()) for group in term.groups))

    def _weight(self, term: Term) -> float:
        """Rare words count most, and a word that no document has counts as much as any."""
        return math.log(1 + (len(self.entries) + 20) / (len(self._holders(term)) + 3))


def _theme(heading: str) -> str:
    """The last word of each of its parts: those before it only qualify it."""
    parts = re.split(r",| and | or | - ", _QUALIFIER.sub("", heading))
    return " ".join(word for part in parts for word in words_of(part)[-1:])


def _sheets(pages: Mapping[str, Page], entries: Sequence[Entry]) -> dict[str, frozenset[str]]:
    """The documents that each describe one thing, such as a product, with the tokens that tell it from the others."""
    names = {}
    for key, titled in {entry.document: entry.titled for entry in entries}.items():
        values = {each.value.casefold() for each in pages[key].statements if _KEY.fullmatch(each.value)}
        subjects = {value for value in values if value[:3] != key.casefold()[:3]}
        if len(subjects) == 1:
            names[key] = titled | subjects
    if len(names) < 3:
        return {}
    spread = Counter(chain.from_iterable(names.values()))
    return {key: frozenset(each for each in own if spread[each] <= len(names) / 3) for key, own in names.items()}
