"""The runs of past questions."""

from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import Any, Literal

from sqlalchemy import ColumnElement, Text, case, cast, false, func, or_, select

from graphdb.errors import NotFoundError
from store.database import Store
from store.run_writer import RunWriter
from store.tables import runs

MOST_WORDINGS = 2000

State = Literal["running", "finished", "failed"]


@dataclass(frozen=True)
class Reach:
    """The runs that someone may read: those of this owner, and all those of this tenant."""

    owner: str | None = None
    tenant: str | None = None


@dataclass(frozen=True)
class RunSummary:
    run_id: str
    tenant: str
    started: datetime
    state: State
    question: str
    status: str | None
    planner: str | None
    intent: str | None
    queue: str | None
    verdict: str | None
    duration_ms: float | None
    tokens: int | None
    cost: float | None
    policy_flags: list[str]


@dataclass(frozen=True)
class Wording:
    question: str
    times: int
    last: datetime
    answered_by_model: str | None
    """The id of the latest such run."""


class Runs:
    """Every read first writes what waits, so it sees all the runs of this process."""

    def __init__(self, store: Store) -> None:
        self._store, self.writer = store, RunWriter(store)

    def search(
        self,
        reach: Reach,
        *,
        text: str = "",
        flag: str | None = None,
        before: datetime | None = None,
        limit: int = 50,
        **columns: str | None,
    ) -> list[RunSummary]:
        """The latest whose question has each word of `text`, and whose `columns` have the values given."""
        shown = {name: runs.c[name] for name in RunSummary.__annotations__} | {"state": _state()}
        wanted = [
            _within(reach),
            *(shown[name] == value for name, value in columns.items() if value is not None),
            *(runs.c.question.icontains(word, autoescape=True) for word in text.split()),
        ]
        if flag:
            wanted.append(_flagged(flag))
        if before:
            wanted.append(runs.c.started < before)
        found = select(*shown.values()).where(*wanted).order_by(runs.c.started.desc()).limit(limit)
        return [RunSummary(*row) for row in self._read(found)]

    def read(self, reach: Reach, run_id: str) -> dict[str, Any]:
        for report, state in self._read(select(runs.c.report, _state()).where(runs.c.run_id == run_id, _within(reach))):
            return dict(report, state=state)
        raise NotFoundError("There is no such run; it may have passed the retention limit. GET /runs lists them.")

    def not_planned_locally(self, tenant: str, without_flag: str) -> list[Wording]:
        """The questions that were not understood, found no passage, or went to a model; the commonest first."""
        by_model = case(((runs.c.planner == "model") & (runs.c.status == "answered"), runs.c.number))
        times, last = func.count().label("times"), func.max(runs.c.started).label("last")
        groups = (
            select(runs.c.question, times, last, func.max(by_model).label("number"))
            .where(
                runs.c.tenant == tenant,
                runs.c.status.in_(("not_understood", "not_available")) | (runs.c.planner != "local"),
                ~_flagged(without_flag),
            )
            .group_by(runs.c.question)
            .subquery()
        )
        found = select(groups.c.question, groups.c.times, groups.c.last, runs.c.run_id)
        found = found.outerjoin_from(groups, runs, runs.c.number == groups.c.number)
        return [
            Wording(*row)
            for row in self._read(found.order_by(groups.c.times.desc(), groups.c.last.desc()).limit(MOST_WORDINGS))
        ]

    def spent_today(self) -> tuple[int, float]:
        """The tokens and the cost of all runs since midnight UTC. One of unknown cost adds nothing to that."""
        midnight = datetime.combine(datetime.now(UTC), time.min, UTC)
        totals = select(func.sum(runs.c.tokens), func.sum(runs.c.cost)).where(runs.c.started >= midnight)
        [(tokens, cost)] = self._read(totals)
        return int(tokens or 0), float(cost or 0)

    def _read(self, statement: Any) -> list[Any]:
        self.writer.flush()
        with self._store.reading() as connection:
            return list(connection.execute(statement))


def _within(reach: Reach) -> ColumnElement[bool]:
    return or_(false(), *(runs.c[name] == value for name, value in vars(reach).items() if value is not None))


def _flagged(flag: str) -> ColumnElement[bool]:
    return cast(runs.c.policy_flags, Text).contains(f'"{flag}"', autoescape=True)


def _state() -> ColumnElement[Any]:
    return case((runs.c.alive_until < datetime.now(UTC), "failed"), else_=runs.c.state)
