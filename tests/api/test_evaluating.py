"""Comparing planners, the golden set, declined questions, the terminal chat and the examples in docs/python.md."""

import json
import os
import pty
import re
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import httpx
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from agent.agent import Agent
from agent.asker import Asker
from agent.model.form import PlanForm
from api import cli
from api.deployment import Deployment
from api.evaluating import promotion
from api.home import Home
from api.listener import http_server, listen, local_url
from api.settings import load_settings
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from companies.company import load_company
from companies.folders import BUILT_IN
from cypher.guard import QueryError
from cypher.templates import parse_template
from graphdb.errors import DeclarationError
from tests.api.apps import app_of
from tests.scripted_model import ScriptedModel, calls

ROOT = Path(__file__).parents[2]
SOURCE = DemoCompany()
HOSTILE = "Rossi \x1b]0;owned\x07\x1b[2J Figli"
COUNT = "How many suppliers do we have?"
LONG_TAIL = "Which teamster has SHP-0007?"
PLAN = {
    "find": "Shipment",
    "where": ["key == 'SHP-0007'"],
    "show": ["carrier"],
    "glosses": [{"word": "teamster", "means": "carrier"}],
}
CARRIER = next(row["carrier"] for row in SOURCE.tables["shipments"] if row["id"] == "SHP-0007")
IN_ROMA = sum(row["city"] == "Roma" for row in SOURCE.tables["customers"])
CALLS = "MATCH (talk:Call)-[r:WITH_CUSTOMER]->(c:Customer) {} RETURN count(talk) AS calls, collect(r) AS evidence"


def planner_and_judge(request):
    if request["model"] == "judge":
        return {"reason": "It seems so.", "right": True}
    plan = PLAN if "teamster" in str(request["messages"][1]) and request["model"] == "good" else {"find": "Nothing"}
    return calls(("run_plan", plan)) if "tools" in request else {"run_plan": plan}


@pytest.fixture(scope="module")
def brain(neo4j_server, module_graph, tmp_path_factory):
    folder = shutil.copytree(BUILT_IN["aldente"], tmp_path_factory.mktemp("company") / "company")
    SOURCE.edit("customers", "CUST-0005", {"company_name": HOSTILE})
    with serve_demo(SOURCE) as api, ScriptedModel(planner_and_judge) as model, pytest.MonkeyPatch.context() as patch:
        variables = {
            "NEO4J_URI": neo4j_server.uri,
            "NEO4J_PASSWORD": neo4j_server.password,
            "MOCK_API_BASE_URL": api.url,
            "MOCK_API_TOKEN": api.token,
            "LLM_BASE_URL": model.url,
            "MODEL": "good",
            "JUDGE_MODEL": "judge",
            "LLM_PRICES": "good=1/2",
        }
        for name, value in variables.items():
            patch.setenv(name, value)
        home = Home(tmp_path_factory.mktemp("home"))
        with Deployment(load_company(str(folder)), home, load_settings()).synced() as brain:
            yield brain


@pytest.fixture(scope="module")
def server(brain):
    with (
        listen("127.0.0.1", 0) as listener,
        http_server(app_of(brain), listener),
        httpx.Client(base_url=local_url(listener), timeout=60, trust_env=False) as client,
    ):
        yield client


def command(*arguments, **options):
    return CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False, **options)


def write_cases(file, *cases):
    file.write_text("\n".join(json.dumps({"id": place} | case) for place, case in enumerate(cases)))
    return file


def declined(server):
    return {each["question"]: each for each in server.get("/declined").json()}


def restarted(brain):
    return Agent(load_company(str(brain.company.folder)), brain.graph, date.today)


