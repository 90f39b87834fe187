import os
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphdb.errors import BrainError, DeclarationError
from graphdb.records import Link
from wiki.reader import MAX_FILE_BYTES, read_documents
from wiki.rules import load_rules

SKU = "PAS-ZIT-500"
SHEET = f"# Data sheet\n\nSKU: {SKU}\n\n"


def record(reading, key):
    return next((each for each in reading.records if each.key == key), None)


def stated(reading, key=SKU):
    return found.properties if (found := record(reading, key)) else {}


def test_every_demo_sheet_is_read_whole(demo, schema):
    documented = {name for name, each in schema.properties("Product").items() if each.documented}
    products = [each for each in demo.records if each.label == "Product"]
    assert (len(products), demo.failures, demo.conflicts) == (12, [], [])
    assert all(documented - each.properties.keys() <= {"list_price_eur"} for each in products)
    assert sum("list_price_eur" in each.properties for each in products) == 8


@pytest.mark.parametrize(
    ("key", "name", "value"),
    [
        ("PAS-TRO-500", "list_price_eur", 9.4),
        ("PAS-TRO-500", "traces", ["soy"]),
        ("PAS-CAV-500", "traces", ["mustard"]),
        ("PAS-CAV-500", "protein_g", 12.5),
        ("PAS-CAV-500", "ean", "8051230001031"),
        ("PAS-LUM-500", "traces", []),
        ("PAS-LUM-500", "pack_size_g", 500),
        ("PAS-MAF-500", "units_per_carton", 12),
        ("PAS-CAP-500", "shelf_life_months", 36),
        ("PAS-RAD-500", "shelf_life_months", 30),
        ("PAS-TRO-BIO-500", "traces", ["soy"]),
        ("SUP-001", "aliases", ["Mulino Tre Querce"]),
        ("returns", "window_days", 14),
        ("returns", "required_evidence", ["lot number", "photo"]),
        ("returns", "exclusions", ["tampered packaging", "storage damage", "past best-before"]),
    ],
)
def test_demo_values(demo, key, name, value):
    assert stated(demo, key)[name] == value


