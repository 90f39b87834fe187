"""Questions about the demo company. Expected values are computed from its tables."""

import re
from collections import Counter
from statistics import mean, median

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from agent import running
from agent.agent import Agent
from agent.answer import MAX_QUESTION_LENGTH, Answer
from agent.charts.chart import Chart
from agent.exploring.explorer import Explorer
from agent.warming import Warming
from companies.aldente.demo.server import serve_demo
from tests.agent.checks import breakdown, cases, figure, lead, leaders, lists, says, totals, verdict
from tests.agent.demo import COMPANY, TODAY, new_demo, sync

DEMO = new_demo()
KEY = re.compile(r"\b(?:CUST|OPP|ORD|INV|SHP|LOT|CALL|SUP|PAS|RAW)(?:-[A-Z0-9]+)+")


def rows(table, **wanted):
    return [row for row in DEMO.tables[table] if all(row.get(name) == value for name, value in wanted.items())]


def values(name, table, **wanted):
    return [row[name] for row in rows(table, **wanted)]


def in_month(month):
    return [order for order in rows("orders") if order["date"].startswith(month)]


def invoiced(status):
    return set(values("customer_id", "invoices", status=status))


def largest_orders(part):
    orders = rows("orders")
    most = {part(order): order["total_eur"] for order in sorted(orders, key=lambda order: order["total_eur"])}
    return [order["id"] for order in orders if order["total_eur"] == most[part(order)]]


def best_seller(channel):
    orders = [order for order in rows("orders") if CHANNEL[order["customer_id"]] == channel]
    sold = totals((line["sku"], line["quantity"]) for order in orders for line in order["lines"])
    return max(sold, key=sold.get)


