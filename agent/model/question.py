"""A question as the local reader sees it: what a model is told of it, and what its plan is held against."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import takewhile
from math import inf

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.context import from_context
from agent.planner.edits import is_edit
from agent.planner.items import CONTENT, PRONOUNS, SMALL, Setting
from agent.planner.lattice import Lattice
from agent.planner.positions import settled
from agent.planner.senses import Sense, Span
from agent.planner.sentences import Sentences
from agent.planner.stretch import Stretch
from companies.company import Company
from cypher.plan import Named, OneOf
from cypher.walk import spelled_out

TELLING = (*CONTENT, role.SUPERLATIVE, role.NUMBER, role.PERIOD, role.TEXT)
PAUSES = ("comma", role.MARK, "and", "relative")
NEGATORS = ("not", "except")


@dataclass(eq=False)
class Word:
    """A span of the question, with the senses that its neighbours leave it."""

    span: Span
    clause: int
    optional: bool = False
    """It may support a part of the plan, but need not be in it."""
    negator: "Word | None" = None
    """The `not` or `except` that bears on it."""
    may_be_lacking: bool = False
    """It follows what is negated, and may describe that: `in May` in `no orders in May`."""

    @property
    def text(self) -> str:
        return self.span.text

    def has(self, *roles: str) -> bool:
        return self.span.has(*roles)

    def senses(self, *roles: str) -> list[Sense]:
        return [sense for sense in self.span.senses if sense.role in roles]

    def means(self, argument: str) -> bool:
        return any(sense.argument == argument for sense in self.span.senses)

    @property
    def is_unknown(self) -> bool:
        return self.span.is_only(role.UNKNOWN, role.GENERIC)

    @property
    def is_telling(self) -> bool:
        return self.has(*TELLING) and not self.has("who", "where")

    @property
    def factor(self) -> float:
        """What a number or a fraction multiplies by."""
        amount, unit = self.senses(role.NUMBER, role.FRACTION)[0].argument
        return float(amount / 100 if unit == "%" else amount)

    @property
    def slots(self) -> set[object]:
        """What it picks a value for. Two words with one slot are alternatives."""
        slots: set[object] = {role.PERIOD} if self.has(role.PERIOD) else set()
        for sense in self.span.senses:
            match list(spelled_out(sense.conditions)):
                case [Named()]:
                    slots.add(sense.label)
                case [OneOf(value, _)]:
                    slots.add((sense.label, value))
        return slots

    def is_rival_of(self, other: "Word") -> bool:
        return self.span.senses != other.span.senses and bool(self.slots & other.slots)


class Question:
    def __init__(self, lattice: Lattice, company: Company, today: date) -> None:
        self.text, self.lattice, self.company, self.today = lattice.question, lattice, company, today
        self.grammar = load_grammar(lattice.code)
        self.layout = layout = Sentences(lattice, company.schema).layout()
        setting = Setting(company, self.grammar, today)
        self.words = [
            Word(settled(span, clause, setting), number)
            for number, clause in enumerate(layout.clauses)
            for span in clause
        ]
        if layout.clauses:
            self.words += [Word(span, -1) for span in self._borrowed(setting)]
        self._narrow_senses()
        self._scope_negations()

    @property
    def leans_on_history(self) -> bool:
        """Whether it could mean something else after another question."""
        if not self.layout.clauses:
            return True
        first = self.layout.clauses[0]
        has_subject = first.only(role.NAME) or first.plurals or first.only(role.NOUN)
        pronouns = [span for span in first.maybe(*PRONOUNS) if not span.has("relative")]
        return bool(not has_subject or pronouns or is_edit(first) or self.layout.whole.spans[0].has("and"))

    @property
    def telling(self) -> list[Word]:
        return [word for word in self.words if word.is_telling]

    def having(self, *roles: str) -> list[Word]:
        return [word for word in self.words if word.has(*roles)]

    def after(self, word: Word) -> list[Word]:
        return [other for other in self.words[self.words.index(word) + 1 :] if other.clause == word.clause]

    def before(self, word: Word) -> list[Word]:
        """Nearest first."""
        return [other for other in self.words[: self.words.index(word)] if other.clause == word.clause][::-1]

    def phrase(self, words: Iterable[Word]) -> list[Word]:
        """The first run of telling words, if only small words come before it."""
        rest = list(words)
        while rest and not rest[0].is_telling and rest[0].has(*SMALL, role.FILLER, "all", "those"):
            rest.pop(0)
        return list(takewhile(lambda word: word.is_telling, rest))

    def _borrowed(self, setting: Setting) -> list[Span]:
        spans, context = from_context(self.layout, setting), self.layout.context
        if self.layout.clauses[0].maybe(*PRONOUNS):  # "X wants 300 pieces. Do we have that many?"
            spans += [span for span in context.maybe(role.NUMBER) if span not in spans]
        return spans

    def _narrow_senses(self) -> None:
        """Beside `orders`, `open` is about orders; and a word that may be idle is so unless its label is spoken of."""
        things = Stretch(tuple(word.span for word in self.telling)).senses(role.NOUN, role.NAME)
        spoken = {sense.label for sense in things}
        for word in self.words:
            senses = [sense for sense in word.span.senses if not sense.secondary or sense.label in spoken]
            if not word.has(role.NOUN, role.NAME, role.NUMBER, role.UNIT, "who", "where"):
                beside = self.phrase(self.before(word) if self.grammar.modifiers_follow else self.after(word))
                modified = {sense.label for other in beside for sense in other.senses(role.NOUN)}
                for labels in (modified, spoken):
                    if any(sense.label in labels for sense in senses):
                        senses = [sense for sense in senses if not sense.label or sense.label in labels]
            is_state = word.has(role.ADJECTIVE) and not self.having(role.PERIOD, "when")
            if is_state or _is_rather_a_noun(word):
                senses = [sense for sense in senses if sense.role != role.VERB]
            word.span = replace(word.span, senses=tuple(senses) or word.span.senses)
            is_pointed = any(sense.label in spoken and sense.conditions for sense in senses)
            word.optional = word.has(role.FILLER, role.LIGHT) and not is_pointed

    def _scope_negations(self) -> None:
        for negator in self.having(*NEGATORS):
            following = self.after(negator)
            for word in self._negated(following):
                word.negator = negator
            for word in takewhile(lambda word: not word.span.is_only(*PAUSES, *NEGATORS), following):
                word.may_be_lacking = True
        for negator in self.having("excepted"):
            for word in self._negated(self.phrase(self.before(negator))[::-1]):
                word.negator = negator

    def _negated(self, following: list[Word]) -> Iterator[Word]:
        """The first thing said, its alternatives, and the noun that it describes."""
        if not (phrase := self.phrase(following)):
            return
        first = phrase[0]
        yield first
        yield from [word for word in phrase if word.has(role.NOUN)][:1]
        for word in following[following.index(first) + 1 :]:
            if word.is_rival_of(first):
                yield word
            elif not word.has("or", "and", "comma", role.FILLER, "a", "the"):
                break


def _is_rather_a_noun(word: Word) -> bool:
    """`The invoice` is a thing, and not the deed whose amounts are added up."""
    nouns, verbs = (min((sense.cost for sense in word.senses(it)), default=inf) for it in (role.NOUN, role.VERB))
    return word.span.is_plural_noun or nouns < verbs
