"""The tables as the newest migration leaves them."""

from datetime import UTC, datetime

from sqlalchemy import JSON, BigInteger, Column, DateTime, Dialect, Integer, MetaData, Table, Text, TypeDecorator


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
