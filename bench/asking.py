"""/ask once it is warm: one entity, many clients, company-wide questions and a transcript search."""

from collections.abc import Iterator
from statistics import median

from bench.questions import about_one_entity
from bench.rig import Rig
from bench.rows import Row, at_most, timing
from bench.servers import time_answers


def measure(rig: Rig) -> Iterator[Row]:
    shapes = about_one_entity(rig.company)
    time_answers(rig.brain, [shape[0] for shape in shapes])
    ours = median(time_answers(rig.brain, [question for shape in shapes for question in shape[1:]]))
    yield timing("`/ask` about one entity", ours, "the floor", rig.floor_ms(), at_most(5))
