from contextlib import closing

import pytest

from graphdb.connection import connect
from store.database import open_store, sqlite_url

pytest.register_assert_rewrite("tests.agent.checks")


@pytest.fixture(scope="module")
def module_graph(neo4j_server):
    """Emptied once, for a module that loads it once."""
    with closing(connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password)) as graph:
        graph.write("MATCH (n) DETACH DELETE n")
        yield graph


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with open_store(sqlite_url(tmp_path_factory.mktemp("store") / "store.db")) as store:
        yield store
