import csv

import pytest

from agent.answer import Answer
from evaluation import formats
from evaluation.questions import Case
from evaluation.scores import Report, evaluate
from graphdb.errors import BrainError

AWKWARD = "=1+1 | <b>caffè</b>\nand more"
CASES = [
    Case(id=1, kind="follow_up", history=["a", "b"], question="count", lead=[2], verticale="crm"),
    Case(id=2, kind="lookup", question=AWKWARD, lead=[2]),
    Case(id=3, kind="lookup", question="cut off"),
]


def count_the_history(question, history):
    if question == "cut off":
        raise BrainError("The connection was lost.")
    return Answer(answer=f"{len(history)} turns", status="answered", verticale="crm")


@pytest.fixture
def report():
    return evaluate(CASES, count_the_history)


def test_verdicts_add_up_by_kind_and_a_failed_request_is_wrong(report):
    assert [result.verdict for result in report.results] == ["right", "wrong", "wrong"]
    assert report.results[2].reason == "The connection was lost."
    assert {kind: (score.right, score.wrong) for kind, score in report.kinds.items()} == {
        "follow_up": (1, 0),
        "lookup": (0, 2),
    }
    assert (report.total.evidence_recall, report.total.area_right) == (None, 1)


def test_text_stays_text_in_every_format(report, tmp_path):
    for name in ("r.json", "r.CSV", "r.md"):
        formats.save({"local": report}, tmp_path / name)
    assert Report.model_validate_json((tmp_path / "r.json").read_bytes()) == report
    with (tmp_path / "r.CSV").open(encoding="utf-8-sig", newline="") as file:
        assert [row["question"] for row in csv.DictReader(file)] == ["a → b → count", f"'{AWKWARD}", "cut off"]
    assert r"| 2 | wrong | =1+1 \| \<b\>caffè\</b\> and more |" in (tmp_path / "r.md").read_text("utf-8")


@pytest.mark.parametrize(("name", "message"), [("r.xlsx", r"\.json, \.csv, \.md"), ("no/r.md", "folder exists")])
def test_a_bad_destination_is_named(tmp_path, name, message):
    with pytest.raises(BrainError, match=message):
        formats.check_destination(tmp_path / name)
