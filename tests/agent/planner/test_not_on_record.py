"""What is still to happen, or what the sources do not say, is not answered with something that they do."""

import pytest

from agent.planner.outcomes import Plan
from tests.agent.planner.small_company import TODAY, plan
from tests.agent.planner.test_everyday import northwind, queries

SAME = {
    "Which orders still need to be shipped?": "unshipped orders",
    "Which shipments will be delivered next week?": "shipments expected next week",
    "Which lots will be finished this week?": "lots due this week",
    "Which orders are yet to be invoiced?": "orders with no invoice",
    "Which complaints can be accepted?": "complaints that are eligible for a return",
    "Who do I need to call back?": "customers with follow up calls",
    "Which orders are waiting for blocked lots?": "orders with blocked lots",
    "Chi non ha ancora pagato?": "Who has not paid?",
    "Which shipments contain LOT-2026-0001?": "shipments of LOT-2026-0001",
}
STILL_TO_HAPPEN = [
    "Which orders need to be invoiced?",
    "Which orders need invoicing?",
    "Who should we invoice?",
    "Which lots can be released?",
    "Which shipments will be late?",
    "Which deals will we win this month?",
    "Who asked to cancel an order?",
    "Which customers are no longer ordering?",
    "Who is waiting for an invoice?",
    "Which orders need a lot?",
    "Which customers do I need to call?",
    "How much should we collect by the end of the month?",
    "How much do we expect to collect next month?",
    "Quali ordini sono da fatturare?",
    "Quali lotti devono essere rilasciati?",
]
NOT_SAID = [
    "How many lots did we finish in May?",
    "Which lots were on hold in May?",
    "Which customers complained and then ordered again?",
    "Who took the call CALL-50001?",
    "CALL-50001 was taken by whom?",
    "Who handled the last complaint?",
    "Who took the order ORD-2026-0001?",
    "How many cartons of LOT-2026-0001 were shipped?",
    "How many calls did support take last week?",
    "What do customers complain about most?",
    "Bellavista balance and next due date",
]


@pytest.mark.parametrize(("question", "plain"), SAME.items())
def test_it_has_the_plan_of_the_plain_question(question, plain):
    assert queries(plan(question).outcome) == queries(plan(plain).outcome)


@pytest.mark.parametrize("question", [*STILL_TO_HAPPEN, *NOT_SAID])
def test_it_has_no_plan(question):
    assert not isinstance(plan(question).outcome, Plan)


@pytest.mark.parametrize("question", ["Which shipper is the cheapest?", "Which products will be discontinued?"])
def test_it_has_no_plan_in_northwind(question):
    assert not isinstance(northwind().plan(question, TODAY).outcome, Plan)
