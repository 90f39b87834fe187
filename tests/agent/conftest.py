from contextlib import closing

import pytest

from graphdb.connection import connect

pytest.register_assert_rewrite("tests.agent.checks")


@pytest.fixture(scope="module")
def module_graph(neo4j_server):
    """Emptied once, for a module that loads it once."""
    with closing(connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password)) as graph:
        graph.write("MATCH (n) DETACH DELETE n")
        yield graph
