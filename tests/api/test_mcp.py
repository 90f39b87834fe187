import json
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client as McpClient
from mcp import StdioServerParameters

from api.client import Client
from api.listener import http_server, listen, local_url
from api.mcp.results import MOST_RECORDS, MOST_ROWS
from api.mcp.server import mcp_server
from api.settings import Settings
from store.keys import Keys
from tests.api.apps import client_of

KEY = "a-key-of-sixteen-characters"


@contextmanager
def connected(server):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(McpClient(server)) as client:
        call = partial(portal.call, client.call_tool)
        call.tools = portal.call(client.list_tools).tools
        yield call


@pytest.fixture(scope="module")
def url(brain):
    with listen("127.0.0.1", 0) as listener, http_server(client_of(brain, brain_api_key=KEY).app, listener):
        yield local_url(listener)


@pytest.fixture(scope="module")
def call(url):
    command = str(Path(sys.executable).with_name("brain"))
    with connected(
        StdioServerParameters(command=command, args=["mcp", "--url", url], env={"BRAIN_API_KEY": KEY})
    ) as call:
        yield call


def result_of(reply):
    assert not reply.is_error, reply.content
    assert json.loads(reply.content[0].text) == reply.structured_content
    return reply.structured_content


def test_every_tool_is_read_only_and_structured(call):
    assert {tool.name for tool in call.tools} == {"ask", "schema", "list_templates", "run_template", "cypher"}
    assert all(tool.annotations.read_only_hint and tool.output_schema for tool in call.tools)


def test_a_follow_up_is_answered_with_compact_evidence(call):
    [[count]] = result_of(call("cypher", {"query": "MATCH (n:Customer) RETURN count(n)"}))["rows"]
    answer = result_of(call("ask", {"question": "And customers?", "history": ["How many suppliers do we have?"]}))
    assert (answer["status"], answer["answer"].split()[0]) == ("answered", str(count))
    assert (len(answer["evidence"]["records"]), answer["evidence"]["truncated"]) == (MOST_RECORDS, True)


def test_a_declined_question_is_a_result(call):
    assert result_of(call("ask", {"question": "Who is CUST-9999?"}))["status"] == "not_found"


def test_the_schema_has_examples_that_run(call):
    example = result_of(call("schema"))["examples"][0]
    assert result_of(call("cypher", {"query": example["query"], "parameters": example.get("parameters")}))["columns"]


def test_a_listed_template_runs(call):
    assert "lot_trace" in [each["name"] for each in result_of(call("list_templates"))["templates"]]
    [[key]] = result_of(call("cypher", {"query": "MATCH (n:Lot) RETURN min(n.key)"}))["rows"]
    result = result_of(call("run_template", {"name": "lot_trace", "parameters": {"keys": [key]}}))
    assert key in [record["key"] for record in result["evidence"]["records"]]


def test_cut_rows_say_so(call):
    result = result_of(call("cypher", {"query": "UNWIND range(1, $n) AS n RETURN n", "parameters": {"n": 500}}))
    assert (len(result["rows"]), result["truncated"]) == (MOST_ROWS, True)


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("cypher", {"query": "MATCH (n) DETACH DELETE n"}, "may only read"),
        ("run_template", {"name": "none"}, "no template none"),
        ("run_template", {"name": "../refresh"}, "pattern"),
    ],
)
def test_a_refusal_names_its_cause(call, tool, arguments, cause):
    reply = call(tool, arguments)
    assert reply.is_error
    assert cause in reply.content[0].text


def test_the_role_of_the_key_applies(url, store):
    client = Client(url, Settings(brain_api_key=Keys(store).add("agent", "asker", "")))
    with connected(mcp_server(lambda: client)) as call:
        assert result_of(call("ask", {"question": "How many suppliers do we have?"}))["status"] == "answered"
        assert "needs an analyst's key" in call("cypher", {"query": "RETURN 1"}).content[0].text
