"""General knowledge of how businesses name their tables and columns, from `business.yaml`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from inflection import singularize, transliterate, underscore
from pydantic import Field

from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared

ByLanguage = dict[str, Phrases]


def words_of(name: str) -> tuple[str, ...]:
    """`unitPrice`, `UNIT_PRICE` and `Unit price` are the same two words."""
    return tuple(re.findall(r"[^\W_]+", underscore(name)))


def plain(words: Iterable[str]) -> str:
    """Words as they are compared: with no accents, and no plural in -s or in a last vowel."""
    singulars = (singularize(transliterate(word) or word) or word for word in words)
    return " ".join(re.sub(r"(?<=\w{3})[aeio]$", "", word) for word in singulars)


class Concept(Declared):
    nouns: ByLanguage = Field({})
    adjectives: ByLanguage = Field({})
    verbs: ByLanguage = Field({})
    attributes: ByLanguage = Field({})
    highest: ByLanguage = Field({})
    lowest: ByLanguage = Field({})
    begun: ByLanguage = Field({})
    """Verbs for its start date."""
    headings: Phrases = ()
    """Names of a table or column that questions do not use for it."""
    columns: dict[str, str] = Field({})
    """Kinds of column that only this table shows."""
    roles: Phrases = ()
    unless: Phrases = ()
    party: bool = False
    sized_by: Literal["revenue", "spending"] | None = None
    upstream: bool = False
    """Lines under it are what we buy."""

    def language_of(self, words: Iterable[str]) -> str | None:
        """The first language in which these words name it."""
        sought = plain(words)
        for language, phrases in (self.nouns or self.attributes).items():
            if any(plain(phrase.split()) == sought for phrase in phrases if phrase not in self.unless):
                return language
        return "en" if any(plain(phrase.split()) == sought for phrase in self.headings) else None


class Event(Declared):
    en: Phrases
    it: Phrases = ()
    done: bool = False
    pending: Phrases = ()
    took: Phrases = ()


class Business(Declared):
    cues: dict[str, Phrases]
    things: dict[str, Concept]
    values: dict[str, Concept]
    events: tuple[Event, ...]
    terms: dict[str, Concept]
    neutral: ByLanguage
    absent: dict[str, Concept]

    def hints(self, cue: str, words: Iterable[str]) -> bool:
        """Whether a phrase of the cue stands among the words."""
        text = f" {' '.join(map(transliterate, words))} "
        return any(f" {phrase} " in text for phrase in self.cues[cue])

    def without(self, cue: str, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in words if word not in self.cues[cue])

    def thing(self, words: tuple[str, ...]) -> Concept | None:
        return next((thing for thing in self.things.values() if thing.language_of(words)), None)

    def kind_of_value(self, words: tuple[str, ...]) -> str | None:
        words = self.without("currency", words)
        return next((kind for kind, value in self.values.items() if value.language_of(words)), None)

    def event(self, words: tuple[str, ...]) -> Event | None:
        """What a date's name says happened; a word for what is only due outweighs the others."""
        found = [event for event in self.events if set(words) & {*event.en, *event.it}]
        return min(found, key=lambda event: not self.hints("ahead", event.en), default=None)


BUSINESS = Declaration.read(Path(__file__).with_name("business.yaml")).parse(Business)
