"""The demo's question set, each question asked once: on a home that never saw it, and after a restart."""

import json
from collections.abc import Iterator
from statistics import median

from bench.rig import Rig
from bench.rows import Row, at_most, percentile_95, timing
from bench.servers import timed
from companies.aldente.demo import QUESTIONS


def measure(rig: Rig) -> Iterator[Row]:
    cases = map(json.loads, QUESTIONS.read_text().splitlines())
    questions = [case["question"] for case in cases if not case.get("history")]
    yield from _once_each(rig, questions, "never asked before")
    rig.restart()
    yield from _once_each(rig, questions, "last asked before a restart")


def _once_each(rig: Rig, questions: list[str], when: str) -> Iterator[Row]:
    """Some are meant to be declined, or name rows of another scale. A refusal is quick, so it is left out."""
    rig.settle()
    replies = [timed(rig.brain, "/ask", {"question": question}) for question in questions]
    times = [milliseconds for milliseconds, reply in replies if reply["status"] == "answered"]
    work, floor = f"{len(times)} questions {when}", rig.floor_ms()
    yield timing(f"{work}: median", median(times), "the floor", floor, at_most(15))
    yield timing(f"{work}: 95th percentile", percentile_95(times), "the floor", floor, at_most(100))
