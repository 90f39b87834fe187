"""The connection to the store: SQLite or PostgreSQL, chosen by URL."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from graphdb.errors import BrainError
from store.errors import StoreUnavailableError
from store.migrating import Migration, is_current, migrations, upgrade

PATIENCE_S = 5
# Any number will do, if no other program that shares the database takes it.
WRITE_LOCK = int.from_bytes(b"brain")

BAD_URL = (
    "BRAIN_DATABASE_URL is not valid. Write it as postgresql://user:password@host:5432/database, with any @ : / "
    "in the password percent-encoded, or as sqlite:////path/to/file.db; or unset it."
)
_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}
_TIMEOUTS = {
    "sqlite": {"timeout": PATIENCE_S},
    "postgresql": {"connect_timeout": PATIENCE_S, "tcp_user_timeout": PATIENCE_S * 1000},
}


class Store:
    """Safe to share between threads. It connects when it is first used."""

    def __init__(self, url: str) -> None:
        self._url = _parsed(url)
        self._engine = create_engine(
            self._url,
            connect_args=_TIMEOUTS[self._url.get_backend_name()],
            json_serializer=partial(json.dumps, default=str),
            pool_pre_ping=True,
            pool_timeout=PATIENCE_S,
            hide_parameters=True,
        )

    @property
    def location(self) -> str:
        """Its URL, without the parts that may hold a password."""
        url = self._url
        return str(URL.create(url.get_backend_name(), url.username, None, url.host, url.port, url.database))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every statement sees the same state."""
        with self._transaction("BEGIN", "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Writers take turns across processes, so one may act on what it has just read."""
        with self._transaction("BEGIN IMMEDIATE", f"SET LOCAL lock_timeout = '{PATIENCE_S}s'") as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(WRITE_LOCK)))
            yield connection

    def migrations(self) -> list[Migration]:
        with self.reading() as connection:
            return migrations(connection)

    def migrate(self) -> None:
        with self.reading() as connection:
            if is_current(connection):
                return
        if not all(migration.applied for migration in self.migrations()):
            with self.writing() as connection:
                upgrade(connection)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, on_sqlite: str, on_postgresql: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(on_sqlite if connection.dialect.name == "sqlite" else on_postgresql)
                yield connection
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
            raise StoreUnavailableError(
                f"The store at {self.location} cannot be used: {cause}. Repair it, or correct BRAIN_DATABASE_URL."
            ) from error


@contextmanager
def open_store(url: str) -> Iterator[Store]:
    """Brought up to date first. Several processes may open one at once."""
    with closing(Store(url)) as store:
        store.migrate()
        yield store


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def _parsed(text: str) -> URL:
    try:
        url = make_url(text.strip())
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise BrainError(BAD_URL) from None  # the cause may quote the password
    if url.drivername == "sqlite":
        sound = url.database not in (None, "", ":memory:") and not (url.host or url.username or url.port)
    else:
        # After an @ that is not encoded, the rest of a password would be taken for the host, and shown.
        sound = text.count("@") == (url.username is not None)
    if not sound:
        raise BrainError(BAD_URL)
    return url
