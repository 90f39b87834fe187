"""Generated files. They are in the store so that any process can serve them."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import func, select

from graphdb.errors import BrainError
from store.database import Store
from store.defaults import FILES_KEPT_HOURS, FILES_ROOM_MB
from store.tables import files

MEGABYTE = 2**20
LARGEST_FILE = 50 * MEGABYTE


class FileTooLargeError(BrainError):
    """One file is more than can be kept."""


class Files:
    def __init__(self, store: Store, kept_hours: float = FILES_KEPT_HOURS, room_mb: float = FILES_ROOM_MB) -> None:
        """Each tenant has that room. So have the visitors together, who thus cannot push out a key holder's file."""
        self._store, self._kept, self._room = store, timedelta(hours=kept_hours), int(room_mb * MEGABYTE)

    def put(self, name: str, content: bytes, tenant: str, is_visitors: bool = False) -> datetime:
        """Returns when it expires. The tenant's oldest files make room for it."""
        if len(content) > (largest := min(self._room, LARGEST_FILE)):
            raise FileTooLargeError(
                f"The file would be larger than {largest / MEGABYTE:g} MB, the most that is kept. Ask for fewer rows."
            )
        expires, whose = datetime.now(UTC) + self._kept, {"tenant": tenant, "is_visitors": is_visitors}
        with_newer = func.sum(files.c.size).over(order_by=files.c.expires.desc()).label("with_newer")
        held = select(files.c.name, with_newer).filter_by(**whose).subquery()
        surplus = select(held.c.name).where(held.c.with_newer > self._room - len(content))
        with self._store.writing() as connection:
            connection.execute(files.delete().where(files.c.name.in_(surplus)))
            connection.execute(
                files.insert().values(name=name, size=len(content), expires=expires, content=content, **whose)
            )
        return expires

    def get(self, name: str, tenant: str, is_visitor: bool = False) -> bytes | None:
        """None alike for a file that never was, has expired, or is another's."""
        wanted = select(files.c.content).filter_by(name=name, tenant=tenant).where(files.c.expires > datetime.now(UTC))
        with self._store.reading() as connection:
            content: bytes | None = connection.scalar(wanted.where(files.c.is_visitors) if is_visitor else wanted)
        return content
