"""The way from one label to another."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import networkx as nx

from cypher.plan import Step
from graphdb.schema import Relationship, Schema

# A link label is half a step away on each side, so an order is as near to its products as to its customer.
LINK_WEIGHT = 0.5
# Going up to a shared parent and down again relates siblings, which is seldom what is meant.
SIBLING_PENALTY = 0.6
# Between a label and a narrower one, a way through the narrower would lose nodes.
NARROWING_PENALTY = 0.01
MOST_ROUTES_WEIGHED = 36


class Route(NamedTuple):
    steps: tuple[Step, ...]
    cost: float


class Paths:
    def __init__(self, schema: Schema, preferred: Iterable[Sequence[str]] = (), ends: Iterable[str] = ()) -> None:
        """`preferred` lists chains of labels that beat any other way; no other way passes through `ends`."""
        self._schema, self._ends = schema, frozenset(ends)
        self._graph: nx.DiGraph[str] = nx.DiGraph()
        self._graph.add_nodes_from(schema.labels)
        self._routes: dict[tuple[str, str], Route | None] = {}
        for edge in reversed(schema.relationships):  # the first declared between two labels wins
            many_starts, many_ends = edge.cardinality.startswith("many"), edge.cardinality.endswith("many")
            for start, end in product(schema.within(edge.start), schema.within(edge.end)):
                extra = 0 if (start, end) == (edge.start, edge.end) else NARROWING_PENALTY
                self._graph.add_edge(end, start, step=Step(edge.type, False, start, many_starts), extra=extra)
                self._graph.add_edge(start, end, step=Step(edge.type, True, end, many_ends), extra=extra)
        for labels in preferred:
            self.prefer(labels)

    def prefer(self, labels: Sequence[str]) -> None:
        if len(labels) < 2:
            raise ValueError("a path needs at least two labels")
        for chain in (labels, labels[::-1]):
            self._routes[chain[0], chain[-1]] = self._route(chain, penalty=0)

    def between(self, start: str, end: str) -> Route | None:
        if (start, end) not in self._routes:
            self._routes[start, end] = self._cheapest(start, end)
        return self._routes[start, end]

    def among(self, label: str) -> list[Step]:
        """The steps, both ways, of the relationships between two nodes of this label."""
        return [
            step
            for edge in self._schema.relationships
            if edge.start == edge.end == label
            for step in (
                Step(edge.type, True, label, edge.cardinality.endswith("many")),
                Step(edge.type, False, label, edge.cardinality.startswith("many")),
            )
        ]

    def back(self, step: Step) -> Step:
        """The other way along one of those."""
        return next(each for each in self.among(step.label) if each.type == step.type and each != step)

    def _cheapest(self, start: str, end: str) -> Route | None:
        if start == end:
            return None
        passable = self._graph.subgraph(set(self._graph) - self._ends | {start, end})
        if not nx.has_path(passable, start, end):
            return None
        routes: list[Route] = []
        for chain in nx.shortest_simple_paths(passable, start, end):
            if routes and (len(chain) > len(routes[0].steps) + 2 or len(routes) >= MOST_ROUTES_WEIGHED):
                break
            routes.append(self._route(chain, SIBLING_PENALTY))
        return min(routes, key=lambda route: (route.cost, route.steps))

    def _route(self, labels: Sequence[str], penalty: float) -> Route:
        steps, cost = [], 0.0
        for start, end in pairwise(labels):
            if not self._graph.has_edge(start, end):
                raise ValueError(f"no relationship joins {start} and {end}")
            steps.append(self._graph.edges[start, end]["step"])
            cost += self._graph.edges[start, end]["extra"]
            cost += LINK_WEIGHT if self._schema.labels[start].link or self._schema.labels[end].link else 1
        siblings = sum(not up.many and down.many for up, down in pairwise(steps))
        return Route(tuple(steps), cost + penalty * siblings)


def reaches_twice(steps: Sequence[Step], label: str, schema: Schema) -> bool:
    """Whether two ways along the steps can end at one node: they must part, and then meet again."""
    parted = False
    for step in steps:
        start, end = (label, step.label) if step.outgoing else (step.label, label)
        meets = any(
            edge.cardinality.startswith("many") if step.outgoing else edge.cardinality.endswith("many")
            for edge in declaring(start, step.type, end, schema)
        )
        if parted and meets:
            return True
        parted, label = parted or step.many, step.label
    return False


def declaring(start: str, kind: str, end: str, schema: Schema) -> list[Relationship]:
    """The declarations under which nodes of these labels may be joined in this way."""
    return [
        edge
        for edge in schema.relationships
        if edge.type == kind and overlap(start, edge.start, schema) and overlap(end, edge.end, schema)
    ]


def overlap(one: str, other: str, schema: Schema) -> bool:
    """Whether a node can have both labels."""
    return one in schema.lineage(other) or other in schema.lineage(one)
