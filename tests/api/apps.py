"""The HTTP app around a brain, or around as much of one as a test needs."""

from concurrent.futures import Future
from types import SimpleNamespace

from starlette.testclient import TestClient

from api.access import Policy
from api.app import create_app
from api.settings import Settings
from tests.agent.demo import COMPANY

COUNT = {"question": "How many suppliers do we have?"}


class Parts(SimpleNamespace):
    __hash__ = object.__hash__


def app_of(brain, address="127.0.0.1", **options):
    """With no brain, it is still starting."""
    started = Future()
    if brain:
        started.set_result(brain)
    return create_app((brain.company if brain else COMPANY).schema, Policy.of(Settings(**options), address), started)


def client_of(brain, address="127.0.0.1", **options):
    return TestClient(app_of(brain, address, **options), base_url="http://localhost")