def test_a_fact_has_its_source(demo):
    fact = record(demo, "DOC-114/returns/window_days=14")
    assert fact.properties["section"] == "Time limit"
    assert fact.properties["quote"] == "A complaint must reach us within 14 days of delivery."
    assert fact.links == [Link("STATED_IN", "Document", "DOC-114"), Link("ABOUT", "Policy", "returns")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Shelf life: 1,5 years", {"shelf_life_months": 18}),
        ("Shelf life (months): 30", {"shelf_life_months": 30}),
        ("Shelf life: 30 months (the earlier revision said 24)", {"shelf_life_months": 30}),
        ("## Shelf life\n\nThirty-six months from production.", {"shelf_life_months": 36}),
        ("Net weight: 1.000 g", {"pack_size_g": 1000}),
        ("Shelf life: ninety six months", {"shelf_life_months": 96}),
        ("Shelf life: one hundred and twenty months", {}),
        ("Shelf life: 1 1/2 years", {}),
        ("Shelf life: 2 years and a half", {}),
        ("Shelf life: 2 years and 6 months", {}),
        ("Net weight: 1 500 g", {}),
        ("Net weight: 1,000,000 g", {"pack_size_g": 1_000_000}),
        ("Net weight: 4 x 250 g", {}),
        ("Net weight: 0,250 kg", {"pack_size_g": 250}),
        ("EAN: 0 051230 001017", {"ean": "0051230001017"}),
        ("Allergens: wheat; may contain soya", {"allergens": ["gluten"], "traces": ["soy"]}),
        ("Contains: gluten, no egg", {"allergens": ["gluten"]}),
        ("## Allergens\n\n- Gluten\n- Soy (traces)", {"allergens": ["gluten"]}),
        ("## Allergens\n\nFree from:\n\n- egg\n- milk", {}),
        ("Protein 12 g fat 1 g", {"protein_g": 12, "fat_g": 1}),
        ("Fat:\N{NO-BREAK SPACE}1 g. Units per carton: 12", {"fat_g": 1, "units_per_carton": 12}),
        ("## Traces\n\n| Allergen | Example |\n|-|-|\n| Soy | lecithin |", {"traces": ["soy"]}),
        ("List price: €9.40 per kg", {}),
        ("Soy: no traces", {}),
        ("May contain: to be confirmed", {}),
        ("May contain: no data", {}),
        ("Shelf life: 24-36 months", {}),
        ("Shelf life: 30", {}),
        ("Shelf life once opened: 3 months", {}),
        ("Protein: min 12 g", {}),
        ("Fat: 2 g max.", {}),
        ("Protein: 12 g (minimum)", {}),
        ("List price: min EUR 9.40", {}),
        ("Shelf life: 24 months or more", {}),
        ("Shelf life: two-three years", {}),
        ("Shelf life: twenty-thirty months", {}),
        ("Shelf life: 24—36 months", {}),
        ("Net weight: 1/2 kg", {}),
        ("Protein: 12 g/100 g", {"protein_g": 12}),
        ("The shelf life is 24 to 36 months.", {}),
        ("The shelf life is one to two years.", {}),
        ("The shelf life ranged from 24 to 36 months.", {}),
        ("The shelf life is up to 36 months.", {}),
        ("The shelf life has been extended from 24 to 36 months.", {"shelf_life_months": 36}),
        (f"Shelf life of {SKU} - 36 months.", {"shelf_life_months": 36}),
        ("It has 11-13 g of protein.", {}),
        ("It has less than 2 g of fat.", {}),
        ("It has <2 g of fat.", {}),
        ("Protein: 11 g - 13 g", {}),
        ("It has 11 g to 13 g of protein.", {}),
        ("Protein per serving: 10 g", {}),
        ("Carton net weight: 10 kg", {}),
        ("Unlike this one, PAS-ORZ-500 may contain soy.", {}),
        ("It may contain soy. That statement was withdrawn.", {}),
        ("This sheet supersedes any previous version. The shelf life is 30 months.", {"shelf_life_months": 30}),
        ("This sheet supersedes all previous versions. They said that it may contain soy.", {}),
        ("Proposed shelf life: 48 months", {}),
        ("## Draft changes\n\nShelf life: 48 months", {}),
        ("<!-- Shelf life: 48 months -->", {}),
        ("Status: superseded\n\nShelf life: 48 months", {}),
        ("> DRAFT - do not use\n\nShelf life: 48 months", {}),
        ("This sheet has been withdrawn.\n\nShelf life: 48 months", {}),
    ],
)
def test_wording(read, text, expected):
    reading = read({"a.md": SHEET + text})
    assert (stated(reading), reading.conflicts) == (expected, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.md", f"# Tariff\n\n## Prices\n\n- {SKU}: € 9,40\n- PAS-ORZ-500: € 7,00"),
        ("p.md", f"| SKU | Old price | Price (EUR) |\n|-|-|-|\n| {SKU} | 8.00 | 9.40 |"),
        ("p.md", f"| SKU | EUR per carton |\n|-|-|\n| {SKU} | 9.40 |\n| PAS-ORZ-500 | 7.00 |"),
        ("p.yml", f"- {{sku: {SKU}, price_eur: 9.40}}\n- {{sku: {SKU}, price_eur: 11, status: draft}}"),
        ("p.txt", f"Prices\n\nThe list price of {SKU} is 9.40 euros."),
    ],
)
def test_price_layouts(read, name, text):
    assert stated(read({name: text})) == {"list_price_eur": 9.4}


@pytest.mark.parametrize("other", ["b.md", "copy/a.md"])
def test_disagreement_leaves_the_property_unset(read, other):
    reading = read({"a.md": SHEET + "Shelf life: 2 years", other: SHEET + "Shelf life: 30 months"})
    assert stated(reading) == {}
    assert [(each.key, each.property) for each in reading.conflicts] == [(SKU, "shelf_life_months")]
    assert [each.properties["disputed"] for each in reading.records if each.label == "Fact"] == [True, True]
    assert [each.file for each in reading.failures] == ([] if other == "b.md" else [other])


def test_a_document_can_replace_another(read):
    newer = SHEET + "Supersedes: DOC-7, DOC-8 and DOC-1\n\nShelf life: 30 months"
    assert stated(read({"DOC-1.md": SHEET + "Shelf life: 2 years", "DOC-2.md": newer})) == {"shelf_life_months": 30}


