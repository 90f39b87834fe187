import datetime
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from typer.testing import CliRunner

from agent.agent import Agent
from api.cli import app
from companies.company import load_company
from companies.drafting.folder import draft_company
from graphdb.declarations import Declaration
from graphdb.errors import BrainError
from ingest.intake import Intake
from ingest.source_checks import parse_sources
from ingest.sync import Sync

CLINIC = {
    "Doctors": [
        ["Doctor ID", "First Name", "Last Name", "Department", "Supervisor"],
        [1, "Ines", "Okafor", "Cardiology", None],
        [2, "Tom", "Lindqvist", "Cardiology", 1],
        [3, "Mei", "Tanaka", "Dermatology", 1],
    ],
    "Patients": [
        ["Patients as of March"],
        [],
        ["Patient No", "Name", "Date of Birth", "Phone", "Insured", "Floor"],
        ["P-001", "Omar Haddad", datetime.date(1980, 3, 4), "0201234567", "yes", 1],
        ["P-002", "Greta Olsen", datetime.date(1955, 7, 21), "0207654321", "no", 2],
        ["P-003", "Luis Prado", datetime.date(2001, 1, 9), "0205550000", "yes", 3],
    ],
    "Visits": [
        ["ID", "Patient", "Doctor ID", "Visit Date", "Fee (€)", "Room No"],
        [1, "P-001", 1, datetime.date(2025, 1, 10), 80, 1],
        [2, "P-001", 2, datetime.date(2025, 2, 11), 120.5, 2],
        [3, "P-002", 2, datetime.date(2026, 2, 12), 60, 2],
    ],
}
SHOP = {
    "clienti.csv": "Codice;Ragione sociale;Città;CAP\nC1;Ferramenta Neri;Forlì;47121\nC2;Casa Blu;Roma;00184\n",
    "articoli.csv": "Cod. articolo;Descrizione;Prezzo;Giacenza\n007;Martello;12,50;0\n008;Pinza;1.008,00;4\n",
    "ordini.csv": "Numero;Cod. cliente;Data;Data consegna\n1;C1;25/01/2026;02/03/2026\n2;C2;03/02/2026;\n",
    "righe_ordini.csv": "Ordine;Articolo;Qtà;Prezzo;Sconto %\n1;007;2;10,00;0\n1;008;1;1.000,00;10\n2;007;4;9,50;0\n",
}
WHOLESALER = {
    "customers.csv": "Customer No;Company\n1;Pedal Palace\n2;Canal Cycles\n",
    "suppliers.csv": "Supplier No;Name\nS1;Porto Wheels\n",
    "products.csv": "SKU;Name;Cost Price;Sales Price\nV-1;Slick Tyre;6;9\nV-2;Gel Saddle;20;35\n",
    "stock.csv": "SKU;Warehouse;Qty\nV-1;Gent;0\nV-1;Lille;15\nV-2;Gent;0\n",
    "purchase orders.csv": "PO No;Supplier;Date;Status\nPO-1;S1;2026-01-05;Sent\nPO-2;S1;2026-02-05;Cancelled\n",
    "po lines.csv": "PO No;SKU;Qty;Unit Cost\nPO-1;V-1;10;6\nPO-2;V-2;5;20\n",
    "invoices.csv": "Invoice No;Customer No;Date;Due Date;Net;Gross;Status\n"
    "I-1;2;2026-01-01;2026-02-01;100;120;Paid\nI-2;1;2026-02-01;2026-03-01;200;240;Open\n"
    "I-3;1;2026-05-20;2026-06-20;400;480;OPEN\nI-4;1;2026-02-01;2026-03-01;800;960;cancelled\n",
    "payments.csv": "Date;Invoice No;Amount\n2026-05-02;I-2;20\n",
}
AGENCY = {
    "staff.csv": "Staff ID,Name\nE1,Helen Ward\nE2,Raj Patel\n",
    "clients.csv": "Code,Name,Account Manager\nC1,Borealis Bank,Helen Ward\nC2,Ivory Labs,Helen Ward\n",
    "projects.csv": "Code,Name,Client,Budget\nP1,Intranet,Borealis Bank,£900\nP2,Kiosk,ivory labs,£500\n",
    "timesheets.csv": "Date,Employee,Project,Hours\n2026-01-05,E2,P1,8\n2026-01-05,E2,P1,8\n2026-01-06,E1,P2,3\n",
}
ORDERS = {
    "customers.csv": "Customer No,Name\nC1,Pedal Palace\nC2,Canal Cycles\n",
    "products.csv": "SKU,Name\nV1,Slick Tyre\nV2,Gel Saddle\n",
    "orders.csv": "Order No,Customer No,Date\nO1,C1,2026-01-01\nO2,C2,2026-02-01\n",
    "order lines.csv": "Order No,SKU,Qty,Price\nO1,V1,1,10\nO1,V2,1,20\nO2,V1,3,10\n",
}
INVOICES = "Invoice No,Customer No,Date,Total,Status\nI1,C1,2026-01-01,100,Paid\nI2,C2,2026-02-01,200,Open\n"
INVOICED = {name: ORDERS[name] for name in ("customers.csv", "products.csv")} | {"invoices.csv": INVOICES}
INVOICE_LINES = "Invoice No,SKU,Qty,Price\nI1,V1,10,10\nI2,V1,2,10\nI2,V2,9,20\n"


