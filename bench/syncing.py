"""How the app's syncs grow with the company. It needs the app's first start, so it runs before any restart."""

from collections.abc import Iterator

from bench import memory
from bench.rig import Rig
from bench.rows import Row, at_most
from bench.servers import timed


def measure(rig: Rig) -> Iterator[Row]:
    app, below = rig.app, rig.scale // 10
    yield rig.growth("First sync, to ready", (app.ready - app.neo4j_up) * 1000, below, at_most(12))
    yield rig.growth("A whole sync with nothing changed", timed(app.client, "/refresh", {})[0], below, at_most(12))
    yield from memory.measure(rig, "two syncs")
