"""The Reports view."""

from playwright.sync_api import expect


def test_a_report_is_asked_for_in_the_chat(page, assert_accessible):
    page.goto("/#/reports")
    form = page.get_by_role("form", name="Account brief")
    form.get_by_label("Customer").fill("Bottega Fiord")
    expect(form.locator("datalist option[value=CUST-0001]")).to_be_attached()
    assert_accessible(page)
    form.get_by_label("Customer").fill("CUST-0001")
    form.get_by_label("Format").select_option("Excel")
    form.get_by_role("button", name="Ask").click()
    exchange = page.locator("article.exchange")
    expect(exchange).to_contain_text("Bottega Fiordaliso")
    expect(exchange).to_contain_text("The Excel workbook is ready")
