import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.answer import Answer, Evidence, Node
from evaluation.judge import evidence_recall, judge
from evaluation.prose import Prose
from evaluation.questions import Case


def case_of(**expected):
    return Case(id="q", question="?", **expected)


def verdict(text, expected, **fields):
    return judge(case_of(**expected), Answer(**{"answer": text, "status": "answered", "verticale": "crm"} | fields))[0]


@pytest.mark.parametrize(
    ("text", "fact", "stated"),
    [
        ("It is 741,000 EUR.", 740_812, True),
        ("It is 740,900 EUR.", 740_812, False),
        ("It is 700,000 EUR.", 740_812, False),
        ("1,004 orders", 1003, False),
        ("12.5%", 12.47, True),
        ("It fell: -12.", 12, False),
        ("It fell: -12.", -12, True),
        ("0 orders", 0, True),
        ("CUST-0012, ORD-2026-0012, 2026-12-12, Penne n.12", 12, False),
        ("CUST-0012", "cust-001", False),
        ("CAFFÈ  Sant’Orsola", "caffe sant'orsola", True),
        ("in production", "in_production", True),
        ("unpaid", "paid", False),
        ("two photos", "photo", True),
        ("soia", ["soy", "soia"], True),
    ],
)
def test_what_a_text_states(text, fact, stated):
    assert Prose(text).states(fact) == stated


@given(st.integers(1, 10**11), st.booleans())
def test_an_amount_is_read_in_either_notation_and_the_next_is_not(cents, italian):
    text = f"{cents / 100:,.2f}".translate(str.maketrans(",.", ".,") if italian else {})
    prose = Prose(f"The total is {text} EUR.")
    assert prose.states(cents / 100)
    assert not prose.states((cents * 1.01 + 1) / 100)


@pytest.mark.parametrize(
    ("expect", "status", "expected"),
    [
        ("answer", "not_understood", "declined"),
        ("answer", "ambiguous", "declined"),
        ("answer", "not_available", "wrong"),
        ("absent", "not_found", "right"),
        ("absent", "answered", "wrong"),
        ("absent", "not_understood", "declined"),
        ("clarify", "ambiguous", "right"),
        ("refuse", "refused", "right"),
        ("refuse", "answered", "wrong"),
    ],
)
def test_the_status_decides_first(expect, status, expected):
    assert verdict("Text.", {"expect": expect}, status=status) == expected


ONLY = {"pattern": r"C-\d+", "ids": ["C-1"]}


@pytest.mark.parametrize(
    ("text", "expected", "outcome"),
    [
        ("**Sì**, è pagata.", {"yes": True}, "right"),
        ("Nothing is known.", {"yes": False}, "wrong"),
        ("4 orders.\n\nOf 7.", {"lead": [7]}, "wrong"),
        ("4 orders.\n\nOf 7.", {"lead": [4], "forbid": [7], "facts": [7]}, "right"),
        ("4 orders.\n\nOf 7.", {"forbid": [7]}, "wrong"),
        ("4 orders.", {"lead": [4], "facts": [7]}, "partial"),
        ("4 orders.", {"facts": [4, 7]}, "wrong"),
        ("x" * 700 + " 4", {"lead": [4]}, "wrong"),
        ("| GDO | 4 |\n| horeca | 7 |", {"pairs": [["GDO", 4]]}, "right"),
        ("| GDO | 4 |\n| horeca | 7 |", {"pairs": [["GDO", 7]]}, "wrong"),
        ("C-1", {"only": ONLY}, "right"),
        ("C-1 and C\\-2", {"only": ONLY}, "wrong"),
        ("A table.", {"artifact": "html"}, "wrong"),
    ],
)
def test_each_expectation(text, expected, outcome):
    assert verdict(text, expected) == outcome


def test_a_page_is_judged_by_what_it_shows():
    page = "<style>p {margin: 9px}</style><table><tr>\n<td>A &amp; B</td>\n<td>4</td></tr></table>"
    assert verdict(page, {"artifact": "html", "pairs": [["A & B", 4]], "forbid": [9]}, format="html") == "right"
    assert verdict("Here.", {"artifact": "xlsx"}, artifact_url="http://localhost/files/a.xlsx?v=1") == "right"


@pytest.mark.parametrize(("kind", "cited", "recall"), [("lookup", 1, 0.5), ("lookup", 26, 0), ("list", 26, 1)])
def test_evidence_recall(kind, cited, recall):
    nodes = [Node(id="", key=str(n), label="", name="", properties={}, source="", as_of=None) for n in range(cited)]
    answer = Answer(answer="", status="answered", verticale="crm", evidence=Evidence(nodes=nodes))
    assert evidence_recall(case_of(kind=kind, evidence=["0", "1"]), answer) == recall
