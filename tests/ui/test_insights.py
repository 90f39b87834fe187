import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from api import cli

PERSON = "Mattia Dell'Acqua"


def test_a_card_opens_its_rows_its_evidence_and_a_follow_up(page, app, assert_accessible):
    overdue = [row for row in app.source.tables["invoices"] if row["status"] == "overdue"]
    page.goto("/#/insights")
    card = page.get_by_role("article", name="Overdue receivables")
    expect(card).to_contain_text(f"on {len(overdue)} invoices")
    card.get_by_text("All rows").click()
    expect(card.get_by_role("row")).to_have_count(len(overdue) + 1)
    assert_accessible(page)
    card.get_by_role("button", name="Evidence").click()
    expect(page.get_by_role("region", name="Graph")).to_contain_text("Overdue receivables: ")
    page.go_back()
    card.get_by_role("button", name="What is the overdue amount by customer?").click()
    expect(page.get_by_text("Read as: For overdue invoices")).to_be_visible()


def test_the_coach_has_an_address_for_each_person(page, assert_accessible):
    page.goto("/#/insights")
    page.get_by_role("link", name="Rep coach").click()
    page.get_by_label("Person").select_option(PERSON)
    page.reload()
    expect(page.get_by_label("Person")).to_have_value(PERSON)
    expect(page.get_by_role("list", name="Actions").get_by_role("listitem")).to_have_count(3)
    expect(page.get_by_role("article", name="Open pipeline")).to_contain_text("Median of peers")
    assert_accessible(page)


@pytest.mark.parametrize(("view", "route"), [("/#/insights", "**/insights"), ("/#/insights/mattia", "**/coach?*")])
def test_a_view_left_open_says_when_it_could_not_be_read_again(page, errors, view, route):
    page.clock.install()
    page.goto(view)
    expect(page.get_by_role("article").first).to_be_visible()
    page.route(route, lambda request: request.abort())
    with page.expect_console_message(lambda message: "ERR_FAILED" in message.text):
        page.clock.fast_forward("00:30")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("article").first).to_be_visible()
    page.unroute(route)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    errors.clear()


def test_the_routes_and_commands_agree_with_the_view(app):
    def run(*arguments):
        return CliRunner().invoke(cli.app, [*arguments, "--url", app.url])

    assert (
        app.api.get("/insights", params={"language": "it"}).json()["lead"] in run("insights", "--language", "it").stdout
    )
    assert app.api.get("/coach", params={"person": "mattia"}).json()["person"] in run("coach", "mattia").stdout
    assert run("coach", "Nobody").exit_code == 3
    assert app.api.get("/coach", params={"person": "Nobody"}).status_code == 404
    assert app.api.get("/insights", params={"language": "fr"}).status_code == 400
