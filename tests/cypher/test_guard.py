"""The guard against a Neo4j that protects nothing itself, and a web server that must never hear from it."""

from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from threading import Thread

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from neo4j.exceptions import Neo4jError

from api.settings import load_settings
from cypher.bounded import BoundedReader, read_rows
from cypher.guard import QueryError, guard
from cypher.hints import hints
from graphdb.connection import connect
from graphdb.embedded import server
from tests.cypher.library import SCHEMA

# Only what makes it listen on loopback alone, report to nobody and stop quickly.
PLAIN_CONFIGURATION = """
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:$port
server.http.enabled=false
dbms.usage_report.enabled=false
server.memory.pagecache.size=64m
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
"""
NESTS = [
    "{}",
    "CALL {{ {} }} RETURN 1 AS r",
    "RETURN CASE WHEN true THEN COLLECT {{ {} }} END AS r",
    "RETURN [i IN [1] | COLLECT {{ {} }}] AS r",
    "WITH 1 AS call WITH * {}",
    "WITH 1 AS distinct, 2 AS not WITH 3 AS when {}",
    "WITH 1 AS not WITH not {}",
    "WITH '\\\\' AS a, '//' AS `/*`, \"`\" AS b {} // */",
    "WITH [] IS :: LIST<DATE> AS a WHERE a IS :: BOOLEAN OR [] IS :: LIST<DATE> {}",
]
GAPS = [" ", "\n", "\t", "\u00a0", "\u2003", "/**/", "/* ' */", "// '\n", "//\r", "\\u0020", "//\\u000a", "/*\\u002a/"]


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    (folder / "plain.conf").write_text(PLAIN_CONFIGURATION)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server, "CONFIGURATION", folder / "plain.conf")
        with (
            server.embedded_server(folder / "neo4j", load_settings().brain_cache) as running,
            closing(connect(running.uri, running.username, running.password)) as graph,
        ):
            graph.write("CREATE (:Call {load: 1, start: 2})-[:SET]->(:Order {use: 3})")
            yield graph


@pytest.fixture
def web():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            listener.requests.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"fetched\n")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        listener.requests, listener.url = [], f"http://127.0.0.1:{listener.server_port}/rows"
        Thread(target=listener.serve_forever, args=[0.01]).start()
        yield listener
        listener.shutdown()


def run(graph, query, **parameters):
    guarded = guard(query, parameters)
    return BoundedReader(graph, 60).run(lambda transaction: read_rows(transaction, guarded, parameters, 10))


def disguised(statement, rng):
    def letter(character):
        character = rng.choice([character, character.lower()])
        return f"\\u{ord(character):04x}" if rng.random() < 0.15 else character

    words = ["".join(map(letter, word)) if word.isupper() else word for word in statement.split()]
    text = "".join(word + rng.choice(GAPS) for word in words)
    for _ in range(rng.randrange(3)):
        text = rng.choice(NESTS).format(text)
    return text


def damaged(text, rng):
    at = rng.randrange(len(text))
    piece = rng.choice([*"'\"`\\/*.:;$ \n\x00\x85\u200b", "\\u005c", "\\u0027", "\\\\u0027", "/*", "//", ""])
    return text[:at] + piece + text[at + rng.randrange(2) :]


def test_disguised_fetches_work_without_the_guard_and_never_with_it(plain, web):
    rng = Random(1)
    fetches = [disguised("LOAD CSV FROM $url AS r RETURN r", rng) for _ in range(3000)]
    for query in fetches:
        with pytest.raises(QueryError):
            run(plain, query, url=web.url)
        # The address is a parameter, so no damage can point it elsewhere.
        with suppress(QueryError):
            run(plain, damaged(query, rng), url=web.url)
    assert web.requests == []

    for query in fetches[:20]:
        with suppress(Neo4jError):
            plain.read(query, {"url": web.url})
    assert len(web.requests) >= 15


