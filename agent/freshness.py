"""Bringing what one question reads up to date."""

from collections.abc import Callable

from agent.answer import Answer
from agent.demand import Demand
from agent.evidence import Found
from agent.planner.planner import Planned
from ingest.visit import Ages, Visit


class Freshness:
    """With no demand, it asks nothing of any source."""

    def __init__(self, demand: Demand | None, fresh: bool, on_wait: Callable[[], object]) -> None:
        self._fresh = fresh
        self._live = (demand, Visit(demand.refresher, fresh, on_wait)) if demand else None

    @property
    def spent_s(self) -> float:
        return self._live[1].waited_s if self._live else 0

    def refresh(self, planned: Planned) -> None:
        if self._live:
            demand, visit = self._live
            visit.refresh(demand.slices(planned.outcome, fresh=self._fresh))

    def look_up(self, planned: Planned, found: Found, answer: Answer) -> bool:
        """True if a source was asked for something that the answer lacks, which is then void."""
        if not self._live:
            return False
        demand, visit = self._live
        return visit.look_up(demand.look_ups(planned, found, answer))

    def ages(self) -> Ages:
        return self._live[1].ages() if self._live else Ages()
