"""What a sync tells its caller."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from graphdb.state import State
from wiki.reader import Conflict


class Progress(NamedTuple):
    source: str
    done: int
    total: int


OnProgress = Callable[[Progress], None]


def no_progress(_: Progress) -> None:
    pass


@dataclass(frozen=True)
class Failure:
    """A source that could not be read or, with a key, one row or file of it."""

    source: str
    cause: str
    key: str | None = None
    field: str | None = None

    def __str__(self) -> str:
        return f"{', '.join(filter(None, (self.source, self.key, self.field)))}: {self.cause}"


@dataclass
class SyncReport:
    """The counts are of source rows and documents, not of nodes."""

    created: int = 0
    updated: int = 0
    deleted: int = 0
    failed: list[Failure] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)


@dataclass
class Check:
    """How the reading of one source went."""

    source: str
    report: SyncReport
    on_progress: OnProgress
    deletions_confirmed: bool = False
    complete: bool = True
    rejected: int = 0
    held: int = 0
    """How many deletions were held back."""
    unchanged: list[str] = field(default_factory=list)
    """The nodes of the rows that were read and are as stored."""

    def advance(self, done: int, total: int) -> None:
        self.on_progress(Progress(self.source, done, total))

    def fail(self, cause: str, key: str | None = None) -> None:
        self.complete = False
        self.report.failed.append(Failure(self.source, cause, key))

    def reject(self, cause: str, key: str | None, field: str | None = None) -> None:
        self.rejected += 1
        self.report.failed.append(Failure(self.source, cause, key, field))

    def record(self, state: State) -> None:
        state.failing = state.failing - {self.source} if self.complete else state.failing | {self.source}
        state.rejected.pop(self.source, None)
        if self.rejected:
            state.rejected[self.source] = self.rejected
        # A source that is down says nothing about the rows that it lacked before.
        if self.complete:
            state.held.pop(self.source, None)
        if self.held:
            state.held[self.source] = self.held

    def count(self, *, known: bool) -> None:
        if known:
            self.report.updated += 1
        else:
            self.report.created += 1
