"""The history of syncs, and of what each one changed."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Protocol

from sqlalchemy import ColumnElement, Connection, and_, func, select

from graphdb.journal import Kind, RowChange
from store.database import Store
from store.errors import StoreUnavailableError
from store.tables import changes, coverage, syncs

KEPT_FOR = timedelta(days=90)
MOST_CHANGES = 200_000
MOST_SYNCS = 1000
FAILURES_KEPT_OF_A_SOURCE = 5

log = logging.getLogger(__name__)


class Failure(Protocol):
    """It is kept as its text."""

    @property
    def source(self) -> str: ...


@dataclass(frozen=True)
class SyncRun:
    started: datetime
    finished: datetime
    trigger: str
    created: int = 0
    updated: int = 0
    deleted: int = 0
    failures: Sequence[Failure] = ()
    changes: Sequence[RowChange] = ()
    revisions: tuple[int, int] | None = None
    """The graph's, before and after. A run that does not start where the last one ended shows that one was missed."""
    complete: bool = True
    """Whether `changes` holds all that it changed, as that of a first load does not."""


@dataclass(frozen=True)
class PastSync:
    started: datetime
    finished: datetime
    trigger: str
    created: int
    updated: int
    deleted: int
    failed: int
    failures: dict[str, list[str]]
    """The first few of each source."""


@dataclass(frozen=True)
class SeenChange:
    id: int
    seen: datetime
    source: str
    label: str
    key: str
    name: str | None
    whole_label: str | None
    whole_key: str | None
    kind: Kind
    fields: dict[str, list[object]]


@dataclass(frozen=True)
class Count:
    label: str
    kind: Kind
    changes: int


@dataclass(frozen=True)
class Changes:
    complete_since: datetime | None
    """Earlier changes may be missing. None before the first sync."""
    revision: int | None
    """The graph's, after the last run recorded. If the graph is now at another, later changes are missing too."""
    total: int
    counts: list[Count]
    changes: list[SeenChange]
    """The newest first."""


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, run: SyncRun) -> None:
        """It never fails a sync: if the store is down, the next run that is recorded marks the gap."""
        try:
            with self._store.writing() as connection:
                _insert(connection, run)
                _cover(connection, run, _prune(connection, run.finished))
        except StoreUnavailableError as error:
            log.warning("A sync is missing from the history. %s", error)

    def syncs(self, limit: int) -> list[PastSync]:
        """The newest first."""
        columns = [syncs.c[field.name] for field in fields(PastSync)]
        with self._store.reading() as connection:
            return [
                PastSync(*row) for row in connection.execute(select(*columns).order_by(syncs.c.id.desc()).limit(limit))
            ]

    def errors(self, sources: Collection[str]) -> dict[str, list[str]]:
        """For each source, those of the last run in which it had any."""
        errors: dict[str, list[str]] = {}
        with self._store.reading() as connection:
            for failures in connection.scalars(select(syncs.c.failures).where(syncs.c.failed > 0).order_by(syncs.c.id)):
                errors |= failures
        return {source: errors[source] for source in sources if source in errors}

    def changes(
        self,
        since: datetime | None = None,
        until: datetime | None = None,
        *,
        labels: Collection[str] = (),
        keys: Collection[str] = (),
        before: int | None = None,
        limit: int = 100,
    ) -> Changes:
        """`until` is exclusive. `before` is the id of the last change of the page before; totals cover every page."""
        column = changes.c
        wanted: list[ColumnElement[bool]] = [
            *([column.seen >= since] if since else []),
            *([column.seen < until] if until else []),
            *([_about(labels, keys)] if labels or keys else []),
        ]
        group = (column.label, column.kind)
        counting = select(*group, func.count()).where(*wanted).group_by(*group)
        page = changes.select().where(*wanted, *([column.id < before] if before else []))
        with self._store.reading() as connection:
            counts = [Count(*row) for row in sorted(connection.execute(counting))]
            complete_since, revision = _coverage(connection)
            return Changes(
                complete_since,
                revision,
                sum(count.changes for count in counts),
                counts,
                [SeenChange(*row) for row in connection.execute(page.order_by(column.id.desc()).limit(limit))],
            )


def _about(labels: Collection[str], keys: Collection[str]) -> ColumnElement[bool]:
    """A change to a part, such as an order's line, is a change to the whole."""
    column = changes.c
    own = [each.in_(values) for each, values in ((column.label, labels), (column.key, keys)) if values]
    whole = [each.in_(values) for each, values in ((column.whole_label, labels), (column.whole_key, keys)) if values]
    return and_(*own) | and_(*whole)


def _insert(connection: Connection, run: SyncRun) -> None:
    summary = {name: getattr(run, name) for name in ("started", "finished", "trigger", "created", "updated", "deleted")}
    failures: dict[str, list[str]] = {}
    for failure in run.failures:
        if len(kept := failures.setdefault(failure.source, [])) < FAILURES_KEPT_OF_A_SOURCE:
            kept.append(str(failure))
    connection.execute(syncs.insert(), summary | {"failed": len(run.failures), "failures": failures})
    if run.changes:
        names = [field.name for field in fields(RowChange)]
        rows = [{"seen": run.finished} | {name: getattr(change, name) for name in names} for change in run.changes]
        connection.execute(changes.insert(), rows)


def _prune(connection: Connection, now: datetime) -> datetime:
    """Returns the time from which nothing was dropped."""
    connection.execute(syncs.delete().where(syncs.c.id <= select(func.max(syncs.c.id) - MOST_SYNCS).scalar_subquery()))
    kept_from = now - KEPT_FOR
    surplus = changes.c.id <= select(func.max(changes.c.id) - MOST_CHANGES).scalar_subquery()
    if last_dropped := connection.scalar(select(changes.c.seen).where(surplus).order_by(changes.c.id.desc()).limit(1)):
        connection.execute(changes.delete().where(surplus))
        kept_from = max(kept_from, last_dropped + timedelta.resolution)
    connection.execute(changes.delete().where(changes.c.seen < now - KEPT_FOR))
    return kept_from


def _coverage(connection: Connection) -> tuple[datetime | None, int | None]:
    since, revision = connection.execute(select(coverage.c.complete_since, coverage.c.revision)).one()
    return since, revision


def _cover(connection: Connection, run: SyncRun, kept_from: datetime) -> None:
    since, revision = _coverage(connection)
    before, after = run.revisions or (revision, revision)
    if not run.complete:
        since = run.finished
    elif since is None or before != revision:
        since = run.started
    connection.execute(coverage.update().values(complete_since=max(since, kept_from), revision=after))
