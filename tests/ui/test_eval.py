import json
from contextlib import nullcontext
from datetime import date

from playwright.sync_api import expect

from api.evaluating.golden import GoldenSet

CYPHER = "MATCH (s:Supplier) RETURN count(s) AS suppliers, collect(s) AS evidence"


def test_the_golden_set_shows_accuracy_and_misses(app, page, tmp_path, monkeypatch, assert_accessible):
    suppliers, file = len(app.source.tables["suppliers"]), tmp_path / "golden.jsonl"
    cases = [
        {"id": number, "kind": "head_count", "question": "How many suppliers?", "lead": [number]}
        for number in (suppliers, suppliers + 1)
    ]
    file.write_text("\n".join(map(json.dumps, cases)))
    monkeypatch.setattr(app.brain, "golden", GoldenSet(lambda: file, lambda: nullcontext(app.brain.agent), date.today))
    page.goto("/")
    page.get_by_role("link", name="Eval").click()
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("row", name="Head count")).to_contain_text("50%")
    page.get_by_text(f"the first paragraph lacks {suppliers + 1}").click()
    expect(page.get_by_text(f"{suppliers} suppliers.")).to_be_visible()
    assert_accessible(page)


def test_a_declined_question_is_promoted_to_a_file(app, page):
    question = "How <b>uffish</b> are we?"
    app.api.post("/ask", json={"question": question})
    page.goto("/")
    page.get_by_role("link", name="Eval").click()
    page.get_by_role("row", name=question).get_by_role("button", name="Promote").click()
    page.get_by_label("Name").fill("Uffish count")
    page.get_by_label("Cypher").fill(CYPHER)
    page.get_by_role("button", name="Try it").click()
    expect(page.get_by_text(f"Suppliers: {len(app.source.tables['suppliers'])}.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download uffish_count.cypher").click()
    assert CYPHER in download.value.path().read_text()
