"""Plan fragments as a company folder writes them, in a small subset of Python's expression syntax.

stage in ['qualification', 'negotiation'] and not Customer(status == 'inactive')
days(due_date, today)
quantity * Product.list_price_eur
"""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from cypher.kinds import kind_of
from cypher.paths import Paths
from cypher.plan import (
    Aggregate,
    AnyOf,
    Arithmetic,
    Compare,
    Condition,
    Constant,
    Contains,
    Days,
    Field,
    Filled,
    Function,
    Not,
    OneOf,
    Ordering,
    Path,
    Scalar,
    Today,
    Unknown,
    Value,
    along,
    reaches,
)
from graphdb.schema import NUMERIC, Schema

LONGEST = 500
ARITHMETIC: dict[type, Literal["+", "-", "*", "/"]] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
ORDERINGS: dict[type, Ordering] = {ast.Eq: "=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
FUNCTIONS: dict[str, Function] = {"count": "count", "sum": "sum", "avg": "avg", "min": "min", "max": "max"}


@dataclass(frozen=True)
class Fragments:
    """Reads fragments about nodes of one label. A fault is a ValueError that says what is wrong."""

    label: str
    schema: Schema
    paths: Paths
    term_values: Mapping[tuple[str, str], Value] = field(default_factory=dict, kw_only=True)
    """By label and name, the values of earlier terms, which may be totalled."""

    def conditions(self, text: str) -> tuple[Condition, ...]:
        return self._conditions(_parse(text))

    def value(self, text: str) -> Value:
        return self._value(_parse(text))

    def _conditions(self, node: ast.expr) -> tuple[Condition, ...]:
        match node:
            case ast.BoolOp(ast.And(), operands):
                return tuple(condition for operand in operands for condition in self._conditions(operand))
            case ast.BoolOp(ast.Or(), operands):
                return (AnyOf(tuple(map(self._conditions, operands))),)
            case ast.UnaryOp(ast.Not(), operand):
                return (Not(self._conditions(operand)),)
            case ast.Compare(left, [ast.NotEq() | ast.NotIn() as operator], [right]):
                return (Not((self._comparison(left, ast.Eq() if type(operator) is ast.NotEq else ast.In(), right),)),)
            case ast.Compare(left, [operator], [right]):
                return (self._comparison(left, operator, right),)
            case ast.Name(name) if name not in self.schema.labels:
                if self._sort(self._value(node)) == "date":
                    return (Not((Unknown(Field(name)),)),)
                is_list = self._sort(self._operand(node, "list", "boolean")) == "list"
                return (Filled(Field(name)) if is_list else OneOf(Field(name), (True,)),)
        return (reaches(self._path(node)),)

    def _comparison(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> Condition:
        match left, operator, right:
            case _, ast.In(), ast.List(options) | ast.Tuple(options):
                return OneOf(self._value(left), tuple(self._option(left, option) for option in options))
            case ast.Constant(str(text)), ast.In(), _:
                return Contains(self._operand(right, "text", "list"), text)
            case _, _, ast.Constant(str()) if type(operator) in ORDERINGS and self._sort(self._value(left)) == "date":
                return Compare(self._value(left), ORDERINGS[type(operator)], Constant(self._option(left, right)))
            case _, ast.Eq(), ast.Constant(str() | bool()):
                return OneOf(self._value(left), (self._option(left, right),))
            case _ if type(operator) in ORDERINGS:
                value = self._value(left)
                return Compare(value, ORDERINGS[type(operator)], self._operand(right, self._sort(value)))
        raise ValueError(f"cannot compare {ast.unparse(left)} with {ast.unparse(right)} in this way")

    def _option(self, operand: ast.expr, node: ast.expr) -> Scalar:
        """Neo4j finds values of two types neither equal nor unequal, so a mistake here would only lose rows."""
        value = self._value(operand)
        match self._sort(value), node:
            case "text" | "list", ast.Constant(str(text)):
                known = kind_of(value, self.label, self.schema).values
                if known and text not in known:
                    raise ValueError(f"{text} is not among the values of {ast.unparse(operand)}")
                return text
            case "date", ast.Constant(str(text)):
                return date.fromisoformat(text)
            case "boolean", ast.Constant(bool(truth)):
                return truth
            case "number", _ if (number := _number(node)) is not None:
                return number
        raise ValueError(f"{ast.unparse(node)} cannot be a value of {ast.unparse(operand)}")

    def _sort(self, value: Value) -> str:
        """Values of one sort can be compared."""
        if isinstance(value, Field) and value.name is None:
            return "node"
        kind = kind_of(value, self.label, self.schema).type
        return "number" if kind in NUMERIC else "text" if kind == "category" else kind

    def _operand(self, node: ast.expr, *sorts: str) -> Value:
        value = self._value(node)
        if sorts and (sort := self._sort(value)) not in sorts:
            raise ValueError(f"{ast.unparse(node)} is a {sort}, where a {' or '.join(sorts)} is needed")
        return value

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Name("today"):
                return Today()
            case ast.Name(name) if name not in self.schema.labels:
                self.schema.property(self.label, name)
                return Field(name)
            case _ if (number := _number(node)) is not None:
                return Constant(number)
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                operands = self._operand(left, "number"), self._operand(right, "number")
                return Arithmetic(ARITHMETIC[type(operator)], *operands)
            case ast.Call(ast.Name("days"), [start, end], []):
                return Days(self._operand(start, "date"), self._operand(end, "date"))
            case ast.Call(ast.Name(name), [operand], []) if name in FUNCTIONS:
                if total := self._total_of_term(FUNCTIONS[name], operand):
                    return total
                sorts = () if name == "count" else ("number", "date" if name in ("min", "max") else "boolean")
                if isinstance(related := self._operand(operand, *sorts), Field) and related.path:
                    return Aggregate(FUNCTIONS[name], Field(related.name) if related.name else None, related.path)
                raise ValueError(f"{name}() takes related nodes or their property, such as {name}(Label.property)")
            case ast.Attribute(owner, name):
                path = self._path(owner)
                self.schema.property(path[-1].step.label, name)
                return Field(name, path)
        return Field(None, self._path(node))

    def _total_of_term(self, function: Function, operand: ast.expr) -> Aggregate | None:
        if not isinstance(operand, ast.Attribute):
            return None
        path = self._path(operand.value)
        label = path[-1].step.label
        value = None if operand.attr in self.schema.properties(label) else self.term_values.get((label, operand.attr))
        return (
            Aggregate(function, value, path) if value and kind_of(value, label, self.schema).type in NUMERIC else None
        )

    def _path(self, node: ast.expr) -> Path:
        match node:
            case ast.Name(label) | ast.Call(ast.Name(label), [_], []) if label in self.schema.labels:
                if route := self.paths.between(self.label, label):
                    inner = replace(self, label=label)
                    return along(route.steps, inner._conditions(node.args[0]) if isinstance(node, ast.Call) else ())
                raise ValueError(f"no path leads from {self.label} to {label}")
        raise ValueError(f"{ast.unparse(node)} is no property of {self.label}, related label or known function")


def _number(node: ast.expr) -> float | None:
    match node:
        case ast.Constant(int(number) | float(number)) if not isinstance(number, bool):
            return float(number)
        case ast.UnaryOp(ast.USub(), operand) if (size := _number(operand)) is not None:
            return -size
    return None


def _parse(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise ValueError(f"a fragment may have {LONGEST:,} characters")
    try:
        return ast.parse(f"({text}\n)", mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read {text!r}: {error.msg}") from error
