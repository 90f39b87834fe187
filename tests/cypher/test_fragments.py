from datetime import date

import pytest

from cypher import plan
from cypher.fragments import Fragments
from cypher.kinds import kind_of
from cypher.paths import Paths
from cypher.plan import Aggregate, Compare, Constant, Field, Not, OneOf, along, reaches
from tests.cypher.library import AUTHORS, BOOK, BORROWER, LOANS, SCHEMA


def about(label):
    return Fragments(label, SCHEMA, Paths(SCHEMA))


LATE = OneOf(Field("late"), (True,))


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        ("late and\n  fee > -1", (LATE, Compare(Field("fee"), ">", Constant(-1.0)))),
        ("late or not Book", (plan.AnyOf(((LATE,), (Not((reaches(along((BOOK,))),)),))),)),
        ("renewals not in (1, 2)", (Not((OneOf(Field("renewals"), (1.0, 2.0)),)),)),
        ("taken >= '2024-01-31'", (Compare(Field("taken"), ">=", Constant(date(2024, 1, 31))),)),
        ("Member(tier != 'child')", (reaches(along((BORROWER,), (Not((OneOf(Field("tier"), ("child",)),)),))),)),
        ("Book(topics)", (reaches(along((BOOK,), (plan.Filled(Field("topics")),))),)),
        ("'ann' in Author.name", (plan.Contains(Field("name", along((BOOK, AUTHORS))), "ann"),)),
    ],
)
def test_conditions(text, conditions):
    assert about("Loan").conditions(text) == conditions


def test_values():
    assert about("Loan").value("days(taken, today)") == plan.Days(Field("taken"), plan.Today())
    assert about("Member").value("sum(Loan(late).fee)") == Aggregate("sum", Field("fee"), along((LOANS,), (LATE,)))
    assert about("Member").value("count(Loan)") == Aggregate("count", None, along((LOANS,)))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("fine > 1", "no property fine on Loan"),
        ("fee", "fee is a number, where a list or boolean is needed"),
        ("fee == 'high'", "cannot be a value of fee"),
        ("late == 'true'", "cannot be a value of late"),
        ("Member.tier == 'adlut'", "adlut is not among the values"),
        ("Member.tier in [adult]", "cannot be a value"),
        ("taken > 2024-01-31", "cannot read"),
        ("taken > 2024-11-30", "where a date is needed"),
        ("taken > 'May'", "isoformat"),
        ("taken + 3 > today", "where a number is needed"),
        ("days(fee, today) > 1", "where a date is needed"),
        ("sum(fee) > 1", "takes related nodes"),
        ("sum(Member) > 1", "Member is a node"),
        ("Member(active, tier='child')", "no property of Loan, related label"),
        ("1 < fee < 2", "no property of Loan, related label"),
        ("late = true", "cannot read"),
        ("open('file')", "known function"),
        ("not " * 200 + "late", "500 characters"),
    ],
)
def test_a_fault_says_what_is_wrong(text, problem):
    with pytest.raises(ValueError, match=problem):
        about("Loan").conditions(text)


@pytest.mark.parametrize(
    ("text", "kind", "unit"),
    [
        ("renewals * fee", "money", "EUR"),
        ("10 - fee", "money", "EUR"),
        ("fee / 2", "money", "EUR"),
        ("fee / fee", "number", None),
        ("2 * Book.weight", "number", "kg"),
        ("renewals * 1.5", "number", None),
        ("renewals + renewals", "integer", None),
        ("avg(Book.pages)", "number", None),
        ("max(Author.born)", "date", None),
    ],
)
def test_a_computed_value_has_a_type_and_unit(text, kind, unit):
    found = kind_of(about("Loan").value(text), "Loan", SCHEMA)
    assert (found.type, found.unit) == (kind, unit)
