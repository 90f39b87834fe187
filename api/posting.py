"""Running posted messages, at once or in the background."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import BoundedSemaphore

from agent.agent import Agent
from agent.answer import Answer
from agent.asker import Asker
from agent.runs.record import HIGH_PRIORITY
from agent.runs.report import RunReport, finished, row_of, unfinished
from agent.runs.trace import Trace
from companies.support import HUMAN_REVIEW
from graphdb.errors import BrainError
from store.runs import Runs

WORKERS = 4
MOST_UNFINISHED = 100


class BusyError(BrainError):
    """The queue of background runs is full."""


class Posting:
    """Safe to share between threads."""

    def __init__(self, agent: Agent, runs: Runs) -> None:
        self._agent, self._runs = agent, runs
        self._pool = ThreadPoolExecutor(WORKERS, "run")
        self._room = BoundedSemaphore(MOST_UNFINISHED)

    def run(self, message: str, asker: Asker, channel: str, high_priority: bool) -> RunReport:
        """Stored before it is returned: the caller is told that a queue has it."""
        trace = self._begin(channel, high_priority)
        report = finished(trace, message, asker, self._agent.triage(message, asker, trace))
        self._runs.writer.flush()
        return report

    def start(self, message: str, asker: Asker, channel: str, high_priority: bool) -> RunReport:
        if not self._room.acquire(blocking=False):
            raise BusyError(f"{MOST_UNFINISHED} runs are waiting already. Post this one again in a moment.")
        try:
            trace = self._begin(channel, high_priority)
            report = unfinished(trace, message, asker)
            self._runs.writer.begin(row_of(report, asker))
            work = self._pool.submit(self._agent.triage, message, asker, trace)
        except BaseException:
            self._room.release()
            raise
        work.add_done_callback(partial(self._ended, report, asker))
        return report

    def close(self) -> None:
        """Those under way finish, and those that wait fail."""
        self._pool.shutdown(cancel_futures=True)

    def _begin(self, channel: str, high_priority: bool) -> Trace:
        trace = self._agent.recorder.begin()
        trace.channel = channel
        if high_priority:
            trace.flag(HIGH_PRIORITY)
            trace.queue, trace.requires_escalation = HUMAN_REVIEW, True
        return trace

    def _ended(self, report: RunReport, asker: Asker, work: Future[Answer]) -> None:
        self._room.release()
        if work.cancelled() or work.exception():
            self._runs.writer.put(row_of(report.model_copy(update={"state": "failed"}), asker))
