"""A template's rows in the words of its header."""

import re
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
from cypher.templates import Header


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
        return escaped(words.plain(None if isinstance(value, Undefined) else value))

    return NodeEnvironment(finalize=finalize, trim_blocks=True, undefined=ChainableUndefined).from_string(text)


def tell_template(result: TemplateRows, words: Words) -> Worded:
    if not result.template.header.wording:
        return _tabulated(result, words)
    lead, *rest = render_template(result, words).split("\n\n", 1)
    return Worded(lead, rest)


def _tabulated(result: TemplateRows, words: Words) -> Worded:
    header, total, shown = result.template.header, len(result.rows), result.rows[:ROWS_SHOWN]
    if not total:
        return Worded(words.say("no_rows"))
    columns = [name.replace("_", " ") for name in header.columns]
    values = [[row[name] for name in header.columns] for row in shown]
    rows = [_with_units(row, header, words) for row in shown]
    texts = [[words.plain(native(row[name])) for name in header.columns] for row in rows]
    if total == 1:
        lead = "; ".join(f"{column}: {text}" for column, text in zip(columns, texts[0], strict=True))
    else:
        more = [words.say("more", words.plain(total - ROWS_IN_A_LEAD))] * (total > ROWS_IN_A_LEAD)
        lead = words.say("some_rows", words.plain(total), ", ".join([row[0] for row in texts[:ROWS_IN_A_LEAD]] + more))
    data = Table(columns=columns, rows=for_programs(values), total=total, nodes=list(map(node_ids, values)))
    return Worded(escaped(sentence(lead)), table_after(lead, data, texts, words), table=data)


def render_template(result: TemplateRows, words: Words) -> str:
    header = result.template.header
    text = header.wording.get(words.code) or next(iter(header.wording.values()))
    rows = [_with_units(row, header, words) for row in result.rows]
    return re.sub(r"\n{3,}", "\n\n", _compiled(text, words).render(rows=rows)).strip()


def _with_units(row: dict[str, Any], header: Header, words: Words) -> dict[str, Any]:
    quantities = {
        name: words.quantity(row[name], column.unit, money=column.type == "money")
        for name, column in header.columns.items()
        if column.unit and row[name] is not None
    }
    return row | quantities
