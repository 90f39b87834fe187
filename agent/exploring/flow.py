"""Where each label stands in a picture of the company, from upstream to downstream."""

from collections.abc import Sequence
from statistics import median_low

import networkx as nx

from graphdb.schema import Schema


def columns(schema: Schema, declared: Sequence[Sequence[str]]) -> dict[str, int]:
    """A label that the declared flow leaves out stands among the nearest ones that it names."""
    if not declared:
        return _by_dependence(schema)
    placed = {label: column for column, labels in enumerate(declared) for label in labels}
    ties = nx.Graph([(edge.start, edge.end) for edge in schema.relationships])
    ties.add_edges_from((name, label.is_a or name) for name, label in schema.labels.items())

    def nearest(label: str) -> int:
        for ring in nx.bfs_layers(ties, label):
            if near := [placed[other] for other in ring if other in placed]:
                return median_low(near)
        return len(declared)

    return {label: nearest(label) for label in schema.labels}


def _by_dependence(schema: Schema) -> dict[str, int]:
    """A parent comes before its many children; otherwise the arrows give the order. A cycle shares a column."""
    order = nx.DiGraph(
        (edge.end, edge.start) if edge.cardinality == "many_to_one" else (edge.start, edge.end)
        for edge in schema.relationships
    )
    order.add_nodes_from(schema.labels)
    cycles = nx.condensation(order)
    depths = {cycle: depth for depth, level in enumerate(nx.topological_generations(cycles)) for cycle in level}
    return {label: depths[cycles.graph["mapping"][label]] for label in schema.labels}
