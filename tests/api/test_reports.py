"""Reports and files of the demo company, on the whole app. Expected figures are computed from its tables."""

import re
import shutil
from datetime import date
from io import BytesIO

import pytest
from docx import Document
from openpyxl import load_workbook
from pptx import Presentation
from typer.testing import CliRunner

from agent import running
from agent.agent import Agent
from agent.reports import tabulating
from api import cli
from api.client import Client
from companies.company import load_company
from tests.agent.checks import totals


def rows(source, table, **wanted):
    return [row for row in source.tables[table] if all(row.get(name) == value for name, value in wanted.items())]


def ask(client, *turns):
    return client.post("/chat", json={"messages": [{"role": "user", "content": each} for each in turns]}).json()


def file_of(client, answer):
    assert answer["artifact_url"].startswith("http://localhost/files/")
    return BytesIO(client.get(answer["artifact_url"]).raise_for_status().content)


def keyed(sheet, prefix):
    return [row for row in sheet.iter_rows(values_only=True) if str(row[0]).startswith(prefix)]


def money(amount):
    return f"{amount:,.2f}".removesuffix(".00") + " EUR"


@pytest.fixture(scope="module")
def debtor(source):
    """One that we are negotiating with."""
    negotiating = {row["customer_id"] for row in rows(source, "opportunities", stage="negotiation")}
    return min(negotiating & {row["customer_id"] for row in rows(source, "invoices", status="overdue")})


def test_a_workbook_holds_every_row_typed_and_in_order(client, source, monkeypatch):
    monkeypatch.setattr(running, "ROWS_SHOWN", 7)
    monkeypatch.setattr(running, "ROWS_IN_A_PAGE", 11)
    orders = sorted(rows(source, "orders"), key=lambda order: order["id"])
    answer = ask(client, "List all orders", "export that to Excel")
    assert (len(answer["table"]["rows"]), answer["answer"].split()[0]) == (7, str(len(orders)))
    assert answer["evidence"]["nodes"]
    found = keyed(load_workbook(file_of(client, answer)).worksheets[-1], "ORD-")
    expected = [(each["id"], each["total_eur"], date.fromisoformat(each["date"])) for each in orders]
    assert [(row[0], row[3], row[4].date()) for row in found] == expected


def test_several_lists_are_a_sheet_each(client, source):
    book = load_workbook(file_of(client, ask(client, "Put overdue invoices and cancelled orders in one workbook")))
    invoices, orders = book.worksheets[-2:]
    assert {row[0] for row in keyed(invoices, "INV-")} == {
        each["id"] for each in rows(source, "invoices", status="overdue")
    }
    assert {row[0] for row in keyed(orders, "ORD-")} == {
        each["id"] for each in rows(source, "orders", status="cancelled")
    }


def test_a_breakdown_in_word_has_each_group_and_the_total(client, source):
    owed = totals((each["customer_id"], each["amount_eur"]) for each in rows(source, "invoices", status="overdue"))
    document = Document(file_of(client, ask(client, "Word report of overdue invoices by customer")))
    lines = [" ".join(cell.text for cell in row.cells) for table in document.tables for row in table.rows]
    for key, amount in owed.items():
        assert any(key in line and f"{amount:,.2f}" in line for line in lines)
    assert any(f"{sum(owed.values()):,.2f}" in line for line in lines)


def test_past_its_limit_a_workbook_is_refused_and_a_document_says_so(client, monkeypatch):
    monkeypatch.setitem(tabulating.MOST_ROWS, "xlsx", 5)
    monkeypatch.setitem(tabulating.MOST_ROWS, "docx", 5)
    refused = ask(client, "orders as Excel")
    assert (refused["status"], refused["artifact_url"]) == ("refused", None)
    assert "only its first rows" in ask(client, "orders as Word")["answer"]


