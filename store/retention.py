"""Deleting the runs, chats and files that are past their time."""

import time
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, func, select

from store.chats import delete_chats
from store.database import Store
from store.tables import chats, files, runs

EVERY_S = 600
# Few enough that other writers do not wait long.
BATCH = 1000
MOST_RUNS = 500_000


class Retention:
    def __init__(self, store: Store, runs_days: float, chats_days: float | None) -> None:
        """With no `chats_days`, a chat stays until its owner deletes it."""
        self._store, self._runs_days, self._chats_days = store, runs_days, chats_days
        self._due = 0.0

    def sweep_if_due(self) -> None:
        if time.monotonic() >= self._due and not self.sweep():
            self._due = time.monotonic() + EVERY_S

    def sweep(self) -> bool:
        """Deletes one batch, and says whether there may be more."""
        with self._store.writing() as connection:
            connection.execute(files.delete().where(_older(files.c.expires, 0)))
            delete_chats(connection, _older(chats.c.expires, 0))
            newest = connection.scalar(select(func.max(runs.c.number))) or 0
            # A flood of questions must push out neither what waits in a queue nor what counts towards a limit.
            surplus = (runs.c.number <= newest - MOST_RUNS) & runs.c.queue.is_(None) & (runs.c.tokens == 0)
            old_runs = select(runs.c.number).where(_older(runs.c.started, self._runs_days) | surplus).limit(BATCH)
            deleted = connection.execute(runs.delete().where(runs.c.number.in_(old_runs))).rowcount
            if self._chats_days is None:
                return deleted == BATCH
            idle = select(chats.c.number).where(_older(chats.c.updated, self._chats_days)).limit(BATCH)
            numbers = connection.scalars(idle).all()
            delete_chats(connection, chats.c.number.in_(numbers))
        return BATCH in (deleted, len(numbers))


def _older(moment: ColumnElement[datetime], days: float) -> ColumnElement[bool]:
    return moment < datetime.now(UTC) - timedelta(days=days)
