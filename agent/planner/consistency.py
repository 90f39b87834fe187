"""A last look at a finished plan: conditions that nothing could meet show a misreading, not an empty answer."""

from collections.abc import Iterator
from itertools import combinations, permutations

from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    Between,
    Compare,
    Condition,
    Constant,
    Grouping,
    Holds,
    Hop,
    Listing,
    Named,
    Not,
    OneOf,
    Query,
    Related,
    Selection,
    Step,
    Value,
)
from cypher.walk import parts, spelled_out
from graphdb.schema import Schema

_Slot = tuple[tuple[Step, ...], Value | None]


def contradicts_itself(queries: tuple[Query, ...], schema: Schema) -> bool:
    for part, label in parts(queries):
        if isinstance(part, Listing) and (_counts_one_key(part) or _fixes_its_rate(part)):
            return True
        if isinstance(part, Grouping) and any(Aggregate("count", key) in part.measures for key in part.keys):
            return True
        if isinstance(part, Selection | Hop) and _denies_every_value(part.where, label, schema):
            return True
        if isinstance(part, Selection | Hop) and part.where[1:]:
            for (slot, options), (other, others) in combinations(_choices(part.where, label, (), schema), 2):
                if slot == other and options.isdisjoint(others):
                    return True
            if _has_disjoint_ranges(part.where) or _has_crossed_bounds(part.where) or _denies_itself(part.where):
                return True
    return False


def _counts_one_key(listing: Listing) -> bool:
    """Nobody asks how many there are of one record."""
    named = [each for each in listing.selection.where if isinstance(each, Named) and len(each.keys) == 1]
    return bool(named) and listing.measures == (Aggregate("count"),)


def _fixes_its_rate(listing: Listing) -> bool:
    """The share of loans that are late, among late loans."""
    rated = (part.condition for part, _ in parts(listing.measures, listing.selection.label) if isinstance(part, Holds))
    return any(set(spelled_out((each,))) <= set(spelled_out(listing.selection.where)) for each in rated)


def _denies_every_value(where: tuple[Condition, ...], label: str, schema: Schema) -> bool:
    for denial in (each for each in where if isinstance(each, Not)):
        match list(spelled_out(denial.conditions)):
            case [OneOf(value, options)] if (kind := kind_of(value, label, schema)).values and kind.type != "list":
                if set(kind.values) <= set(options):
                    return True
    return False


def _denies_itself(where: tuple[Condition, ...]) -> bool:
    tests = set(spelled_out(where))
    return any(isinstance(each, Not) and set(spelled_out(each.conditions)) <= tests for each in tests)


def _has_crossed_bounds(where: tuple[Condition, ...]) -> bool:
    """Late and on time: above 0, and at most 0."""
    for low, high in permutations([each for each in spelled_out(where) if isinstance(each, Compare)], 2):
        match low, high:
            case Compare(value, ">", Constant(int() | float() as above)), Compare(
                other, "<" | "<=" | "=", Constant(int() | float() as below)
            ) if value == other and above >= below:
                return True
            case Compare(value, "=", Constant() as one), Compare(other, "=", Constant() as another):
                if value == other and one != another:
                    return True
    return False


def _has_disjoint_ranges(where: tuple[Condition, ...]) -> bool:
    ranges = [each for each in where if isinstance(each, Between)]
    return any(one.value == other.value and one.high < other.low for one, other in permutations(ranges, 2))  # type: ignore[operator]


def _choices(
    where: tuple[Condition, ...], label: str, steps: tuple[Step, ...], schema: Schema
) -> Iterator[tuple[_Slot, set[object]]]:
    """What is required of each single value: the node's own, and those of the one node that a step leads to."""
    for condition in spelled_out(where):
        match condition:
            case Named(keys) if steps:
                yield (steps, None), set(keys)
            case OneOf(value, options) if kind_of(value, label, schema).type != "list":
                yield (steps, value), set(options)
            case Related(Hop(step, inner)) if not step.many:
                yield from _choices(inner, step.label, (*steps, step), schema)
