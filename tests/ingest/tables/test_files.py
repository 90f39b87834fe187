import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.sources import TableMapping
from ingest.tables import workbooks
from ingest.trial import missing_columns

HEADER = ["id", "title", "order date", "total", "paid"]
TOP = ",".join(HEADER) + "\n"
ROWS = [
    ["007", "Müller & Söhne, Köln", date(2024, 1, 15), 1234.5, True],
    ["008", 'Café "Crème"; bar', date(2024, 2, 1), -19.99, False],
    ["009", "Two\nlines", None, None, None],
]
ORDERS = {
    key: {name: value for name, value in zip(("name", "day", "total", "paid"), rest, strict=True) if value is not None}
    for key, *rest in ROWS
}


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@settings(max_examples=60)
@given(
    delimiter=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    marks=st.sampled_from([",.", ".,", " ,"]),
    day=st.sampled_from(["%Y-%m-%d 00:00:00.000", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y"]),
    truth=st.sampled_from([("0", "1"), ("no", "Yes"), ("FALSE", "TRUE")]),
    missing=st.sampled_from(["", "NULL"]),
    extras=st.sets(st.sampled_from(["sep", "title", "gaps", "totals", "headings", "twice"])),
)
def test_a_file_as_people_save_it_gives_the_same_rows(read, delimiter, encoding, marks, day, truth, missing, extras):
    def spelt(value):
        if isinstance(value, float):
            return f"{value:,.2f} €".translate(str.maketrans(",.", marks))
        if isinstance(value, date):
            return value.strftime(day)
        return missing if value is None else truth[value] if isinstance(value, bool) else value

    rows = [[" ID", "Title ", "Order_Date", "TOTAL", "Paid"] if "headings" in extras else HEADER]
    rows += [list(map(spelt, row)) for row in ROWS + ROWS[:1] * ("twice" in extras)]
    rows[2:2] = [[], [""] * 5] * ("gaps" in extras)
    rows[:0] = [["Orders, as exported"], []] * ("title" in extras)
    rows += [["Total", "", "", spelt(1214.51), ""]] * ("totals" in extras)
    text = io.StringIO()
    text.write(f"sep={delimiter}\r\n" * ("sep" in extras))
    csv.writer(text, delimiter=delimiter).writerows(rows)
    assert read(text.getvalue().encode(encoding)) == (ORDERS, [])


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иван Петров, Москва", "cp1251"), ("Łódź, Świętokrzyska", "cp1250"), ("Caffè", "utf-8")]
)
def test_other_alphabets_are_not_taken_for_the_western_one(read, name, encoding):
    orders, failures = read(f'{TOP}1,"{name}",,,\n'.encode(encoding))
    assert orders == {"1": {"name": name}} or "`encoding`" in failures[0]
    assert read(encoding=encoding) == ({"1": {"name": name}}, [])


def test_a_workbook_gives_the_same_rows(read):
    rows = [["Orders"], [], HEADER, *ROWS, [], ["Total", None, None, 1214.51]]
    assert read(workbook([["Read me"]], rows), "orders.xlsx") == (ORDERS, [])
    serials = workbook([HEADER, [7.0, "A", 45306, 1.234, 1]])
    assert read(serials, "orders.xlsx")[0] == {"7": {"name": "A", "day": ROWS[0][2], "total": 1.234, "paid": True}}


def test_json_gives_the_same_rows(read):
    objects = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    assert read(json.dumps({"data": objects}, default=str).encode("utf-16"), "o.json", rows="data") == (ORDERS, [])
    assert read("\n".join(json.dumps(each, default=str) for each in objects), "o.jsonl") == (ORDERS, [])


@pytest.mark.parametrize(
    ("row", "cause", "keys", "settled"),
    [
        ("1,A,01/02/2024,1,", "`dates: dmy`", {"dates": "mdy"}, {"day": date(2024, 1, 2), "total": 1}),
        ('1,A,,"1,234",', '`decimal: ","`', {"decimal": ","}, {"total": 1.234}),
    ],
)
def test_an_ambiguous_column_waits_for_the_key_that_settles_it(read, row, cause, keys, settled):
    orders, [failure] = read(f"{TOP}{row}\n")
    assert not orders
    assert "orders.csv: Row 2, column" in failure
    assert cause in failure
    assert read(**keys) == ({"1": {"name": "A", **settled}}, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,24, place Kléber,2024-01-15,5,", "shifted"),
        ("2,B,2024-01-15", "cut short"),
        (",B,,5,", "no key"),
        ("2,B,,lots,", "not a number"),
        ("2,B,2024-02-30,5,", "not a date"),
        ("2,B,,5,maybe", "neither yes nor no"),
        ("2,#REF!,,5,", "spreadsheet's error"),
        ("1.23457E+11,B,,5,", "rounded"),
        ("2,B,,5,\n2,B,,6,", "Row 4 has the same key"),
        ("Subtotal,,,5,", "subtotal"),
    ],
)
def test_a_bad_row_is_named_and_left_out(read, row, cause):
    orders, [failure] = read(f"{TOP}1,A,,5,\n{row}\n3,C,,5,\n")
    assert list(orders) == ["1", "3"]
    assert "orders.csv, row 3: " in failure
    assert cause in failure


