import json
import re
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.answer import Answer
from tests.agent.demo import COMPANY
from tests.api.apps import COUNT, client_of


def test_before_the_graph_is_whole_it_is_alive_but_answers_nothing():
    starting = client_of(None)
    assert starting.get("/health").json() == starting.get("/healthz").json() == {"status": "ok"}
    assert starting.get("/readyz").status_code == starting.post("/refresh").status_code == 503
    assert starting.post("/ask", json=COUNT).json()["status"] == "unavailable"


def test_the_docs_load_only_our_own_files():
    server = client_of(None, brain_api_key="k" * 16)
    links = re.findall(r'(?:src|href)="([^"]+)"', server.get("/docs").text)
    assert len(links) == 3
    assert all(link.startswith("/") and server.get(link).status_code == 200 for link in links)
    assert server.get("/openapi.json").json()["security"]


def test_a_question_is_answered(client, source):
    assert client.get("/readyz").status_code == 200
    answer = Answer(**client.post("/ask", json=COUNT).json())
    assert answer.status == "answered"
    assert str(len(source.tables["suppliers"])) in answer.answer


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_content_type_and_a_byte_order_mark_do_not_matter(client, encoding):
    assert client.post("/ask", content=json.dumps(COUNT).encode(encoding)).json()["status"] == "answered"


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"{}", b"\xff\xfe", b'{"question": 7}', b'{"question": "\\ud800"}', b"[" * 100_000],
    ids=lambda body: ascii(body[:24]),
)
def test_a_malformed_body_is_an_invalid_answer(client, body):
    response = client.post("/ask", content=body)
    assert (response.status_code, response.json()["status"]) == (200, "invalid")


def test_an_overlong_question_is_told_the_limit(client):
    answer = client.post("/ask", json={"question": "x" * 2001}).json()
    assert answer["status"] == "invalid"
    assert "2000" in answer["answer"]


@settings(max_examples=40)
@given(st.binary() | st.text(st.characters()).map(lambda text: json.dumps({"question": text}).encode()))
def test_any_body_gets_an_answer_object(client, body):
    response = client.post("/ask", content=body)
    assert response.status_code == 200
    assert Answer(**response.json()).verticale in COMPANY.schema.areas


def test_a_change_at_the_source_is_seen_by_fresh_and_by_refresh(client, source):
    suppliers = source.tables["suppliers"]
    suppliers.append(suppliers[0] | {"id": "SUP-900", "name": "Molino Nuovo"})
    assert str(len(suppliers)) in client.post("/ask", json=COUNT | {"fresh": True}).json()["answer"]
    suppliers.pop()
    report = client.post("/refresh").json()
    assert [report[field] for field in ("created", "updated", "deleted", "failed")] == [0, 0, 1, []]


def test_the_public_may_ask_but_not_start_a_sync(brain):
    public = client_of(brain, "0.0.0.0", brain_public_ask=True)
    assert public.post("/ask", json=COUNT).json()["status"] == "answered"
    assert public.post("/ask", json=COUNT | {"fresh": True}).status_code == 401
    assert public.post("/chat", json=chat_of(COUNT["question"])).json()["status"] == "answered"
    assert public.post("/chat", json=chat_of(COUNT["question"]) | {"fresh": True}).status_code == 401


def chat_of(*texts):
    roles = cycle(["user", "assistant"])
    return {"messages": [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]}


def test_a_chat_follows_the_users_turns_and_not_the_assistants(client, source):
    chat = chat_of("How many invoices are overdue?", "How many orders are cancelled?" * 100, "And paid?")
    answer = client.post("/chat", json=chat).json()
    paid = sum(invoice["status"] == "paid" for invoice in source.tables["invoices"])
    assert answer["status"] == "answered"
    assert f"{paid} " in answer["answer"].splitlines()[0]


@pytest.mark.parametrize(
    "body",
    [COUNT, chat_of(), chat_of("Hello?", "Hello."), chat_of(7), chat_of("x" * 2001), {"messages": [{"content": "?"}]}],
)
def test_a_malformed_chat_is_an_invalid_answer(client, body):
    response = client.post("/chat", json=body)
    assert (response.status_code, response.json()["status"]) == (200, "invalid")


def test_a_chat_is_guarded_like_a_question(brain):
    assert client_of(brain, brain_api_key="k" * 16).post("/chat", json=chat_of("Hi")).status_code == 401
    assert client_of(brain).post("/chat", json=chat_of("x" * 2**20)).status_code == 413


def test_the_description_defines_every_schema_that_it_refers_to():
    description = client_of(None).get("/openapi.json")
    referred = set(re.findall(r'"\$ref":"(?:#/components/schemas/)?([^"]+)"', description.text))
    assert "Message" in referred <= description.json()["components"]["schemas"].keys()
