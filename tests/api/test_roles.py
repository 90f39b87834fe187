"""Keys, their roles and their tenants, on the whole app."""

import logging
import re
from pathlib import Path
from uuid import uuid4

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import make_url
from typer.testing import CliRunner

from agent.privacy import MASK
from api import cli
from api.auth import cookies, keyring
from api.auth.callers import Caller
from api.home import Home
from store.chats import Chats, Owner
from store.database import open_store
from store.keys import Keys, digest_of
from tests.api.apps import client_of

KEY = "a-key-of-sixteen-characters"
OVERDUE = "How many invoices are overdue?"
CARD = "4111 1111 1111 1111"
CALLERS = ["anyone", "visitor", "asker", "analyst", "admin"]
# The least of the callers that gets in. Stated apart from the product's own table, so that opening a route takes both.
EXPECTED = {
    "anyone": """
        GET /   GET /assets/{file}   GET /docs   GET /docs/assets/{file}   GET /openapi.json   GET /widget.js
        GET /docs/oauth2-redirect
        GET /health   GET /healthz   GET /readyz   GET /session   POST /session   DELETE /session
    """,
    "visitor": """
        POST /ask   POST /chat   POST /chat/stream   POST /csv   GET /files/{name}
        GET /chats   GET /chats/{id}   PATCH /chats/{id}   DELETE /chats/{id}
    """,
    "asker": """
        GET /schema   GET /graph   GET /graph/summary   POST /graph/nodes   GET /graph/search   GET /graph/node
        GET /graph/neighbours   GET /graph/paths   GET /wiki   GET /wiki/page   GET /documents/{key:path}
        GET /runs   POST /runs   GET /runs/{id}   GET /insights   GET /coach   GET /reports   POST /reports/{name}
    """,
    "analyst": """
        POST /cypher   GET /templates   POST /templates/{name}   GET /status   GET /changes
        GET /eval   POST /eval   POST /eval/ask   GET /declined   POST /declined/promote
        GET /plan-cache   DELETE /plan-cache
        GET /queries   GET /queries/{name}   PUT /queries/{name}   DELETE /queries/{name}   POST /queries/{name}/run
    """,
    "admin": """
        POST /refresh   GET /metrics
    """,
}
LEAST = {route: caller for caller, routes in EXPECTED.items() for route in re.findall(r"(\w+) (\S+)", routes)}


def routes_of(app):
    for route in iter_route_contexts(app.routes):
        if methods := getattr(route, "methods", None):
            yield from ((method, route.path) for method in methods - {"HEAD"})
        else:
            yield "GET", f"{route.path}/{{file}}"


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.fixture(scope="module")
def server(brain):
    return client_of(brain, brain_api_key=KEY)


@pytest.fixture
def new_key(store):
    return lambda role="asker", tenant="": Keys(store).add(str(uuid4()), role, tenant)


def test_every_route_has_a_stated_expectation(server):
    assert set(routes_of(server.app)) == set(LEAST)


@pytest.mark.parametrize(
    ("caller", "by"),
    [("anyone", None), ("visitor", None), *((role, by) for role in CALLERS[2:] for by in ("header", "cookie"))],
)
def test_every_route_against_every_role(brain, new_key, caller, by):
    client = client_of(brain, brain_api_key=KEY, brain_public_ask=caller == "visitor")
    client.get("/session")
    if by == "header":
        client.headers.update(bearing(new_key(caller)))
    elif by == "cookie":
        assert client.post("/session", json={"key": new_key(caller)}).json()["role"] == caller
    held, refusal, found, expected = dict(client.cookies), 403 if by else 401, {}, {}
    for method, path in routes_of(client.app):
        client.cookies = held
        # A malformed body, so that a route that lets the caller in does no work.
        url, headers = re.sub(r"{.*?}", "none", path), {"Content-Type": "application/json"}
        status = client.request(method, url, content="{", headers=headers).status_code
        found[method, path] = status if status in (401, 403, 405, 429, 500) else "in"
        expected[method, path] = "in" if CALLERS.index(caller) >= CALLERS.index(LEAST[method, path]) else refusal
    assert found == expected


def test_a_route_that_nobody_listed_is_for_admins(server, new_key):
    assert [server.get("/new", headers=bearing(key)).status_code for key in (new_key("analyst"), KEY)] == [403, 404]


def test_only_analysts_and_admins_may_have_a_model_write_cypher():
    assert [Caller(role=role).asker.may_query for role in CALLERS] == [False, False, False, True, True]


def test_nobody_reaches_the_chats_of_another(server, new_key):
    mine, chat = bearing(new_key(tenant="north")), str(uuid4())
    server.post("/chat", json={"session_id": chat, "message": OVERDUE}, headers=mine)
    for other in map(bearing, (new_key(tenant="north"), new_key("admin", "north"), new_key(tenant="south"), KEY)):
        assert chat not in server.get("/chats", headers=other).text
        for method in ("GET", "PATCH", "DELETE"):
            assert server.request(method, f"/chats/{chat}", json={"title": "x"}, headers=other).status_code == 404
    assert server.get(f"/chats/{chat}", headers=mine).json()["title"] == OVERDUE


def test_a_run_stays_with_its_key_and_in_its_tenant(server, new_key):
    mine = bearing(new_key(tenant="north"))
    run = server.post("/runs", json={"tenant_id": "south", "user_message": OVERDUE}, headers=mine).json()
    assert server.get(f"/runs/{run['run_id']}", headers=mine).json()["tenant"] == "north"
    for other in map(bearing, (new_key("analyst", "north"), new_key("admin", "south"), KEY)):
        assert server.get(f"/runs/{run['run_id']}", headers=other).status_code == 404
        assert run["run_id"] not in server.get("/runs", headers=other).text


