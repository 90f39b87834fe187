"""The shortest ways between two nodes that mean something."""

from collections.abc import Collection

from pydantic import Field

from agent.answer import Evidence
from agent.exploring.subgraph import check_names, find_nodes, relationship_types, subgraph
from companies.company import Company
from graphdb.connection import Graph
from graphdb.schema import OWNED

MOST_STEPS = 10

# A node of one of the company's `ends` may have no way out but through another, as a fact is reached through its
# document, so its own neighbours are let through. Neo4j applies a test of all nodes during its search, from both sides.
SHORTEST = f"""
MATCH (start:{OWNED} {{_id: $wanted.start}}), (end:{OWNED} {{_id: $wanted.end}})
WITH start, end, COLLECT {{
  UNWIND [start, end] AS tip
  MATCH (tip)--(near)
  WHERE any(label IN labels(tip) WHERE label IN $wanted.ends)
    AND none(label IN labels(near) WHERE label IN $wanted.shut)
  RETURN near
}} + [start, end] AS admitted
MATCH path = allShortestPaths((start)-[*..{MOST_STEPS}]-(end))
WHERE all(r IN relationships(path) WHERE type(r) IN $wanted.types)
  AND all(n IN nodes(path) WHERE n:{OWNED} AND (
    none(label IN labels(n) WHERE label IN $wanted.ends OR label IN $wanted.shut) OR n IN admitted))
RETURN path LIMIT $most"""


class Paths(Evidence):
    paths: list[list[str]] = Field(description="Each path as the ids along it. All are equally short.")


def shortest_paths(graph: Graph, company: Company, start: str, end: str, avoid: Collection[str], limit: int) -> Paths:
    """With no path, the two nodes stand alone."""
    schema, terms = company.schema, company.terms
    check_names("label", avoid, schema.labels)
    tips = find_nodes(graph, [start, end])
    if start == end:
        return Paths(**dict(subgraph(graph, tips, [], truncated=False)), paths=[[start]])
    # That two things are tied to the only node of its kind says nothing about them.
    shut = [*avoid, *(label for label, habits in terms.habits.items() if habits.single)]
    wanted = {
        "start": start,
        "end": end,
        "ends": terms.declared.ends,
        "shut": shut,
        "types": relationship_types(schema),
    }
    rows = graph.read(SHORTEST, {"wanted": wanted, "most": limit + 1})
    paths = [row["path"] for row in rows[:limit]]
    nodes = [*tips, *(node for path in paths for node in path.nodes)]
    shown = subgraph(graph, nodes, [edge for path in paths for edge in path], truncated=len(rows) > limit)
    return Paths(**dict(shown), paths=sorted(map(list, {tuple(node["_id"] for node in path.nodes) for path in paths})))
