"""The other layers of the guard: Neo4j's own verdict on a query, a transaction that is rolled back, and limits."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from math import isfinite
from threading import BoundedSemaphore, Thread
from typing import Any, TypeVar

from neo4j import Result, Transaction
from neo4j.exceptions import BrokenRecordError, Neo4jError
from pydantic_core import PydanticSerializationError
from pydantic_core import to_json as encoded

from cypher.guard import Guarded, QueryError
from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.values import to_json

T = TypeVar("T")

MOST_BYTES = 16 * 2**20
MOST_RUNNING = 3
MOST_VERDICTS = 1_000
# Neo4j gets this long beyond the timeout to stop a query itself.
GRACE_S = 1.0
# Values of these types are JSON as they are.
PLAIN = frozenset({str, int, bool, type(None)})


@dataclass
class Rows:
    columns: list[str]
    raw: list[list[Any]] = field(default_factory=list)
    shown: list[list[Any]] = field(default_factory=list)
    """The same rows as JSON values. One that needed no change is the same list as in `raw`."""
    cut: str | None = None
    """Which limit cut the rows, as a sentence."""
    plan: str | None = None


class BoundedReader:
    """Safe to share between threads."""

    def __init__(self, graph: Graph, timeout_s: float) -> None:
        self._graph, self._timeout_s = graph, timeout_s
        self._slots = BoundedSemaphore(MOST_RUNNING)

    def run(self, work: Callable[[Transaction], T]) -> T:
        """Raises TimeoutError at the deadline, even for an expression that Neo4j cannot interrupt.

        Such a query keeps its slot until it really ends, so that runaways cannot pile up on the server.
        """
        if not self._slots.acquire(timeout=self._timeout_s):
            raise BrainError(f"{MOST_RUNNING} other queries are still running. Try again when one has ended.")
        outcome: Future[T] = Future()
        Thread(target=self._work, args=[work, outcome], name="cypher", daemon=True).start()
        return outcome.result(self._timeout_s + GRACE_S)

    def _work(self, work: Callable[[Transaction], T], outcome: Future[T]) -> None:
        try:
            with self._graph.trial(self._timeout_s) as transaction:
                outcome.set_result(work(transaction))  # The caller need not wait for the rollback.
        except Exception as error:
            if not outcome.done():
                outcome.set_exception(_explained(error))
        finally:
            self._slots.release()


def require_reading(transaction: Transaction, query: Guarded, parameters: Mapping[str, Any]) -> None:
    """Has Neo4j plan the query without running it."""
    if transaction.run(f"EXPLAIN {query.text}", dict(parameters)).consume().query_type != "r":
        raise QueryError("Refused: this would change or administer the database; a query may only read.")


class Verdicts:
    """The texts in which Neo4j has found only reading. No value of a parameter can change that."""

    def __init__(self) -> None:
        self._reading: set[str] = set()

    def require_reading(self, transaction: Transaction, query: Guarded, parameters: Mapping[str, Any]) -> None:
        if query.text not in self._reading:
            require_reading(transaction, query, parameters)
            if len(self._reading) >= MOST_VERDICTS:
                self._reading.clear()
            self._reading.add(query.text)


def read_rows(
    transaction: Transaction,
    query: Guarded,
    parameters: Mapping[str, Any],
    limit: int,
    verdicts: Verdicts | None = None,
) -> Rows:
    (verdicts or Verdicts()).require_reading(transaction, query, parameters)
    result = transaction.run(f"{query.mode} {query.text}", dict(parameters))
    rows, size = Rows(list(result.keys())), 0
    for record in result:
        if len(rows.raw) == limit:
            rows.cut = f"Only the first {limit:,} rows are shown. Raise the limit, or aggregate."
            break
        raw = list(record)
        shown = raw if all(map(_is_json, raw)) else to_json(raw)
        size += len(encoded({"rows": [shown]}))
        if size > MOST_BYTES:
            rows.cut = f"Only {len(rows.raw):,} rows fit in {MOST_BYTES // 2**20} MB. Return less in each row."
            break
        rows.raw.append(raw)
        rows.shown.append(shown)
    if query.mode and not rows.cut:
        rows.plan = _plan(result)
    return rows


def _is_json(value: Any) -> bool:
    return type(value) in PLAIN or (type(value) is float and isfinite(value))


def _plan(result: Result) -> str | None:
    summary = result.consume()
    plan: str | None = (summary.profile or summary.plan or {}).get("args", {}).get("string-representation")
    return plan


def _explained(error: Exception) -> Exception:
    if isinstance(error, RecursionError | PydanticSerializationError):
        return QueryError("The result is nested too deeply. Return flatter values.")
    if isinstance(error, BrokenRecordError):
        return QueryError("A value cannot be read, such as a date beyond the year 9999. Return it with toString().")
    if isinstance(error, OverflowError):
        return QueryError("A number is out of range. Neo4j's integers have 64 bits.")
    if not isinstance(error, Neo4jError):
        return error
    if "TimedOut" in str(error.code):
        return TimeoutError()
    if "Memory" in str(error.code):
        return QueryError("The query was stopped at Neo4j's memory limit. Match less, or collect and sort less.")
    return QueryError(f"Neo4j cannot run this query: {error.message}")
