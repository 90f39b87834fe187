"""Linking words to the graph's own names and values: by key, whole name, alias, or a part that identifies it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from agent.catalogue import Catalogue
from agent.language import CODES
from agent.planner import senses as role
from agent.planner.keys import PlainKeys
from agent.planner.name_index import MOST_KEYS, MOST_NAMESAKES, Entry, NameIndex, data_stem
from agent.planner.senses import Fits, Sense, Span
from agent.planner.tokens import DASH, PAUSE, PLAIN, Token, fold
from agent.planner.usage import load_usage
from companies.company import Company
from cypher.plan import Condition, Field, Named, OneOf
from wiki.dictionary import dictionary

PART_OF_NAME = 0.15
INNER_PART = 0.6
LATER_LABEL = 0.05
# A text that repeats a name, as an addressee does, is meant only where its property is named.
FREE_TEXT = 2.0
LONGEST_NAME = 12
LONGEST_COUNTRY = 4
SHORTEST_VALUE = 3
UNPREFIXED_KEY = re.compile(r"\d{4}-\d{3,}")


class Names:
    def __init__(self, company: Company, catalogue: Catalogue) -> None:
        self._labels, self._twins = company.schema.labels, catalogue.twins
        self.never_known, self.plain_keys = catalogue.never_known, PlainKeys(company.schema, catalogue)
        self.years = catalogue.years
        self._free_texts = frozenset(catalogue.texts)
        self._alike = _alike(catalogue.values)
        # A word that is in no name may then still be a value that the sources left out.
        self.lacks_values = any(company.schema.property(*each).type == "category" for each in self.never_known)
        self._dated = {label for label, habits in company.terms.habits.items() if habits.date}
        self._dated -= {label for label, declared in self._labels.items() if declared.names == "proper"}
        self._order = {label: place for place, label in enumerate(self._labels)}
        self._key_patterns = {
            name: re.compile(label.key_pattern, re.I) for name, label in self._labels.items() if label.key_pattern
        }
        self.index = NameIndex(company, catalogue)
        self.countries = {
            phrase: name for code in CODES for name, phrases in load_usage(code).countries.items() for phrase in phrases
        }

    def spans(self, tokens: Sequence[Token], known: Collection[str], function_words: Collection[str]) -> Iterator[Span]:
        """`known` words have a meaning of their own, so they alone are no part of a proper name."""
        for start, token in enumerate(tokens):
            yield from self._keys(tokens, start)
            for end, country in self._countries_at(tokens, start):
                if senses := self._senses(
                    self.index.holding(country), [country], known, function_words, is_marked=True
                ):
                    yield Span(start, end, senses)
            holders: set[int] | None = None
            words: list[str] = []
            for end in range(start, min(len(tokens), start + LONGEST_NAME)):
                word = tokens[end].text
                if words and (word == DASH or _joins_two_words(tokens, end)):
                    continue
                holders = self.index.holding(word, among=holders)
                if not holders:
                    break
                words.append(word)
                # A capital marks a name even in a short word, such as UK, or in a word of the grammar.
                is_marked = token.capital and (word not in known or (start > 0 and len(word.removesuffix("s")) > 2))
                if senses := self._senses(holders, words, known, function_words, is_marked):
                    yield Span(start, end + 1, senses)
            if token.text in self.index.generic and token.text not in known:
                yield Span(start, start + 1, (Sense(role.GENERIC),))

    def _countries_at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        """Where each other name of a country ends. One of a single word needs its capital."""
        for end in range(start + 1 + (not tokens[start].capital), min(len(tokens), start + LONGEST_COUNTRY) + 1):
            if country := self.countries.get(" ".join(token.text for token in tokens[start:end])):
                yield end, country

    def variant(self, name: str, word: str) -> Sense | None:
        """The one thing whose name has the word, and as much of the start of this one as any has."""
        holders = self.index.holding(fold(word))
        for place, part in enumerate(PLAIN.words(name)):
            if not (narrower := self.index.holding(part, among=holders)) and place:
                break
            holders = narrower
        fits = [entry for number in holders if not (entry := self.index.entries[number]).field]
        return self._sense(fits, word, 0) if len(fits) == 1 else None

    def _keys(self, tokens: Sequence[Token], start: int) -> Iterator[Span]:
        """A key is never matched fuzzily, but its prefix may stand apart or be left to the noun before it."""
        token, following = tokens[start], tokens[start + 1 : start + 2]
        keys, end = [token.text] * (token.kind == "key"), start + 1
        if token.kind == "word" and following and following[0].kind in ("number", "date"):
            keys, end = [f"{token.text}-{following[0].text}".upper()], start + 2
        elif UNPREFIXED_KEY.fullmatch(token.text):
            keys = [f"{pattern.pattern.partition('-')[0]}-{token.text}" for pattern in self._key_patterns.values()]
        if not keys:
            return
        senses = tuple(
            Sense.of_key(label, key)
            for key in keys
            for label, pattern in self._key_patterns.items()
            if pattern.fullmatch(key)
        )
        if senses:
            yield Span(start, end, senses)

    def _senses(
        self,
        holders: set[int],
        words: list[str],
        known: Collection[str],
        function_words: Collection[str],
        is_marked: bool,
    ) -> tuple[Sense, ...]:
        telling = [
            w for w in words if len(w) > 2 and w.isalpha() and w not in self.index.generic and w not in function_words
        ]
        if len(holders) > MOST_KEYS * MOST_NAMESAKES:
            return ()
        if not (telling or words[1:] or is_marked):  # "high" is a word of the grammar, and may be a priority too
            holders = {number for number in holders if self._is_a_category(self.index.entries[number], words[0])}
        if not holders:
            return ()
        groups: dict[tuple[str, str | None], list[Entry]] = defaultdict(list)
        for number in sorted(holders):
            groups[self.index.entries[number][:2]].append(self.index.entries[number])
        # Only a whole name may end in a function word, unless that is the unit of a size such as "5 m".
        sized = bool(words[1:]) and words[-2].isdigit() and words[-1].isalpha()
        ragged = words[-1] in function_words and not (sized or words[-1] in self.index.generic)
        ordinary = all(word in known for word in telling)
        said = set().union(*map(self.index.forms, words))
        whole = {about: [each for each in groups[about] if self._is_whole(each, words, said)] for about in groups}
        is_a_name = any(
            about not in self._free_texts and any(map(self.index.is_proper, whole[about])) for about in whole
        )
        is_an_entity = any(whole[label, field] for label, field in whole if not field)
        senses = []
        for (label, field), entries in groups.items():
            fits, cost = whole[label, field], self._order[label] * LATER_LABEL
            if (label, field) in self._free_texts:
                cost += FREE_TEXT
            elif (
                not fits
                and not ragged
                and (telling or words[1:])
                and not (is_an_entity and self.index.is_proper(entries[0]))
            ):
                fits = self._partly_named(entries, words, ordinary, is_marked)
                cost += PART_OF_NAME + INNER_PART * (is_a_name or self._is_inner_word(fits, words))
            if fits:
                # A word from within a record's title speaks of that record only beside its noun.
                is_weak = label in self._dated and not field and all(each.words[0] not in said for each in fits)
                senses.append(replace(self._sense(fits, " ".join(words), cost), secondary=is_weak))
        return (*senses, *self._for_like_properties(whole, " ".join(words)))

    def _for_like_properties(self, found: dict[tuple[str, str | None], list[Entry]], words: str) -> Iterator[Sense]:
        """Only a supplier may be in Peru, but `customers in Peru` still speaks of the customers' own country."""
        values = {other: fits for about, fits in found.items() if fits for other in self._alike.get(about, ())}
        for (label, field), fits in values.items():
            if not found.get((label, field)):
                theirs = [entry._replace(label=label, field=field) for entry in fits]
                yield replace(self._sense(theirs, words, self._order[label] * LATER_LABEL), secondary=True)

    def _partly_named(self, entries: list[Entry], words: list[str], ordinary: bool, is_marked: bool) -> list[Entry]:
        """The entries that a part of their name picks out. `ordinary` words all have a meaning of their own."""
        if self.index.is_proper(entries[0]):
            # "Old loans" are not those of the Old Town School.
            is_everyday = not (is_marked or words[1:]) and dictionary(CODES[0]).is_common(words[0])
            return [] if ordinary or is_everyday or len(entries) > MOST_NAMESAKES else entries
        return [] if entries[0].field or (ordinary and len(words) == 1) else _plainest(entries)

    def _is_inner_word(self, fits: list[Entry], words: list[str]) -> bool:
        """One word from the middle of a description is weak evidence."""
        if len(words) > 1 or not fits or self.index.is_proper(fits[0]):
            return False
        return not any(self.index.holding(words[0]) >= self.index.holding_the_start_of(entry) for entry in fits)

    def _sense(self, fits: list[Entry], words: str, cost: float) -> Sense:
        label, field = fits[0][:2]
        if field:
            values = tuple(entry.text for entry in fits)
            found = Fits(tuple((value, value) for value in values), several=len(values) > 1)
            return Sense(role.ADJECTIVE, label, (OneOf(Field(field), values),), argument=found, cost=cost)
        names = {key: entry.text for entry in reversed(fits) for key in entry.keys}
        condition: Condition = OneOf(Field("name"), tuple(entry.text for entry in fits))
        several = True
        if len(names) <= MOST_KEYS:
            things = [self._twins.get((label, key), (key,)) for key in names]
            condition, several = Named(tuple(sorted(set(chain(*things)))), words), len(set(map(min, things))) > 1
        return Sense(role.NAME, label, (condition,), argument=Fits(tuple(sorted(names.items())), several), cost=cost)

    def _is_whole(self, entry: Entry, words: list[str], said: set[str]) -> bool:
        """`said` holds every form of the words."""
        if entry.field:
            said = said | {word.removesuffix("s") for word in words}  # "the head buyers"
        return all(
            word in said or (not self.index.is_proper(entry) and data_stem(word) in said) for word in entry.words
        )

    def _is_a_category(self, entry: Entry, word: str) -> bool:
        is_a_value = entry.field is not None and (entry.label, entry.field) not in self._free_texts
        return is_a_value and len(word) >= SHORTEST_VALUE and entry.words == (word,)


def _joins_two_words(tokens: Sequence[Token], place: int) -> bool:
    """The stroke in `Left/Right`."""
    before, mark, *after = tokens[place - 1 : place + 2]
    return mark.text == PAUSE and bool(after) and before.end == mark.start and mark.end == after[0].start


def _alike(properties: Collection[tuple[str, str]]) -> dict[tuple[str, str | None], list[tuple[str, str]]]:
    """For each property, those whose name ends in the same word: `country` and `ship_country`."""
    kinds = {each: each[1].rpartition("_")[2] for each in properties}
    return {one: [other for other in kinds if kinds[other] == kinds[one]] for one in kinds}


def _plainest(entries: list[Entry]) -> list[Entry]:
    """Of a thing and its variants, whose names only add words to its own, the thing itself is meant."""
    shortest = min(entries, key=lambda entry: len(entry.words))
    return [shortest] if all(set(shortest.words) <= set(entry.words) for entry in entries) else entries
