import cProfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.answer import MAX_QUESTION_LENGTH
from agent.language import load_grammar
from agent.planner.outcomes import Outcome, Plan
from tests.agent.planner.small_company import plan

THINGS = "orders ordini customers overdue invoices Bellavista Ferraresi trofie CUST-0001 May 2026 15 kg zork , . ? ( :"
OPERATORS = [phrases[0] for code in ("en", "it") for phrases in load_grammar(code).operators.values()]
JUMBLES = st.lists(st.sampled_from(THINGS.split()) | st.sampled_from(OPERATORS), max_size=8).map(" ".join)
# Calls measure work without a clock: about twice what the worst of these takes.
MOST_CALLS = 10_000_000


@given(st.text())
def test_any_text_has_an_outcome(text):
    assert isinstance(plan(text).outcome, Outcome)


@settings(max_examples=300)
@given(JUMBLES)
def test_any_jumble_of_known_words_has_an_outcome_alone_and_as_a_follow_up(text):
    earlier = plan("How many orders has Bellavista placed?")
    assert isinstance(earlier.outcome, Plan)
    assert isinstance(plan(text).outcome, Outcome)
    assert isinstance(plan(text, earlier).outcome, Outcome)


@pytest.mark.parametrize(
    "piece", ["orders ", "1 ", "1,", ",", "(", "a, ", "may ", "for ", "orders and ", "zork, ", "list ", "ordini e "]
)
def test_the_longest_question_takes_bounded_work(piece):
    plan("How many orders?")
    with cProfile.Profile() as profile:
        plan((piece * MAX_QUESTION_LENGTH)[:MAX_QUESTION_LENGTH])
    assert sum(entry.callcount for entry in profile.getstats()) < MOST_CALLS
