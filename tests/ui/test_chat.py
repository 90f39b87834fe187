"""Asking in the browser, and the list of chats."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from agent.answer import Answer

PAGE = "https://peaks.example/everest"
OVERDUE = "Which invoices are overdue?"
COUNT = "How many active customers do we have?"


def box(page):
    return page.get_by_role("combobox", name="Question")


def button(scope, name):
    return scope.get_by_role("button", name=name)


def ask(page, question):
    exchanges = page.locator("article.exchange")
    earlier = exchanges.count()
    box(page).fill(question)
    box(page).press("Enter")
    expect(exchanges).to_have_count(earlier + 1)
    return exchanges.nth(earlier)


def stored(app, page):
    return [turn["answer"] for turn in app.api.get(f"/chats/{page.url.rpartition('/')[2]}").json()["turns"]]


def expect_lit(page, answer):
    ids = {node["id"] for node in answer["evidence"]["nodes"]}
    lit = page.locator("[data-node][data-lit=true]")
    assert ids
    expect(lit).to_have_count(len(ids))
    expect(page.locator(f"[data-node={json.dumps(min(ids))}]")).to_have_attribute("data-lit", "true")
    assert set(lit.evaluate_all("all => all.map(each => each.dataset.node)")) == ids


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8-sig")


@pytest.fixture
def chat(page):
    page.goto("/#/")
    return page


def test_evidence_is_lit_and_tied_to_the_table(app, chat, assert_accessible):
    button(chat, OVERDUE).click()
    first = chat.locator("article.exchange").first
    expect(first).to_contain_text("Read as:")
    [overdue] = stored(app, chat)
    expect_lit(chat, overdue)

    rows, nodes = first.locator("tbody tr"), overdue["table"]["nodes"]
    rows.nth(1).hover()
    expect(chat.locator(f"[data-node='{nodes[1][0]}']")).to_have_attribute("data-hovered", "true")
    chat.locator(f"[data-node='{nodes[-1][0]}']").hover()
    expect(first.locator("tr[data-highlighted=true]")).to_have_count(1)
    expect(rows.last).to_have_attribute("data-highlighted", "true")
    expect(rows.last).to_be_in_viewport()
    assert_accessible(chat)

    ask(chat, COUNT)
    chat.reload()
    expect_lit(chat, stored(app, chat)[1])
    button(first, "Evidence").click()
    expect_lit(chat, overdue)

    button(first, "Copy the answer").click()
    expect(first.get_by_text("Copied")).to_be_attached()
    assert chat.evaluate("navigator.clipboard.readText()") == overdue["answer"]
    button(first, "Cypher").click()
    button(first, "Open in the workbench").first.click()
    expect(chat.locator(".cm-content").first).to_contain_text(overdue["queries"][0]["cypher"].splitlines()[0])


def test_markup_in_a_name_stays_text(app, chat):
    box(chat).fill("Tell me about Zaffer")
    expect(chat.get_by_role("option").first).to_contain_text(app.markup_name)
    answer = ask(chat, f"Tell me about {app.markup_key}")
    expect(answer.locator(".answer")).to_contain_text(app.markup_name)
    button(answer, "crm/customers").click()
    expect(chat.get_by_role("dialog")).to_contain_text(app.markup_name)
    chat.keyboard.press("Escape")
    expect(ask(chat, "List the customers").locator("tbody")).to_contain_text(app.markup_name)
    expect(ask(chat, app.markup_name).locator(".question")).to_have_text(app.markup_name)
    expect(chat.locator(".thread :is(img, strong, a):not(.answer-tools > a)")).to_have_count(0)


def test_a_name_is_completed_and_an_ambiguous_one_chosen(app, chat, assert_accessible):
    box(chat).fill("Where is caffe sant")
    expect(chat.get_by_role("option").first).to_contain_text("Caffè Sant'Orsola")
    box(chat).press("ArrowDown")
    assert_accessible(chat)
    box(chat).press("Enter")
    expect(box(chat)).to_have_value("Where is Caffè Sant'Orsola")
    box(chat).press("Enter")
    expect(chat.locator(".answer")).to_contain_text("Como")

    unsure = ask(chat, "What is the shelf life of vermicelli?")
    expect(unsure).to_contain_text("Needs a choice")
    button(unsure.get_by_role("group", name="Choose one"), "PAS-VER-500").click()
    expect(chat.locator(".answer[data-status=answered]").last).to_contain_text("30 months")

    declined = ask(chat, "How many blorgs do customers have?")
    expect(declined).to_contain_text("Not understood")
    suggestion = stored(app, chat)[-1]["suggestions"][0]
    expect(declined.get_by_text(suggestion)).to_have_count(1)
    button(declined, suggestion).click()
    expect(chat.locator(".answer[data-status=answered]")).to_have_count(3)


@pytest.mark.parametrize(
    ("key", "document", "marked"),
    [("PAS-VER-500", "DOC-101", "Shelf life: 30 months"), ("PAS-LUM-500", "DOC-105", "Shelf life ......... 30 months")],
)
def test_a_source_opens_at_the_cited_passage(chat, key, document, marked):
    chip = button(ask(chat, f"What is the shelf life of {key}?"), document)
    chip.click()
    expect(chat.get_by_role("dialog").locator("mark, .cited")).to_have_text([marked])
    chat.keyboard.press("Escape")
    expect(chip).to_be_focused()


def test_a_cut_table_is_saved_whole(app, chat, assert_accessible):
    answer = ask(chat, "List all orders")
    ask(chat, COUNT)
    table = stored(app, chat)[0]["table"]
    assert len(table["rows"]) < table["total"]
    expect(answer.locator(".answer")).to_contain_text(f"{len(table['rows'])} of {table['total']}")
    button(answer, "Save as").click()
    with chat.expect_download() as download:
        button(answer, "PDF").click()
    text = " ".join(page.extract_text() for page in PdfReader(download.value.path()).pages)
    assert len(set(re.findall(r"ORD-\d+-\d+", text))) == table["total"]
    assert table["rows"][0][0] in saved(chat, button(answer, "HTML deck"))[1]
    assert len(stored(app, chat)) == 2
    assert_accessible(chat)


def test_a_models_rows_are_saved_as_csv_that_says_it_is_cut(app, chat):
    answer = app.api.post("/ask", json={"question": "List all orders"}).json() | {"basis": "model_query"}
    table = answer["table"]
    chat.route("**/chat/stream", lambda route: route.fulfill(body=f"event: answer\ndata: {json.dumps(answer)}\n\n"))
    part = f"{len(table['rows'])} of {table['total']}"
    name, text = saved(chat, button(ask(chat, "List all orders"), f"CSV first {part} rows"))
    heading, *rows = csv.reader(text.splitlines())
    assert part.replace(" ", "-") in name
    assert heading == table["columns"]
    assert [row[0] for row in rows] == [row[0] for row in table["rows"]]
    assert re.fullmatch(r".+ \(CUST-\d+\)", rows[0][heading.index("customer")])


def test_a_chart_has_a_bar_for_each_row_and_its_labels_as_text(app, chat, assert_accessible):
    chart = ask(chat, "Number of customers by channel").get_by_role("figure", name="Number of customers")
    rows = stored(app, chat)[0]["table"]["rows"]
    expect(chart.locator(".mark-rect path")).to_have_count(len(rows))
    assert set(chart.locator("text").all_text_contents()) == {str(cell) for row in rows for cell in row}
    assert_accessible(chat)


def test_refreshing_answers_again_in_place(app, chat):
    key, formula = "CUST-0009", "=HYPERLINK(1)"
    name = app.source.row("customers", key)["company_name"]
    answer = ask(chat, f"Tell me about {key}")
    try:
        app.source.edit("customers", key, {"company_name": formula})
        button(answer, "Refresh").click()
        expect(answer).to_contain_text(formula)
        assert len(stored(app, chat)) == 1
    finally:
        app.source.edit("customers", key, {"company_name": name})
        app.api.post("/ask", json={"question": f"Tell me about {key}", "fresh": True})


def test_a_deck_is_sandboxed(app, chat):
    answer = ask(chat, f"Make a deck for {app.markup_key}")
    expect(answer.locator("iframe")).to_have_attribute("sandbox", "")
    expect(answer.frame_locator("iframe").locator("header").first).to_contain_text(app.markup_name)
    assert saved(chat, button(answer, "Save the deck"))[1] == stored(app, chat)[0]["answer"]


def test_a_failed_send_keeps_the_text_and_a_stale_answer_warns(app, chat, errors):
    held = []
    chat.route("**/chat/stream", lambda route: held.append(route))
    box(chat).fill(COUNT)
    with chat.expect_request("**/chat/stream"):
        box(chat).press("Enter")
    expect(chat.get_by_text("Reading the question")).to_be_visible()
    with chat.expect_console_message(lambda message: "ERR_FAILED" in message.text):
        held.pop().abort()
    errors.clear()
    expect(chat.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(box(chat)).to_have_value(COUNT)

    answer = app.api.post("/ask", json={"question": COUNT}).json() | {"stale": True, "artifact_url": f"{app.url}/a.pdf"}
    chat.route("**/chat/stream", lambda route: route.fulfill(body=f"event: answer\ndata: {json.dumps(answer)}\n\n"))
    box(chat).press("Enter")
    expect(chat.get_by_text("may be out of date")).to_be_visible()
    expect(chat.get_by_role("link", name="Download the file")).to_have_attribute("href", answer["artifact_url"])
    expect(chat.get_by_role("alert")).to_have_count(0)


def test_an_answer_from_outside_is_marked_and_links_its_pages(chat):
    answer = Answer(answer="Everest.", status="answered", verticale="crm", basis="outside", sources=[PAGE])
    chat.route(
        "**/chat/stream", lambda route: route.fulfill(body=f"event: answer\ndata: {answer.model_dump_json()}\n\n")
    )
    exchange = ask(chat, "Search the web for the tallest mountain")
    expect(exchange).to_contain_text("From outside the company’s records")
    expect(exchange.get_by_role("link", name="peaks.example")).to_have_attribute("href", PAGE)
    expect(exchange.get_by_title("Source area")).to_have_count(0)


def test_chats_are_found_renamed_and_deleted(app, page):
    for chat_id, question in (("one", OVERDUE), ("two", COUNT)):
        app.api.post("/chat", json={"session_id": chat_id, "message": question})
    page.goto("/#/")
    chats = page.get_by_role("region", name="Chats")
    expect(chats.get_by_role("link")).to_have_count(2)
    chats.get_by_role("searchbox").fill("overdue")
    expect(chats.get_by_role("link")).to_have_text([f"{OVERDUE}just now"])
    chats.get_by_role("link").click()
    expect(page.locator(".question")).to_have_text(OVERDUE)

    button(chats, "Rename").click()
    page.keyboard.type("Debts")
    page.keyboard.press("Enter")
    expect(chats.get_by_role("link")).to_have_text(["Debtsjust now"])
    button(chats, "Delete Debts").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("heading", name="What would you like to know")).to_be_visible()
    assert [each["id"] for each in app.api.get("/chats").json()] == ["two"]
