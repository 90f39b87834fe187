"""The expressions of a model's plan: a company's plan fragments, with its terms, names and aggregates of own rows."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from agent.planner.phrasebook import BUCKETS
from agent.planner.senses import Sense
from companies.terms import Meaning, Terms
from cypher.fragments import FUNCTIONS, Fragments
from cypher.paths import overlap
from cypher.plan import (
    Aggregate,
    Bucket,
    Condition,
    Field,
    Function,
    Hop,
    Named,
    Not,
    Period,
    Related,
    Value,
    fans_out,
)

AGGREGATES: dict[str, Function] = {**FUNCTIONS, "median": "median"}
# What a model writes out of habit from SQL and JSON. Quoted text is matched first, so that it is left alone.
HABITS = re.compile(r"""'[^']*'|"[^"]*"|(?<![<>=!])=(?!=)|<>|\(\*\)|\b(?:AND|OR|NOT|IN|true|false|COUNT|SUM|AVG)\b""")
RESPELT = {"=": "==", "<>": "!=", "(*)": "()", "true": "True", "false": "False"}


def respelt(text: str) -> str:
    return HABITS.sub(lambda found: found[0] if found[0][0] in "'\"" else RESPELT.get(found[0], found[0].lower()), text)


@dataclass(frozen=True)
class Expressions(Fragments):
    """A fault is a ValueError that says what is wrong."""

    terms: Terms
    names: Sequence[Sense]
    """What the question's names were linked to."""

    def all_of(self, texts: Sequence[str]) -> tuple[Condition, ...]:
        return self.conditions(" and ".join(f"({text})" for text in texts)) if texts else ()

    def conditions(self, text: str) -> tuple[Condition, ...]:
        return super().conditions(respelt(text))

    def value(self, text: str) -> Value:
        return super().value(respelt(text))

    def _conditions(self, node: ast.expr) -> tuple[Condition, ...]:
        match node:
            case ast.BoolOp(ast.And(), operands):
                return self._conjunction(operands)
            case ast.UnaryOp(ast.Not(), ast.BoolOp(ast.And())):
                raise ValueError("put `not` before each condition, not before several")
            case _ if moved := self._moved(node):
                return self._conditions(_call(moved[0], [moved[1]]))
            case ast.Call(ast.Name(label), [_, _, *_] as inner, []) if label in self.schema.labels:
                return self._conditions(_call(label, inner))
            case ast.Call(ast.Name(self.label), [inner], []):
                return self._conditions(inner)
            case ast.Compare(left, [first, second], [middle, right]):
                return self._conjunction([_flipped(left, first, middle), ast.Compare(middle, [second], [right])])
            case ast.Compare(ast.Name("key" | "name"), [ast.Eq() | ast.In() | ast.NotEq() | ast.NotIn() as how], [it]):
                named = self._named(it)
                return (named,) if isinstance(how, ast.Eq | ast.In) else (Not((named,)),)
            case ast.Name(name) if (term := self._term(name)) and term.conditions:
                return term.conditions
        return super()._conditions(node)

    def _conjunction(self, operands: Sequence[ast.expr]) -> tuple[Condition, ...]:
        """`Invoice.a == 1 and Invoice.b == 2` speak of one invoice, as they would in SQL."""
        own: list[Condition] = []
        related: list[Condition] = []
        for operand in operands:
            (related if self._moved(operand) else own).extend(self._conditions(operand))
        return (*own, *_joined(related))

    def _moved(self, node: ast.expr) -> tuple[str, ast.expr] | None:
        """A test of another label's property, or its term, as that label and the test."""
        match node:
            case ast.Compare(ast.Attribute(ast.Name(label), name), operators, rights) if label in self.schema.labels:
                if not any(isinstance(part, ast.Name) and part.id != "today" for it in rights for part in ast.walk(it)):
                    return label, ast.Compare(ast.Name(name), operators, rights)
            case ast.Compare(ast.Name(label), [_] as how, [ast.Constant(str()) | ast.List()] as rights):
                if label in self.schema.labels:
                    return label, ast.Compare(ast.Name("key"), how, rights)
            case ast.Compare(ast.Constant() as text, [ast.In()], [ast.Attribute(ast.Name(label), name)]):
                if label in self.schema.labels:
                    return label, ast.Compare(text, [ast.In()], [ast.Name(name)])
            case ast.Attribute(ast.Name(label), name) if label in self.schema.labels:
                return label, ast.Name(name)
            case ast.Name(name) if (term := self._term(name)) and not overlap(term.label, self.label, self.schema):
                return term.label, node
        return None

    def _named(self, node: ast.expr) -> Named:
        keys: set[str] = set()
        for item in node.elts if isinstance(node, ast.List | ast.Tuple) else [node]:
            if not (isinstance(item, ast.Constant) and isinstance(item.value, str)):
                raise ValueError(f"{ast.unparse(item)} is no key: put it in quotes")
            keys.update(self._keys(item.value))
        return Named(tuple(sorted(keys)))

    def _keys(self, text: str) -> tuple[str, ...]:
        """One record of a thing stands for all of them."""
        for sense in self.names:
            if overlap(sense.label or "", self.label, self.schema) and isinstance(named := sense.conditions[0], Named):
                spellings = {named.words, *named.keys, *(name for _, name in sense.argument.entities)}
                if text.casefold() in map(str.casefold, spellings):
                    return named.keys
        return (text,)

    def _term(self, name: str) -> Meaning | None:
        is_term = name in self.terms.declared.terms and name not in self.schema.properties(self.label)
        return self.terms.meaning(name) if is_term else None

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Name(self.label):
                return Field(None)
            case ast.Attribute(ast.Name(self.label), name):
                return self._value(ast.Name(name))
            case ast.Attribute(ast.Name(label), "key" | "name") if label in self.schema.labels:
                return self._value(ast.Name(label))
            case ast.Name(name) if (term := self._term(name)) and term.value:
                if not overlap(term.label, self.label, self.schema):
                    raise ValueError(f"{name} is a value of {term.label}: find {term.label}, and use group_by")
                return Aggregate("avg", term.value) if term.function == "avg" else term.value
            case ast.Call(ast.Name(period), [day], []) if period in BUCKETS:
                return Bucket(cast(Period, period), self._operand(day, "date"))
            case ast.Call(ast.Name("count"), [] | [ast.Name(self.label | "key")], []):
                return Aggregate("count")
            case ast.Call(ast.Name(name), [operand], []) if name in AGGREGATES:
                return self._aggregate(AGGREGATES[name], operand)
        return super()._value(node)

    def _aggregate(self, function: Function, node: ast.expr) -> Value:
        sorts = () if function == "count" else ("number", "date" if function in ("min", "max") else "boolean")
        match value := self._operand(node, *sorts):
            case Field(name, path) if fans_out(path):
                return Aggregate(function, Field(name) if name else None, path)
            case Aggregate(inner, _, ()) if inner == function:
                return value
            case Field(str(), path) if path and function != "count":
                raise ValueError(f"{ast.unparse(node)} would be counted once for each {self.label}: find its own label")
        return Aggregate(function, value)


def _call(label: str, conditions: list[ast.expr]) -> ast.Call:
    return ast.Call(ast.Name(label), [conditions[0] if len(conditions) == 1 else ast.BoolOp(ast.And(), conditions)], [])


def _flipped(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.Compare:
    opposites: dict[type, ast.cmpop] = {ast.Lt: ast.Gt(), ast.LtE: ast.GtE(), ast.Gt: ast.Lt(), ast.GtE: ast.LtE()}
    return ast.Compare(right, [opposites.get(type(operator), operator)], [left])


def _joined(conditions: Sequence[Condition]) -> tuple[Condition, ...]:
    """Conditions that take the same step, as one."""
    hops: dict[object, Hop] = {}
    others = []
    for condition in conditions:
        if not isinstance(condition, Related):
            others.append(condition)
        elif earlier := hops.get(condition.hop.step):
            hops[earlier.step] = replace(earlier, where=_joined([*earlier.where, *condition.hop.where]))
        else:
            hops[condition.hop.step] = condition.hop
    return (*others, *map(Related, hops.values()))
