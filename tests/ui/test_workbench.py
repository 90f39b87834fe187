import csv
import json

import pytest
from playwright.sync_api import expect

from tests.ui.test_explorer import expect_lit, press


@pytest.fixture
def editor(page):
    page.goto("/#/workbench")
    return page.get_by_role("textbox", name="Cypher")


def run(page, cypher, parameters=""):
    page.get_by_role("textbox", name="Cypher").fill(cypher)
    page.get_by_label("Parameters").fill(parameters)
    page.keyboard.press("Control+Enter")


def cells(page):
    return page.get_by_label("Results").get_by_role("cell")


def test_completion_follows_the_schema(page, editor, assert_accessible):
    expect(page.get_by_text("Start from an example")).to_be_visible()
    assert_accessible(page)
    for typed, offered in [
        ("MATCH (c:Cust", ["Customer"]),
        ("MATCH (c:Supplier)-[:", ["SUPPLIES", "ABOUT", "MENTIONS"]),
        ("MATCH (c:Customer), (o:Order) WHERE c.pay", ["payment_terms_days"]),
        ("MATCH (o:Opportunity {stage: 'won', val", ["value_eur"]),
        ("MATCH (o:Opportunity) WHERE o.stage = 'neg", ["negotiation"]),
    ]:
        editor.fill(typed)
        editor.press("Control+Space")
        expect(page.locator(".cm-completionLabel")).to_have_text(offered)
    page.get_by_role("option", name="negotiation").click()
    expect(editor).to_contain_text("'negotiation")


def test_a_result_is_a_table_or_a_graph_and_its_text_stays_text(app, page, editor, assert_accessible):
    query, parameters = "MATCH (c:Customer {key: $key})-->(n) RETURN c.name, c, n", {"key": app.markup_key}
    run(page, query, json.dumps(parameters))
    expect(cells(page).first).to_have_text(app.markup_name)
    expect(cells(page).nth(1).get_by_role("link")).to_contain_text(app.markup_name)
    assert_accessible(page)
    press(page, "Graph")
    evidence = app.api.post("/cypher", json={"query": query, "parameters": parameters}).json()["evidence"]
    expect_lit(page, {node["id"] for node in evidence["nodes"]})


def test_a_cut_result_says_so_and_its_file_is_whole(page, editor):
    run(page, "UNWIND range(1, 2500) AS n RETURN n")
    expect(page.get_by_text("There are more")).to_be_visible()
    press(page, "Next rows")
    expect(cells(page).first).to_have_text("101")
    with page.expect_download() as download:
        press(page, "CSV")
    assert len([*csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())]) == 2500


def test_faults_are_explained(page, editor, errors):
    run(page, "MATCH (c:Custmer) RETURN c")
    expect(page.get_by_role("note")).to_contain_text("Customer")
    run(page, "RETURN $n", "{n: 1}")
    expect(page.get_by_role("alert")).to_contain_text("The parameters are not JSON")
    run(page, "CREATE (n)")
    expect(page.get_by_role("alert")).to_contain_text("CREATE is not allowed")
    assert "400" in errors.pop()


def test_saved_queries_and_history_outlive_the_page(app, page, editor):
    run(page, "RETURN $n / 2 AS half", '{"n": 3.0}')
    press(page, "Save")
    page.get_by_label("Name").fill("One half")
    press(page, "Save for everyone")
    expect(page.get_by_label("Name")).to_be_hidden()
    editor.fill("RETURN 'never run'")
    page.reload()
    press(page, "Saved")
    press(page, "Delete one-half")
    press(page, "Undo")
    expect(page.get_by_text("Deleted one-half")).to_be_hidden()
    press(page, "one-half")
    press(page, "Run")
    expect(cells(page)).to_have_text(["1.5"])
    press(page, "History")
    expect(page.get_by_label("Library").locator("code")).to_have_text(["RETURN $n / 2 AS half", "RETURN 'never run'"])
    app.api.delete("/queries/one-half").raise_for_status()


def test_a_template_is_a_form_that_finds_keys(app, page, editor, assert_accessible):
    [product] = app.api.get("/wiki", params={"label": "Product", "limit": 1}).json()["sections"][0]["entries"]
    press(page, "Templates")
    page.get_by_role("button", name="supply_chain").click()
    page.get_by_label("Product keys").fill(product["name"])
    page.get_by_label("Matches").get_by_text(product["key"]).click()
    page.keyboard.press("Enter")
    expect(cells(page).first).to_contain_text(product["key"])
    assert_accessible(page)
    press(page, "Edit as Cypher")
    press(page, "Run")
    expect(cells(page).first).to_contain_text(product["key"])


def test_an_answers_cypher_runs_with_its_dates_and_lists(app, page):
    question = "How many open or shipped orders were placed since 2020-01-01?"
    total = app.api.post("/ask", json={"question": question}).json()["table"]["total"]
    page.goto("/")
    page.get_by_label("Conversation").locator("textarea").fill(question)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Cypher").click()
    page.get_by_role("button", name="workbench").first.click()
    expect(page.get_by_label("Parameters")).to_contain_text("2020-01-01")
    press(page, "Run")
    assert total > 0
    expect(cells(page).first).to_have_text(str(total))
