"""Reading a table or a query from an SQL database. Its URL holds a password, so it is in no message."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, literal_column, make_url, select, table
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from ingest.client import SourceError
from ingest.sources import Database, TableMapping
from ingest.tables.table import Row, Table, cell_of

BATCH = 2000
CONNECT_S = 5
QUERY_S = 600
# Elsewhere the transaction is only rolled back.
_READ_ONLY = {
    "postgresql": ["SET TRANSACTION READ ONLY", f"SET LOCAL statement_timeout = '{QUERY_S}s'"],
    "mysql": ["SET SESSION TRANSACTION READ ONLY"],
    "mariadb": ["SET SESSION TRANSACTION READ ONLY"],
    "oracle": ["SET TRANSACTION READ ONLY"],
    "sqlite": ["PRAGMA query_only = ON"],
}


def database_url(database: Database, environment: Mapping[str, str]) -> URL:
    name = database.url_env
    if not (text := environment.get(name, "").strip()):
        raise SourceError(f"{name} is not set. Set it to the database's URL.")
    try:
        url = make_url(text)
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        url.get_dialect().import_dbapi()
    except (SQLAlchemyError, ValueError):
        raise SourceError(f"{name} is not a database's URL. Give it as postgresql://USER:PASSWORD@HOST/NAME.") from None
    except ImportError as error:
        raise SourceError(f"The driver for {name} is missing. Install the Python module {error.name}.") from None
    if url.get_backend_name() == "sqlite" and "uri" not in url.query:
        # Otherwise a misspelt file would be created.
        return url.set(database=Path(url.database or "").resolve().as_uri(), query={"mode": "ro", "uri": "true"})
    if url.get_backend_name() in ("postgresql", "mysql", "mariadb"):
        return url.set(query={"connect_timeout": str(CONNECT_S), **url.query})
    return url


@contextmanager
def queried(database: Database, mapping: TableMapping, environment: Mapping[str, str]) -> Iterator[Table]:
    url = database_url(database, environment)
    try:
        connection = create_engine(url, poolclass=NullPool).connect()
    except (SQLAlchemyError, TypeError, ValueError):
        raise SourceError(f"The database cannot be opened. Check {database.url_env}, and that it is running.") from None
    try:
        with connection:
            for statement in _READ_ONLY.get(url.get_backend_name(), ()):
                connection.exec_driver_sql(statement)
            connection.execution_options(yield_per=BATCH, no_parameters=True)
            if mapping.query:
                result = connection.exec_driver_sql(mapping.query)
            else:
                schema, _, name = (mapping.table or "").rpartition(".")
                result = connection.execute(select(literal_column("*")).select_from(table(name, schema=schema or None)))
            rows = (Row(number, [cell_of(value) for value in values]) for number, values in enumerate(result, 1))
            yield Table(list(result.keys()), rows)
    except SQLAlchemyError as error:
        said = str(error.orig).partition("\n")[0] if isinstance(error, DBAPIError) else "it gives no rows"
        for secret in filter(None, (url.password, url.host, url.username)):
            said = said.replace(secret, "…")
        raise SourceError(f"The query fails ({said[:200]}). Check `table` or `query`; it may only read.") from None
