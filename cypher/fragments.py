"""Plan fragments as a company folder writes them, in a small subset of Python's expression syntax.

stage in ['qualification', 'negotiation'] and not Customer(status == 'inactive')
days(due_date, today)
quantity * Product.list_price_eur
"""

import ast
from dataclasses import dataclass, replace
from typing import Any, Literal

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
    Today,
    Value,
    along,
    reaches,
)
from graphdb.schema import Schema

ARITHMETIC: dict[type, Literal["+", "-", "*", "/"]] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
ORDERINGS: dict[type, Ordering] = {ast.Eq: "=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
FUNCTIONS: dict[str, Function] = {"count": "count", "sum": "sum", "avg": "avg", "min": "min", "max": "max"}


@dataclass(frozen=True)
class Fragments:
    """Reads fragments about nodes of one label. A fault is a ValueError that says what is wrong."""

    label: str
    schema: Schema
    paths: Paths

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
                is_list = self.schema.property(self.label, name).type == "list"
                return (Filled(Field(name)) if is_list else OneOf(Field(name), (True,)),)
        return (reaches(self._path(node)),)

    def _comparison(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> Condition:
        match left, operator, right:
            case _, ast.In(), ast.List():
                return OneOf(self._value(left), tuple(ast.literal_eval(right)))
            case ast.Constant(str(text)), ast.In(), _:
                return Contains(self._value(right), text)
            case _, ast.Eq(), ast.Constant(str(option) | bool(option)):
                return OneOf(self._value(left), (option,))
            case _ if type(operator) in ORDERINGS:
                return Compare(self._value(left), ORDERINGS[type(operator)], self._value(right))
        raise ValueError(f"cannot compare {ast.unparse(left)} with {ast.unparse(right)} in this way")

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Name("today"):
                return Today()
            case ast.Name(name) if name not in self.schema.labels:
                self.schema.property(self.label, name)
                return Field(name)
            case ast.Constant(int(number) | float(number)):
                return Constant(float(number))
            case ast.BinOp(left, operator, right) if type(operator) in ARITHMETIC:
                return Arithmetic(ARITHMETIC[type(operator)], self._value(left), self._value(right))
            case ast.Call(ast.Name("days"), [start, end]):
                return Days(self._value(start), self._value(end))
            case ast.Call(ast.Name(name), [operand]) if name in FUNCTIONS:
                if isinstance(related := self._value(operand), Field) and related.path:
                    return Aggregate(FUNCTIONS[name], Field(related.name) if related.name else None, related.path)
                raise ValueError(f"{name}() takes related nodes or their property, such as {name}(Label.property)")
            case ast.Attribute(owner, name):
                path = self._path(owner)
                self.schema.property(path[-1].step.label, name)
                return Field(name, path)
        return Field(None, self._path(node))

    def _path(self, node: Any) -> Path:
        match node:
            case ast.Name(label) | ast.Call(ast.Name(label), [_]) if label in self.schema.labels:
                if route := self.paths.between(self.label, label):
                    inner = replace(self, label=label)
                    return along(route.steps, inner._conditions(node.args[0]) if isinstance(node, ast.Call) else ())
                raise ValueError(f"no path leads from {self.label} to {label}")
        raise ValueError(f"{ast.unparse(node)} is no property of {self.label}, related label or known function")


def _parse(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"cannot read {text!r}: {error.msg}") from error
