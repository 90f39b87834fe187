"""Stored chats, and the cookies that own them."""

import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from api.auth import cookies
from store import chats as stored
from tests.api.apps import client_of

KEY = "a-key-of-sixteen-characters"
OVERDUE = "How many invoices are overdue?"


@pytest.fixture
def chat():
    return str(uuid4())


def say(client, chat, message, **more):
    return client.post("/chat", json={"session_id": chat, "message": message, **more}).raise_for_status().json()


def turns(client, chat):
    return client.get(f"/chats/{chat}").raise_for_status().json()["turns"]


def events(client, chat, message, **more):
    text = client.post("/chat/stream", json={"session_id": chat, "message": message, **more}).raise_for_status().text
    fields = [dict(line.split(": ", 1) for line in event.split("\n")) for event in text.strip().split("\n\n")]
    return [(each["event"], json.loads(each["data"])) for each in fields]


def test_a_chat_follows_its_stored_questions_and_keeps_their_answers(client, source, chat):
    answers = [say(client, chat, OVERDUE), say(client, chat, "And paid?")]
    paid = sum(invoice["status"] == "paid" for invoice in source.tables["invoices"])
    assert answers[1]["answer"].startswith(f"{paid} ")
    assert [turn["answer"] for turn in turns(client, chat)] == answers
    assert client.patch(f"/chats/{chat}", json={"title": " "}).status_code == 400
    assert client.get("/chats", params={"q": ""}).json()[0]["title"] == OVERDUE
    renamed = client.patch(f"/chats/{chat}", json={"title": "100% late"}).json()
    assert client.get("/chats", params={"q": "100%"}).json() == [renamed]
    assert [client.delete(f"/chats/{chat}").status_code for _ in range(2)] == [200, 404]


def test_a_turn_is_refreshed_in_place_with_progress(client, source, chat):
    say(client, chat, OVERDUE)
    before = say(client, chat, "And paid?")
    say(client, chat, "How many suppliers do we have?")
    next(invoice for invoice in source.tables["invoices"] if invoice["status"] == "overdue")["status"] = "paid"
    *progress, (last, answer) = events(client, chat, "And paid?", replaces=1, fresh=True)
    assert list(dict.fromkeys(data["stage"] for _, data in progress)) == ["planning", "refreshing", "querying"]
    assert (last, answer["table"]["total"]) == ("answer", before["table"]["total"] + 1)
    assert [turn["answer"] == answer for turn in turns(client, chat)] == [False, True, False]


@pytest.mark.parametrize(
    ("fault", "code"),
    [({"session_id": "a/b"}, 400), ({"message": " "}, 400), ({"message": "x" * 2001}, 400), ({"replaces": 0}, 404)],
)
def test_a_bad_turn_is_refused_and_not_kept(client, chat, fault, code):
    body = {"session_id": chat, "message": OVERDUE} | fault
    assert client.post("/chat", json=body).json()["status"] == "invalid"
    assert client.post("/chat/stream", json=body).status_code == code
    assert client.get(f"/chats/{chat}").status_code == 404


def test_a_full_chat_says_so(client, chat, monkeypatch):
    monkeypatch.setattr(stored, "MOST_TURNS", 1)
    say(client, chat, OVERDUE)
    assert "Start a new one" in say(client, chat, OVERDUE)["answer"]
    assert client.post("/chat/stream", json={"session_id": chat, "message": OVERDUE}).status_code == 409


def test_turns_sent_at_once_are_each_read_after_those_kept_before(client, brain, chat):
    sent = [OVERDUE, "And paid?", "How many orders are open?", "Only this year"]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda message: say(client, chat, message), sent))
    kept = turns(client, chat)
    questions = [turn["question"] for turn in kept]
    assert sorted(questions) == sorted(sent)
    expected = [brain.agent.ask(question, questions[:place]).reading for place, question in enumerate(questions)]
    assert [turn["answer"]["reading"] for turn in kept] == expected


