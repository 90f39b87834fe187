"""What each role is offered, and the chat widget on another origin's page."""

from contextlib import contextmanager
from uuid import uuid4

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from api.listener import http_server, listen, local_url
from store.keys import Keys

KEY = "a-key-of-sixteen-letters"
ASKERS_VIEWS = {"Ask", "Graph", "Reports", "Insights", "Wiki", "Runs"}
HOST_PAGE = """<!doctype html><html lang="en"><title>Intranet</title>
<style>* {{ font-size: 40px !important; text-transform: uppercase !important }} input {{ display: none }}</style>
<main><h1>Intranet</h1><button>Ours</button></main>
<script src="{url}/widget.js"></script>"""


@contextmanager
def site_with_widget(serve, *, listed=True, **settings):
    with listen("127.0.0.1", 0) as listener:
        origin = local_url(listener)
        with (
            serve(brain_api_key=KEY, brain_allowed_origins=origin if listed else "", **settings) as url,
            http_server(HTMLResponse(HOST_PAGE.format(url=url)), listener),
        ):
            yield origin


def ask(page, question):
    field = page.get_by_label("Your question")
    field.fill(question)
    field.press("Enter")
    expect(page.get_by_text("Looking it up")).to_have_count(0)


def test_the_widget_holds_a_conversation_on_a_listed_origin(app, serve, page, assert_accessible):
    with site_with_widget(serve, brain_public_ask=True) as origin:
        page.goto(origin)
        launcher, log = page.get_by_role("button", name="Ask Company Brain"), page.get_by_role("log")
        launcher.press("Enter")
        expect(page.get_by_label("Your question")).to_be_focused()
        ask(page, "How many invoices are overdue?")
        ask(page, "And paid?")
        paid = sum(invoice["status"] == "paid" for invoice in app.source.tables["invoices"])
        expect(log.locator("> div").last.locator("p").first).to_contain_text(f"{paid} ")
        ask(page, f"Tell me about {app.markup_key}")
        ask(page, "<b>Bold</b>?")
        expect(log).to_contain_text(app.markup_name)
        expect(log.locator("img, a, b")).to_have_count(0)
        ask(page, "List the overdue invoices as Excel")
        with page.expect_download() as download:
            log.get_by_role("link", name="Download the file").click()
        assert download.value.suggested_filename.endswith(".xlsx")
        expect(log).to_have_css("font-size", "14px")
        expect(log).to_have_css("text-transform", "none")
        expect(page.get_by_role("button", name="Ours")).to_have_css("min-height", "0px")
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(log).to_be_hidden()
        expect(launcher).to_be_focused()
        assert page.context.storage_state() == {"cookies": [], "origins": []}


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [({"listed": False, "brain_public_ask": True}, "BRAIN_ALLOWED_ORIGINS"), ({}, "BRAIN_PUBLIC_ASK")],
)
def test_the_widget_is_refused_elsewhere_and_says_why(serve, page, errors, settings, remedy):
    with site_with_widget(serve, **settings) as origin:
        page.goto(origin)
        page.get_by_role("button", name="Ask Company Brain").click()
        ask(page, "How many suppliers do we have?")
        expect(page.get_by_role("log")).to_contain_text(remedy)
        expect(page.get_by_label("Your question")).to_have_value("How many suppliers do we have?")
    assert errors
    errors.clear()


@pytest.mark.parametrize("role", ["asker", "analyst"])
def test_a_role_is_offered_only_what_it_can_use(app, serve, page, role):
    is_analyst = role == "analyst"
    with serve(brain_api_key=KEY) as url:
        page.goto(url)
        page.get_by_label("API key").fill(Keys(app.brain.store).add(str(uuid4()), role))
        page.keyboard.press("Enter")
        page.get_by_role("combobox").first.fill("How many invoices are overdue?")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Cypher", exact=True).click()
        expect(page.get_by_role("button", name="Copy the Cypher").first).to_be_visible()
        assert bool(page.get_by_role("button", name="Open in the workbench").count()) == is_analyst
        views = set(page.get_by_role("navigation", name="Views").get_by_role("link").all_inner_texts())
        assert views >= {"Ask", "Graph", "Wiki"}
        assert views >= {"Workbench", "Sources"} if is_analyst else views == ASKERS_VIEWS
        page.goto(f"{url}/#/sources")
        expect(page.get_by_text("how fresh it is" if is_analyst else "has no access")).to_be_visible()
        expect(page.get_by_role("button", name="Refresh now")).to_have_count(0)
