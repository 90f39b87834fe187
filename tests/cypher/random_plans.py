"""Well-typed plans over the library, drawn from a seed."""

from random import Random
from typing import get_args

from cypher import plan
from tests.cypher.library import CHOICES, DAYS, SCHEMA, SIZES, STEPS, WORDS, plain

NUMBERS = ("money", "number", "integer")
FIGURES = [0, 0.1, 0.3, 1, 2, 7, 19.99]


class Plans(Random):
    def listing(self):
        selection = self.selection(ranked=0.45)
        label = selection.label
        columns = self.some(lambda: self.column(label), 0, 1)
        measures = self.some(lambda: self.measure(label, 1), 0, 2)
        return plan.Listing(selection, self.choice(["show", "show", "figures"]), columns, measures)

    def grouping(self):
        selection = self.selection(ranked=0.1)
        keys = self.some(lambda: self.key(selection.label), 1, 2)
        measures = (plan.Aggregate("count"), self.figure(selection.label, 1))
        bounds = [plan.Constant(1), plan.Constant(2), measures[0]]
        having = self.some(lambda: plan.Compare(self.choice(measures), self.ordering(), self.choice(bounds)), -2, 1)
        rank = self.rank(self.choice(measures)) if self.random() < 0.5 else None
        return plan.Grouping(selection, keys, measures, having, rank)

    def selection(self, ranked):
        label = self.choice([*SIZES, "Member", "Loan"])
        rank = self.rank(self.choice([self.number, self.date])(label, 1)) if self.random() < ranked else None
        where = self.conditions(label, 2, 0)
        if rank and self.random() < 0.3:  # as in "of those with late loans, who paid most for them?"
            rank = self.rank(self.related(self.figure, label, 1))
            where += (plan.reaches(rank.value.path),)
        return plan.Selection(label, where, rank)

    def rank(self, value):
        return plan.Rank(value, self.random() < 0.6, self.choice([1, 1, 2, 3, 50, None]))

    def conditions(self, label, depth, fewest=1):
        return self.some(lambda: self.condition(label, depth), fewest, 1 + (self.random() < 0.3))

    def condition(self, label, depth):
        inner = depth - 1
        simple = [
            lambda: plan.Named(tuple(f"{label}-{self.randrange(SIZES[label])}" for _ in range(4))),
            lambda: self.one_of(label),
            lambda: plan.Compare(self.number(label, inner), self.ordering(), plan.Constant(self.choice(FIGURES))),
            lambda: plan.Compare(self.date(label, inner), self.ordering(), self.choice([plan.Today(), self.day()])),
            lambda: plan.Between(self.date(label, inner), *sorted(self.sample(DAYS, 2))),
            lambda: plan.Between(self.field(label, NUMBERS), *sorted(self.sample(FIGURES, 2))),
            lambda: plan.Contains(self.field(label, ["text", "list"]), self.choice(WORDS)[1:].upper()),
            lambda: plan.Filled(self.field(label, ["list"])),
            lambda: plan.Unknown(self.field(label, CHOICES)),
        ]
        compound = [
            lambda: plan.reaches(self.path(label, inner)),
            lambda: plan.Not(self.conditions(label, inner)),
            lambda: plan.AnyOf((self.conditions(label, inner), self.conditions(label, inner))),
            lambda: plan.Term("term", self.conditions(label, inner)),
        ]
        return self.choice(simple + compound * 2 * (depth > 0))()

    def one_of(self, label):
        value = self.field(label, CHOICES)
        declared = SCHEMA.property(plan.end_of(value.path, label), value.name)
        options = declared.values or (WORDS if declared.type == "list" else CHOICES[declared.type])
        return plan.OneOf(value, tuple(plain(self.choice(options)) for _ in range(2)))

    def path(self, label, depth):
        hops = []
        for _ in range(self.choice([1, 1, 2, 2, 3])):
            step = self.choice(STEPS[label])
            label = step.label
            hops.append(plan.Hop(step, self.conditions(label, depth - 1) if depth > 0 and self.random() < 0.4 else ()))
        return tuple(hops)

    def field(self, label, types):
        while True:
            path = self.path(label, 0) if self.random() < 0.2 else ()
            properties = SCHEMA.properties(plan.end_of(path, label))
            if names := [name for name, declared in properties.items() if declared.type in types and name != "key"]:
                return plan.Field(self.choice(names), path)

    def number(self, label, depth):
        values = [
            lambda: self.field(label, NUMBERS),
            lambda: plan.Arithmetic(self.choice("+-*"), self.field(label, NUMBERS), self.field(label, NUMBERS)),
            lambda: plan.Days(self.field(label, ["date"]), self.choice([plan.Today(), self.field(label, ["date"])])),
        ]
        deeper = [lambda: self.related(self.figure, label, depth), lambda: self.defined(self.number(label, depth))]
        return self.choice(values + deeper * 2 * (depth > 0))()

    def date(self, label, depth):
        return self.choice(
            [
                lambda: self.field(label, ["date"]),
                lambda: plan.Bucket(self.choice(get_args(plan.Period)), self.field(label, ["date"])),
                *[lambda: self.related(self.extreme_date, label, depth)] * (depth > 0),
            ]
        )()

    def figure(self, label, depth):
        """An aggregate that is a number."""
        return self.choice(
            [
                lambda: plan.Aggregate("count"),
                lambda: plan.Aggregate("count", self.field(label, ["category", "money", "date"])),
                lambda: plan.Aggregate("sum", self.field(label, ["money"])),
                lambda: plan.Aggregate(self.choice(["sum", "avg", "min", "max"]), self.number(label, depth)),
                lambda: plan.Aggregate(self.choice(["sum", "avg"]), plan.Holds(self.condition(label, depth))),
            ]
        )()

    def extreme_date(self, label, depth):
        return plan.Aggregate(self.choice(["min", "max"]), self.date(label, depth))

    def measure(self, label, depth):
        return self.choice([self.figure, self.figure, self.figure, self.extreme_date])(label, depth)

    def related(self, measure, label, depth):
        path = self.path(label, depth)
        inner = measure(plan.end_of(path, label), 0)
        return plan.Aggregate(inner.function, inner.value, path)

    def column(self, label):
        return self.choice(
            [
                lambda: plan.Field(None, self.path(label, 1)),
                lambda: self.related(self.measure, label, 1),
                lambda: self.number(label, 1),
                lambda: plan.Arithmetic("/", self.field(label, NUMBERS), self.field(label, NUMBERS)),
                lambda: plan.Holds(self.condition(label, 1)),
            ]
        )()

    def key(self, label):
        return self.choice(
            [
                lambda: plan.Field(None, self.path(label, 1)),
                lambda: self.field(label, ["category", "list", "boolean"]),
                lambda: self.date(label, 0),
                lambda: plan.Holds(self.condition(label, 0)),
            ]
        )()

    def defined(self, value):
        return plan.Defined("term", value)

    def day(self):
        return plan.Constant(self.choice(DAYS))

    def ordering(self):
        return self.choice(get_args(plan.Ordering))

    def some(self, make, fewest, most):
        return tuple(make() for _ in range(self.randint(fewest, most)))
