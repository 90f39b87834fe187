"""A query's result as a file."""

import re
from collections import defaultdict
from typing import Any, Literal

import networkx as nx

from api.querying.analyst import CypherResult
from graphdb.tabular import cell_text, csv_text

FileFormat = Literal["json", "csv", "graphml"]
MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "graphml": "application/graphml+xml"}
# XML cannot hold these, even escaped.
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def exported(result: CypherResult, form: FileFormat) -> bytes:
    match form:
        case "json":
            return result.model_dump_json().encode()
        case "csv":
            return csv_text(result.columns, result.rows).encode()
        case "graphml":
            return _graphml(result).encode()


def is_cut(result: CypherResult, form: str) -> bool:
    return result.evidence.truncated if form == "graphml" else result.truncated


def _graphml(result: CypherResult) -> str:
    nodes = {
        node.id: {**node.properties, "label": node.label, "key": node.key, "name": node.name}
        for node in result.evidence.nodes
    }
    types = defaultdict[str, set[type]](set)
    for properties in nodes.values():
        for name, value in properties.items():
            types[name].add(type(value))
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(truncated=result.evidence.truncated)
    for identity, properties in nodes.items():
        graph.add_node(identity)
        graph.nodes[identity].update({name: _attribute(value, types[name]) for name, value in properties.items()})
    for number, edge in enumerate(result.evidence.edges):
        graph.add_edge(edge.source, edge.target, f"e{number}", type=edge.type)
    return NOT_XML.sub("\ufffd", "\n".join(nx.generate_graphml(graph))) + "\n"


def _attribute(value: Any, types: set[type]) -> Any:
    """GraphML gives an attribute one type for all nodes, and has no lists."""
    if types in ({bool}, {int}):
        return value
    return float(value) if types <= {int, float} else cell_text(value)
