import re

import pytest
from playwright.sync_api import expect

KEY = "a-key-of-sixteen-letters"


def test_the_page_has_a_strict_policy_and_loads_nothing_from_elsewhere(app, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    policy = page.goto("/").headers["content-security-policy"]
    expect(page.get_by_role("region", name="Conversation").first).to_be_visible()
    assert "default-src 'none'; script-src 'self';" in policy
    assert [url for url in asked if not url.startswith(app.url)] == []


def test_the_theme_follows_the_system_until_one_is_chosen(page, assert_accessible):
    page.emulate_media(color_scheme="dark")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".pane-conversation")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Use the light theme").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_side_panes_collapse_and_stay_so(page):
    page.goto("/")
    for name in ("Chats", "Graph"):
        page.get_by_role("button", name=name, exact=True, expanded=True).click()
    page.reload()
    expect(page.locator(".pane-conversation")).to_be_visible()
    expect(page.locator(".pane-chats, .pane-graph")).to_have_count(0)


def test_a_phone_shows_one_pane_at_a_time(page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/")
    expect(page.locator(".panes > section:visible")).to_have_class(["pane-conversation"])
    page.get_by_role("button", name="Graph", exact=True).click()
    expect(page.locator(".panes > section:visible")).to_have_class(["pane-graph"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("address", ["nowhere", "wiki/Caff%C3"])
def test_an_unknown_address_leads_back(page, address):
    page.goto(f"/#/{address}")
    page.get_by_role("link", name="Ask a question").click()
    expect(page.locator(".pane-conversation")).to_be_visible()


def test_the_key_is_asked_for_once_and_never_kept(serve, page, errors, assert_accessible):
    with serve(brain_api_key=KEY) as url:
        page.goto(f"{url}/#/sources")
        field = page.get_by_label("API key")
        field.fill("a guess")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("not this server's key")
        assert_accessible(page)
        assert [bool(re.search("401", error)) for error in errors] == [True]
        errors.clear()

        field.fill(KEY)
        field.press("Enter")
        expect(page.get_by_role("link", name="Sources")).to_have_attribute("aria-current", "page")
        page.reload()
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        assert KEY not in str(page.context.storage_state())
        assert page.evaluate("document.cookie") == ""

        # A request that the view sent after signing out would be refused.
        expect(page.get_by_role("region", name="What changed")).to_contain_text("on record")
        page.get_by_role("button", name="Sign out").click()
        expect(field).to_be_visible()


def test_a_failed_sign_out_says_so(serve, page, errors):
    with serve(brain_api_key=KEY) as url:
        page.goto(url)
        page.get_by_label("API key").fill(KEY)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        page.route("**/session", lambda route: route.abort() if route.request.method == "DELETE" else route.fallback())
        with page.expect_console_message(lambda message: "ERR_FAILED" in message.text):
            page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_role("alert")).to_contain_text("You are still signed in.")
    assert all("ERR_FAILED" in error for error in errors)
    errors.clear()


def test_a_visitor_is_offered_only_asking(serve, page):
    with serve(brain_api_key=KEY, brain_public_ask=True) as url:
        page.goto(url)
        expect(page.get_by_role("navigation", name="Views").get_by_role("link")).to_have_text(["Ask"])
        page.get_by_role("button", name="Sign in").click()
        page.get_by_label("API key").fill(KEY)
        page.keyboard.press("Enter")
        expect(page.locator(".pane-graph")).to_be_visible()
