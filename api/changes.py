"""A request for a page of the history, as HTTP and the command line both take it."""

from datetime import date, datetime, time
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from cypher.guard import QueryError
from graphdb.schema import Schema
from store.history import Changes, History


def _moment(text: object, time_of_day: time) -> object:
    """A day, or a time with no zone, is local."""
    if not isinstance(text, str):
        return text
    try:
        is_day = len(text) <= len("2026-06-15")
        moment = datetime.combine(date.fromisoformat(text), time_of_day) if is_day else datetime.fromisoformat(text)
        return moment.astimezone()
    except (ValueError, OverflowError):
        raise ValueError("write it as 2026-06-15 or 2026-06-15T08:30:00Z; in a URL, + is written %2B") from None


class ChangesQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")

    since: Annotated[datetime | None, BeforeValidator(lambda text: _moment(text, time.min))] = Field(
        None, description="An ISO day or time; the server's zone unless one is given."
    )
    until: Annotated[datetime | None, BeforeValidator(lambda text: _moment(text, time.max))] = Field(
        None, description="The same. A day is included whole."
    )
    label: str | None = Field(None, description="Only records of this label, and their parts.")
    key: str | None = Field(None, description="Only the record with this key, and its parts.")
    before: int | None = Field(None, ge=1, lt=2**63, description="For the next page: the last `id` of this one.")
    limit: int = Field(100, ge=1, le=1000)

    def run(self, history: History, schema: Schema) -> Changes:
        if self.label and self.label not in schema.labels:  # an empty page would say that nothing changed
            raise QueryError(f"There is no label {self.label}. Use one of: {', '.join(schema.labels)}.")
        labels = schema.within(self.label) if self.label else []
        keys = [self.key] if self.key else []
        return history.changes(self.since, self.until, labels=labels, keys=keys, before=self.before, limit=self.limit)
