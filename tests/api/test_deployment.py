"""Two apps on one Neo4j, which they reach by routing, and one PostgreSQL."""

from contextlib import ExitStack
from datetime import UTC, datetime

from api.deployment import Deployment, Feed
from api.home import Home
from api.settings import Settings
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from ingest.schedule import Scheduler
from tests.agent.demo import COMPANY
from tests.api.apps import client_of
from tests.store.conftest import postgresql, postgresql_url  # noqa: F401

# ruff: noqa: F811

CITY = {"question": "Which city is CUST-0001 in?"}


def answer(client, body, path="/ask"):
    reply = client.post(path, json=body).json()
    assert reply["status"] == "answered"
    return reply["answer"]


def test_two_apps_act_as_one(graph, neo4j_server, postgresql_url, tmp_path):
    settings = Settings(
        neo4j_uri=neo4j_server.uri.replace("bolt:", "neo4j:"),
        neo4j_password=neo4j_server.password,
        brain_database_url=postgresql_url,
    )
    source = DemoCompany()
    del source.tables["calls"][1:]
    with serve_demo(source) as api, ExitStack() as stack:
        feed = Feed(None, {"MOCK_API_BASE_URL": api.url, "MOCK_API_TOKEN": api.token})
        brains = [
            stack.enter_context(Deployment(COMPANY, Home(tmp_path / name), settings, feed=feed).brain())
            for name in ("one", "other")
        ]
        one, other = map(client_of, brains)

        began, calls = datetime.now(UTC), []
        for brain in brains:
            Scheduler(brain.sync, brain.graph, began, 3600, print).sync_due()
            calls.append(api.calls)
        assert calls[0] == calls[1] > 0
        assert answer(one, CITY) == answer(other, CITY)

        for refreshing, watching, city in ((one, other, "Aosta"), (other, one, "Enna")):
            source.edit("customers", "CUST-0001", {"city": city})
            assert city in answer(refreshing, CITY | {"fresh": True})
            before = api.calls
            assert city in answer(refreshing, CITY)
            assert city in answer(watching, CITY)
            assert api.calls == before

        answer(one, {"session_id": "shared", "message": CITY["question"]}, "/chat")
        assert "Como" in answer(other, {"session_id": "shared", "message": "And CUST-0002?"}, "/chat")
        assert len(one.get("/chats/shared").json()["turns"]) == 2

        link = one.post("/ask", json={"question": "Make an xlsx file listing all suppliers."}).json()["artifact_url"]
        assert other.get(link).raise_for_status().content == one.get(link).content
