"""Bringing what one question reads up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from agent.answer import Answer
from agent.demand import Demand
from agent.evidence import Found
from agent.knowledge import Knowledge
from agent.planner.planner import Planned
from agent.runs.trace import Trace
from ingest.refresher import Reading
from ingest.slices import Slice
from ingest.visit import Ages, Visit


class Freshness:
    """With no demand, it asks nothing of any source."""

    def __init__(self, demand: Demand | None, fresh: bool, on_wait: Callable[[], object], trace: Trace) -> None:
        self._fresh, self._on_wait, self._trace = fresh, on_wait, trace
        self._live = (demand, Visit(demand.refresher, fresh, self._waiting, self._note)) if demand else None
        self._follows = False

    def refresh(self, planned: Planned, knowledge: Knowledge) -> None:
        """An answer may rest on this only if the graph is still at the known revision afterwards."""
        if self._live:
            demand, visit = self._live
            visit.note_revision(knowledge.revision)
            slices = demand.slices(planned.outcome, fresh=self._fresh)
            # What has been read may lead to other rows, so a question that has followed links once does so to the end.
            self._follows = self._follows or visit.is_any_due(slices)
            narrowed = demand.narrowed(planned.outcome, knowledge) if self._follows else None
            visit.refresh(slices if narrowed is None else narrowed)

    def look_up(self, planned: Planned, found: Found, answer: Answer) -> bool:
        """True if a source was asked for something that the answer lacks, which is then void."""
        if not self._live:
            return False
        demand, visit = self._live
        return visit.look_up(demand.look_ups(planned, found, answer))

    def ages(self) -> Ages:
        return self._live[1].ages() if self._live else Ages()

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        self._on_wait()
        with self._trace.step("refresh"):
            yield

    def _note(self, slice_: Slice, reading: Reading, seconds: float) -> None:
        fault = "too large to wait for" if reading.large else "failed, or did not reply in time"
        self._trace.called("source", slice_.source, seconds, ok=reading.done, detail=None if reading.done else fault)
