import json
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import ean, iban, luhn
from stdnum.es import dni
from stdnum.it import codicefiscale

from agent.privacy import MASK, find_secret_number, masked
from companies.aldente.demo import QUESTIONS

ZEROS = [0x30, 0x660, 0x6F0, 0x966, 0xFF10, 0x1D7CE]
SEPARATORS = ["", " ", "-", " - ", ".", "\u00a0", "\u2013", "\u200b", "\n"]


def digits(count):
    return st.text(string.digits, min_size=count, max_size=count)


def checked(bodies, check):
    return bodies.map(lambda body: body + check(body))


def in_fours(number, separator=" "):
    return separator.join(number[place : place + 4] for place in range(0, len(number), 4))


cards = checked(
    st.tuples(st.sampled_from(["41", "49", "51", "55", "23", "35", "60", "62"]), digits(13)).map("".join),
    luhn.calc_check_digit,
)
fiscal_codes = checked(
    st.from_regex(r"[A-Z]{6}[0-9]{2}[ABCDEHLMPRST][0145][1-9][A-Z][0-9]{3}", fullmatch=True),
    codicefiscale.calc_check_digit,
)
business = st.one_of(
    *(checked(digits(length - 1), ean.calc_check_digit) for length in (8, 12, 13, 14)),
    digits(11),
    digits(11).map("IT{}".format),
    digits(9).map("DE{}".format),
    checked(digits(8), dni.calc_check_digit).map("ES{}".format),
    digits(20).map(lambda account: in_fours(f"ES{iban.calc_check_digits(f'ES00{account}')}{account}")),
    st.integers(0, 10**12).flatmap(lambda n: st.sampled_from([f"{n}", f"{n:,}.50", f"{n:_},50".replace("_", ".")])),
    st.tuples(st.dates(), st.dates(), st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%y", "%d%m%Y"])).map(
        lambda pair: f"{pair[0]:{pair[2]}} {pair[1]:{pair[2]}}"
    ),
    st.from_regex(r"[A-Z]{3,4}(-[0-9]{2,6}){1,3}", fullmatch=True).filter(
        lambda key: not key.startswith(("CPF", "SSN"))
    ),
    (cards | digits(9)).map("lot {}".format),
)


@given(cards, st.sampled_from(SEPARATORS), st.sampled_from(ZEROS), st.sampled_from(["", " 12/27 123", ", thanks"]))
def test_a_card_is_found_however_it_is_typed(card, separator, zero, after):
    typed = in_fours(card, separator).translate({0x30 + digit: zero + digit for digit in range(10)})
    assert masked(f"Charge {typed}{after}") == f"Charge {MASK}{after}"


@given(fiscal_codes, st.sampled_from(["", " ", "-"]), st.sampled_from([str.upper, str.lower]))
def test_a_fiscal_code_is_found_however_it_is_typed(code, separator, case):
    typed = case(separator.join([code[:3], code[3:6], code[6:11], code[11:]]))
    assert masked(f"Chi è {typed}?") == f"Chi è {MASK}?"


@given(business)
def test_codes_amounts_dates_and_keys_pass(value):
    assert find_secret_number(f"What do we have on {value} a month later?") is None


@pytest.mark.parametrize(
    ("before", "number", "kind"),
    [
        ("Refund ", "3782 822463 10005", "card"),
        ("Refund ", "378282246310005", "card"),
        ("Refund ", "3056 930902 5904", "card"),
        ("Refund ", "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "card"),
        ("Refund INV-2026-0001 ", "4111 1111 1111 1111", "card"),
        ("Refund 250 EUR ", "4111 1111 1111 1111", "card"),
        ("Cards: 1234,", "4111111111111111", "card"),
        ("My card number is ", "4111 1111 1111 1112", "card"),
        ("VISA-", "4111111111111111", "card"),
        ("Who is ", "536-90-4399", "identity"),
        ("Who is ", "５３６ ９０ ４３９９", "identity"),
        ("My SSN is ", "123-45-6789", "identity"),
        ("The SSN that he gave was ", "536904399", "identity"),
        ("Who is ", "AB 12 34 56 C", "identity"),
        ("Who is ", "ab123456c", "identity"),
        ("NI number: ", "qq 12 34 56 c", "identity"),
        ("Who is ", "12.345.678-Z", "identity"),
        ("Who is ", "X1234567L", "identity"),
        ("Who is ", "RSSMRA85T10A562X", "identity"),
        ("Who is ", "2 95 10 99 126 111 93", "identity"),
        ("Who is ", "756.9217.0769.85", "identity"),
        ("Who is ", "390.533.447-05", "identity"),
        ("Who is ", "85.07.30-033.28", "identity"),
        ("Who is ", "BOXW310820HNERXN09", "identity"),
        ("Who is ", "360426199101010071", "identity"),
        ("Aadhaar ", "2341 2341 2346", "identity"),
        ("Carta d'identità n. ", "CA12345AB", "identity"),
    ],
)
def test_each_kind_is_found(before, number, kind):
    assert find_secret_number(f"{before}{number}?") == (kind, len(before), len(before + number))


@pytest.mark.parametrize(
    "text",
    [
        "Will it be 250000 a year?",
        "Is 20260115Y blocked, or lot 12345678Z?",
        "Chi ha il codice fiscale 00743110157?",
        "Who has the VAT number 12345678Z?",
        "Call +39 347 123 4567 or 415-555-2671",
        "Compare 2023 2024 2025 2026",
        "Orders above 536904399",
        "Did Nino 2026-01-15 order from Nino 150000 cartons?",
        "The product card 4006381333931",
    ],
)
def test_look_alikes_pass(text):
    assert find_secret_number(text) is None


def test_no_question_of_the_demo_is_refused():
    questions = [json.loads(line)["question"] for line in QUESTIONS.read_text().splitlines()]
    assert questions == [masked(question) for question in questions] != []


@given(st.lists(cards | fiscal_codes | st.text(max_size=5), max_size=4).map("; ".join))
def test_nothing_is_left_to_find_in_masked_text(text):
    assert find_secret_number(masked(text)) is None
