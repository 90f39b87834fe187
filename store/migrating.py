"""Which migrations a store has had, and applying the rest."""

from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sqlalchemy import Connection, inspect, text

from graphdb.errors import BrainError

FOLDER = Path(__file__).with_name("migrations")
# Not Alembic's default, which another program in the same database may be using.
VERSION_TABLE = "brain_version"

# Alembic keeps the running migration in globals.
_ONE_AT_A_TIME = Lock()


class Migration(NamedTuple):
    revision: str
    purpose: str
    applied: bool


def is_current(connection: Connection) -> bool:
    """Without Alembic, which is slow to import. A migration's file name begins with its revision."""
    latest = max(FOLDER.glob("versions/*.py")).name.partition("_")[0]
    return _revision(connection) == latest


def migrations(connection: Connection) -> list[Migration]:
    """Oldest first."""
    from alembic.script import ScriptDirectory

    scripts = list(ScriptDirectory(FOLDER).walk_revisions())[::-1]
    known = [None, *(script.revision for script in scripts)]
    current = _revision(connection)
    if current not in known:
        raise BrainError(
            f"The store is at migration {current}, and this release knows only up to {known[-1]}: a newer one wrote "
            "it. Upgrade Company Brain, or name another database in BRAIN_DATABASE_URL."
        )
    return [Migration(each.revision, each.doc, place < known.index(current)) for place, each in enumerate(scripts)]


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    with _ONE_AT_A_TIME:
        command.upgrade(config, revision)


def _revision(connection: Connection) -> str | None:
    exists = inspect(connection).has_table(VERSION_TABLE)
    return connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) if exists else None
