"""What an answer says of the rows that an unknown value leaves unjudged."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from agent.agent import Agent
from companies.company import load_company
from graphdb.claims import Change
from graphdb.lease import Lease
from graphdb.records import Link, Record
from graphdb.writer import Writer

TERMS = """terms:
  domestic: {label: Job, where: "not Client(country == 'Peru')"}
  foreign: {label: Job, where: "Client.country != 'UK'"}
  notable: {label: Job, where: rebate > 0.1 or fee > 25}
  favoured: {label: Client, where: Job(rebate > 0.1)}
  strict: {label: Client, where: not Job(rebate > 0.1)}
  takings: {label: Client, value: sum(Job(rebate < 0.5).fee)}
"""
WORDS = """  takings: takings
adjectives:
  domestic: domestic
  foreign: foreign
  notable: notable
  favoured: favoured
  strict: strict
"""
CLIENTS = {"OAKEN": ("Oaken Hall", "UK"), "BIRCH": ("Birch Inn", "Peru"), "ALDER": ("Alder Court", None)}
# The client, the fee and the rebate.
JOBS = {
    "1": ("OAKEN", 10.0, 0.2),
    "2": ("OAKEN", 30.0, None),
    "3": ("BIRCH", 40.0, 0.0),
    "4": ("BIRCH", 5.0, None),
    "5": ("ALDER", 7.0, 0.0),
    "6": ("OAKEN", 50.0, None),
}


def records():
    for key, (name, country) in CLIENTS.items():
        yield Record("Client", key, properties={"name": name} | ({"country": country} if country else {}))
    for key, (client, fee, rebate) in JOBS.items():
        properties = {"fee": fee} | ({} if rebate is None else {"rebate": rebate})
        yield Record("Job", key, properties=properties, links=[Link("FOR_CLIENT", "Client", client, False)])


@pytest.fixture(scope="module")
def agent(module_graph, tmp_path_factory):
    folder = shutil.copytree(Path(__file__).with_name("workshop"), tmp_path_factory.mktemp("company") / "workshop")
    terms, [words] = folder / "terms.yaml", (folder / "words").iterdir()
    terms.write_text(terms.read_text().replace("terms:\n", TERMS))
    words.write_text(words.read_text() + WORDS)
    company = load_company(str(folder))
    with Lease(module_graph).held() as fenced:
        writer = Writer(fenced, company.schema, list(company.schema.labels))
        for label in company.schema.labels:
            writer.write(Change.of(label, "", [(each, label)]) for each in records() if each.label == label)
        writer.state.whole = True
        writer.finish()
    return Agent(company, module_graph, lambda: date(2026, 6, 13))


@pytest.mark.parametrize(
    ("question", "keys", "note"),
    [
        ("jobs with a rebate above 0.1", "1", "Left out: 3 jobs for which rebate is unknown."),
        ("domestic jobs", "1 2 5 6", "Included: 1 job for which country is unknown."),
        ("foreign jobs", "3 4", "Left out: 1 job for which country is unknown."),
        ("notable jobs", "1 2 3 6", "Left out: 1 job for which rebate is unknown."),
        ("favoured clients", "OAKEN", "Left out: 1 client for which rebate is unknown."),
        ("strict clients", "ALDER BIRCH", "Included: 1 client for which rebate is unknown."),
        ("the client with the highest takings", "BIRCH", "Left out: 3 jobs for which rebate is unknown."),
        ("clients with takings above 20", "BIRCH", "Left out: 3 jobs for which rebate is unknown."),
        ("the takings of Oaken Hall", "OAKEN", "Left out: 2 jobs for which rebate is unknown."),
        ("the spending of Birch Inn", "BIRCH", "Left out: 1 job for which rebate is unknown."),
        ("jobs of the client with the highest takings", "3 4", "Left out: 3 jobs for which rebate is unknown."),
        ("the takings of Alder Court", "ALDER", ""),
        ("jobs sorted by rebate", "1 2 3 4 5 6", ""),
    ],
)
def test_rows_that_cannot_be_judged_are_counted(agent, question, keys, note):
    answer = agent.ask(question)
    assert answer.status == "answered", answer.answer
    assert sorted(row[0] for row in answer.table.rows) == keys.split()
    assert [each for each in answer.answer.split("\n\n") if "is unknown" in each] == [note] * bool(note)
