"""Which pairs of readings count as giving the same answer."""

from dataclasses import replace

import pytest

from agent.agent import Agent
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from companies.company import load_company
from tests.agent.fleet import FOLDER, TODAY, write_fleet


@pytest.fixture(scope="module")
def agent(module_graph):
    company = load_company(str(FOLDER))
    write_fleet(module_graph, company.schema)
    return Agent(company, module_graph, lambda: TODAY)


@pytest.fixture
def ask_with_rival(agent, monkeypatch):
    """Ask as if the planner had found the plan of a second question to fit nearly as well."""
    plan = Planner.plan

    def ask(question, rival):
        def torn(planner, text, today):
            first, second = plan(planner, text, today), plan(planner, rival, today)
            assert first.outcome.queries != second.outcome.queries
            return replace(first, outcome=Plan(first.outcome.queries, rivals=(second.outcome.queries,)))

        monkeypatch.setattr(Planner, "plan", torn)
        return agent.ask(question)

    return ask


@pytest.mark.parametrize(
    ("question", "rival"),
    [
        ("What is the fare of RNT-1?", "Total fare of rentals on 11 June"),
        ("Total fare of rentals", "Total fare of rentals with a distance above 0"),
        ("Which is the heaviest bike?", "Which is the heaviest bike with a weight above 12?"),
        ("Is BIK-3 electric?", "Is BIK-6 electric?"),
        ("Is BIK-1 electric?", "Are there any rentals with a fare above 1000?"),
    ],
)
def test_readings_that_agree_are_answered(ask_with_rival, question, rival):
    assert ask_with_rival(question, rival).status == "answered"


@pytest.mark.parametrize(
    ("question", "rival"),
    [
        ("How many bikes are there?", "How many riders are there?"),
        ("Which is the heaviest bike?", "Which is the lightest bike?"),
        ("Is BIK-3 electric?", "Is BIK-1 electric?"),
        ("Total fare of rentals in 2020", "Total distance of rentals in 2020"),
        ("Number of bikes by style", "Number of rentals by style"),
    ],
)
def test_readings_that_differ_are_offered(ask_with_rival, question, rival):
    answer = ask_with_rival(question, rival)
    assert answer.status == "ambiguous"
    assert answer.answer.count("\n- ") == 2
