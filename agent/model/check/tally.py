"""The state of one check: which words the plan accounts for, and which of its tests the words support."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from agent.model.check.outline import EXISTS, IS, Outline, Reading, Test, reading
from agent.model.question import Question, Word
from agent.planner import senses as role
from agent.planner.senses import Sense
from cypher.kinds import kind_of
from cypher.plan import Field, Grouping, Listing
from graphdb.schema import NUMERIC, Property


class Tally:
    def __init__(self, query: Listing | Grouping, question: Question, muted: Collection[Word] = ()) -> None:
        """`muted` words belong to another part of the answer."""
        self.query, self.question, self.company = query, question, question.company
        self.outline = Outline.of(query, question.today)
        self.is_part = bool(muted)
        self.placed: set[Word] = set(muted)
        self.ranking: list[Word] = []
        self.supported: set[Test] = set(
            self._implied([*self.outline.tests, *(Test(it, IS) for it in self.outline.shown)])
        )
        self.support: dict[Word, list[Test]] = {}
        self.problems: list[str] = []
        self.outline.narrowing.update(self._implied(list(self.outline.narrowing)))
        self._held = {test: test for test in (*self._implied(self.outline.tests), *self.outline.tests)}

    def open(self, *roles: str) -> Iterator[Word]:
        """The words in these roles that have no place yet."""
        return (word for word in self.question.having(*roles) if word not in self.placed)

    def claim(self, word: Word, tests: list[Test], label: str) -> bool:
        """Place the word if the plan holds its tests, negated just as the word is."""
        for inverts, lacks in self._polarities(word, label, all(test.operator == EXISTS for test in tests)):
            wanted = [
                replace(
                    test, inverted=test.inverted ^ (inverts and test.operator != EXISTS), lacking=test.lacking ^ lacks
                )
                for test in tests
            ]
            if all(test in self._held for test in wanted):
                self.supported.update(wanted)
                self.support[word] = [self._held[test] for test in wanted]
                self.placed.update([word, *([word.negator] if word.negator and (inverts or lacks) else [])])
                return True
        return False

    def narrows(self, word: Word) -> bool:
        """Whether it supports a test of a value, and not only that something exists."""
        return any(test.operator != EXISTS for test in self.support.get(word, ()))

    def senses(self, words: Iterable[Word]) -> list[Sense]:
        """Those that speak of a label in the plan."""
        return [sense for word in words for sense in word.span.senses if sense.label in self.outline.labels]

    def kind(self, read: Reading) -> Property:
        return kind_of(read.value or Field(None), read.label, self.company.schema)

    def is_number(self, read: Reading) -> bool:
        return self.kind(read).type in NUMERIC

    def values(self, words: Iterable[Word]) -> set[Reading]:
        """What the words themselves read, with the aggregate that is part of their meaning."""
        found = [(reading(sense.value, sense.label or ""), sense) for sense in self.senses(words) if sense.value]
        return {read._replace(function=read.function or sense.function) for read, sense in found}

    def sizes(self, words: Collection[Word]) -> set[Reading]:
        """The numbers that the words read or, if they read none, the usual measure of what they name."""
        own = {read for read in self.values(words) if self.is_number(read) or read.function}
        habits = [(self.company.terms.habits[s.label].measure, s.label) for s in self.senses(words) if s.label]
        return own or {reading(measure, label) for measure, label in habits if measure}

    def dates(self, words: Collection[Word]) -> set[Reading]:
        """As `sizes`, for dates."""
        senses = self.senses(words)
        own = {reading(sense.date, sense.label or "") for sense in senses if sense.date}
        habits = [(self.company.terms.habits[sense.label].date, sense.label) for sense in senses if sense.label]
        return own or {reading(day, label) for day, label in habits if day}

    def counts(self, words: Iterable[Word]) -> set[Reading]:
        return {Reading(sense.label or "", None, "count") for sense in self.senses(words) if sense.role != role.NAME}

    def _polarities(self, word: Word, label: str, bare: bool) -> list[tuple[bool, bool]]:
        """Each way in which the plan may hold the word, as (inverted, lacking).

        `No overdue invoices` lacks invoices; `invoices that are not overdue` inverts their status.
        """
        plain, inverted, lacking = (False, False), (True, False), (False, True)
        if not word.negator:
            return [lacking, plain] if word.may_be_lacking else [plain]
        earlier = self.senses(other for other in self.question.before(word.negator) if other.has(role.NOUN))
        is_new = word.negator.has("not") and all(sense.label != label for sense in earlier)
        if is_new and self.outline.is_one_of_many(label):
            return [lacking]
        if bare:
            return [lacking, plain]
        return [inverted] if self.outline.is_one_of_many(label) else [inverted, lacking]

    def _implied(self, tests: Iterable[Test]) -> Iterator[Test]:
        """A property that only some nodes have says that the node is one of them."""
        for test in tests:
            if isinstance(test.subject.value, Field) and not test.inverted:
                for name, value in self.kind(test.subject).when.items():
                    implied = replace(
                        test, subject=Reading(test.subject.label, Field(name)), operator=IS, operand=value
                    )
                    yield from (implied, *self._implied([implied]))