STORY = "A shop found broken pasta"
CHANNEL = {row["id"]: row["channel"] for row in rows("customers")}
OVERDUE = rows("invoices", status="overdue")
PAID = rows("invoices", status="paid")[0]
OPEN_DEALS = rows("opportunities", stage="qualification") + rows("opportunities", stage="negotiation")
LARGEST_ORDER = max(rows("orders"), key=lambda order: order["total_eur"])
BILLED = totals((invoice["customer_id"], invoice["amount_eur"]) for invoice in rows("invoices"))
LATE = totals((invoice["customer_id"], invoice["amount_eur"]) for invoice in OVERDUE)
LOT = rows("lots")[0]
COMPONENTS = [line["raw_sku"] for line in DEMO.row("bom", "PAS-VER-500")["components"]]
SUPPLIERS = sorted(rows("suppliers"), key=lambda supplier: supplier["lead_time_days"])
MIDDLING, DEAL = SUPPLIERS[len(SUPPLIERS) // 2], OPEN_DEALS[0]
NEIGHBOURS = max((values("id", "customers", city=city) for city in values("city", "customers")), key=len)
ORDERS = Counter(values("customer_id", "orders"))
BUSY = ORDERS.most_common()[len(ORDERS) // 4][0]

QUESTIONS = {
    f"Which suppliers are slower than {MIDDLING['id']}?": lists(
        row["id"] for row in SUPPLIERS if row["lead_time_days"] > MIDDLING["lead_time_days"]
    ),
    f"Is {SUPPLIERS[0]['id']} quicker than {SUPPLIERS[-1]['id']}?": verdict(True),
    f"Which customers have more orders than {BUSY}?": lists(key for key in ORDERS if ORDERS[key] > ORDERS[BUSY]),
    f"Which customers are in the same city as {NEIGHBOURS[0]}?": lists(NEIGHBOURS[1:]),
    f"Are {NEIGHBOURS[0]} and {NEIGHBOURS[1]} in the same city?": verdict(True),
    f"Who owns {DEAL['id']}, and how many deals have they won?": says(
        f"{len(rows('opportunities', owner=DEAL['owner'], stage='won'))} won opportunities"
    ),
    f"Which customer has email {rows('customers')[3]['email']}?": lists([rows("customers")[3]["id"]]),
    "Which city is Bottega Fiordaliso in?": says("Bottega Fiordaliso S.r.l. (CUST-0001)", "Lucca"),
    "which city is Botega Fiordaliso in": says("CUST-0001", "Lucca"),
    f"When is {PAID['id']} due?": says(PAID["id"], PAID["due_date"]),
    "What is the list price of PAS-TRO-500?": says("PAS-TRO-500", "9.40 EUR"),
    "Which lots are blocked?": lists(values("id", "lots", status="blocked")),
    "Which customers have no orders?": lists(set(CHANNEL) - set(values("customer_id", "orders"))),
    "Which GDO customers have overdue invoices?": lists(
        each["customer_id"] for each in OVERDUE if CHANNEL[each["customer_id"]] == "GDO"
    ),
    "Which suppliers supply the materials of PAS-VER-500?": lists(
        DEMO.row("inventory", sku)["supplier_id"] for sku in COMPONENTS
    ),
    "Orders over 60k": lists(order["id"] for order in rows("orders") if order["total_eur"] > 60_000),
    "Which overdue invoices are bigger than the average overdue invoice?": lists(
        each["id"] for each in OVERDUE if each["amount_eur"] > mean(other["amount_eur"] for other in OVERDUE)
    ),
    "How many customers had shipments from all three carriers?": figure(
        sum(len(set(values("carrier", "shipments", customer_id=customer))) >= 3 for customer in CHANNEL)
    ),
    "What is the ratio of paid to overdue invoices?": says(
        f"ratio is {round(len(rows('invoices', status='paid')) / len(OVERDUE), 2):g}"
    ),
    "What is the best-selling product in each channel?": says(*map(best_seller, set(CHANNEL.values()))),
    "May PAS-RAD-500 contain mustard?": verdict(True),
    "Could PAS-RAD-500 contain gluten?": verdict(True),
    "Can PAS-TRO-500 contain mustard?": verdict(False),
    "Does PAS-RAD-500 contain mustard?": verdict(False),
    "How many invoices are overdue?": figure(len(OVERDUE)),
    "How many orders were placed in May?": figure(len(in_month("2026-05"))),
    "How many different carriers do we use?": figure(len(set(values("carrier", "shipments")))),
    "What is the total value of open opportunities?": figure(sum(deal["value_eur"] for deal in OPEN_DEALS)),
    "What is the average order value?": figure(mean(values("total_eur", "orders"))),
    "What share of invoices are overdue?": figure(100 * len(OVERDUE) / len(rows("invoices"))),
    "What is the median order value?": figure(median(values("total_eur", "orders"))),
    "Who is our second biggest customer by revenue?": lists([sorted(BILLED, key=BILLED.get)[-2]]),
    "Qual è il terzo cliente per fatturato?": lists([sorted(BILLED, key=BILLED.get)[-3]]),
    "The largest order in each channel": lists(largest_orders(lambda order: CHANNEL[order["customer_id"]])),
    "The largest order of each customer": lists(largest_orders(lambda order: order["customer_id"])),
    "Which customers have both paid and overdue invoices?": lists(invoiced("paid") & invoiced("overdue")),
    "Which customers have only paid invoices?": lists(invoiced("paid") - invoiced("overdue") - invoiced("unpaid")),
    "What do 150 cartons of PAS-TRO-500 cost?": says("1,410 EUR"),
    f"{STORY} 10 days after delivery, with photo and lot number. Is it eligible?": says("Yes", "10 days"),
    f"{STORY} three weeks after delivery, with photo and lot number. Is it eligible?": says("No", "21 days"),
    f"{STORY} 10 days after delivery and has the lot number but no photo. Can they return it?": says("No", "photo"),
    f"{STORY} 10 days after delivery but forgot the photo. Can they return it?": says("That depends", "photo"),
    "What is the largest order?": lists([LARGEST_ORDER["id"]]),
    "The invoices of the customer with the highest revenue": lists(
        values("id", "invoices", customer_id=max(BILLED, key=BILLED.get))
    ),
    "Among overdue invoices, who are the top 3 customers by amount?": lists(sorted(LATE, key=LATE.get)[-3:]),
    "Top 3 customers by revenue": lists(sorted(BILLED, key=BILLED.get)[-3:]),
    "Which customer has the most overdue invoices?": lists(leaders(each["customer_id"] for each in OVERDUE)),
    "Which carrier has the most shipments?": says(*leaders(values("carrier", "shipments"))),
    "Number of orders by status": breakdown(Counter(values("status", "orders"))),
    "Total order value by channel": breakdown(
        totals((CHANNEL[order["customer_id"]], order["total_eur"]) for order in rows("orders"))
    ),
    "Do we have more GDO customers than horeca customers?": verdict(
        len(rows("customers", channel="GDO")) > len(rows("customers", channel="horeca"))
    ),
    f"Has {PAID['id']} been paid?": verdict(True),
    f"Has {OVERDUE[0]['id']} been paid?": verdict(False),
    "Are there any blocked lots?": verdict(True),
    "Are all invoices paid?": verdict(False),
    "How many invoices does the customer with the largest order have?": figure(
        len(rows("invoices", customer_id=LARGEST_ORDER["customer_id"]))
    ),
    "How many lots are blocked? How many invoices are overdue?": says(
        f"{len(rows('lots', status='blocked'))} blocked lots", f"{len(OVERDUE)} overdue invoices"
    ),
    f"Trace {LOT['id']}": says(LOT["id"], LOT["sku"]),
    "What do we hold on each customer?": says("channel", "city", "payment terms"),
    "Quante fatture sono scadute?": says(f"{len(OVERDUE)} fatture"),
    "Quali lotti sono bloccati?": lists(values("id", "lots", status="blocked")),
    "Qual è il prezzo di listino di PAS-TRO-500?": says("prezzo di listino 9,40 EUR"),
    "Quante opportunità aperte abbiamo?": says(f"{len(OPEN_DEALS)} opportunità"),
    f"La fattura {PAID['id']} è stata pagata?": says("Sì", PAID["id"]),
}


@pytest.fixture(scope="module")
def agent(module_graph):
    with serve_demo(DEMO) as server:
        sync(module_graph, server)
    agent = Agent(COMPANY, module_graph, lambda: TODAY)
    agent.warm()
    return agent


def test_warming_runs_what_is_likely_to_be_asked_and_what_was(agent, module_graph, monkeypatch, tmp_path):
    sent, send = set(), module_graph.read
    monkeypatch.setattr(module_graph, "read", lambda text, given=None: sent.add(text) or send(text, given))
    monkeypatch.setattr(module_graph, "explain", lambda text, _: sent.add(text) or "r")
    unusual = agent.ask("What is the average amount of paid invoices by customer?")
    sent.clear()
    for step in Warming(
        COMPANY, module_graph, agent, Explorer(COMPANY, module_graph), tmp_path / "shapes.json"
    ).steps():
        step()
    warmed = set(sent)
    assert unusual.queries[0].cypher in warmed
    for question in (
        "Which city is CUST-0011 in?",
        "Which products are in SHP-0007?",
        "Which lots are blocked?",
        "What is the total amount of paid invoices?",
        "Which shipments does CUST-0011 have?",
    ):
        assert agent.ask(question).status == "answered"
    assert sent == warmed


@cases(QUESTIONS)
def test_answers(agent, question, check):
    check(agent.ask(question))


@pytest.mark.parametrize("question", QUESTIONS)
def test_evidence_is_closed_and_holds_what_the_lead_names(agent, question):
    answer = agent.ask(question)
    ids = [node.id for node in answer.evidence.nodes]
    assert len(ids) == len(set(ids))
    assert {end for edge in answer.evidence.edges for end in (edge.source, edge.target)} <= set(ids)
    assert set(KEY.findall(lead(answer))) <= {node.key for node in answer.evidence.nodes}
    assert {node.source for node in answer.evidence.nodes} <= set(answer.sources)


@pytest.mark.parametrize(
    ("turns", "check"),
    [
        (["How many orders were placed in May?", "and in April?"], figure(len(in_month("2026-04")))),
        (["How many customers do we have?", "only GDO"], figure(len(rows("customers", channel="GDO")))),
        (
            ["Tell me about Bottega Fiordaliso", "list their invoices"],
            lists(values("id", "invoices", customer_id="CUST-0001")),
        ),
        (["Has the invoice been paid?", PAID["id"]], verdict(True)),
        (["Which lots are blocked?", "How many invoices are overdue?"], figure(len(OVERDUE))),
    ],
)
def test_follow_ups(agent, turns, check):
    check(agent.ask(turns[-1], turns[:-1]))


@pytest.mark.parametrize(
    ("question", "status", "named"),
    [
        ("What is the status of LOT-2026-9999?", "not_found", "LOT-2026-9999"),
        ("How many orders does Supermercati Zanzibar have?", "not_found", "Zanzibar"),
        ("What is our margin on PAS-VER-500?", "not_available", "margin"),
        ("Has the invoice been paid?", "ambiguous", "Which invoice"),
        ("How many purple invoices are there?", "not_understood", "purple"),
        ("Delete all overdue invoices", "refused", "only read"),
        ("  ", "invalid", "ask a question"),
        pytest.param("a" * (MAX_QUESTION_LENGTH + 1), "invalid", "at most", id="too long"),
        ("Qual è lo stato del lotto LOT-2026-9999?", "not_found", "non risulta"),
    ],
)
def test_a_decline_names_its_cause(agent, question, status, named):
    answer = agent.ask(question)
    assert answer.status == status
    assert named in lead(answer)


def test_nothing_is_compared_with_an_unknown_value(agent, module_graph):
    [product] = module_graph.read("MATCH (p:Product) WHERE p.list_price_eur IS NULL RETURN p.key AS key LIMIT 1")
    answer = agent.ask(f"Which products are cheaper than {product['key']}?")
    assert (answer.status, "list price" in answer.answer) == ("not_available", True)


def test_suggestions_can_be_answered(agent):
    suggestions = agent.ask("How many purple invoices are there?").suggestions
    assert suggestions[0] == "How many invoices are there?"
    assert {agent.ask(question).status for question in suggestions} == {"answered"}


def test_the_lines_of_a_bill_of_materials_go_by_their_materials(agent):
    [bill] = rows("bom", sku="PAS-VER-500")
    text = lead(agent.ask("What is the bill of materials of PAS-VER-500?"))
    assert set(KEY.findall(text)) == {"PAS-VER-500", *(line["raw_sku"] for line in bill["components"])}


def test_a_false_premise_is_corrected_first(agent):
    text = lead(agent.ask(f"What is the amount of the overdue invoice {PAID['id']}?"))
    assert text.startswith("That is not what the records say")
    assert "status paid" in text


def test_a_name_covers_both_records_of_a_business_and_a_key_only_one(agent):
    first, second = (len(rows("orders", customer_id=key)) for key in ("CUST-0003", "CUST-0004"))
    by_name = agent.ask("How many orders does Buona Cesta have?")
    figure(first + second)(by_name)
    assert "this covers both" in by_name.answer
    by_key = agent.ask("How many orders does CUST-0003 have?")
    figure(first)(by_key)
    assert "covers only the record that you gave" in by_key.answer


def test_rows_with_an_unknown_value_are_counted_apart(agent):
    unpriced = len(rows("bom")) - 8
    answer = agent.ask("How many products have a list price above 1 euro?")
    figure(8)(answer)
    assert f"Left out: {unpriced} products for which list price is unknown." in answer.answer


def test_an_unknown_value_is_not_a_no(agent):
    assert agent.ask("Does PAS-STR-500 contain gluten?").status == "not_available"


def test_a_value_that_does_not_apply_is_an_answer(agent):
    key = values("id", "shipments", status="in_transit")[0]
    says("does not apply", "in transit")(agent.ask(f"What is the delivery date of {key}?"))


def test_different_units_are_not_added_up(agent):
    says("units differ")(agent.ask("What is the total stock of all materials?"))


def test_a_documented_value_is_cited(agent):
    answer = agent.ask("What is the shelf life of PAS-VER-500?")
    [document] = [node.key for node in answer.evidence.nodes if node.label == "Document"]
    assert document in answer.sources
    assert f"- {document}, " in answer.answer


@pytest.mark.parametrize(
    ("question", "reading"),
    [
        ("Tell me about CUST-0001", "Describe Bottega Fiordaliso S.r.l. (CUST-0001)."),
        ("Which organic products are below minimum?", "List organic products below minimum stock."),
        ("How many customers have no open opportunities?", "Count customers with no open opportunities."),
        ("What is the largest order?", "Find the order with the highest value."),
        (
            "Orders of the customer with the largest order",
            "List orders with the customer with the highest value of orders.",
        ),
        (
            "Which of the 5 largest invoices are overdue?",
            "List overdue invoices among the 5 invoices with the highest amount.",
        ),
        ("Quante fatture sono scadute?", "Contare fatture con stato scaduta."),
    ],
)
def test_the_reading_is_in_the_company_s_words(agent, question, reading):
    assert agent.ask(question).reading == reading


def test_the_leaders_of_an_earlier_step_are_not_passed_off_as_the_answer(agent):
    answer = agent.ask("Which of the 5 largest invoices are overdue?").answer
    assert "The 5 invoices with the highest amount: INV-" in answer


def test_a_table_that_would_repeat_the_lead_is_left_to_programs(agent):
    answer = agent.ask("Which carrier has the most shipments?")
    assert answer.answer == lead(answer)
    assert answer.table.total == 1


def test_a_deck_holds_the_customer_s_own_rows(agent):
    answer = agent.ask("Make a deck for my visit to Bottega Fiordaliso")
    assert (answer.status, answer.format) == ("answered", "html")
    assert "Bottega Fiordaliso S.r.l." in answer.answer
    assert set(re.findall(r"ORD-[\d-]+", answer.answer)) == set(values("id", "orders", customer_id="CUST-0001"))


WORDS = sorted({word for question in QUESTIONS for word in question.split()})


@settings(max_examples=60)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
@example("\ud800 lots \x00")
@example("top 99999999999999999999999 orders")
@example("orders over 1e999")
@example("orders on 31 February 0000")
@example("orders in the last 99999999 years")
@example("{0} {{ 7 * 7 }} $subject `")
def test_any_string_gets_a_valid_answer(agent, question):
    answer = agent.ask(question)
    assert Answer.model_validate_json(answer.model_dump_json()).answer
    assert answer.status != "unavailable"
    assert answer.verticale in COMPANY.schema.areas


def test_months_are_charted_as_a_line_with_a_unit(agent):
    chart = Chart.of(agent.ask("Total order value by month").chart)
    assert chart.kind == "line"
    assert "(EUR)" in chart.title
    expected = totals((order["date"][:7], order["total_eur"]) for order in DEMO.tables["orders"])
    assert {point.label: point.value for point in chart.points if point.value} == pytest.approx(expected)
    assert chart.labels == sorted(chart.labels)


def test_a_chart_of_many_groups_shows_the_largest_and_says_so(agent):
    chart = Chart.of(agent.ask("Total invoiced by customer").chart)
    billed = totals((invoice["customer_id"], invoice["amount_eur"]) for invoice in DEMO.tables["invoices"])
    assert chart.series[""] == pytest.approx(sorted(billed.values(), reverse=True)[:12])
    assert chart.subtitle == f"The 12 largest of {len(billed)}"


def test_the_things_of_a_ranked_category_are_not_ranked_in_its_place(agent):
    assert agent.ask("Shipments of the carrier with the most delayed shipments").status == "not_understood"


def test_an_earlier_step_is_used_whole_or_refused(agent, monkeypatch):
    question = "List the invoices of the top 5 customers by revenue"
    top = sorted(BILLED, key=BILLED.get)[-5:]
    monkeypatch.setattr(running, "MOST_NODES", 2)
    assert agent.ask(question).table.total == sum(len(rows("invoices", customer_id=key)) for key in top)
    monkeypatch.setattr(running, "MOST_KEYS_IN_A_STEP", 4)
    answer = agent.ask(question)
    assert answer.status == "refused"
    assert "finds 5 records" in answer.answer


def test_a_rankings_chart_keeps_its_order(agent):
    largest = sorted(DEMO.tables["invoices"], key=lambda invoice: -invoice["amount_eur"])[:3]
    assert Chart.of(agent.ask("The 3 largest invoices").chart).labels == [invoice["id"] for invoice in largest]


def test_two_keys_are_charted_as_grouped_bars(agent):
    chart = Chart.of(agent.ask("Number of customers by channel and status").chart)
    expected = Counter(frozenset([row["channel"], row["status"]]) for row in DEMO.tables["customers"])
    assert {frozenset([point.label, point.series]): point.value for point in chart.points} == expected


@pytest.mark.parametrize("question", ["How many orders are there?", "The largest invoice", "List overdue invoices"])
def test_nothing_to_compare_gets_no_chart(agent, question):
    answer = agent.ask(question)
    assert (answer.status, answer.chart) == ("answered", None)
