"""Runs over HTTP: on answers, posted, listed, counted and exported."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from agent.runs.spans import ENDPOINTS, tracer_from_environment
from api import posting
from store.keys import Keys
from tests.api.apps import COUNT, client_of

CARD = "4111 1111 1111 1111"


def post(client, message, priority=None, **more):
    body = {"user_message": message, "context": {"channel": "email", "priority": priority}, **more}
    return client.post("/runs", json=body).raise_for_status().json()


def test_an_answers_run_is_traced_checked_and_readable_at_once(client):
    run = client.post("/ask", json=COUNT | {"fresh": True}).json()["run"]
    assert [step["name"] for step in run["steps"]][:4] == ["screen", "plan", "refresh", "answer"]
    assert [(call["kind"], call["ok"]) for call in run["tool_calls"]][:2] == [("source", True), ("query", True)]
    assert (run["planner"], run["intent"], run["cost"], run["evaluation"]["score"]) == ("local", "analysis", 0, 1)
    stored = client.get(f"/runs/{run['run_id']}").json()
    assert (stored["question"], stored["steps"], stored["status"]) == (COUNT["question"], run["steps"], "answered")


@pytest.mark.parametrize(
    ("body", "status"),
    [({"question": "How many blorpy orders are there?"}, "not_understood"), ({"question": 7}, "invalid")],
)
def test_a_decline_has_a_run_too(client, body, status):
    run = client.post("/ask", json=body).json()["run"]
    assert run["run_id"] == client.get("/runs", params={"status": status}).json()[0]["run_id"]


@pytest.mark.parametrize("named_by", ["name", "order"])
def test_support_gets_a_queue_and_what_is_open_for_the_customer(client, source, named_by):
    orders = [order for order in source.tables["orders"] if order["status"] in ("open", "in_production")]
    customer = next(each for each in source.tables["customers"] if each["id"] == orders[0]["customer_id"])
    name = customer["company_name"] if named_by == "name" else orders[0]["id"]
    run = post(client, f"Hello, we need help with {name}: the delivery is late.")
    assert (run["intent"], run["queue"], run["requires_escalation"]) == ("support", "logistics", False)
    own = {order["id"] for order in orders if order["customer_id"] == customer["id"]}
    assert {order["id"] for order in orders if order["id"] in run["answer"]} == own
    assert own <= {node["key"] for node in run["evidence"]["nodes"]}
    assert run["evaluation"]["verdict"] == "pass"
    assert client.get(f"/runs/{run['run_id']}").json() == run


def test_a_customer_is_not_guessed_from_half_a_name(client, source):
    name = source.tables["customers"][0]["company_name"].split()[0]
    run = post(client, f"Please help, {name} Zibibbo has a problem")
    assert (run["queue"], run["status"], run["queries"]) == ("support", "ambiguous", [])


@pytest.mark.parametrize(
    ("message", "priority", "intent", "flags"),
    [
        ("I will call my lawyer. Write to a@example.com", "low", "escalation", ["pii_detected"]),
        ("My invoice is wrong", "High", "support", ["high_priority"]),
        (COUNT["question"], "high", "analysis", ["high_priority"]),
        ("What is the capital of France?", "urgent", "general", ["high_priority"]),
    ],
)
def test_high_priority_and_escalations_go_to_a_person(client, message, priority, intent, flags):
    run = post(client, message, priority)
    assert (run["intent"], run["policy_flags"], run["requires_escalation"]) == (intent, flags, True)
    assert run["evaluation"]["verdict"] == "pass"
    assert client.get("/runs", params={"queue": "human-review", "flag": flags[0]}).json()[0]["run_id"] == run["run_id"]


@pytest.mark.parametrize("body", [{}, {"user_message": " "}, {"user_message": "Hi", "context": {"priority": "soon"}}])
def test_a_bad_body_is_refused(client, body):
    assert client.post("/runs", json=body).status_code == 400


def test_a_card_number_is_refused_and_kept_nowhere(client, store, caplog):
    message = f"Refund my card {CARD}"
    replies = [
        post(client, message, tenant_id=CARD),
        client.post("/ask", json={"question": message}).json(),
        client.post("/chat", json={"session_id": "card", "message": message}).json(),
    ]
    for reply in replies:
        run = reply.get("run", reply)
        assert (reply["status"], run["policy_flags"], run["tool_calls"]) == ("refused", ["pii_detected"], [])
    assert len(client.get("/runs", params={"text": "refund my card"}).json()) == 3
    kept = Path(store.location.removeprefix("sqlite:///")).read_text("latin-1")
    assert "Refund my card" in kept
    assert CARD[:9] not in kept + caplog.text + json.dumps(replies)


def test_a_keys_tenant_wins_and_runs_stay_with_it(brain, store, client):
    assert post(client, "Hello", tenant_id="east")["tenant"] == "east"
    keys, clients = Keys(store), {}
    for name in ("north asker", "north analyst", "north admin", "south admin"):
        tenant, role = name.split()
        clients[name] = client_of(brain, brain_api_key="k" * 16)
        clients[name].headers["Authorization"] = f"Bearer {keys.add(f'{tenant}.{role}', role, tenant)}"
    run = post(clients["north asker"], "Hello", tenant_id="south")
    assert run["tenant"] == "north"
    readers = [name for name, each in clients.items() if each.get(f"/runs/{run['run_id']}").status_code == 200]
    assert (
        readers
        == [name for name, each in clients.items() if each.get("/runs").json()]
        == ["north asker", "north admin"]
    )


def test_background_runs_are_bounded_and_all_come_to_an_end(brain, client, monkeypatch):
    began, released, triage = Event(), Event(), brain.agent.triage
    monkeypatch.setattr(brain.agent, "triage", lambda *given: (began.set(), released.wait(30), triage(*given))[-1])
    monkeypatch.setattr(posting, "WORKERS", 1)
    monkeypatch.setattr(posting, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(brain, "posting", posting.Posting(brain.agent, brain.runs))
    body = {"user_message": COUNT["question"], "background": True}
    replies = [client.post("/runs", json=body) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [202, 202, 429]
    first, second = (reply.headers["Location"] for reply in replies[:2])
    assert began.wait(30)
    assert client.get(first).json()["state"] == "running"
    stopping = Thread(target=brain.posting.close)
    stopping.start()
    while client.get(second).json()["state"] != "failed":
        assert stopping.is_alive()
    released.set()
    stopping.join()
    assert client.get(first).json().items() >= {"state": "finished", "status": "answered"}.items()


def test_metrics_count_runs(client):
    def answered():
        samples = [
            each for family in text_string_to_metric_families(client.get("/metrics").text) for each in family.samples
        ]
        return sum(
            each.value for each in samples if each.name == "brain_runs_total" and "answered" in each.labels.values()
        )

    before = answered()
    client.post("/ask", json=COUNT)
    assert answered() == before + 1


def test_spans_are_exported_only_to_a_named_endpoint_and_hold_no_question(brain, client, monkeypatch):
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    for name in ENDPOINTS:
        monkeypatch.delenv(name, raising=False)
    with tracer_from_environment() as tracer:
        assert not tracer.start_span("run").is_recording()
    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        Thread(target=collector.handle_request, daemon=True).start()
        monkeypatch.setenv(ENDPOINTS[0], f"http://127.0.0.1:{collector.server_port}")
        with tracer_from_environment() as tracer:
            monkeypatch.setattr(brain.agent.recorder, "tracer", tracer)
            run = client.post("/ask", json=COUNT).json()["run"]
    spans = ExportTraceServiceRequest.FromString(received[0]).resource_spans[0].scope_spans[0].spans
    assert {span.name for span in spans} >= {"run", "plan", "answer", "query cypher"}
    assert {span.trace_id.hex() for span in spans} == {run["trace_id"]}
    assert b"How many" not in received[0]
