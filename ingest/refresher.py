"""Keeping the slices that questions read within their maximum age, at the least cost to sources and askers."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Lock, Thread

from graphdb.errors import BrainError
from ingest.live import LiveReader
from ingest.overwrites import writes_since
from ingest.slices import Slice

# How long a question waits for its sources, in all.
DEADLINE_S = 3.0
# How long a source that failed is left alone.
PAUSE_S = 10.0
MOST_READINGS = 64
MOST_CHECKS = 10_000

log = logging.getLogger(__name__)


@dataclass
class Reading:
    started: float = field(default_factory=time.time)
    settled: Event = field(default_factory=Event)
    """Set when there is no point in waiting longer."""
    ended: Event = field(default_factory=Event)
    large: bool = False
    done: bool = False
    checked: float = 0
    """When the rows were known to be as they are stored."""
    revision: int = 0
    """The graph's, before any row was compared with it."""
    overwritten: bool = False
    """An earlier reading has been written since, and may have undone what this one found."""

    def set_large(self) -> None:
        self.large = True
        self.settled.set()

    def end(self, *, done: bool) -> None:
        self.done = done
        self.settled.set()
        self.ended.set()

    @property
    def overdue(self) -> bool:
        return not self.large and time.time() > self.started + DEADLINE_S


class Refresher:
    """Safe to share between threads. Its check times are this process's own; those of syncs are in the graph."""

    def __init__(self, reader: LiveReader, max_age_s: float | None = None) -> None:
        self.slicer, self._sources, self._reader, self._max_age_s = reader.slicer, reader.sources, reader, max_age_s
        self.graph = reader.graph
        self._synced: dict[str, float] = {}
        self._revision = 0
        self._checked: dict[Slice, Reading] = {}
        self._readings: dict[Slice, Reading] = {}
        self._failed: dict[str, float] = {}
        self._large: set[str] = set()
        self._lock = Lock()

    def learn_of_syncs(self) -> None:
        self._synced = {source: at.timestamp() for source, at in self._reader.state().checked.items()}

    def learn_of_writes(self, revision: int) -> None:
        """Those of any process, up to this revision."""
        if revision <= self._revision:
            return
        writes = writes_since(self.graph, self._revision)
        with self._lock:
            for slice_, reading in (*self._checked.items(), *self._readings.items()):
                value = slice_.value if slice_.kind in ("key", "filter") else None
                reading.overwritten |= any(
                    each.revision >= reading.revision
                    and each.read_at < reading.started
                    and each.touches(slice_.source, value)
                    for each in writes
                )
            self._revision = max(self._revision, revision)

    def max_age_of(self, source: str) -> float:
        if self._max_age_s is not None:
            return self._max_age_s
        return self._sources.max_age_of(source) if source in self._sources.listed else math.inf

    def read_at(self, slice_: Slice) -> float:
        """When this very slice was last read."""
        reading = self._checked.get(slice_)
        return reading.checked if reading and not reading.overwritten else 0

    def synced_at(self, source: str) -> float:
        return self._synced.get(source, 0)

    def checked_at(self, slice_: Slice) -> float:
        """Never, if its last reading has been overwritten."""
        readings = filter(None, map(self._checked.get, (slice_, Slice(slice_.source))))
        checks = [(self.synced_at(slice_.source), False), *((each.checked, each.overwritten) for each in readings)]
        at, is_overwritten = max(checks)
        return 0 if is_overwritten else at

    def start(self, slice_: Slice, is_due: Callable[[Slice], bool], *, insist: bool) -> Reading | None:
        """The reading that will make the slice fresh, shared with whoever else waits. None if it is fresh already."""
        with self._lock:
            if not is_due(slice_):
                return None
            for reading in (self._readings.get(Slice(slice_.source)), self._readings.get(slice_)):
                if reading and not reading.overdue and not reading.large:
                    return reading
            reading = self._readings.get(slice_)
            if reading and (reading.large or not insist or slice_.kind == "whole"):
                return reading
            reading = Reading(revision=self._revision)
            resting = not insist and reading.started < self._failed.get(slice_.source, 0) + PAUSE_S
            if resting or len(self._readings) >= MOST_READINGS:
                reading.end(done=False)
            else:
                self._readings[slice_] = reading
                Thread(target=self._read, args=[slice_, reading], name="refresh", daemon=True).start()
            return reading

    def wait(self, slice_: Slice, reading: Reading, deadline: float) -> None:
        if not reading.settled.wait(min(deadline, reading.started + DEADLINE_S) - time.time()) and reading.overdue:
            with self._lock:
                if not reading.settled.is_set():
                    self._failed[slice_.source] = time.time()

    def _read(self, slice_: Slice, reading: Reading) -> None:
        checked = failed = None
        try:
            reading.revision = self._reader.state().revision
            checked = reading.started if self._reader.read(slice_, reading.set_large) else self._widen(slice_, reading)
        except Exception as error:
            log.warning("%s was not refreshed. %s", slice_.source, error, exc_info=not isinstance(error, BrainError))
            failed = time.time()
        with self._lock:
            if checked:
                self._failed.pop(slice_.source, None)
                reading.checked = checked
            elif failed:
                self._failed[slice_.source] = failed
            if reading.large and slice_.kind == "whole":
                self._large.add(slice_.source)
            if self._readings.get(slice_) is reading:
                del self._readings[slice_]
                if checked:
                    self._remember(slice_, reading)
            reading.end(done=bool(checked))

    def _remember(self, slice_: Slice, reading: Reading) -> None:
        self._checked[slice_] = max(reading, self._checked.pop(slice_, reading), key=lambda each: each.checked)
        if len(self._checked) > MOST_CHECKS:
            del self._checked[next(iter(self._checked))]

    def _widen(self, slice_: Slice, reading: Reading) -> float | None:
        """Read the whole source in place of a slice; a large one no more often than its maximum age."""
        since = reading.started - (self.max_age_of(slice_.source) if slice_.source in self._large else 0)
        whole = self.start(Slice(slice_.source), lambda each: self.checked_at(each) < since, insist=True)
        if whole is None:
            reading.large = self.checked_at(slice_) < reading.started
            return None if reading.large else reading.started
        whole.settled.wait()
        if whole.large:
            reading.set_large()
        whole.ended.wait()
        reading.overwritten |= whole.overwritten
        reading.revision = min(reading.revision, whole.revision)
        return min(whole.started, reading.started) if whole.done else None
