"""Syncing each source when it is due. The graph holds when each was last tried, so processes share the work."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.cron import CronTrigger

from graphdb.connection import Graph
from graphdb.errors import BrainError, GraphUnavailableError
from graphdb.lease import LeaseBusyError
from graphdb.state import State, read_state
from ingest.report import SyncReport
from ingest.sources import DOCUMENTS, Schedule
from ingest.stamps import stamps_in
from ingest.sync import Sync

TICK_S = 1.0
WATCH_S = 3.0
RETRY = timedelta(minutes=5)
NEVER = datetime.max.replace(tzinfo=UTC)

log = logging.getLogger(__name__)
# It warns of each tick that is skipped while a sync runs.
logging.getLogger("apscheduler").setLevel(logging.ERROR)


def next_run(schedule: Schedule, last: datetime) -> datetime:
    if schedule.every_s is not None:
        return last + timedelta(seconds=schedule.every_s)
    fires: datetime | None = CronTrigger.from_crontab(schedule.cron, UTC).get_next_fire_time(
        None, last + timedelta.resolution
    )
    return fires or NEVER


class Scheduler:
    """Every source is due that has not been tried `since`. `every_s` overrides the declared schedules."""

    def __init__(
        self, sync: Sync, graph: Graph, since: datetime, every_s: float | None, on_report: Callable[[SyncReport], None]
    ) -> None:
        self._sync, self._graph, self._on_report = sync, graph, on_report
        sources = sync.intake.sources
        self._schedules = {
            name: Schedule(every_s=every_s) if every_s else sources.schedule_of(name)
            for name in [*sources.listed, DOCUMENTS]
        }
        self._wanted_since = dict.fromkeys(self._schedules, since)
        # A sync that raises leaves no trace in the graph, and must not be repeated at every tick.
        self._tried: dict[str, datetime] = {}
        self._files = self._settled_files = stamps_in(sync.intake.documents)
        self._stamps = self._table_stamps()
        self._settled_stamps = dict(self._stamps)

    @contextmanager
    def running(self) -> Iterator[None]:
        scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
        for job in (self.sync_due, self.recover):
            scheduler.add_job(job, "interval", seconds=TICK_S)
        for job in (self.watch_documents, self.watch_tables):
            scheduler.add_job(job, "interval", seconds=WATCH_S)
        scheduler.start()
        try:
            yield
        finally:
            scheduler.shutdown(wait=False)

    def due(self, state: State, now: datetime) -> list[str]:
        due = []
        for name, schedule in self._schedules.items():
            last = max(filter(None, (state.attempted.get(name), self._tried.get(name))), default=None)
            is_failing = name in state.failing or not state.whole
            if (
                not last
                or last < self._wanted_since[name]
                or next_run(schedule, last) <= now
                or (is_failing and last + RETRY <= now)
            ):
                due.append(name)
        return due

    def sync_due(self) -> None:
        def choose(state: State) -> list[str]:
            now = datetime.now(UTC)
            due = self.due(state, now)
            self._tried |= dict.fromkeys(due, now)
            return due

        try:
            if self.due(read_state(self._graph), datetime.now(UTC)):
                self._on_report(self._sync.run(choose=choose, trigger="schedule", wait_s=0))
        except (LeaseBusyError, GraphUnavailableError) as error:
            log.debug("The sync is put off. %s", error)
        except BrainError as error:
            log.warning("The sync failed, so answers come from the stored graph. %s", error)

    def recover(self) -> None:
        """Readers wait on the write of a process that has died until another finishes it."""
        with suppress(GraphUnavailableError):
            self._sync.recover(wait_s=0)

    def watch_documents(self) -> None:
        """They are due once they have changed and then stayed the same, so that no copy is read half done."""
        before, self._files = self._files, stamps_in(self._sync.intake.documents)
        if before == self._files != self._settled_files:
            self._settled_files = self._files
            self._wanted_since[DOCUMENTS] = datetime.now(UTC)

    def watch_tables(self) -> None:
        """Likewise each table's file."""
        before, self._stamps = self._stamps, self._table_stamps()
        for name, stamp in self._stamps.items():
            if before[name] == stamp != self._settled_stamps[name]:
                self._settled_stamps[name] = stamp
                self._wanted_since[name] = datetime.now(UTC)

    def _table_stamps(self) -> dict[str, object]:
        return {name: table.stamp() for name, table in self._sync.intake.tables.items()}
