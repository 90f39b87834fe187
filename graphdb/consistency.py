"""Reading one whole state of the graph, although Neo4j gives readers no snapshot."""

import time
from collections.abc import Callable
from typing import TypeVar

from graphdb.connection import Bookmark, Graph
from graphdb.errors import BrainError
from graphdb.state import State, read_state

T = TypeVar("T")

# How long a reader waits for a write to finish.
PATIENCE_S = 20.0
POLL_S = 0.02
# An older revision is read again before use: if it were out of date, a slow read would run twice.
REVISION_KEPT_S = 1.0


class GraphBusyError(BrainError):
    """Writes left no gap long enough for a read."""


class StateMemo:
    """Spares a reader its last look at the state while nothing is being committed. Safe to share between threads."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._kept: tuple[Bookmark, State] | None = None

    def recall(self) -> State | None:
        """The state as of this thread's last statement, if it is known."""
        kept = self._kept
        return kept[1] if kept and kept[0] == self._graph.last_bookmark else None

    def keep(self, state: State, before: Bookmark | None) -> None:
        """Of a state that this thread has just read. A bookmark from only after it could be of a later commit."""
        if before and before == self._graph.last_bookmark:
            self._kept = before, state


class ConsistentReader:
    """Reads in quick succession share one look at the revision before them. Safe to share between threads."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._seen: tuple[State, float] | None = None

    def run(self, read: Callable[[], tuple[T, State]]) -> T:
        """Call `read` until a call overlaps no write. An overlapping call counts for nothing, even if it raised.

        Beside its result, `read` gives the state, which must be the last thing that it reads.
        """
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            before = self._earlier_state()
            if before.writing:
                time.sleep(POLL_S)
            else:
                try:
                    result, after = read()
                except TimeoutError:
                    raise  # Repeating it would multiply the caller's time limit.
                except Exception:
                    if read_state(self._graph).revision == before.revision:
                        raise
                else:
                    if after.revision == before.revision:
                        return result
            self._seen = None
        raise GraphBusyError("The graph is being updated. Try again in a moment.")

    def _earlier_state(self) -> State:
        seen = self._seen
        if not seen or time.monotonic() > seen[1] + REVISION_KEPT_S:
            seen = self._seen = read_state(self._graph), time.monotonic()
        return seen[0]


def consistently(graph: Graph, read: Callable[[], T]) -> T:
    """Call `read` until a call overlaps no write."""
    return ConsistentReader(graph).run(lambda: (read(), read_state(graph)))
