"""Each file is opened again by a reader, and compared with the rows that went in."""

from dataclasses import replace
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from docx import Document
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree
from openpyxl import load_workbook
from pptx import Presentation
from pptx.util import Pt

from agent.answer import Answer
from agent.answer import Table as ShownTable
from agent.reports.formats import render
from agent.reports.model import Column, Figure, Layout, Report, Section, Table
from agent.reports.of_answers import report_of_answer
from agent.reports.slides import slides_of
from tests.agent.reports.samples import NAMES, bars, brief, order_rows, orders


def made(report, format, **layout):
    content = BytesIO()
    render(report, format, content, Layout(**layout))
    return content


def written(rows):
    return [
        [key, name, str(day), f"{copies:,}", f"{discount:g}%", f"{value:,.2f}"]
        for key, name, day, copies, discount, value in rows
    ]


def sums(count):
    return [sum(row[index] for row in order_rows(count)) for index in (3, 5)]


def order_lines(tables):
    lines = [[cell.text for cell in row.cells] for table in tables for row in table.rows]
    return [line for line in lines if len(line) == 6 and line[0] != "Order"]


def test_a_workbook_has_typed_cells_for_all_rows_and_right_totals():
    content = made(brief(400), "xlsx")
    book = load_workbook(content, data_only=True)
    assert [sheet.title for sheet in book if sheet.sheet_state == "visible"] == [
        "Summary",
        "Profile",
        "Buyers",
        "Orders",
    ]
    sheet = book["Orders"]
    headings, *rows, _, totals = sheet.iter_rows(min_row=3, values_only=True)
    assert headings == ("Order", "Buyer", "Placed", "Copies", "Discount", "Value (EUR)")
    assert [[*row[:2], row[2].date(), *row[3:]] for row in rows] == order_rows(400)
    assert [totals[3], totals[5]] == sums(400)
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet["F4"].number_format) == ("A4", "A3:F403", "#,##0.00")
    assert load_workbook(content)["Orders"]["F405"].value == "=SUBTOTAL(109,F4:F403)"
    assert ("Open deals (EUR)", 740_000, None) in book["Summary"].values
    assert (book.properties.title, book.properties.creator) == ("Account brief", "Example Books")


def test_a_workbook_keeps_odd_values_and_a_total_that_is_not_the_sum():
    rows = [[date(1850, 1, 2), None], [datetime(2026, 1, 2, 3, 4), 2.5]]
    table = Table([Column("day", "date"), Column("mean", "number")], rows, 2, {1: 7})
    titles = ["a/b: [c]?" * 9, "A/B: [c]?" * 9, "'", "History", "summary"]
    book = load_workbook(made(Report("Odd", sections=[Section(title, table=table) for title in titles]), "xlsx"))
    assert book.sheetnames[3:] == ["Rows", "History (2)", "summary (2)"]
    assert list(book.worksheets[2].values)[3:] == [("1850-01-02", None), tuple(rows[1]), (None, None), ("Total", 7)]


def test_a_document_has_every_row_under_repeated_headings():
    content = made(brief(90), "docx")
    document = Document(content)
    *rows, totals = order_lines(document.tables)
    assert rows == written(order_rows(90))
    assert totals == ["Total", "", "", f"{sums(90)[0]:,}", "", f"{sums(90)[1]:,.2f}"]
    assert document.tables[-1].rows[0]._tr.xpath("w:trPr/w:tblHeader")
    footer = document.sections[0].footer
    assert "shop/orders" in footer.paragraphs[0].text
    assert footer._element.xpath(".//w:fldSimple/@w:instr") == ["PAGE", "NUMPAGES"]
    assert sum(name.startswith("word/charts/chart") for name in ZipFile(content).namelist()) == 2


def test_one_page_says_what_it_leaves_out_and_keeps_the_warnings():
    document = Document(made(brief(1500, "it"), "docx", pages=1))
    *rows, totals = order_lines(document.tables)
    texts = [paragraph.text for paragraph in document.paragraphs]
    assert 3 <= len(rows) < 30
    assert {f"Prime {len(rows)} righe su 1.500.", *brief().warnings, *brief().gaps} <= set(texts)
    assert (totals[0], totals[3]) == ("Totale di tutte le 1.500", f"{sums(1500)[0]:,}".replace(",", "."))


