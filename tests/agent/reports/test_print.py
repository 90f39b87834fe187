"""The PDF and the HTML deck, reopened."""

import re
from dataclasses import replace
from html import unescape
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from agent.reports.formats import render
from agent.reports.model import Column, Layout, Report, Section, Table
from tests.agent.reports.samples import bars, brief, order_rows, orders

MARKUP = '#panic("x") *b* <script>alert(1)</script> $x$'


def written(report, format, layout=None):
    content = BytesIO()
    render(report, format, content, layout)
    return content


def pages(report, layout=None):
    return [" ".join(page.extract_text().split()) for page in PdfReader(written(report, "pdf", layout)).pages]


def deck(report, layout=None):
    return written(report, "html", layout).getvalue().decode()


def slides(report, layout=None):
    found = re.findall("<section.*?</section>", deck(report, layout), re.S)
    return [" ".join(unescape(re.sub("<.*?>", " ", each)).split()) for each in found]


def naming(*names):
    table = Table([Column("name")], [[name] for name in names], len(names))
    return Report("Names", sections=[Section("All", table=table)])


@pytest.mark.parametrize("read", [pages, slides])
def test_every_row_and_figure_is_there_under_repeated_headings(read):
    report, rows = brief(100), order_rows(100)
    texts = read(report)
    whole = " ".join(texts)
    assert re.findall(r"ORD-\d+", whole) == [row[0] for row in rows]
    assert all(f"{row[5]:,.2f}" in whole for row in rows)
    assert f"Total {sum(row[3] for row in rows):,} {sum(row[5] for row in rows):,.2f}" in whole
    for said in ("740,000 EUR", "Value, by month", "inferred", *report.warnings, *report.gaps, report.provenance):
        assert said in whole
    assert sum("ORD-" in text for text in texts) > 1
    for number, text in enumerate(texts, 1):
        assert f"{number} of {len(texts)}" in text
        assert "Order Buyer Placed" in text or "ORD-" not in text


@pytest.mark.parametrize(("read", "layout"), [(pages, Layout(pages=1)), (slides, Layout(slides=1))])
def test_a_single_page_says_what_it_leaves_out(read, layout):
    report = replace(brief(), sections=[orders(300)])
    (text,) = read(report, layout)
    assert f"First {text.count('ORD-')} of 300 rows" in text
    assert f"{sum(row[5] for row in order_rows(300)):,.2f}" in text
    assert report.warnings[0] in text


def test_lengths_and_language_are_honoured():
    assert len(slides(brief(), Layout(slides=4))) == 4
    first, second = pages(brief(300, "it"), Layout(pages=2))
    assert "1 di 2" in first
    assert "1.137,25" in first + second


def test_any_writing_system_is_set_in_a_font_that_has_it():
    names = ["Ελλάδα", "Москва", "東京", "서울", "مكتبة", "שלום", "हिन्दी", "ร้านอาหาร", "ኢትዮጵያ"]
    (page,) = PdfReader(written(naming(*names), "pdf")).pages
    fonts = " ".join(font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert all(f"NotoSans{script}" in fonts for script in ("Arabic", "Hebrew", "Thai", "Ethiopic", "KR"))
    assert all(name in page.extract_text() for name in names[:4])
    assert "U+" not in page.extract_text()


def test_a_character_that_no_font_has_is_named():
    assert "a[U+50000]b" in pages(naming("a\U00050000b"))[0]


def test_source_text_stays_text():
    report = replace(naming(MARKUP), title=MARKUP, warnings=[MARKUP])
    report = replace(report, sections=[*report.sections, Section(MARKUP, chart=bars([MARKUP, "b"]))])
    assert " ".join(pages(report)).count(MARKUP) >= 4
    assert " ".join(slides(report)).count(MARKUP) >= 4
    assert not re.search(r"<script|\bsrc=|href=|url\(", deck(report))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.text(st.characters(max_codepoint=0x52F), max_size=200))
def test_any_text_can_be_printed(text):
    report = replace(naming(text, "end"), title=text, lead=text, company=text)
    assert "end" in pages(report)[-1]
    assert "end" in " ".join(slides(report))
