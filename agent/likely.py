"""The statements that any company's people are likeliest to need, made from its schema and habits alone."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, combinations, product

from agent.columns import columns_of
from companies.company import Company
from cypher.compiler import Statement, compile_cells, compile_grouping, compile_listing, is_stored
from cypher.plan import (
    Aggregate,
    Between,
    Compare,
    Condition,
    Constant,
    Field,
    Function,
    Grouping,
    Listing,
    Named,
    Not,
    OneOf,
    Rank,
    Selection,
    Step,
    Value,
    along,
    reaches,
)

# Neo4j's plans depend on the types and rough sizes of values, and not on the values.
KEY, CATEGORY, DAY, NUMBER = "key", "value", date(2000, 1, 1), 1

Where = tuple[Condition, ...]
EVERY: list[Where] = [()]


def likely_statements(company: Company) -> Iterator[Statement]:
    """The likeliest first. They are fit to be planned, and not to be run."""
    labels = [_Label(company, label) for label, habits in company.terms.habits.items() if habits.shows]
    for equally_likely in zip(*(label.statements() for label in labels), strict=True):
        yield from chain(*equally_likely)


class _Label:
    def __init__(self, company: Company, label: str) -> None:
        self._company, self._schema, self._label = company, company.schema, label
        self._habits = company.terms.habits[label]
        shown = [value for value in self._habits.shows if isinstance(value, Field)]
        categories = {name for name, each in self._schema.properties(label).items() if each.type == "category"}
        self._kinds = [value for value in shown if value.name in categories and not value.path]
        self._owners = [tuple(hop.step for hop in value.path) for value in shown if not value.name][:1]

    def statements(self) -> list[Iterable[Statement]]:
        """In the order in which they came up in model-written questions."""
        size, day = self._habits.measure, self._habits.date
        of_kind: list[Where] = [(OneOf(kind, (CATEGORY,)),) for kind in self._kinds]
        of_several: list[Where] = [(OneOf(kind, (CATEGORY, CATEGORY)),) for kind in self._kinds[:1]]
        of_two_kinds = [first + second for first, second in combinations(of_kind, 2)]
        in_period: list[Where] = [(Between(day, DAY, DAY),)] if day else []
        large: list[Where] = [(Compare(size, ">", Constant(NUMBER)),)] if size else []
        owned, next_to, further = map(_leading_to_a_key, (self._owners, self._routes(1), self._routes(2)))
        lacking: list[Where] = [(Not((reaches(along(steps)),)),) for steps in self._routes(1) if steps[0].many]
        owned_of_kind = _both(of_kind[:1] + of_several, owned)
        return [
            self._cells(),
            self._lists(owned + of_kind + owned_of_kind),
            self._totals("sum", owned_of_kind + of_kind + in_period + owned),
            self._counts(EVERY + of_kind + in_period),
            self._first(size, of_kind + EVERY + of_several),
            self._first(day, owned),
            self._lists(of_two_kinds + _both(of_kind[:1], large) + in_period + next_to),
            self._by_kind(Aggregate("count")),
            self._totals("avg", of_kind),
            self._counts(of_two_kinds),
            self._totals("sum", of_several + _both(of_kind[:1], in_period)),
            self._first(size, owned),
            self._by_kind(Aggregate("sum", size)) if size else (),
            self._lists(further + lacking),
        ]

    def _routes(self, length: int) -> list[tuple[Step, ...]]:
        terms = self._company.terms
        others = (
            other for other, habits in terms.habits.items() if habits.shows and not self._schema.labels[other].link
        )
        routes = (terms.paths.between(self._label, other) for other in others)
        return [route.steps for route in routes if route and len(route.steps) == length]

    def _cells(self) -> Iterator[Statement]:
        columns = columns_of(Listing(Selection(self._label)), self._company).all
        if not all(map(is_stored, columns)):
            yield compile_cells(self._label, [KEY], columns, self._schema, DAY)

    def _lists(self, wheres: list[Where]) -> Iterator[Statement]:
        return self._compiled(Listing(Selection(self._label, where)) for where in wheres)

    def _counts(self, wheres: list[Where]) -> Iterator[Statement]:
        return self._compiled(Listing(Selection(self._label, where), "figures") for where in wheres)

    def _totals(self, function: Function, wheres: list[Where]) -> Iterator[Statement]:
        size = self._habits.measure
        return self._compiled(
            Listing(Selection(self._label, where), "figures", measures=(Aggregate(function, size),))
            for where in wheres
            if size
        )

    def _first(self, by: Value | None, wheres: list[Where]) -> Iterator[Statement]:
        return self._compiled(Listing(Selection(self._label, where, Rank(by))) for where in wheres if by)

    def _by_kind(self, measure: Aggregate) -> Iterator[Statement]:
        for kind in self._kinds:
            yield compile_grouping(Grouping(Selection(self._label), (kind,), (measure,)), self._schema, DAY, NUMBER)

    def _compiled(self, listings: Iterable[Listing]) -> Iterator[Statement]:
        return (compile_listing(listing, self._schema, DAY, NUMBER) for listing in listings)


def _leading_to_a_key(routes: list[tuple[Step, ...]]) -> list[Where]:
    return [(reaches(along(steps, (Named((KEY,)),))),) for steps in routes]


def _both(firsts: list[Where], seconds: list[Where]) -> list[Where]:
    return [first + second for first, second in product(firsts, seconds)]
