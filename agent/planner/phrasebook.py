"""The fixed phrases of one language: its grammar's, the company's and the schema's own names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from agent.language import CODES, Grammar
from agent.planner import senses as role
from agent.planner.items import currencies_of
from agent.planner.senses import Quantity, Sense
from agent.planner.tokens import PLAIN, spaced, stem
from agent.planner.usage import load_usage
from companies.company import Company
from companies.terms import Meaning
from companies.vocabulary import Entries, Vocabulary
from cypher.plan import Arithmetic, Constant, Defined, Field, Hop, OneOf, Related

SECTIONS = {
    "echoes": role.ECHO,
    "nouns": role.NOUN,
    "adjectives": role.ADJECTIVE,
    "verbs": role.VERB,
    "attributes": role.ATTRIBUTE,
}
NEEDED = "quantity_needed"
BUCKETS = ("day", "week", "month", "quarter", "year")
# Costs choose between readings; only their differences matter. See search.MARGIN.
WINS_A_TIE = 0.01
BORROWED_WORD = 0.3
NARROWED_LABEL = 0.3
LATER_CHOICE = 0.3


class Entry(NamedTuple):
    words: tuple[str, ...]
    sense: Sense
    any_form: bool


@dataclass(eq=False)
class Branch:
    """A node of the tree of phrases, which branches on the stem of each word."""

    entries: list[Entry] = field(default_factory=list)
    branches: dict[str, "Branch"] = field(default_factory=dict)


class Phrasebook:
    def __init__(self, code: str, grammar: Grammar, company: Company) -> None:
        self._grammar, self._company, self.root = grammar, company, Branch()
        self.words: set[str] = set()
        self.units: dict[str, str] = {}
        self.currencies = currencies_of(company.schema)
        self._in_yes_or_no = {
            phrase: company.terms.meaning(reference)
            for vocabulary in company.vocabularies.values()
            for reference, phrases in vocabulary.yes_or_no.items()
            for phrase in phrases
        }
        self._add_grammar()
        self._add_currencies(load_usage(code).in_money)
        self.function_words = frozenset(self.words)
        self._add_vocabulary(company.vocabularies.get(code, Vocabulary()), 0)
        self._add_schema()
        self._add_own_name()
        self.own_words = frozenset(self.words)
        self.amount_openers = {phrase.split()[0] for phrase in grammar.numbers} | set(filter(self.currency, self.units))
        if code != CODES[0]:  # trade words are often left in English
            self._add_vocabulary(company.vocabularies.get(CODES[0], Vocabulary()), BORROWED_WORD)

    def implied(self, word: str, part: str) -> list[Sense]:
        """What a bare who, where or unit may stand for, likeliest first."""
        return [
            sense
            for rank, meaning in enumerate(self._company.terms.implied.get(word, []))
            for sense in self._each_label(Sense.of(part, meaning, word, rank * LATER_CHOICE))
        ]

    def unit(self, word: str) -> str | None:
        return self.units.get(word) or self.units.get(word.removesuffix("s"))

    def currency(self, word: str) -> str | None:
        return unit if (unit := self.units.get(word)) in self.currencies else None

    def needed_for(self, quantity: Quantity) -> Iterator[Sense]:
        """`For 500 boxes` multiplies a value that is given per box."""
        for label, declared in self._company.schema.labels.items():
            for name, each in declared.properties.items():
                if each.per == quantity.unit and quantity.amount != 1:
                    product = Arithmetic("*", Field(name), Constant(quantity.amount))
                    value = product if each.type == "money" else Defined(NEEDED, product)
                    yield Sense(role.ATTRIBUTE, label, value=value, cost=LATER_CHOICE)

    def _add(self, phrases: Iterable[str], *senses: Sense, any_form: bool = False) -> None:
        for phrase in phrases:
            words = tuple(token.text for token in PLAIN.tokens(phrase, self._grammar.rewrites))
            branch = self.root
            for word in words:
                branch = branch.branches.setdefault(stem(self._grammar.stemmer, word), Branch())
            branch.entries += [
                Entry(words, each, any_form and (sense.role != role.LIGHT or not words[1:]))
                for sense in senses
                for each in self._each_label(self._with_yes_or_no(phrase, sense))
            ]
            self.words.update(words)

    def _with_yes_or_no(self, phrase: str, sense: Sense) -> Sense:
        meaning = self._in_yes_or_no.get(phrase)
        if meaning and (sense.role, sense.label) == (role.ADJECTIVE, meaning.label):
            return replace(sense, in_yes_or_no=meaning.conditions)
        return sense

    def _each_label(self, sense: Sense) -> list[Sense]:
        """What holds for a wide label holds for those under it."""
        narrower = [name for name, label in self._company.schema.labels.items() if label.is_a == (sense.label or "")]
        return [sense, *(replace(sense, label=name, cost=sense.cost + NARROWED_LABEL) for name in narrower)]

    def _add_grammar(self) -> None:
        grammar = self._grammar
        for phrase, place in grammar.ordinals.items():
            self._add([phrase], Sense(role.ORDINAL, argument=place))
        for phrase, fraction in grammar.fractions.items():
            self._add([phrase], Sense(role.FRACTION, argument=Quantity(fraction, None)))
        for phrase, times in grammar.repetitions.items():
            self._add([phrase], Sense(role.NUMBER, argument=Quantity(times, "times")))
        for phrase, days in grammar.day_counts.items():
            numbers = (Sense(role.NUMBER), *self.implied("days", role.NUMBER))
            self._add([phrase], *(replace(sense, argument=Quantity(days, "days")) for sense in numbers))
        for variety, (operator, argument) in role.VARIETIES.items():
            self._add(grammar.varieties[variety], Sense(operator, argument=argument))
        values = {phrase for each in self._company.vocabularies.values() for phrase in chain(*each.attributes.values())}
        for operator, phrases in grammar.operators.items():
            if operator == "count":  # `quantity of` counts only where no value is called the quantity
                phrases = tuple(phrase for phrase in phrases if phrase.rpartition(" ")[0] not in values)
            self._add(phrases, Sense(operator), any_form=operator == "harm")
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
            for step in self._company.terms.paths.among(name):
                if step.outgoing and step.type != self._company.terms.declared.duplicates:
                    verb, *rest = spaced(step.type).split()
                    phrases = {" ".join([form, *rest]) for form in (verb, verb.removesuffix("s"))}
                    self._add(phrases, Sense(role.VERB, name, (Related(Hop(step)),)), any_form=True)
            for property_name, declared in label.properties.items():
                if wordless:
                    flag = declared.type == "boolean"
                    meaning = self._company.terms.meaning(f"{name}.{property_name}" + "=true" * flag)
                    self._add([spaced(property_name)], Sense.of(role.ADJECTIVE if flag else role.ATTRIBUTE, meaning))
                if declared.unit and declared.unit.isalpha() and not self.unit(declared.unit.lower()):
                    self._add_units({declared.unit: (declared.unit.lower(),)})
                for value in (value for value in declared.values if value not in self._grammar.not_names):
                    meaning = Meaning(name, (OneOf(Field(property_name), (value,)),))
                    self._add([spaced(value)], Sense.of(role.ADJECTIVE, meaning, cost=LATER_CHOICE))

    def _add_own_name(self) -> None:
        """It says no more than `we`. A name made of words that mean something else is left to those."""
        words = list(PLAIN.words(self._company.schema.company))
        if words[1:] and words[-1] in self._grammar.company_suffixes:
            words.pop()
        if not self.words.issuperset(words):
            endings = ("", "'s", *self._grammar.company_suffixes)
            self._add([" ".join([*words, ending]) for ending in endings], Sense(role.FILLER))

    def _add_currencies(self, in_money: tuple[str, ...]) -> None:
        known = self._grammar.currencies
        if not self.currencies:
            self._add(chain(*known.values()), Sense(role.FILLER))
        in_money = in_money if len(self.currencies) == 1 else ()
        self._add_units({code: (*known.get(code, [code.lower()]), *in_money) for code in sorted(self.currencies)})

    def _add_vocabulary(self, vocabulary: Vocabulary, cost: float) -> None:
        meaning = self._company.terms.meaning
        for section, part in SECTIONS.items():
            self._add_section(getattr(vocabulary, section), part, cost)
        for reference, phrases in vocabulary.doubtful.items():
            self._add(phrases, replace(Sense.of(role.VERB, meaning(reference), cost=cost), doubtful=True))
        for reference, phrases in vocabulary.secondary.items():
            part = role.ATTRIBUTE if meaning(reference).value else role.ADJECTIVE
            self._add(phrases, replace(Sense.of(part, meaning(reference), cost=cost), secondary=True))
        for descending, entries in {True: vocabulary.highest, False: vocabulary.lowest}.items():
            for reference, phrases in entries.items():
                self._add(phrases, Sense.of(role.SUPERLATIVE, meaning(reference), descending, cost))
        named = {role.ABSENT: vocabulary.absent, role.TEMPLATE: vocabulary.templates, role.REPORT: vocabulary.reports}
        for part, entries in named.items():
            for name, phrases in entries.items():
                self._add(phrases, Sense(part, argument=name, cost=cost - WINS_A_TIE * (part == role.ABSENT)))
        self._add(vocabulary.neutral, Sense(role.FILLER))
        self._add(vocabulary.documents, Sense("document"))
        self._add_units(vocabulary.units)

    def _add_section(self, entries: Entries, part: str, cost: float) -> None:
        """A phrase belongs first of all to whatever lists it first."""
        foremost = {phrases[0] for phrases in entries.values()} if part in (role.ADJECTIVE, role.ATTRIBUTE) else set()
        nouns: set[str] = set()
        for reference, phrases in entries.items():
            sense = Sense.of(part, self._company.terms.meaning(reference), cost=cost)
            shared, repeated = foremost.intersection(phrases[1:]), nouns.intersection(phrases[2:])
            self._add(shared, replace(sense, secondary=True, cost=cost + LATER_CHOICE * (part == role.ADJECTIVE)))
            self._add(repeated, replace(sense, cost=cost + LATER_CHOICE))
            self._add([each for each in phrases if each not in shared | repeated], sense, any_form=part == role.VERB)
            nouns.update(phrases if part == role.NOUN else ())
            stems = {stem(self._grammar.stemmer, phrase) for phrase in phrases[:2]}
            if part == role.NOUN and (reference == sense.label or len(stems) == 1):
                self._add(phrases[1:2], replace(sense, plural=True))
            if part == role.NOUN and reference == sense.label:
                self._add_identity(reference, phrases[0], cost)

    def _add_identity(self, label: str, noun: str, cost: float) -> None:
        """`Product name`, as a column is headed."""
        if self._company.schema.labels[label].names and not self._grammar.modifiers_follow:
            phrases = [f"{noun} {word}" for word in self._grammar.name_words]
            self._add(phrases, Sense(role.ATTRIBUTE, label, value=Field("name"), cost=cost))
