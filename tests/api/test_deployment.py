"""Two processes on one Neo4j, which they reach by routing, and one PostgreSQL."""

import re
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import httpx
import pytest

from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from tests.api.processes import clean_environment, running  # noqa: F401
from tests.store.conftest import postgresql, postgresql_url  # noqa: F401

# ruff: noqa: F811

CITY = {"question": "Which city is CUST-0001 in?"}


def answer(client, body, path="/ask"):
    reply = client.post(path, json=body).json()
    assert reply["status"] == "answered"
    return reply["answer"]


@pytest.fixture
def source(monkeypatch):
    company = DemoCompany()
    del company.tables["calls"][1:]
    with serve_demo(company) as server:
        monkeypatch.setenv("MOCK_API_BASE_URL", server.url)
        monkeypatch.setenv("MOCK_API_TOKEN", server.token)
        yield company, server


@pytest.fixture
def start(graph, neo4j_server, postgresql_url, tmp_path, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", neo4j_server.uri.replace("bolt:", "neo4j:"))
    monkeypatch.setenv("NEO4J_PASSWORD", neo4j_server.password)
    monkeypatch.setenv("BRAIN_DATABASE_URL", postgresql_url)

    def started(name):
        _, output = stack.enter_context(running("serve", "--home", tmp_path / name))
        return stack.enter_context(httpx.Client(base_url=re.search(r"Ready at (\S+)", output)[1], timeout=60))

    with ExitStack() as stack:
        yield started


def test_two_processes_act_as_one(source, start):
    company, server = source
    one, other = start("one"), start("other")
    assert other.post("/refresh").json()["created"] == 0  # after this, no sync is due
    assert answer(one, CITY) == answer(other, CITY)

    for refreshing, watching, city in ((one, other, "Aosta"), (other, one, "Enna")):
        company.edit("customers", "CUST-0001", {"city": city})
        assert city in answer(refreshing, CITY | {"fresh": True})
        before = server.calls
        assert city in answer(refreshing, CITY)
        assert city in answer(watching, CITY)
        assert server.calls == before

    answer(one, {"session_id": "shared", "message": CITY["question"]}, "/chat")
    assert "Como" in answer(other, {"session_id": "shared", "message": "And CUST-0002?"}, "/chat")
    assert len(one.get("/chats/shared").json()["turns"]) == 2

    link = one.post("/ask", json={"question": "Make an xlsx file listing all suppliers."}).json()["artifact_url"]
    assert other.get(httpx.URL(link).path).raise_for_status().content == one.get(link).content


def test_two_processes_keep_one_schedule(source, start, monkeypatch):
    monkeypatch.setenv("BRAIN_SYNC_INTERVAL_S", "1")
    start("one")
    other = start("other")

    def starts():
        return sorted(datetime.fromisoformat(each["started"]) for each in other.get("/status").json()["syncs"])

    # Each process syncs once when it starts, whatever the other has done.
    joined, deadline = datetime.now(UTC), time.monotonic() + 60
    while len(later := [each for each in starts() if each > joined][1:]) < 3 and time.monotonic() < deadline:
        time.sleep(0.5)
    assert len(later) >= 3
    assert all(second - first >= timedelta(seconds=1) for first, second in pairwise(later))
