"""A line of the benchmark's table, and whether it meets its target."""

from collections.abc import Iterable, Sequence
from statistics import quantiles
from typing import NamedTuple


class Target(NamedTuple):
    """A bound on a row's ratio."""

    bound: float
    is_upper: bool

    def is_met_by(self, ratio: float) -> bool:
        return ratio <= self.bound if self.is_upper else ratio >= self.bound

    def __str__(self) -> str:
        return f"at {'most' if self.is_upper else 'least'} {self.bound:g}"


def at_most(bound: float) -> Target:
    return Target(bound, is_upper=True)


def at_least(bound: float) -> Target:
    return Target(bound, is_upper=False)


class Row(NamedTuple):
    work: str
    ours: str
    beside: str = ""
    ratio: float | None = None
    target: Target | None = None

    def __str__(self) -> str:
        ratio = "" if self.ratio is None else f"{self.ratio:.2f}"
        met = "" if not self.target or self.ratio is None else "yes" if self.target.is_met_by(self.ratio) else "**no**"
        return f"| {self.work} | {self.ours} | {self.beside} | {ratio} | {self.target or ''} | {met} |"


def timing(work: str, ours_ms: float, rival: str, rival_ms: float, target: Target | None = None) -> Row:
    """Its ratio is our time over the rival's."""
    return Row(work, duration(ours_ms), f"{rival}: {duration(rival_ms)}", ours_ms / rival_ms, target)


def duration(milliseconds: float) -> str:
    return f"{milliseconds:.1f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def print_table(title: str, rows: Iterable[Row]) -> None:
    """Each row as soon as it is measured, so that a run that stops keeps what it had."""
    print(f"\n### {title}\n\n| Work | Ours | Beside | Ratio | Target | Met |\n| --- | ---: | --- | ---: | --- | --- |")
    for row in rows:
        print(row, flush=True)
