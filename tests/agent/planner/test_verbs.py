"""A verb's tense, its doer and the words beside it are part of the question."""

import pytest

from agent.planner.outcomes import Plan
from cypher.plan import Aggregate, Field, OneOf
from cypher.walk import parts
from tests.agent.planner.small_company import TODAY, plan
from tests.agent.planner.test_everyday import northwind, queries

SAME = {
    "What are we making for CUST-0001 right now?": "lots in progress for CUST-0001",
    "Which lots are we currently producing?": "lots in progress",
    "What are we producing for CUST-0001?": "unfinished lots for CUST-0001",
    "Quali lotti stiamo producendo adesso?": "lots in progress",
    "Which semolina is used to make PAS-TRO-500?": "Which semolina goes into PAS-TRO-500?",
    "How much does CUST-0001 still owe?": "How much does CUST-0001 owe?",
    "Chi non ha ancora ordinato?": "customers with no orders",
    "Who has paid their invoices?": "customers with only paid invoices",
    "Which customers have settled all their bills?": "customers with only paid invoices",
    "Which customers are fully paid up?": "customers with only paid invoices",
    "Chi ha pagato le sue fatture?": "customers with only paid invoices",
    "CUST-0001 all invoices paid": "Are all of CUST-0001's invoices paid?",
    "Caffè Niccolò's bills settled?": "Are all of Caffè Niccolò's invoices paid?",
    "CUST-0001 paid invoices?": "paid invoices of CUST-0001",
    "How much business did we lose?": "total value of lost deals",
    "Who among the reps won the most deals?": "Which rep won the most deals?",
    "Who in sales has the biggest pipeline?": "Which rep has the biggest pipeline?",
    "Which carrier has the most delays?": "Which carrier has the most late shipments?",
    "Who has the most cancellations?": "Which customer has the most cancelled orders?",
    "Qual è il prodotto più venduto a maggio?": "Which product sold the most cartons in May?",
    "Which product was the best seller in May?": "Which product sold the most cartons in May?",
    "How many new complaints in May?": "How many complaints in May?",
    "materials below minimum (labels included)": "materials below minimum",
    "Which orders are we delivering today?": "Which orders are expected to arrive today?",
    "What's stuck in transit?": "delayed shipments",
    "Do we have an email for Caffè Niccolò?": "Does Caffè Niccolò have an email?",
}

NONE = [
    "Are we still shipping to overdue customers?",
    "Which customers still order PAS-TRO-500?",
    "Is CUST-0001 still complaining about broken pasta?",
    "CUST-0001 compra ancora da noi?",
    "Who is currently buying PAS-TRO-500?",
    "Which customers used to order PAS-TRO-500?",
    "Who used to buy from us?",
    "Which orders are being invoiced?",
    "Which orders are being delivered?",
    "Which orders are getting cancelled?",
    "How many cartons can we sell of PAS-TRO-500?",
    "Can LOT-2026-0001 be shipped?",
    "When should SHP-0001 have arrived?",
    "Which deals were open in March?",
    "Who pays next?",
    "Which lots should we make first?",
    "How many kg of PAS-TRO-500 did we sell?",
    "What did CUST-0001 send us?",
    "What has CUST-0001 ordered but not received?",
    "Which customers have come back?",
    "Are complaints going down?",
    "Which products are selling well?",
    "Has CUST-0001 ordered PAS-TRO-500 again?",
    "Which invoices were paid on time?",
    "Which orders were invoiced late?",
    "Are we OK on PAS-TRO-500 stock?",
    "What is the most we have ever invoiced?",
    "What do people complain about most?",
    "Which product has the most problems?",
    "Which customers have had no problems?",
    "new deals this month",
    "Quali clienti hanno pagato tutte le fatture?",
]


def parts_of(question):
    return [part for part, _ in parts(queries(plan(question).outcome))]


@pytest.mark.parametrize(("question", "plain"), SAME.items())
def test_it_has_the_plan_of_the_plain_question(question, plain):
    assert queries(plan(question).outcome) == queries(plan(plain).outcome)


@pytest.mark.parametrize("question", NONE)
def test_it_has_no_plan(question):
    assert not isinstance(plan(question).outcome, Plan)


@pytest.mark.parametrize(
    ("question", "is_won"),
    [
        ("Who brought in the most business?", True),
        ("How much business have we done with CUST-0001?", True),
        ("business by stage", False),
        ("open business by rep", False),
    ],
)
def test_business_is_won_unless_a_stage_is_spoken_of(question, is_won):
    assert (OneOf(Field("stage"), ("won",)) in parts_of(question)) == is_won


@pytest.mark.parametrize(
    ("question", "unfinished"),
    [
        ("When is CUST-0001's next invoice due?", "outstanding invoices"),
        ("Quando scade la prossima fattura?", "outstanding invoices"),
        ("Which lot is due next?", "unfinished lots"),
        ("What's the next deal to close?", "open deals"),
    ],
)
def test_the_next_one_is_unfinished(question, unfinished):
    assert queries(plan(unfinished).outcome)[0].selection.where[0] in parts_of(question)


@pytest.mark.parametrize("question", ["How many cities do we deliver to?", "Who buys our semolina pasta?"])
def test_what_we_sell_does_not_go_to_suppliers(question):
    assert queries(plan(question).outcome)[0].selection.label == "Customer"


def test_a_place_that_we_sell_to_is_no_suppliers():
    assert not isinstance(northwind().plan("What do we sell to Japan?", TODAY).outcome, Plan)


def test_managing_the_most_counts_the_reports():
    [listing] = queries(northwind().plan("Who manages the most people?", TODAY).outcome)
    assert listing.selection.label == "Employee"
    assert isinstance(listing.selection.rank.value, Aggregate)


def test_a_second_count_of_those_done_is_not_lost():
    assert OneOf(Field("status"), ("done",)) in parts_of("How many lots were due in May and how many are done?")
