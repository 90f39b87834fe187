"""A unit and a question as search terms, and how far the one accounts for the other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wiki.asking import Kind
from wiki.page import fold
from wiki.units import Unit
from wiki.vocabulary import Term


@dataclass(frozen=True, slots=True)
class Entry:
    """A unit with its tokens, and those of the ever wider text around it."""

    number: int
    document: str
    title: str
    unit: Unit
    own: frozenset[str]
    headings: frozenset[str]
    titled: frozenset[str]
    nearby: frozenset[str]
    anywhere: frozenset[str]
    theme: frozenset[str]
    """What its section is about: of `action on a failed test`, the action; of `storage tanks`, the tanks."""

    @property
    def in_context(self) -> str:
        return self._under_heading(self.unit.text)

    @property
    def in_paragraph(self) -> str:
        """For a sentence such as `A bad result stops the line`, which leaves it to those before to say of what."""
        before = self.unit.nearby.partition(self.unit.text)[0] if self.unit.shape == "sentence" else ""
        return self._under_heading(f"{before}{self.unit.text}".strip())

    @property
    def place(self) -> tuple[str, ...]:
        return self.document, *self.unit.headings

    def names(self, term: Term) -> bool:
        return term.is_in(self.own) or term.is_in(self.headings) or term.is_in(self.titled)

    def has_another_key(self, term: Term) -> bool:
        return term.is_key and any("-" in each and each[:3] == term.stems[0][:3] for each in self.own | self.headings)

    def _under_heading(self, text: str) -> str:
        return ". ".join([self.title, *map(fold, self.unit.headings[-1:]), text])


@dataclass(frozen=True)
class Query:
    """`text` is the question in English, for the model; `kinds` has one kind of answer for each of its parts."""

    text: str
    weights: Mapping[Term, float]
    essential: Sequence[Term]
    kinds: Sequence[Kind]
    several: bool
    deeds: Sequence[Term]
    """Of `who signs it`, the signing. People are named all over a document, for other deeds."""
    mishaps: Sequence[Term]
    """Of `what if it fails`, the failing. What a document says of the thing otherwise is no answer."""
    practices: Sequence[Term]
    """Of `how do we check it`, the checking. A section headed so describes it; others only mention it."""

    def coverage(self, entry: Entry) -> float:
        """The share of the question's words that a unit accounts for. Those further off count for less."""
        found = sum(
            weight * (1 if entry.names(term) else 0.7 if term.is_in(entry.nearby) else 0.4 * term.is_in(entry.anywhere))
            for term, weight in self.weights.items()
        )
        return found / sum(self.weights.values())

    def is_described_by(self, entry: Entry) -> bool:
        return any(term.is_in(entry.theme) for term in self.practices)

    def admits(self, entry: Entry) -> bool:
        """Without the question's subject, keys, numbers and names, a unit is about something else."""
        if not all(map(entry.names, (*self.deeds, *self.mishaps))):
            return False
        missing = [term for term in self.essential if not entry.names(term)]
        return all(term.is_in(entry.anywhere) and not entry.has_another_key(term) for term in missing)
