"""A later clause or question keeps what the earlier one said of the things on its way."""

import pytest

from agent.planner.outcomes import Plan
from cypher.plan import Field
from cypher.walk import parts
from tests.agent.planner.small_company import plan
from tests.agent.planner.test_what_is_asked import queries


def _fields(found):
    return {part.name for part, _ in parts(found) if isinstance(part, Field)}


@pytest.mark.parametrize(
    ("first", "second", "field"),
    [
        ("What are we making in LOT-2026-0351", "how many kilos", "planned_qty_kg"),
        ("What are we making in LOT-2026-0351", "how much", "planned_qty_kg"),
        ("Which products have blocked lots", "how many kg", "planned_qty_kg"),
        ("What products are on ORD-2026-0430", "how many cartons of each", "quantity"),
        ("What products are on ORD-2026-0430", "in what quantity", "quantity"),
        ("Which customers ordered PAS-TRO-500", "how many cartons", "quantity"),
        ("Which product was CALL-59103 about", "how many cartons", "cartons_affected"),
    ],
)
def test_a_bare_quantity_is_that_of_the_record_and_not_the_stock(first, second, field):
    for found in (queries(f"{first}, and {second}?"), plan(second, plan(first)).outcome.queries):
        assert field in _fields(found)
        assert "on_hand" not in _fields(found)


@pytest.mark.parametrize(
    "question",
    [
        "What product is LOT-2026-0351, and how many cartons are in stock?",
        "How many cartons of the product in LOT-2026-0351 do we have?",
        "Which products are below minimum, and how many cartons of each?",
    ],
)
def test_the_stock_can_still_be_asked_for(question):
    assert "on_hand" in _fields(queries(question))


@pytest.mark.parametrize(
    ("question", "last"),
    [
        ("Which customers have overdue invoices? Give me the invoice numbers.", "overdue invoices"),
        ("How many customers have overdue invoices, and what is the total?", "total amount of overdue invoices"),
        ("Which products have blocked lots and how many lots?", "how many blocked lots"),
        ("How many invoices are overdue, and from how many customers?", "how many customers have overdue invoices"),
        ("Which lots are blocked and how many customers are affected?", "how many customers have blocked lots"),
        ("How many orders did we get in May and how many complaints?", "how many complaints in May"),
        ("How many orders came in May and how many invoices are overdue?", "how many overdue invoices"),
        ("How many lots are blocked and how many calls were logged?", "how many calls"),
    ],
)
def test_the_last_clause_means_what_the_plainer_question_does(question, last):
    assert queries(question)[-1] == queries(last)[0]


@pytest.mark.parametrize(
    ("follow_up", "plain"),
    [
        ("which customers?", "customers with overdue invoices"),
        ("what are the due dates?", "due dates of overdue invoices"),
        ("who are our suppliers?", "list suppliers"),
        ("what is the revenue?", "total revenue"),
    ],
)
def test_a_follow_up_with_no_subject_goes_on_from_the_last(follow_up, plain):
    assert plan(follow_up, plan("Which invoices are overdue?")).outcome.queries == queries(plain)


def test_when_is_asked_of_the_deed():
    assert "delivered_date" in _fields(queries("Which carrier delivered ORD-2026-0430, and on what date?"))


def test_a_question_is_about_the_record_that_was_told_of():
    (listing,) = queries("Bellavista is asking about their last order. What's the status?")
    assert listing.selection.rank == queries("Bellavista's last order")[0].selection.rank
    assert "is_complaint" in _fields(queries("Bellavista complained in May. Which lot was it?"))
    assert queries("I have a call with Bellavista. What's the status?") == queries("status of Bellavista")


def test_what_they_did_may_be_all_that_they_did():
    outcome = plan("How many customers ordered in May, and how many orders did they place?").outcome
    assert outcome.queries[-1] == queries("how many orders in May")[0]
    assert outcome.rivals


@pytest.mark.parametrize(
    "question",
    [
        "What product is LOT-2026-0351 and how many cartons?",
        "Which rep has the largest pipeline, and how many deals is that?",
        "Which rep has the largest pipeline and what is their biggest deal?",
        "Which channel has the most revenue and how many customers does it have?",
        "Which product has the most complaints, and which customers complained?",
        "Which lots are blocked, and since when?",
        "What was revenue in May and who was the top customer?",
    ],
)
def test_a_second_part_that_cannot_be_tied_to_the_first_is_declined(question):
    assert not isinstance(plan(question).outcome, Plan)
