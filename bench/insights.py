"""Times insights and the coach on the demo's data: `python -m bench.insights [SCALE]`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from api.deployment import Deployment
from api.home import Home
from api.settings import load_settings
from companies.company import load_company

ROUNDS = 5


def milliseconds(work: Callable[[], object]) -> int:
    began = perf_counter()
    work()
    return round(1000 * (perf_counter() - began))


def main(scale: int) -> None:
    with TemporaryDirectory() as folder:
        deployment = Deployment(load_company("aldente"), Home(Path(folder)), load_settings(), demo_scale=scale)
        with deployment.agent() as agent:
            desk = agent.insights
            print(f"Computing every card, with Neo4j's planning: {milliseconds(desk.catch_up)} ms")
            print(f"The cards, once computed: {median(milliseconds(desk.board) for _ in range(ROUNDS))} ms")
            first, *others = desk.board().people
            print(f"The first coaching, with Neo4j's planning: {milliseconds(partial(desk.coaching, first))} ms")
            print(f"Another person's: {median(milliseconds(partial(desk.coaching, each)) for each in others)} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
