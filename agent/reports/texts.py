"""The Jinja texts and expressions of a declaration, as plain text."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import ChainableUndefined, Environment, Template, Undefined

from agent.results import native
from agent.wording.templates import NodeEnvironment
from agent.wording.words import Words
from cypher import templates
from graphdb.schema import NUMERIC


class Amount(float):
    """A number that a text gives with its unit."""

    text: str


def amount_of(number: float | None, unit: str | None, kind: str, words: Words) -> Amount | None:
    if number is None:
        return None
    amount = Amount(number)
    amount.text = words.quantity(number, unit, money=kind == "money")
    return amount


def seen_row(row: Mapping[str, Any], template: templates.Template, words: Words) -> dict[str, Any]:
    """A template's row, as texts see it."""
    return {name: native(value) for name, value in row.items()} | {
        name: amount_of(row[name], column.unit, column.type, words)
        for name, column in template.header.columns.items()
        if column.unit and column.type in NUMERIC
    }


def rendered(text: str, context: Mapping[str, Any], words: Words) -> str:
    return " ".join(_template(text, words).render(context).split())


def evaluated(expression: str, context: Mapping[str, Any], words: Words) -> Any:
    return _expression(expression, words)(**context)


@cache
def _environment(words: Words) -> Environment:
    def finalize(value: object) -> str:
        return value.text if isinstance(value, Amount) else words.plain(None if isinstance(value, Undefined) else value)

    return NodeEnvironment(finalize=finalize, undefined=ChainableUndefined)


@cache
def _template(text: str, words: Words) -> Template:
    return _environment(words).from_string(text)


@cache
def _expression(text: str, words: Words) -> Any:
    return _environment(words).compile_expression(text)