@pytest.mark.parametrize(
    ("content", "file", "cause"),
    [
        (None, "absent.csv", "is not in"),
        ("", "o.csv", "empty"),
        ("id,title\n1,A\n", "o.csv", "no column `order date`"),
        (f"{TOP}1,A\0,,5,\n", "o.csv", "NUL"),
        (f"{TOP[:-1]},total\n", "o.csv", "2 columns named `total`"),
        (f'{TOP}1,"A,,5,\n2,B,,5,\n', "o.csv", "Row 2 has a stray or unclosed quote"),
        ('[{"id": 1}, {"id"', "o.json", "half written"),
        (workbook([HEADER, *ROWS])[:-200], "o.xlsx", "half written"),
        (workbook([HEADER, *ROWS], [HEADER, *ROWS]), "o.xlsx", "Set `sheet`"),
        (workbook([HEADER, [1, "A", None, "=1+1"]]), "o.xlsx", "D2 has no result"),
        (workbook([HEADER, [1, "A", date(2024, 1, 2)], [2, "B", "13/02/2024"]]), "o.xlsx", "swapped"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_trusted_gives_no_rows(read, content, file, cause):
    orders, [failure] = read(content, file)
    assert not orders
    assert f"{file}: " in failure
    assert cause in failure


def test_an_archive_that_unpacks_to_too_much_is_refused(read, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_BYTES", 2**20)
    with zipfile.ZipFile(read.folder / "large.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2**21)
    assert "unpacks to over 1 MB" in read(file="large.xlsx")[1][0]


def test_paths_stay_inside_the_data_folder(read, tmp_path):
    (tmp_path / "other.csv").write_text(f"{TOP}1,A,,5,\n")
    (read.folder / "link.csv").symlink_to(tmp_path / "other.csv")
    assert "leads out of the data folder" in read(file="link.csv")[1][0]
    assert not list(missing_columns(TableMapping(label="Order", key="number", file="link.csv"), read.folder))
    with pytest.raises(ValueError, match="inside the data folder"):
        read(file="../other.csv")


def test_a_database_is_read_and_never_written(read, tmp_path):
    url = f"sqlite:///{tmp_path}/my shop.db"
    with closing(sqlite3.connect(tmp_path / "my shop.db")) as database, database:
        database.execute('CREATE TABLE "order" (id, title, order_date, total, paid)')
        database.executemany('INSERT INTO "order" VALUES (?, ?, ?, ?, ?)', ROWS)
    assert "readonly" in read(url=url, query='DELETE FROM "order" RETURNING *')[1][0]
    assert read(url=url, table="order") == (ORDERS, [])
    assert list(read(url=url, query="""SELECT * FROM "order" WHERE title LIKE '%:a%' OR paid""")[0]) == ["007"]


@pytest.mark.parametrize("url", ["sqlite:///{}/hunter2.db", "nonsense://me:hunter2@{}", "hunter2"])
def test_a_database_url_is_never_shown(read, tmp_path, url):
    [failure] = read(url=url.format(tmp_path), table="orders")[1]
    assert "SHOP_URL" in failure
    assert "hunter2" not in failure
    assert not list(tmp_path.iterdir())


def test_a_category_has_one_spelling(read):
    rows = "id,stage\n1,OPEN\n2,open\n3,On  hold\n4,on hold\n5,on hold\n"
    orders, _ = read(rows, properties={"stage": "stage"})
    assert [order["stage"] for order in orders.values()] == ["Open"] * 2 + ["on hold"] * 3


@pytest.mark.parametrize("sign", "£€")
def test_a_currency_sign_alone_shows_the_western_code_page(read, sign):
    rows = "id,total\n" + "".join(f"{number},{sign}12.50\n" for number in range(80))
    orders, failures = read(rows.encode("cp1252"), properties={"total": "total"})
    assert (orders["79"], failures) == ({"total": 12.5}, [])
