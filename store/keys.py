"""API keys with a role and a tenant. Only their hashes are kept."""

import re
import secrets
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal

from sqlalchemy import Connection

from graphdb.errors import BrainError, NotFoundError
from store.database import Store
from store.tables import keys

Role = Literal["asker", "analyst", "admin"]

MADE_KEY = re.compile(r"brain_[0-9a-f]{64}")
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}")


@dataclass(frozen=True)
class Key:
    name: str
    role: Role
    tenant: str
    owner: str
    """Whose chats and runs it reads. Not its name, which someone else may be given later."""
    digest: str = field(repr=False)
    salt: str = field(repr=False)
    """Part of what signs its cookies."""
    made: datetime


class Keys:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, name: str, role: Role, tenant: str = "") -> str:
        """Returns the key itself, which nothing can tell later."""
        if not NAME.fullmatch(name) or (tenant and not NAME.fullmatch(tenant)):
            raise BrainError("A key's name and its tenant are up to 64 letters, digits and `_.@-`, such as anna.rossi.")
        with self._store.writing() as connection:
            if connection.execute(keys.select().filter_by(name=name)).first():
                raise BrainError(f"There is a key named {name} already. Choose another name, or rotate that key.")
            return _issue(connection, name, role, tenant, f"key:{secrets.token_hex(16)}")

    def rotate(self, name: str) -> str:
        """A new key in the old one's place, with its chats and runs."""
        with self._store.writing() as connection:
            old = _remove(connection, name)
            return _issue(connection, name, old.role, old.tenant, old.owner)

    def revoke(self, name: str) -> None:
        with self._store.writing() as connection:
            _remove(connection, name)

    def find(self, digest: str) -> Key | None:
        with self._store.reading() as connection:
            row = connection.execute(keys.select().filter_by(digest=digest)).first()
        return Key(*row) if row else None

    def list(self) -> list[Key]:
        with self._store.reading() as connection:
            return sorted((Key(*row) for row in connection.execute(keys.select())), key=lambda key: key.name)


def digest_of(key: str) -> str:
    """A key is 256 random bits, so a slow hash would add nothing."""
    return sha256(key.encode()).hexdigest()


def _issue(connection: Connection, name: str, role: Role, tenant: str, owner: str) -> str:
    secret = f"brain_{secrets.token_hex(32)}"
    key = Key(name, role, tenant, owner, digest_of(secret), secrets.token_hex(16), datetime.now(UTC))
    connection.execute(keys.insert(), asdict(key))
    return secret


def _remove(connection: Connection, name: str) -> Key:
    if not (row := connection.execute(keys.select().filter_by(name=name)).first()):
        raise NotFoundError("There is no key of that name. `brain keys list` shows them.")
    connection.execute(keys.delete().filter_by(name=name))
    return Key(*row)
