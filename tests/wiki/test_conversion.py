from io import BytesIO
from pathlib import Path

import docx
import pytest
import typst
from pypdf import PdfWriter

import companies.aldente
from graphdb.schema import load_schema
from wiki.conversion.files import converted
from wiki.page import DocumentError
from wiki.reader import read_documents
from wiki.rules import load_rules

ALDENTE = Path(companies.aldente.__file__).parent
PAIRS = ["SKU", "PAS-SPA-500", "Shelf life", "24 months"]


def pdf(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)


def word():
    document, file = docx.Document(), BytesIO()
    document.add_heading("Product specification", 0)
    document.add_heading("Storage", 1)
    table = document.add_table(2, 2)
    for place, text in enumerate(PAIRS):
        table.cell(*divmod(place, 2)).text = text
    document.save(file)
    return file.getvalue()


def encrypted():
    writer, file = PdfWriter(clone_from=BytesIO(pdf("Secret"))), BytesIO()
    writer.encrypt("password")
    writer.write(file)
    return file.getvalue()


def sheet(options):
    return pdf(f"#title[Product specification]\n= Storage\n#table(columns: 2, {options} [{'], ['.join(PAIRS)}])")


SHEETS = {
    "ruled.pdf": lambda: sheet(""),
    "unruled.pdf": lambda: sheet("stroke: none, column-gutter: 2em,"),
    "sheet.docx": word,
    "sheet.HTML": lambda: (
        "<h1>Product specification</h1><h2>Storage</h2><table><tr><th>{}<td>{}<tr><th>{}<td><s>12 months</s>{}</table>"
        "<p hidden>Shelf life: 1 month".format(*PAIRS).encode()
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_fact_is_read_from_a_table_under_its_heading(tmp_path, name):
    (tmp_path / name).write_bytes(SHEETS[name]())
    schema = load_schema(ALDENTE / "schema.yaml")
    reading = read_documents(tmp_path, load_rules(ALDENTE / "facts.yaml", schema), schema)
    found = {record.label: record.properties for record in reading.records}
    assert found["Document"]["name"] == "Product specification"
    assert (found["Product"], found["Fact"]["section"]) == ({"shelf_life_months": 24}, "Storage")


def test_a_pdf_keeps_its_sentences_and_tables_whole_across_pages():
    rows = "".join(f"[Zone {number}], [{number} kg], [EUR]," for number in range(12))
    text = converted(
        ".pdf",
        pdf(
            '#set page(height: 7cm, margin: (x: 1cm, y: 0.6cm), numbering: "1")\n'
            "Returns are #strike[never] accepted.\n"
            f"#table(columns: 3, table.header[*Zone*][*Weight*][*Currency*], {rows})"
        ),
    )
    assert text.split()[:3] == ["Returns", "are", "accepted."]
    assert text.splitlines()[2:] == [
        "| Zone | Weight | Currency |",
        "| --- | --- | --- |",
        *(f"| Zone {number} | {number} kg | EUR |" for number in range(12)),
    ]


def test_merged_cells_move_no_value_to_another_column():
    html = b"<table><tr><th>A<th>B<th>C<tr><td rowspan=2>x<td colspan=2>y|z<tr><td>1<td>2</table>"
    assert converted(".html", html).splitlines()[2:] == [r"| x | y\|z | y\|z |", "| x | 1 | 2 |"]


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        (".pdf", encrypted, "encrypted"),
        (".pdf", lambda: pdf('#image(bytes((0, 9)), format: (encoding: "luma8", width: 2, height: 1))'), "OCR"),
        (".pdf", lambda: pdf("Cut short")[:300], "damaged"),
        (".docx", lambda: word()[:300], "damaged"),
        (".docx", lambda: b"\xd0\xcf\x11\xe0", "password"),
        (".html", lambda: b"<script>draw()</script>", "no text"),
        (".html", lambda: b"<table><tr><td colspan=999999>x</table>", "cells"),
    ],
)
def test_a_file_that_cannot_be_read_names_its_cause(suffix, content, cause):
    with pytest.raises(DocumentError, match=cause):
        converted(suffix, content())
