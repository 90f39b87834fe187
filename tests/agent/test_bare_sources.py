"""An API that gives only the fields that it must."""

import pytest

from agent.agent import Agent
from companies.aldente.demo.server import serve_demo
from tests.agent.checks import figure
from tests.agent.demo import COMPANY, TODAY, new_demo, sync

DEMO = new_demo()


@pytest.fixture(scope="module")
def before_the_sync(module_graph):
    return Agent(COMPANY, module_graph, lambda: TODAY).ask("How many customers do we have?")


@pytest.fixture(scope="module")
def agent(module_graph, before_the_sync):
    with serve_demo(DEMO, bare=True) as server:
        sync(module_graph, server)
    return Agent(COMPANY, module_graph, lambda: TODAY)


def test_an_empty_graph_does_not_answer_zero(before_the_sync):
    assert before_the_sync.status == "unavailable"
    assert "not complete" in before_the_sync.answer


@pytest.mark.parametrize(
    "question",
    [
        "What is the lead time of SUP-001?",
        "How many suppliers have a lead time above 10 days?",
        "Number of shipments by carrier",
        "What are the payment terms of CUST-0001?",
    ],
)
def test_a_missing_field_is_not_available(agent, question):
    assert agent.ask(question).status == "not_available"


def test_the_other_fields_still_answer(agent):
    overdue = [invoice for invoice in DEMO.tables["invoices"] if invoice["status"] == "overdue"]
    figure(len(overdue))(agent.ask("How many invoices are overdue?"))
