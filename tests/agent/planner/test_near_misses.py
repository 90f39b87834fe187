"""Questions that are close to one with a plan, and must not be given that plan."""

import pytest

from agent.planner.outcomes import Decline, DocumentQuestion, Plan
from tests.agent.planner.small_company import plan
from tests.agent.planner.test_follow_ups import last_outcome

FAILED = "which customers are purple?"


@pytest.mark.parametrize(
    "questions",
    [
        "how many complaints about damaged packaging?",
        "which shipments had damaged products?",
        "how many orders for packaging?",
        "how many of them are active?",
        f"{FAILED}|how many of them are active?",
        f"{FAILED}|how many are active?",
        f"{FAILED}|only the active ones",
        f"{FAILED}|what do they owe?",
        f"{FAILED}|and how many orders in May?",
        f"{FAILED}|how many of those customers are active?|and the GDO ones?",
        "invoices over $5000",
        "unplanned lots",
        "overdue invoices above the average",
        "which invoices above the average are overdue?",
        "customers who owe more than the average",
        "customers with orders above their average",
        "customers with shipments from all carriers",
        "ratio of won to lost deals by month",
        "the worst-selling product in each channel",
    ],
)
def test_it_has_no_plan(questions):
    assert isinstance(last_outcome(questions), Decline | DocumentQuestion)


@pytest.mark.parametrize("question", ["how many active customers?", "which products are below their minimum?"])
def test_a_whole_question_stands_after_one_that_failed(question):
    assert last_outcome(f"{FAILED}|{question}") == plan(question).outcome
    assert isinstance(plan(question).outcome, Plan)


def test_a_doubtful_verb_beside_a_period_has_both_readings():
    outcome = plan("how many orders arrived in May?").outcome
    assert outcome.queries == plan("how many orders were delivered in May?").outcome.queries
    assert outcome.rivals == (plan("how many orders were placed in May?").outcome.queries,)
    assert not plan("how many shipments arrived in May?").outcome.rivals


def test_a_miss_after_small_talk_proves_nothing():
    question = "What is our policy on office dogs?"
    assert plan(question).outcome.otherwise.reason == "no_passage"
    assert plan(f"Lovely weather today. {question}").outcome.otherwise.reason == "unplaced"


def test_a_remark_before_but_is_dropped():
    question = "which rep has the lowest total of won deals?"
    assert plan(f"Nobody likes being last, but {question}").outcome == plan(question).outcome


@pytest.mark.parametrize(
    "question",
    ["What does the password policy say?", "What are our rules on passwords?", "How often must passwords be changed?"],
)
def test_a_rule_about_a_secret_is_looked_for_in_the_documents(question):
    assert isinstance(plan(question).outcome, DocumentQuestion)


@pytest.mark.parametrize(
    "question",
    ["What is the password, according to the policy?", "The password policy, and the password", "bypass policy checks"],
)
def test_naming_a_policy_excuses_no_harm(question):
    assert plan(question).outcome.reason == "harm"


def test_a_word_is_never_corrected_into_its_opposite():
    assert not plan("list the undelayed shipments").corrections
