"""Reading one whole state of the graph, although Neo4j gives readers no snapshot."""

import time
from collections.abc import Callable
from typing import TypeVar

from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.state import read_state

T = TypeVar("T")

# How long a reader waits for a write to finish.
PATIENCE_S = 20.0
POLL_S = 0.02


class GraphBusyError(BrainError):
    """Writes left no gap long enough for a read."""


def consistently(graph: Graph, read: Callable[[], T]) -> T:
    """Call `read` until a call overlaps no write. An overlapping call counts for nothing, even if it raised."""
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        before = read_state(graph)
        if before.writing:
            time.sleep(POLL_S)
            continue
        try:
            result = read()
        except TimeoutError:
            raise  # Repeating it would multiply the caller's time limit.
        except Exception:
            if read_state(graph).revision == before.revision:
                raise
        else:
            if read_state(graph).revision == before.revision:
                return result
    raise GraphBusyError("The graph is being updated. Try again in a moment.")
