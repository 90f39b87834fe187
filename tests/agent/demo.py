"""The demo company on a fixed day, and its sync."""

from datetime import date

from companies.aldente.demo import DOCUMENTS
from companies.aldente.demo.data import DemoCompany
from companies.company import load_company
from ingest.intake import Intake
from ingest.sync import Sync

TODAY = date(2026, 6, 13)
COMPANY = load_company("aldente")


def new_demo():
    return DemoCompany(today=TODAY)


def sync(graph, server):
    environment = {"MOCK_API_BASE_URL": server.url, "MOCK_API_TOKEN": server.token}
    return Sync(Intake(COMPANY.folder, COMPANY.schema, DOCUMENTS), graph, environment).run()
