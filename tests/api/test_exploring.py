from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.agent import Agent
from agent.exploring.by_label import ByLabel
from agent.exploring.explorer import Explorer
from agent.exploring.flow import columns
from agent.exploring.overview import shares
from api.querying.analyst import Analyst
from api.settings import CYPHER_TIMEOUT_S
from companies.aldente.demo.server import serve_demo
from cypher.templates import load_templates
from graphdb.state import State, read_state, write_state
from tests.agent.demo import COMPANY, new_demo, sync
from tests.api.apps import Parts, client_of
from tests.api.test_cli import brain, error_of

FIRST, SECOND = "Customer:CUST-0001", "Customer:CUST-0002"
PRODUCT = "Product:PAS-TRO-500"
LARGE_ORDERS = """/*
purpose: A customer's large orders.
subject: Customer
parameters: {least: number, since: date, status: text}
columns: {sale: {type: text}}
wording: {en: "{{ rows }}"}
*/
MATCH (customer:Customer)-[placed:PLACED]->(sale:Order)
WHERE customer.key IN $keys AND sale.total_eur >= $least AND sale.date >= $since AND sale.status <> $status
RETURN [placed] AS evidence, sale.key AS sale ORDER BY sale"""
ARGUMENTS = {"keys": ["CUST-0001", "CUST-0002"], "least": 100, "since": "2020-01-01", "status": "cancelled"}


@pytest.fixture(scope="module")
def graph(module_graph):
    graph = module_graph
    with serve_demo(new_demo()) as api:
        sync(graph, api)
        # Somebody else's node, which looks like ours and is a short cut between any two of ours.
        graph.write(
            "CREATE (stranger:Customer {_id: 'Customer:CUST-9999', key: 'CUST-9999', name: 'Stranger'}) "
            "WITH stranger MATCH (n:Brain) CREATE (stranger)-[:PLACED]->(n)"
        )
        yield graph


@pytest.fixture(scope="module")
def whole(graph):
    whole = nx.MultiDiGraph()
    whole.add_nodes_from(row["id"] for row in graph.read("MATCH (n:Brain) RETURN n._id AS id"))
    for row in graph.read("MATCH (a:Brain)-[r]->(b:Brain) RETURN a._id AS a, b._id AS b, type(r) AS type"):
        whole.add_edge(row["a"], row["b"], row["type"])
    return whole


