"""What queries return, before it is put into words."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from neo4j.graph import Node

from cypher.plan import Aggregate, Contrast, Grouping, Listing, Value
from cypher.templates import Template


class Cell(NamedTuple):
    """`value` is None if unknown. A related field has one item for each related node."""

    value: Any
    unit: str | None = None
    mixed_units: bool = False


class Row(NamedTuple):
    node: Node
    cells: dict[Value, Cell]


@dataclass
class Rows:
    """`asked` columns are the answer; `card` columns are what is always shown of the label."""

    query: Listing
    total: int
    measures: dict[Aggregate, Cell]
    rows: list[Row]
    asked: tuple[Value, ...]
    beside: tuple[Value, ...]
    card: tuple[Value, ...]
    holds: int = 0
    fails: int = 0
    explanations: list["TemplateRows"] = field(default_factory=list)

    @property
    def essence(self) -> object:
        figures = [cell.value for cell in self.measures.values()]
        asked = [[row.cells[column].value for column in self.asked] for row in self.rows]
        return self.total, figures, self.holds, sorted(row.node["key"] for row in self.rows), sorted(map(repr, asked))


class Group(NamedTuple):
    keys: list[Any]
    measures: dict[Aggregate, Cell]


@dataclass
class Groups:
    query: Grouping
    total: int
    groups: list[Group]

    @property
    def essence(self) -> object:
        return [(group.keys, list(group.measures.values())) for group in self.groups]


@dataclass
class Sides:
    query: Contrast
    first: Rows
    second: Rows

    @property
    def essence(self) -> object:
        return self.first.essence, self.second.essence


@dataclass
class TemplateRows:
    template: Template
    rows: list[dict[str, Any]]

    @property
    def essence(self) -> object:
        return self.rows


Result = Rows | Groups | Sides | TemplateRows


def label_of(node: Node) -> str:
    return str(node["_id"]).partition(":")[0]
