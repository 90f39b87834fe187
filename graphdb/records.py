"""What a source says about one node: the unit that ingestors produce and the writer stores."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

Value = str | int | float | bool | date | list[str]


class Link(NamedTuple):
    """An edge between a record's node and another node, which need not exist yet."""

    type: str
    label: str
    key: str
    incoming: bool = False


@dataclass(slots=True)
class Record:
    """An unknown property is left out. Several sources may each hold a record for the same node."""

    label: str
    key: str
    properties: dict[str, Value] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
