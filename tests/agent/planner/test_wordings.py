"""A wording that is easy to misread has the plan of a plain one."""

import pytest

from agent.planner.outcomes import Decline
from tests.agent.planner.test_follow_ups import last_outcome


@pytest.mark.parametrize(
    ("questions", "plain"),
    [
        ("Is INV-2026-0001 unpaid?", "Is INV-2026-0001 still unpaid?"),
        ("Is INV-2026-0001 unpiad?", "Is INV-2026-0001 still unpaid?"),
        ("Is INV-2026-0002 unpaid?|and INV-2026-0001?", "Is INV-2026-0001 still unpaid?"),
        ("Does CUST-0001 have unpaid invoices?", "Does CUST-0001 have outstanding invoices?"),
        ("How many invoices are unpaid?", "How many invoices are not yet due?"),
        ("Which product was CUST-0001's complaint about?", "Which product did CUST-0001 complain about?"),
        ("Customers with a deal in negotiation - I want to call them first.", "Customers with a deal in negotiation"),
        (
            "Quale commerciale ha perso più valore in opportunità?",
            "Quale commerciale ha perso più valore in trattative?",
        ),
        (
            "Did we invoice GDO customers more in May than in April?",
            "Did we invoice more to GDO in May than in April?",
        ),
        ("CUST-0001 ordered in April. What did they buy?", "What did CUST-0001 buy in April?"),
        ("Which shipments are delayed?|what's the average delay?", "average delay of delayed shipments"),
    ],
)
def test_it_has_the_plan_of_the_plain_wording(questions, plain):
    assert last_outcome(questions).queries == last_outcome(plain).queries


def test_an_opening_when_is_a_question_and_not_background():
    [query] = last_outcome("When was INV-2026-0001 due, and how much is it for?").queries
    assert [column.name for column in query.columns] == ["due_date", "amount_eur"]


def test_not_yet_due_leaves_out_what_is_overdue():
    [query] = last_outcome("Is INV-2026-0001 not yet due?").queries
    assert "overdue" not in repr(query.verdict)


def test_a_relative_clause_is_not_what_is_judged():
    [query] = last_outcome("Has CUST-0001 paid the invoice for the order whose lot they complained about?").queries
    assert query.verdict == last_outcome("Is INV-2026-0001 paid?").queries[0].verdict


def test_a_pronoun_after_a_question_back_is_not_every_record():
    assert isinstance(last_outcome("Who is the supplier?|And where are they based?"), Decline)
