import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.planner.senses import NAME
from tests.agent.planner.small_company import plan, senses_of


def keys(text, code="en"):
    return [key for sense in senses_of(text, NAME, code) for key, _ in sense.argument.entities]


@pytest.mark.parametrize("code", ["en", "it"])
@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("TRATTORIA BELLAVISTA SRL", "CUST-0001"),
        ("Bellavista", "CUST-0001"),
        ("Bellavsita", "CUST-0001"),
        ("caffe niccolo", "CUST-0002"),
        ("Ferraresi Import", "CUST-0004"),
        ("cust 0003", "CUST-0003"),
        ("trofie", "PAS-TRO-500"),
        ("trofie bio", "PAS-TRO-BIO-500"),
    ],
)
def test_a_name_links_to_its_key(text, key, code):
    assert keys(text, code) == [key]


def test_a_generic_word_names_nobody():
    assert not keys("Trattoria")


@pytest.mark.parametrize("question", ["How many orders has {} placed?", "Quanti ordini ha {}?"])
@pytest.mark.parametrize(("name", "reason"), [("Ferraresi", "several"), ("Trattoria Zanzibar", "unknown_name")])
def test_a_doubtful_name_is_declined(question, name, reason):
    outcome = plan(question.format(name)).outcome
    assert (outcome.reason, outcome.words) == (reason, (name,))


@given(place=st.integers(0, 3), digit=st.sampled_from("0123456789"), form=st.sampled_from(["CUST-{}", "cust {}"]))
def test_keys_one_digit_apart_never_link(place, digit, form):
    number = "0001"[:place] + digit + "0001"[place + 1 :]
    assert keys(form.format(number)) == [f"CUST-{number}"]
