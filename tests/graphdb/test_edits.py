import pytest
from neo4j.exceptions import Neo4jError

from companies.company import load_company
from graphdb.claims import Claim, Node
from graphdb.edits import Edits
from graphdb.records import Link

EDGES = "MATCH (a)-[edge]->(b) RETURN a.key + ' ' + type(edge) + ' ' + b.key AS edge ORDER BY edge"


@pytest.fixture
def edits(graph):
    """Of a new invoice for each of three stored customers."""
    graph.write("UNWIND ['A', 'B', 'C'] AS key CREATE (:Customer:Brain {_id: 'Customer:' + key, key: key})")
    edits = Edits(load_company("aldente").schema)
    for key in "ABC":
        edits.replace(None, Node(f"Invoice:I{key}", {"crm": Claim({}, [], "crm")}))
        edits.link(f"Invoice:I{key}", Link("BILLED_TO", "Customer", key), f"Customer:{key}")
    return edits


def test_new_edges_join_new_nodes_and_stored_ones(graph, edits):
    edits.write(graph)
    assert [row["edge"] for row in graph.read(EDGES)] == ["IA BILLED_TO A", "IB BILLED_TO B", "IC BILLED_TO C"]


@pytest.mark.parametrize("key", "ABC")
def test_no_edge_goes_to_another_node_if_its_own_has_vanished(graph, edits, key):
    graph.write("MATCH (n:Customer {key: $key}) DELETE n", {"key": key})
    with pytest.raises(Neo4jError, match="missing"):
        edits.write(graph)
    assert graph.read("MATCH (n:Invoice) RETURN n") == []
