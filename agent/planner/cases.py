"""Supposed cases: `a customer reports X after 20 days. Do we accept it?` goes to the template that judges them.

A story holds words that we do not know, so only what it plainly says is taken. The rest is passed on as unknown, and
the template's wording says what was taken.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile, takewhile

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS, SUPERLATIVES
from agent.planner.lattice import Lattice
from agent.planner.outcomes import Plan
from agent.planner.senses import Span
from agent.planner.stretch import WH, Stretch
from agent.planner.tokens import PUNCTUATION
from companies.company import Company
from cypher.plan import Field, OneOf, Scalar, Selection, TemplateCall
from cypher.templates import Supposition


class _UnclearError(Exception):
    """The story could be taken in more than one way."""


def supposed_case(lattice: Lattice, whole: Stretch, company: Company) -> Plan | None:
    for template in company.templates.values():
        if not (supposes := template.header.supposes):
            continue
        story = _Story(lattice, whole, supposes, company)
        try:
            if story.asks_for_a_verdict():
                facts = [(name, story.fact(name)) for name in template.header.parameters]
                stated = tuple((name, value) for name, value in facts if value is not None)
                if stated[1:]:  # one fact is no story: "the complaint about X" points at a record
                    return Plan((TemplateCall(template.name, Selection(template.header.subject), stated),))
        except _UnclearError:
            continue
    return None


class _Story:
    def __init__(self, lattice: Lattice, whole: Stretch, supposes: Supposition, company: Company) -> None:
        self._lattice, self._whole, self._supposes, self._schema = lattice, whole, supposes, company.schema
        self._grammar, self._words = load_grammar(lattice.code), [token.text for token in lattice.tokens]

    def asks_for_a_verdict(self) -> bool:
        """The last words ask whether the claim holds, and nothing names a record or turns the question round."""
        whole, labels = self._whole, self._schema.labels
        claims = [span for span in whole if any(True in self._options(span, name) for name in self._supposes.claims)]
        named = {labels[sense.label or ""].names for span in whole.only(role.NAME) for sense in span.senses}
        if not claims or whole.only(*SUPERLATIVES) or named - {"descriptive"}:
            return False
        opening, _ = self._phrase(claims[-1].start)
        before = Stretch(tuple(span for span in whole if opening <= span.start < claims[-1].start))
        after = Stretch(tuple(span for span in whole if span.start >= claims[-1].end))
        is_plain = not (before.unknown or before.plurals or before.maybe("not", "any", "all") or before.only(*WH))
        return is_plain and all(span.has("it", "the", role.ECHO, role.FILLER) for span in after.words)

    def fact(self, name: str) -> Scalar | None:
        declared = self._schema.property(self._supposes.label, name)
        if declared.type == "boolean":
            return self._truth(name)
        return self._quantity(name, declared.unit) if declared.unit else self._choice(name)

    def _choice(self, name: str) -> Scalar:
        """What the case is about must be said once, and not denied."""
        spans = [span for span in self._whole if self._options(span, name)]
        options = {option for span in spans for option in self._options(span, name)}
        denied = any(self._denies(self._words[self._phrase(span.start)[0] : span.start]) for span in spans)
        if len(options) != 1 or denied:
            raise _UnclearError
        return options.pop()

    def _quantity(self, name: str, unit: str | None) -> float | None:
        """One exact figure, in a phrase that says what it counts from."""
        found = {
            (sense.argument.amount, span.start, span.end)
            for span in self._lattice.spans
            for sense in span.senses
            if sense.role == role.NUMBER and sense.argument.unit == unit
        }
        times = self._whole.only(role.PERIOD) + self._whole.maybe(role.BUCKET)
        if not found and not times:
            return None
        if len(found) != 1:
            raise _UnclearError
        amount, start, end = found.pop()
        low, high = self._phrase(start)
        loose = any(span.has(*COMPARATORS, "between", "or") and span.end == start for span in self._lattice.spans)
        other_times = any(span.end <= start or span.start >= end for span in times)
        if loose or other_times or not any(low <= at < high for at, _ in self._mentions(name)):
            raise _UnclearError
        return float(amount)

    def _truth(self, name: str) -> bool | None:
        truths = {self._is_given(start, end) for start, end in self._mentions(name)}
        return truths.pop() if len(truths) == 1 else None

    def _is_given(self, start: int, end: int) -> bool | None:
        """True after `with` or `sent`, and false right after `no`. Anything else, such as `forgot`, is unknown."""
        grammar, (low, high) = self._grammar, self._phrase(start)
        articles = {*grammar.operators["the"], *grammar.operators["a"]}
        cued = {at for name in self._supposes.cues for first, last in self._mentions(name) for at in range(first, last)}
        earlier = [at for at in range(start - 1, low - 1, -1) if self._words[at] not in articles]
        if end < high and self._words[end] not in grammar.operators["and"]:
            return None  # "the photo is to follow"
        if earlier and self._denies([self._words[earlier[0]]]):
            return False
        listed = dropwhile(lambda at: at in cued or self._words[at] in grammar.operators["and"], earlier)
        verbs = [self._words[at] for at in listed]
        is_given = bool(verbs) and verbs[0] in grammar.giving
        return True if is_given and not self._denies(verbs, grammar.operators["aux"]) else None

    def _denies(self, words: Sequence[str], also: Collection[str] = ()) -> bool:
        return any(word in self._grammar.operators["not"] or word in also for word in words)

    def _mentions(self, name: str) -> Iterator[tuple[int, int]]:
        for cue in map(str.split, self._supposes.cues.get(name, ())):
            for start in range(len(self._words)):
                if self._words[start : start + len(cue)] == cue:
                    yield start, start + len(cue)

    def _phrase(self, at: int) -> tuple[int, int]:
        """The tokens around this one, up to the punctuation on either side."""

        def length(words: Sequence[str]) -> int:
            return len(list(takewhile(lambda word: word not in PUNCTUATION, words)))

        return at - length(self._words[:at][::-1]), at + length(self._words[at:])

    def _options(self, span: Span, name: str) -> set[Scalar]:
        senses = [sense for sense in span.senses if (sense.role, sense.label) == (role.ADJECTIVE, self._supposes.label)]
        tests = [test for sense in senses for test in sense.conditions if isinstance(test, OneOf)]
        return {option for test in tests if test.value == Field(name) for option in test.options}
