from playwright.sync_api import expect


def test_an_answer_links_to_its_run(page, assert_accessible):
    page.goto("/")
    box = page.get_by_role("combobox").first
    box.fill("How many suppliers do we have?")
    box.press("Enter")
    page.get_by_title("How this answer was made").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How many suppliers do we have?")
    expect(page.get_by_label("Steps").get_by_role("listitem")).to_contain_text(["screen", "plan", "answer", "cypher"])
    expect(page.get_by_label("Checks")).to_contain_text("6 of 6 passed")
    assert_accessible(page)


def test_runs_are_filtered_and_show_markup_as_text(page, app, assert_accessible):
    message = f"I will call my lawyer about {app.markup_name}"
    for each in (message, "My invoice is wrong"):
        app.api.post("/runs", json={"user_message": each}).raise_for_status()
    page.goto("/#/runs")
    questions = page.get_by_role("rowheader")
    page.get_by_label("queue", exact=True).select_option("human-review")
    expect(questions).to_have_text([message])
    assert_accessible(page)
    page.get_by_role("link", name=message).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(message)
    page.go_back()
    expect(questions).to_have_text([message])
    page.get_by_role("searchbox").press_sequentially("no such words")
    expect(page.get_by_text("No run matches")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_value("no such words")
