"""The one seam to Neo4j."""

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from neo4j import READ_ACCESS, WRITE_ACCESS, Driver, GraphDatabase, Neo4jDriver, Session, Transaction
from neo4j.exceptions import (
    AuthError,
    ClientError,
    ConfigurationError,
    ConnectionPoolError,
    DatabaseUnavailable,
    ServiceUnavailable,
    SessionExpired,
    TransientError,
)

from graphdb.errors import GraphUnavailableError

# It brought labels and types as parameters.
OLDEST_VERSION = (5, 26)
CONNECT_TIMEOUT_S = 10
TRIAL_BATCH = 100
DATABASE_NOT_FOUND = "Neo.ClientError.Database.DatabaseNotFound"
# A member lags too far behind, or the cluster is choosing a leader.
CLUSTER_UNSETTLED = {
    "Neo.TransientError.Transaction.BookmarkTimeout",
    "Neo.ClientError.Cluster.NotALeader",
    "Neo.ClientError.General.ForbiddenOnReadOnlyDatabase",
}

Parameters = Mapping[str, Any] | None
Row = dict[str, Any]
Bookmark = frozenset[str]


class Bundle(dict[str, Any]):
    """Many values as one parameter. Neo4j plans a statement anew for each size of a list, but not of a map."""

    def __repr__(self) -> str:
        """The driver spells out every parameter for a log that is off, which takes as long as to send it."""
        return f"<{', '.join(self)}>"


class _Seen(threading.local):
    bookmark: Bookmark | None = None


class Graph:
    """One database. Safe to share between threads."""

    def __init__(self, driver: Driver, uri: str, username: str, database: str) -> None:
        self._driver, self._is_closed = driver, False
        self.uri, self.username, self.database = uri, username, database
        # A cluster's member may lag. Bookmarks have it wait for all that this process has written or read.
        self._bookmarks = driver.execute_query_bookmark_manager if isinstance(driver, Neo4jDriver) else None
        self._seen = _Seen()

    @property
    def last_bookmark(self) -> Bookmark | None:
        """It names the newest commit that this thread's last `read` or `write` can have seen."""
        return self._seen.bookmark

    def read(self, text: str, parameters: Parameters = None) -> list[Row]:
        """Rows of the driver's own values, in one round trip. Neo4j refuses a write."""
        return self._run(READ_ACCESS, text, parameters)

    def write(self, text: str, parameters: Parameters = None) -> list[Row]:
        return self._run(WRITE_ACCESS, text, parameters)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """A write transaction: committed at the end of the block, rolled back if the block raises."""
        with self._session(WRITE_ACCESS) as session, session.begin_transaction() as transaction:
            yield transaction

    @contextmanager
    def trial(self, timeout_s: float) -> Iterator[Transaction]:
        """A read transaction that is always rolled back. Rows arrive in batches, so a reader may stop early."""
        with self._session(READ_ACCESS, TRIAL_BATCH) as session:
            transaction = session.begin_transaction(timeout=timeout_s)
            try:
                yield transaction
            finally:
                transaction.close()
        if self._bookmarks:
            # A rollback gives no bookmark, so the next read could go back in time. The leader's covers what was seen.
            self.write("RETURN 1")

    def explain(self, text: str, parameters: Parameters = None) -> str:
        """Have Neo4j plan a statement, and cache the plan, without running it. Gives `r`, `w`, `rw` or `s`."""
        with self._session(READ_ACCESS) as session:
            return str(session.run(f"EXPLAIN {text}", dict(parameters or {})).consume().query_type)

    def check_version(self) -> None:
        agent = self._driver.get_server_info().agent
        version = re.match(r"Neo4j/(\d+)\.(\d+)", agent)
        if version and (int(version[1]), int(version[2])) < OLDEST_VERSION:
            oldest = "{}.{}".format(*OLDEST_VERSION)
            raise GraphUnavailableError(f"NEO4J_URI leads to {agent}, but {oldest} or later is needed. Upgrade it.")

    def close(self) -> None:
        self._is_closed = True
        with suppress(BufferError):  # The driver raises it if a background thread is just then sending.
            self._driver.close()

    def _run(self, access: str, text: str, parameters: Parameters) -> list[Row]:
        with self._session(access) as session:
            result = session.run(text, dict(parameters or {}))
            columns = result.keys()
            rows = [dict(zip(columns, record, strict=True)) for record in result]
            self._seen.bookmark = session.last_bookmarks().raw_values
            return rows

    @contextmanager
    def _session(self, access: str, batch: int = -1) -> Iterator[Session]:
        if self._is_closed:  # Background threads are not waited for.
            raise GraphUnavailableError("The connection to Neo4j has been closed, as it is when the server stops.")
        self._seen.bookmark = None
        try:
            with self._driver.session(
                database=self.database, default_access_mode=access, bookmark_manager=self._bookmarks, fetch_size=batch
            ) as session:
                yield session
        except AuthError as error:
            raise GraphUnavailableError(
                "Neo4j refused the user name or password. Check NEO4J_USERNAME and NEO4J_PASSWORD."
            ) from error
        except (ServiceUnavailable, SessionExpired, DatabaseUnavailable, ConnectionPoolError) as error:
            cause = str(error).partition("\n")[0].rstrip(":.")
            raise GraphUnavailableError(
                f"Cannot reach Neo4j: {cause}. Check that it is running, and NEO4J_URI if you set it."
            ) from error
        except (ClientError, TransientError) as error:
            if error.code in CLUSTER_UNSETTLED:
                raise GraphUnavailableError("The Neo4j cluster is not ready. Try again in a moment.") from error
            if error.code != DATABASE_NOT_FOUND:
                raise
            raise GraphUnavailableError(f"Neo4j has no database {self.database}. Check NEO4J_DATABASE.") from error


def connect(uri: str, username: str, password: str, database: str = "neo4j") -> Graph:
    """A graph that has just answered a query."""
    graph = graph_at(uri, username, password, database)
    try:
        graph.read("RETURN 1")
        graph.check_version()
    except BaseException:
        graph.close()
        raise
    return graph


def graph_at(uri: str, username: str, password: str, database: str = "neo4j") -> Graph:
    """Nothing is sent until it is used."""
    try:
        driver = GraphDatabase.driver(
            uri,
            auth=(username, password),
            connection_timeout=CONNECT_TIMEOUT_S,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
    except (ConfigurationError, ValueError) as error:
        raise GraphUnavailableError(
            f"NEO4J_URI is not a Neo4j address: {error}. Give one like bolt://localhost:7687."
        ) from error
    return Graph(driver, uri, username, database)
