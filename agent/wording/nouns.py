"""The company's own words for its labels, and for the conditions that it has named."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from agent.planner.tokens import spaced
from companies.company import Company
from companies.vocabulary import Entries, Vocabulary
from cypher.plan import Condition, OneOf

Word = TypeVar("Word")
# The letters at the end of a word that its plural may change.
ENDING = 2


class Nouns:
    def __init__(self, company: Company, vocabulary: Vocabulary) -> None:
        self._company, self._labels = company, vocabulary.nouns
        self._kinds: dict[tuple[str, Condition], Sequence[str]] = {}
        self._adjectives: dict[tuple[str, Condition], str] = {}
        for label, condition, phrases in self._conditions(vocabulary.adjectives):
            self._adjectives.setdefault((label, condition), phrases[0])
        for label, condition, phrases in self._conditions(vocabulary.nouns):
            if phrases[1:] and _is_plural(phrases[1], of=phrases[0]):
                self._kinds.setdefault((label, condition), phrases)
            elif not isinstance(condition, OneOf):
                # With no plural it can only qualify the label's noun. A category's value speaks for itself.
                self._adjectives.setdefault((label, condition), phrases[0])

    def label(self, label: str, plural: bool) -> str:
        singular, *others = self._labels.get(label) or (spaced(label), f"{spaced(label)}s")
        # A noun that never changes is followed by a synonym, not by a plural.
        return others[0] if plural and others and others[0][0] == singular[0] else singular

    def kind(self, label: str, condition: Condition, plural: bool = False) -> str | None:
        """The noun for the nodes that meet the condition, as `complaint` is for some calls."""
        phrases = self._inherited(self._kinds, label, condition)
        return phrases[plural] if phrases else None

    def adjective(self, label: str, condition: Condition) -> str | None:
        return self._inherited(self._adjectives, label, condition)

    def _inherited(self, words: Mapping[tuple[str, Condition], Word], label: str, condition: Condition) -> Word | None:
        found = (words.get((each, condition)) for each in self._company.schema.lineage(label))
        return next(filter(None, found), None)

    def _conditions(self, entries: Entries) -> Iterator[tuple[str, Condition, Sequence[str]]]:
        for reference, phrases in entries.items():
            meaning = self._company.terms.meaning(reference)
            if len(meaning.conditions) == 1:
                yield meaning.label, meaning.conditions[0], phrases


def _is_plural(phrase: str, of: str) -> bool:
    words, singulars = phrase.split(), of.split()
    return len(words) == len(singulars) and all(
        word.startswith(singular[:-ENDING] or singular) for word, singular in zip(words, singulars, strict=True)
    )
