"""Where a company's data comes from and what it becomes, as declared in its `sources.yaml`."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from apscheduler.triggers.cron import CronTrigger
from pydantic import Field, model_validator

from graphdb.declarations import Declared
from graphdb.records import Link
from graphdb.schema import Name
from ingest.api import Api, FieldPath, Paging, UrlPath

DOCUMENTS = "documents"

Columns = str | Annotated[tuple[str, ...], Field(min_length=1)]


def columns_in(columns: Columns) -> tuple[str, ...]:
    return (columns,) if isinstance(columns, str) else columns


class Schedule(Declared):
    every_s: float | None = Field(None, ge=1)
    cron: str | None = Field(None, description="The five fields of a crontab line.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.every_s is None) == (self.cron is None):
            raise ValueError("give either `every_s` or `cron`")
        if self.cron is not None:
            CronTrigger.from_crontab(self.cron, "UTC")
            # APScheduler numbers the days from Monday, and crontab from Sunday.
            if any(map(str.isdigit, self.cron.split()[-1])):
                raise ValueError("give the days of the week by name, such as mon-fri")
        return self


class Search(Declared):
    parameter: str
    fields: tuple[FieldPath, ...] = Field(min_length=1, description="It finds rows with the text in one of these.")


class Reference(Declared):
    """A field that holds the key of another node, or a list of keys."""

    type: Name
    to: Name | None = None
    from_: Name | None = Field(None, alias="from")

    @model_validator(mode="after")
    def _has_one_end(self) -> Self:
        if (self.to is None) == (self.from_ is None):
            raise ValueError("give either `to` or `from`")
        return self

    def link(self, key: str) -> Link:
        return Link(self.type, self.to or self.from_ or "", key, incoming=self.to is None)


class Fields(Declared):
    label: Name
    properties: dict[Name, FieldPath] = Field({}, description="The field that gives each property.")
    links: dict[FieldPath, Reference] = Field({}, description="By the field that holds the key.")


class Nested(Fields):
    type: Name = Field(description="The relationship from the row's node to each nested one.")
    path: UrlPath | None = Field(None, exclude=True, description="Their own endpoint, with {key} for the row's key.")
    rows: FieldPath | None = Field(None, exclude=True, description="Where its reply holds them.")
    paging: Paging | None = Field(None, exclude=True, description="In place of the API's.")


class LabelChoice(Declared):
    field: FieldPath
    values: dict[str, Name] = Field(min_length=1)


class RowMapping(Fields):
    key: FieldPath
    label_by: LabelChoice | None = None
    nested: dict[FieldPath, Nested] = Field({}, description="By the field that holds the rows.")

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(self.label_by.values.values())) if self.label_by else [self.label]

    @property
    def fetches_nested(self) -> bool:
        return any(nested.path for nested in self.nested.values())


class Child(Declared):
    """An endpoint with one conversation for each row of its parent."""

    path: UrlPath = Field(description="With {key} for the parent's key.")
    rows: FieldPath | None = None
    paging: Paging | None = Field(None, exclude=True, description="In place of the API's.")
    speaker: FieldPath = "speaker"
    words: FieldPath = "text"
    label: Name
    type: Name = Field(description="The relationship from the parent's node.")
    property: Name = Field(description="The property that holds the whole text.")
    reader: str | None = Field(None, pattern=r"^.+\.py:\w+$", description="A function, as FILE.py:NAME.")
    reader_uses: tuple[str, ...] = Field((), description="Patterns for the other files that its result depends on.")


class Endpoint(RowMapping):
    path: UrlPath
    rows: FieldPath | None = Field(None, description="Where a reply holds its rows, unless it is the list itself.")
    children: dict[Name, Child] = Field({}, description="By the end of their keys and source names.")
    # Excluded from digests: when and how rows are read does not change what they become.
    max_age_s: float | None = Field(None, ge=0, exclude=True)
    schedule: Schedule | None = Field(None, exclude=True)
    filters: dict[str, FieldPath] = Field(
        {}, exclude=True, description="The field that each parameter matches exactly, narrowest first."
    )
    search: Search | None = Field(None, exclude=True)
    row_path: UrlPath | None = Field(None, exclude=True, description="Where one row is, with {key} for its key.")
    paging: Paging | None = Field(None, exclude=True, description="In place of the API's.")

    @property
    def key_parameter(self) -> str | None:
        """The filter, or else the search, that finds a row by its key."""
        searched = self.search.parameter if self.search and self.key in self.search.fields else None
        return next((parameter for parameter, path in self.filters.items() if path == self.key), searched)

    @property
    def is_asked_by_key(self) -> bool:
        return bool(self.row_path or self.key_parameter)


class Database(Declared):
    url_env: str = Field(description="The environment variable that holds its URL.")


class TableMapping(RowMapping):
    """Its fields are columns, whose names may hold dots, and several of which may be joined."""

    key: str | tuple[str, ...] = Field(  # type: ignore[assignment]
        description="Several columns are joined with a slash. With none, rows are numbered."
    )
    properties: dict[Name, Columns] = Field({}, description="Several are joined with spaces.")  # type: ignore[assignment]
    links: dict[str, Reference] = Field({}, description="By the column that holds the key.")
    file: str | None = Field(None, description="Its path in the data folder.")
    sheet: str | None = Field(None, coerce_numbers_to_str=True)
    rows: FieldPath | None = Field(None, description="Where a JSON file holds its rows, unless it is the list itself.")
    table: str | None = Field(None, description="A table or view of the database.")
    query: str | None = Field(None, description="An SQL query that only reads.")
    decimal: Literal[".", ","] | None = Field(None, description="For columns that could have either mark.")
    dates: Literal["dmy", "mdy", "ymd"] | None = Field(None, description="For columns that could be in either order.")
    encoding: str | None = None
    delimiter: str | None = Field(None, min_length=1, max_length=1)
    max_age_s: float | None = Field(None, ge=0)
    schedule: Schedule | None = None

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if sum(map(bool, (self.file, self.table, self.query))) != 1:
            raise ValueError("give one of `file`, `table` and `query`")
        if self.file and (Path(self.file).is_absolute() or ".." in Path(self.file).parts or "\0" in self.file):
            raise ValueError("give `file` as a path inside the data folder")
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise ValueError(f"{self.encoding} is not an encoding, as utf-8 and cp1252 are") from None
        return self

    @property
    def columns(self) -> list[str]:
        joined = [name for each in (self.key, *self.properties.values()) for name in columns_in(each)]
        choice = [self.label_by.field] if self.label_by else []
        return list(dict.fromkeys([*joined, *self.links, *self.nested, *choice]))

    def as_rows(self) -> RowMapping:
        """For rows whose columns have been read and joined, which leaves one field for each use."""
        return RowMapping(
            label=self.label,
            key="key",
            properties={name: f"property {name}" for name in self.properties},
            links={f"link {at}": each for at, each in enumerate(self.links.values())},
            nested={f"nested {at}": each for at, each in enumerate(self.nested.values())},
            label_by=self.label_by and self.label_by.model_copy(update={"field": "label"}),
        )


class Derivation(RowMapping):
    query: Path
    key: FieldPath = "key"
    follows: tuple[str, ...] | None = Field(
        None, exclude=True, description="The trails from a node to those that its facts rest on."
    )


class Sources(Declared):
    api: Api | None = None
    endpoints: dict[str, Endpoint] = Field({}, description="By source name, in order of precedence.")
    database: Database | None = None
    tables: dict[str, TableMapping] = Field({}, description="By source name, in order of precedence after endpoints.")
    derived: dict[Name, Derivation] = Field({}, description="In the order that they run in.")
    max_age_s: float = Field(300, ge=0, description="How old rows may be when a question reads them.")
    schedule: Schedule = Schedule(every_s=900)

    @cached_property
    def listed(self) -> dict[str, Endpoint | TableMapping]:
        """The sources of rows."""
        return {**self.endpoints, **self.tables}

    def schedule_of(self, name: str) -> Schedule:
        """Of an endpoint, with its children, of a table, or of the documents."""
        source = self.listed.get(name)
        return (source and source.schedule) or self.schedule

    def max_age_of(self, name: str) -> float:
        own = self.listed[name].max_age_s
        return self.max_age_s if own is None else own

    def children_of(self, name: str) -> list[str]:
        """The sources that are read with this one; only an endpoint has any."""
        endpoint = self.endpoints.get(name)
        return [f"{name}/{child}" for child in endpoint.children] if endpoint else []

    @property
    def names(self) -> list[str]:
        """Every source, in order of precedence."""
        children = [child for name in self.endpoints for child in self.children_of(name)]
        return [*self.endpoints, *self.tables, *children, DOCUMENTS, *(f"derived/{name}" for name in self.derived)]
