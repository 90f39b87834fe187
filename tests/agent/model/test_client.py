"""The client against a scripted server, over HTTP."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import httpx
import pytest

from agent.model.client import Model
from agent.model.endpoint import MAX_REPLY_BYTES, Endpoint
from agent.model.errors import CutOffError, DeadlineError, ModelError, SpendLimitError
from agent.model.spending import Price, Spend, Spending
from agent.runs.trace import Trace
from tests.scripted_model import ScriptedModel, Step, calls, drips, fails, says, stalls

HELLO = [{"role": "user", "content": "Hello"}]
TOOLS = [{"type": "function", "function": {"name": "run", "parameters": {"type": "object"}}}]
SCHEMA = {"type": "object", "required": ["label"]}


@pytest.fixture
def server():
    with ScriptedModel("Hi") as server:
        yield server


def ask(model, trace=None, seconds=60, messages=HELLO, **options):
    return model.complete(messages, deadline=time.monotonic() + seconds, trace=trace or Trace(), **options)


@pytest.mark.parametrize(("key", "sent"), [(None, None), ("ours", "Bearer ours")])
def test_only_the_host_and_the_key_given_are_used(server, monkeypatch, key, sent):
    with ScriptedModel("Elsewhere") as other:
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, "foreign")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: foreign\nAuthorization: foreign")
        model = Model(Endpoint(server.url, key), "small")
        assert ask(model).text == "Hi"
        server.play(Step({}, 307, {"Location": f"{other.url}/chat/completions"}))
        with pytest.raises(ModelError, match="HTTP 307"):
            ask(model)
        assert other.requests == []
    assert server.headers[0].get("authorization") == sent
    assert "foreign" not in str(server.headers)


def test_a_transport_stands_in_for_the_server(server):
    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=says("Replayed").body))
    assert ask(Model(Endpoint(server.url, transport=transport), "small")).text == "Replayed"
    assert server.requests == []


def test_passing_faults_are_retried_after_the_pause_asked_for(server, monkeypatch):
    pauses = []
    monkeypatch.setattr("agent.model.client.time.sleep", pauses.append)
    server.play(fails(429, retry_after=7), fails(503), "Hi")
    assert ask(server.model()).text == "Hi"
    assert 7 in pauses
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("step", "requests", "message"),
    [
        (fails(500), 3, "busy or failing"),
        (fails(429, retry_after=3600), 1, "busy or failing"),
        (fails(401, "Wrong key sk-secret"), 1, "LLM_API_KEY"),
        (fails(404), 1, "LLM_BASE_URL and MODEL"),
        (fails(400, "The request exceeds the context size"), 1, "larger"),
        (Step(b"<html>"), 1, "not JSON"),
        (Step({"choices": []}), 1, "not a chat completion"),
        (Step(b" " * (MAX_REPLY_BYTES + 1)), 1, "over 4 MB"),
    ],
)
def test_a_lasting_fault_names_its_remedy(server, step, requests, message):
    server.play(step)
    with pytest.raises(ModelError, match=message) as raised:
        ask(server.model())
    assert len(server.requests) == requests
    assert "sk-secret" not in str(raised.value)


def test_a_server_that_is_down():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="cannot be reached"):
            ask(Model(Endpoint(f"http://127.0.0.1:{deaf.getsockname()[1]}"), "small", backoff_s=()))


@pytest.mark.parametrize("step", [stalls(), drips()])
def test_the_deadline_ends_the_wait_and_the_thread(server, step):
    model, trace, before = server.model(), Trace(), set(threading.enumerate())
    ask(model)
    server.play(step)
    with pytest.raises(DeadlineError):
        ask(model, trace, seconds=0.3)
    for thread in set(threading.enumerate()) - before:
        if thread.name == "model":
            thread.join(30)
            assert not thread.is_alive()
    assert trace.record().tokens > model.max_tokens


def test_the_deadline_holds_where_no_timeout_applies(server):
    released = threading.Event()
    transport = httpx.MockTransport(lambda _: released.wait() and httpx.Response(500))
    with pytest.raises(DeadlineError):
        ask(Model(Endpoint(server.url, transport=transport), "small"), seconds=0.1)
    released.set()


@pytest.mark.parametrize("fault", [fails(503), fails(404), says('{"a": 1', finish_reason="length")])
def test_the_fallback_takes_over(server, fault):
    server.play(lambda request: "Spare" if request["model"] == "spare" else fault)
    trace = Trace()
    assert ask(server.model(fallback=server.model("spare")), trace).text == "Spare"
    assert trace.flags == ["fallback_model"]


def test_a_stall_leaves_the_fallback_time(server):
    spare = server.model("spare")
    ask(spare)
    server.play(lambda request: "Spare" if request["model"] == "spare" else stalls())
    assert ask(server.model(fallback=spare), seconds=3).text == "Spare"


@pytest.mark.parametrize(
    ("refused", "status", "complaint", "options"),
    [
        ("tool_choice", 400, "tool_choice 'required' is not supported", {"tools": TOOLS, "force_tool": True}),
        ("tool_choice", 422, "Bad request", {"tools": TOOLS, "force_tool": True}),
        ("tools", 500, "tools param requires --jinja flag", {"tools": TOOLS, "force_tool": True}),
        ("tools", 400, "small does not support tools", {"tools": TOOLS}),
        ("response_format", 400, "response_format is unavailable", {"schema": SCHEMA}),
        ("max_tokens", 400, "Use 'max_completion_tokens' instead", {}),
        ("temperature", 400, "'temperature' does not support 0", {}),
    ],
)
def test_what_a_provider_lacks_is_learnt_once(server, refused, status, complaint, options):
    def provider(request):
        return fails(status, complaint) if refused in request else "Hi"

    model = server.model()
    server.play(provider)
    ask(model, **options)
    server.play(provider)
    assert ask(model, **options).text == "Hi"
    [request] = server.requests
    if options:
        assert request["messages"][0]["role"] == "system"


def test_nothing_is_learnt_from_a_refusal_with_another_cause(server):
    model = server.model()
    server.play(fails(400))
    with pytest.raises(ModelError):
        ask(model, schema=SCHEMA)
    server.play("Hi")
    ask(model, schema=SCHEMA)
    assert server.requests[0]["response_format"]["type"] == "json_schema"


def test_a_tool_loop_runs_with_a_provider_that_has_no_tools(server):
    written = '<tool_call>{"name": "run", "arguments": {"n": 1}}</tool_call>'
    server.play(fails(400, "It does not support tools"), written)
    model = server.model()
    reply = ask(model, tools=TOOLS)
    result = {"role": "tool", "tool_call_id": reply.tool_calls[0].id, "content": "7"}
    ask(model, messages=[*HELLO, reply.message, result], tools=TOOLS)
    assert reply.tool_calls[0].arguments == {"n": 1}
    assert [message["role"] for message in server.requests[-1]["messages"]] == ["system", "user", "assistant", "user"]


def test_tokens_and_cost_are_traced_even_for_a_reply_that_was_cut_off(server):
    server.play(calls(("run", {}), finish_reason="length"))
    trace = Trace()
    with pytest.raises(CutOffError):
        ask(server.model(price=Price(1, 10)), trace)
    assert (trace.record().tokens, trace.record().cost) == (120, pytest.approx(0.0003))


def test_missing_counts_are_estimated_and_an_unknown_price_is_no_zero(server):
    server.play(says("Hi", usage=None))
    trace = Trace()
    ask(server.model(), trace)
    assert trace.record().tokens > 0
    assert (trace.record().cost, trace.flags) == (None, ["tokens_estimated"])


def test_requests_under_way_count_towards_the_limit(server):
    released, refused = threading.Event(), threading.Semaphore(0)
    server.play(lambda _: released.wait() and "Hi")
    model = server.model(spending=Spending(daily_tokens=2500), max_tokens=1000)

    def attempt():
        try:
            return ask(model).text
        except SpendLimitError:
            refused.release()

    with ThreadPoolExecutor(8) as pool:
        attempts = [pool.submit(attempt) for _ in range(8)]
        refusals = [refused.acquire(timeout=30) for _ in range(6)]
        released.set()
    assert all(refusals)
    assert [each.result() for each in attempts].count("Hi") == len(server.requests) == 2


def test_the_limit_counts_what_is_stored_and_lifts_the_next_day(server):
    days = {date(2026, 6, 13): Spend(0, 9), date(2026, 6, 14): Spend()}
    spending = Spending(daily_cost=10, stored=lambda: days[min(days)], today=lambda: min(days))
    model = server.model(spending=spending, price=Price(5000, 5000), max_tokens=100)
    ask(model)
    with pytest.raises(SpendLimitError, match="BRAIN_DAILY_COST"):
        ask(model)
    del days[min(days)]
    assert ask(model).text == "Hi"
