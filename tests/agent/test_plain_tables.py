"""A company as exports give it: bare keys, no currency, blank cells, a link within one table, and old dates."""

from datetime import date
from pathlib import Path

import pytest

from agent.agent import Agent
from companies.company import load_company
from graphdb.claims import Change
from graphdb.lease import Lease
from graphdb.records import Link, Record
from graphdb.writer import Writer

CLIENTS = {
    "OAKEN": {"name": "Oaken Hall", "contact": "Ines Varga", "country": "UK", "post_code": "1010"},
    "BIRCH": {"name": "Birch and Oak Inn", "country": "Peru", "post_code": "10105"},
}
# The name, the title and the master.
JOINERS = {
    "1": ("Ada Mortise", "Master Carver", None),
    "2": ("Ben Tenon", "Carver", "1"),
    "3": ("Cy Dowel", "Polisher", "2"),
    "4": ("Di Rabbet", "Polisher", "2"),
}
# The client, the joiner, the days booked, due and finished, the fee and the rebate.
JOBS = {
    "1": ("OAKEN", "2", "1984-08-01", "1984-08-10", "1984-08-12", 10.05, 0.15),
    "2": ("OAKEN", "3", "1985-08-03", "1985-09-10", "1985-09-01", 30.05, 0.15),
    "3": ("BIRCH", "3", "1985-11-20", "1985-12-10", None, 35.0, 0.0),
}


def records():
    yield from (Record("Client", key, properties=dict(properties)) for key, properties in CLIENTS.items())
    for key, (name, title, master) in JOINERS.items():
        links = [Link("ANSWERS_TO", "Joiner", master, False)] if master else []
        yield Record("Joiner", key, properties={"name": name, "title": title}, links=links)
    for key, (client, joiner, *days, fee, rebate) in JOBS.items():
        dates = {n: date.fromisoformat(day) for n, day in zip(("booked", "due", "finished"), days, strict=True) if day}
        links = [Link("FOR_CLIENT", "Client", client, False), Link("BY_JOINER", "Joiner", joiner, False)]
        yield Record("Job", key, properties={**dates, "fee": fee, "rebate": rebate, "glue": 0.004}, links=links)


@pytest.fixture(scope="module")
def agent(module_graph):
    company = load_company(str(Path(__file__).with_name("workshop")))
    with Lease(module_graph).held() as fenced:
        writer = Writer(fenced, company.schema, list(company.schema.labels))
        for label in company.schema.labels:
            writer.write(Change.of(label, "", [(each, label)]) for each in records() if each.label == label)
        writer.state.whole = True
        writer.finish()
    return Agent(company, module_graph, lambda: date(2026, 6, 13))


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        ("Which jobs does joiner 3 have?", "2 3"),
        ("Which joiner has the job with ID 1?", "2"),
        ("List the jobs with clientID 'BIRCH'", "3"),
        ("jobs of OAKEN", "1 2"),
        ("Which clients have a postCode of '1010'?", "OAKEN"),
        ("Which client has the contact Ines Varga?", "OAKEN"),
        ("clients in the UK", "OAKEN"),
        ("clients whose name starts with 'oak'", "OAKEN"),
        ("clients whose name contains 'oak'", "BIRCH OAKEN"),
        ("clients whose name ends with 'inn'", "BIRCH"),
        ('Which joiners have "master" in their title?', "1"),
        ("Which clients have a contact?", "OAKEN"),
        ("clients whose contact is null", "BIRCH"),
        ("Which jobs have not been finished?", "3"),
        ("Which jobs were finished?", "1 2"),
        ("unfinished jobs of BIRCH", "3"),
        ("List 2 joiners", "1 2"),
        ("Which jobs were finished after their due date?", "1"),
        ("Which jobs does Gimlet have with a fee over $30?", "2 3"),
        ("jobs in August", "1 2"),
        ("jobs in 1984", "1"),
        ("What is the maximum fee?", "3"),
        ("Who answers to Ben Tenon?", "3 4"),
        ("Who does Ben Tenon answer to?", "1"),
        ("Who is Cy Dowel's master?", "2"),
        ("the apprentices of Ada Mortise", "2"),
        ("Which joiners have no master?", "1"),
        ("Which joiners have no apprentices?", "3 4"),
        ("Which joiner has the most apprentices?", "2"),
    ],
)
def test_finds(agent, question, keys):
    answer = agent.ask(question)
    assert answer.status == "answered", answer.answer
    assert sorted(row[0] for row in answer.table.rows) == keys.split()


@pytest.mark.parametrize(
    ("question", "keys"),
    [("List the jobs sorted by fee in ascending order", "1 2 3"), ("joiners sorted by name, descending", "4 3 2 1")],
)
def test_sorts(agent, question, keys):
    assert [row[0] for row in agent.ask(question).table.rows] == keys.split()


def test_a_few_rows_say_how_they_were_chosen(agent):
    answer = agent.ask("List 2 joiners").answer
    assert answer.startswith("The first 2 joiners by name: Ada Mortise (1) and Ben Tenon (2).")


def test_rows_chosen_for_lacking_a_value_are_not_said_to_be_left_out(agent):
    assert "Left out" not in agent.ask("How many jobs have not been finished?").answer


def test_a_total_under_a_list_keeps_the_decimals_of_its_rows(agent):
    assert "Total glue: 0.012 kg" in agent.ask("List the jobs with their glue").answer


def test_parts_of_a_cent_count_in_a_total(agent):
    assert agent.ask("What is the spending of Oaken Hall?").table.rows[0][1] == pytest.approx(34.085)


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("What is the fee of job 9?", "not_found"),
        ("List the jobs with a rebate", "not_understood"),
        ("List the first 2 clients", "not_understood"),
    ],
)
def test_declines(agent, question, status):
    assert agent.ask(question).status == status
