"""The names and values of the data, found by the words that they hold."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agent.catalogue import Catalogue
from agent.language import CODES, load_grammar
from agent.planner.tokens import PLAIN, stem
from agent.planner.usage import load_usage
from companies.company import Company

# A word in more proper names than this identifies none of them.
MOST_NAMESAKES = 12
MOST_KEYS = 50
PIECE = re.compile(r"\s*\S+")

_words_of_piece = lru_cache(100_000)(PLAIN.words)


class Entry(NamedTuple):
    """A name of entities or, with `field`, a value of that property."""

    label: str
    field: str | None
    text: str
    words: tuple[str, ...]
    keys: tuple[str, ...]


class NameIndex:
    def __init__(self, company: Company, catalogue: Catalogue) -> None:
        self._labels = company.schema.labels
        vocabularies = company.vocabularies.values()
        self.generic = frozenset(word for v in vocabularies for phrase in v.generic for word in PLAIN.words(phrase))
        self._spellings: dict[str, set[str]] = defaultdict(set)
        tables = [*(each.spellings for each in vocabularies), *(load_usage(code).demonyms for code in CODES)]
        for word, others in (spelling for table in tables for spelling in table.items()):
            for other in others:
                self._spellings[other].add(word)
        self.entries = list(_entries(company, catalogue))
        # By word, the numbers of the entries that have it.
        self._holders: dict[str, set[int]] = defaultdict(set)
        for number, entry in enumerate(self.entries):
            for word in entry.words:
                self._holders[word].add(number)
                if entry.field:
                    self._holders[f"{word}s"].add(number)
                if not self.is_proper(entry):
                    self._holders[data_stem(word)].add(number)
        self.words = sorted({word for entry in self.entries for word in entry.words if word.isalpha()})

    def resembling(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """Proper names that share a telling word with these."""
        telling = [self.holding(word) for word in words if word not in self.generic]
        return self._proper(set().union(*(holders for holders in telling if len(holders) <= MOST_NAMESAKES)))

    def sharing(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """Proper names that have all these words, as (key, name)."""
        return self._proper(set.intersection(*(self.holding(word) for word in words)))

    def near(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """Proper names that these words would be in, but for one slip: too close to deny, too far to assume."""
        if len(words) < 2:
            return []
        return self._proper(set.intersection(*map(self._nearly_holding, words)))

    def _nearly_holding(self, word: str) -> set[int]:
        matches = process.extract(word, self.words, scorer=OSA.distance, score_cutoff=1, limit=None)
        return set().union(*(self._holders[match] for match, _, _ in matches))

    def _proper(self, holders: set[int]) -> list[tuple[str, str]]:
        entries = [self.entries[number] for number in sorted(holders)[:MOST_KEYS]]
        return [(key, entry.text) for entry in entries if self.is_proper(entry) for key in entry.keys]

    def forms(self, word: str) -> set[str]:
        return {word, data_stem(word), *self._spellings.get(word, ())}

    def holding(self, word: str, among: set[int] | None = None) -> set[int]:
        found = [self._holders[form] for form in self.forms(word) if form in self._holders]
        if among is not None:  # first, since a word such as `Ltd` is in half of all names
            found = [among & holders for holders in found]
        return found[0] if len(found) == 1 else set().union(*found)

    def is_proper(self, entry: Entry) -> bool:
        return entry.text[:1].isupper() if entry.field else self._labels[entry.label].names == "proper"

    def holding_the_start_of(self, entry: Entry) -> set[int]:
        return self._holders[entry.words[0]]


def _entries(company: Company, catalogue: Catalogue) -> Iterator[Entry]:
    for label, names in catalogue.names.items():
        yield from (Entry(label, None, name, _words(name), tuple(keys)) for name, keys in names.items())
    vocabularies = company.vocabularies.values()
    for (label, field), values in (catalogue.values | catalogue.texts).items():
        is_spoken_of = not vocabularies or any(f"{label}.{field}" in each.attributes for each in vocabularies)
        if is_spoken_of and not company.terms.habits[label].single:
            yield from (Entry(label, field, value, _words(value), ()) for value in values)


def _words(name: str) -> tuple[str, ...]:
    """Piece by piece, since names share most of theirs, and one new name has them all indexed again."""
    return tuple(chain.from_iterable(map(_words_of_piece, PIECE.findall(name))))


def data_stem(word: str) -> str:
    """The data is taken to be in the default language, whatever the question's."""
    return stem(load_grammar(CODES[0]).stemmer, word)
