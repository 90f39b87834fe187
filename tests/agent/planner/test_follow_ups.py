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
        ("the largest invoice|and the second?|and the third?", "the third largest invoice"),
        ("which rep has the largest pipeline?|and who is second?", "which rep has the second largest pipeline?"),
        ("the second largest invoice|and the largest?", "the largest invoice"),
        ("average order value|and the median?", "median order value"),
        (
            "how many orders do GDO customers have?|how many of those are cancelled?|same for horeca",
            "how many orders do horeca customers have?|how many of those are cancelled?",
        ),
    ],
)
def test_a_follow_up_edits_the_question(questions, whole):
    assert last_outcome(questions).queries == last_outcome(whole).queries


def test_a_follow_up_that_is_not_understood_is_not_called_unavailable():
    outcome = last_outcome("average order value|and the kurtosis?")
    assert (outcome if isinstance(outcome, Decline) else outcome.otherwise).reason == "unplaced"


@pytest.mark.parametrize("earlier", ["total invoiced by customer", "which customers are GDO?"])
@pytest.mark.parametrize(
    "question",
    [
        "orders per month",
        "break down order value by channel",
        "invoices that are overdue",
        "total order value by channel, cancelled orders excluded",
        "count the delivered orders above 25,000",
        "active customers with no orders, who are they?",
    ],
)
def test_a_whole_question_means_the_same_in_a_conversation(earlier, question):
    assert last_outcome(f"{earlier}|{question}").queries == last_outcome(question).queries


def test_a_percentage_is_never_an_amount():
    assert not hasattr(last_outcome("did we win 40% of the deals?"), "queries")
