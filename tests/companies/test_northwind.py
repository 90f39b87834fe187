from datetime import date

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from companies.company import load_company
from graphdb.declarations import Declaration
from ingest.source_checks import parse_sources


def test_every_label_has_a_table():
    company = load_company("northwind")
    sources = parse_sources(Declaration.read(company.folder / "sources.yaml"), company.schema)
    assert {table.label for table in sources.tables.values()} == set(company.schema.labels)


def test_its_examples_can_be_planned():
    company = load_company("northwind")
    planner = Planner(company, Reader(company), Names(company, Catalogue()))
    for question in company.vocabularies["en"].examples:
        assert isinstance(planner.plan(question, date(2026, 6, 13)).outcome, Plan), question
