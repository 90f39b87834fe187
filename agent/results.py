"""What queries return, before it is put into words."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from neo4j import time
from neo4j.graph import Node

from cypher.plan import Aggregate, Contrast, Grouping, Listing, Value
from cypher.templates import Template
from graphdb.values import to_json


class Cell(NamedTuple):
    """`value` is None if unknown. A related field has one item for each related node."""

    value: Any
    unit: str | None = None
    mixed_units: bool = False

    @property
    def is_filled(self) -> bool:
        return self.value not in (None, [])


class Row(NamedTuple):
    node: Node
    cells: dict[Value, Cell]


@dataclass
class TemplateRows:
    template: Template
    rows: list[dict[str, Any]]


@dataclass
class Rows:
    """`asked` columns are the answer, and those `beside` explain it; `card` columns are always shown of the label."""

    query: Listing
    total: int
    measures: dict[Aggregate, Cell]
    rows: list[Row]
    asked: tuple[Value, ...]
    beside: tuple[Value, ...]
    card: tuple[Value, ...]
    holds: int = 0
    fails: int = 0
    explanations: list[TemplateRows] = field(default_factory=list)

    def column(self, value: Value) -> list[Cell]:
        return [row.cells[value] for row in self.rows]


class Group(NamedTuple):
    keys: list[Any]
    measures: dict[Aggregate, Cell]


@dataclass
class Groups:
    query: Grouping
    total: int
    groups: list[Group]


@dataclass
class Sides:
    query: Contrast
    first: Rows
    second: Rows


Result = Rows | Groups | Sides | TemplateRows


def label_of(node: Node) -> str:
    return str(node["_id"]).partition(":")[0]


def native(value: Any) -> Any:
    """The driver's dates as Python's."""
    if isinstance(value, list):
        return [native(item) for item in value]
    return value.to_native() if isinstance(value, time.Date) else value


def for_programs(value: Any) -> Any:
    """As JSON, in which a node is its key."""
    match value:
        case Cell():
            return for_programs(value.value)
        case list():
            return [for_programs(item) for item in value]
        case Node():
            return value["key"]
    return to_json(value)


def node_ids(value: Any) -> list[str]:
    match value:
        case Cell():
            return node_ids(value.value)
        case list():
            return list(dict.fromkeys(each for item in value for each in node_ids(item)))
        case Node():
            return [value["_id"]]
    return []


def found_anything(result: Result) -> bool:
    match result:
        case Sides():
            return bool(result.first.total or result.second.total)
        case TemplateRows():
            return bool(result.rows)
    return bool(result.total)
