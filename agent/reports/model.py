"""A report, whatever its format. Every text is plain, and already in the report's language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

Format = Literal["html", "pptx", "docx", "pdf", "xlsx"]
ColumnType = Literal["text", "integer", "number", "money", "date"]
# None is unknown, or does not apply.
Content = str | int | float | date | None


@dataclass(frozen=True)
class Column:
    """`unit` holds for every row; where rows differ, their units are a text column. With "%", 12.5 is 12.5%."""

    heading: str
    type: ColumnType = "text"
    unit: str | None = None

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number", "money")


@dataclass(frozen=True)
class Table:
    """`rows` may be lazy, and can be gone through again. `count` and `totals`, by column index, are over all rows."""

    columns: Sequence[Column]
    rows: Iterable[Sequence[Content]]
    count: int
    totals: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Figure:
    """A key figure: `text` is for reading, with its unit; `value` is for a typed cell."""

    name: str
    text: str
    value: Content = None
    type: ColumnType = "text"
    unit: str | None = None


@dataclass(frozen=True)
class Section:
    """`chart` is a Vega-Lite specification with its data. `mark` says whether the rows are recorded or inferred.

    Neighbouring sections with the same `group` belong together, on one slide if they fit. A `card` is one record,
    which reads better as names and values than as a row. A `whole` table is never shortened in an answer.
    """

    title: str
    notes: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    table: Table | None = None
    chart: dict[str, Any] | None = None
    mark: str = ""
    group: str = ""
    card: bool = False
    whole: bool = False


@dataclass(frozen=True)
class Report:
    """`provenance` is the sentence that gives `sources` and `as_of`. `gaps` are what the data cannot tell."""

    title: str
    subtitle: str = ""
    language: str = "en"
    lead: str = ""
    figures: Sequence[Figure] = ()
    warnings: Sequence[str] = ()
    assumptions: Sequence[str] = ()
    gaps: Sequence[str] = ()
    sections: Sequence[Section] = ()
    sources: Sequence[str] = ()
    as_of: datetime | None = None
    provenance: str = ""
    company: str = ""


@dataclass(frozen=True)
class Layout:
    """What was asked of a file's length: exactly so many `slides`, or at most so many `pages`."""

    slides: int | None = None
    pages: int | None = None