def test_a_deck_pages_its_table_and_has_native_charts():
    deck = Presentation(made(brief(40), "pptx"))
    shapes = [shape for slide in deck.slides for shape in slide.shapes]
    *rows, totals = order_lines(shape.table for shape in shapes if shape.has_table)
    assert (rows, totals[5]) == (written(order_rows(40)), f"{sums(40)[1]:,.2f}")
    plot = next(shape.chart for shape in shapes if shape.has_chart).plots[0]
    assert (list(plot.categories), plot.series[0].values) == (NAMES, (9000, 7800, 6600, 5400, 4200, 3000))
    assert all(each.left + each.width <= Pt(960) and each.top + each.height <= Pt(540) for each in shapes)
    assert deck.slides[0].shapes.title.text == deck.core_properties.title == "Account brief"


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(20, 300), st.none() | st.integers(1, 20))
def test_slides_are_as_many_as_asked_and_lose_no_row_unsaid(count, wanted):
    report = brief(count)
    slides = slides_of(report, Layout(slides=wanted))
    assert len(slides) == (wanted or len(slides))
    parts = [part for slide in slides for column in slide.columns for part in column]
    grids = [part.grid for part in parts if part.grid and len(part.grid.headings) == 6]
    rows = [row for grid in grids for row in grid.rows]
    assert rows == written(order_rows(count))[: len(rows)]
    assert "".join(grid.cut for grid in grids) == (f"First {len(rows)} of {count} rows." if len(rows) < count else "")
    assert [grid.totals[5] for grid in grids if grid.totals] == [f"{sums(count)[1]:,.2f}"]
    assert {*report.warnings, *report.assumptions, *report.gaps} <= {note for part in parts for note in part.notes}


def test_a_short_report_is_not_padded_with_empty_slides():
    assert len(slides_of(Report("Few", sections=[orders(2)], provenance="From the shop"), Layout(slides=9))) == 4


def parts_in(content):
    with ZipFile(content) as archive:
        for name in archive.namelist():
            if name.endswith(".xlsx"):
                yield from parts_in(BytesIO(archive.read(name)))
            elif name.endswith((".xml", ".rels")):
                yield name, etree.fromstring(archive.read(name))


@pytest.mark.parametrize("format", ["xlsx", "docx", "pptx"])
@settings(max_examples=5, deadline=None, derandomize=True)
@given(text=st.text())
@example(text="=1+1")
@example(text="{=SUM(A1)}")
@example(text="https://example.com/?a=1&b=<2>")
@example(text="<r>&</r>")
@example(text="\0\x1b\x0b\ud800\uffff\r\n")
@example(text="\N{SPAGHETTI}" * 40_000)
def test_any_text_anywhere_stays_text(format, text):
    table = Table([Column(text), Column("n", "integer")], [[text, 1], [text, None]], 2)
    section = Section(text, [text], [Figure(text, text)], table, bars([text, "other"]), text)
    report = Report(text, text, "en", text, [Figure(text, text)], [text], sections=[section])
    for name, root in parts_in(made(replace(report, provenance=text, company=text), format)):
        assert not root.xpath("//*[@TargetMode='External']")
        if "worksheets" in name:
            assert not root.findall(".//{*}f")
            assert all(len((each.text or "").encode("utf-16-le")) <= 2 * 32_767 for each in root.iter("{*}t"))


def test_an_unknown_value_leaves_the_rest_of_its_column_numbers():
    table = ShownTable(columns=["book", "copies"], rows=[["A", 1200], ["B", None]], total=2)
    answer = Answer(answer="Two books.", status="answered", verticale="kb", table=table)
    sheet = load_workbook(made(report_of_answer("Copies", answer, "en"), "xlsx")).worksheets[1]
    assert list(sheet.values)[3:] == [("A", 1200), ("B", None)]