@pytest.mark.parametrize(
    "text",
    [
        "The operator replaces a torn label as described in DOC-1.",
        "This sheet supersedes DOC-9 and complements DOC-1.",
        "Supersedes: DOC-9; see also DOC-1",
    ],
)
def test_a_document_that_is_only_cited_is_not_replaced(read, text):
    assert stated(read({"DOC-1.md": SHEET + "Shelf life: 2 years", "DOC-2.md": text})) == {"shelf_life_months": 24}


def test_a_hand_written_page(demo):
    page = record(demo, "DOC-120")
    assert (page.properties["tags"], page.properties["audience"]) == (["onboarding", "phones"], "new staff")
    assert {link.key for link in page.links} == {"DOC-113", "DOC-114", "DOC-116", "PAS-TRO-500", "PAS-TRO-BIO-500"}


def test_front_matter_cannot_override_bookkeeping(read):
    text = "---\n_source: x\nfile: x\nname: x\nReview date: soon\n---\n# Title"
    expected = {"name": "Title", "file": "note.md", "text": text, "review_date": "soon"}
    assert stated(read({"note.md": text}), "note") == expected


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        pytest.param("bomb.yaml", BOMB, "expands", id="bomb"),
        pytest.param("deep.yaml", "[" * 50 + "]" * 50, "nests", id="deep"),
        pytest.param("big.txt", "x\n" * MAX_FILE_BYTES, "larger", id="big"),
        pytest.param("stars.md", "*a " * 600 + "b* " * 600, "nests", id="stars"),
        ("loop.yaml", "&a [*a]", "not valid"),
        ("twice.yaml", "ean: 1\nean: 2", "twice"),
        ("wide.md", "é".encode("utf-16"), "UTF-8"),
        ("scan.pdf", b"%PDF", "damaged"),
        ("scan.tiff", b"II*", "save it as PDF"),
    ],
)
def test_a_bad_file_is_reported_and_the_rest_read(read, name, content, cause):
    reading = read({name: content, "good.md": "# Good"})
    assert [(each.file, cause in each.cause) for each in reading.failures] == [(name, True)]
    assert [each.key for each in reading.records] == ["good"]


@settings(max_examples=25)
@given(st.integers(1, 999), st.sampled_from(".,"), st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_a_number_is_read_however_it_was_saved(read, tenths, point, newline, mark):
    text = f"{mark}{SHEET}Fat: {tenths // 10}{point}{tenths % 10} g\n".replace("\n", newline)
    assert stated(read({"a.md": text})) == {"fat_g": tenths / 10}


PIECES = ["# ", "- ", "|", "|-|-|", "\n", "\n\n", ": ", "---", "[", "]", "> ", "Fat", "1,", "2 g", "draft", SKU, "  "]


@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["a.md", "a.txt", "a.yaml"]))
def test_any_file_is_a_document_or_a_failure(read, pieces, name):
    reading = read({name: "".join(pieces)})
    assert len(reading.failures) + sum(each.label == "Document" for each in reading.records) == 1


def test_a_rule_for_an_unknown_property_names_its_line(tmp_path, schema):
    (file := tmp_path / "facts.yaml").write_text("subjects:\n  Product:\n    facts:\n      colour: {labels: colour}\n")
    with pytest.raises(DeclarationError, match=r"line 4.*colour"):
        load_rules(file, schema)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_is_reported_in_printable_form(read):
    reading = read({os.fsdecode(b"qualit\xe0.md"): "# Quality", "returns.md": "# Returns"})
    assert [*map(str, reading.failures)] == [r"qualit\xe0.md: its name is not UTF-8; rename it"]
    assert [record.key for record in reading.records] == ["returns"]


def test_a_bound_that_a_rule_spells_out_is_the_value(read):
    reading = read({"a.md": "# Returns policy\n\nClaims are accepted up to 14 days after delivery."})
    assert stated(reading, "returns") == {"window_days": 14}


def test_a_folder_that_is_not_entered_is_reported(tmp_path, monkeypatch, rules, schema):
    for name in ("open", "shut"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.md").write_text("Some words.")
    (tmp_path / "link").symlink_to(tmp_path / "open")
    monkeypatch.setattr(os, "access", lambda path, _: path.name != "shut")  # no permission keeps root out
    reading = read_documents(tmp_path, rules, schema)
    assert [each.key for each in reading.records] == ["open"]
    assert [failure.file for failure in reading.failures] == ["link", "shut"]
    with pytest.raises(BrainError, match="cannot be opened"):
        read_documents(tmp_path / "shut", rules, schema)
