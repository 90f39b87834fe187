import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

SUPPLIER, CUSTOMER = "Supplier:SUP-001", "Customer:CUST-0001"
MOST_NODES = 1500


@pytest.fixture
def get(app):
    return lambda path, **query: app.api.get(path, params=query).raise_for_status().json()


def ids(reply):
    return {node["id"] for node in reply["nodes"]}


def line(page, node):
    return page.locator(f'[data-node="{node}"]')


def expect_listed(page, nodes, which="[data-node]"):
    expect(page.locator(which)).to_have_count(len(nodes))
    assert set(page.locator(which).evaluate_all("all => all.map(line => line.dataset.node)")) == nodes


def expect_lit(page, nodes):
    expect_listed(page, nodes, "[data-lit=true]")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def search(page, text):
    page.get_by_label("Search the graph").fill(text)
    page.keyboard.press("Enter")


def ask(page, app, question):
    page.get_by_role("region", name="Conversation").locator("textarea").fill(question)
    page.keyboard.press("Enter")
    evidence = app.api.post("/ask", json={"question": question}).json()["evidence"]
    expect_lit(page, ids(evidence))
    return evidence


def inspector(page):
    return page.get_by_role("region", name="Inspector", exact=True)


def test_the_summary_is_filtered_hidden_and_reset_by_keyboard(page, get):
    summary = get("/graph/summary")
    page.goto("/#/graph")
    expect_listed(page, ids(summary))
    expect(page.get_by_text(f"{len(summary['nodes'])} of {sum(summary['counts'].values()):,} nodes")).to_be_visible()

    lines = page.locator("[data-node]")
    second = lines.nth(1).get_attribute("data-node")
    lines.first.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(inspector(page)).to_be_focused()
    page.keyboard.press("Escape")
    expect(line(page, second)).to_be_focused()

    page.keyboard.press("Enter")
    press(inspector(page), "Hide")
    expect_listed(page, ids(summary) - {second})
    press(page, "Undo")
    press(page, re.compile(r"^Orders \d"))
    expect_listed(page, {node for node in ids(summary) if not node.startswith("Order:")})
    press(page, "Reset the graph")
    expect_listed(page, ids(summary))


def test_a_search_opens_the_inspector_with_markup_as_text(page, app, get, assert_accessible):
    page.goto("/#/graph")
    page.get_by_label("Search the graph").fill("zzzz")
    expect(page.get_by_text("No name or key matches.")).to_be_visible()
    search(page, "zafferano img")
    node = get("/graph/node", id=f"Customer:{app.markup_key}")
    expect(inspector(page).get_by_role("heading", level=2)).to_have_text(app.markup_name)
    expect(inspector(page)).to_contain_text(f"{node['node']['properties']['payment_terms_days']} days")
    expect(inspector(page)).to_contain_text("From crm/customers, checked")
    expect(inspector(page).get_by_role("link")).to_have_attribute("href", f"#/wiki/Customer%3A{app.markup_key}")
    expect(inspector(page)).to_contain_text("Linked to")
    expect(page.locator(".graph-pane img")).to_have_count(0)
    assert_accessible(page)

    press(inspector(page), node["questions"][-1])
    expect(page.get_by_role("region", name="Conversation")).to_contain_text(node["questions"][-1])


def test_neighbours_are_paged_and_expanded(page, get):
    hub = "Material:RAW-CRT-001"
    kind = max(get("/graph/node", id=hub)["neighbours"], key=lambda kind: kind["count"])
    everyone = ids(get("/graph/neighbours", id=hub, limit=500, through_links=True))
    page.goto(f"/#/graph?node={hub}")
    inspector(page).get_by_role("button", expanded=False).filter(has_text=str(kind["count"])).click()
    listed = inspector(page).locator(".inspector-pages .node-line")
    expect(listed).to_have_count(20)
    press(inspector(page), "Show more")
    expect(listed).to_have_count(min(kind["count"], 40))
    expect_listed(page, ids(get("/graph/summary")) | everyone)


def test_a_path_is_lit_and_a_link_brings_the_view_back(page, get):
    path = ids(get("/graph/paths", start=SUPPLIER, end=CUSTOMER))
    page.goto(f"/#/graph?node={SUPPLIER}")
    press(inspector(page), "Pin")
    press(inspector(page), "Path")
    search(page, "CUST-0001")
    expect_lit(page, path)
    press(page, re.compile(r"^Invoices \d"))
    line(page, CUSTOMER).click()
    listed = set(page.locator("[data-node]").evaluate_all("all => all.map(line => line.dataset.node)"))
    press(page, "Copy a link to this view")
    expect(page.get_by_text("A link to this view was copied.")).to_be_visible()

    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link + "&show=Customer:GONE")
    expect(page.get_by_text("The graph no longer has 1 node of this link.")).to_be_visible()
    expect_listed(page, listed)
    expect_lit(page, path & listed)
    expect(line(page, SUPPLIER).get_by_label("Pinned")).to_be_visible()
    expect(inspector(page)).to_contain_text("CUST-0001")


def test_evidence_overrides_filters_says_when_it_is_cut_and_makes_way_for_the_next(page, app, get):
    summary = ids(get("/graph/summary"))
    supplier = min(node for node in summary if node.startswith("Supplier:"))
    page.goto("/#/")
    line(page, supplier).click()
    press(inspector(page), "Hide")
    press(page, re.compile(r"^Materials \d"))
    assert ask(page, app, "List all order lines with their order and product")["truncated"]
    expect(page.get_by_text("there are more than are shown")).to_be_visible()

    evidence = ids(ask(page, app, f"Which materials does {supplier.partition(':')[2]} supply?"))
    assert supplier in evidence
    expect_listed(page, summary | evidence)


def test_the_nodes_held_are_bounded(page, get):
    everything = sorted(ids(get("/graph", limit=5000)))
    assert len(everything) > MOST_NODES
    page.goto("/#/graph?" + urlencode({"show": everything}, doseq=True))
    expect(page.locator("[data-node]")).to_have_count(MOST_NODES)


@pytest.mark.webgl
def test_the_picture_is_saved_and_gives_way_to_the_list(page, get):
    page.goto("/#/graph")
    with page.expect_download() as saving:
        press(page, "Save as PNG")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "List view")
    expect_listed(page, ids(get("/graph/summary")))
