"""The command as a user runs it, in a process of its own."""

import json
import re
import shutil
import signal
import socket
import subprocess

import psutil
import pytest

from companies.aldente.demo import QUESTION
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from graphdb.state import read_state
from tests.api.processes import COMMAND, ROOT, clean_environment, running  # noqa: F401

COUNT = "How many suppliers do we have?"


@pytest.fixture
def own_neo4j(graph, neo4j_server, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", neo4j_server.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", neo4j_server.password)


@pytest.fixture
def source(monkeypatch):
    with serve_demo(DemoCompany()) as api:
        monkeypatch.setenv("MOCK_API_BASE_URL", api.url)
        monkeypatch.setenv("MOCK_API_TOKEN", api.token)
        yield api


@pytest.fixture
def closed_url():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{closed.getsockname()[1]}"


def brain(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300)


def error_of(*arguments):
    result = brain(*arguments)
    assert result.returncode == 1, result.stderr
    assert "Traceback" not in result.stderr
    [message] = re.findall(r"^Error: (.*)", result.stderr, re.MULTILINE)
    return message


def test_the_demo_answers_serves_other_commands_and_stops_cleanly(tmp_path, monkeypatch, closed_url):
    monkeypatch.setenv("NEO4J_URI", closed_url)
    home = tmp_path / "home"
    with running("demo", "--home", home) as (demo, output):
        answer = json.loads(brain("ask", QUESTION, "--home", home, "--json").stdout)
        assert answer["status"] == "answered"
        assert answer["answer"] in output
        assert brain("ask", "Who won the cup in 1982?", "--home", home).returncode == 3
        assert brain("sync", "--home", home).stderr.startswith("Synced: 0 created, 0 updated, 0 deleted.")
        assert brain("wiki", tmp_path / "vault", "--home", home).returncode == 0
        assert len(list((tmp_path / "vault").rglob("*.md"))) > 20

        suppliers = len(DemoCompany().tables["suppliers"])
        cases = [
            {"id": 1, "question": COUNT, "lead": [suppliers + 1]},
            {"id": 2, "history": [COUNT], "question": "And customers?", "lead": [66]},
        ]
        (tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, cases)))
        assert brain("eval", tmp_path / "q.jsonl", "--home", home, "--save", tmp_path / "r.json").returncode == 3
        results = json.loads((tmp_path / "r.json").read_text())["results"]
        assert [result["verdict"] for result in results] == ["wrong", "right"]

        children = psutil.Process(demo.pid).children(recursive=True)
        demo.send_signal(signal.SIGINT)
        assert "Traceback" not in demo.communicate()[0]
    assert children
    assert [child for child in children if child.is_running()] == []


def test_a_stored_graph_is_served_while_its_source_refuses(own_neo4j, source, tmp_path, monkeypatch):
    first = brain("ask", COUNT, "--home", tmp_path)
    assert first.returncode == 0, first.stderr
    monkeypatch.setenv("MOCK_API_TOKEN", "revoked")
    with running("serve", "--home", tmp_path) as (server, _):
        answer = json.loads(brain("ask", COUNT, "--home", tmp_path, "--fresh", "--json").stdout)
    assert answer["answer"].startswith(first.stdout.splitlines()[0])
    assert answer["stale"]
    assert server.returncode == 0


def test_a_wrong_token_ends_a_first_start(own_neo4j, source, graph, tmp_path, monkeypatch):
    monkeypatch.setenv("MOCK_API_TOKEN", "wrong")
    assert "MOCK_API_TOKEN" in error_of("serve", "--home", tmp_path, "--port", 0)
    assert not read_state(graph).whole


def test_an_unreachable_source_ends_a_first_start(own_neo4j, source, closed_url, tmp_path, monkeypatch):
    monkeypatch.setenv("MOCK_API_BASE_URL", closed_url)
    assert "MOCK_API_BASE_URL" in error_of("serve", "--home", tmp_path, "--port", 0)


def test_a_sync_that_is_told_to_stop_does_not_claim_success(own_neo4j, source, graph, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("MOCK_API_BASE_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        silent.settimeout(120)
        with subprocess.Popen([*COMMAND, "sync", "--home", str(tmp_path)]) as process, silent.accept()[0]:
            process.terminate()
            assert process.wait(60) == 143
    assert not read_state(graph).whole


def test_a_busy_port_is_found_before_neo4j_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "--port" in error_of("demo", "--home", tmp_path, "--port", busy.getsockname()[1])
    assert list(tmp_path.iterdir()) == []


def test_a_broken_schema_is_named_with_its_line(tmp_path):
    company = shutil.copytree(ROOT / "companies/aldente", tmp_path / "company")
    (company / "schema.yaml").write_text("company: Broken\nareas: [\n")
    assert re.search(r"schema\.yaml, line \d", error_of("serve", "--company", company, "--home", tmp_path / "home"))


def test_asking_a_server_that_is_not_there(closed_url):
    assert error_of("ask", COUNT, "--url", closed_url).startswith(f"Cannot reach {closed_url}")


@pytest.mark.parametrize("variable", ["MOCK_API_BASE_URL", "MOCK_API_TOKEN"])
def test_a_missing_variable_is_found_before_neo4j_starts(source, tmp_path, monkeypatch, variable):
    monkeypatch.delenv(variable)
    assert error_of("sync", "--home", tmp_path).startswith(f"{variable} is not set")
    assert not (tmp_path / "neo4j").exists()


def test_broken_sources_are_found_before_neo4j_starts(source, tmp_path):
    company = shutil.copytree(ROOT / "companies/aldente", tmp_path / "company")
    (company / "sources.yaml").write_text("endpoints: [\n")
    assert re.search(r"sources\.yaml, line \d", error_of("sync", "--company", company, "--home", tmp_path))
    assert not (tmp_path / "neo4j").exists()


def test_the_demos_questions_are_scored_whatever_the_day(monkeypatch):
    monkeypatch.setenv("BRAIN_TODAY", "2031-03-01")
    result = brain("eval", "--demo", "--kind", "lookup", "--quick")
    assert result.returncode == 0, result.stderr
    assert "Of 2 asked: 100.0% right" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "--demo"),
        (["--demo", "--home", "home"], "Leave out"),
        (["--demo", "--save", "report.txt"], ".json"),
        (["missing.jsonl"], "Cannot read"),
        (["questions.json", "--save", "questions.json"], "overwrite"),
    ],
)
def test_a_mistyped_evaluation_starts_nothing(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert message in error_of("eval", *arguments)
    assert list(tmp_path.iterdir()) == []
