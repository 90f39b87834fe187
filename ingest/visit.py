"""One question's dealings with the sources."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any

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
    in_part: set[str] = field(default_factory=set)
    """Those of `checked` whose other rows are older."""
    of_node: Callable[[Mapping[str, Any]], float | None] = lambda _: None
    """When the question's slices last checked a stored node of one of those."""

    def applied_to(self, state: State, shown: Iterable[Mapping[str, Any]] = ()) -> State:
        """The state as it is for this question. A node that is only shown beside a row may be in none of its slices."""
        checked = dict(self.checked)
        for node in shown:
            if (source := node["_source"]) in self.in_part and (at := self.of_node(node)) is not None:
                checked[source] = min(checked[source], datetime.fromtimestamp(at, UTC))
        later = {name: at for name, at in checked.items() if at > state.checked.get(name, at)}
        if not later and not self.failed:
            return state
        failing = state.failing - later.keys() | self.failed
        return state.model_copy(update={"checked": state.checked | later, "failing": failing})


class Visit:
    """It has one deadline, and tries each slice once unless that reading turns out void."""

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

    def note_revision(self, revision: int) -> None:
        """What has been overwritten on the way to it is due again."""
        self._refresher.learn_of_writes(revision)
        self._readings = {each: reading for each, reading in self._readings.items() if not self._is_void(each, reading)}

    def is_any_due(self, slices: Iterable[Slice]) -> bool:
        return any(map(self._is_due, slices))

    def refresh(self, slices: Collection[Slice]) -> None:
        """Read those that are due."""
        self._slices.update(slices)
        if not self.is_any_due(slices):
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
        refresher = self._refresher
        checks = {each: refresher.checked_at(each) for read in self._slices for each in (read, Slice(read.source))}
        ages = Ages(of_node=partial(self._checked_at, checks))
        for source in {each.source for each in self._slices}:
            oldest = min(checks[each] for each in self._slices if each.source == source)
            if oldest > refresher.synced_at(source):
                ages.checked[source] = datetime.fromtimestamp(oldest, UTC)
                if oldest > checks[Slice(source)]:
                    ages.in_part.add(source)
        for slice_, reading in self._readings.items():
            if not reading.done or self._is_void(slice_, reading):
                (ages.behind if reading.large else ages.failed).add(slice_.source)
        return ages

    def _checked_at(self, checks: dict[Slice, float], node: Mapping[str, Any]) -> float | None:
        return max((checks.get(each, 0) for each in self._refresher.slicer.holding(node, checks)), default=None)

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
        if void := [each for each, reading in started.items() if self._is_void(each, reading)]:
            for each in void:
                del self._readings[each]
            self._read(void, is_due)
        return bool(started)

    def _is_void(self, slice_: Slice, reading: Reading) -> bool:
        """Overwritten, or shared and begun before a `fresh` question, which may be about the very change it lacks."""
        checked = self._refresher.checked_at(slice_)
        return reading.done and not reading.large and (checked < self._began if self._fresh else not checked)
