"""One question's dealings with the sources."""

import time
from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime

from graphdb.state import State
from ingest.refresher import DEADLINE_S, Reading, Refresher
from ingest.slices import Slice

# How long a look-up that found nothing is believed.
LOOK_UP_AGE_S = 5.0


@dataclass
class Ages:
    """How the slices that one question reads stand, by source."""

    checked: dict[str, datetime] = field(default_factory=dict)
    """Only where all were read after the source's last sync."""
    failed: set[str] = field(default_factory=set)
    behind: set[str] = field(default_factory=set)
    """Due, but too large to wait for."""

    def applied_to(self, state: State) -> State:
        """The state as it is for this question."""
        later = {name: at for name, at in self.checked.items() if at > state.checked.get(name, at)}
        if not later and not self.failed:
            return state
        failing = state.failing - later.keys() | self.failed
        return state.model_copy(update={"checked": state.checked | later, "failing": failing})


class Visit:
    """It has one deadline, and tries each slice once."""

    def __init__(
        self,
        refresher: Refresher,
        fresh: bool,
        waiting: Callable[[], AbstractContextManager[object]] = nullcontext,
        on_read: Callable[[Slice, Reading, float], object] = lambda *_: None,
    ) -> None:
        """Each wait happens inside `waiting`, and `on_read` is told how many seconds it had lasted."""
        self._refresher, self._fresh, self._waiting, self._on_read = refresher, fresh, waiting, on_read
        self._began = time.time()
        self.waited_s = 0.0
        self._slices: set[Slice] = set()
        self._readings: dict[Slice, Reading] = {}

    def refresh(self, slices: Collection[Slice]) -> None:
        """Read those that are due."""
        self._slices.update(slices)
        if not any(map(self._is_due, slices)):
            return
        if not self._fresh:
            self._refresher.learn_of_syncs()
        # A whole source covers its slices, unless it turns out to be too large to wait for.
        first = [each for each in slices if each.kind == "whole" or Slice(each.source) not in slices]
        self._read(first, self._is_due)
        uncovered = [each for each in slices if not (whole := self._readings.get(Slice(each.source))) or whole.large]
        self._read(uncovered, self._is_due)

    def look_up(self, slices: Collection[Slice]) -> bool:
        """Read these however lately a sync has, since what is missing may be newer. True if any was read."""
        self._slices.update(slices)
        return self._read(slices, self._is_unasked)

    def ages(self) -> Ages:
        refresher, ages = self._refresher, Ages()
        for source in {each.source for each in self._slices}:
            oldest = min(refresher.checked_at(each) for each in self._slices if each.source == source)
            if oldest > refresher.synced_at(source):
                ages.checked[source] = datetime.fromtimestamp(oldest, UTC)
        for slice_, reading in self._readings.items():
            if not reading.done or self._came_too_early(slice_, reading):
                (ages.behind if reading.large else ages.failed).add(slice_.source)
        return ages

    def _is_due(self, slice_: Slice) -> bool:
        max_age_s = 0 if self._fresh else self._refresher.max_age_of(slice_.source)
        return slice_ not in self._readings and self._refresher.checked_at(slice_) < self._began - max_age_s

    def _is_unasked(self, slice_: Slice) -> bool:
        max_age_s = 0 if self._fresh else min(LOOK_UP_AGE_S, self._refresher.max_age_of(slice_.source))
        return slice_ not in self._readings and self._refresher.read_at(slice_) < self._began - max_age_s

    def _read(self, slices: Iterable[Slice], is_due: Callable[[Slice], bool]) -> bool:
        started = {
            each: reading for each in slices if (reading := self._refresher.start(each, is_due, insist=self._fresh))
        }
        self._readings |= started
        if started:
            with self._waiting():
                began = time.time()
                for each, reading in started.items():
                    self._refresher.wait(each, reading, began + DEADLINE_S - self.waited_s)
                    self._on_read(each, reading, time.time() - began)
            self.waited_s += time.time() - began
        if early := [each for each, reading in started.items() if self._came_too_early(each, reading)]:
            for each in early:
                del self._readings[each]
            self._read(early, is_due)
        return bool(started)

    def _came_too_early(self, slice_: Slice, reading: Reading) -> bool:
        """A shared reading that began before a `fresh` question may lack the very change that it is asked about."""
        return self._fresh and reading.done and not reading.large and self._refresher.checked_at(slice_) < self._began
