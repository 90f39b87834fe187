"""One node, and what lies next to it."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from agent import answer
from agent.exploring.subgraph import check_names, find_nodes, label_of_id, relationship_types, subgraph
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema

LONGEST_TEXT = 100_000

Direction = Literal["out", "in"]

_AROUND = f"""
MATCH (n:{OWNED} {{_id: $wanted.id}})-[r]-(other:{OWNED}) WHERE type(r) IN $wanted.types
WITH r, other, CASE startNode(r) WHEN n THEN 'out' ELSE 'in' END AS direction"""

# Labels are grouped by, since they are read faster than an id; any one neighbour then tells the narrowest.
COUNTS = f"""{_AROUND}
WITH type(r) AS type, direction, labels(other) AS labels, collect(DISTINCT other) AS others
RETURN type, direction, split(others[0]._id, ':')[0] AS label, sum(size(others)) AS count
ORDER BY type, direction, label"""

PAGE = f"""{_AROUND}
WHERE ($wanted.direction IS NULL OR direction = $wanted.direction)
  AND ($wanted.label IS NULL OR $wanted.label IN labels(other))
WITH other, collect(r) AS edges
WITH collect([other._id, other, edges]) AS neighbours
RETURN size(neighbours) AS total, COLLECT {{
  UNWIND neighbours AS each WITH each WHERE each[0] > $wanted.after RETURN each[1..] ORDER BY each[0] LIMIT $most
}} AS page"""

BEYOND = f"""
UNWIND $wanted.links AS id
MATCH (:{OWNED} {{_id: id}})-[r]-(other:{OWNED}) WHERE type(r) IN $wanted.types
RETURN collect(other) AS nodes, collect(r) AS edges"""


class NeighbourCount(BaseModel):
    type: str
    direction: Direction
    label: str
    count: int


class Details(BaseModel):
    node: answer.Node
    neighbours: list[NeighbourCount]
    questions: list[str] = Field([], description="Those that the company offers about it and the planner can plan.")
    truncated: bool = Field(description="Whether a very long text was cut.")


class Page(answer.Evidence):
    """The node itself comes first, then its neighbours in the order of their ids, then any beyond links."""

    total: int = Field(description="How many neighbours there are on all pages.")
    next: str | None = Field(description="The `after` of the next page, if there is one.")


class Narrowing(NamedTuple):
    type: str | None = None
    direction: Direction | None = None
    label: str | None = None


def details(graph: Graph, schema: Schema, node_id: str) -> Details:
    [node] = find_nodes(graph, [node_id])
    [shown] = subgraph(graph, [node], [], truncated=False).nodes
    texts = {name: node[name] for name in shown.properties if isinstance(node[name], str)}
    shown.properties |= {name: text[:LONGEST_TEXT] for name, text in texts.items()}
    rows = graph.read(COUNTS, {"wanted": {"id": node_id, "types": relationship_types(schema)}})
    return Details(
        node=shown,
        neighbours=[NeighbourCount(**row) for row in rows],
        truncated=any(len(text) > LONGEST_TEXT for text in texts.values()),
    )


def neighbours(
    graph: Graph, schema: Schema, node_id: str, only: Narrowing, after: str, limit: int, *, through_links: bool
) -> Page:
    """Pages follow an id, not an offset, so that a sync between two of them skips and repeats nothing."""
    types = relationship_types(schema)
    check_names("relationship type", [only.type], types)
    check_names("label", [only.label], schema.labels)
    [node] = find_nodes(graph, [node_id])
    wanted = only._asdict() | {"id": node_id, "types": [only.type] if only.type else types, "after": after}
    [row] = graph.read(PAGE, {"wanted": wanted, "most": limit + 1})
    page, more = row["page"][:limit], len(row["page"]) > limit
    others, edges = [other for other, _ in page], [edge for _, edges in page for edge in edges]
    nodes = [node, *others]
    if through_links and (links := [each["_id"] for each in others if schema.labels[label_of_id(each["_id"])].link]):
        [beyond] = graph.read(BEYOND, {"wanted": {"links": links, "types": types}})
        nodes, edges = nodes + beyond["nodes"], edges + beyond["edges"]
    shown = subgraph(graph, nodes, edges, truncated=more)
    return Page(**dict(shown), total=row["total"], next=others[-1]["_id"] if more else None)
