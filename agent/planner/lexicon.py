"""The fixed phrases of one language: its grammar's, the company's and the schema's own names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from agent.language import CODES, Grammar
from agent.planner import senses as role
from agent.planner.senses import Sense, Span
from agent.planner.tokens import PLAIN, Token, stem
from companies.company import Company
from companies.terms import Meaning
from companies.vocabulary import Vocabulary
from cypher.plan import Field, OneOf

SECTIONS = {"nouns": role.NOUN, "adjectives": role.ADJECTIVE, "verbs": role.VERB, "attributes": role.ATTRIBUTE}
BUCKETS = ("day", "week", "month", "quarter", "year")
# Costs choose between readings; only their differences matter. See search.MARGIN.
BORROWED_WORD = 0.3
NARROWED_LABEL = 0.3
LATER_CHOICE = 0.3
FILLER_BESIDE_MEANING = 0.9
UNLIKELY_PART_OF_SPEECH = 0.5


class Entry(NamedTuple):
    words: tuple[str, ...]
    sense: Sense
    any_form: bool


@dataclass
class _Branch:
    entries: list[Entry] = field(default_factory=list)
    branches: dict[str, "_Branch"] = field(default_factory=dict)


class Lexicon:
    def __init__(self, code: str, grammar: Grammar, company: Company) -> None:
        self._grammar, self._company, self._root = grammar, company, _Branch()
        self.words: set[str] = set()
        self.units: dict[str, str] = {}
        self._determiners = {word for kind in ("the", "a", "each") for word in grammar.operators[kind]}
        self._add_grammar()
        self.function_words = frozenset(self.words)
        self._add_schema()
        self._add_vocabulary(company.vocabularies.get(code, Vocabulary()), 0)
        self.own_words = frozenset(self.words)
        if code != CODES[0]:  # trade words are often left in English
            self._add_vocabulary(company.vocabularies.get(CODES[0], Vocabulary()), BORROWED_WORD)

    def spans(self, tokens: Sequence[Token]) -> Iterator[Span]:
        stems = [stem(self._grammar.stemmer, token.text) for token in tokens]
        for start in range(len(tokens)):
            branch, end = self._root, start
            while end < len(tokens) and stems[end] in branch.branches:
                branch, end = branch.branches[stems[end]], end + 1
                words = tuple(token.text for token in tokens[start:end])
                if senses := self._senses(branch.entries, words, tokens[start - 1].text if start else ""):
                    yield Span(start, end, senses)

    def implied(self, word: str, part: str) -> list[Sense]:
        """What a bare who, where or unit may stand for, likeliest first."""
        return [
            sense
            for rank, meaning in enumerate(self._company.terms.implied.get(word, []))
            for sense in self._each_label(Sense.of(part, meaning, word, rank * LATER_CHOICE))
        ]

    def _senses(self, entries: list[Entry], words: tuple[str, ...], before: str) -> tuple[Sense, ...]:
        exact = [entry.sense for entry in entries if entry.words == words]
        if not self._grammar.modifiers_follow and words[-1].endswith("s") and not words[-1].endswith("ss"):
            exact = [replace(sense, plural=sense.role == role.NOUN) for sense in exact]
        doubt = LATER_CHOICE if exact and self._grammar.modifiers_follow else 0
        inflected = [
            replace(entry.sense, plural=self._is_plural(entry.words, words), cost=entry.sense.cost + doubt)
            for entry in entries
            if entry.sense.role not in self._grammar.operators and self._inflects(entry.words, words)
        ]
        senses = exact + inflected or [entry.sense for entry in entries if entry.any_form]
        roles = {sense.role for sense in senses}
        costs = dict.fromkeys((role.FILLER, role.LIGHT), FILLER_BESIDE_MEANING * any(sense.label or sense.role in ("<", ">") for sense in senses))
        if {role.NOUN, role.VERB} <= roles:
            costs[role.NOUN if before in self._grammar.before_verbs else role.VERB] = UNLIKELY_PART_OF_SPEECH
        if before in self._determiners:
            costs[role.VERB] = 2 * UNLIKELY_PART_OF_SPEECH * (roles != {role.VERB})
        distinct: dict[Sense, Sense] = {}
        for sense in sorted(senses, key=lambda sense: (sense.cost, not sense.plural)):
            plain = replace(sense, cost=0, plural=False)
            distinct.setdefault(plain, replace(sense, cost=sense.cost + costs.get(sense.role, 0)))
        return tuple(distinct.values())

    def _is_plural(self, listed: tuple[str, ...], words: tuple[str, ...]) -> bool:
        return any(word != base and word.endswith(self._grammar.plurals) for base, word in zip(listed, words, strict=True))

    def _inflects(self, listed: tuple[str, ...], words: tuple[str, ...]) -> bool:
        return listed != words and all(
            word == base or (word.endswith(self._grammar.inflections) and abs(len(word) - len(base)) <= 2)
            for base, word in zip(listed, words, strict=True)
        )

    def _add(self, phrases: Iterable[str], *senses: Sense, any_form: bool = False) -> None:
        for phrase in phrases:
            words = tuple(token.text for token in PLAIN.tokens(phrase, self._grammar.rewrites))
            branch = self._root
            for word in words:
                branch = branch.branches.setdefault(stem(self._grammar.stemmer, word), _Branch())
            branch.entries += [Entry(words, each, any_form and (sense.role != role.LIGHT or not words[1:])) for sense in senses for each in self._each_label(sense)]
            self.words.update(words)

    def _each_label(self, sense: Sense) -> list[Sense]:
        """What holds for a wide label holds for those under it."""
        narrower = [name for name, label in self._company.schema.labels.items() if label.is_a == (sense.label or "")]
        return [sense, *(replace(sense, label=name, cost=sense.cost + NARROWED_LABEL) for name in narrower)]

    def _add_grammar(self) -> None:
        grammar = self._grammar
        for operator, phrases in grammar.operators.items():
            self._add(phrases, Sense(operator))
        self._add(",:-", Sense("comma"))
        self._add(".()", Sense(role.MARK))
        for word in ("who", "where"):
            asked = self.implied(word, role.NOUN)
            self._add(grammar.operators[word], *(replace(s, role=role.ATTRIBUTE) if s.value else s for s in asked))
        for bucket in BUCKETS:
            self._add(grammar.time[bucket], Sense(role.BUCKET, argument=bucket))
        self._add(grammar.fillers, Sense(role.FILLER))
        self._add(grammar.light_verbs, Sense(role.LIGHT), any_form=True)
        self._add_units(grammar.units)

    def _add_units(self, units: dict[str, tuple[str, ...]]) -> None:
        for unit, phrases in units.items():
            self._add(phrases, Sense(role.UNIT, argument=unit), *self.implied(unit, role.UNIT))
            self.units |= dict.fromkeys(phrases, unit)

    def _add_schema(self) -> None:
        """Declared values need no vocabulary, nor does anything else in a company that has none."""
        wordless = not self._company.vocabularies
        for name, label in self._company.schema.labels.items():
            if wordless:
                self._add([spaced(name)], Sense(role.NOUN, name))
            for property_name, declared in label.properties.items():
                if wordless:
                    meaning = self._company.terms.meaning(f"{name}.{property_name}")
                    self._add([spaced(property_name)], Sense.of(role.ATTRIBUTE, meaning))
                for value in declared.values:
                    meaning = Meaning(name, (OneOf(Field(property_name), (value,)),))
                    self._add([spaced(value)], Sense.of(role.ADJECTIVE, meaning, cost=LATER_CHOICE))

    def _add_vocabulary(self, vocabulary: Vocabulary, cost: float) -> None:
        meaning, foremost = self._company.terms.meaning, {phrases[0] for phrases in vocabulary.adjectives.values()}
        for section, part in SECTIONS.items():
            for reference, phrases in getattr(vocabulary, section).items():
                sense = Sense.of(part, meaning(reference), cost=cost)
                # "Overdue" is first of all said of what lists it first.
                borrowed = [phrase for phrase in phrases[1:] if part == role.ADJECTIVE and phrase in foremost]
                self._add(borrowed, replace(sense, cost=cost + LATER_CHOICE))
                self._add([phrase for phrase in phrases if phrase not in borrowed], sense, any_form=part == role.VERB)
                if part == role.NOUN and reference == sense.label and phrases[1:2] != phrases[:1]:
                    self._add(phrases[1:2], replace(sense, plural=True))
        for descending, entries in {True: vocabulary.highest, False: vocabulary.lowest}.items():
            for reference, phrases in entries.items():
                self._add(phrases, Sense.of(role.SUPERLATIVE, meaning(reference), descending, cost))
        named = {role.ABSENT: vocabulary.absent, role.TEMPLATE: vocabulary.templates, role.REPORT: vocabulary.reports}
        for part, entries in named.items():
            for name, phrases in entries.items():
                self._add(phrases, Sense(part, argument=name, cost=cost))
        self._add(vocabulary.neutral, Sense(role.FILLER))
        self._add(vocabulary.documents, Sense("document"))
        self._add_units(vocabulary.units)


def spaced(name: str) -> str:
    """A schema name as words."""
    return (
        "".join(f" {c}" if c.isupper() and before.islower() else c for before, c in zip(f" {name}", name, strict=False))
        .replace("_", " ")
        .lower()
    )