@pytest.fixture(scope="module")
def client(graph, tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    (folder / "large_orders.cypher").write_text(LARGE_ORDERS)
    company = replace(COMPANY, templates=COMPANY.templates | load_templates(folder, COMPANY.schema))
    agent = Agent(company, graph, date.today)
    agent.ask("How many customers are there?")
    explorer, analyst = Explorer(company, graph), Analyst(graph, company.schema, CYPHER_TIMEOUT_S)
    return client_of(Parts(company=company, graph=graph, agent=agent, explorer=explorer, analyst=analyst))


@pytest.fixture(scope="module")
def get(client):
    return lambda path, **query: client.get(path, params=query).raise_for_status().json()


def ids(reply):
    return [node["id"] for node in reply["nodes"]]


def edges(reply):
    return sorted((edge["source"], edge["target"], edge["type"]) for edge in reply["edges"])


def label(node):
    return node.partition(":")[0]


def test_a_graph_within_the_limit_is_shown_whole(get, whole):
    reply = get("/graph", limit=5000)
    assert sorted(ids(reply)) == sorted(whole)
    assert edges(reply) == sorted(whole.edges)
    assert not reply["truncated"]
    assert reply["counts"] == Counter(map(label, whole))
    assert not [name for node in reply["nodes"] for name in node["properties"] if name.startswith("_")]


@pytest.mark.parametrize("limit", [100, 500])
def test_a_larger_graph_is_shown_by_a_connected_sample_of_its_labels(get, whole, limit):
    reply = get("/graph", limit=limit)
    sample = whole.subgraph(ids(reply))
    assert reply["truncated"]
    assert 0.7 * limit < len(sample) == len(reply["nodes"]) <= limit
    assert nx.is_weakly_connected(sample)
    assert edges(reply) == sorted(sample.edges)
    links = {name for name, declared in COMPANY.schema.labels.items() if declared.link}
    assert set(map(label, sample)) >= set(map(label, whole)) - links
    assert all(sample.degree[node] == 2 for node in sample if label(node) in links)


@given(st.dictionaries(st.text(max_size=2), st.integers(1, 10**7), min_size=1), st.integers(1, 5000))
def test_shares_keep_within_the_limit_and_the_counts(counts, limit):
    given = shares(counts, limit)
    assert sum(given.values()) <= limit
    assert all(0 <= given[each] <= counts[each] for each in counts)


@pytest.mark.parametrize(
    ("text", "best"),
    [
        (" cust-0002 ", SECOND),
        ("0002", SECOND),
        ("CAFFE sant’orsola", SECOND),
        ("500g trofie", PRODUCT),
        ("pas-tro", PRODUCT),
        ("mulino tre querce", "Supplier:SUP-001"),
    ],
)
def test_search_finds_by_key_name_or_alias(get, text, best):
    assert ids(get("/graph/search", q=text))[0] == best


def test_search_keeps_to_a_label_and_says_when_there_is_more(get):
    reply = get("/graph/search", q="trofie", label="Item", limit=1)
    assert list(map(label, ids(reply))) == ["Product"]
    assert reply["truncated"]


@pytest.mark.parametrize("text", ["Stranger", "CUST-9999", ".*", "' OR 1=1 //", "\x00"])
def test_search_takes_text_as_text_and_finds_only_our_nodes(get, text):
    assert get("/graph/search", q=text) == {"nodes": [], "edges": [], "truncated": False}


def test_details_count_the_neighbours_and_hold_whole_texts(get, graph, whole):
    counts = {
        (each["type"], each["direction"], each["label"]): each["count"]
        for each in get("/graph/node", id=PRODUCT)["neighbours"]
    }
    outgoing = [(kind, "out", label(other)) for _, other, kind in whole.out_edges(PRODUCT, keys=True)]
    incoming = [(kind, "in", label(other)) for other, _, kind in whole.in_edges(PRODUCT, keys=True)]
    assert counts == Counter(outgoing + incoming)
    [longest] = graph.read("MATCH (n:Document) RETURN n._id AS id, n.text AS text ORDER BY size(text) DESC LIMIT 1")
    assert get("/graph/node", id=longest["id"])["node"]["properties"]["text"] == longest["text"]


def test_pages_hold_every_neighbour_once(get, whole):
    expected, seen, after = sorted(set(nx.all_neighbors(whole, PRODUCT))), [], ""
    while after is not None:
        page = get("/graph/neighbours", id=PRODUCT, limit=7, after=after)
        centre, *others = ids(page)
        assert (centre, page["total"], page["truncated"]) == (PRODUCT, len(expected), page["next"] is not None)
        assert edges(page) == sorted(edge for edge in whole.subgraph(ids(page)).edges if PRODUCT in edge)
        seen, after = seen + others, page["next"]
    assert seen == expected


def test_neighbours_can_be_narrowed(get, whole):
    lots = sorted(node for node in whole.predecessors(PRODUCT) if label(node) == "Lot")
    assert lots
    assert ids(get("/graph/neighbours", id=PRODUCT, type="PRODUCES"))[1:] == lots
    assert ids(get("/graph/neighbours", id=PRODUCT, label="Lot", direction="in"))[1:] == lots
    assert get("/graph/neighbours", id=PRODUCT, label="Lot", direction="out")["total"] == 0


@settings(max_examples=40)
@given(data=st.data())
def test_paths_are_the_shortest_that_pass_no_hub(get, whole, data):
    start, end = (data.draw(st.sampled_from(sorted(whole))) for _ in range(2))
    avoid, ends = data.draw(st.sampled_from([[], ["Lot"], ["Product"]])), COMPANY.terms.declared.ends
    beside = {near for tip in (start, end) if label(tip) in ends for near in nx.all_neighbors(whole, tip)}
    passable = {node for node in whole if label(node) not in ends} | beside
    passable = {node for node in passable if label(node) not in ["Policy", *avoid]} | {start, end}
    ways = nx.Graph(whole.subgraph(passable))
    shortest = list(nx.all_shortest_paths(ways, start, end)) if nx.has_path(ways, start, end) else []
    expected = [path for path in shortest if len(path) <= 11]
    reply = get("/graph/paths", start=start, end=end, avoid=avoid)
    assert all(path in expected for path in reply["paths"])
    assert (len(reply["paths"]), reply["truncated"]) == (min(len(expected), 5), len(expected) > 5)
    steps = {frozenset(step) for path in reply["paths"] for step in pairwise(path)}
    assert {frozenset(edge[:2]) for edge in edges(reply)} == steps


def test_a_read_that_overlaps_a_write_is_repeated(get, graph, monkeypatch):
    get("/graph/search", q="bottega")
    read, names = graph.read, iter(["Zafferano"])

    def read_then_write(text, parameters=None):
        rows = read(text, parameters)
        if "AS nodes" in text and (name := next(names, None)):
            graph.write("MATCH (n:Brain {_id: $id}) SET n.name = $name", {"id": FIRST, "name": name})
            state = read_state(graph)
            state.revision = state.altered["Customer"] = state.revision + 2
            write_state(graph, state)
        return rows

    monkeypatch.setattr(graph, "read", read_then_write)
    assert get("/graph/node", id=FIRST)["node"]["name"] == "Zafferano"
    assert ids(get("/graph/search", q="zafferano"))[0] == FIRST


def test_only_labels_that_changed_are_read_again():
    read = []
    kept = ByLabel("ab", lambda label: read.append(label) or len(read))
    assert kept.at(State(revision=2, changed={"a": 2, "b": 2})) == {"a": 1, "b": 2}
    assert kept.at(State(revision=3, changed={"a": 2, "b": 2})) == {"a": 1, "b": 2}
    assert kept.at(State(revision=4, changed={"a": 2, "b": 4})) == {"a": 1, "b": 3}
    assert kept.at(State(revision=2, changed={"a": 2, "b": 2})) == {"a": 4, "b": 5}  # the graph was built anew


@pytest.mark.parametrize(
    ("url", "status", "named"),
    [
        ("/graph?limit=0", 400, "limit"),
        ("/graph?limit=many", 400, "limit"),
        ("/graph/search?q=%20", 400, "q"),
        ("/graph/search?q=a&label=Client", 400, "Customer"),
        ("/graph/node", 400, "id"),
        ("/graph/node?id=Customer:CUST-9999", 404, "CUST-9999"),
        ("/graph/node?id=state", 404, "state"),
        (f"/graph/neighbours?id={FIRST}&type=BOUGHT", 400, "PLACED"),
        (f"/graph/neighbours?id={FIRST}&direction=up", 400, "direction"),
        (f"/graph/paths?start={FIRST}&end=nobody", 404, "nobody"),
        (f"/graph/paths?start={FIRST}&end={SECOND}&avoid=Brain", 400, "Brain"),
    ],
)
def test_bad_input_gets_an_error_that_names_it(client, url, status, named):
    response = client.get(url)
    assert response.status_code == status
    assert named in response.json()["error"]


def test_the_schema_tells_of_everything_in_the_graph(get, graph, whole):
    schema = get("/schema")
    assert {each["type"] for each in schema["relationships"]} >= {kind for _, _, kind in whole.edges}
    for row in graph.read("MATCH (n:Brain&!Document) RETURN DISTINCT split(n._id, ':')[0] AS label, keys(n) AS names"):
        assert {name for name in row["names"] if name[0] != "_"} <= schema["labels"][row["label"]]["properties"].keys()


def test_every_example_of_the_schema_finds_rows_and_needs_no_hint(get, client):
    examples = get("/schema")["examples"]
    assert len(examples) >= 5
    for example in examples:
        reply = client.post("/cypher", json={"query": example["query"], "parameters": example["parameters"]}).json()
        assert reply.get("rows"), (example, reply)
        assert not reply["hints"]


def test_every_listed_template_runs_and_gives_its_declared_columns(get, client, whole):
    catalogue = {each["name"]: each for each in get("/templates")}
    assert catalogue.pop("large_orders")["parameters"]["since"] == "date"
    assert catalogue.keys() == COMPANY.templates.keys()
    for name, template in catalogue.items():
        keys = [node.partition(":")[2] for node in whole if label(node) == template["subject"]]
        of_type = {"list": keys, "number": 100, "text": "broken pasta", "date": "2030-01-01", "boolean": True}
        parameters = {each: of_type[kind] for each, kind in template["parameters"].items()}
        reply = client.post(f"/templates/{name}", json={"parameters": parameters}).raise_for_status().json()
        assert set(reply["columns"]) == set(template["columns"])
        assert {len(row) for row in reply["rows"]} == {len(reply["columns"])}
        assert reply["evidence"]["nodes" if name in ("recall_quantities", "trace_limits") else "edges"]
        assert set(edges(reply["evidence"])) <= set(whole.edges)
        assert not reply["hints"]


def test_a_template_takes_typed_parameters_and_exports(client, graph):
    expected = graph.read(
        "MATCH (c:Brain)-[:PLACED]->(o) WHERE c.key IN $keys AND o.total_eur >= 100 AND o.status <> 'cancelled' "
        "RETURN o.key AS key ORDER BY key",
        ARGUMENTS,
    )
    assert expected
    response = client.post("/templates/large_orders", json={"parameters": ARGUMENTS, "format": "csv"})
    assert response.content.decode("utf-8-sig").split() == ["sale", *(row["key"] for row in expected)]


@pytest.mark.parametrize(
    ("name", "change", "status", "named"),
    [
        ("small_orders", {}, 404, "large_orders"),
        ("large_orders", {"keys": ["CUST-0001", "CUST-9999"]}, 404, "CUST-9999"),
        ("large_orders", {"keys": []}, 400, "`keys`"),
        ("large_orders", {"least": "100"}, 400, "`least`"),
        ("large_orders", {"least": True}, 400, "`least`"),
        ("large_orders", {"since": "01/02/2026"}, 400, "`since`"),
        ("large_orders", {"status": None}, 400, "`status`"),
        ("large_orders", {"most": 1}, 400, "`most`"),
    ],
)
def test_a_template_refuses_what_would_silently_match_nothing(client, name, change, status, named):
    response = client.post(f"/templates/{name}", json={"parameters": ARGUMENTS | change})
    assert response.status_code == status
    assert named in response.json()["error"]


def test_the_command_lists_templates_and_checks_a_call_with_no_graph(tmp_path):
    assert "lot_trace" in brain("templates", "--home", tmp_path).stdout
    assert "a list of Lot keys" in error_of("templates", "lot_trace", "--home", tmp_path)


def test_the_summary_is_connected_and_holds_every_label_of_the_flow(get, whole):
    reply = get("/graph/summary")
    assert set(map(label, ids(reply))) == set(reply["counts"]) - set(COMPANY.terms.declared.ends)
    assert nx.is_weakly_connected(whole.subgraph(ids(reply)))
    assert reply["truncated"]


def test_nodes_by_id_come_with_their_edges_and_without_strangers(client, whole):
    wanted = [FIRST, *whole[FIRST]]
    reply = client.post("/graph/nodes", json={"ids": [*wanted, FIRST, "Customer:CUST-9999", "gone"]}).json()
    assert ids(reply) == wanted
    assert edges(reply) == sorted(whole.subgraph(wanted).edges)


def test_neighbours_through_links_reach_the_far_ends(get, whole):
    lines = [node for node in whole[PRODUCT] if label(node) == "BomLine"]
    reply = get("/graph/neighbours", id=PRODUCT, label="BomLine", through_links=True)
    assert set(ids(reply)) == {PRODUCT, *lines, *(material for line in lines for material in whole[line])}
    assert len(reply["edges"]) == 2 * len(lines) > 0


@pytest.mark.parametrize("kind", COMPANY.vocabularies["en"].questions)
def test_every_declared_question_is_offered_and_answered(client, get, whole, kind):
    details = get("/graph/node", id=min(node for node in whole if label(node) == kind))
    assert details["questions"] == COMPANY.vocabularies["en"].questions_about(kind, details["node"]["key"])
    for question in details["questions"]:
        assert client.post("/ask", json={"question": question}).json()["status"] == "answered", question


def test_the_flow_is_declared_completed_or_worked_out(get):
    flow = get("/schema")["flow"]
    assert flow["Supplier"] < flow["Material"] < flow["Product"] < flow["Lot"] < flow["Customer"]
    completed = columns(COMPANY.schema, [["Supplier"], ["Customer"]])
    assert (completed["Material"], completed["Opportunity"]) == (0, 1)
    worked_out = columns(COMPANY.schema, [])
    assert worked_out["Customer"] < worked_out["Order"] < worked_out["Invoice"]
    assert flow.keys() == completed.keys() == worked_out.keys() == COMPANY.schema.labels.keys()
