"""The plan language: what a question means, over any schema.

A selection is a set of nodes. Conditions narrow it, values are computed from each of its nodes, and a query says
what to report. Plans are immutable, so equal meanings compare equal.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

Scalar = str | float | bool | date
Function = Literal["count", "sum", "avg", "median", "min", "max"]
Ordering = Literal["=", "<", "<=", ">", ">="]
Place = Literal["anywhere", "start", "end", "whole"]
Period = Literal["day", "week", "month", "quarter", "year"]


class Step(NamedTuple):
    """One relationship, followed in one direction to `label`."""

    type: str
    outgoing: bool
    label: str
    many: bool


@dataclass(frozen=True)
class Hop:
    step: Step
    where: tuple[Condition, ...] = ()


Path = tuple[Hop, ...]


@dataclass(frozen=True)
class Field:
    """A property of the node at the end of `path` or, with no name, that node."""

    name: str | None
    path: Path = ()


@dataclass(frozen=True)
class Constant:
    value: Scalar


@dataclass(frozen=True)
class Today:
    pass


@dataclass(frozen=True)
class Arithmetic:
    operator: Literal["+", "-", "*", "/"]
    left: Value
    right: Value


@dataclass(frozen=True)
class Days:
    start: Value
    end: Value


@dataclass(frozen=True)
class Bucket:
    """The first day of the period that a date falls in."""

    period: Period
    date: Value


@dataclass(frozen=True)
class Aggregate:
    """Over the distinct nodes at the end of `path` or, with no path, over the query's own rows.

    A count with a value counts its distinct values.
    """

    function: Function
    value: Value | None = None
    path: Path = ()


@dataclass(frozen=True)
class Holds:
    """True, false or unknown."""

    condition: Condition


@dataclass(frozen=True)
class Defined:
    """A value that the company has given a name to."""

    term: str
    value: Value


@dataclass(frozen=True)
class Overall:
    """An earlier step: a figure of a whole selection to compare a value with, or a field that it must share."""

    selection: Selection
    measure: Aggregate | Field


Value = Field | Constant | Today | Arithmetic | Days | Bucket | Aggregate | Holds | Defined | Overall


@dataclass(frozen=True)
class Named:
    keys: tuple[str, ...]
    words: str = field(default="", compare=False)


@dataclass(frozen=True)
class OneOf:
    """The value, or for a list any item of it, is among the options."""

    value: Value
    options: tuple[Scalar, ...]


@dataclass(frozen=True)
class Compare:
    left: Value
    operator: Ordering
    right: Value


@dataclass(frozen=True)
class Between:
    """Both ends are included."""

    value: Value
    low: Scalar
    high: Scalar


@dataclass(frozen=True)
class Contains:
    """In any case of letters."""

    value: Value
    text: str
    place: Place = "anywhere"


@dataclass(frozen=True)
class Filled:
    """A list is not empty; unknown if the list is."""

    value: Value


@dataclass(frozen=True)
class Unknown:
    value: Value


@dataclass(frozen=True)
class Related:
    hop: Hop


@dataclass(frozen=True)
class Not:
    """The conditions do not all hold."""

    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    alternatives: tuple[tuple[Condition, ...], ...]


@dataclass(frozen=True)
class Term:
    """Conditions that the company has given a name to."""

    term: str
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Among:
    """The node is in the result of an earlier step."""

    selection: Selection


Condition = Named | OneOf | Compare | Between | Contains | Filled | Unknown | Related | Not | AnyOf | Term | Among


@dataclass(frozen=True)
class Rank:
    """The first `count` by a value, and any that tie with the last of them. With no count, all, in order."""

    value: Value
    descending: bool = True
    count: int | None = 1
    last_only: bool = False
    """Only the place `count` is kept, with all that tie for it: the second largest."""
    within: Value | None = None
    """There is a ranking for each of its values. In a grouping, it is one of the keys."""


@dataclass(frozen=True)
class Selection:
    label: str
    where: tuple[Condition, ...] = ()
    rank: Rank | None = None


@dataclass(frozen=True)
class Listing:
    """The nodes of a selection, how many they are, and measures over all of them.

    `intent` says what was asked for: `show` the nodes and columns, the `figures`, whether `any` node exists, or
    whether the verdict holds for `the` node meant, or for `all`.
    """

    selection: Selection
    intent: Literal["show", "figures", "any", "the", "all"] = "show"
    columns: tuple[Value, ...] = ()
    measures: tuple[Aggregate, ...] = ()
    verdict: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Grouping:
    """Measures for each combination of keys. `having` and `rank` refer to the measures."""

    selection: Selection
    keys: tuple[Value, ...]
    measures: tuple[Aggregate, ...]
    having: tuple[Compare, ...] = ()
    rank: Rank | None = None


@dataclass(frozen=True)
class Contrast:
    """The first measure of two listings, as a `share`, as a `ratio` or side by side, or a claim about them."""

    relation: Literal["share", "ratio", "difference"] | Ordering
    first: Listing
    second: Listing


@dataclass(frozen=True)
class TemplateCall:
    """A template, run for the keys of a selection."""

    template: str
    subject: Selection
    arguments: tuple[tuple[str, Scalar], ...] = ()


Query = Listing | Grouping | Contrast | TemplateCall


def along(steps: tuple[Step, ...], where: tuple[Condition, ...] = ()) -> Path:
    """The path that follows the steps to nodes that meet the conditions."""
    return tuple(Hop(step, where if index == len(steps) - 1 else ()) for index, step in enumerate(steps))


def reaches(path: Path) -> Related:
    """The condition that the path leads somewhere."""
    first, rest = path[0], path[1:]
    return Related(Hop(first.step, (*first.where, reaches(rest)) if rest else first.where))


def end_of(path: Path, start: str) -> str:
    return path[-1].step.label if path else start


def fans_out(path: Path) -> bool:
    return any(hop.step.many for hop in path)
