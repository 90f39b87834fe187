import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from threading import Event
from time import monotonic
from types import SimpleNamespace

import networkx as nx
import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from api import cli
from api.listener import http_server, listen, local_url
from api.querying import analyst
from api.querying.analyst import Analyst, Arguments
from api.settings import CYPHER_TIMEOUT_S
from cypher import bounded
from graphdb import consistency
from graphdb.errors import BrainError
from graphdb.state import State, write_state
from store.queries import SavedQueries
from tests.api.apps import Parts, app_of
from tests.cypher.library import SCHEMA

HOSTILE = '=HYPERLINK("x"), <b> & é\n\x1b[31m'
LIBRARY = """
CREATE (m:Member:Brain {_id: 'Member:M-1', _source: 'members', key: 'M-1', name: $name, deposit: -5, active: true}),
  (b:Book:Work:Brain {_id: 'Book:B-1', _source: 'books', key: 'B-1', name: 'Emma', topics: ['a', 'b']})
FOREACH (n IN [1, 2] | CREATE (m)<-[:LENT_TO {_source: 'loans'}]-(:Loan:Brain {
  _id: 'Loan:L-' + n, _source: 'loans', key: 'L-' + n, name: 'L-' + n, fee: [1, 2.5][n - 1], taken: date('2024-03-01')
})-[:OF]->(b))"""
BY_FEE = "MATCH (l:Loan) WHERE l.fee > $least RETURN l.key AS loan ORDER BY loan"


@pytest.fixture(scope="module")
def brain(module_graph, store):
    module_graph.write(LIBRARY, {"name": HOSTILE})
    write_state(module_graph, State(whole=True))
    analyst = Analyst(module_graph, SCHEMA, CYPHER_TIMEOUT_S)
    return Parts(company=Parts(schema=SCHEMA), graph=module_graph, store=store, analyst=analyst, is_whole=lambda: True)


@pytest.fixture
def send(client):
    return lambda query, **fields: client.post("/cypher", json={"query": query, **fields})


@pytest.fixture(scope="module")
def command(brain):
    with listen("127.0.0.1", 0) as listener, http_server(app_of(brain), listener):
        yield lambda *words, **options: CliRunner().invoke(cli.app, [*words, "--url", local_url(listener)], **options)


def test_rows_come_with_their_columns(send):
    result = send(BY_FEE, parameters={"least": 0}).json()
    assert (result["columns"], result["rows"]) == (["loan"], [["L-1"], ["L-2"]])
    assert (result["truncated"], result["hints"]) == (False, [])


def test_bookkeeping_is_not_shown(send):
    text = send("MATCH (state:BrainState), p = (:Loan)-->() RETURN state, p").text
    assert "LENT_TO" in text
    assert not any(word in text for word in ('"_', '"Brain"', "revision"))


@pytest.mark.parametrize(
    "returned", ["l, m", "r", "[l, r]", "{nested: [p]}"], ids=["nodes", "relationships", "lists", "paths in maps"]
)
def test_the_subgraph_is_gathered_from_any_value(send, returned):
    evidence = send(f"MATCH p = (l:Loan {{key: 'L-1'}})-[r:LENT_TO]->(m) RETURN {returned}").json()["evidence"]
    assert {node["id"] for node in evidence["nodes"]} == {"Loan:L-1", "Member:M-1"}
    assert evidence["edges"] == [{"source": "Loan:L-1", "target": "Member:M-1", "type": "LENT_TO"}]


@pytest.mark.parametrize(("rows", "truncated"), [(3, False), (4, True), (5_000_000, True)])
def test_the_row_limit_says_when_it_cuts(send, rows, truncated):
    result = send("UNWIND range(1, $rows) AS n RETURN n", parameters={"rows": rows}, limit=3).json()
    assert (result["rows"], result["truncated"]) == ([[1], [2], [3]], truncated)
    assert any("first 3 rows" in hint for hint in result["hints"]) == truncated


def test_the_byte_limit_says_when_it_cuts(send, monkeypatch):
    monkeypatch.setattr(bounded, "MOST_BYTES", 2**20)
    result = send("UNWIND range(1, 9) AS n RETURN $text", parameters={"text": "x" * 400_000}).json()
    assert (len(result["rows"]), result["truncated"]) == (2, True)
    assert "1 MB" in result["hints"][0]


def test_the_subgraph_says_when_it_is_cut(send, monkeypatch):
    monkeypatch.setattr(analyst, "MOST_NODES", 1)
    assert send("MATCH (l:Loan) RETURN l", format="graphml").headers["X-Truncated"] == "true"
    assert send("MATCH (l:Loan) RETURN l", format="csv").headers["X-Truncated"] == "false"


