"""Chats, each of which only its owner can find."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, and_, exists, func, select

from graphdb.errors import BrainError, NotFoundError
from store.database import Store
from store.tables import chats, turns

MOST_TURNS = 200
MOST_CHATS = 50_000
MOST_LISTED = 200
LONGEST_TITLE = 120
# Anyone can become a new visitor, so it is their turns together that are bounded.
MOST_VISITORS_TURNS = 20_000
VISITORS_KEPT_FOR = timedelta(days=30)


class NoRoomError(BrainError):
    """A limit on chats or turns has been reached."""


@dataclass(frozen=True)
class Owner:
    name: str = ""
    tenant: str = ""
    visitor: bool = False


@dataclass(frozen=True)
class ChatSummary:
    id: str
    title: str
    updated: datetime


@dataclass(frozen=True)
class StoredTurn:
    question: str
    answer: dict[str, Any]
    asked: datetime


class Chats:
    def __init__(self, store: Store, owner: Owner) -> None:
        self._store, self._owner = store, owner
        self._owned = and_(chats.c.tenant == owner.tenant, chats.c.owner == owner.name)

    def search(self, text: str = "") -> list[ChatSummary]:
        """The latest of those that have each word in their title or in a question, whatever its case and accents."""
        wanted = [
            chats.c.folded_title.contains(word, autoescape=True)
            | exists().where(turns.c.chat == chats.c.number, turns.c.folded_question.contains(word, autoescape=True))
            for word in _folded(text).split()
        ]
        found = select(chats.c.id, chats.c.title, chats.c.updated).where(self._owned, *wanted)
        with self._store.reading() as connection:
            rows = connection.execute(found.order_by(chats.c.updated.desc()).limit(MOST_LISTED))
            return [ChatSummary(*row) for row in rows]

    def read(self, chat_id: str) -> tuple[ChatSummary, list[StoredTurn]]:
        said = self._turns(chat_id, turns.c.question, turns.c.answer, turns.c.asked)
        with self._store.reading() as connection:
            return self._summary(connection, chat_id), [StoredTurn(*row) for row in connection.execute(said)]

    def questions(self, chat_id: str) -> list[str]:
        """Oldest first. A chat that has not begun has none."""
        with self._store.reading() as connection:
            return list(connection.scalars(self._turns(chat_id, turns.c.question)))

    def check_room(self, chat_id: str) -> None:
        with self._store.reading() as connection:
            self._check_room(connection, self._length(connection, chat_id))

    def append(self, chat_id: str, earlier: Sequence[str], question: str, answer: Mapping[str, Any]) -> bool:
        """False, with nothing kept, if the chat has gained a turn since the `earlier` ones."""
        now = datetime.now(UTC)
        with self._store.writing() as connection:
            delete_chats(connection, chats.c.expires < now)
            if (length := self._length(connection, chat_id)) > len(earlier):
                return False
            if length < len(earlier):
                raise _no_chat(chat_id)
            self._check_room(connection, length)
            if not length:
                owner = {"tenant": self._owner.tenant, "owner": self._owner.name}
                connection.execute(chats.insert(), owner | _titled(question) | {"id": chat_id, "updated": now})
            turn = {"position": length, "question": question, "folded_question": _folded(question), "answer": answer}
            connection.execute(turns.insert(), turn | {"chat": self._touch(connection, chat_id, now), "asked": now})
        return True

    def replace(self, chat_id: str, position: int, answer: Mapping[str, Any]) -> None:
        now = datetime.now(UTC)
        with self._store.writing() as connection:
            turn = turns.update().filter_by(chat=self._touch(connection, chat_id, now), position=position)
            connection.execute(turn.values(answer=answer, asked=now))

    def rename(self, chat_id: str, title: str) -> ChatSummary:
        with self._store.writing() as connection:
            connection.execute(chats.update().where(self._named(chat_id)).values(_titled(title)))
            return self._summary(connection, chat_id)

    def delete(self, chat_id: str) -> ChatSummary:
        with self._store.writing() as connection:
            summary = self._summary(connection, chat_id)
            delete_chats(connection, self._named(chat_id))
        return summary

    def _named(self, chat_id: str) -> ColumnElement[bool]:
        return self._owned & (chats.c.id == chat_id)

    def _turns(self, chat_id: str, *columns: ColumnElement[Any]) -> Any:
        return select(*columns).join_from(turns, chats).where(self._named(chat_id)).order_by(turns.c.position)

    def _summary(self, connection: Connection, chat_id: str) -> ChatSummary:
        row = connection.execute(select(chats.c.id, chats.c.title, chats.c.updated).where(self._named(chat_id))).first()
        if not row:
            raise _no_chat(chat_id)
        return ChatSummary(*row)

    def _length(self, connection: Connection, chat_id: str) -> int:
        return _count(connection, turns.join(chats), self._named(chat_id))

    def _touch(self, connection: Connection, chat_id: str, now: datetime) -> int:
        """Returns the chat's number."""
        if (number := connection.scalar(select(chats.c.number).where(self._named(chat_id)))) is None:
            raise _no_chat(chat_id)
        expires = now + VISITORS_KEPT_FOR if self._owner.visitor else None
        connection.execute(chats.update().filter_by(number=number).values(updated=now, expires=expires))
        return int(number)

    def _check_room(self, connection: Connection, length: int) -> None:
        if length >= MOST_TURNS:
            raise NoRoomError(f"A chat holds up to {MOST_TURNS} questions. Start a new one.")
        if not length and _count(connection, chats, self._owned) >= MOST_CHATS:
            raise NoRoomError(f"Up to {MOST_CHATS:,} chats are kept. Delete one to start another.")
        unexpired = chats.c.expires >= datetime.now(UTC)
        if self._owner.visitor and _count(connection, turns.join(chats), unexpired) >= MOST_VISITORS_TURNS:
            raise NoRoomError("There is no room for more visitors' chats. Delete one of yours, or sign in.")


def _count(connection: Connection, rows: FromClause, wanted: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(rows).where(wanted)).scalar_one()


def delete_chats(connection: Connection, wanted: ColumnElement[bool]) -> None:
    connection.execute(turns.delete().where(turns.c.chat.in_(select(chats.c.number).where(wanted))))
    connection.execute(chats.delete().where(wanted))


def _titled(text: str) -> dict[str, str]:
    title = " ".join(text.split())
    if len(title) > LONGEST_TITLE:
        title = f"{title[: LONGEST_TITLE - 1].rstrip()}…"
    return {"title": title, "folded_title": _folded(title)}


def _folded(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()


def _no_chat(chat_id: str) -> NotFoundError:
    return NotFoundError(f"There is no chat {chat_id}; it may have been deleted. GET /chats lists them.")
