"""Writing runs in batches, so that no answer waits for the store."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from threading import Event, Lock, Thread
from typing import Any

from store.database import Store
from store.errors import StoreUnavailableError
from store.tables import runs

EVERY_S = 0.5
BATCH = 200
MOST_WAITING = 10_000
# An unfinished run whose process has not vouched for it this long is taken to have failed.
LIFE = timedelta(seconds=30)

Row = dict[str, Any]

log = logging.getLogger(__name__)


class RunWriter:
    """Safe to share between threads. While the store is down, runs wait in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting = deque[Row]()
        self._unfinished: set[str] = set()
        self._writing = Lock()
        self._failing = False
        self.dropped = 0

    def put(self, row: Row) -> None:
        """Every column but `number`. It replaces the row that `begin` wrote for the same run."""
        if len(self._waiting) < MOST_WAITING or row["run_id"] in self._unfinished:
            self._waiting.append(row)
        else:
            self.dropped += 1

    def begin(self, row: Row) -> None:
        """Written at once, since the caller is about to be promised its result."""
        with self._writing, self._store.writing() as connection:
            connection.execute(runs.insert(), row | {"alive_until": datetime.now(UTC) + LIFE})
            self._unfinished.add(row["run_id"])

    def flush(self) -> None:
        """Write all that was put before this call."""
        with self._writing:
            for left in range(len(self._waiting), 0, -BATCH):
                batch = [self._waiting[place] for place in range(min(left, BATCH))]
                self._write(batch)
                for row in batch:
                    self._waiting.popleft()
                    self._unfinished.discard(row["run_id"])

    @contextmanager
    def running(self, *chores: Callable[[], object]) -> Iterator[None]:
        """`chores` are done in the same thread, after each batch."""
        stopped = Event()

        def work() -> None:
            while not stopped.wait(EVERY_S):
                self._attempt(self.flush, self._vouch, *chores)

        thread = Thread(target=work, name="run-writer", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()
            self._attempt(self.flush)

    def _write(self, batch: list[Row]) -> None:
        # A batch may come again, if the store took it but its reply was lost.
        again = [row["run_id"] for row in batch if self._failing or row["run_id"] in self._unfinished]
        failing, self._failing = self._failing, True
        with self._store.writing() as connection:
            if again:
                connection.execute(runs.delete().where(runs.c.run_id.in_(again)))
            connection.execute(runs.insert(), batch)
        self._failing = False
        if failing:
            log.warning("Runs are being stored again; %d were lost so far.", self.dropped)

    def _vouch(self) -> None:
        with self._writing:
            unfinished = list(self._unfinished)
        if unfinished:
            with self._store.writing() as connection:
                own = runs.c.run_id.in_(unfinished) & runs.c.alive_until.is_not(None)
                connection.execute(runs.update().where(own).values(alive_until=datetime.now(UTC) + LIFE))

    def _attempt(self, *jobs: Callable[[], object]) -> None:
        said = self._failing
        try:
            for job in jobs:
                job()
        except StoreUnavailableError as error:
            if not said:
                log.warning("Runs wait to be stored. %s", error)
            self._failing = True