def test_only_a_verdict_of_reading_is_remembered(brain, monkeypatch):
    judged, judge = [], bounded.require_reading
    monkeypatch.setattr(bounded, "require_reading", lambda *given: judged.append(given[1].text) or judge(*given))
    monkeypatch.setattr("cypher.guard._check_clause", lambda *_: None)
    asking, writing = Analyst(brain.graph, SCHEMA, 10), "MATCH (l:Loan) SET l.fee = 0"
    for least, rows in ((0, 2), (10**6, 0)):
        assert len(asking.run(BY_FEE, Arguments(parameters={"least": least})).rows) == rows
        with pytest.raises(BrainError, match="may only read"):
            asking.run(writing, Arguments())
    assert judged == [BY_FEE, writing, writing]


def test_a_write_that_began_since_the_last_query_is_waited_for(brain, monkeypatch):
    monkeypatch.setattr("graphdb.consistency.REVISION_KEPT_S", 3600)
    asking = Analyst(brain.graph, SCHEMA, 10)
    revision = partial(asking.run, "MATCH (state:BrainState) RETURN state.revision", Arguments())
    assert revision().rows == [[0]]
    write_state(brain.graph, State(whole=True, revision=1))
    finishing = SimpleNamespace(
        monotonic=monotonic, sleep=lambda _: write_state(brain.graph, State(whole=True, revision=2))
    )
    monkeypatch.setattr("graphdb.consistency.time", finishing)
    assert revision().rows == [[2]]
    write_state(brain.graph, State(whole=True))


def test_a_runaway_query_is_stopped(brain):
    runaway = "MATCH (a:Loan) UNWIND range(1, 9000000) AS n MATCH (b), (c) WHERE b.key + c.key + n = '' RETURN count(a)"
    with pytest.raises(BrainError, match=r"stopped after 0\.2 seconds"):
        Analyst(brain.graph, SCHEMA, 0.2).run(runaway, Arguments())


def test_work_that_outlives_its_deadline_keeps_its_slot_until_it_ends(brain, monkeypatch):
    monkeypatch.setattr(bounded, "GRACE_S", 0)
    reader, ended = bounded.BoundedReader(brain.graph, 0.05), Event()
    for _ in range(bounded.MOST_RUNNING):
        with pytest.raises(TimeoutError):
            reader.run(lambda _: ended.wait())
    with pytest.raises(BrainError, match="still running"):
        reader.run(lambda _: None)
    ended.set()


def test_the_memory_limit_says_that_it_stopped_the_query(brain):
    [limit] = brain.graph.read("SHOW SETTINGS 'db.memory.transaction.max' YIELD value")
    if limit["value"] == "0B":
        pytest.skip("This server sets no limit.")
    hoard = Arguments(parameters={"text": "x" * 100_000})
    with pytest.raises(BrainError, match="memory limit"):
        Analyst(brain.graph, SCHEMA, 60).run("UNWIND range(1, 99999) AS n RETURN size(collect([n, $text]))", hoard)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "`query`"),
        (b"{", "JSON object"),
        (b'{"query": "RETURN \\ud800"}', "JSON object"),
        (b'{"query": "RETURN $a", "params": {"a": 1}}', "parameters"),
        (b'{"query": "RETURN 1", "limit": 0}', "`limit`"),
        (b'{"query": " // nothing"}', "begins with a clause"),
        (b'{"query": "RETURN $a"}', "Expected parameter"),
        (b'{"query": "RETURN $a", "parameters": {"a": 99999999999999999999}}', "64 bits"),
        (b'{"query": "RETRUN 1"}', "RETRUN"),
        (b'{"query": "RETURN date({year: 99999})"}', "toString"),
        (b'{"query": "RETURN reduce(a = [], n IN range(1, 400) | [a])"}', "nested"),
        (json.dumps({"query": "RETURN 1" + " " * 20_000}).encode(), "20,000"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_bad_request_is_told_its_fault(client, body, cause):
    response = client.post("/cypher", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


def test_explain_gives_the_plan(send):
    result = send("explain MATCH (l:Loan) RETURN l").json()
    assert result["rows"] == []
    assert "NodeByLabelScan" in result["plan"]


def test_csv_keeps_numbers_and_disarms_formulas(send):
    response = send("MATCH (m:Member) RETURN m.name AS `=name`, m.deposit, [m.key], null", format="csv")
    assert list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))) == [
        ["'=name", "m.deposit", "[m.key]", "null"],
        [f"'{HOSTILE}", "-5", '["M-1"]', ""],
    ]


