"""Values, conditions and paths as Cypher text, with the parameters that they bind."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from cypher import plan
from cypher.kinds import kind_of
from cypher.plan import Condition, Path, Scalar, Value
from cypher.walk import spelled_out
from graphdb.schema import Property, Schema


class Match(NamedTuple):
    pattern: str
    end: str
    links: list[str]


@dataclass
class Joins:
    clauses: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    fans_out: bool = False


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

    def join(self, pattern: str, where: tuple[Condition, ...], node: str, label: str) -> Joins:
        """Required relationships become joins, not subqueries, so that Neo4j can start from a key at either end."""
        conditions = list(spelled_out(where))
        tests = self.all_of(tuple(c for c in conditions if not isinstance(c, plan.Related)), node, label)
        joins = Joins([f"MATCH {pattern}" + (f" WHERE {tests}" if tests else "")])
        for hop in (condition.hop for condition in conditions if isinstance(condition, plan.Related)):
            match = self.follow((plan.Hop(hop.step),), node)
            inner = self.join(match.pattern, hop.where, match.end, hop.step.label)
            joins.clauses += inner.clauses
            joins.links += match.links + inner.links
            joins.fans_out |= hop.step.many or inner.fans_out
        return joins

    def follow(self, path: Path, node: str) -> Match:
        pattern, links, tests = f"({node})", [], []
        for hop in path:
            link, node = self.variable("r"), self.variable("n")
            edge = f"-[{link}:{hop.step.type}]-"
            pattern += (f"{edge}>" if hop.step.outgoing else f"<{edge}") + f"({node}:{hop.step.label})"
            links.append(link)
            tests += [self.all_of(hop.where, node, hop.step.label)] if hop.where else []
        return Match(pattern + (f" WHERE {' AND '.join(tests)}" if tests else ""), node, links)

    def all_of(self, conditions: tuple[Condition, ...], node: str, label: str) -> str:
        return " AND ".join(self.condition(condition, node, label) for condition in conditions)

    def condition(self, condition: Condition, node: str, label: str) -> str:
        def value(operand: Value) -> str:
            return self.value(operand, node, label)

        match condition:
            case plan.Named(keys):
                return f"{node}.key IN {self.bind(list(keys))}"
            case plan.OneOf(operand, options) if self.kind(operand, label).type == "list":
                item = self.variable("item")
                return f"any({item} IN {value(operand)} WHERE {item} IN {self.bind(list(options))})"
            case plan.OneOf(operand, options):
                return f"{value(operand)} IN {self.bind(list(options))}"
            case plan.Compare(left, operator, right):
                return f"{value(left)} {operator} {value(right)}"
            case plan.Between(operand, low, high):
                return f"{self._constant(low)} <= {value(operand)} <= {self._constant(high)}"
            case plan.Contains(operand, text):
                return f"toLower({value(operand)}) CONTAINS {self.bind(text.lower())}"
            case plan.Filled(operand):
                return f"size({value(operand)}) > 0"
            case plan.Unknown(operand):
                return f"{value(operand)} IS NULL"
            case plan.Related(hop):
                match = self.follow((plan.Hop(hop.step),), node)
                return (
                    f"EXISTS {{ {' '.join(self.join(match.pattern, hop.where, match.end, hop.step.label).clauses)} }}"
                )
            case plan.Not(conditions):
                return f"NOT ({self.all_of(conditions, node, label)})"
            case plan.AnyOf(alternatives):
                return f"({' OR '.join(self.all_of(conditions, node, label) for conditions in alternatives)})"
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
                match = self.follow(path, node)
                related = f"[{match.pattern} | {self.value(plan.Field(name), match.end, path[-1].step.label)}]"
                if not plan.fans_out(path):
                    return f"head({related})"
                # With several related nodes there is no one value, and picking the first would be a guess.
                found = self.variable("found")
                return f"head([{found} IN [{related}] WHERE size({found}) = 1 | {found}[0]])"
            case plan.Aggregate(_, _, path):
                match = self.follow(path, node)
                total = self.aggregate(value, match.end, path[-1].step.label)
                return f"head(COLLECT {{ MATCH {match.pattern} WITH DISTINCT {match.end} WITH {total} AS value RETURN value }})"
            case plan.Constant(constant):
                return self._constant(constant)
            case plan.Today():
                return self.bind(self._today)
            case plan.Arithmetic("/", left, right):
                return f"(toFloat({inner(left)}) / nullIf(toFloat({inner(right)}), 0.0))"
            case plan.Arithmetic(operator, left, right):
                result = f"({inner(left)} {operator} {inner(right)})"
                return f"round({result}, 2)" if self.kind(value, label).type == "money" else result
            case plan.Days(start, end):
                return f"duration.inDays({inner(start)}, {inner(end)}).days"
            case plan.Bucket(period, day):
                return f"date.truncate({self.bind(period)}, {inner(day)})"
            case plan.Holds(condition):
                return f"({self.condition(condition, node, label)})"
            case plan.Defined(_, definition):
                return inner(definition)

    def aggregate(self, aggregate: plan.Aggregate, node: str, label: str) -> str:
        """The aggregating call alone, for rows that already hold each node once."""
        if aggregate.value is None:
            return f"count({node})"
        value, kind = self.value(aggregate.value, node, label), self.kind(aggregate.value, label)
        if aggregate.function == "count":
            return f"count(DISTINCT {value})"
        if aggregate.function == "sum" and kind.type == "money":
            return f"sum(round({value} * 100)) / 100.0"  # whole cents add up without rounding error
        return f"{aggregate.function}({f'toInteger({value})' if kind.type == 'boolean' else value})"

    def _constant(self, constant: Scalar) -> str:
        # An integer and a float parameter would be planned apart.
        return self.bind(float(constant) if type(constant) is int else constant)