def test_contenders_are_compared_and_the_judge_changes_no_score(brain, tmp_path):
    suppliers = len(SOURCE.tables["suppliers"])
    file = write_cases(
        tmp_path / "q.jsonl",
        {"kind": "easy", "question": COUNT, "lead": [suppliers]},
        {"kind": "hard", "question": LONG_TAIL, "lead": [CARRIER]},
    )
    options = "--planner local --planner auto --strategy tools --model good --model bad --judge"
    result = command("eval", file, "--home", tmp_path, *options.split(), "--save", tmp_path / "r.json")
    assert result.exit_code == 0
    reports = json.loads((tmp_path / "r.json").read_text())["compared"]
    assert {name: each["kinds"]["hard"]["right"] for name, each in reports.items()} == {
        "local": 0,
        "auto tools good": 1,
        "auto tools bad": 0,
    }
    local, good, bad = (each["total"] for each in reports.values())
    assert (local["tokens"], good["tokens"], good["cost"], bad["cost"]) == (0, 120, pytest.approx(140e-6), None)
    assert (reports["local"]["judge"]["right"], reports["local"]["judge"]["differing"], local["right"]) == (2, 1, 1)


def test_a_question_that_asks_for_a_file_gets_one_with_no_server(brain, tmp_path):
    case = {"question": "Export the overdue invoices to an Excel file.", "artifact": "xlsx"}
    result = command("eval", write_cases(tmp_path / "q.jsonl", case), "--home", tmp_path, "--planner", "local")
    assert "100.0% right" in result.stdout


def test_the_golden_set_runs_in_the_background_and_leaves_no_runs(brain, server, tmp_path):
    assert server.get("/eval").json()["questions"] == 0
    assert server.post("/eval").status_code == 404
    file = write_cases(
        brain.company.folder / "golden.jsonl",
        {"question": COUNT, "lead": [len(SOURCE.tables["suppliers"])]},
        {"question": "Which suppliers are frabjous?"},
        {"question": COUNT, "lead": [1], "until": "2001-01-01"},
    )
    runs = server.get("/runs").json()
    assert server.post("/eval").status_code == 202
    while (state := server.get("/eval").json())["running"]:
        time.sleep(0.02)
    assert [each["verdict"] for each in state["report"]["results"]] == ["right", "declined"]
    assert (state["asked"], state["expired"]) == (2, 1)
    assert "50.0% right" in command("eval", file, "--url", server.base_url).stdout
    assert server.get("/runs").json() == runs


def test_declined_questions_are_grouped_within_a_tenant(brain, server):
    for question in ["Who is uffish?", "Who is uffish?", "who is  UFFISH", COUNT, "Is anna@example.com uffish?"]:
        brain.agent.ask(question)
    brain.agent.ask("Who is mimsy?", asker=Asker("other"))
    listed = declined(server)
    assert (listed["Who is uffish?"]["count"], listed["Who is uffish?"]["plan"]) == (3, None)
    assert not re.search("mimsy|anna|suppliers", " ".join(listed))
    assert "Who is uffish?" in command("declined", "--url", server.base_url).stdout


def test_a_models_plan_becomes_a_template_that_needs_no_model(brain, server):
    assert brain.agent.ask(LONG_TAIL).run.planner == "model"
    assert declined(server)[LONG_TAIL]["plan"]["find"] == "Shipment"
    assert not restarted(brain).understands(LONG_TAIL)
    command("promote", LONG_TAIL, "--name", "teamster", "--company", brain.company.folder, "--url", server.base_url)
    answer = restarted(brain).ask(LONG_TAIL.upper())
    assert (answer.status, answer.run.planner) == ("answered", "local")
    assert CARRIER in answer.answer


def test_cypher_about_one_record_becomes_a_template_for_any(brain, server):
    options = "--name", "chatty", "--company", brain.company.folder, "--url", server.base_url
    command("promote", "How chatty is CUST-0001?", "--cypher", CALLS.format("WHERE c.key IN $keys"), *options)
    agent, customer = restarted(brain), SOURCE.tables["customers"][10]
    count = sum(row["customer_id"] == customer["id"] for row in SOURCE.tables["calls"])
    assert agent.ask(f"how chatty is {customer['company_name']}").answer.startswith(f"Calls: {count}.")
    assert agent.ask("How chatty is CUST-9999?").status == "not_found"
    assert agent.ask("How chatty is CUST-0001 in May?").status == "not_understood"


