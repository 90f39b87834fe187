"""Starting a graph anew when the declarations that gave it its shape have changed."""

from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.lease import FencedGraph
from graphdb.links import LinkRules
from graphdb.records import Link
from graphdb.redo import RedoLog
from graphdb.schema import OWNED, PropertyType, Schema
from graphdb.state import State, write_state
from graphdb.stored import PENDING
from graphdb.writer import BATCH_NODES
from ingest.digest import digest_of
from ingest.sources import RowMapping, Sources

# No declarations have this shape, so a clearing that is interrupted is taken up again.
CLEARING = "clearing"

_CYPHER_TYPES: dict[PropertyType, str] = {
    "text": "STRING",
    "category": "STRING",
    "list": "LIST",
    "boolean": "BOOLEAN",
    "integer": "INTEGER",
    "number": "FLOAT",
    "money": "FLOAT",
    "date": "DATE",
}
_PROPERTIES = f"""
    MATCH (node:{OWNED}) UNWIND [name IN keys(node) WHERE NOT name STARTS WITH '_'] AS name
    RETURN DISTINCT split(node._id, ':')[0] AS label, labels(node) AS labels, name, valueType(node[name]) AS type"""
_EDGES = f"""
    MATCH (start:{OWNED})-[edge]->(end:{OWNED})
    RETURN DISTINCT split(start._id, ':')[0] AS start, type(edge) AS type, split(end._id, ':')[0] AS end"""


def shape_of(schema: Schema, sources: Sources) -> str:
    """It leaves out where and when rows are read, and defaults, which a later release may add to."""
    mapped = set(RowMapping.model_fields)
    mappings = [
        (name, mapping.model_dump(include=mapped, exclude_defaults=True)) for name, mapping in sources.listed.items()
    ]
    children = [
        (name, child.label, child.type, child.property)
        for endpoint in sources.endpoints.values()
        for name, child in endpoint.children.items()
    ]
    return f"{schema.shape}/{digest_of(mappings, children)}"


def fits(graph: Graph, schema: Schema) -> bool:
    """For a graph that does not say what shape it has: whether the schema declares all that is in it."""
    for row in graph.read(_PROPERTIES):
        label = row["label"]
        if label not in schema.labels or set(row["labels"]) != {OWNED, *schema.lineage(label)}:
            return False
        # A document's front matter is not declared, and documents give whole numbers without a fraction.
        declared = schema.properties(label).get(row["name"])
        if declared is None and label != "Document":
            return False
        if declared and not declared.documented and not row["type"].startswith(_CYPHER_TYPES[declared.type]):
            return False
    rules = LinkRules(schema)
    return all(rules.allows(row["start"], Link(row["type"], row["end"], "")) for row in graph.read(_EDGES))


def clear(graph: FencedGraph, state: State, shape: str) -> None:
    """The revision is left odd, as in a first sync, and still only grows: readers keep what they learnt by it."""
    empty = State(revision=state.revision | 1, company=state.company, shape=CLEARING)
    RedoLog(graph).clear()
    write_state(graph, empty)
    for label in (OWNED, PENDING):
        while graph.read(f"MATCH (node:{label}) RETURN 1 AS found LIMIT 1"):
            graph.write(f"MATCH (node:{label}) WITH node LIMIT {BATCH_NODES} DETACH DELETE node")
    write_state(graph, empty.model_copy(update={"shape": shape}))


def check_shape(state: State, shape: str) -> None:
    if state.shape not in ("", shape):
        raise BrainError(
            "Another process has rebuilt the graph from a changed schema.yaml or sources.yaml. Start this one again."
        )
