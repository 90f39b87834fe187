"""Recall packs and what-ifs, against figures worked out from the demo's rows."""

import re
from datetime import timedelta
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.agent import Agent
from companies.aldente.demo.catalogue import PRODUCTS
from companies.aldente.demo.server import serve_demo
from graphdb.state import read_state
from tests.agent.demo import COMPANY, TODAY, new_demo, sync

DEMO = new_demo()
TABLES = DEMO.tables
ORDERS = {order["id"]: order for order in TABLES["orders"]}
STOCK = {item["sku"]: item for item in TABLES["inventory"]}
PARTS = {bom["sku"]: bom["components"] for bom in TABLES["bom"]}
LOT = next(lot for lot in TABLES["lots"] if lot["status"] == "done" and lot["linked_order_id"])
SKU, SALE = LOT["sku"], ORDERS[LOT["linked_order_id"]]
MATERIAL = PARTS[SKU][0]["raw_sku"]
SUPPLIER = STOCK[MATERIAL]["supplier_id"]
LOOSE = next(lot for lot in TABLES["lots"] if not lot["linked_order_id"])
QUICKLY = settings(max_examples=10, deadline=None, derandomize=True)

# What would multiply a sum or hide a customer: two lots and two shipments for one order, one sent to a third party.
BUYERS = {order["customer_id"] for order in ORDERS.values() if any(line["sku"] == SKU for line in order["lines"])}
THIRD_PARTY = next(each["id"] for each in TABLES["customers"] if each["id"] not in BUYERS)
SHIPMENT = next(each for each in TABLES["shipments"] if each["order_id"] == SALE["id"])
TABLES["lots"].append(LOT | {"id": "LOT-2026-9001"})
TABLES["shipments"].append(SHIPMENT | {"id": "SHP-99001", "customer_id": THIRD_PARTY})
SHIPPED = {each["order_id"] for each in TABLES["shipments"]}


@pytest.fixture(scope="module")
def agent(module_graph):
    with serve_demo(DEMO) as server:
        sync(module_graph, server)
    return Agent(COMPANY, module_graph, lambda: TODAY)


def lead(answer):
    assert answer.status == "answered", answer.answer
    return answer.answer.split("\n\n")[0]


def section(answer, title):
    return next((text for text in answer.answer.split("### ")[1:] if title in text.splitlines()[0]), "")


def customers_in(answer, title):
    return set(re.findall(r"CUST-\d+", section(answer, title).split("**")[0]))


def money(amount):
    return f"{Decimal(amount).quantize(Decimal('0.01'), ROUND_HALF_UP):,}".removesuffix(".00") + " EUR"


def made_with(key):
    def is_meant(part):
        return key in (part["raw_sku"], STOCK[part["raw_sku"]]["supplier_id"])

    return {sku for sku, parts in PARTS.items() if any(map(is_meant, parts))}


def cartons(order, skus):
    return sum(line["quantity"] for line in order["lines"] if line["sku"] in skus)


def test_a_lot_reaches_its_buyer_and_whoever_its_order_was_sent_to(agent):
    answer = agent.ask(f"Recall pack for {LOT['id']}")
    callers = {call["customer_id"] for call in TABLES["calls"] if call.get("related_lot_id") == LOT["id"]}
    notified = {SALE["customer_id"], THIRD_PARTY} | callers
    others = {order["customer_id"] for order in ORDERS.values() if order["id"] in SHIPPED and cartons(order, {SKU})}
    assert customers_in(answer, "Customers to notify") == notified
    assert customers_in(answer, "not ruled out") == others - notified != set()
    assert "DOC-116" in answer.answer
    assert "(recorded)" in section(answer, "Downstream")
    assert "(inferred)" in section(answer, "Upstream")


@pytest.mark.parametrize("key", [SKU, MATERIAL, SUPPLIER])
def test_every_customer_is_listed_with_each_carton_once(agent, key):
    answer, skus = agent.ask(f"We must recall {key}. Who do we notify?"), made_with(key) or {key}
    orders = [order for order in ORDERS.values() if order["status"] != "cancelled" and cartons(order, skus)]
    expected = {order["customer_id"] for order in orders} | {THIRD_PARTY}
    assert customers_in(answer, "Customers to notify") == {row[0] for row in answer.table.rows} >= expected
    assert {row[0] for row in answer.table.rows if row[2] != "call"} == expected
    assert sum(row[4] or 0 for row in answer.table.rows) == sum(cartons(o, skus) for o in orders if o["id"] in SHIPPED)
    assert f"{sum(lot['sku'] in skus for lot in TABLES['lots'])} lots" in lead(answer)
    assert ("(inferred)" in section(answer, "Customers to notify")) == (key != SKU)


def test_two_lots_of_one_order_are_reconciled_against_it_once(agent):
    made, sent = round(2 * LOT["planned_qty_kg"] / PRODUCTS[SKU].carton_kg), cartons(SALE, {SKU})
    answer = agent.ask(f"Recall {LOT['id']} and LOT-2026-9001")
    assert f"| {made:,} cartons | {sent:,} cartons | {made - sent:,} cartons |" in section(answer, "reconciled")


def test_a_lot_with_no_order_is_a_named_gap(agent):
    assert f"whose goods may be anywhere: {LOOSE['id']}" in agent.ask(f"Recall {LOOSE['id']}").answer


