"""The texts that a company declares: by language, and perhaps in Jinja."""

from collections.abc import Collection, Mapping
from typing import Annotated

from jinja2 import Environment, TemplateSyntaxError, meta
from pydantic import Field

Titles = Annotated[dict[str, str], Field(min_length=1)]


def title_in(code: str, titles: Mapping[str, str]) -> str:
    return titles.get(code) or next(iter(titles.values()), "")


def as_text(expression: str | None) -> str:
    return f"{{{{ {expression} }}}}"


def check_text(text: str, known: Collection[str]) -> None:
    """A misspelt name would make a warning never appear."""
    try:
        unknown = meta.find_undeclared_variables(Environment().parse(text)).difference(known)
    except TemplateSyntaxError as error:
        raise ValueError(f"cannot read {text!r}: {error}") from error
    if unknown:
        raise ValueError(f"{min(unknown)} is not among the names that it may use: {', '.join(sorted(known))}")
