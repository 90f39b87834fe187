import json
import socket
from contextlib import closing

import pytest
from neo4j.exceptions import ClientError

from graphdb.connection import connect
from graphdb.errors import GraphUnavailableError
from graphdb.values import to_json


def test_what_is_written_can_be_read(graph):
    graph.write("CREATE (:Thing {key: $key})", {"key": "a"})
    assert graph.read("MATCH (t:Thing) RETURN t.key AS key") == [{"key": "a"}]


def test_a_read_cannot_write(graph):
    with pytest.raises(ClientError, match="read access mode"):
        graph.read("CREATE (:Thing)")


def test_a_transaction_commits_whole_or_not_at_all(graph):
    def create(key, divisor):
        with graph.transaction() as transaction:
            transaction.run("CREATE (:Thing {key: $key})", {"key": key})
            return 1 / divisor

    create("kept", 1)
    with pytest.raises(ZeroDivisionError):
        create("dropped", 0)
    assert graph.read("MATCH (t:Thing) RETURN t.key AS key") == [{"key": "kept"}]


def test_explain_gives_the_type_and_runs_nothing(graph):
    assert graph.explain("MATCH (n {key: $key}) RETURN n", {"key": "a"}) == "r"
    assert graph.explain("CREATE (:Thing)") == "w"
    assert graph.read("MATCH (n) RETURN n") == []


def test_a_server_that_is_too_old_is_named(neo4j_server, monkeypatch):
    monkeypatch.setattr("graphdb.connection.OLDEST_VERSION", (5, 27))
    with pytest.raises(GraphUnavailableError, match=r"Neo4j/5\.26\.\d+, but 5\.27 or later"):
        connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password)


def bookmarks(graph):
    return graph._bookmarks.get_bookmarks()


@pytest.fixture
def routed(neo4j_server):
    uri = neo4j_server.uri.replace("bolt:", "neo4j:")
    with (
        closing(connect(uri, neo4j_server.username, neo4j_server.password)) as one,
        closing(connect(uri, neo4j_server.username, neo4j_server.password)) as other,
    ):
        yield one, other


def test_with_routing_no_read_can_go_back_behind_an_earlier_one(graph, routed):
    writer, reader = routed
    writer.write("CREATE (:Thing)")
    assert bookmarks(reader) != bookmarks(writer)
    assert reader.read("MATCH (t:Thing) RETURN count(t) AS things") == [{"things": 1}]
    assert bookmarks(reader) == bookmarks(writer)

    with reader.trial(10) as transaction:
        transaction.run("RETURN 1").consume()
        writer.write("CREATE (:Thing)")
        assert transaction.run("MATCH (t:Thing) RETURN count(t)").value() == [2]
    assert bookmarks(reader) == bookmarks(writer)


def test_with_routing_a_bookmark_covers_what_was_written_during_the_read(graph, routed):
    writer, reader = routed
    with reader._session("READ", batch=1) as session:
        rows = session.run("UNWIND range(1, 10) AS number RETURN number")
        next(rows)
        writer.write("CREATE (:Thing)")
        list(rows)
    assert bookmarks(reader) == bookmarks(writer)


def test_a_wrong_password_or_database_names_its_setting(neo4j_server):
    with pytest.raises(GraphUnavailableError, match="NEO4J_PASSWORD"):
        connect(neo4j_server.uri, neo4j_server.username, "wrong")
    with pytest.raises(GraphUnavailableError, match="NEO4J_DATABASE"):
        connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password, "absent")


def test_a_wrong_address_names_its_setting():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for uri in (f"bolt://127.0.0.1:{port}", f"neo4j://127.0.0.1:{port}", f"127.0.0.1:{port}"):
            with pytest.raises(GraphUnavailableError, match="NEO4J_URI"):
                connect(uri, "neo4j", "secret")


def test_every_kind_of_value_becomes_json(graph):
    [row] = graph.write(
        "CREATE path = (:A {day: date('2026-06-13')})-[:TO {n: 1}]->(:B) RETURN path, duration('P1D') AS span, "
        "[0.0 / 0.0, 1.5, true, null] AS list, point({x: 1, y: 2}) AS point, {at: localtime('12:30')} AS map"
    )
    assert json.loads(json.dumps(to_json(row), allow_nan=False)) == {
        "path": {
            "nodes": [{"labels": ["A"], "properties": {"day": "2026-06-13"}}, {"labels": ["B"], "properties": {}}],
            "relationships": [{"type": "TO", "properties": {"n": 1}}],
        },
        "span": "P1D",
        "list": [None, 1.5, True, None],
        "point": {"srid": 7203, "coordinates": [1.0, 2.0]},
        "map": {"at": "12:30:00.000000000"},
    }


def test_a_closed_graph_is_unavailable(neo4j_server):
    graph = connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password)
    graph.close()
    with pytest.raises(GraphUnavailableError, match="has been closed"):
        graph.read("RETURN 1")
