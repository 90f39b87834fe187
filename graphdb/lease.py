"""One holder at a time, among all the threads and processes that share a graph."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from uuid import uuid4

from neo4j.exceptions import Neo4jError

from graphdb.connection import Graph, Parameters, Row
from graphdb.errors import BrainError, GraphUnavailableError

TERM_S = 5.0
"""How long a lease outlives its holder."""
RENEWALS_PER_TERM = 4
POLL_S = 0.05
MOST_TRIES = 6

# Neo4j's clock is the only one that every process shares.
_NOW = "datetime.realtime().epochMillis"
# A condition is checked without a lock unless something has been written to the node first.
_LOCKED = "MERGE (lease:BrainLease {_id: $lease}) SET lease.locked = true WITH lease"
_TAKE = f"""{_LOCKED} WHERE lease.holder IS NULL OR lease.expires < {_NOW}
    SET lease.holder = $holder, lease.expires = {_NOW} + $term_ms RETURN true AS held"""
_HELD = f"{_LOCKED} WHERE lease.holder = $holder"
_EXTEND = f"SET lease.expires = {_NOW} + $term_ms RETURN true AS held"
_RENEW = f"{_HELD} {_EXTEND}"
_RELEASE = f"{_HELD} REMOVE lease.holder, lease.expires"
_CLAIMED = "MATCH (lease:BrainLease {_id: $lease}) WHERE lease.holder IS NOT NULL RETURN true AS claimed"
_IS_UNIQUE = "SHOW CONSTRAINTS YIELD name WHERE name = 'BrainLease_id'"
_UNIQUE = "CREATE CONSTRAINT BrainLease_id IF NOT EXISTS FOR (lease:BrainLease) REQUIRE lease._id IS UNIQUE"


class LeaseBusyError(BrainError):
    def __init__(self) -> None:
        super().__init__("Another update of the graph is under way. Try again in a moment.")


class LeaseLostError(BrainError):
    def __init__(self) -> None:
        super().__init__("This process stalled, so another took over the update of the graph. Try again.")


class FencedGraph(Graph):
    """The graph as a lease's holder has it: a write commits only if nobody has taken the lease over."""

    def __init__(self, graph: Graph, claim: Parameters) -> None:
        self.unfenced = graph
        """For indexes and constraints, which cannot share a transaction with a write."""
        self._claim = dict(claim or {})
        self._deferred: list[str] = []
        self._deferred_parameters: dict[str, Any] = {}

    def read(self, text: str, parameters: Parameters = None) -> list[Row]:
        return self.unfenced.read(text, parameters)

    def write(self, text: str, parameters: Parameters = None) -> list[Row]:
        """In one round trip, of a statement that returns nothing."""
        self.defer(text, parameters)
        self.flush()
        return []

    def defer(self, text: str, parameters: Parameters = None) -> None:
        """It shares the commit of the next write, and is never committed after that. Reads do not see it yet."""
        if self._deferred_parameters.keys() & (parameters or {}):
            self.flush()  # They are sent as one statement, in which a name has one value.
        self._deferred.append(text)
        self._deferred_parameters.update(parameters or {})

    def flush(self) -> None:
        """Commit what has been deferred."""
        calls = " ".join(f"CALL () {{ {each} }}" for each in self._deferred)
        parameters = self._deferred_parameters | self._claim
        self._deferred, self._deferred_parameters = [], {}
        if calls and not self.unfenced.write(f"{_HELD} {calls} {_EXTEND}", parameters):
            raise LeaseLostError

    def renew(self) -> None:
        if not self.unfenced.write(_RENEW, self._claim):
            raise LeaseLostError


class Lease:
    def __init__(self, graph: Graph, name: str = "write") -> None:
        self._graph, self._name = graph, name
        self._in_process = threading.Lock()
        self._is_unique = False

    def is_claimed(self) -> bool:
        """Someone may be holding it: a lease that has expired is still its holder's until another takes it."""
        return bool(self._graph.read(_CLAIMED, {"lease": self._name}))

    @contextmanager
    def held(self, wait_s: float | None = None) -> Iterator[FencedGraph]:
        """Raises LeaseBusyError if it is not free within `wait_s`. With None, waits as long as it takes."""
        deadline = time.monotonic() + (float("inf") if wait_s is None else wait_s)
        if not self._in_process.acquire(timeout=-1 if wait_s is None else max(wait_s, 0)):
            raise LeaseBusyError
        try:
            claim = {"lease": self._name, "holder": uuid4().hex, "term_ms": int(TERM_S * 1000)}
            self._ensure_unique()
            while not self._graph.write(_TAKE, claim):
                if time.monotonic() >= deadline:
                    raise LeaseBusyError
                time.sleep(POLL_S)
            fenced, released = FencedGraph(self._graph, claim), threading.Event()
            threading.Thread(target=_keep, args=[fenced, released], name="lease", daemon=True).start()
            try:
                yield fenced
            finally:
                released.set()
                with suppress(GraphUnavailableError):
                    self._graph.write(_RELEASE, claim)
        finally:
            self._in_process.release()

    def _ensure_unique(self) -> None:
        """Processes that create a constraint at once get in each other's way."""
        tries = 0
        while not self._is_unique and not self._graph.read(_IS_UNIQUE):
            try:
                self._graph.write(_UNIQUE)
                break
            except Neo4jError:
                if (tries := tries + 1) == MOST_TRIES:
                    raise
                time.sleep(random.uniform(0, POLL_S * 2**tries))
        self._is_unique = True


def _keep(graph: FencedGraph, released: threading.Event) -> None:
    with suppress(LeaseLostError):
        while not released.wait(TERM_S / RENEWALS_PER_TERM):
            with suppress(GraphUnavailableError, Neo4jError):
                graph.renew()