@pytest.mark.parametrize("key", [None, KEY])
def test_a_visitor_has_only_their_own_chats(client, brain, chat, key):
    one, other = (client_of(brain, "0.0.0.0", brain_public_ask=True, brain_api_key=key) for _ in range(2))
    say(client, chat, "How many suppliers do we have?")
    assert one.get("/chats").status_code == 401
    assert one.post("/chat", json={"session_id": chat, "message": OVERDUE}).status_code == 401
    for visitor in (one, other):
        assert visitor.get("/session").json()["signed_in"] is False
    say(one, chat, OVERDUE)
    one.get("/session")
    assert [turn["question"] for turn in turns(one, chat)] == [OVERDUE]
    assert other.get("/chats").json() == []
    assert [other.request(method, f"/chats/{chat}").status_code for method in ("GET", "DELETE")] == [404, 404]
    assert one.post("/chat/stream", json={"session_id": chat, "message": OVERDUE, "fresh": True}).status_code == 401
    assert "set-cookie" not in one.get("/session", headers={"Sec-Fetch-Site": "cross-site"}).headers


def test_the_key_is_traded_for_a_cookie(brain):
    browser = client_of(brain, brain_api_key=KEY)
    session = browser.get("/session").json()
    assert (session["needs_key"], session["signed_in"], session["examples"]) == (True, False, [])
    assert browser.post("/session", json={"key": "wrong é"}).status_code == browser.get("/chats").status_code == 401
    cookie = browser.post("/session", json={"key": f" {KEY}\n"}).headers["set-cookie"]
    assert [word in cookie for word in ("HttpOnly", "SameSite=strict", "Secure", KEY)] == [True, True, False, False]
    assert browser.get("/session").json()["examples"]
    assert browser.get("/chats").status_code == 200
    assert browser.delete("/session").json()["signed_in"] is False
    assert browser.get("/chats").status_code == 401


def test_the_cookie_is_secure_behind_a_proxy_with_tls():
    proxied = client_of(None, brain_api_key=KEY, public_base_url="https://brain.example")
    reply = proxied.post("/session", json={"key": KEY}, headers={"Origin": "https://brain.example"})
    assert "Secure" in reply.headers["set-cookie"]


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Origin": "http://localhost"}, 404),
        ({"Sec-Fetch-Site": "same-origin"}, 404),
        ({"Sec-Fetch-Site": "same-site"}, 401),
        ({"Origin": "http://localhost:3000"}, 401),
        ({"Origin": "http://localhost:4000"}, 403),
    ],
)
def test_the_cookie_counts_only_from_our_own_pages(brain, headers, code):
    browser = client_of(brain, brain_api_key=KEY, brain_allowed_origins="http://localhost:3000")
    browser.post("/session", json={"key": KEY})
    assert browser.delete("/chats/none", headers=headers).status_code == code


def test_a_cookie_ends_with_its_key_or_its_time(monkeypatch):
    held = {cookies.SIGNED_IN: cookies.ticket(b"one")}
    assert [cookies.is_signed_in(held, key) for key in (b"one", b"two")] == [True, False]
    assert not any(cookies.is_signed_in({cookies.SIGNED_IN: text}, b"one") for text in ("", "one", "é.é.é"))
    monkeypatch.setattr(cookies, "LIFETIME_S", -1)
    assert not cookies.is_signed_in(held, b"one")


@pytest.mark.parametrize(
    "question",
    [
        "What are the payment terms of Taverna?",
        "What is the minimum stock of vermicelli?",
        "Make an account deck for taverna",
    ],
)
def test_each_choice_is_answered_about_that_one_thing(brain, question):
    choices = brain.agent.ask(question).choices
    assert len(choices) > 1
    for choice in choices[:2]:
        answer = brain.agent.ask(choice.question, [question])
        assert answer.status == "answered"
        assert {node.id for node in answer.evidence.nodes} & {each.id for each in choices} == {choice.id}


def test_follow_ups_are_answered_in_the_chat_and_do_not_repeat_the_question(brain):
    for question in ("Which lots are blocked?", "How much is overdue for CUST-0001?"):
        answer = brain.agent.ask(question)
        follow_ups = [brain.agent.ask(each, [question]) for each in answer.suggestions]
        assert [each.status for each in follow_ups] == ["answered"] * 3
        assert answer.reading not in [each.reading for each in follow_ups]


@pytest.mark.parametrize("question", [OVERDUE, "How many orders by customer?"])
def test_each_row_names_its_nodes(brain, question):
    table = brain.agent.ask(question).table
    assert [nodes[0].partition(":")[2] for nodes in table.nodes] == [row[0] for row in table.rows] != []