def exported(folder, files, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding)
    return folder


def clinic(folder):
    book = Workbook()
    book.remove(book.active)
    for name, rows in CLINIC.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(exported(folder, {}) / "clinic.xlsx")
    return folder


def drafted(tmp_path, exports):
    draft = draft_company(tmp_path / "company", exports)
    return draft, load_company(str(tmp_path / "company"))


def tables_of(company):
    return parse_sources(Declaration.read(company.folder / "sources.yaml"), company.schema).tables


def links_of(company):
    return {(edge.start, edge.end) for edge in company.schema.relationships}


def agent_of(company, exports, graph):
    assert not Sync(Intake(company.folder, company.schema, None, exports), graph, {}).run().failed
    return Agent(company, graph, lambda: datetime.date(2026, 6, 1))


def test_a_workbook_is_drafted_and_answers(tmp_path, graph):
    exports = clinic(tmp_path / "exports")
    draft, company = drafted(tmp_path, exports)

    assert links_of(company) == {("Doctor", "Doctor"), ("Visit", "Patient"), ("Visit", "Doctor")}
    types = {name: each.type for name, each in company.schema.labels["Patient"].properties.items()}
    assert types == {"date_of_birth": "date", "phone": "text", "insured": "boolean", "floor": "integer"}
    assert "Room No is not linked: it may hold keys of Doctors" in draft.files["sources.yaml"]
    agent = agent_of(company, exports, graph)
    assert "200.50" in agent.ask("What is the total fee of visits in 2025?").answer
    assert "Tom Lindqvist" in agent.ask("Which doctor has the most visits?").answer
    assert {agent.ask(question).status for question in draft.examples} == {"answered"}


def test_italian_exports_are_drafted_and_answer(tmp_path, graph):
    exports = exported(tmp_path / "exports", SHOP, "cp1252")
    _, company = drafted(tmp_path, exports)

    assert links_of(company) == {("Ordine", "Cliente"), ("RigaOrdine", "Ordine"), ("RigaOrdine", "Articolo")}
    assert company.schema.labels["RigaOrdine"].link
    agent = agent_of(company, exports, graph)
    assert "920" in agent.ask("What is the revenue from Ferramenta Neri?").answer
    assert "Martello" in agent.ask("Quali articoli sono esauriti?").answer


def test_stock_purchases_and_debts_get_their_terms(tmp_path, graph):
    exports = exported(tmp_path / "exports", WHOLESALER)
    agent = agent_of(drafted(tmp_path, exports)[1], exports, graph)

    for question, lead in {
        "How many invoices are open?": "2",
        "What was our revenue in 2026?": "700",
        "How much does Pedal Palace owe?": "700",
        "How much is overdue?": "220",
        "How much did we spend with Porto Wheels?": "60",
        "What is the stock of Slick Tyre?": "15",
        "Which products are out of stock?": "Gel Saddle",
    }.items():
        answer = agent.ask(question)
        assert (answer.status, lead in answer.answer.partition("\n")[0]) == ("answered", True), answer.answer
    assert agent.ask("How much do we owe?").status == "not_available"


