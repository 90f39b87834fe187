"""A template's rows in the words of its header."""

import re
from functools import cache
from typing import Any

from jinja2 import ChainableUndefined, Environment, Template, Undefined
from neo4j.graph import Node

from agent.results import TemplateRows, native
from agent.wording.markdown import escaped
from agent.wording.words import Words
from cypher.templates import Header


class _Environment(Environment):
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

    return _Environment(finalize=finalize, trim_blocks=True, undefined=ChainableUndefined).from_string(text)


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
