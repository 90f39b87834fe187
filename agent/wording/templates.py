"""A template's rows in the words of its header."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import ChainableUndefined, Environment, Template, Undefined
from neo4j.graph import Node

from agent.answer import Table
from agent.results import TemplateRows, for_programs, native, node_ids
from agent.running import ROWS_SHOWN
from agent.wording.markdown import escaped, sentence
from agent.wording.worded import ROWS_IN_A_LEAD, Worded, table_after
from agent.wording.words import Words
from cypher.templates import Column, Header


class _Markdown(str):
    """Text that is already escaped."""


class NodeEnvironment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A property that a node lacks is unknown, as in Cypher."""
        if isinstance(obj, Node):
            return native(obj.get(attribute))
        return None if obj is None else super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self.getattr(obj, argument) if isinstance(obj, Node) else super().getitem(obj, argument)


@cache
def _compiled(text: str, words: Words) -> Template:
    def finalize(value: object) -> str:
        if isinstance(value, _Markdown):
            return value
        return escaped(words.plain(None if isinstance(value, Undefined) else value))

    return NodeEnvironment(finalize=finalize, trim_blocks=True, undefined=ChainableUndefined).from_string(text)


def tell_template(result: TemplateRows, words: Words) -> Worded:
    data = data_of(result, words)
    if not result.template.header.wording:
        return _tabulated(result, data, words)
    lead, *rest = render_template(result, words).split("\n\n", 1)
    return Worded(lead, rest, table=data)


def data_of(
    result: TemplateRows, words: Words, names: Sequence[str] = (), most: int | None = ROWS_SHOWN
) -> Table | None:
    if not result.rows:
        return None
    columns = result.template.header.columns
    values = [[row[name] for name in names or columns] for row in result.rows[:most]]
    headings = [heading_of(name, columns[name], words) for name in names or columns]
    return Table(columns=headings, rows=for_programs(values), total=len(result.rows), nodes=list(map(node_ids, values)))


def heading_of(name: str, column: Column, words: Words) -> str:
    return column.heading.get(words.code) or name.replace("_", " ")


def in_words(value: Any, column: Column, words: Words) -> Any:
    """A code as people say it; any other value as it is."""
    if not isinstance(value, str):
        return native(value)
    if column.of:
        label, _, name = column.of.partition(".")
        return words.option(label, name, value)
    return column.words.get(value, {}).get(words.code, value)


def _texts(result: TemplateRows, words: Words) -> list[list[str]]:
    header = result.template.header
    rows = (_with_units(row, header, words) for row in result.rows[:ROWS_SHOWN])
    return [[words.plain(in_words(row[name], each, words)) for name, each in header.columns.items()] for row in rows]


def _tabulated(result: TemplateRows, data: Table | None, words: Words) -> Worded:
    if not data:
        return Worded(words.say("no_rows"))
    texts, total = _texts(result, words), data.total
    if total == 1:
        lead = "; ".join(f"{column}: {text}" for column, text in zip(data.columns, texts[0], strict=True))
    else:
        more = [words.say("more", words.plain(total - ROWS_IN_A_LEAD))] * (total > ROWS_IN_A_LEAD)
        lead = words.say("some_rows", words.plain(total), ", ".join([row[0] for row in texts[:ROWS_IN_A_LEAD]] + more))
    return Worded(escaped(sentence(lead)), table_after(lead, data, texts, words), table=data)


def render_template(result: TemplateRows, words: Words) -> str:
    def table() -> _Markdown:
        data = data_of(result, words)
        return _Markdown("\n\n".join(table_after("", data, _texts(result, words), words)) if data else "")

    header = result.template.header
    text = header.wording.get(words.code) or next(iter(header.wording.values()))
    rows = [_with_units(row, header, words) for row in result.rows]
    return re.sub(r"\n{3,}", "\n\n", _compiled(text, words).render(rows=rows, table=table)).strip()


def _with_units(row: dict[str, Any], header: Header, words: Words) -> dict[str, Any]:
    quantities = {
        name: words.quantity(row[name], column.unit, money=column.type == "money")
        for name, column in header.columns.items()
        if column.unit and row[name] is not None
    }
    return row | quantities
