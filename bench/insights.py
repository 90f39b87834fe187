"""The insights and the coach, over HTTP."""

from collections.abc import Iterator
from statistics import median

from bench.rig import Rig
from bench.rows import Row, duration

ROUNDS = 5


def measure(rig: Rig) -> Iterator[Row]:
    def milliseconds(path: str, **query: str) -> float:
        return rig.brain.get(path, params=query).raise_for_status().elapsed.total_seconds() * 1000

    def row(work: str, first: float, *later: float) -> Row:
        return Row(work, f"{duration(first)}; {duration(median(later))}")

    # The server computes the cards in the background, so the first request waits only if it comes sooner.
    yield row("`/insights`: the first; later", *(milliseconds("/insights") for _ in range(1 + ROUNDS)))
    people = rig.brain.get("/insights").json()["people"]
    yield row("`/coach`: the first; another person", *(milliseconds("/coach", person=each) for each in people))
    again = median(milliseconds("/coach", person=people[-1]) for _ in range(ROUNDS))
    yield Row("`/coach`, the same person again", duration(again))
