"""A company's golden set, run in the background of a server."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from threading import Lock, Thread

from pydantic import BaseModel, Field

from agent.agent import Agent
from agent.asker import Asker
from companies.company import Company
from evaluation.questions import Case, current, load_cases
from evaluation.scores import Report, evaluate
from graphdb.errors import BrainError, NotFoundError

log = logging.getLogger(__name__)


class GoldenState(BaseModel):
    questions: int = 0
    expired: int = Field(0, description="How many more are past their `until` date, and so are not asked.")
    pinned_day: date | None = Field(None, description="Set if it is asked of the demo's rows of that day.")
    running: bool = False
    asked: int = 0
    finished: datetime | None = None
    report: Report | None = None
    error: str | None = None


def golden_file(company: Company) -> Path | None:
    file = company.folder / "golden.jsonl"
    return file if file.exists() else None


class GoldenSet:
    """One run at a time, which all tenants see: they share the questions and the graph."""

    def __init__(
        self,
        file: Callable[[], Path | None],
        agent: Callable[[], AbstractContextManager[Agent]],
        today: Callable[[], date],
        pinned_day: date | None = None,
    ) -> None:
        self._file, self._agent, self._today = file, agent, today
        self._state = GoldenState(pinned_day=pinned_day)
        self._starting = Lock()

    def state(self) -> GoldenState:
        """The file is read anew, so that an edit needs no restart."""
        state = self._state.model_copy()
        if not state.running:
            try:
                cases = self._cases()
            except BrainError as error:
                return GoldenState(error=str(error))
            state.expired = sum(case.is_expired(self._today()) for case in cases)
            state.questions = len(cases) - state.expired
        return state

    def start(self, asker: Asker) -> GoldenState:
        """Does nothing if it is running."""
        with self._starting:
            if not self._state.running:
                if not (every := self._cases()):
                    raise NotFoundError("There is no golden set. Add golden.jsonl to the company folder.")
                cases, day = current(every, self._today()), self._state.pinned_day
                self._state = GoldenState(
                    questions=len(cases), expired=len(every) - len(cases), pinned_day=day, running=True
                )
                Thread(target=self._run, args=(cases, asker), name="golden-set", daemon=True).start()
        return self.state()

    def _cases(self) -> list[Case]:
        file = self._file()
        return load_cases(file) if file else []

    def _run(self, cases: list[Case], asker: Asker) -> None:
        state, report, problem = self._state, None, None
        try:
            with self._agent() as agent:
                report = evaluate(cases, partial(agent.ask, asker=asker), lambda done, _: setattr(state, "asked", done))
        except BrainError as error:
            problem = str(error)
        except Exception:
            log.exception("The golden set could not be run")
            problem = "The run failed. The server's log says why."
        ended = {"running": False, "finished": datetime.now(UTC), "report": report, "error": problem}
        self._state = state.model_copy(update=ended)