def test_graphml_reads_back(send):
    graph = nx.parse_graphml(send("MATCH (n:Brain) RETURN n", format="graphml").text)
    assert (len(graph.nodes), len(graph.edges)) == (4, 4)
    assert graph.nodes["Member:M-1"]["name"] == HOSTILE.replace("\x1b", "\ufffd")
    assert [graph.nodes[f"Loan:L-{n}"]["fee"] for n in (1, 2)] == [1.0, 2.5]
    assert graph.edges["Loan:L-1", "Book:B-1"]["type"] == "OF"


def test_a_result_never_mixes_two_states(brain):
    graph, reader, done = brain.graph, Analyst(brain.graph, SCHEMA, 60), Event()

    def write():
        for step in count(1):
            write_state(graph, State(whole=True, revision=2 * step - 1))
            for key in ("L-1", "L-2"):
                graph.write("MATCH (l:Loan {key: $key}) SET l.renewals = $step", {"key": key, "step": step})
            write_state(graph, State(whole=True, revision=2 * step))
            if done.wait(0.03):
                return

    with ThreadPoolExecutor(1) as pool:
        writing, seen = pool.submit(write), set()
        try:
            while len(seen) < 20 and not writing.done():
                [first, second] = reader.run("MATCH (l:Loan) RETURN l.renewals", Arguments()).rows
                assert first == second
                seen.update(first)
        finally:
            done.set()
        writing.result()


def test_a_graph_that_is_half_written_or_not_whole_gives_no_rows(brain, send, monkeypatch):
    monkeypatch.setattr(consistency, "PATIENCE_S", 0.2)
    for state in State(whole=True, revision=1), State(whole=False):
        write_state(brain.graph, state)
        status = send("RETURN 1").status_code
        write_state(brain.graph, State(whole=True))
        assert status == 503


def test_a_query_is_saved_run_and_deleted(client):
    assert client.put("/queries/dear", json={"query": BY_FEE, "parameters": {"least": 2}}).status_code == 200
    assert [each["name"] for each in client.get("/queries").json()] == ["dear"]
    assert client.post("/queries/dear/run").json()["rows"] == [["L-2"]]
    assert client.post("/queries/dear/run", json={"parameters": {"least": 0}}).json()["rows"] == [["L-1"], ["L-2"]]
    assert client.delete("/queries/dear").json()["query"] == BY_FEE
    assert client.get("/queries/dear").status_code == client.post("/queries/dear/run").status_code == 404


@pytest.mark.parametrize("query", ["CALL dbms.listConfig()", "MATCH (order:Loan) DELETE order", "RETURN nothing"])
def test_a_query_is_guarded_when_saved_and_when_run(brain, client, query):
    assert client.put("/queries/bad", json={"query": query}).status_code == 400
    assert client.get("/queries").json() == []
    SavedQueries(brain.store).save("bad", query)
    assert client.post("/queries/bad/run").status_code == 400
    client.delete("/queries/bad")


def test_none_of_it_is_public(brain):
    public = TestClient(app_of(brain, "0.0.0.0", brain_public_ask=True), base_url="http://localhost")
    for route in "POST /cypher", "GET /queries", "PUT /queries/a", "DELETE /queries/a", "POST /queries/a/run":
        assert public.request(*route.split()).status_code == 401


def test_the_command_prints_each_format(command):
    table = command("cypher", "MATCH (m:Member {key: $key}) RETURN m.name, m.depossit", "-p", "key=M-1")
    assert (table.exit_code, "HYPERLINK" in table.stdout, "\x1b" in table.stdout) == (0, True, False)
    assert "Did you mean deposit?" in table.stderr
    cut = command("cypher", "-", "-p", "least=0", "--limit", "1", "--format", "csv", input="\ufeff" + BY_FEE)
    assert (cut.exit_code, cut.stdout.split()) == (3, ["\ufeffloan", "L-1"])
    assert json.loads(command("cypher", "RETURN $a", "-p", "a=[1]", "--format", "json").stdout)["rows"] == [[[1]]]
    assert len(nx.parse_graphml(command("cypher", "MATCH (l:Loan) RETURN l", "--format", "graphml").stdout)) == 2


def test_the_command_saves_queries(command):
    assert command("query", "save", "dear", BY_FEE, "-p", "least=2").exit_code == 0
    assert [each["query"] for each in json.loads(command("query", "list", "--json").stdout)] == [BY_FEE]
    assert command("query", "run", "dear", "--format", "csv").stdout.split()[1:] == ["L-2"]
    assert command("query", "delete", "dear").exit_code == 0
    assert "No query is saved as dear" in str(command("query", "run", "dear").exception)
    assert "small letters" in str(command("query", "run", "../cypher").exception)
