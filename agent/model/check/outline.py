"""A plan taken apart into single tests and readings, in a form that does not depend on how it was written."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from cypher import plan
from cypher.plan import Aggregate, Condition, Field, Function, Grouping, Hop, Listing, Value, end_of
from cypher.walk import rewrite, spelled_out

EXISTS, IS, KEY, HOLDS_TEXT = "exists", "is", "key", "contains"
ORDERINGS = ("=", "<", "<=", ">", ">=")


class Reading(NamedTuple):
    """A value of a label, wherever it is seen from. With no value, the nodes themselves."""

    label: str
    value: Value | None = None
    function: Function | None = None

    @property
    def plain(self) -> "Reading":
        return Reading(self.label, self.value)


def reading(value: Value | None, label: str) -> Reading:
    match value:
        case plan.Defined(_, inner) | plan.Bucket(_, inner):
            return reading(inner, label)
        case Aggregate(function, inner, path):
            return reading(inner, end_of(path, label))._replace(function=function)
        case Field(name, path):
            return Reading(end_of(path, label), Field(name) if name else None)
    return Reading(label, rewrite(value, lambda part: part.value if isinstance(part, plan.Defined) else part))


@dataclass(frozen=True)
class Test:
    subject: Reading
    operator: str
    operand: object = None
    inverted: bool = False
    """The node must fail it."""
    lacking: bool = False
    """There must be no related node that passes it."""
    alternative: bool = field(default=False, compare=False)

    @property
    def affirmed(self) -> "Test":
        return replace(self, inverted=False, lacking=False)


class Visit(NamedTuple):
    """A hop, with the labels that led to it."""

    trail: tuple[str, ...]
    hop: Hop
    one_of_many: bool
    filters: bool


@dataclass(frozen=True)
class _Place:
    trail: tuple[str, ...]
    inverted: bool = False
    lacking: bool = False
    alternative: bool = False
    one_of_many: bool = False
    filters: bool = True

    def test(self, subject: Reading, operator: str, operand: object = None) -> Test:
        return Test(subject, operator, operand, self.inverted, self.lacking, self.alternative)


class Outline:
    def __init__(self, label: str, conditions: tuple[Condition, ...], today: date) -> None:
        self.root, self._today = label, today
        self.tests: list[Test] = []
        self.visits: list[Visit] = []
        self.shown: list[Reading] = []
        self.narrowing: set[Test] = set()
        """The tests that decide which rows there are."""
        self.choices: list[set[Test]] = []
        """The tests of each condition that any one of them meets."""
        self._conditions(conditions, _Place((label,)))

    @classmethod
    def of(cls, query: Listing | Grouping, today: date) -> "Outline":
        label, rank = query.selection.label, rank_of(query)
        if isinstance(query, Listing):
            conditions, shown = query.verdict, [*query.measures, *(() if query.intent == "figures" else query.columns)]
        else:
            conditions, shown = query.having, [*query.keys, *query.measures]
        outline = cls(label, (*query.selection.where, *conditions), today)
        outline.tests.append(Test(Reading(label), EXISTS))
        place = _Place((label,), filters=False)
        outline.shown += [outline._value(rank.value, place)] if rank else []
        outline.narrowing = set(outline.tests)
        within = [rank.within] if rank and rank.within else []
        outline.shown += [outline._value(value, place) for value in (*shown, *within)]
        return outline

    @property
    def labels(self) -> set[str]:
        return {self.root, *(visit.hop.step.label for visit in self.visits)}

    def names(self, label: str) -> bool:
        """Whether it picks a node of the label by its key."""
        return any(test.operator == KEY and test.subject.label == label for test in self.tests)

    def is_one_of_many(self, label: str) -> bool:
        return any(visit.one_of_many for visit in self.visits if visit.hop.step.label == label)

    def _conditions(self, conditions: tuple[Condition, ...], place: _Place) -> None:
        for condition in spelled_out(conditions):
            match condition:
                case plan.Not(inner):
                    self._conditions(inner, replace(place, inverted=not place.inverted))
                case plan.AnyOf(alternatives):
                    for inner in alternatives:
                        self._conditions(inner, replace(place, alternative=True))
                case plan.Related(hop):
                    self._follow(hop, place)
                case _:
                    self.tests += (tests := list(self._tests(condition, place)))
                    self.choices += [set(tests)] * isinstance(condition, plan.OneOf | plan.Named)

    def _tests(self, condition: Condition, place: _Place) -> Iterator[Test]:
        match condition:
            case plan.Named(keys):
                yield from (place.test(Reading(place.trail[-1]), KEY, key) for key in keys)
            case plan.OneOf(value, options):
                subject = self._value(value, place)
                yield from (place.test(subject, "=" if isinstance(it, float) else IS, it) for it in options)
            case plan.Compare(left, operator, right):
                yield from self._comparison(self._value(left, place), operator, right, place)
            case plan.Between(value, low, high):
                subject = self._value(value, place)
                yield from (place.test(subject, ">=", low), place.test(subject, "<=", high))
            case plan.Contains(value, text, at):
                yield place.test(self._value(value, place), HOLDS_TEXT if at == "anywhere" else at, text.lower())
            case plan.Filled(value) | plan.Unknown(value):
                yield place.test(self._value(value, place), type(condition).__name__.lower())

    def _comparison(self, subject: Reading, operator: str, right: Value, place: _Place) -> Iterator[Test]:
        if not isinstance(right, plan.Constant | plan.Today):
            yield place.test(subject, operator, self._value(right, place))
            return
        bound = right.value if isinstance(right, plan.Constant) else self._today
        if not isinstance(bound, date):
            yield place.test(subject, operator, bound)
            return
        if operator in ("=", ">=", ">"):
            yield place.test(subject, ">=", bound + timedelta(operator == ">"))
        if operator in ("=", "<=", "<"):
            yield place.test(subject, "<=", bound - timedelta(operator == "<"))

    def _follow(self, hop: Hop, place: _Place) -> _Place:
        """Where there is only one to reach, `not X(a)` says what `X(not a)` does."""
        many = place.one_of_many or hop.step.many
        self.visits.append(Visit(place.trail, hop, many, place.filters))
        there = replace(place, trail=(*place.trail, hop.step.label), one_of_many=many)
        if place.inverted and (hop.step.many or len(hop.where) != 1):
            there = replace(there, inverted=False, lacking=not place.lacking)
        self.tests.append(replace(there, inverted=False).test(Reading(hop.step.label), EXISTS))
        self._conditions(hop.where, replace(there, filters=True))
        return there

    def _value(self, value: Value, place: _Place) -> Reading:
        here = replace(place, inverted=False)
        match value:
            case plan.Defined(_, inner) | plan.Bucket(_, inner):
                self._value(inner, here)
            case plan.Arithmetic(_, left, right) | plan.Days(left, right):
                self._value(left, here)
                self._value(right, here)
            case Field(_, path) | Aggregate(_, _, path):
                for hop in path:
                    here = self._follow(hop, replace(here, filters=isinstance(value, Aggregate)))
                if isinstance(value, Aggregate) and value.value:
                    self._value(value.value, here)
        return reading(value, place.trail[-1])


def rank_of(query: Listing | Grouping) -> plan.Rank | None:
    return query.rank if isinstance(query, Grouping) else query.selection.rank
