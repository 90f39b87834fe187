from datetime import date
from decimal import Decimal

import pytest
from babel.numbers import format_currency, format_decimal
from hypothesis import given
from hypothesis import strategies as st

from ingest.tables import AmbiguityError, date_order, decimal_mark, parse_date, parse_number

LOCALES = st.sampled_from(["en_US", "it_IT", "de_DE", "de_CH", "fr_FR", "sv_SE", "en_IN", "nl_NL"])
SPELLINGS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y%m%d", "%d-%b-%y", "%B %d, %Y", "%a, %d %b %Y"]
TIMES = ["", " 00:00:00.000", "T23:59:59+02:00", " 1:05 PM"]


@given(st.lists(st.decimals(-(10**8), 10**8, places=3), min_size=1, max_size=4), LOCALES)
def test_numbers_are_read_right_or_not_at_all(numbers, locale):
    cells = [format_decimal(number, locale=locale) for number in numbers]
    try:
        mark = decimal_mark(cells)
    except AmbiguityError as error:
        assert error.cell[-4] in ".,"  # noqa: PT017
    else:
        assert [parse_number(cell, mark) for cell in cells] == numbers


@given(st.decimals(-(10**8), 10**8, places=2), LOCALES, st.sampled_from(["EUR", "USD", "GBP"]))
def test_amounts_are_read_with_their_currency(amount, locale, currency):
    cell = format_currency(amount, currency, locale=locale, format_type="accounting")
    assert parse_number(cell, decimal_mark([cell])) == amount


@given(
    st.lists(st.dates(date(1990, 1, 1), date(2040, 1, 1)), min_size=1, max_size=4),
    st.sampled_from(SPELLINGS),
    st.sampled_from(TIMES),
)
def test_dates_are_read_right_unless_every_one_is_ambiguous(days, spelling, time):
    cells = [day.strftime(spelling) + time for day in days]
    try:
        order = date_order(cells)
    except AmbiguityError:
        assert all(day.day <= 12 for day in days)
    else:
        assert [parse_date(cell, order) for cell in cells] == days


@given(st.text("0123456789.,-+ ()%€eE/:T²٣", max_size=12))
def test_any_cell_is_read_or_explained(cell):
    for parse, kind in ((parse_number, Decimal), (parse_date, date)):
        try:
            assert isinstance(parse(cell), kind)
        except ValueError as error:
            assert " is not a " in str(error)  # noqa: PT017


@pytest.mark.parametrize("cells", [["1,234", "12"], ["1.5", "2,5"], ["€5", "$6"]])
def test_a_column_of_doubtful_numbers_is_refused(cells):
    with pytest.raises(AmbiguityError):
        decimal_mark(cells)


def test_a_whole_number_has_no_decimals():
    assert parse_number("1.200", decimal_mark(["1.200", "7"], whole=True)) == 1200


@pytest.mark.parametrize("cell", ["12 kg", "1,2,3", "ABC 5", "5-6", "inf", "1EUR2"])
def test_what_is_no_number_is_not_taken_for_one(cell):
    with pytest.raises(ValueError, match="not a number"):
        parse_number(cell)