def test_several_lots_are_traced_in_a_table(agent):
    answer, blocked = agent.ask("Trace the blocked lots"), [lot for lot in TABLES["lots"] if lot["status"] == "blocked"]
    assert lead(answer).startswith(f"{len(blocked)} lots")
    assert "LOT-" not in lead(answer)
    assert [row[0] for row in answer.table.rows] == sorted(lot["id"] for lot in blocked)
    assert all(f"| {lot['id']} |" in answer.answer for lot in blocked)


@pytest.mark.parametrize(
    ("wording", "key"),
    [
        ("If {} stops delivering, which products, lots, orders and customers are hit, and for how much?", SUPPLIER),
        ("What if {} goes bankrupt?", SUPPLIER),
        ("What happens if we run out of {}?", MATERIAL),
    ],
)
def test_a_stoppage_counts_each_line_once(agent, wording, key):
    skus = made_with(key)
    orders = [o for o in ORDERS.values() if o["status"] in ("open", "in_production") and cartons(o, skus)]
    lines = [line for order in orders for line in order["lines"] if line["sku"] in skus]
    text = lead(agent.ask(wording.format(key)))
    assert f"{len(skus)} products" in text
    assert f"{sum(lot['sku'] in skus and lot['status'] != 'done' for lot in TABLES['lots'])} unfinished lot" in text
    assert f"{len(orders)} unshipped orders of {len({order['customer_id'] for order in orders})} customers" in text
    assert money(sum(line["quantity"] * Decimal(str(line["unit_price_eur"])) for line in lines)) in text


@QUICKLY
@given(sku=st.sampled_from(sorted(PARTS)), beyond=st.sampled_from([0, 1, 5000]))
def test_production_is_possible_up_to_the_scarcest_material(agent, sku, beyond):
    needs = {part["raw_sku"]: Decimal(str(part["qty_per_carton"])) for part in PARTS[sku]}
    wanted = int(min(STOCK[key]["on_hand"] / need for key, need in needs.items())) + beyond
    answer = agent.ask(f"Can we make {wanted:,} cartons of {sku} from stock by 2026-12-01, and what must we order?")
    assert lead(answer).startswith("No" if beyond else "Yes")
    for key, _, _, _, short, supplier, _, arrives, order_by in answer.table.rows:
        wait = timedelta(DEMO.row("suppliers", supplier)["lead_time_days"])
        assert short == pytest.approx(float(max(wanted * needs[key] - STOCK[key]["on_hand"], 0)))
        dates = (str(TODAY + wait), str(TODAY.replace(month=12, day=1) - wait))
        assert (arrives, order_by) == (dates if short else (None, None))


@QUICKLY
@given(percent=st.integers(0, 1000).map(lambda tenths: Decimal(tenths) / 10))
def test_a_portion_of_the_open_deals(agent, percent):
    deals = [deal for deal in TABLES["opportunities"] if deal["stage"] in ("qualification", "negotiation")]
    total = sum(Decimal(str(deal["value_eur"])) for deal in deals)
    assert f"bring {money(total * percent / 100)}" in lead(agent.ask(f"If we win {percent}% of the deals?"))


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        (f"Se {SUPPLIER} smette di consegnare, quali ordini e clienti sono colpiti?", "Senza"),
        (f"Possiamo produrre 900.000 cartoni di {SKU} con le scorte?", "No"),
        ("Se vinciamo il 40% delle trattative in negoziazione?", "Vincere il 40%"),
        (f"Dossier di richiamo per {MATERIAL}", "Richiamo"),
        ("What if we win half of the pipeline?", "Winning 50%"),
        ("If we collect 30% of the overdue invoices?", "Collecting 30%"),
        ("What is 10% of the pipeline?", "10% is"),
        ("Recall the blocked lots", "Recall of"),
    ],
)
def test_other_wordings_change_nothing(agent, module_graph, question, opening):
    before = read_state(module_graph).revision
    assert lead(agent.ask(question)).startswith(opening)
    assert read_state(module_graph).revision == before


@pytest.mark.parametrize(
    "question",
    [
        f"If {SUPPLIER} stops delivering for two weeks, which orders are hit?",
        f"If {SUPPLIER} stops delivering, which orders are not hit?",
        f"If {SUPPLIER} stops delivering, which invoices are hit?",
        f"If {SUPPLIER} doubles its prices, which products are hit?",
        f"How much is overdue if {THIRD_PARTY} pays?",
        f"Can we make 2 tonnes of {SKU}?",
        f"Do we have enough {SKU} in stock for 500 cartons?",
        "If we win 140% of the deals?",
        "If we win 40% of the deals, what is the pipeline?",
    ],
)
def test_a_supposition_that_is_not_understood_is_declined(agent, question):
    assert agent.ask(question).status == "not_understood"


def test_without_the_optional_fields_the_gaps_are_named(agent, module_graph):
    try:
        with serve_demo(DEMO, bare=True) as server:
            sync(module_graph, server)
        recall = agent.ask(f"Recall {LOT['id']}")
        assert SALE["customer_id"] in customers_in(recall, "Customers to notify")
        assert "may be incomplete" in lead(recall)
        assert not re.search(r"\b0 (cartons|kg) \| 0|\| 0 kg", recall.answer)
        for gap in ("quantity ordered is unknown", "quantity made is unknown", "No email address", "not all known"):
            assert gap in recall.answer
        stoppage = lead(agent.ask(f"What if {SUPPLIER} stops?"))
        assert "at least" in stoppage
        assert "lines hit is unknown" in stoppage
        assert "no date can be given" in lead(agent.ask(f"Can we make 900,000 cartons of {SKU}?"))
    finally:
        with serve_demo(DEMO) as server:
            sync(module_graph, server)
