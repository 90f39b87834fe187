"""Questions that refresh what they read. The tests share one graph, and each starts from a sync."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from random import Random
from shutil import copytree
from threading import Barrier, Event

import pytest
from starlette.exceptions import HTTPException

from agent import running, survey
from agent.agent import Agent
from agent.demand import Demand
from agent.knowledge import Learner
from agent.survey import SurveyFile
from companies.aldente.demo import DOCUMENTS, protocol
from companies.aldente.demo.server import serve_demo
from graphdb import words
from graphdb.state import read_state
from ingest import client, fetch, live, reach, refresher, visit
from ingest.intake import Intake
from ingest.live import LiveReader
from ingest.refresher import Refresher
from ingest.slices import Slice
from ingest.sync import Sync
from tests.agent.checks import figure, says
from tests.agent.demo import COMPANY, TODAY, new_demo

DEMO = new_demo()
STOCK = "How many cartons of PAS-TRO-500 are on hand?"
IN_NEGOTIATION = "How many opportunities are in negotiation?"


class Rig:
    def __init__(self, graph, server):
        environment = {"MOCK_API_BASE_URL": server.url, "MOCK_API_TOKEN": server.token}
        self.graph, self.server, self.environment = graph, server, environment
        self.sync = Sync(Intake(COMPANY.folder, COMPANY.schema, DOCUMENTS), graph, environment)
        self.reader = LiveReader(self.sync)
        self.plain = Agent(COMPANY, graph, lambda: TODAY)
        self.listings = []
        self.on_listing = lambda query: query

    def agent(self, max_age_s=None):
        """With check times of its own. A copy, because an agent takes a while to build."""
        self.plain.ask(STOCK)
        agent = copy(self.plain)
        agent.attempts = replace(agent.attempts, demand=Demand(COMPANY, Refresher(self.reader, max_age_s)))
        return agent

    def ask(self, question, **options):
        return self.agent(3600).ask(question, **options)


@pytest.fixture(scope="module")
def shared_rig(module_graph):
    with serve_demo(DEMO) as server:
        yield Rig(module_graph, server)


@pytest.fixture
def rig(shared_rig, monkeypatch):
    rig, page = shared_rig, protocol._page
    rig.server.api.latency_s = 0
    assert not rig.sync.run().failed
    rig.listings, rig.on_listing = [], lambda query: query

    def watched(rows, listing, query):
        rig.listings.append((listing.table, query.model_extra | ({"search": query.search} if query.search else {})))
        return page(rows, listing, rig.on_listing(query))

    monkeypatch.setattr(protocol, "_page", watched)
    monkeypatch.setattr(client, "BACKOFF_S", (0.001,))
    # However slow the machine, only a test that shortens the deadline meets it.
    set_deadline(monkeypatch, 60)
    monkeypatch.setattr(refresher, "PAUSE_S", 3600)
    monkeypatch.setattr(visit, "LOOK_UP_AGE_S", 3600)
    return rig


def set_deadline(monkeypatch, seconds):
    monkeypatch.setattr(refresher, "DEADLINE_S", seconds)
    monkeypatch.setattr(visit, "DEADLINE_S", seconds)


def set_stock(on_hand):
    DEMO.edit("inventory", "PAS-TRO-500", {"on_hand": on_hand})


def deals(**values):
    return [row for row in DEMO.tables["opportunities"] if values.items() <= row.items()]


def refuse(status):
    raise HTTPException(status)


def test_within_the_maximum_age_nothing_more_is_asked_of_the_source_or_the_graph(rig, monkeypatch):
    reads, read = [], rig.graph.read
    monkeypatch.setattr(rig.graph, "read", lambda *arguments: reads.append(arguments) or read(*arguments))
    calls, counts = rig.server.calls, []
    for agent in (rig.agent(3600), rig.plain):
        agent.ask(STOCK)
        reads.clear()
        agent.ask(STOCK)
        counts.append(len(reads))
    assert counts[0] == counts[1]
    assert rig.server.calls == calls


@pytest.mark.parametrize(("max_age_s", "fresh", "on_hand"), [(0, False, 4101), (3600, True, 4102)])
def test_what_is_due_is_read_through_the_narrowest_filter(rig, max_age_s, fresh, on_hand):
    set_stock(on_hand)
    answer = rig.agent(max_age_s).ask(STOCK, fresh=fresh)
    figure(on_hand)(answer)
    assert rig.listings == [("inventory", {"search": "PAS-TRO-500"})]
    assert not answer.stale
    assert answer.as_of > read_state(rig.graph).checked["erp/inventory"]


def test_a_fresh_question_does_not_settle_for_a_reading_that_began_before_it(rig, monkeypatch):
    agent, fetched, joined = rig.agent(3600), Event(), Event()
    apply, wait = rig.sync.apply, Refresher.wait
    monkeypatch.setattr(rig.sync, "apply", lambda *arguments: (fetched.set(), joined.wait(60), apply(*arguments)))
    both_wait = Barrier(2, joined.set)
    monkeypatch.setattr(Refresher, "wait", lambda *arguments: (joined.is_set() or both_wait.wait(60), wait(*arguments)))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(agent.ask, STOCK, fresh=True)
        assert fetched.wait(60)
        set_stock(4103)
        figure(4103)(agent.ask(STOCK, fresh=True))


def test_fifty_simultaneous_askers_cause_one_source_call(rig, monkeypatch):
    agent, everyone_waits, wait = rig.agent(0), Event(), Refresher.wait
    barrier = Barrier(50, everyone_waits.set)
    monkeypatch.setattr(Refresher, "wait", lambda *arguments: (barrier.wait(60), wait(*arguments)))
    rig.on_listing = lambda query: everyone_waits.wait(60) and query
    set_stock(5050)
    calls = rig.server.calls
    with ThreadPoolExecutor(50) as pool:
        for answer in pool.map(agent.ask, [STOCK] * 50):
            figure(5050)(answer)
    assert rig.server.calls == calls + 1


def test_a_wider_slice_covers_a_narrower_one(rig):
    agent = rig.agent(3600)
    whole = agent.ask("How many items are below minimum stock?", fresh=True)
    assert agent.ask(STOCK).as_of == whole.as_of
    assert [filters for table, filters in rig.listings if table == "inventory"] == [{}]


def test_an_unchanged_slice_leaves_the_revision_alone(rig):
    before = read_state(rig.graph).revision
    for question in (STOCK, IN_NEGOTIATION, "How many calls did CUST-0001 make?", "How many suppliers are there?"):
        assert rig.ask(question, fresh=True).status == "answered"
    assert read_state(rig.graph).revision == before
    assert "segments" not in dict(rig.listings)


def test_documents_are_parsed_again_only_once_a_file_has_changed(rig, tmp_path, monkeypatch):
    documents, parsed, read = copytree(DOCUMENTS, tmp_path / "documents"), [], fetch.read_documents
    monkeypatch.setattr(fetch, "read_documents", lambda *arguments: parsed.append(1) or read(*arguments))
    monkeypatch.setattr(rig.sync.intake, "documents", documents)
    monkeypatch.setattr("ingest.stamps.SETTLE_S", 0)
    question = "What is the shelf life of PAS-TRO-500?"
    for _ in range(2):
        figure(24)(rig.ask(question, fresh=True))
    assert len(parsed) == 1
    for file in documents.rglob("*.md"):
        file.write_text(file.read_text("utf-8").replace("2 years", "30 months"), "utf-8")
    figure(30)(rig.ask(question, fresh=True))


def test_a_changed_figure_has_only_its_own_labels_learnt_again(rig, monkeypatch):
    agent, labels, read = rig.agent(0), [], survey.take_census
    agent.ask(STOCK)
    monkeypatch.setattr(survey, "take_census", lambda *each: labels.append(each[2]) or read(*each))
    set_stock(77)
    figure(77)(agent.ask(STOCK))
    assert set(labels) == {"Item", "Product"}


def test_a_new_row_does_not_have_those_that_it_links_to_learnt_again(rig, monkeypatch):
    deals, labels, read = DEMO.tables["opportunities"], [], survey.take_census
    agent, question = rig.agent(0), f"How many opportunities does {deals[0]['customer_id']} have?"
    before = agent.ask(question).table.total
    monkeypatch.setattr(survey, "take_census", lambda *each: labels.append(each[2]) or read(*each))
    monkeypatch.setitem(DEMO.tables, "opportunities", [*deals, deals[0] | {"id": "OPP-9999"}])
    figure(before + 1)(agent.ask(question))
    assert labels == ["Opportunity"]


def test_a_saved_survey_serves_only_the_state_that_it_is_of(rig, tmp_path, monkeypatch):
    path, state = tmp_path / "survey.json", read_state(rig.graph)
    taken = rig.plain.learner.current().survey
    SurveyFile(path, COMPANY).save(taken)
    assert SurveyFile(path, replace(COMPANY, schema=COMPANY.schema.model_copy(update={"company": "X"}))).load() is None
    assert not taken.is_of(state.model_copy(update={"stamp": "of a rebuilt graph"}))

    def restarted():
        learner = Learner(COMPANY, rig.graph, rig.plain._reader)
        learner.file = SurveyFile(path, COMPANY)
        learner.recall()
        return learner.current().survey

    with monkeypatch.context() as patch:
        patch.delattr(survey, "take_census")
        assert restarted() == taken
    DEMO.edit("customers", "CUST-0002", {"city": "Nowhere"})
    rig.sync.run()
    assert "Nowhere" in restarted().censuses["Customer"].values["city"]
    path.write_bytes(path.read_bytes()[:-9])
    assert "Nowhere" in restarted().censuses["Customer"].values["city"]


def test_a_search_through_the_index_of_words_finds_what_a_scan_does(rig, monkeypatch):
    lot = next(call["related_lot_id"] for call in DEMO.tables["calls"] if call["related_lot_id"])
    question = f'Which transcripts contain "{lot}"?'
    scanned = rig.plain.ask(question)
    for module in (words, running):
        monkeypatch.setattr(module, "LEAST_INDEXED", 1)
    monkeypatch.setattr(rig.sync, "_is_indexed", False)
    rig.sync.run()
    try:
        rig.graph.read("CALL db.awaitIndexes()")
        indexed = rig.plain.ask(question)
    finally:
        rig.graph.write("DROP INDEX Brain_Transcript_text_words")
    assert scanned.table.total > 0
    assert (indexed.answer, indexed.table) == (scanned.answer, scanned.table)
    assert "n.key IN" in indexed.queries[0].cypher


def test_a_row_that_left_the_filter_is_not_counted_and_not_lost(rig):
    key = deals(stage="negotiation")[0]["id"]
    DEMO.edit("opportunities", key, {"stage": "won"})
    figure(len(deals(stage="negotiation")))(rig.ask(IN_NEGOTIATION, fresh=True))
    assert rig.listings[0] == ("opportunities", {"stage": "negotiation"})
    says("won")(rig.ask(f"What stage is {key} in?"))


def test_in_a_source_of_several_pages_a_moved_row_is_sought_through_its_other_filters(rig, monkeypatch):
    monkeypatch.setattr(LiveReader, "_size", lambda *_: 1000)
    deal = deals(stage="negotiation")[0]
    owner = deal["customer_id"]
    deal["customer_id"] = "CUST-0002" if owner == "CUST-0001" else "CUST-0001"
    figure(len(deals(customer_id=owner)))(rig.ask(f"How many opportunities does {owner} have?", fresh=True))
    assert [filters for _, filters in rig.listings] == [{"customer_id": owner}, {"owner": deal["owner"]}]
    says(deal["customer_id"])(rig.ask(f"Which customer does {deal['id']} belong to?"))


def test_a_deleted_row_goes_only_once_the_whole_source_lacks_it(rig):
    key = deals(stage="negotiation")[0]["id"]
    DEMO.edit("opportunities", key, None)
    remaining = len(deals(stage="negotiation"))
    rig.on_listing = lambda query: query if query.model_extra else refuse(503)
    unsure = rig.ask(IN_NEGOTIATION, fresh=True)
    figure(remaining + 1)(unsure)
    assert unsure.stale
    rig.on_listing = lambda query: query
    figure(remaining)(rig.ask(IN_NEGOTIATION, fresh=True))


@pytest.mark.parametrize(
    "treatment",
    [
        lambda query: protocol._Query(limit=query.limit, offset=query.offset),
        lambda query: refuse(422) if query.model_extra else query,
        lambda query: protocol._Query(stage="none") if query.model_extra else query,
    ],
    ids=["ignored", "rejected", "matches nothing"],
)
def test_a_filter_that_does_not_work_gives_no_wrong_result(rig, treatment):
    rig.on_listing = treatment
    DEMO.edit("opportunities", deals(stage="lost")[0]["id"], {"stage": "negotiation"})
    answer = rig.ask(IN_NEGOTIATION, fresh=True)
    figure(len(deals(stage="negotiation")))(answer)
    assert not answer.stale
    figure(len(deals()))(rig.ask("How many opportunities are there?"))


@pytest.mark.parametrize("size", [1, 1000], ids=["one page", "several pages"])
def test_after_random_edits_a_fresh_answer_is_that_of_the_source(rig, monkeypatch, size):
    monkeypatch.setattr(LiveReader, "_size", lambda *_: size)
    random, agent = Random(size), rig.agent(3600)
    for step in range(6):
        deal = dict(random.choice(deals()))
        moved = {"customer_id": random.choice(deals())["customer_id"]}
        edits = [(deal["id"], None), (deal["id"], moved), (f"OPP-8{size}{step}", deal | {"id": f"OPP-8{size}{step}"})]
        DEMO.edit("opportunities", *edits[step % len(edits)])
        for customer in (deal["customer_id"], moved["customer_id"]):
            answer = agent.ask(f"How many opportunities does {customer} have?", fresh=True)
            count = len(deals(customer_id=customer))
            (figure(count) if count else says("no opportunities"))(answer)
    report = rig.sync.run()
    assert (report.created, report.updated, report.deleted) == (0, 0, 0)


@pytest.fixture
def paged(monkeypatch):
    """Every source seems to have many pages, so that slices are worth following."""
    monkeypatch.setattr(LiveReader, "_size", lambda *_: 4000)
    monkeypatch.setattr(reach.Reach, "size", lambda *_: 4000)


def assert_each_change_shows(rig, question, changes):
    """A fresh answer differs from the last, and leaves nothing for a sync to change."""
    agent = rig.agent(3600)
    last = agent.ask(question).answer
    for change in changes:
        for table, key, values in change:
            DEMO.edit(table, key, values)
        answer = agent.ask(question, fresh=True)
        assert (answer.answer != last, answer.stale) == (True, False), change
        last = answer.answer
    report = rig.sync.run()
    assert (report.created, report.updated, report.deleted) == (0, 0, 0)
    assert rig.plain.ask(question).answer == last


def test_a_template_reads_only_what_its_trails_reach(rig, paged):
    lot = DEMO.row("lots", "LOT-2026-0002")
    assert rig.ask(f"Trace {lot['id']}.", fresh=True).status == "answered"
    assert {table for table, filters in rig.listings if not filters} <= {"suppliers"}
    assert ("shipments", {"order_id": lot["linked_order_id"]}) in rig.listings


def test_a_template_follows_rows_that_are_new_moved_or_gone(rig, paged):
    order = {"customer_id": "CUST-0003", "status": "shipped", "total_eur": 1}
    assert_each_change_shows(
        rig,
        "Trace LOT-2026-0001.",
        [
            [("orders", "ORD-2026-8001", order), ("lots", "LOT-2026-0001", {"linked_order_id": "ORD-2026-8001"})],
            [("shipments", "SHP-0002", {"order_id": "ORD-2026-8001"})],
            [("orders", "ORD-2026-8001", {"customer_id": "CUST-0004"})],
            [("shipments", "SHP-0002", None)],
        ],
    )


def test_a_plan_follows_links_to_rows_that_the_graph_lacks(rig, paged):
    lot = {"sku": "PAS-VER-500", "status": "done"}
    call = {"customer_id": "CUST-0005", "date": str(TODAY), "related_lot_id": "LOT-2026-8002", "total_segments": 0}
    assert_each_change_shows(
        rig,
        "Which lot was the last call with CUST-0005 about?",
        [
            [("lots", "LOT-2026-8002", lot), ("calls", "CALL-80002", call)],
            [("lots", "LOT-2026-8002", {"status": "blocked"})],
            [("lots", "LOT-2026-8002", None)],
        ],
    )


def test_a_row_is_sought_under_a_filter_whose_value_is_no_node(rig, paged):
    DEMO.edit("lots", "LOT-2026-8003", {"sku": "PAS-VER-500", "customer_id": "CUST-8003", "status": "done"})
    rig.sync.run()
    changes = [[("lots", "LOT-2026-8003", {"customer_id": "CUST-8004", "status": "blocked"})]]
    assert_each_change_shows(rig, "What is the status of LOT-2026-8003?", changes)


def test_a_derived_fact_reads_its_inputs_only_where_no_source_states_it(rig, paged):
    question = "Does CALL-10001 qualify for a return?"
    rig.ask(question, fresh=True)
    assert "shipments" not in dict(rig.listings)
    call = DEMO.row("calls", "CALL-10001")
    order = DEMO.row("lots", call["related_lot_id"])["linked_order_id"]
    shipment = next(each["id"] for each in DEMO.tables["shipments"] if each["order_id"] == order)
    assert_each_change_shows(
        rig,
        question,
        [
            [("calls", call["id"], {"total_segments": 0, "date": "2026-06-12"})],
            [("shipments", shipment, {"delivered_date": "2026-06-09"})],
        ],
    )


def test_a_node_shown_beside_a_row_keeps_its_own_age(rig):
    deal = deals()[0]
    other = next(each["customer_id"] for each in deals() if each["customer_id"] != deal["customer_id"])
    answer = rig.ask(f"What stage is {deal['id']} in? Which city is {other} in?", fresh=True)
    assert deal["customer_id"] in {node.key for node in answer.evidence.nodes}
    assert answer.as_of == read_state(rig.graph).checked["crm/customers"]


@pytest.mark.parametrize(("stage", "is_another_process"), [("negotiation", True), ("lost", False)])
def test_a_change_that_was_undone_does_not_outlast_a_later_reading(rig, monkeypatch, stage, is_another_process):
    """A slow reading finds a deal out of the filter, or in it. It is written once a later one has found it back."""
    agent, deal = rig.agent(3600), deals(stage=stage)[0]
    sync = (
        Sync(Intake(COMPANY.folder, COMPANY.schema, DOCUMENTS), rig.graph, rig.environment)
        if is_another_process
        else rig.sync
    )
    apply = sync.apply

    def apply_late(*arguments):
        monkeypatch.setattr(sync, "apply", apply)
        deal["stage"] = stage
        figure(len(deals(stage="negotiation")))(agent.ask(IN_NEGOTIATION, fresh=True))
        assert apply(*arguments).updated == 1

    monkeypatch.setattr(sync, "apply", apply_late)
    deal["stage"] = "lost" if stage == "negotiation" else "negotiation"
    slow = LiveReader(sync)
    slow.read(Slice("crm/opportunities"), lambda: None)
    slow.close()
    figure(len(deals(stage="negotiation")))(agent.ask(IN_NEGOTIATION))


def test_a_bad_row_keeps_its_last_value_and_the_answer_says_so(rig):
    good = DEMO.row("inventory", "PAS-TRO-500")["on_hand"]
    set_stock("plenty")
    answer = rig.ask(STOCK, fresh=True)
    set_stock(good)
    figure(good)(answer)
    assert "erp/inventory" in answer.answer


@pytest.mark.parametrize(
    ("key", "name", "asked"),
    [("CUST-0901", "Osteria Quarzo Rosa", "Osteria Quarzo Rosa"), ("CUST-0902", "Bottega Ametista", "CUST-0902")],
)
def test_something_new_is_looked_up_before_it_is_denied(rig, key, name, asked):
    DEMO.edit("customers", key, {"company_name": name, "city": "Aosta"})
    says(key, "Aosta")(rig.ask(f"Which city is {asked} in?"))


def test_a_new_name_is_not_taken_for_a_misspelling_of_an_old_one(rig):
    DEMO.edit("customers", "CUST-0903", {"company_name": "Zaffirello", "city": "Enna"})
    rig.sync.run()
    DEMO.edit("customers", "CUST-0904", {"company_name": "Zaffirelo", "city": "Biella"})
    says("CUST-0904", "Biella")(rig.ask("Which city is Zaffirelo in?"))


@pytest.mark.parametrize(
    ("question", "is_paged", "fresh"),
    [("How many opportunities does {} have?", False, False), ("Give me a brief on {}", True, True)],
)
def test_a_name_covers_a_duplicate_that_is_new_at_the_source(rig, request, question, is_paged, fresh):
    if is_paged:
        request.getfixturevalue("paged")
    old, new = (f"CUST-09{is_paged:d}{place}" for place in (5, 6))
    name, twin = [("Solenord", "Sole Nord"), ("Kilmercato", "K.I.L. Mercato")][is_paged]
    DEMO.edit("customers", old, {"company_name": name, "city": "Aosta"})
    rig.sync.run()
    agent = rig.agent(3600 if fresh else 0)
    agent.ask(question.format(old), fresh=fresh)
    DEMO.edit("customers", new, {"company_name": twin, "city": "Aosta"})
    DEMO.edit("opportunities", f"OPP-97{is_paged:d}0", {"customer_id": new, "stage": "negotiation", "value_eur": 7654})
    rig.listings.clear()
    says(old, new, "7,654")(agent.ask(question.format(name), fresh=fresh))
    assert [filters for table, filters in rig.listings if table == "customers"] == [{"search": "k"} if is_paged else {}]


def test_a_search_by_name_stands_in_for_the_row_and_notices_its_absence(rig, paged):
    DEMO.edit("customers", "CUST-0920", {"company_name": "Wunderwaren", "city": "Aosta"})
    rig.sync.run()
    question, calls = "Which city is Wunderwaren in?", rig.server.calls
    answer = rig.ask(question, fresh=True)
    assert rig.server.calls == calls + 1
    assert answer.as_of > read_state(rig.graph).checked["crm/customers"]
    DEMO.edit("customers", "CUST-0920", {"company_name": "Altro Nome"})
    assert rig.ask(question, fresh=True).status == "not_found"


def test_a_key_is_asked_for_only_if_no_row_that_is_read_names_it(rig):
    DEMO.edit("customers", "CUST-0921", {"company_name": "Effimera"})
    DEMO.edit("opportunities", "OPP-9721", {"customer_id": "CUST-0921", "stage": "won"})
    rig.sync.run()
    question, calls = "How many opportunities does CUST-0921 have?", rig.server.calls
    figure(1)(rig.ask(question, fresh=True))
    assert rig.server.calls == calls + 1
    DEMO.edit("opportunities", "OPP-9721", None)
    DEMO.edit("customers", "CUST-0921", None)
    assert rig.ask(question, fresh=True).status == "not_found"


@pytest.mark.parametrize("question", [IN_NEGOTIATION, "How many opportunities are there?"])
def test_the_pages_that_the_stored_rows_fill_are_asked_for_together(rig, monkeypatch, question):
    count = len(deals(stage="negotiation") if question == IN_NEGOTIATION else deals())
    api = rig.sync.intake.sources.api
    monkeypatch.setitem(vars(api), "paging", api.paging.model_copy(update={"size": count - 1}))
    both_asked, get = Barrier(2), client.Client.fetch
    monkeypatch.setattr(client.Client, "fetch", lambda *arguments: (both_asked.wait(60), get(*arguments))[1])
    answer = rig.ask(question, fresh=True)
    figure(count)(answer)
    assert (answer.stale, len(rig.listings)) == (False, 2)


@pytest.mark.parametrize("question", ["Which city is Osteria Inesistente in?", "What is the status of ORD-2026-9876?"])
def test_a_look_up_that_found_nothing_is_not_repeated_at_once(rig, question):
    agent, before = rig.agent(3600), rig.server.calls
    assert agent.ask(question).status == "not_found"
    calls = rig.server.calls
    assert agent.ask(question).status == "not_found"
    assert before < calls == rig.server.calls


def test_a_source_that_is_down_gives_the_last_data_and_is_then_left_alone(rig):
    agent, last = rig.agent(0), DEMO.row("inventory", "PAS-TRO-500")["on_hand"]
    set_stock(last + 1)
    rig.on_listing = lambda _: refuse(503)
    first, calls = agent.ask(STOCK), rig.server.calls
    for answer in (first, agent.ask(STOCK)):
        figure(last)(answer)
        assert answer.stale
        assert "may be out of date" in answer.answer
        assert answer.as_of == read_state(rig.graph).checked["erp/inventory"]
    assert rig.server.calls == calls
    rig.on_listing = lambda query: query
    recovered = agent.ask(STOCK, fresh=True)
    figure(last + 1)(recovered)
    assert not recovered.stale


def test_a_source_that_hangs_is_not_waited_for(rig, monkeypatch):
    set_deadline(monkeypatch, 0.2)
    released, agent = Event(), rig.agent(0)
    rig.on_listing = lambda query: released.wait(60) and query
    answers = [agent.ask(STOCK), agent.ask("How many cartons of PAS-VER-500 are on hand?")]
    released.set()
    assert [(answer.status, answer.stale) for answer in answers] == [("answered", True)] * 2
    assert len(rig.listings) <= 1


def test_a_source_too_large_to_wait_for_is_answered_with_its_age_and_read_behind(rig, monkeypatch):
    monkeypatch.setattr(live, "MOST_ROWS", 3)
    released, finished, run = Event(), Event(), rig.sync.run
    monkeypatch.setattr(rig.sync, "run", lambda **options: (released.wait(60), run(**options), finished.set())[1])
    question, before = "How many suppliers are there?", len(DEMO.tables["suppliers"])
    DEMO.edit("suppliers", "SUP-900", {"name": "Molino Nuovo"})
    answer = rig.ask(question, fresh=True)
    released.set()
    figure(before)(answer)
    assert f"as of {answer.as_of:%Y-%m-%d %H:%M}" in answer.answer
    assert not answer.stale
    assert finished.wait(60)
    figure(before + 1)(rig.ask(question))
