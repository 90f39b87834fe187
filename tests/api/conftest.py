from datetime import date

import pytest

from agent.agent import Agent
from api.brain import Brain
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from ingest.intake import Intake
from ingest.live import LiveReader
from ingest.refresher import Refresher
from ingest.sync import Sync
from tests.agent.demo import COMPANY
from tests.api.apps import client_of


@pytest.fixture(scope="module")
def source():
    return DemoCompany()


@pytest.fixture(scope="module")
def brain(module_graph, source, store):
    """Each module has its own, since tests edit the source and other modules empty the graph."""
    graph = module_graph
    with serve_demo(source) as api:
        environment = {"MOCK_API_BASE_URL": api.url, "MOCK_API_TOKEN": api.token}
        sync = Sync(Intake(COMPANY.folder, COMPANY.schema, None), graph, environment)
        refresher = Refresher(LiveReader(sync))
        brain = Brain(COMPANY, graph, store, sync, Agent(COMPANY, graph, date.today, refresher))
        brain.fill()
        brain.agent.warm()
        yield brain


@pytest.fixture(scope="module")
def client(brain):
    return client_of(brain)
