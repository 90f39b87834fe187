"""The queries that analysts have saved, by name."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from store.database import Store
from store.tables import saved_queries


@dataclass(frozen=True)
class SavedQuery:
    name: str
    text: str
    description: str
    parameters: dict[str, Any]
    saved: datetime


class SavedQueries:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(
        self, name: str, text: str, description: str = "", parameters: Mapping[str, Any] | None = None
    ) -> SavedQuery:
        """It replaces any query of that name."""
        query = SavedQuery(name, text, description, dict(parameters or {}), datetime.now(UTC))
        with self._store.writing() as connection:
            connection.execute(saved_queries.delete().filter_by(name=name))
            connection.execute(saved_queries.insert(), asdict(query))
        return query

    def get(self, name: str) -> SavedQuery | None:
        with self._store.reading() as connection:
            row = connection.execute(saved_queries.select().filter_by(name=name)).first()
        return SavedQuery(*row) if row else None

    def delete(self, name: str) -> None:
        with self._store.writing() as connection:
            connection.execute(saved_queries.delete().filter_by(name=name))

    def list(self) -> list[SavedQuery]:
        with self._store.reading() as connection:
            queries = [SavedQuery(*row) for row in connection.execute(saved_queries.select())]
        # The two databases collate differently.
        return sorted(queries, key=lambda query: query.name)
