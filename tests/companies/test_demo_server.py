import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo, spawn_demo


@contextmanager
def client_of(server):
    with httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {server.token}"}) as client:
        yield client


@pytest.fixture(scope="module")
def company():
    return DemoCompany()


@pytest.fixture(scope="module")
def client(company):
    with serve_demo(company) as server, client_of(server) as client:
        yield client


def test_pages_add_up_to_the_table(client, company):
    pages = [client.get("/crm/orders", params={"offset": offset}).json() for offset in range(0, 200, 50)]
    assert [row for page in pages for row in page["data"]] == company.tables["orders"]
    assert pages[1]["pagination"] == {"offset": 50, "limit": 50, "total": 160}


def test_long_transcript_takes_two_pages(client, company):
    call = company.tables["calls"][0]
    first, second = (client.get(f"/calls/{call['id']}/transcript?limit=200&offset={n}").json() for n in (0, 200))
    assert second["segments"]
    assert first["segments"] + second["segments"] == company.transcript(call)


def test_filters(client, company):
    def rows(path):
        return client.get(f"{path}&limit=200").json()["data"]

    day = company.tables["calls"][0]["date"]
    assert rows("/crm/customers?channel=GDO") == [row for row in company.tables["customers"] if row["channel"] == "GDO"]
    assert rows("/crm/customers?channel=gdo") == []
    assert [row["id"] for row in rows("/crm/customers?search=cesta")] == ["CUST-0003", "CUST-0004"]
    assert {row["below_min"] for row in rows("/erp/inventory?below_min=true")} == {True}
    assert {row["date"] for row in rows(f"/calls?from={day}&to={day}")} == {day}


@pytest.mark.parametrize(
    ("path", "status"),
    [("/calls?limit=201", 422), ("/calls?from=soon", 422), ("/calls/CALL-0", 404), ("/erp/bom/PAS-TRO-500", 404)],
)
def test_errors(client, path, status):
    reply = client.get(path)
    assert (reply.status_code, bool(reply.json()["error"])) == (status, True)


def test_only_health_needs_no_token(client):
    assert client.get("/health", headers={"Authorization": ""}).status_code == 200
    assert client.get("/calls", headers={"Authorization": "Bearer x"}).json()["error"] == "access_denied"


def test_bare_server_shows_edits_and_counts_calls():
    company = DemoCompany()
    with serve_demo(company, bare=True) as server, client_of(server) as client:
        assert set(client.get("/crm/customers/CUST-0002").json()) == {"id", "company_name", "channel", "status", "city"}
        company.edit("customers", "CUST-0001", None)
        company.edit("customers", "CUST-0002", {"city": "Enna"})
        assert client.get("/crm/customers/CUST-0001").status_code == 404
        assert client.get("/crm/customers/CUST-0002").json()["city"] == "Enna"
        assert server.calls == 3


def test_child_process_serves_the_same_company(company):
    with spawn_demo(today=company.today) as server, client_of(server) as client:
        assert client.get("/calls?limit=200").json()["data"] == company.tables["calls"]


def test_child_process_ends_with_a_killed_parent():
    script = "from companies.aldente.demo.server import *\nwith spawn_demo(): print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], **pipes) as parent:
        parent.stdout.readline()
        [child] = psutil.Process(parent.pid).children()
        parent.kill()
    psutil.wait_procs([child], timeout=5)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
