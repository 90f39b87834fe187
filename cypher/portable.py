"""A statement that means the same once its parameters have been through JSON."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import Any

from cypher.tokens import tokenize

REMEMBERED = 4096


def portable(text: str, parameters: Mapping[str, Any]) -> str:
    """JSON makes a date text, which no date equals. So the statement turns it back."""
    casts = tuple((f"${name}", cast) for name, value in parameters.items() if (cast := _cast(value)))
    return _with_casts(text, casts) if casts else text


def _cast(value: Any) -> str | None:
    match value:
        case date():
            return "date({})"
        case [date(), *_]:
            return "[day IN {} | date(day)]"
    return None


@lru_cache(REMEMBERED)
def _with_casts(text: str, casts: tuple[tuple[str, str], ...]) -> str:
    by_parameter = dict(casts)
    for token in reversed(tokenize(text)):
        if token.kind == "parameter" and (cast := by_parameter.get(token.text)):
            text = text[: token.start] + cast.format(token.text) + text[token.end :]
    return text
