"""What the parts of the benchmark share at one scale: a source, a Neo4j, the app and the floor."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
import psutil

from api.home import Home
from bench.rows import Row, Target, duration, timing
from bench.servers import TODAY, environment_for, serve_command, started, time_answers
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import Address, spawn_demo
from graphdb.connection import Graph, connect
from graphdb.embedded.server import Server, running_server

LONGEST_SETTLING_S = 60
IDLE_CPU_S = 0.1


class App(NamedTuple):
    """One run of `brain serve`. The times are seconds since the epoch."""

    client: httpx.Client
    process: psutil.Process
    launched: float
    neo4j_up: float
    ready: float


class Rig:
    """Each server starts when a part first needs it."""

    def __init__(self, scale: int, home: Path, stack: ExitStack, earlier: dict[str, dict[int, float]]) -> None:
        self.scale, self.home = scale, home
        self.source = stack.enter_context(spawn_demo(scale=scale, today=TODAY))
        self.environment = environment_for(self.source.url, self.source.token)
        self._running = stack.enter_context(ExitStack())
        self._earlier = earlier

    @cached_property
    def company(self) -> DemoCompany:
        """The rows that the source serves."""
        return DemoCompany(scale=self.scale, today=TODAY)

    @cached_property
    def customer_keys(self) -> list[str]:
        return [row["id"] for row in self.company.tables["customers"][:50]]

    @cached_property
    def app(self) -> App:
        launched = time.time()
        client = self._running.enter_context(started(serve_command(str(self.home)), self.environment))
        ready = time.time()
        (process,) = (child for child in psutil.Process().children() if str(self.home) in child.cmdline())
        # The embedded server writes its address as soon as it answers.
        return App(client, process, launched, (Home(self.home).neo4j / "uri").stat().st_mtime, ready)

    @property
    def brain(self) -> httpx.Client:
        return self.app.client

    @property
    def neo4j(self) -> Server:
        _ = self.app
        return running_server(Home(self.home).neo4j)

    @cached_property
    def graph(self) -> Graph:
        return self._running.enter_context(closing(connect(self.neo4j.uri, self.neo4j.username, self.neo4j.password)))

    @cached_property
    def floor(self) -> httpx.Client:
        _ = self.app
        command = [sys.executable, "-m", "bench.floor", str(self.home)]
        floor = self._running.enter_context(started(command, self.environment))
        time_answers(floor, self.customer_keys * 6)
        return floor

    def floor_ms(self) -> float:
        """The floor's median, measured now."""
        return median(time_answers(self.floor, self.customer_keys * 4))

    def settle(self) -> None:
        """Wait until the app and its Neo4j have been idle for a second, or else ready for a minute."""
        processes = [self.app.process, *self.app.process.children(recursive=True)]
        before = 0.0
        while time.time() < self.app.ready + LONGEST_SETTLING_S:
            used = sum(sum(process.cpu_times()[:2]) for process in processes)
            if used - before < IDLE_CPU_S:
                return
            before = used
            time.sleep(1)

    def stop(self) -> None:
        """Stop the app, its Neo4j and the floor. The home stays, so the next use of any is a restart."""
        self._running.close()
        for name in ("app", "graph", "floor"):
            vars(self).pop(name, None)

    def restart(self) -> App:
        _ = self.app
        self.stop()
        return self.app

    @contextmanager
    def reading_from(self, source: Address) -> Iterator[None]:
        """The app is restarted with another source of the same rows."""
        self.stop()
        usual, self.environment = self.environment, environment_for(source.url, source.token)
        try:
            yield
        finally:
            self.stop()
            self.environment = usual

    def growth(self, work: str, milliseconds: float, since: int, target: Target) -> Row:
        """Beside the same work at the scale `since`, if this run has measured that."""
        by_scale = self._earlier.setdefault(work, {})
        before, by_scale[self.scale] = by_scale.get(since), milliseconds
        if before is None:
            return Row(work, duration(milliseconds))
        return timing(work, milliseconds, f"scale {since}", before, target)


@contextmanager
def rig_at(scale: int, earlier: dict[str, dict[int, float]]) -> Iterator[Rig]:
    with TemporaryDirectory(prefix="brain-bench-") as home, ExitStack() as stack:
        yield Rig(scale, Path(home), stack, earlier)
