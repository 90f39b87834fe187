"""The statements that any company's people are likeliest to need, made from its schema, terms and habits alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain, combinations, product

from agent.cells import Cells
from agent.columns import columns_of
from agent.fetching import COUNT, has_cells_apart, to_fetch
from companies.company import Company
from cypher.compiler import Statement, compile_cells, compile_grouping, compile_listing
from cypher.kinds import kind_of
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
Queries = Iterable[Listing | Grouping]
EVERY: list[Where] = [()]
BY_KEY: Where = (Named((KEY,)),)


def likely_statements(company: Company) -> Iterator[Statement]:
    """The likeliest first; some come twice. They are fit to be planned, and not to be run."""
    labels = [_Label(company, label) for label, habits in company.terms.habits.items() if habits.shows]
    for equally_likely in zip(*(label.queries() for label in labels), strict=True):
        for query in chain(*equally_likely):
            yield from _statements(query, company)


def _statements(query: Listing | Grouping, company: Company) -> Iterator[Statement]:
    schema, label = company.schema, query.selection.label
    cells = Cells(schema, label)
    if isinstance(query, Grouping):
        yield compile_grouping(replace(query, measures=cells.with_units(query.measures)), schema, DAY, NUMBER)
        return
    listing = to_fetch(query, columns_of(query, company).all, cells)
    if has_cells_apart(listing, NUMBER):
        yield compile_cells(label, [KEY], listing.columns, schema, DAY)
        listing = replace(listing, columns=())
    yield compile_listing(listing, schema, DAY, NUMBER)


class _Label:
    def __init__(self, company: Company, label: str) -> None:
        self._company, self._schema, self._label = company, company.schema, label
        self._habits, self._terms = company.terms.habits[label], company.terms.about(label)
        self._kinds = _kinds_of(label, company)
        self._owners = [tuple(hop.step for hop in value.path) for value in self._shown() if not value.name][:1]

    def queries(self) -> list[Queries]:
        """In the order in which they came up in model-written questions."""
        size, day = self._habits.measure, self._habits.date
        of_kind: list[Where] = [(OneOf(kind, (CATEGORY,)),) for kind in self._kinds]
        termed = [term.conditions for term in self._terms if term.conditions]
        usual = of_kind[:1] + termed[:1]
        of_two_kinds = [first + second for first, second in combinations(of_kind, 2)] + _both(termed[:1], of_kind)
        in_period, in_any_period = _in_period([day]), _in_period([day, *self._shown_of("date")])
        large: list[Where] = [(Compare(size, ">", Constant(NUMBER)),)] if size else []
        owned, next_to, further = (_reaching(each, BY_KEY) for each in (self._owners, *map(self._routes, (1, 2))))
        owner_kinds = [Field(kind.name, along(steps)) for steps in self._owners for kind in self._kinds_at(steps)[:1]]
        of_such_owner = [(reaches(along(steps, where)),) for steps in self._owners for where in self._such(steps)[:1]]
        holdings = [steps for steps in self._routes(1) if steps[0].many]
        lacking: list[Where] = [(Not(where),) for where in _reaching(holdings, ())]
        holding = [(reaches(along(steps, where)),) for steps in holdings for where in self._such(steps)]
        sums = [Aggregate("sum", size)] if size else []
        return [
            self._lists([BY_KEY, *owned, *of_kind, *_both(usual, owned)]),
            self._figures("sum", _both(usual, owned) + of_kind + in_period + owned),
            self._figures("count", EVERY + of_kind + in_period + termed),
            (Listing(Selection(self._label, BY_KEY), "the", verdict=where) for where in of_kind + termed[:1]),
            chain(self._first([size], of_kind + EVERY + usual), self._first([day], owned)),
            self._lists(termed + of_two_kinds + _both(of_kind[:1], large + in_any_period) + in_period + next_to),
            chain.from_iterable(map(self._leaders, holdings)),
            self._groups(self._kinds + owner_kinds, [COUNT, *sums], EVERY + of_kind[:1]),
            self._figures("sum", termed + _both(usual, in_period + of_such_owner)),
            chain(self._figures("avg", of_kind + EVERY), self._figures("count", of_two_kinds)),
            self._first(self._shown_of("integer", "number", "date"), EVERY + of_kind[:1]),
            self._groups(self._kinds, sums or [COUNT], usual, ranked=True),
            chain(self._first([size], owned), self._lists(further)),
            self._lists(holding + lacking),
        ]

    def _shown(self) -> list[Field]:
        return [value for value in self._habits.shows if isinstance(value, Field)]

    def _shown_of(self, *types: str) -> list[Value | None]:
        own = (value for value in self._shown() if not value.path)
        return [value for value in own if kind_of(value, self._label, self._schema).type in types]

    def _kinds_at(self, steps: tuple[Step, ...]) -> list[Field]:
        return _kinds_of(steps[-1].label, self._company)

    def _such(self, steps: tuple[Step, ...]) -> list[Where]:
        """What usually narrows the nodes that the steps lead to."""
        termed = [term.conditions for term in self._company.terms.about(steps[-1].label) if term.conditions]
        return [(OneOf(kind, (CATEGORY,)),) for kind in self._kinds_at(steps)[:1]] + termed[:1]

    def _routes(self, length: int) -> list[tuple[Step, ...]]:
        terms = self._company.terms
        others = (
            other for other, habits in terms.habits.items() if habits.shows and not self._schema.labels[other].link
        )
        routes = (terms.paths.between(self._label, other) for other in others)
        return [route.steps for route in routes if route and len(route.steps) == length]

    def _lists(self, wheres: list[Where]) -> Queries:
        return (Listing(Selection(self._label, where)) for where in wheres)

    def _figures(self, function: Function, wheres: list[Where]) -> Queries:
        size = self._habits.measure
        measures = (COUNT,) if function == "count" else (Aggregate(function, size),) if size else ()
        return (Listing(Selection(self._label, where), "figures", measures=measures) for where in wheres if measures)

    def _first(self, values: list[Value | None], wheres: list[Where]) -> Queries:
        ranks = [Rank(value) for value in values if value]
        return (Listing(Selection(self._label, where, rank)) for rank, where in product(ranks, wheres))

    def _leaders(self, steps: tuple[Step, ...]) -> Queries:
        """Those that hold the most money in what the steps lead to."""
        size = self._company.terms.habits[steps[-1].label].measure
        if size and kind_of(size, steps[-1].label, self._schema).type == "money":
            for path in (along(steps, where) for where in EVERY + self._such(steps)):
                yield Listing(Selection(self._label, (reaches(path),), Rank(Aggregate("sum", size, path))))

    def _groups(
        self, keys: Iterable[Value], measures: list[Aggregate], wheres: list[Where], ranked: bool = False
    ) -> Queries:
        for key, measure, where in product(keys, measures, wheres):
            yield Grouping(Selection(self._label, where), (key,), (measure,), rank=Rank(measure) if ranked else None)


def _kinds_of(label: str, company: Company) -> list[Field]:
    categories = {name for name, each in company.schema.properties(label).items() if each.type == "category"}
    shown = company.terms.habits[label].shows
    return [value for value in shown if isinstance(value, Field) and value.name in categories and not value.path]


def _in_period(days: list[Value | None]) -> list[Where]:
    return [(Between(day, DAY, DAY),) for day in days if day]


def _reaching(routes: list[tuple[Step, ...]], where: Where) -> list[Where]:
    return [(reaches(along(steps, where)),) for steps in routes]


def _both(firsts: list[Where], seconds: list[Where]) -> list[Where]:
    return [first + second for first, second in product(firsts, seconds)]