def test_a_promoted_question_answers_no_follow_up_and_is_claimed_once(brain, server):
    question = "How chatty are they?"
    promoted = server.post("/declined/promote", json={"question": question, "name": "all", "cypher": CALLS.format("")})
    assert promoted.json()["answer"]["answer"].startswith(f"Calls: {len(SOURCE.tables['calls'])}.")
    template = parse_template(Path("all.cypher"), promoted.json()["text"], brain.company.schema)
    agent = Agent(
        replace(brain.company, templates={**brain.company.templates, "all": template}), brain.graph, date.today
    )
    assert agent.ask(question, ["Which customers are in Roma?"]).status != "answered"
    twice = replace(brain.company, templates={"a": template, "b": replace(template)})
    with pytest.raises(DeclarationError, match="already answers"):
        Agent(replace(twice, vocabularies={}), brain.graph, date.today).warm()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cypher": "MATCH (n:Call) DETACH DELETE n RETURN 1 AS a, [] AS evidence"}, "only read"),
        ({"cypher": "MATCH (n:Call) RETURN n.mood AS mood, n AS evidence"}, "no property mood"),
        ({"cypher": "MATCH (n:Call) RETURN count(n) AS calls"}, "`evidence`"),
        ({"cypher": CALLS.format("WHERE c.key IN $keys")}, "exactly one record"),
        ({}, "No accepted plan"),
        ({"question": COUNT}, "understood already"),
        ({"name": "lot_trace"}, "already a template"),
        ({"name": "../up"}, "`name`"),
    ],
)
def test_what_cannot_be_a_template_is_explained(server, fields, message):
    response = server.post("/declined/promote", json={"question": "Who is slithy?", "name": "slithy"} | fields)
    assert (response.status_code, message in response.json()["error"]) == (400, True), response.text


def test_a_plan_whose_dates_would_go_stale_is_not_promoted(brain):
    form = PlanForm(find="Order", where=["order_date >= '2026-05-01'"])
    assert "2026-05-01" in promotion._plan_file("Which orders are uffish in May 2026?", form, brain.agent)
    for question in ["Which orders were uffish last month?", "Which orders are uffish?"]:
        with pytest.raises(QueryError, match="only for now"):
            promotion._plan_file(question, form, brain.agent)


@given(st.text(st.sampled_from("*/\\\"': #\né{}a")))
def test_no_question_closes_a_templates_header(question):
    text = promotion._yaml({"questions": [question]})
    assert "*/" not in text
    assert yaml.safe_load(text) == {"questions": [question]}


def test_the_chat_on_a_terminal_follows_up_and_keeps_source_text_harmless(brain, server):
    brain.agent.ask(LONG_TAIL)
    ours, theirs = pty.openpty()
    arguments = [sys.executable, "-c", "from api.cli import main; main()", "chat", "--url", str(server.base_url)]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "200", "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as chat:
        os.close(theirs)

        def say(line):
            os.write(ours, line.encode())
            shown = ""
            while not re.search(r"\n(\x1b\[[\d?]+\w)*> $", shown):
                shown += os.read(ours, 65536).decode(errors="replace")
            return shown

        try:
            say("")
            say("/debug\n")
            shown = say("Tell me about CUST-0005\n")
            assert all(text in shown for text in ("Rossi", "MATCH"))
            assert not re.search(r"\x1b\]|\x07|\x1b\[2J", shown)
            assert "CUST-0005" in say("Which city is it in?\n")
            say("/reset\n")
            assert "CUST-0005" not in say("Which city is it in?\n")
            assert "no documents" in say("/documents\n")
            assert "teamster" in say("/cache\n")
            say("/cache clear\n")
            assert "No plan is cached" in say("/cache\n")
            os.write(ours, b"/quit\n")
            assert chat.wait(60) == 0
        finally:
            chat.kill()
            os.close(ours)


@pytest.mark.parametrize("example", [0, 1], ids=["over HTTP", "in process"])
def test_the_python_examples_run(example, server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BRAIN_URL", str(server.base_url))
    exec(re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[example], {})
    shown = capsys.readouterr().out
    active = sum((row["city"], row["status"]) == ("Roma", "active") for row in SOURCE.tables["customers"])
    assert f"\n{IN_ROMA} rows, from ['crm/customers']\n{active} " in shown