def test_chats_from_before_there_were_roles_belong_to_the_main_key(server, store):
    Chats(store, Owner(name="", tenant="")).append("old", [], OVERDUE, {})
    held = {"Cookie": f"{cookies.SIGNED_IN}={cookies.ticket(KEY.encode(), 'signed-in')}"}
    for headers in (bearing(KEY), held):
        assert "old" in [chat["id"] for chat in server.get("/chats", headers=headers).json()]


def test_a_key_and_its_cookie_end_together_and_only_rotation_passes_chats_on(brain, store, server, monkeypatch):
    monkeypatch.setattr(keyring, "REMEMBERED_S", 0)
    keys, browser = Keys(store), client_of(brain, brain_api_key=KEY)
    first = keys.add("anna", "asker")
    browser.post("/session", json={"key": first})
    browser.post("/chat", json={"session_id": "hers", "message": OVERDUE}).raise_for_status()
    second = keys.rotate("anna")
    assert browser.get("/chats").status_code == server.get("/chats", headers=bearing(first)).status_code == 401
    assert len(server.get("/chats", headers=bearing(second)).json()) == 1
    keys.revoke("anna")
    assert server.get("/chats", headers=bearing(second)).status_code == 401
    assert server.get("/chats", headers=bearing(keys.add("anna", "asker"))).json() == []


def test_a_cookie_cannot_be_made_to_stand_for_another_key(brain, server, new_key):
    browser = client_of(brain, brain_api_key=KEY)
    browser.post("/session", json={"key": new_key()})
    signature = browser.cookies[cookies.SIGNED_IN].partition(".")[2]
    for claim in (cookies.MAIN_KEY, digest_of(new_key("admin"))):
        assert server.get("/chats", headers={"Cookie": f"{cookies.SIGNED_IN}={claim}.{signature}"}).status_code == 401


def test_guessing_is_stopped_without_locking_out_made_keys(brain, new_key):
    client = client_of(brain, "0.0.0.0", brain_api_key=KEY)
    for _ in range(keyring.MOST_WRONG_KEYS // 2):
        assert client.post("/session", json={"key": "a guess"}).status_code == 401
        assert client.get("/chats", headers=bearing("a guess")).status_code == 401
    for stopped in (client.post("/session", json={"key": KEY}), client.get("/chats", headers=bearing(KEY))):
        assert (stopped.status_code, "retry-after" in stopped.headers) == (429, True)
    assert client.post("/session", json={"key": new_key()}).status_code == 200


def test_each_key_has_a_rate_of_its_own(brain, new_key):
    client, one, other = client_of(brain, "0.0.0.0", brain_api_key=KEY, brain_rate_limit=1), new_key(), new_key()
    assert [client.get("/chats", headers=bearing(key)).status_code for key in (one, one, other)] == [200, 429, 200]


def test_the_command_makes_lists_and_revokes_keys_and_keeps_none(tmp_path, monkeypatch):
    def run(*words):
        return CliRunner().invoke(cli.app, ["keys", *words, "--home", str(tmp_path)])

    monkeypatch.delenv("BRAIN_API_KEY", raising=False)
    assert "Set BRAIN_API_KEY" in str(run("add", "anna").exception)
    monkeypatch.setenv("BRAIN_API_KEY", KEY)
    key = run("add", "anna", "--role", "analyst", "--tenant", "north").stdout.strip()
    with open_store(Home(tmp_path).store_url) as stored:
        assert [(each.role, each.tenant, each.digest) for each in Keys(stored).list()] == [
            ("analyst", "north", digest_of(key))
        ]
    assert key.encode() not in (tmp_path / "store.db").read_bytes()
    assert "already" in str(run("add", "anna").exception)
    assert "anna" in run("list").stdout
    assert [run("revoke", "anna").exit_code for _ in range(2)] == [0, 1]


def test_a_card_number_is_refused_and_left_nowhere(brain, store, caplog):
    caplog.set_level(logging.DEBUG, "agent")
    client, question, chat = client_of(brain), f"Who paid with {CARD}?", str(uuid4())
    earlier = [{"role": "user", "content": text} for text in (question, OVERDUE)]
    replies = [
        client.post("/ask", json={"question": question}),
        client.post("/chat", json={"session_id": chat, "message": question}),
        client.post("/chat", json={"session_id": chat, "message": OVERDUE}),
        client.post("/chat", json={"messages": earlier}),
    ]
    assert [reply.json()["status"] for reply in replies] == ["refused", "refused", "answered", "answered"]
    replies += [
        client.post("/chat/stream", json={"session_id": chat, "message": question}),
        client.post("/ask", json={"question": question * 100}),
        client.patch(f"/chats/{chat}", json={"title": question}),
        client.get("/graph/node", params={"id": f"Customer:{CARD}"}),
        client.post("/runs", json={"user_message": question, "tenant_id": CARD, "context": {"channel": CARD}}),
        client.get("/runs"),
        client.get(f"/chats/{chat}"),
    ]
    assert replies[-1].json()["turns"][0]["question"] == f"Who paid with {MASK}?"
    file = Path(make_url(store.location).database)
    kept = [each.read_bytes().decode("latin-1") for each in file.parent.glob(f"{file.name}*")]
    assert [text for text in (*kept, caplog.text, *(reply.text for reply in replies)) if CARD in text] == []
