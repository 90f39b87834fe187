"""Neo4j's values as JSON."""

import datetime
import math
from collections.abc import Mapping
from typing import Any

from neo4j import graph, spatial, time

from graphdb.schema import OWNED

BOOKKEEPING = frozenset({"BrainState", "BrainLease", "BrainRedo", "BrainReread", "BrainWrite"})


def to_json(value: Any) -> Any:
    """Times become ISO 8601 text. JSON has no NaN or infinity, so those become null."""
    match value:
        case None | str() | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case time.Date() | time.Time() | time.DateTime() | time.Duration():
            return value.iso_format()
        case datetime.date() | datetime.time():
            return value.isoformat()
        case graph.Node() if value.labels & BOOKKEEPING:
            return {"labels": sorted(value.labels), "properties": {}}
        case graph.Node():
            return {"labels": sorted(value.labels - {OWNED}), "properties": _properties(value)}
        case graph.Relationship():
            return {"type": value.type, "properties": _properties(value)}
        case graph.Path():
            return {"nodes": to_json(value.nodes), "relationships": to_json(value.relationships)}
        case spatial.Point():
            return {"srid": value.srid, "coordinates": to_json(list(value))}
        case Mapping():
            return {key: to_json(item) for key, item in value.items()}
        case list() | tuple():
            return [to_json(item) for item in value]
        case bytes() | bytearray():
            return value.hex()
        case _:
            return str(value)


def _properties(entity: graph.Node | graph.Relationship) -> dict[str, Any]:
    """Without our bookkeeping."""
    return {name: to_json(value) for name, value in entity.items() if not name.startswith("_")}
