"""What the planner makes of a question."""

from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Literal

from cypher.plan import Listing, Named, Query, Scalar, Selection


@dataclass(frozen=True)
class Portion:
    """So much of a sum is supposed, in one of the company's scenarios."""

    scenario: str
    percent: float


@dataclass(frozen=True)
class Plan:
    """`rivals` are other readings that fit nearly as well; an answer needs them all to agree."""

    queries: tuple[Query, ...]
    premises: tuple[Listing, ...] = ()
    rivals: tuple[tuple[Query, ...], ...] = ()
    involved: bool = False
    """It joins so many things or conditions that finding nothing may well show a misreading."""
    tenuous: bool = False
    """Much of it was inferred, so if it finds nothing, the reading is likelier at fault than the data."""
    titles: tuple[str, ...] = ()
    """If each query is to be told by itself, the heading of each."""
    portion: Portion | None = field(default=None, repr=False)


@dataclass(frozen=True)
class ReportRequest:
    """A declared report. `parts` are the places of the sections asked for; by default, all."""

    report: str
    subject: Named | None = None
    label: str | None = None
    arguments: tuple[tuple[str, Scalar], ...] = ()
    parts: tuple[int, ...] = ()
    unmet: tuple[str, ...] = ()
    """What was asked for beside those, and is no section of it."""
    among: Selection | None = None
    """The subjects, where they were described rather than named."""


@dataclass(frozen=True)
class InsightsRequest:
    """For the company's cards or, with a `person` as they were named, for the coach."""

    person: str | None = None


@dataclass(frozen=True)
class SchemaQuestion:
    label: str | None


@dataclass(frozen=True)
class ChangeQuestion:
    """What changed from the `first` day to the `last`, in the server's time zone; None is open."""

    first: date | None
    last: date | None
    label: str | None = None
    keys: tuple[str, ...] = ()
    yes_or_no: bool = False

    @property
    def since(self) -> datetime | None:
        return datetime.combine(self.first, time.min).astimezone() if self.first else None

    @property
    def until(self) -> datetime | None:
        return datetime.combine(self.last, time.max).astimezone() if self.last else None


Reason = Literal[
    "empty",
    "unplaced",
    "unknown_name",
    "absent",
    "several",
    "vague",
    "change",
    "harm",
    "file",
    "no_passage",
    "no_content",
    "no_argument",
    "bad_argument",
]


@dataclass(frozen=True)
class Decline:
    reason: Reason
    words: tuple[str, ...] = ()
    label: str | None = None
    candidates: tuple[tuple[str, str], ...] = ()
    concept: str | None = None


@dataclass(frozen=True)
class DocumentQuestion:
    """Unless `certain`, it may be a data question that was not understood, so only a close passage answers it."""

    otherwise: Decline
    certain: bool
    yes_or_no: bool
    about: tuple[tuple[str, str], ...] = ()


Outcome = Plan | ReportRequest | InsightsRequest | SchemaQuestion | ChangeQuestion | DocumentQuestion | Decline
