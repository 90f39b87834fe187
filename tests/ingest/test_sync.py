from contextlib import suppress
from datetime import date
from random import Random

import pytest

from companies.aldente import demo
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from graphdb import digests, writer
from graphdb.batch import Batch
from graphdb.digests import read_digests
from graphdb.errors import BrainError
from graphdb.state import read_state
from ingest.intake import Intake
from ingest.sync import Sync


def counts(report):
    return report.created, report.updated, report.deleted


@pytest.mark.parametrize("bare", [False, True])
def test_the_demo_company_arrives_whole_and_a_second_sync_writes_nothing(graph, schema, stored, bare):
    company = DemoCompany()
    with serve_demo(company, bare=bare) as server:
        environment = {"MOCK_API_BASE_URL": server.url, "MOCK_API_TOKEN": server.token}
        sync = Sync(Intake(demo.DOCUMENTS.parents[1], schema, demo.DOCUMENTS), graph, environment)
        progress = []
        first = sync.run(progress.append)
        state, calls = read_state(graph), server.calls
        second = sync.run()
        assert server.calls - calls == sum(-(-len(rows) // 200) for rows in company.tables.values())

    orders = company.tables["orders"]
    assert first.failed == []
    assert first.created == sum(map(len, company.tables.values())) + len(stored.keys("Document"))
    assert ("crm/orders", len(orders), len(orders)) in progress
    assert stored.edges("PLACED") == sorted((order["customer_id"], order["id"]) for order in orders)
    assert len(stored.keys("OrderLine")) == (0 if bare else sum(len(order["lines"]) for order in orders))
    assert stored.node(orders[0]["id"]).get("date") == (None if bare else date.fromisoformat(orders[0]["date"]))
    assert stored.keys("Item") == {row["sku"] for row in company.tables["inventory"]}
    assert stored.keys("Transcript") == {f"{call['id']}/transcript" for call in company.tables["calls"]}
    assert stored.node("PAS-TRO-500")["list_price_eur"] == 9.4
    assert (state.whole, state.writing, state.failing) == (True, False, set())
    assert counts(second) == (0, 0, 0)
    assert read_state(graph).revision == state.revision
    assert read_state(graph).checked["documents"] > state.checked["documents"]


def test_a_familiar_row_is_validated_again_only_if_it_or_the_graph_has_changed(source, new_sync, stored, monkeypatch):
    row, process = source.add("/crm/orders", id="O1", total_eur=1), new_sync()
    process.run()
    mapper, validated = process.intake.mappers["crm/orders"], []
    validate = mapper.validate
    monkeypatch.setattr(mapper, "validate", lambda raw: validated.append(raw["total_eur"]) or validate(raw))
    assert (counts(process.run()), validated) == ((0, 0, 0), [])

    row["total_eur"] = 2
    new_sync().run()
    row["total_eur"] = 1
    assert (counts(process.run()), validated) == ((0, 1, 0), [1])
    assert stored.node("O1")["total_eur"] == 1

    row["total_eur"] = True
    assert len(process.run().failed) == 1


def test_rows_are_counted_and_what_a_source_stops_giving_goes(source, sync, stored):
    source.add("/crm/customers", id="C1")
    source.add("/crm/customers", id="C2")
    order = source.add("/crm/orders", id="O1", customer_id="C1", total_eur=5, lines=[{"quantity": 1}, {"quantity": 2}])
    assert counts(sync()) == (3, 0, 0)

    order.update(customer_id="C3", total_eur=None, lines=[{"quantity": 2}])
    source.rows("/crm/customers")[1] = {"id": "C3"}
    source.rows("/crm/customers")[0]["unmapped"] = 1

    assert counts(sync()) == (1, 1, 1)
    assert stored.node("O1") == {"key": "O1", "name": "O1"}
    assert stored.edges("PLACED") == [("C3", "O1")]
    assert stored.keys("OrderLine") == {"O1/1"}
    assert stored.node("O1/1")["quantity"] == 2


def test_a_link_waits_for_its_target_and_outlives_it(source, sync, stored):
    source.add("/crm/orders", id="O1", customer_id="C1")
    for customers in ([], [{"id": "C1"}], [], [{"id": "C1"}]):
        source.tables["/crm/customers"] = customers
        sync()
        assert stored.keys("Customer") == {row["id"] for row in customers}
        assert stored.edges("PLACED") == [("C1", "O1")] * len(customers)


def test_a_later_source_takes_over_when_an_earlier_one_withdraws(source, sync, stored):
    source.add("/erp/inventory", sku="P1", type="finished_good", description="From stock", on_hand=3)
    source.add("/erp/bom", sku="P1", product_name="From the bill")
    sync()
    assert stored.node("P1") == {"key": "P1", "name": "From stock", "on_hand": 3}
    source.rows("/erp/inventory").clear()
    sync()
    assert stored.node("P1") == {"key": "P1", "name": "From the bill"}


def test_nodes_that_are_not_ours_are_left_alone(source, sync, graph):
    graph.write("CREATE (:Customer {key: 'C1', _id: 'Customer:C1', city: 'Bari'})-[:PLACED]->(:Order {key: 'O1'})")
    others = "!Brain&!BrainState&!BrainLease&!BrainWrite"
    foreign = f"MATCH (n:{others}) RETURN properties(n) AS n, COUNT {{ (n)--() }} AS edges ORDER BY n.key"
    before = graph.read(foreign)
    source.add("/crm/orders", id="O1", customer_id="C1")
    source.add("/crm/customers", id="C1", city="Como")
    assert counts(sync()) == (2, 0, 0)
    assert graph.read(foreign) == before
    source.tables.clear()
    assert counts(sync()) == (0, 0, 2)
    assert graph.read(foreign) == before


def test_another_companys_graph_is_refused(sync, folder, schema, graph):
    sync()
    with pytest.raises(BrainError, match="holds the graph of Al Dente, not of Other"):
        Sync(Intake(folder, schema.model_copy(update={"company": "Other"}), None), graph, {}).recover()


def test_a_source_that_is_no_longer_declared_is_withdrawn(source, sync, folder, stored):
    source.add("/erp/suppliers", id="S1")
    sync()
    (folder / "sources.yaml").write_text("{}")
    sync()
    assert stored.everything() == ({}, [])


def test_nothing_is_written_until_every_source_has_been_read(source, sync, graph, monkeypatch):
    sync()
    monkeypatch.setattr(writer, "BATCH_NODES", 1)
    source.add("/crm/customers", id="C1")
    source.add_call("K1")
    revisions = set()
    source.fault = lambda *_: revisions.add(read_state(graph).revision)
    before = read_state(graph).revision
    sync()
    assert revisions == {before}
    assert read_state(graph).revision == before + 2


FAULTS = [(500, {}, {}), (401, {}, {}), (200, "<html>", {}), (200, {"data": [], "pagination": {"total": 9}}, {})]


@pytest.mark.parametrize("seed", range(3))
def test_after_edits_faults_and_interruptions_the_graph_equals_one_built_from_nothing(
    source, edit, sync, new_sync, stored, monkeypatch, seed
):
    rng = Random(seed)
    source.page_size = 2
    monkeypatch.setattr(writer, "BATCH_NODES", rng.choice([4, 5000]))
    commit = Batch.commit

    def commit_or_die(batch, graph):
        if rng.random() < 0.3:
            raise InterruptedError
        commit(batch, graph)

    def interrupted():
        with monkeypatch.context() as patch, suppress(InterruptedError):
            patch.setattr(Batch, "commit", commit_or_die)
            sync()

    def faulty():
        faults = {(path, rng.choice([0, 2])): rng.choice(FAULTS) for path in rng.sample(sorted(source.tables), 4)}
        with monkeypatch.context() as patch:
            patch.setattr(source, "fault", lambda path, offset: faults.get((path, offset)))
            sync()

    def partial():
        process = new_sync()
        process.run(choose=lambda _: rng.sample(process.intake.sources.names, 6))

    for _ in range(2):
        for step in (sync, *rng.sample([interrupted, faulty, partial], 3)):
            edit(rng, 15)
            step()
        assert sync().failed == []
        edited_nodes, edited_edges = stored.everything()
        stored.clear()
        sync()
        nodes, edges = stored.everything()
        assert edited_edges == edges
        assert edited_nodes == nodes


@pytest.mark.parametrize("seed", range(2))
def test_the_digests_that_a_process_keeps_are_those_of_the_graph(seed, graph, new_sync, edit, monkeypatch):
    rng, process, other, read = Random(seed), new_sync(), new_sync(), []
    monkeypatch.setattr(digests, "read_digests", lambda *given: read.append(given[2]) or read_digests(*given))
    for syncing in (process, process, other, process, process):
        edit(rng, 15)
        read.clear()
        syncing.run()
    state = read_state(graph)
    kept = process._updater.ledgers.for_reading(graph, state).by_source

    assert read == []
    assert kept["crm/orders"]
    assert kept == {name: read_digests(graph, state, name) for name in kept}


def test_a_node_deleted_by_hand_is_read_again(source, graph, new_sync, stored):
    source.add("/crm/orders", id="O1")
    process = new_sync()
    process.run()
    graph.write("MATCH (node:Order) DELETE node")
    assert counts(process.run()) == (1, 0, 0)
    assert stored.keys("Order") == {"O1"}


def test_a_changed_value_is_written_in_three_statements(source, graph, new_sync, stored, monkeypatch):
    source.add("/crm/customers", id="C1")
    invoice = source.add("/crm/invoices", id="I1", customer_id="C1", status="unpaid")
    process, write, sent = new_sync(), graph.write, []
    process.run()
    invoice["status"] = "paid"
    monkeypatch.setattr(graph, "write", lambda text, parameters: sent.append(text) or write(text, parameters))
    monkeypatch.setattr(graph, "transaction", None)
    assert counts(process.run()) == (0, 1, 0)
    assert stored.node("I1")["status"] == "paid"
    _, begun, changed, ended = (text for text in sent if "CALL ()" in text)  # The first notes the sync's start.
    assert all(each in begun for each in ("BrainReread", "CREATE (:BrainRedo", "BrainState"))
    assert "SET n = item" in changed
    assert all(each in ended for each in ("BrainWrite", "BrainRedo", "BrainState"))
