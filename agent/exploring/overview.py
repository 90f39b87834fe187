"""A small picture of a graph of any size: connected, and with its share of every label."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from neo4j.graph import Relationship
from pydantic import Field

from agent.answer import Evidence
from agent.exploring.subgraph import existing_nodes, label_of_id, relationship_types, subgraph
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema, node_id

# Only so many relationships of each type are followed from a node, so that a hub neither slows nor fills the picture.
FAN_OUT = 6
# A label's share is taken in this many rounds, so that it is spread over the picture.
ROUNDS = 8
SEEDS_WEIGHED = 100
MOST_SEEDS = 20
MOST_EDGES_PER_NODE = 10


class Overview(Evidence):
    counts: dict[str, int] = Field(description="How many nodes of each label the whole graph has.")


def count_of(graph: Graph, label: str) -> int:
    """A node counts under its narrowest label only."""
    text = f"MATCH (n:{OWNED}) WHERE n._id STARTS WITH $wanted.prefix RETURN count(n) AS count"
    return int(graph.read(text, {"wanted": {"prefix": node_id(label, "")}})[0]["count"])


def choose(graph: Graph, schema: Schema, counts: Mapping[str, int], limit: int, aside: Collection[str]) -> list[str]:
    """The ids of at most `limit` nodes. If not all fit, none has a label that is set `aside`."""
    if sum(counts.values()) <= limit:
        return sorted(graph.read(f"MATCH (n:{OWNED}) RETURN collect(n._id) AS ids")[0]["ids"])
    wanted = {label: count for label, count in counts.items() if label not in aside} or counts
    return _Growth(graph, schema, shares(wanted, limit)).grow()


def overview(graph: Graph, schema: Schema, counts: dict[str, int], ids: list[str]) -> Overview:
    found = among(graph, schema, ids)
    truncated = found.truncated or len(ids) < sum(counts.values())
    return Overview(nodes=found.nodes, edges=found.edges, truncated=truncated, counts=counts)


def among(graph: Graph, schema: Schema, ids: list[str]) -> Evidence:
    """Those of the nodes that exist, and the relationships between them."""
    most = MOST_EDGES_PER_NODE * len(ids)
    edges: list[Relationship] = graph.read(
        f"UNWIND $wanted.ids AS id MATCH (:{OWNED} {{_id: id}})-[r]->(other:{OWNED}) "
        "WHERE type(r) IN $wanted.types AND other._id IN $wanted.ids WITH r LIMIT $most RETURN collect(r) AS edges",
        {"wanted": {"ids": ids, "types": relationship_types(schema)}, "most": most + 1},
    )[0]["edges"]
    return subgraph(graph, existing_nodes(graph, ids).values(), edges[:most], truncated=len(edges) > most)


def shares(counts: Mapping[str, int], limit: int) -> dict[str, int]:
    """Rarest label first. Shares go by the logarithm of the count, so that the commonest do not drown the rest."""
    weights = {label: math.log1p(counts[label]) for label in sorted(counts, key=counts.__getitem__)}
    given: dict[str, int] = {}
    for label, weight in weights.items():
        left = limit - sum(given.values())
        share = math.ceil(left * weight / sum(weights[other] for other in weights if other not in given))
        given[label] = min(counts[label], share, left)
    return given


class _Growth:
    """Grows from one node, adding only neighbours. It starts again elsewhere only for a label that it cannot reach."""

    def __init__(self, graph: Graph, schema: Schema, label_shares: dict[str, int]) -> None:
        self._graph, self._schema, self._shares = graph, schema, label_shares
        self._chosen: dict[str, list[str]] = {}
        self._taken: Counter[str] = Counter()
        # By label, the nodes within reach, and the chosen ones that reach each.
        self._reached: dict[str, dict[str, set[str]]] = defaultdict(dict)

    def grow(self) -> list[str]:
        for label in list(self._shares)[:MOST_SEEDS]:
            newcomers = self._seed(label) if self._shares[label] and not self._taken[label] else []
            while newcomers:
                self._take(newcomers)
                newcomers = self._next(ties_of_a_link=2) or self._next(ties_of_a_link=1)
        return [node for node in self._chosen if not self._dangles(node)]

    def _dangles(self, node: str) -> bool:
        """A link, such as an order line, means nothing without both of its ends."""
        return self._schema.labels[label_of_id(node)].link and len(self._chosen.keys() & self._chosen[node]) < 2

    def _next(self, ties_of_a_link: int) -> list[str]:
        labels = self._schema.labels
        return [node for each in self._shares for node in self._best(each, ties_of_a_link if labels[each].link else 1)]

    def _seed(self, label: str) -> list[str]:
        rows = self._graph.read(
            f"MATCH (n:{OWNED}) WHERE n._id STARTS WITH $prefix WITH n ORDER BY n._id LIMIT {SEEDS_WEIGHED} "
            "RETURN n._id AS id ORDER BY COUNT { (n)--() } DESC, id LIMIT 1",
            {"prefix": node_id(label, "")},
        )
        return [row["id"] for row in rows]

    def _best(self, label: str, fewest_ties: int) -> list[str]:
        """Those that tie the most chosen nodes together."""
        room = min(self._shares[label] - self._taken[label], math.ceil(self._shares[label] / ROUNDS))
        reached = {node: ties for node, ties in self._reached[label].items() if len(ties) >= fewest_ties}
        return sorted(reached, key=lambda node: -len(reached[node]))[:room]

    def _take(self, nodes: Collection[str]) -> None:
        self._chosen |= self._neighbours(nodes)
        for node in nodes:
            self._taken[label_of_id(node)] += 1
            self._reached[label_of_id(node)].pop(node, None)
            for neighbour in self._chosen[node]:
                if neighbour not in self._chosen:
                    self._reached[label_of_id(neighbour)].setdefault(neighbour, set()).add(node)

    def _neighbours(self, nodes: Iterable[str]) -> dict[str, list[str]]:
        lists = [
            f"COLLECT {{ MATCH (n)-[:`{kind}`]-(other:{OWNED}) RETURN other._id LIMIT {FAN_OUT} }}"
            for kind in relationship_types(self._schema)
        ]
        [row] = self._graph.read(
            f"UNWIND $wanted.ids AS id MATCH (n:{OWNED} {{_id: id}}) "
            f"RETURN collect([id, {' + '.join(['[]', *lists])}]) AS neighbours",
            {"wanted": {"ids": list(nodes)}},
        )
        return dict(row["neighbours"])
