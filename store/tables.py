"""The tables as the newest migration leaves them."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)


class Moment(TypeDecorator[datetime]):
    """Kept in UTC with no zone, since SQLite has none."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Words(TypeDecorator[str]):
    """PostgreSQL holds no NUL in text, so neither database is given one."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\N{REPLACEMENT CHARACTER}")


# SQLite numbers only a column of the type INTEGER by itself.
Serial = BigInteger().with_variant(Integer, "sqlite")

metadata = MetaData()

syncs = Table(
    "brain_syncs",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("started", Moment, nullable=False),
    Column("finished", Moment, nullable=False),
    Column("trigger", Words, nullable=False),
    Column("created", Integer, nullable=False),
    Column("updated", Integer, nullable=False),
    Column("deleted", Integer, nullable=False),
    Column("failed", Integer, nullable=False),
    Column("failures", JSON, nullable=False),
)

changes = Table(
    "brain_changes",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("seen", Moment, nullable=False, index=True),
    Column("source", Words, nullable=False),
    Column("label", Words, nullable=False),
    Column("key", Words, nullable=False),
    Column("name", Words),
    Column("whole_label", Words),
    Column("whole_key", Words),
    Column("kind", Words, nullable=False),
    Column("fields", JSON, nullable=False),
)

# One row: the history lacks no change from `complete_since` up to the graph's `revision`.
coverage = Table(
    "brain_coverage",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("complete_since", Moment),
    Column("revision", BigInteger),
)

saved_queries = Table(
    "brain_saved_queries",
    metadata,
    Column("name", Words, primary_key=True),
    Column("text", Words, nullable=False),
    Column("description", Words, nullable=False),
    Column("parameters", JSON, nullable=False),
    Column("saved", Moment, nullable=False),
)

# A client chooses the `id`, so it is unique only for an owner. The databases fold case differently, so we do it.
chats = Table(
    "brain_chats",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("tenant", Words, nullable=False),
    Column("owner", Words, nullable=False),
    Column("id", Words, nullable=False),
    Column("title", Words, nullable=False),
    Column("folded_title", Words, nullable=False),
    Column("updated", Moment, nullable=False),
    Column("expires", Moment, index=True),
    UniqueConstraint("tenant", "owner", "id", name="brain_chats_id"),
)

turns = Table(
    "brain_turns",
    metadata,
    Column("chat", Serial, ForeignKey(chats.c.number), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("question", Words, nullable=False),
    Column("folded_question", Words, nullable=False),
    Column("asked", Moment, nullable=False),
    Column("answer", JSON, nullable=False),
)

keys = Table(
    "brain_keys",
    metadata,
    Column("name", Words, primary_key=True),
    Column("role", Words, nullable=False),
    Column("tenant", Words, nullable=False),
    Column("owner", Words, nullable=False),
    Column("digest", Words, nullable=False),
    Column("salt", Words, nullable=False),
    Column("made", Moment, nullable=False),
    UniqueConstraint("digest", name="brain_keys_digest"),
)

files = Table(
    "brain_files",
    metadata,
    Column("name", Words, primary_key=True),
    Column("tenant", Words, nullable=False),
    Column("is_visitors", Boolean, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("expires", Moment, nullable=False, index=True),
    Column("content", LargeBinary, nullable=False),
)

# `report` is the whole run; the columns before it are what lists show and filter by.
runs = Table(
    "brain_runs",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("run_id", Words, nullable=False),
    Column("tenant", Words, nullable=False),
    Column("owner", Words, nullable=False),
    Column("started", Moment, nullable=False, index=True),
    Column("state", Words, nullable=False),
    Column("alive_until", Moment),
    Column("question", Words, nullable=False),
    Column("status", Words),
    Column("planner", Words),
    Column("intent", Words),
    Column("queue", Words),
    Column("verdict", Words),
    Column("duration_ms", Double),
    Column("tokens", BigInteger),
    Column("cost", Double),
    Column("policy_flags", JSON, nullable=False),
    Column("report", JSON, nullable=False),
    UniqueConstraint("run_id", name="brain_runs_id"),
)
