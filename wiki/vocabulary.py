"""Words as search terms: stems, synonyms, translations and typing mistakes."""

import re
import threading
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import Stemmer
from pydantic import Field
from rapidfuzz import process
from rapidfuzz.distance import OSA

from graphdb.declarations import Declaration, Declared
from wiki.dictionary import dictionary

_WORD = re.compile(r"[a-z]{2,}(?:-[a-z]+)*-\d+(?:-\d+)*\b|\d+(?:[.,]\d+)?|[^\W\d_]+\d*|%")
_LONGEST_PHRASE = 5
_stemmers = threading.local()  # a stemmer has state, so each thread needs its own


class Glossary(Declared):
    ignored: str = ""
    synonyms: tuple[tuple[str, ...], ...] = ()
    translations: dict[str, str] = Field(default_factory=dict)


class Term(NamedTuple):
    """A word or phrase of a question: its stems, and the groups of synonyms that it belongs to."""

    stems: tuple[str, ...]
    groups: tuple[str, ...]

    @property
    def is_key(self) -> bool:
        return any("-" in each for each in self.stems)

    def is_in(self, tokens: frozenset[str]) -> bool:
        return bool(self.stems and tokens.issuperset(self.stems)) or not tokens.isdisjoint(self.groups)


def load_glossary(file: Path) -> Glossary:
    """A company need not have one."""
    return Declaration.read(file).parse(Glossary) if file.exists() else Glossary()


def words_of(text: str) -> list[str]:
    return ["percent" if word == "%" else word for word in _WORD.findall(text.casefold().replace("non-", "non"))]


@lru_cache(maxsize=100_000)
def stem(word: str, language: str = "english") -> str:
    stemmers = vars(_stemmers)
    if language not in stemmers:
        stemmers[language] = Stemmer.Stemmer(language)
    return str(stemmers[language].stemWord(word))


class Vocabulary:
    def __init__(self, glossary: Glossary, document_words: Collection[str]) -> None:
        general = load_glossary(Path(__file__).with_name("language.yaml"))
        self.ignored = frozenset(f"{general.ignored} {glossary.ignored}".split())
        self._groups: dict[tuple[str, ...], tuple[str, ...]] = {}
        synonyms = (*general.synonyms, *glossary.synonyms)
        for number, group in enumerate(synonyms):
            for phrase in {tuple(map(stem, words_of(each))) for each in group}:
                self._groups[phrase] = (*self._groups.get(phrase, ()), f"~{number}")
        self._translations = {
            tuple(stem(word, "italian") for word in words_of(foreign)): words_of(english)
            for foreign, english in (general.translations | glossary.translations).items()
        }
        written = frozenset(map(stem, document_words))
        self._usual = {
            phrase: words_of(synonyms[int(groups[0][1:])][0])
            for phrase, groups in self._groups.items()
            if len(groups) == 1 and not written.issuperset(phrase)
        }
        self._phrase_starts = {phrase[0] for phrase in self._groups}
        known = {*document_words, *(word for group in synonyms for each in group for word in words_of(each))}
        self._stems = frozenset(map(stem, known))
        self._spellings = sorted(word for word in known | self.ignored if word.isalpha())
        self._dictionary = dictionary("en")

    def tokens(self, text: str) -> list[str]:
        """What a document's text is indexed under."""
        words = words_of(text)
        stems = [*map(stem, words)]
        tokens = [each for word, each in zip(words, stems, strict=True) if word not in self.ignored]
        for start, first in enumerate(stems):
            if first in self._phrase_starts:
                for phrase in _phrases_at(stems, start):
                    tokens += self._groups.get(phrase, ())
        return tokens

    def english(self, text: str) -> list[str]:
        """A question's words, translated and with slips corrected."""
        words = words_of(text)
        foreign = [stem(word, "italian") for word in words]
        listed = [word for word, each in zip(words, foreign, strict=True) if (each,) in self._translations]
        italian = sum(not self._is_known(word) or self._is_foreign(word) for word in listed) > len(
            self.ignored.intersection(words).difference(listed, ["a", "in"])
        )
        result, start = [], 0
        while start < len(words):
            phrase = next((each for each in _phrases_at(foreign, start) if each in self._translations), ())
            word = words[start]
            shared = len(phrase) == 1 and len(word) > 3 and self._is_known(word) and not self._is_foreign(word)
            if phrase and italian and not shared:
                result += self._translations[phrase]
            else:
                result.append(self._corrected(word))
            start += len(phrase) or 1
        return result

    def in_document_words(self, words: Sequence[str]) -> list[str]:
        """A synonym that the documents never use gives way to the first of its group, if it has only one."""
        stems = [*map(stem, words)]
        result, start = [], 0
        while start < len(words):
            phrase = next((each for each in _phrases_at(stems, start) if each in self._usual), ())
            result += self._usual.get(phrase, [words[start]])
            start += len(phrase) or 1
        return result

    def terms(self, words: Sequence[str]) -> list[Term]:
        stems = [*map(stem, words)]
        terms, start = [], 0
        while start < len(words):
            phrase = next((each for each in _phrases_at(stems, start) if each in self._groups), (stems[start],))
            content = tuple(stems[at] for at in range(start, start + len(phrase)) if words[at] not in self.ignored)
            if content or phrase[1:]:  # `out of stock` is not `stock`, so such a phrase matches only as a whole
                terms.append(Term(content if content == phrase else (), self._groups.get(phrase, ())))
            start += len(phrase)
        return [*dict.fromkeys(terms)]

    def _is_foreign(self, word: str) -> bool:
        return word not in self._dictionary

    def _is_known(self, word: str) -> bool:
        return word in self.ignored or stem(word) in self._stems

    def _corrected(self, word: str) -> str:
        """A real word is never a slip: it is something that the documents do not speak of."""
        if len(word) < 4 or not word.isalpha() or self._is_known(word) or word in self._dictionary:
            return word
        match = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2)
        return match[0] if match else word


def _phrases_at(stems: Sequence[str], start: int) -> Iterator[tuple[str, ...]]:
    """Longest first."""
    return (tuple(stems[start:end]) for end in range(min(start + _LONGEST_PHRASE, len(stems)), start, -1))
