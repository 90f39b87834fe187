"""Values, conditions and paths as Cypher text, with the parameters that they bind.

No expression here holds an aggregating function, except those of `aggregate`: Neo4j takes one inside a subquery
expression for an aggregation of the clause around it. Totals over related nodes are folded from lists instead.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from cypher import plan
from cypher.kinds import kind_of
from cypher.paths import reaches_twice
from cypher.plan import Condition, Path, Scalar, Value
from cypher.walk import definition, parts, spelled_out
from graphdb.schema import Property, Schema

# Float totals depend on the order of their terms, and equal ones must tie.
DECIMALS = 8

# A discounted price has parts of a cent, which count in a total.
MONEY_DECIMALS = 4
TEXT_TESTS = {"anywhere": "CONTAINS", "start": "STARTS WITH", "end": "ENDS WITH", "whole": "="}


class Match(NamedTuple):
    patterns: list[str]
    end: str
    label: str
    links: list[str]
    repeats: bool
    """Several ways may lead to one end."""

    @property
    def clauses(self) -> str:
        return " ".join(f"MATCH {pattern}" for pattern in self.patterns)

    def each(self, expression: str) -> str:
        """A list with an item for each way. A comprehension is the cheaper to plan."""
        if len(self.patterns) == 1:
            return f"[{self.patterns[0]} | {expression}]"
        return f"COLLECT {{ {self.clauses} RETURN {expression} }}"

    def each_end(self, expression: str) -> str:
        if self.repeats:
            return f"COLLECT {{ {self.clauses} WITH DISTINCT {self.end} RETURN {expression} }}"
        return self.each(expression)


@dataclass
class Joins:
    clauses: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    fans_out: bool = False
    anchored: bool = False
    """Every match includes a node that is named by its key."""


class Expressions:
    """Builds the parts of one statement."""

    def __init__(self, schema: Schema, today: date) -> None:
        self._schema, self._today = schema, today
        self._variables: Counter[str] = Counter()
        self.parameters: dict[str, Any] = {}

    def bind(self, value: object) -> str:
        name = self.variable("p")
        self.parameters[name] = value
        return f"${name}"

    def variable(self, prefix: str) -> str:
        self._variables[prefix] += 1
        return f"{prefix}{self._variables[prefix]}"

    def kind(self, value: Value, label: str) -> Property:
        return kind_of(value, label, self._schema)

    def repeats(self, path: Path, label: str) -> bool:
        return reaches_twice([hop.step for hop in path], label, self._schema)

    def join(self, pattern: str, where: tuple[Condition, ...], node: str, label: str) -> Joins:
        """Required relationships become joins, not subqueries, so that Neo4j can start from a key at either end."""
        conditions = _canonical(where)
        tests = tuple(condition for condition in conditions if not isinstance(condition, plan.Related))
        joins = Joins([f"MATCH {pattern}" + (f" WHERE {self.all_of(tests, node, label)}" if tests else "")])
        joins.anchored = any(isinstance(test, plan.Named) for test in tests)
        for hop in (condition.hop for condition in conditions if isinstance(condition, plan.Related)):
            inner = self._join_hop(hop, node, label)
            joins.clauses += inner.clauses
            joins.links += inner.links
            joins.fans_out |= inner.fans_out
            joins.anchored |= inner.anchored
        return joins

    def follow(self, path: Path, node: str, label: str) -> Match:
        """One pattern never uses a relationship twice, so a path that may turn back starts another."""
        repeats = self.repeats(path, label)
        patterns, links, pattern, types, tests = [], [], f"({node})", set[str](), list[str]()
        for hop in path:
            if hop.step.type in types:
                patterns.append(_filtered(pattern, tests))
                pattern, types, tests = f"({node})", set(), []
            link, node = self.variable("r"), self.variable("n")
            edge = f"-[{link}:{hop.step.type}]-"
            pattern += (f"{edge}>" if hop.step.outgoing else f"<{edge}") + f"({node}:{hop.step.label})"
            links.append(link)
            types.add(hop.step.type)
            tests += [self.all_of(hop.where, node, hop.step.label)] if hop.where else []
        return Match([*patterns, _filtered(pattern, tests)], node, plan.end_of(path, label), links, repeats)

    def all_of(self, conditions: tuple[Condition, ...], node: str, label: str) -> str:
        return " AND ".join(self.condition(condition, node, label) for condition in _canonical(conditions)) or "true"

    def condition(self, condition: Condition, node: str, label: str) -> str:
        def value(operand: Value) -> str:
            return self.value(operand, node, label)

        def test(operand: Value, template: str, argument: object) -> str:
            """Of a list, the test is put to each item."""
            if self.kind(operand, label).type != "list":
                return template.format(value(operand), self.bind(argument))
            item = self.variable("item")
            return f"any({item} IN {value(operand)} WHERE {template.format(item, self.bind(argument))})"

        match condition:
            case plan.Named(keys):
                return f"{node}.key IN {self.bind(list(keys))}"
            case plan.OneOf(operand, options):
                return test(operand, "{} IN {}", list(options))
            case plan.Contains(operand, text, place):
                return test(operand, f"toLower({{}}) {TEXT_TESTS[place]} {{}}", text.lower())
            case plan.Compare(left, operator, right):
                return f"{value(left)} {operator} {value(right)}"
            case plan.Between(operand, low, high):
                return f"{self._constant(low)} <= {value(operand)} <= {self._constant(high)}"
            case plan.Filled(operand):
                return f"size({value(operand)}) > 0"
            case plan.Unknown(operand):
                return f"{value(operand)} IS NULL"
            case plan.Related(hop):
                return f"EXISTS {{ {' '.join(self._join_hop(hop, node, label).clauses)} }}"
            case plan.Not(conditions):
                return f"NOT ({self.all_of(conditions, node, label)})"
            case plan.AnyOf(alternatives):
                return f"({' OR '.join(self.all_of(each, node, label) for each in alternatives) or 'false'})"
            case plan.Term(_, conditions):
                return self.all_of(conditions, node, label)
            case plan.Among():
                raise ValueError("an earlier step must be run, and replaced by its keys, before compiling")

    def value(self, value: Value, node: str, label: str) -> str:
        def inner(operand: Value) -> str:
            return self.value(operand, node, label)

        match value:
            case plan.Field(name, ()):
                return f"{node}.{name}" if name else node
            case plan.Field(name, path):
                match = self.follow(path, node, label)
                related = match.each_end(self.value(plan.Field(name), match.end, match.label))
                if not plan.fans_out(path):
                    return f"head({related})"
                # With several related nodes there is no one value, and picking the first would be a guess.
                found = self.variable("found")
                return f"head([{found} IN [{related}] WHERE size({found}) = 1 | {found}[0]])"
            case plan.Aggregate(_, _, path):
                return self._folded(value, self.follow(path, node, label))
            case plan.Constant(constant):
                return self._constant(constant)
            case plan.Today():
                return self.bind(self._today)
            case plan.Arithmetic(operator, left, right):
                if operator == "/":
                    return f"(toFloat({inner(left)}) / nullIf(toFloat({inner(right)}), 0.0))"
                result, kind = f"({inner(left)} {operator} {inner(right)})", self.kind(value, label).type
                return (
                    result
                    if kind == "integer"
                    else f"round({result}, {MONEY_DECIMALS if kind == 'money' else DECIMALS})"
                )
            case plan.Days(start, end):
                return f"duration.inDays({inner(start)}, {inner(end)}).days"
            case plan.Bucket(period, day):
                # Truncating an unknown date is an error, not unknown.
                known = self.variable("day")
                first = f"date.truncate({self.bind(period)}, {known})"
                return f"head([{known} IN [{inner(day)}] WHERE {known} IS NOT NULL | {first}])"
            case plan.Holds(condition):
                return f"({self.condition(condition, node, label)})"
            case plan.Defined(_, defined):
                return inner(defined)
            case plan.Overall():
                raise ValueError("An earlier step must be run, and its figure put in its place.")

    def aggregate(self, aggregate: plan.Aggregate, node: str, label: str) -> str:
        """The aggregating call alone, for rows that already hold each node once."""
        if aggregate.value is None:
            return f"count({node})"
        term, finish = self._terms(aggregate.function, aggregate.value, node, label)
        if aggregate.function == "median":
            return finish.format(f"percentileCont({term}, 0.5)")
        return finish.format(f"{aggregate.function}({'DISTINCT ' * (aggregate.function == 'count')}{term})")

    def _folded(self, aggregate: plan.Aggregate, match: Match) -> str:
        if aggregate.value is None:
            return f"size({match.each_end(match.end)})"
        term, finish = self._terms(aggregate.function, aggregate.value, match.end, match.label)
        item, result = self.variable("item"), self.variable("result")
        if aggregate.function == "count":
            values = f"COLLECT {{ {match.clauses} RETURN DISTINCT {term} }}"
            return f"size([{item} IN {values} WHERE {item} IS NOT NULL])"
        terms = match.each_end(term)
        if aggregate.function == "sum":
            return finish.format(f"reduce({result} = 0, {item} IN {terms} | {result} + coalesce({item}, 0))")
        if aggregate.function == "avg":
            known = self.variable("known")
            mean = f"reduce({result} = 0.0, {item} IN {known} | {result} + {item}) / nullIf(size({known}), 0)"
            return finish.format(f"head([{known} IN [[{item} IN {terms} WHERE {item} IS NOT NULL]] | {mean}])")
        if aggregate.function == "median":
            known = self.variable("known")
            each = f"UNWIND {terms} AS {item} WITH {item} WHERE {item} IS NOT NULL RETURN {item} ORDER BY {item}"
            middle = f"({known}[(size({known}) - 1) / 2] + {known}[size({known}) / 2]) / 2.0"
            return finish.format(f"head([{known} IN [COLLECT {{ {each} }}] | {middle}])")
        beats = f"{result} IS NULL OR {item} {'<' if aggregate.function == 'min' else '>'} {result}"
        return f"reduce({result} = null, {item} IN {terms} | CASE WHEN {beats} THEN {item} ELSE {result} END)"

    def _terms(self, function: plan.Function, value: Value, node: str, label: str) -> tuple[str, str]:
        """What a function takes from each node, and a format that makes a figure of what it gives."""
        term, kind = self.value(value, node, label), self.kind(value, label).type
        if function not in ("sum", "avg", "median"):
            return term, "{}"
        if function == "sum" and kind == "money":
            scale = 10**MONEY_DECIMALS  # whole numbers add up without rounding error
            return f"round({term} * {scale})", f"({{}} / {scale}.0)"
        if kind == "boolean" and not _is_tally(value):
            term, kind = f"toInteger({term})", "integer"
        return term, "{}" if function == "sum" and kind == "integer" else f"round({{}}, {DECIMALS})"

    def _join_hop(self, hop: plan.Hop, node: str, label: str) -> Joins:
        match = self.follow((plan.Hop(hop.step),), node, label)
        joins = self.join(match.patterns[0], hop.where, match.end, match.label)
        joins.links[:0] = match.links
        joins.fans_out |= hop.step.many
        return joins

    def _constant(self, constant: Scalar) -> str:
        # An integer and a float parameter would be planned apart.
        return self.bind(float(constant) if type(constant) is int else constant)


def _filtered(pattern: str, tests: list[str]) -> str:
    return f"{pattern} WHERE {' AND '.join(tests)}" if tests else pattern


def _canonical(conditions: tuple[Condition, ...]) -> list[Condition]:
    """Ordered by shape alone, so that the order of a question's words does not make a new statement."""

    def shape(condition: Condition) -> list[tuple[str, str, str]]:
        return sorted(
            (type(part).__name__, label, getattr(part, "name", None) or getattr(part, "operator", ""))
            for part, label in parts(condition)
        )

    flat = list(dict.fromkeys(spelled_out(conditions)))
    if len(flat) < 2:
        return flat
    return sorted((each for each in flat if not any(_implies(other, each) for other in flat)), key=shape)


def _implies(narrow: Condition, wide: Condition) -> bool:
    """As `in negotiation` does `open`."""
    if not (isinstance(narrow, plan.OneOf) and isinstance(wide, plan.OneOf)):
        return False
    return narrow.value == wide.value and set() < set(narrow.options) < set(wide.options)


def _is_tally(value: Value) -> bool:
    """A sum or share of truths has their kind, but is already a number."""
    value = definition(value)
    return isinstance(value, plan.Aggregate) and value.function in ("sum", "avg")
