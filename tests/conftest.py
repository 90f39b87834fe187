import os
from contextlib import closing, contextmanager

import pytest
from hypothesis import settings

from api.settings import load_settings
from graphdb.connection import connect
from graphdb.embedded.jars import NEO4J_VERSION
from graphdb.embedded.server import Server, embedded_server
from store.database import open_store, sqlite_url

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def neo4j_server(tmp_path_factory):
    if os.environ.get("DOCKER_HOST"):
        from testcontainers.community.neo4j import Neo4jContainer

        with Neo4jContainer(f"neo4j:{NEO4J_VERSION}-community", username="neo4j") as container:
            yield Server(container.get_connection_url(), container.username, container.password)
    else:
        with embedded_server(tmp_path_factory.mktemp("neo4j"), load_settings().brain_cache) as server:
            yield server


@contextmanager
def emptied(server):
    with closing(connect(server.uri, server.username, server.password)) as graph:
        graph.write("MATCH (n) DETACH DELETE n")
        yield graph


@pytest.fixture
def graph(neo4j_server):
    with emptied(neo4j_server) as graph:
        yield graph


@pytest.fixture(scope="module")
def module_graph(neo4j_server):
    """Emptied once, for a module that loads it once."""
    with emptied(neo4j_server) as graph:
        yield graph


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with open_store(sqlite_url(tmp_path_factory.mktemp("store") / "store.db")) as store:
        yield store
