from copy import deepcopy

import pytest
from playwright.sync_api import expect

from tests.ui.test_explorer import press


@pytest.fixture
def deals(app):
    """The source's rows, which are put back for the other tests."""
    rows = app.source.tables["opportunities"]
    original = deepcopy(rows)
    yield rows
    rows[:] = original
    app.brain.refresh()


def test_a_refresh_shows_changes_and_holds_back_a_mass_deletion(page, deals, assert_accessible):
    page.goto("/#/sources")
    source = page.get_by_role("table", name="Sources").get_by_role("row").filter(has_text="crm/opportunities")
    expect(source).to_contain_text("Healthy")
    deals[0]["value_eur"] = 4321
    gone = len(deals) - 2
    del deals[2:]
    press(page, "Refresh now")
    expect(page.get_by_label("Held deletions")).to_contain_text(f"crm/opportunities no longer lists {gone} rows")
    expect(source).to_contain_text("Deletion held")
    expect(page.get_by_label("What changed").locator("ins").first).to_have_text("4321")
    expect(page.get_by_label("Latest syncs").get_by_role("row").nth(1)).to_contain_text("Errors")
    assert_accessible(page)

    press(page, "They are really gone")
    press(page, "Delete them")
    expect(page.get_by_text(f"0 updated, {gone} deleted")).to_be_visible()
    expect(source.get_by_role("cell").last).to_have_text("2")
    expect(page.get_by_label("Held deletions")).to_be_hidden()
