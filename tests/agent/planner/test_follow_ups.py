"""A follow-up has the plan of the question that it stands for."""

import pytest

from agent.planner.outcomes import Decline
from tests.agent.planner.small_company import plan


def last_outcome(questions):
    planned = None
    for question in questions.split("|"):
        planned = plan(question, planned)
    return planned.outcome


@pytest.mark.parametrize(
    ("questions", "whole"),
    [
        ("How many calls with CUST-0001?|And with CUST-0002?", "How many calls with CUST-0002?"),
        ("Which customers have delayed shipments?|And overdue invoices?", "Which customers have overdue invoices?"),
        ("finished goods below minimum|And raw materials?", "raw materials below minimum"),
        ("how many open deals?|what about invoices?", "how many open invoices?"),
        (
            "Which rep has the lowest total value of won deals?|And the highest?",
            "Which rep has the highest total value of won deals?",
        ),
        ("Which blocked lot is due first?|And which planned one?", "Which planned lot is due first?"),
        ("packaging suppliers|Who is the quickest?", "Which packaging supplier is the quickest?"),
        ("orders of CUST-0001|Which one is worth the most?", "the largest order of CUST-0001"),
        ("overdue invoices|Who owes the most?", "Who owes the most?"),
        ("How many deals were lost?|How many by GDO customers?", "How many lost deals with GDO customers?"),
        ("Who placed ORD-2026-0001?|What is its status?", "What is the status of ORD-2026-0001?"),
        ("overdue invoices|Count them.", "How many overdue invoices?"),
        ("orders in May|How many calls were there that month?", "How many calls were there in May?"),
        ("the largest invoice|and the second?|and the third?", "the third largest invoice"),
        ("which rep has the largest pipeline?|and who is second?", "which rep has the second largest pipeline?"),
        ("the second largest invoice|and the largest?", "the largest invoice"),
        ("average order value|and the median?", "median order value"),
        ("the largest invoice|and the oldest?", "the oldest invoice"),
        ("how many orders in May?|what about invoices?", "how many invoices in May?"),
        ("orders in March|and the previous month?", "orders in February"),
        ("orders in March|and the month before?", "orders in February"),
        ("orders in March 2025|and in April?", "orders in April 2025"),
        ("invoices issued in April|only those due in June", "invoices issued in April and due in June"),
        ("orders in May, excluding cancelled|only cancelled", "orders in May that are cancelled"),
        ("GDO orders|excluding GDO", "orders excluding GDO"),
        ("overdue invoices for GDO|and in all channels?", "overdue invoices"),
        ("invoices over 10000|under 500", "invoices under 500"),
        ("customers with more than 5 orders|and fewer than 2?", "customers with fewer than 2 orders"),
        ("how many orders in May?|how many in April?", "how many orders in April?"),
        ("invoices over 10000|top 3", "top 3 invoices over 10000"),
        ("revenue by channel|and by month?", "revenue by month"),
        ("revenue in May by customer|top 5", "top 5 customers by revenue in May"),
        ("top 5 customers by revenue|by number of orders", "top 5 customers by number of orders"),
        (
            "how many orders do GDO customers have?|how many of those are cancelled?|same for horeca",
            "how many orders do horeca customers have?|how many of those are cancelled?",
        ),
    ],
)
def test_a_follow_up_edits_the_question(questions, whole):
    assert last_outcome(questions).queries == last_outcome(whole).queries


@pytest.mark.parametrize(
    "questions",
    ["how many orders in May?|and overall?", "GDO orders|not just GDO", "how many won deals?|what about invoices?"],
)
def test_an_edit_that_does_not_say_what_to_drop_is_declined(questions):
    assert not hasattr(last_outcome(questions), "queries")


def test_a_follow_up_that_is_not_understood_is_not_called_unavailable():
    outcome = last_outcome("average order value|and the kurtosis?")
    assert (outcome if isinstance(outcome, Decline) else outcome.otherwise).reason == "unplaced"


@pytest.mark.parametrize("earlier", ["total invoiced by customer", "which customers are GDO?", "trofie", "zork?"])
@pytest.mark.parametrize(
    "question",
    [
        "orders per month",
        "late deliveries",
        "best sellers",
        "break down order value by channel",
        "invoices that are overdue",
        "total order value by channel, cancelled orders excluded",
        "count the delivered orders above 25,000",
        "active customers with no orders, who are they?",
        "which lots have had more than one complaint against them?",
        "which customers have a deal in negotiation while they have overdue invoices?",
        "which carrier has the highest share of its shipments delayed?",
        "which customers have paid their invoices?",
        "biggest open deal in each channel, with its id",
        "for each sales rep, what is the biggest deal they have won?",
        "Buyer is asking about ORD-2026-0447. Status?",
        "Total cartons on ORD-2026-0450?",
        "I'd like to see every lot we have for Bellavista, finished ones too.",
        "A quanto ammonta lo scaduto di Bellavista?",
        "who called today?",
    ],
)
def test_a_whole_question_means_the_same_in_a_conversation(earlier, question):
    assert last_outcome(f"{earlier}|{question}").queries == last_outcome(question).queries


@pytest.mark.parametrize(
    ("questions", "whole"),
    [
        ("which customers are GDO?|how many are active?", "how many GDO customers are active?"),
        ("which customers are GDO?|how many have overdue invoices?", "how many GDO customers have overdue invoices?"),
        ("which customers are GDO?|which orders did they place?", "which orders did GDO customers place?"),
        ("GDO customers|which of them have overdue invoices?", "which GDO customers have overdue invoices?"),
        ("list the blocked lots|how many affected customers?", "how many customers have blocked lots?"),
        ("stock of trofie|which suppliers provide its materials?", "which suppliers provide the materials of trofie?"),
        ("when was ORD-2026-0042 placed?|by whom?", "which customer placed ORD-2026-0042?"),
    ],
)
def test_a_follow_up_points_at_the_last_question(questions, whole):
    [leaning], [plain] = last_outcome(questions).queries, last_outcome(whole).queries
    assert (leaning.selection.label, leaning.intent) == (plain.selection.label, plain.intent)
    assert set(leaning.selection.where) == set(plain.selection.where)


def test_a_state_of_something_far_from_the_last_question_stands_alone():
    assert last_outcome("overdue invoices|out of stock").queries == last_outcome("out of stock").queries


def test_a_pronoun_after_an_unknown_name_is_not_taken_for_an_earlier_thing():
    outcome = last_outcome("which customers are GDO?|I'm seeing Zorbini tomorrow. What do they owe?")
    assert outcome.reason == "unknown_name"


def test_a_percentage_is_never_an_amount():
    assert not hasattr(last_outcome("did we win 40% of the deals?"), "queries")
