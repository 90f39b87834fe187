"""Nodes and the relationships among them, in the shape of an answer's evidence."""

from collections.abc import Iterable, Sequence

from neo4j.graph import Node, Relationship

from agent.answer import Evidence
from agent.evidence import edges_between, shown_node
from cypher.guard import QueryError
from graphdb.connection import Graph
from graphdb.errors import NotFoundError
from graphdb.schema import OWNED, Schema
from graphdb.state import read_state


def relationship_types(schema: Schema) -> list[str]:
    return list(dict.fromkeys(edge.type for edge in schema.relationships))


def check_names(kind: str, names: Iterable[str | None], known: Iterable[str]) -> None:
    choices = list(known)
    for name in names:
        if name is not None and name not in choices:
            raise QueryError(f"There is no {kind} {name}. Give one of: {', '.join(choices)}.")


def existing_nodes(graph: Graph, ids: Sequence[str]) -> dict[str, Node]:
    [row] = graph.read(
        f"UNWIND $wanted.ids AS id MATCH (n:{OWNED} {{_id: id}}) RETURN collect(n) AS nodes", {"wanted": {"ids": ids}}
    )
    return {node["_id"]: node for node in row["nodes"]}


def find_nodes(graph: Graph, ids: Sequence[str]) -> list[Node]:
    """In the order of `ids`, all of which must exist."""
    found = existing_nodes(graph, ids)
    if missing := [each for each in ids if each not in found]:
        raise NotFoundError(f"There is no node {missing[0]}. An id is Label:KEY; a search gives it.")
    return [found[each] for each in ids]


def subgraph(graph: Graph, nodes: Iterable[Node], edges: Iterable[Relationship], *, truncated: bool) -> Evidence:
    state, distinct = read_state(graph), {node.element_id: node for node in nodes}
    return Evidence(
        nodes=[shown_node(node, state) for node in distinct.values()],
        edges=list(edges_between(edges, distinct)),
        truncated=truncated,
    )


def label_of_id(node: str) -> str:
    return node.partition(":")[0]