def test_a_brief_warns_of_negotiating_with_a_debtor(client, source, debtor):
    overdue = sum(each["amount_eur"] for each in rows(source, "invoices", customer_id=debtor, status="overdue"))
    deals = sum(each["value_eur"] for each in rows(source, "opportunities", customer_id=debtor, stage="negotiation"))
    answer = ask(client, f"Brief me on {debtor}")
    assert (answer["format"], answer["artifact_url"]) == ("markdown", None)
    assert money(overdue) in answer["answer"].split("\n\n")[0]
    assert f"{money(deals)} is in negotiation while {money(overdue)} is overdue" in answer["answer"]
    assert set(re.findall(r"ORD-[\d-]+", answer["answer"])) >= {
        each["id"] for each in rows(source, "orders", customer_id=debtor)
    }
    assert "trattando con un debitore" in ask(client, f"Preparami la visita a {debtor}")["answer"]
    clear = min(
        {each["id"] for each in rows(source, "customers")} - {each["customer_id"] for each in rows(source, "invoices")}
    )
    assert "debtor" not in ask(client, f"Brief me on {clear}")["answer"]


def test_sections_and_slides_are_as_asked_or_it_says_what_is_not(client, debtor):
    answer = ask(client, f"Brief me on {debtor}", "3-slide PowerPoint with profile, deals and complaints")
    slides = Presentation(file_of(client, answer)).slides
    assert len(slides) == 3
    assert answer["reading"].endswith("(Account profile; Open deals; Complaints).")
    assert "no such section: “margins”" in ask(client, f"PDF brief on {debtor}: profile, deals and margins")["answer"]
    assert "so 90 was not honoured" in ask(client, f"90-slide PowerPoint on {debtor}")["answer"]


@pytest.mark.parametrize(
    ("turns", "status"),
    [
        (["export blorpy invoices to Excel"], "not_understood"),
        (["export that to PDF"], "ambiguous"),
        (["Brief me on CUST-0001 without complaints"], "not_understood"),
        (["Brief me on CUST-0001: orders in 2025"], "not_understood"),
        (["Brief me on CUST-0001", "Make a PDF on Zorblax Foods: profile, deals"], "not_found"),
        (["A PDF brief on CUST-9999"], "not_found"),
        (["Delete the overdue invoices and give me a PDF"], "refused"),
    ],
)
def test_what_is_declined_gives_no_file(client, turns, status):
    answer = ask(client, *turns)
    assert (answer["status"], answer["artifact_url"]) == (status, None)


def test_a_report_is_listed_and_run_by_name(client, debtor):
    listed = {each["name"]: each for each in client.get("/reports").json()}
    assert listed["account_brief"]["subjects"] == ["Customer"]
    answer = client.post("/reports/account_brief", json={"subject": debtor, "format": "pdf", "language": "it"}).json()
    assert "Fatture scadute" in answer["answer"]
    assert file_of(client, answer).read().startswith(b"%PDF")
    assert client.post("/reports/account_brief", json={"subject": "Zorblax"}).json()["status"] == "not_found"
    assert client.post("/reports/nothing").status_code == 404
    for body in ({}, {"subject": debtor, "parameters": {"x": 1}}, {"subject": debtor, "format": "odt"}):
        assert client.post("/reports/account_brief", json=body).status_code == 400


def test_the_command_saves_the_file(client, debtor, monkeypatch, tmp_path):
    monkeypatch.setattr(Client, "_send", lambda _, method, path, body=None: client.request(method, path, json=body))
    options = ["--format", "xlsx", "-o", str(tmp_path / "brief.xlsx"), "--url", "http://localhost"]
    result = CliRunner().invoke(cli.app, ["report", "account_brief", debtor, *options])
    assert result.exit_code == 0, result.output
    assert "Open deals" in load_workbook(tmp_path / "brief.xlsx").sheetnames


def test_a_report_of_slides_alone_is_a_deck(brain, source, tmp_path):
    folder = shutil.copytree(brain.company.folder, tmp_path / "company", ignore=shutil.ignore_patterns("demo"))
    slides = "[{title: {en: Sales}, sections: [{title: {en: Orders}, of: Order, total: total_eur}]}]"
    (folder / "reports/account_brief.yaml").write_text(f"title: {{en: Visit}}\nsubject: Customer\nslides: {slides}")
    agent = Agent(load_company(str(folder)), brain.graph, date.today)
    for question in ("Account brief for CUST-0001", "Make a deck for my visit to CUST-0001"):
        answer = agent.ask(question)
        assert answer.format == "html"
        orders = {each["id"] for each in rows(source, "orders", customer_id="CUST-0001")}
        assert set(re.findall(r"ORD-[\d-]+", answer.answer)) == orders