@pytest.mark.parametrize(
    ("files", "sources"),
    [
        (ORDERS | {"invoices.csv": INVOICES}, ["OrderLine"]),
        (ORDERS | {"invoices.csv": INVOICES, "invoice lines.csv": INVOICE_LINES}, ["InvoiceLine"]),
        (ORDERS | {"order extras.csv": "Order No,Customer No,Qty,Price\nO1,C1,2,5\n"}, ["OrderLine"]),
        (INVOICED | {"returns.csv": "Return No,Customer No,SKU,Qty,Amount\nR1,C2,V1,2,17\n"}, ["Invoice"]),
        (
            INVOICED
            | {
                "categories.csv": "Category ID,Name\nK1,Parts\n",
                "products.csv": "SKU,Name,Category ID,Quantity,Price\nV1,Slick Tyre,K1,7,10\n",
            },
            ["Invoice"],
        ),
        (ORDERS | {"orders.csv": "Order No,Date,Currency\nO1,2026-01-01,EUR\nO2,2026-02-01,JPY\n"}, []),
    ],
    ids=["lines", "two kinds of line", "two tables of lines", "returns", "a catalogue", "mixed currencies"],
)
def test_revenue_has_one_source_and_only_what_was_sold(tmp_path, files, sources):
    terms = drafted(tmp_path, exported(tmp_path / "exports", files))[1].terms.declared.terms

    assert [term.label for name, term in terms.items() if name.endswith("_revenue")] == sources


def test_one_file_of_several_is_not_taken_for_all_the_revenue(tmp_path):
    files = INVOICED | {"invoices 2025.csv": INVOICES.replace("\nI", "\nH")}
    draft, _ = drafted(tmp_path, exported(tmp_path / "exports", files))

    assert "revenue" not in draft.files["terms.yaml"]
    assert "No term is drafted for revenue: invoices 2025 and invoices" in draft.files["sources.yaml"]
    assert "It is named as invoices 2025 is" in draft.files["sources.yaml"]


@pytest.mark.parametrize(
    ("heading", "cells", "factor"),
    [
        ("Order Line Discount", ("0.1", "0"), " * (1 - order_line_discount)"),
        ("Discount %", ("100%", "0%"), " * (1 - discount)"),
        ("Discount %", ("10", "0.5"), " * (1 - discount / 100)"),
        ("Discount %", ("0.1", "0.25"), ""),
        ("Discount", ("10%", "-"), ""),
    ],
)
def test_a_discount_is_taken_off_only_if_it_is_plain(tmp_path, heading, cells, factor):
    lines = f"Order No,SKU,Qty,Price,{heading}\nO1,V1,1,10,{cells[0]}\nO2,V1,3,10,{cells[1]}\n"
    _, company = drafted(tmp_path, exported(tmp_path / "exports", ORDERS | {"order lines.csv": lines}))

    assert company.terms.declared.terms["order_line_line_value"].value == f"qty * price{factor}"


def test_a_sku_links_to_its_product_though_no_two_rows_share_one(tmp_path):
    files = {"stock.csv": "SKU,Qty\nV1,0\nV2,5\n", "order lines.csv": "Order No,SKU,Qty\nO1,V1,1\nO1,V2,1\n"}
    _, company = drafted(tmp_path, exported(tmp_path / "exports", ORDERS | files))

    assert {start for start, end in links_of(company) if end == "Product"} == {"StockItem", "OrderLine"}
    assert tables_of(company)["order lines"].key == ("Order No", "SKU")


def test_an_order_with_no_status_is_not_taken_for_cancelled(tmp_path, graph):
    orders = "Order No,Customer No,Date,Status\nO1,C1,2026-01-01,Cancelled\nO2,C2,2026-02-01,\n"
    exports = exported(tmp_path / "exports", ORDERS | {"orders.csv": orders})
    agent = agent_of(drafted(tmp_path, exports)[1], exports, graph)

    for question in ("What is our revenue?", "What is the revenue from Canal Cycles?"):
        assert agent.ask(question).answer.startswith("Total line value: 30,"), question


def test_a_payment_that_failed_settles_nothing(tmp_path, graph):
    payments = "Date,Invoice No,Amount,Status\n2026-03-01,I2,50,Failed\n2026-03-02,I2,20,Completed\n"
    exports = exported(tmp_path / "exports", INVOICED | {"payments.csv": payments})
    agent = agent_of(drafted(tmp_path, exports)[1], exports, graph)

    assert "180" in agent.ask("How much does Canal Cycles owe?").answer.partition("\n")[0]


def test_a_log_keeps_every_row_and_names_link_as_keys_do(tmp_path, graph):
    exports = exported(tmp_path / "exports", AGENCY, "cp1252")
    _, company = drafted(tmp_path, exports)
    agent = agent_of(company, exports, graph)

    assert company.schema.property("Project", "budget").unit == "GBP"
    assert "16" in agent.ask("How many hours did we log for Borealis Bank?").answer.partition("\n")[0]
    assert agent.ask("How many account managers do we have?").answer.startswith("1 ")


def test_a_log_is_not_keyed_by_what_differs_only_by_chance(tmp_path):
    payments = WHOLESALER["payments.csv"] + "2026-05-03;I-1;120\n"
    _, company = drafted(tmp_path, exported(tmp_path / "exports", WHOLESALER | {"payments.csv": payments}))

    assert tables_of(company)["payments"].key == ()


