"""A restart until ready, beside the same Neo4j starting alone."""

import time
from collections.abc import Iterator
from dataclasses import astuple

from api.home import Home
from api.settings import load_settings
from bench.rig import Rig
from bench.rows import Row, at_most, timing
from graphdb.connection import connect
from graphdb.embedded.server import launched_server


def measure(rig: Rig) -> Iterator[Row]:
    app = rig.restart()
    rig.stop()
    with launched_server(Home(rig.home).neo4j, load_settings().brain_cache) as launch:
        launched = time.time()
        launch.wait()
        connect(*astuple(launch.server)).close()
        alone = time.time() - launched
    yield timing("Restart until ready", (app.ready - app.launched) * 1000, "Neo4j alone", alone * 1000, at_most(1.3))
