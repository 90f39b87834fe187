"""Money is in whatever currency the company's schema gives."""

from datetime import date
from functools import cache
from pathlib import Path

import pytest

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from companies.company import load_company


@cache
def planner(folder):
    company = load_company(str(Path(__file__).parents[1] / folder))
    return Planner(company, Reader(company), Names(company, Catalogue()))


def outcome(folder, question):
    return planner(folder).plan(question, date(2026, 6, 13)).outcome


@pytest.mark.parametrize("amount", ["£20", "20 GBP", "20 sterling"])
def test_an_amount_in_the_currency_of_the_schema_is_compared_with_money(amount):
    assert outcome("cycles", f"rides over {amount}") == outcome("cycles", "rides with a fare over 20")
    assert isinstance(outcome("cycles", f"rides over {amount}"), Plan)


@pytest.mark.parametrize("question", ["rides over €20", "rides over 20 dollars", "total of the rides in euros"])
def test_another_currency_is_declined(question):
    assert not isinstance(outcome("cycles", question), Plan)


@pytest.mark.parametrize("amount", ["€30", "$30", "30 euros"])
def test_any_currency_will_do_where_the_schema_states_none(amount):
    assert outcome("workshop", f"jobs over {amount}").queries == outcome("workshop", "jobs over 30").queries
