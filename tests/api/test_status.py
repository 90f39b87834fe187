"""The status and the history, over HTTP and from the command line."""

import json
from datetime import date
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

import api.status
from api.cli import app as commands
from api.deployment import Deployment
from api.home import Home
from api.settings import load_settings
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from companies.company import load_company
from graphdb.errors import BrainError

DEMO = DemoCompany()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def brain(neo4j_server, module_graph, home):
    """After a first load, and a sync that found a new city, a dangling reference and a bad row."""
    with serve_demo(DEMO) as source, pytest.MonkeyPatch.context() as patch:
        patch.delenv("BRAIN_DATABASE_URL", raising=False)
        patch.setenv("NEO4J_URI", neo4j_server.uri)
        patch.setenv("NEO4J_PASSWORD", neo4j_server.password)
        patch.setenv("MOCK_API_BASE_URL", source.url)
        patch.setenv("MOCK_API_TOKEN", source.token)
        with Deployment(load_company("aldente"), Home(home), load_settings()).brain() as brain:
            brain.fill()
            DEMO.edit("customers", "CUST-0001", {"city": "Aosta"})
            DEMO.edit("opportunities", "OPP-0001", {"customer_id": "CUST-0999"})
            DEMO.edit("opportunities", "OPP-0002", {"value_eur": "a lot"})
            brain.refresh()
            yield brain


def command(home, *arguments):
    return CliRunner().invoke(commands, [*arguments, "--home", str(home)])


def test_each_source_has_its_rows_errors_and_dangling_references(client, neo4j_server):
    response = client.get("/status")
    status = response.json()
    sources = {each["name"]: each for each in status["sources"]}
    assert sources["crm/customers"]["rows"] == len(DEMO.tables["customers"])
    assert sources["erp/bom"]["rows"] == len(DEMO.tables["bom"])
    assert sources["crm/customers"]["errors"] == []
    deals = sources["crm/opportunities"]
    assert (deals["rejected"], deals["dangling_examples"]) == (1, ["Opportunity:OPP-0001 → Customer:CUST-0999"])
    assert deals["errors"][0].startswith("crm/opportunities, OPP-0002, value_eur: ")
    assert (status["syncs"][-2]["updated"], status["syncs"][-2]["failed"]) == (2, 1)
    assert status["bolt"] == {"uri": neo4j_server.uri, "username": "neo4j", "database": "neo4j"}
    assert neo4j_server.password not in response.text


def test_changes_have_values_before_and_after(client):
    found = client.get("/changes", params={"since": date.today(), "until": date.today(), "label": "Customer"}).json()
    [change] = found["changes"]
    assert (change["source"], change["key"], change["kind"]) == ("crm/customers", "CUST-0001", "updated")
    assert change["fields"] == {"city": ["Lucca", "Aosta"]}
    assert client.get("/changes", params={"until": "2020-01-01T00:00Z"}).json()["total"] == 0


@pytest.mark.parametrize(
    "query", ["since=yesterday", "since=2026-02-30", "since=0001-01-01", "label=Nope", "sinc=2026"]
)
def test_a_bad_request_is_not_an_empty_history(client, query):
    assert client.get(f"/changes?{query}").status_code == 400


def test_a_live_refresh_is_recorded_and_answered(client):
    DEMO.edit("inventory", "RAW-SEM-001", {"on_hand": 9137})
    answer = client.post("/ask", json={"question": "What changed on RAW-SEM-001 today?", "fresh": True}).json()
    assert "→ 9,137" in answer["answer"]
    assert client.get("/status").json()["syncs"][0]["trigger"] == "live"


def test_only_sources_whose_labels_changed_are_counted_again(client, brain, monkeypatch):
    def counts():
        return {each["name"]: each["rows"] for each in client.get("/status").json()["sources"]}

    before, counting = counts(), Mock(wraps=api.status._rows)
    monkeypatch.setattr(api.status, "_rows", counting)
    DEMO.tables["suppliers"].append(DEMO.tables["suppliers"][0] | {"id": "SUP-099", "name": "Molino Nuovo"})
    brain.refresh()
    assert counts()["erp/suppliers"] == before["erp/suppliers"] + 1
    assert "crm/invoices" not in {call.args[-1] for call in counting.call_args_list}


def test_the_commands_need_no_server(brain, home, neo4j_server):
    status = command(home, "status")
    assert status.exit_code == 3
    assert "OPP-0002" in status.output
    assert neo4j_server.uri in status.output
    assert neo4j_server.password not in status.output
    assert json.loads(command(home, "changes", "--key", "CUST-0001", "--json").stdout)["total"] == 1
    assert "Lucca → Aosta" in command(home, "changes").stdout
    assert "applied" in command(home, "migrations").stdout


def test_a_home_that_does_not_exist_is_not_created(tmp_path):
    assert isinstance(command(tmp_path / "typo", "status").exception, BrainError)
    assert not (tmp_path / "typo").exists()


def test_a_broken_store_is_reported_and_stops_no_sync(client, brain):
    with brain.store.writing() as connection:
        connection.exec_driver_sql("DROP TABLE brain_syncs")
        connection.exec_driver_sql("DROP TABLE brain_changes")
    DEMO.edit("customers", "CUST-0001", {"city": "Enna"})
    assert client.post("/refresh").json()["updated"] == 1
    assert "cannot be used" in client.get("/status").json()["store"]["error"]
    assert client.post("/ask", json={"question": "What changed today?"}).json()["status"] == "unavailable"