@pytest.mark.parametrize(
    "statement",
    [
        "CALL dbms.listConfig() YIELD name RETURN name",
        "CALL `dbms` . `components` () YIELD name RETURN name",
        "CALL db.prepareForReplanning() RETURN 1",
        "CALL db.labels.more() RETURN 1",
        "CALL order.place() RETURN 1",
        "CALL rootless() RETURN 1",
        "RETURN apoc . cypher . runFirstColumnSingle ('RETURN 1', {})",
        "RETURN `apoc.util.sleep` (1)",
        "RETURN [1][0 .. date.apoc.run (1)]",
        "RETURN 1 ; RETURN 2",
        "USE system RETURN 1",
        "SHOW TRANSACTIONS",
        "SHOW USER indexes PRIVILEGES",
        "SHOW INDEXES YIELD name SHOW SETTINGS YIELD value RETURN value",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
        "MATCH (n) DETACH DELETE n",
        "CREATE INDEX FOR (n:Call) ON (n.load)",
        "INSERT (:Call)",
    ],
)
def test_the_words_alone_refuse_it_in_any_disguise(statement):
    rng = Random(statement)
    for query in [statement, *(disguised(statement, rng) for _ in range(200))]:
        with pytest.raises(QueryError):
            guard(query, {})


@pytest.mark.parametrize("query", ["MATCH (order:Order) DELETE order", "MATCH (end:Order) SET end:Other"])
def test_neo4j_refuses_a_write_that_the_words_do_not_give_away(plain, query):
    guard(query, {})
    with pytest.raises(QueryError, match="may only read"):
        run(plain, query)
    assert plain.read("MATCH (n:Order) RETURN labels(n) AS labels") == [{"labels": ["Order"]}]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("MATCH (call:Call)-[set:SET]->(order:Order) WITH call, order RETURN call.load + order.use", 4),
        ("MATCH (call:Call) WITH call ORDER BY call.start DESC RETURN call IS NULL", False),
        ("WITH 1 AS start, 2 AS stop WHERE stop > start RETURN stop * start AS load", 2),
        ("WITH 'a' AS show, 'a' AS use WHERE use CONTAINS show RETURN {create: use}.create", "a"),
        ("RETURN 'DELETE; LOAD CSV' AS `CALL x.y()` // CREATE (n)\n;", "DELETE; LOAD CSV"),
        ("RETURN '\\u00e9\\ud83c\\udf5d C:\\\\users'", "é🍝 C:\\users"),
        ("\ufeffRETURN date.truncate('month', date('2026-06-13'))", "2026-06-01"),
        ("RETURN point.distance(point({x: 0, y: 0}), point({x: 3, y: 4}))", 5),
        ("MATCH (n:$($`the label`)) RETURN count(n)", 1),
        ("MATCH (c:Call) CALL (c) { MATCH (c)--(o) RETURN count(o) AS n } RETURN n", 1),
        ("call db.labels() yield label return label order by label", "Call"),
        ("SHOW LOOKUP INDEXES YIELD type", "LOOKUP"),
        ("CYPHER runtime=slotted RETURN size(range(0, size([1, 2])))", 3),
        ("PROFILE RETURN 1", 1),
    ],
)
def test_a_harmless_query_runs(plain, query, first):
    assert run(plain, query, **{"the label": "Call"}).shown[0][0] == first


@pytest.mark.parametrize(
    "query",
    [
        "RETURN reduce(sum = 0, n IN range(1, 2000000000) | sum + n)",
        "RETURN [n IN RANGE(0, -2_000_000, -1) | n]",
        "UNWIND range(1, $many) AS n RETURN count(n)",
    ],
)
def test_a_vast_range_is_refused(query):
    with pytest.raises(QueryError, match="range may hold"):
        guard(query, {"many": 10**9})


PIECES = [
    *"()[]{}<>-:.,|*;$'`\\",
    "MATCH",
    "CALL",
    "SHOW",
    "range",
    "AS",
    "IN",
    "n",
    "Member",
    "OF",
    "1",
    "(n)",
    "-[r]-",
]


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: "MATCH " + " ".join(pieces)))
def test_any_text_is_passed_or_refused_with_a_reason(text):
    try:
        guarded = guard(text, {})
    except QueryError as error:
        assert str(error).startswith("Refused at line")  # noqa: PT017
    else:
        assert all(hint.endswith((".", "?")) for hint in hints(guarded.tokens, SCHEMA, {}))
