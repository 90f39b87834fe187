"""The constraints and range indexes of the graph."""

from collections.abc import Iterable

from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema
from graphdb.stored import PENDING, count_nodes

FILTERED = ("category", "date")
# Fewer nodes are read in a few milliseconds.
LEAST_FILTERED = 5000
# Neo4j refuses to write an indexed value of over 8 KB.
LONGEST_CATEGORY = 1000

_INDEXED = "SHOW RANGE INDEXES YIELD labelsOrTypes AS labels, properties WHERE size(properties) = 1"


def create_constraints(graph: Graph) -> None:
    with graph.transaction() as transaction:
        for label in (OWNED, PENDING, "BrainState"):
            transaction.run(f"CREATE CONSTRAINT {label}_id IF NOT EXISTS FOR (n:{label}) REQUIRE n._id IS UNIQUE")
        transaction.run(f"CREATE INDEX {OWNED}_waiting IF NOT EXISTS FOR (n:{OWNED}) ON (n._waiting)")


def index_keys(graph: Graph, schema: Schema) -> None:
    """After a first load, because building an index at once is faster than keeping it up to date."""
    if _create(graph, [(label, "key") for label in schema.labels]):
        await_indexes(graph)


def index_filters(graph: Graph, schema: Schema) -> None:
    """The categories and dates of large labels. Neo4j builds these indexes in the background."""
    if count_nodes(graph, OWNED) < LEAST_FILTERED:  # Each label's count is a statement to plan.
        return
    wanted: list[tuple[str, str]] = []
    for label in schema.labels:
        names = [name for name, each in schema.properties(label).items() if each.type in FILTERED]
        if names and count_nodes(graph, label) >= LEAST_FILTERED:
            wanted += [(label, name) for name in names]
    if wanted:
        _create(graph, wanted)


def await_indexes(graph: Graph) -> None:
    graph.read("CALL db.awaitIndexes()")


def _create(graph: Graph, wanted: Iterable[tuple[str, str]]) -> bool:
    """False if all were there."""
    indexed = {(index["labels"][0], index["properties"][0]) for index in graph.read(_INDEXED)}
    if missing := [each for each in wanted if each not in indexed]:
        with graph.transaction() as transaction:
            for label, name in missing:
                transaction.run(
                    f"CREATE INDEX `{OWNED}_{label}_{name}` IF NOT EXISTS FOR (n:`{label}`) ON (n.`{name}`)"
                )
    return bool(missing)
