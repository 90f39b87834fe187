"""Rows that may belong in a result, but cannot be judged because a value is unknown."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from agent.catalogue import Catalogue
from agent.running import Run
from cypher.plan import (
    Between,
    Compare,
    Contains,
    Contrast,
    Field,
    Filled,
    Grouping,
    Listing,
    Not,
    OneOf,
    Query,
    Selection,
    Term,
    Unknown,
)
from cypher.walk import parts, rewrite
from graphdb.schema import Schema

TESTS = (OneOf, Compare, Between, Contains, Filled)


class Doubt(NamedTuple):
    """This many `rows` of `label` depend on the property `name` of `owner`, and it is unknown."""

    label: str
    owner: str
    name: str
    rows: int


def doubts_about(query: Query, run: Run, catalogue: Catalogue, schema: Schema) -> Iterator[Doubt]:
    if isinstance(query, Contrast):
        for side in (query.first, query.second):
            yield from doubts_about(side, run, catalogue, schema)
    elif isinstance(query, Listing | Grouping):
        selection = query.selection
        counted = (selection.where, query.measures, selection.rank)
        found = parts(counted, selection.label)
        fields = {(owner, part.name) for part, owner in found if isinstance(part, Field) and part.name}
        for owner, name in sorted(fields & catalogue.partly_known):
            doubtful = _doubtful(selection, owner, name, schema)
            if doubtful and (rows := run.count(doubtful)):
                yield Doubt(selection.label, owner, name, rows)


def _doubtful(selection: Selection, owner: str, name: str, schema: Schema) -> Selection | None:
    """The selection, with each test of the property turned into `it applies, and is unknown`."""
    applies = [OneOf(Field(other), (value,)) for other, value in schema.property(owner, name).when.items()]
    unknown = Term("", (Unknown(Field(name)), *applies))
    tests = {
        part
        for part, label in parts(selection.where, selection.label)
        if isinstance(part, TESTS) and label == owner and _holds(part, Field(name))
    }

    def doubt(part: Any) -> Any:
        if part in tests:
            return unknown
        negated = isinstance(part, Not) and _holds(part, unknown)
        return Term("", part.conditions) if negated else part

    if tests:
        return Selection(selection.label, rewrite(selection.where, doubt))
    is_asked = _holds(selection.where, Unknown(Field(name)))  # the question itself is whether it is known
    if is_asked or owner != selection.label:
        return None
    return Selection(selection.label, (*selection.where, unknown))


def _holds(whole: object, wanted: object) -> bool:
    return any(part == wanted for part, _ in parts(whole))
