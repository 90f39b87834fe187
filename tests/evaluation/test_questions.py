import pytest

from companies.aldente.demo import QUESTIONS
from evaluation.questions import load_cases, select
from graphdb.errors import BrainError
from scripts.demo_questions import question_file

GOOD = '{"id": "a", "question": "Perché?"}\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "questions.jsonl"


def test_a_file_saved_on_windows_reads_like_a_clean_one(file):
    file.write_text(GOOD, "utf-8")
    clean = load_cases(file)
    file.write_text(f"\n{GOOD}\n", "utf-8-sig", newline="\r\n")
    assert load_cases(file) == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "not a JSON object"),
        ("[]", "not a JSON object"),
        ("[" * 100_000, "not a JSON object"),
        (GOOD, "id a is used twice"),
        ('{"id": "b"}', "`question`"),
        ('{"id": "b", "question": "?", "laed": [1]}', "`laed` is not a known key"),
        ('{"id": "b", "question": "?", "lead": [true]}', "`lead` holds"),
        ('{"id": "b", "question": "?", "facts": [" "]}', "`facts` holds"),
        ('{"id": "b", "question": "?", "expect": "decline"}', "`expect`.*'absent'"),
        ('{"id": "b", "question": "?", "only": {"pattern": "(", "ids": []}}', "`only`.*regular expression"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_line_is_named(file, line, message):
    file.write_text(GOOD + line, "utf-8")
    with pytest.raises(BrainError, match=f"questions.jsonl, line 2: .*{message}"):
        load_cases(file)


@pytest.mark.parametrize(
    ("content", "message"), [(None, "Cannot read"), (b"\n", "no questions"), (GOOD.encode("utf-16"), "not UTF-8")]
)
def test_a_bad_file_is_named(file, content, message):
    if content:
        file.write_bytes(content)
    with pytest.raises(BrainError, match=message):
        load_cases(file)


def test_choosing_questions():
    cases = load_cases(QUESTIONS)
    assert select(cases) == cases
    assert [case.id for case in select(cases, ["time", "list"], quick=True)] == ["list-1", "list-2", "time-1", "time-2"]
    with pytest.raises(BrainError, match=r"kind lists.*list, lookup"):
        select(cases, ["lists"])


def test_the_demos_questions_fit_its_rows():
    assert QUESTIONS.read_text("utf-8") == question_file(), "Run python -m scripts.demo_questions"
