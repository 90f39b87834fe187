"""A drafted business term, with the phrases for it."""

from dataclasses import dataclass, field

from companies.drafting.business import BUSINESS, Concept
from companies.drafting.exports import Table


@dataclass(frozen=True)
class Term:
    name: str
    declared: dict[str, object]
    reason: str
    words: Concept = field(default_factory=Concept)
    is_measure: bool = False


def term_name(table: Table, kind: str) -> str:
    return f"{table.prefix}_{kind.removeprefix(f'{table.prefix}_')}"


def term(
    table: Table,
    kind: str,
    reason: str,
    words: Concept | None = None,
    *,
    is_measure: bool = False,
    meaning: str | None = None,
    **declared: object,
) -> Term:
    """Unless it is given words, `business.yaml` has them under its kind."""
    entries = {"label": table.label, **declared, "meaning": meaning and {"en": meaning}}
    stated = {key: value for key, value in entries.items() if value}
    return Term(term_name(table, kind), stated, reason, words or BUSINESS.terms[kind], is_measure)
