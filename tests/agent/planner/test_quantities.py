import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from agent.planner.senses import NUMBER
from tests.agent.planner.small_company import senses_of


def quantities(text, code):
    return {sense.argument for sense in senses_of(text, NUMBER, code)}


@pytest.mark.parametrize(
    ("code", "text", "amount", "unit"),
    [
        ("en", "€25k", 25_000, "EUR"),
        ("en", "1.5 million", 1_500_000, None),
        ("en", "half a million euros", 500_000, "EUR"),
        ("en", "25.000 euros", 25_000, "EUR"),
        ("en", "2 tonnes", 2000, "kg"),
        ("en", "three weeks", 21, "days"),
        ("en", "80%", 80, "%"),
        ("it", "1,5 milioni", 1_500_000, None),
        ("it", "25mila euro", 25_000, "EUR"),
        ("it", "tre quintali", 300, "kg"),
    ],
)
def test_a_quantity_is_read(code, text, amount, unit):
    assert quantities(text, code) == {(amount, unit)}


@pytest.mark.parametrize(("code", "text"), [("en", "25.000"), ("it", "25,000"), ("en", "1,23,4"), ("en", "9" * 30)])
def test_a_doubtful_number_is_not_guessed(code, text):
    assert not quantities(text, code)


@given(cents=st.integers(0, 10**11), code=st.sampled_from(["en", "it"]), grouped=st.booleans())
def test_any_amount_reads_back(cents, code, grouped):
    text = format_decimal(cents / 100, locale=code, group_separator=grouped)
    assert quantities(f"€{text}", code) == {(cents / 100, "EUR")}