def test_small_numbers_link_only_where_the_name_agrees(tmp_path):
    files = {
        "carriers.csv": "id,name\n1,Swift\n2,Snail\n",
        "depots.csv": "id,name\n1,North\n2,South\n",
        "parcels.csv": "id,depot_id,priority,handler_id\n1,1,2,1\n2,1,1,2\n3,2,1,2\n",
    }
    draft, company = drafted(tmp_path, exported(tmp_path / "exports", files))

    assert links_of(company) == {("Parcel", "Depot")}
    assert "handler_id is not linked: it may hold keys of carriers or depots" in draft.files["sources.yaml"]


def test_dates_that_nothing_settles_are_left_to_the_user(tmp_path):
    draft, company = drafted(tmp_path, exported(tmp_path / "exports", {"loans.csv": "id,taken\n1,03/04/2026\n"}))

    assert "2026-04-03 or 2026-03-04" in draft.tables[0].remarks[0]
    assert tables_of(company)["loans"].dates is None


def test_unusable_tables_are_named_and_the_rest_drafted(tmp_path):
    files = {"books.csv": "id,title\n1,Emma\n", "empty.csv": "", "notes.csv": "Counted by Piet in May\nAsk first\n"}
    draft, company = drafted(tmp_path, exported(tmp_path / "exports", files))

    assert list(company.schema.labels) == ["Book"]
    assert [reason.partition(":")[0] for reason in draft.left_out] == ["empty", "notes"]


@pytest.mark.parametrize(
    ("exports", "name"), [("zentrova", "Zentrova"), ("march", "Our company"), ("ferramenta", "Our company")]
)
def test_the_exports_folder_names_the_company_only_if_it_means_nothing_else(tmp_path, exports, name):
    _, company = drafted(tmp_path, exported(tmp_path / exports, SHOP))

    assert company.schema.company == name


def test_a_question_may_call_the_company_by_any_name_given(tmp_path, graph):
    exports = exported(tmp_path / "exports", SHOP)
    draft_company(tmp_path / "company", exports, ["Zentrova Utensili", "Zentrova"])
    agent = agent_of(load_company(str(tmp_path / "company")), exports, graph)

    for question in ("How many customers does Zentrova Utensili have?", "How many of Zentrova's customers are there?"):
        answer = agent.ask(question)
        assert (answer.status, "2" in answer.answer) == ("answered", True), question


def test_the_command_says_what_to_set_unless_it_is_given_the_name(tmp_path):
    exports = str(exported(tmp_path / "exports", SHOP))

    def said(folder, *options):
        return CliRunner().invoke(app, ["init", str(tmp_path / folder), "--from", exports, *options]).output

    assert "change `company`" in said("one")
    assert "change `company`" not in said("two", "--name", "Zentrova")


def test_nothing_is_overwritten(tmp_path):
    folder = exported(tmp_path / "company", {"terms.yaml": "mine"})

    with pytest.raises(BrainError, match="not empty"):
        draft_company(folder, exported(tmp_path / "exports", SHOP))
    assert [file.read_text() for file in folder.iterdir()] == ["mine"]


def test_the_command_writes_a_folder_that_passes_the_check(tmp_path):
    folder, exports = str(tmp_path / "shop"), str(exported(tmp_path / "exports", SHOP))

    assert "brain serve --company" in CliRunner().invoke(app, ["init", folder, "--from", exports]).output
    assert CliRunner().invoke(app, ["check", folder, "--data", exports]).exit_code == 0


HEADINGS = st.sampled_from(["key", "name", "class", "no", "today", "Price", "qty", "Order date", "2024", "名前"])


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    name=st.sampled_from(["orders", "2024", "brain", "none", "顧客", "on: #1"]),
    headings=st.lists(HEADINGS | st.text("aZ é#:'{[*-.%", min_size=1, max_size=6), max_size=5),
    cells=st.lists(st.sampled_from(["1", "0", "2.5", "x", "", "2026-01-31", "007"]), min_size=5, max_size=5),
)
def test_any_headings_give_a_folder_that_loads(name, headings, cells):
    text = "\n".join(map(",".join, (["id", *headings], *([key, *cells[: len(headings)]] for key in "12"))))
    with tempfile.TemporaryDirectory() as scratch:
        _, company = drafted(Path(scratch), exported(Path(scratch) / "exports", {f"{name}.csv": text}))

        assert len(tables_of(company)) == 1
