"""Cards and coaching, against figures worked out from the demo's own rows."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from io import BytesIO
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from agent.agent import Agent
from agent.asker import OPERATOR
from agent.insights import tally
from agent.insights.people import NobodyError
from agent.planner.outcomes import InsightsRequest
from agent.reports.shelf import FileShelf
from companies.aldente.demo import DOCUMENTS
from companies.aldente.demo.catalogue import MATERIALS, PRODUCTS
from companies.aldente.demo.names import SALES_REPS
from companies.aldente.demo.server import serve_demo
from companies.insights import Insights, load_insights
from graphdb.errors import DeclarationError
from ingest.intake import Intake
from ingest.sync import Sync
from store.files import Files
from store.history import History
from tests.agent.demo import COMPANY, TODAY, new_demo

DEMO = new_demo()
TWINS = {"CUST-0003", "CUST-0004"}
OPEN = ("qualification", "negotiation")


def rows(table, **allowed):
    return [row for row in DEMO.tables[table] if all(row[field] in values for field, values in allowed.items())]


def euros(amounts):
    return sum(round(amount * 100) for amount in amounts) / 100


def days_since(day):
    return (TODAY - date.fromisoformat(day)).days


def business(key):
    return TWINS if key in TWINS else {key}


def cards_of(agent, code="en"):
    return {card.name: card for card in agent.insights.board(code).cards}


def workbook_of(agent, question):
    url = agent.ask(question).artifact_url
    return load_workbook(BytesIO(agent.files.get(url.rpartition("/")[2], OPERATOR)))


def keys(evidence, label):
    return {node.key for node in evidence.nodes if node.label == label}


@pytest.fixture(scope="module")
def sync(module_graph, store):
    with serve_demo(DEMO) as server:
        environment = {"MOCK_API_BASE_URL": server.url, "MOCK_API_TOKEN": server.token}
        sync = Sync(Intake(COMPANY.folder, COMPANY.schema, DOCUMENTS), module_graph, environment, History(store))
        sync.run()
        yield sync


@pytest.fixture(scope="module")
def agent(module_graph, sync, store):
    agent = Agent(COMPANY, module_graph, lambda: TODAY, history=History(store))
    agent.files = FileShelf(Files(store))
    return agent


@pytest.fixture(scope="module")
def cards(agent):
    return cards_of(agent)


@pytest.fixture
def edited(sync, cards):
    """`edited((rows, values), ...)` changes the source and syncs; the rows are put back afterwards."""
    before = []

    def edit(*edits):
        for changed, values in edits:
            before.extend((row, dict(row)) for row in changed)
            for row in changed:
                row.update(values)
        assert not sync.run().failed

    yield edit
    for row, values in reversed(before):
        row.update(values)
    sync.run()


def test_overdue_receivables_by_age(cards):
    card, overdue = cards["overdue"], rows("invoices", status=["overdue"])
    assert (card.count, card.total) == (len(overdue), euros(row["amount_eur"] for row in overdue))
    bands = {"Up to 30 days": (0, 30), "31 to 60 days": (31, 60), "61 to 90 days": (61, 90), "Over 90 days": (91, 999)}
    expected = [
        (name, euros(row["amount_eur"] for row in overdue if low <= days_since(row["due_date"]) <= high))
        for name, (low, high) in bands.items()
    ]
    assert [(bar.name, bar.value) for bar in card.bars] == [each for each in expected if each[1]]
    assert keys(card.evidence, "Invoice") == {row["id"] for row in overdue}


def test_late_shipments(cards):
    late = rows("shipments", status=["delayed"])
    assert keys(cards["late_shipments"].evidence, "Shipment") == {row["id"] for row in late}
    assert {bar.name: bar.value for bar in cards["late_shipments"].bars} == Counter(row["carrier"] for row in late)


def test_an_order_with_several_short_items_counts_once(cards):
    short = {row["sku"] for row in rows("inventory", below_min=[True])}
    needs = [
        (order, short & {sku for line in order["lines"] for sku in (line["sku"], *PRODUCTS[line["sku"]].components)})
        for order in rows("orders", status=["open", "in_production"])
    ]
    assert any(len(items) > 1 for _, items in needs)
    assert cards["shortages"].total == euros(order["total_eur"] for order, items in needs if items)
    assert cards["shortages"].count == len(set().union(*(items for _, items in needs)))


def test_lots_to_block(cards, module_graph):
    eligible = [row["key"] for row in module_graph.read("MATCH (c:Call {return_eligible: true}) RETURN c.key AS key")]
    lots = {DEMO.truth[key].lot for key in eligible} - {row["id"] for row in rows("lots", status=["blocked"])}
    assert lots
    assert (cards["unblocked_lots"].count, keys(cards["unblocked_lots"].evidence, "Lot")) == (len(lots), lots)


def test_dependence_on_a_supplier(cards):
    served = Counter(
        supplier
        for product in PRODUCTS.values()
        for supplier in {MATERIALS[sku].supplier for sku in product.components}
    )
    sole = {supplier for supplier, count in served.items() if count >= len(PRODUCTS) / 4}
    assert keys(cards["sole_suppliers"].evidence, "Supplier") == sole
    assert cards["sole_suppliers"].bars[0].value == round(100 * max(served.values()) / len(PRODUCTS), 1)


def test_quiet_accounts(cards):
    orders = [row for row in rows("orders") if row["status"] != "cancelled"]
    recent = {key for row in orders if days_since(row["date"]) <= 90 for key in business(row["customer_id"])}
    quiet = {row["id"] for row in rows("customers", status=["active"])} & {row["customer_id"] for row in orders}
    assert keys(cards["quiet_accounts"].evidence, "Customer") == quiet - recent != set()


def test_duplicates_and_conflicts(cards):
    assert keys(cards["duplicates"].evidence, "Customer") == TWINS
    misquoted = {
        key
        for key, said in DEMO.truth.items()
        if said.quoted_price_eur not in (None, said.sku and PRODUCTS[said.sku].carton_cents / 100)
    }
    assert keys(cards["conflicts"].evidence, "Call") == misquoted != set()


@pytest.mark.parametrize("code", ["en", "it"])
def test_every_follow_up_is_answered(agent, code):
    found = [card for card in cards_of(agent, code).values() if card.level in ("urgent", "watch")]
    assert len(found) == len(COMPANY.insights.cards)
    for each in (*found, *agent.insights.coaching(SALES_REPS[0], code).actions):
        assert agent.ask(each.follow_ups[0]).status == "answered", each.follow_ups


@pytest.mark.parametrize("person", SALES_REPS)
def test_the_coach_gives_three_actions_and_compares(agent, person):
    coaching = agent.insights.coaching(person)
    deals = sorted(rows("opportunities", owner=[person], stage=OPEN), key=lambda row: (-row["value_eur"], row["id"]))
    complaining = {key for row in rows("calls", outcome=["complaint_open"]) for key in business(row["customer_id"])}
    priorities = [COMPANY.insights.coach.actions[action.kind].priority for action in coaching.actions]
    assert priorities == sorted(priorities)
    assert len({min(keys(action.evidence, "Customer")) for action in coaching.actions}) == 3
    if troubled := [row["id"] for row in deals if row["customer_id"] in complaining]:
        assert keys(coaching.actions[0].evidence, "Opportunity") == {troubled[0]}
        assert not keys(coaching.actions[0].evidence, "Invoice")
    assert (coaching.actions[0].kind == "complaint") == bool(troubled)
    for action in (action for action in coaching.actions if action.kind == "debt"):
        owed = rows("invoices", status=["overdue"], customer_id=keys(action.evidence, "Customer"))
        assert f"{euros(row['amount_eur'] for row in owed):,.2f}".removesuffix(".00") in action.reason

    pipelines = {
        rep: sum(row["value_eur"] for row in rows("opportunities", owner=[rep], stage=OPEN)) for rep in SALES_REPS
    }
    own, (pipeline, *_, win_rate) = pipelines.pop(person), coaching.standings
    assert (pipeline.own.value, pipeline.median.value) == (own, median(pipelines.values()))
    assert pipeline.rank == 1 + sum(other > own for other in pipelines.values())
    stages = Counter(row["stage"] for row in rows("opportunities", owner=[person]))
    assert win_rate.own.value == pytest.approx(100 * stages["won"] / (stages["won"] + stages["lost"]), abs=0.051)


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("What needs my attention today?", "overdue receivables"),
        ("insights", "overdue receivables"),
        ("Cosa richiede la mia attenzione oggi?", "crediti scaduti"),
        ("coach Chiara Bellandi", "Priorities for Chiara Bellandi"),
        ("what should mattia dell’acqua focus on this week", "Priorities for Mattia Dell'Acqua"),
        ("Coach Noe", "Priorities for Noè Castaldi"),
        ("Su cosa deve concentrarsi Davide Orsini?", "Priorità per Davide Orsini"),
    ],
)
def test_asking(agent, question, said):
    answer = agent.ask(question)
    assert said in answer.answer.split("\n\n")[0]
    assert answer.evidence.nodes
    assert answer.as_of
    assert answer.suggestions
    assert answer.run.evaluation.verdict == "pass"


@pytest.mark.parametrize("question", ["insights for Parma", "What should staff do first?", "insights on last year"])
def test_a_narrower_question_is_not_taken_for_insights(agent, question):
    assert not isinstance(agent._current_knowledge().planner.plan(question, TODAY).outcome, InsightsRequest)


def test_a_near_name_is_not_corrected(agent):
    answer = agent.ask("What should Chiara Bellini focus on?")
    assert (answer.status, answer.suggestions[0]) == ("not_found", "Coach Chiara Bellandi")
    assert agent.ask("coach").status == "ambiguous"


@given(st.text("ab é'$}{\\", max_size=12))
def test_any_other_name_is_refused_with_the_choices(agent, name):
    with pytest.raises(NobodyError, match="Davide Orsini"):
        agent.insights.coaching(name)


def test_a_card_is_over_all_rows_though_only_the_first_are_held(agent, cards, monkeypatch):
    monkeypatch.setattr(tally, "ROWS_BEHIND_A_FIGURE", 7)
    card, whole = cards_of(agent)["shortages"], cards["shortages"]
    assert (card.count, card.total, card.bars, card.headline) == (whole.count, whole.total, whole.bars, whole.headline)
    assert (card.excerpt.rows, card.evidence.truncated) == (whole.excerpt.rows[:7], True)
    sheet = workbook_of(agent, "Insights as a xlsx file")[card.title]
    assert sum(str(row[0]).startswith("ORD-") for row in sheet.values) == card.excerpt.total == len(whole.excerpt.rows)


def test_a_column_has_no_total_if_a_row_beyond_the_first_lacks_its_value(agent, edited):
    def last_row():
        return list(workbook_of(agent, "List all orders as Excel").worksheets[1].values)[-1]

    assert last_row()[0] == "Total"
    last = max(rows("orders"), key=lambda order: order["id"])
    edited(([last], {"total_eur": None}))
    assert last_row()[0] == last["id"]


def test_a_workbook_holds_every_row(agent, cards):
    book = workbook_of(agent, "Insights as a xlsx file")
    cells = [cell for row in book["Overdue receivables"].values for cell in row]
    for invoice in rows("invoices", status=["overdue"]):
        assert {invoice["id"], invoice["amount_eur"]} <= set(cells)
    assert "Chiara Bellandi" in agent.ask("Coach Chiara Bellandi as a html file").answer


def test_rows_are_read_again_only_for_a_new_day(module_graph, cards, monkeypatch):
    days, read, statements = [TODAY], module_graph.read, []
    agent = Agent(COMPANY, module_graph, lambda: days[-1])
    monkeypatch.setattr(module_graph, "read", lambda text, *more: statements.append(text) or read(text, *more))
    quiet = COMPANY.insights.templates["quiet_accounts"].statement.text
    agent.ask("How many suppliers do we have?")
    assert not any(quiet in text for text in statements)
    agent.insights.catch_up()
    agent.ask("insights")
    assert sum(quiet in text for text in statements) == 1
    days.append(TODAY + timedelta(60))
    assert cards_of(agent)["quiet_accounts"].count > cards["quiet_accounts"].count


def test_a_write_reruns_only_the_cards_that_read_its_labels(agent, module_graph, edited, monkeypatch):
    before, read, statements = cards_of(agent)["overdue"], module_graph.read, []
    edited((rows("invoices", status=["overdue"])[:1], {"status": "paid"}))
    monkeypatch.setattr(module_graph, "read", lambda text, *more: statements.append(text) or read(text, *more))
    assert cards_of(agent)["overdue"].count == before.count - 1
    templates = COMPANY.insights.templates.items()
    rerun = {name for name, each in templates if any(each.statement.text in text for text in statements)}
    assert rerun == {"overdue_invoices", "conflicts"}


@pytest.mark.parametrize("first_rows", [1, 6])
def test_the_coach_says_the_same_however_few_rows_it_reads_first(agent, monkeypatch, first_rows):
    expected = [agent.insights.coaching(person) for person in SALES_REPS]
    monkeypatch.setattr("agent.insights.coach.FIRST_ROWS", first_rows)
    assert [agent.insights.coaching(person) for person in SALES_REPS] == expected


def test_a_sync_is_followed_and_a_missing_field_is_never_all_clear(agent, cards, edited):
    overdue, unpaid = rows("invoices", status=["overdue"]), rows("invoices", status=["unpaid"])[0]
    edited(
        (overdue, {"status": "paid"}),
        ([unpaid], {"due_date": "2026-01-01"}),
        (rows("shipments", status=["delayed"]), {"status": "in_transit", "days_late": None, "expected_date": None}),
        (rows("orders"), {"date": None}),
        (rows("orders", status=["open"]), {"total_eur": None}),
        (rows("opportunities", owner=SALES_REPS[:1], stage=OPEN)[:1], {"value_eur": None}),
    )
    now = cards_of(agent)
    assert (now["overdue"].level, now["overdue"].count) == ("clear", 0)
    assert unpaid["id"] in keys(now["conflicts"].evidence, "Invoice")
    assert now["changes"].count > len(overdue)
    for card in (now["late_shipments"], now["quiet_accounts"]):
        assert (card.level, card.count, card.figure) == ("unknown", None, "Cannot tell")
    assert now["shortages"].total is None
    assert "The total is unknown" in now["shortages"].gaps[-1]
    pipeline = agent.insights.coaching(SALES_REPS[0]).standings[0]
    assert (pipeline.own.value, pipeline.rank, pipeline.among) == (None, None, len(SALES_REPS) - 1)


def test_a_template_may_end_in_a_semicolon(module_graph, sync, cards, tmp_path):
    shutil.copytree(COMPANY.folder / "insights", tmp_path, dirs_exist_ok=True)
    with (tmp_path / "duplicates.cypher").open("a") as template:
        template.write("; // the end")
    agent = Agent(replace(COMPANY, insights=load_insights(tmp_path, COMPANY.schema)), module_graph, lambda: TODAY)
    assert cards_of(agent)["duplicates"].headline == cards["duplicates"].headline


def test_a_company_that_declares_none_is_not_told_that_all_is_well(module_graph, sync):
    agent = Agent(replace(COMPANY, insights=Insights()), module_graph, lambda: TODAY)
    assert agent.ask("insights").status == "not_available"
    assert [card.name for card in agent.insights.board().cards] == ["changes"]


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("cards.yaml", "template: shortages", "template: shortage"),
        ("cards.yaml", "{{ total }} is", "{{ totl }} is"),
        ("cards.yaml", "needs: [Invoice]", "needs: [Invoice.colour]"),
        ("coach.yaml", "when: invoices", "when: bills"),
    ],
)
def test_a_faulty_declaration_is_named(tmp_path, file, right, wrong):
    shutil.copytree(COMPANY.folder / "insights", tmp_path, dirs_exist_ok=True)
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(right, wrong))
    with pytest.raises(DeclarationError, match=file):
        load_insights(tmp_path, COMPANY.schema)
