"""Each test that takes `url` or `store` runs on SQLite and on a PostgreSQL of its own."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from store.database import open_store, sqlite_url

PASSWORD = "p@ss:word/42"
NUMBERS = count()


def postgresql_programs():
    """Debian keeps them off the PATH."""
    found = [*filter(None, [shutil.which("initdb")]), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return Path(found[0]).resolve().parent if found else None


@pytest.fixture(scope="session")
def postgresql():
    """The folder of its socket. It opens no port."""
    if not (programs := postgresql_programs()):
        pytest.skip("PostgreSQL is not installed")
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    # Only their owner can enter pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="brain-pg-") as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)
            shutil.chown(Path(folder, "password"), user)

        def run(program, *arguments):
            subprocess.run([programs / program, "-D", "data", *arguments], cwd=folder, user=user, check=True)

        run(
            "initdb",
            "--username=brain",
            "--auth=scram-sha-256",
            "--pwfile=password",
            "--no-sync",
            "--no-locale",
            "-EUTF8",
        )
        run("pg_ctl", "start", "--log=log", "-o", f"-F -h '' -k {folder}")
        yield folder
        run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture
def postgresql_url(postgresql):
    name = f"test_{next(NUMBERS)}"
    with psycopg.connect(host=postgresql, user="brain", password=PASSWORD, dbname="postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return f"postgresql://brain:p%40ss%3Aword%2F42@/{name}?host={postgresql}"


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    return (
        sqlite_url(tmp_path / "a ?#%41@.db") if request.param == "sqlite" else request.getfixturevalue("postgresql_url")
    )


@pytest.fixture
def store(url):
    with open_store(url) as store:
        yield store
