from urllib.parse import quote

from playwright.sync_api import expect


def test_pages_are_found_and_linked_to_each_other_and_the_graph(app, page, assert_accessible):
    document = app.api.get("/documents/DOC-113").json()
    page.goto("/#/wiki")
    expect(page.get_by_role("heading", name="Documents", exact=True)).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Search the wiki").fill("doc-113")
    page.get_by_label("Pages").get_by_role("link", name="DOC-113").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(document["title"])
    page.get_by_label("Links", exact=True).get_by_role("link", name="PAS-TRO-500").click()
    expect(page.get_by_label("Backlinks").get_by_role("link", name="DOC-113")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="list price eur").first).to_contain_text("9.4")
    assert_accessible(page)
    page.get_by_role("link", name="Show in the graph").click()
    expect(page.get_by_role("link", name="wiki").last).to_have_attribute("href", "#/wiki/Product%3APAS-TRO-500")


def test_a_name_stays_text_and_a_missing_page_says_so(app, page, errors):
    page.goto(f"/#/wiki/{quote(f'Customer:{app.markup_key}')}")
    expect(page.get_by_role("heading", level=1)).to_have_text(app.markup_name)
    page.goto(f"/#/wiki/{quote('Customer:a/b 100%25', safe='')}")
    expect(page.get_by_role("alert")).to_contain_text("There is no page for Customer:a/b 100%25.")
    assert "404" in errors.pop()
    assert app.api.get("/documents/a/b").status_code == 404
