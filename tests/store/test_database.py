import subprocess
import sys
import traceback
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from graphdb.errors import BrainError
from store import migrating
from store.database import Store, open_store, sqlite_url
from store.errors import StoreUnavailableError
from store.queries import SavedQueries
from store.tables import metadata

OPEN_ON_SIGNAL = """
import sys
from store.database import open_store
from store.queries import SavedQueries
print(flush=True)
name = input()
with open_store(sys.argv[1]) as store:
    SavedQueries(store).save(name, "RETURN 1")
"""


def refusal(url, kind=BrainError):
    """All that a log of the error would show, but for this file's own lines."""
    with pytest.raises(kind) as caught, open_store(url):
        pass
    return "".join(traceback.format_exception(caught.value))


def test_migrations_are_pending_until_the_store_is_opened(url):
    with closing(Store(url)) as store:
        assert {each.applied for each in store.migrations()} == {False}
        with open_store(url):
            assert {each.applied for each in store.migrations()} == {True}


def test_migrations_build_the_declared_tables(store):
    with store.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": migrating.VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_migration_that_fails_leaves_nothing_behind(url):
    with closing(Store(url)) as store:
        with store.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE brain_saved_queries (other INTEGER)")
        assert "already exists" in refusal(url, StoreUnavailableError)
        with store.writing() as connection:
            connection.exec_driver_sql("DROP TABLE brain_saved_queries")
        store.migrate()


def test_processes_may_open_a_new_store_at_once(url):
    command, names = [sys.executable, "-c", OPEN_ON_SIGNAL, url], ["a", "b", "c"]
    processes = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in names]
    for process in processes:
        process.stdout.readline()
    for process, name in zip(processes, names, strict=True):
        print(name, file=process.stdin, flush=True)
    for process in processes:
        process.communicate()
    with open_store(url) as store:
        assert [query.name for query in SavedQueries(store).list()] == names


def test_a_store_newer_than_the_code_is_refused(store, url):
    with store.writing() as connection:
        connection.exec_driver_sql("UPDATE brain_version SET version_num = '9999'")
    assert "at migration 9999" in refusal(url)


@pytest.mark.parametrize(
    "bad",
    [
        "hunter2",
        "mysql://brain:hunter2@db.invalid/brain",
        "postgresql://brain:hunter2@db.invalid:port/brain",
        "postgresql://brain:my@hunter2@db.invalid/brain",
        "postgresql://brain:hunter2/brain",
        "sqlite://",
        "sqlite://hunter2/store.db",
    ],
)
def test_a_bad_url_is_explained_without_its_password(bad):
    with pytest.raises(BrainError, match=r"^BRAIN_DATABASE_URL is not valid") as caught:
        Store(bad)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_a_wrong_password_is_explained_and_not_shown(postgresql_url):
    in_the_query = postgresql_url.replace(":p%40ss%3Aword%2F42", "") + "&password=hunter2"
    for url in (postgresql_url.replace("p%40ss", "hunter2"), in_the_query):
        shown = refusal(url, StoreUnavailableError)
        assert "password authentication failed" in shown
        assert "hunter2" not in shown


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("Not a database. " * 100)
    assert "file is not a database" in refusal(sqlite_url(file), StoreUnavailableError)
    assert file.read_text() == "Not a database. " * 100


def test_queries_are_saved_replaced_and_deleted(store):
    queries = SavedQueries(store)
    queries.save("b", "RETURN 1")
    first = queries.save("a'; --", "RETURN $città", "Più %s", {"città": ["Forlì", 1.5, None]})
    second = queries.save("b", "RETURN 2")
    assert queries.list() == [first, second]
    queries.delete("b")
    assert [queries.get("b"), queries.get(first.name)] == [None, first]
