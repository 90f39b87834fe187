"""Saved queries, which are guarded both when they are saved and when they are run."""

import re
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from api.querying.analyst import Analyst, Arguments, CypherResult
from cypher.guard import QueryError
from graphdb.errors import NotFoundError
from store.queries import SavedQueries, SavedQuery

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    query: str
    description: str = Field("", max_length=1000, pattern=r"^[^\x00]*$")
    parameters: dict[str, Any] = Field({}, description="The values to use when a run gives none.")


class Saved(Draft):
    name: str
    hints: list[str] = Field([], description="Given only in reply to saving.")

    @classmethod
    def of(cls, stored: SavedQuery) -> "Saved":
        return cls(name=stored.name, query=stored.text, description=stored.description, parameters=stored.parameters)


class Shelf:
    def __init__(self, queries: SavedQueries) -> None:
        self._queries = queries

    def save(self, name: str, draft: Draft, analyst: Analyst) -> Saved:
        """It replaces any query of that name."""
        if "\x00" in draft.query:
            raise QueryError("A saved query cannot hold a null character. Write it as an escape.")
        hints = analyst.check(draft.query, draft.parameters)
        stored = self._queries.save(checked_name(name), draft.query, draft.description, draft.parameters)
        return Saved.of(stored).model_copy(update={"hints": hints})

    def run(self, name: str, arguments: Arguments, analyst: Analyst) -> CypherResult:
        saved = self.get(name)
        parameters = saved.parameters | (arguments.parameters or {})
        return analyst.run(saved.query, Arguments(parameters=parameters, limit=arguments.limit))

    def get(self, name: str) -> Saved:
        if not (stored := self._queries.get(checked_name(name))):
            raise NotFoundError(f"No query is saved as {name}. `brain query list` and GET /queries list them.")
        return Saved.of(stored)

    def delete(self, name: str) -> Saved:
        saved = self.get(name)
        self._queries.delete(name)
        return saved

    def list(self) -> list[Saved]:
        return [Saved.of(stored) for stored in self._queries.list()]


def checked_name(name: str) -> str:
    if not NAME.fullmatch(name):
        raise QueryError("A query's name has up to 64 small letters, digits, dashes and underscores, as in big-orders.")
    return name
