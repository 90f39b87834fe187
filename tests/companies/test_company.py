import re
import shutil
from pathlib import Path

import pytest

from companies.company import load_company
from cypher.plan import Aggregate, Defined, Field, Named, OneOf, Term, along, reaches
from graphdb.errors import BrainError, DeclarationError
from tests.cypher.library import BORROWER, LOANS, SCHEMA_FILE

MANUAL = Path(__file__).parents[2] / "docs" / "company.md"
# The manual's examples are the company under test: each is a code block after its file's name.
FILES = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", MANUAL.read_text("utf-8"), re.MULTILINE | re.DOTALL))
TERMS, WORDS, TEMPLATE, REPORT = "terms.yaml", "words/en.yaml", "templates/readers.cypher", "reports/member_file.yaml"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SCHEMA_FILE, tmp_path / "schema.yaml")
    return tmp_path


def write(folder, files, **options):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, **{"encoding": "utf-8", **options})
    return str(folder)


def test_a_schema_alone_is_a_company(folder):
    company = load_company(str(folder))
    assert (company.vocabularies, company.templates, company.reports) == ({}, {}, {})
    assert company.terms.paths.between("Loan", "Member").steps == (BORROWER,)


@pytest.mark.parametrize("options", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
def test_the_manuals_company_loads(folder, options):
    company = load_company(write(folder, FILES, **options))
    late = Term("late_loan", (OneOf(Field("late"), (True,)),))
    assert company.terms.meaning("late_loan").conditions == (late,)
    assert company.terms.habits["Member"].measure == Defined(
        "fees_paid", Aggregate("sum", Field("fee"), along((LOANS,)))
    )
    assert company.vocabularies["en"].nouns["Member"] == ("member", "members", "reader")
    assert "(book:Book:Brain)" in company.templates["readers"].statement.text
    member = Named(("Member-1",))
    listing = company.reports["member_file"].parts["Member"][1].query(member, {})
    assert listing.selection.where == (late, reaches(along((BORROWER,), (member,))))
    assert listing.measures == (Aggregate("sum", Field("fee")),)


def test_neo4j_can_plan_the_templates(folder, graph):
    for company in (load_company(write(folder, FILES)), load_company("aldente")):
        kinds = {graph.explain(each.statement.text, each.sample_parameters) for each in company.templates.values()}
        assert kinds == {"r"}


@pytest.mark.parametrize(
    ("file", "right", "wrong", "problem"),
    [
        (TERMS, "Member: {measure", "Membr: {measure", "no label Membr"),
        (TERMS, "Loan: {measure: fee", "Loan: {measure: taken", "taken has the type date"),
        (TERMS, "Loan: {measure: fee", "Loan: {measure: fees_paid", "no property fees_paid on Loan"),
        (TERMS, "date: taken, gist", "date: fee, gist", "fee has the type money"),
        (TERMS, "value: fee, total", "vlaue: fee, total", "vlaue: unknown key; `value` may be meant"),
        (TERMS, "value: fee, total", "total", "a total needs a value"),
        (TERMS, "rate: late", "rate: late, value: fee", "a rate takes no value"),
        (TERMS, "rate: late", "rate: lost", "no property lost"),
        (TERMS, "income: {", "Loan: {", "the name of a label"),
        (TERMS, "Loan.late: [", "Loan.lost: [", "no property lost"),
        (TERMS, "[Branch, Member, Loan, Book]", "[Branch, Book]", "no relationship joins"),
        (TERMS, "ends: [Author]", "ends: [Writer]", "no label Writer"),
        (TERMS, "ends: [Author]", "duplicates: LENT_TO", "from a label to itself"),
        (TERMS, "flow: [[Author]", "flow: [[Film]", "no label Film"),
        (TERMS, "flow: [[Author]", "flow: [[Book]", "more than one column"),
        (WORDS, 'Member: ["Which', 'Film: ["Which', "not a label"),
        (WORDS, "of {key} are", "are", "where the node is named"),
        (TERMS, "salary: desk", "salary: office", "office is not among the areas"),
        (TERMS, "who: [Member", "who: [Person", "neither a label nor a term"),
        (WORDS, "Member.tier=child", "Member.tier=kid", "kid is not among the values"),
        (WORDS, "Member.active=true", "Member.active=yes", "true or false"),
        (WORDS, "Member.active=true", "Loan.renewals=2", "define a term"),
        (WORDS, "late_loan: late, overdue", "late_loan: ''", "at least 1 item"),
        (WORDS, "readers: who else", "reader: who else", "not among the company's templates"),
        (TEMPLATE, "subject: Book", "subject: Film", "no label Film"),
        (TEMPLATE, "member: {type: node}", "reader: {type: node}", "does not return this column"),
        (TEMPLATE, "en: |", "it: '{{ rows | nope }}'\n  en: |", "No filter named"),
        (TEMPLATE, "-[lent:LENT_TO]->", "<-[lent:LENT_TO]-", "the schema has no"),
        (TEMPLATE, "IN $keys", "IN $books", "is not declared"),
        (TEMPLATE, "ORDER BY member.key", "ORDER BY member.age", "no property age"),
        (TEMPLATE, "ORDER BY member.key", "SET member.tier = ''", "may only read"),
        (TEMPLATE, "/*", "//", "starts with its header"),
        (REPORT, "subject: Member", "subject: Reader", "no label Reader"),
        (REPORT, "of: late_loan", "of: lost_loan", "neither a label nor a term"),
        (REPORT, "total: fee", "total: taken", "taken has the type date"),
        (REPORT, "title: {en: Member file}", "title: {}", "at least 1 item"),
    ],
)
def test_a_fault_names_its_file_and_line(folder, file, right, wrong, problem):
    line = FILES[file].count("\n", 0, FILES[file].index(right)) + 1
    write(folder, FILES | {file: FILES[file].replace(right, wrong, 1)})
    with pytest.raises(DeclarationError, match=problem) as raised:
        load_company(str(folder))
    assert str(raised.value).startswith(f"{folder / file}, line {line}:")


@pytest.mark.parametrize("name", ["terms", "glossary"])
def test_a_file_that_would_be_ignored_is_pointed_out(folder, name):
    with pytest.raises(BrainError, match=rf"Rename it to {name}\.yaml"):
        load_company(write(folder, {f"{name}.yml": ""}))


def test_an_unknown_company_lists_the_known_ones(tmp_path):
    with pytest.raises(BrainError, match="aldente"):
        load_company(str(tmp_path / "nowhere"))
