"""What a plan means, worked out row by row in exact fractions. None is unknown."""

import operator
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import floor
from statistics import median

from cypher import plan
from tests.cypher.library import SCHEMA, TODAY

OPERATORS = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a) / b if b else None,
}


def exact(value):
    return Fraction(str(value)) if isinstance(value, Decimal | float) else value


def apply(symbol, left, right):
    return None if left is None or right is None else OPERATORS[symbol](exact(left), exact(right))


def every(truths):
    truths = list(truths)
    return False if False in truths else None if None in truths else True


def negated(truth):
    return None if truth is None else not truth


def all_hold(conditions, node):
    return every(holds(condition, node) for condition in conditions)


def ends(path, node):
    nodes = [node]
    for hop in path:
        reached = dict.fromkeys(other for each in nodes for other in each.across(hop.step))
        nodes = [other for other in reached if all_hold(hop.where, other)]
    return nodes


def holds(condition, node):
    def of_items(operand, test):
        found = value_of(operand, node)
        return None if found is None else any(map(test, found if isinstance(found, list) else [found]))

    match condition:
        case plan.Named(keys):
            return node.key in keys
        case plan.OneOf(operand, options):
            return of_items(operand, lambda item: item in map(exact, options))
        case plan.Contains(operand, text, place):
            tests = {"anywhere": str.__contains__, "start": str.startswith, "end": str.endswith, "whole": str.__eq__}
            return of_items(operand, lambda item: tests[place](item.lower(), text.lower()))
        case plan.Compare(left, symbol, right):
            return apply(symbol, value_of(left, node), value_of(right, node))
        case plan.Between(operand, low, high):
            return every([apply(">=", value_of(operand, node), low), apply("<=", value_of(operand, node), high)])
        case plan.Filled(operand):
            return of_items(operand, lambda _: True)
        case plan.Unknown(operand):
            return value_of(operand, node) is None
        case plan.Related(hop):
            return bool(ends((hop,), node))
        case plan.Not(conditions):
            return negated(all_hold(conditions, node))
        case plan.AnyOf(alternatives):
            return negated(every(negated(all_hold(each, node)) for each in alternatives))
        case plan.Term(_, conditions):
            return all_hold(conditions, node)


def value_of(value, node):
    match value:
        case plan.Field(name, path):
            found = ends(path, node)
            return None if len(found) != 1 else exact(found[0].values.get(name)) if name else found[0]
        case plan.Aggregate(_, _, path):
            return total(value, ends(path, node))
        case plan.Constant(constant):
            return exact(constant)
        case plan.Today():
            return TODAY
        case plan.Arithmetic(symbol, left, right):
            result = apply(symbol, value_of(left, node), value_of(right, node))
            priced = any(_is_money(operand, node.label) for operand in (left, right))
            return _to_four_decimals(result) if result is not None and priced and symbol != "/" else result
        case plan.Days(start, end):
            span = apply("-", value_of(end, node), value_of(start, node))
            return None if span is None else span.days
        case plan.Bucket(period, day):
            day = value_of(day, node)
            return day and _first_day(period, day)
        case plan.Holds(condition):
            return holds(condition, node)
        case plan.Defined(_, inner):
            return value_of(inner, node)


def total(aggregate, nodes):
    if aggregate.value is None:
        return len(nodes)
    known = [value for node in nodes if (value := value_of(aggregate.value, node)) is not None]
    match aggregate.function:
        case "count":
            return len(set(known))
        case "sum":
            return sum(known)
        case "median":
            return median(map(Fraction, known)) if known else None
        case "avg":
            return Fraction(sum(known), len(known)) if known else None
    return {"min": min, "max": max}[aggregate.function](known, default=None)


def ranked(rows, rank, score):
    """`rows` come in the order that breaks ties."""
    known = sorted((row for row in rows if score(row) is not None), key=score, reverse=rank.descending)
    if rank.count is None:
        return known + [row for row in rows if score(row) is None]
    leading = [score(row) for row in known[rank.count - 1 if rank.last_only else 0 : rank.count]]
    return [row for row in known if score(row) in leading]


def selected(selection, library):
    nodes = sorted((node for node in library[selection.label] if all_hold(selection.where, node)), key=lambda n: n.key)
    rank = selection.rank
    return ranked(nodes, rank, lambda node: value_of(rank.value, node)) if rank else nodes


def groups(grouping, library):
    """Each group's keys and measures."""
    members = {}
    for node in selected(grouping.selection, library):
        for keys in _keys_of(grouping.keys, node):
            members.setdefault(keys, []).append(node)

    def figure(value, keys):
        return total(value, members[keys]) if isinstance(value, plan.Aggregate) else exact(value.value)

    kept = [
        keys
        for keys in sorted(members, key=lambda keys: [(key is None, getattr(key, "key", key)) for key in keys])
        if all(apply(test.operator, figure(test.left, keys), figure(test.right, keys)) for test in grouping.having)
    ]
    if grouping.rank:
        kept = ranked(kept, grouping.rank, lambda keys: figure(grouping.rank.value, keys))
    return [(keys, [figure(measure, keys) for measure in grouping.measures]) for keys in kept]


def _keys_of(keys, node):
    """Keys along one path speak of the same related node."""
    paths = list(dict.fromkeys(key.path for key in keys if isinstance(key, plan.Field)))
    found = set()
    for owners in product(*(ends(path, node) or [None] for path in paths)):
        values = []
        for key in keys:
            if isinstance(key, plan.Field):
                owner = owners[paths.index(key.path)]
                values.append(owner and value_of(plan.Field(key.name), owner))
            else:
                values.append(value_of(key, node))
        found.update(product(*(value if isinstance(value, list) else [value] for value in values)))
    return found


def _is_money(value, label):
    is_field = isinstance(value, plan.Field)
    return is_field and SCHEMA.property(plan.end_of(value.path, label), value.name).type == "money"


def _to_four_decimals(amount):
    return Fraction(floor(abs(amount) * 10_000 + Fraction(1, 2)), 10_000) * (-1 if amount < 0 else 1)


def _first_day(period, day):
    if period in ("day", "week"):
        return day - timedelta(day.weekday() * (period == "week"))
    months = {"month": 1, "quarter": 3, "year": 12}[period]
    return day.replace(month=(day.month - 1) // months * months + 1, day=1)
