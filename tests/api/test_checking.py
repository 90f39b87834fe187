import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from api import cli
from api.checking import Inspection
from companies.folders import BUILT_IN

FILES = {
    "schema.yaml": """company: Library
areas: {desk: The front desk}
labels:
  Loan:
    meaning: A book lent
    area: desk
    properties:
      fee: {type: money, meaning: What it costs}
      days: {type: integer, meaning: How long it lasts}
""",
    "sources.yaml": """tables:
  loans:
    file: loans.csv
    label: Loan
    key: id
    properties:
      fee: fee
      days: days
""",
    "terms.yaml": """terms:
  dear: {label: Loan, where: fee > 5}
  long: {label: Loan, where: days > 5}
""",
    "words/en.yaml": """nouns:
  Loan: loan, loans
adjectives:
  dear: dear
""",
    "data/loans.csv": "ID,Fee,Days\n1,2.5,3\n2,4,7\n3,1,9\n",
}


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def faults(*changes, added=None):
        for name, text in (FILES | (added or {})).items():
            for old, new in changes:
                text = text.replace(old, new)
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        result = CliRunner().invoke(cli.app, ["check", ".", "--data", "data"], catch_exceptions=False)
        assert result.exit_code == bool(result.stdout)
        return result.stdout.splitlines()

    monkeypatch.setattr("ingest.stamps.SETTLE_S", 0)
    return faults


def places(faults):
    return [fault.partition(":")[0] for fault in faults]


def test_a_sound_folder_has_no_faults(check):
    assert check() == []


@pytest.mark.parametrize("company", BUILT_IN)
def test_nor_has_a_bundled_company(company):
    assert CliRunner().invoke(cli.app, ["check", company]).exit_code == 0


def test_every_misspelt_key_is_listed_with_the_right_one(check):
    assert check(("meaning: A", "meening: A"), ("type: integer", "typ: integer"), ("adjectives", "adjective")) == [
        "schema.yaml, line 5: labels.Loan.meening: unknown key; `meaning` may be meant",
        "schema.yaml, line 9: labels.Loan.properties.days.typ: unknown key; `type` may be meant",
        "words/en.yaml, line 3: adjective: unknown key; `adjectives` may be meant",
    ]


def test_faults_are_listed_across_files_without_those_that_follow_from_them(check):
    faults = check(("fee >", "cost >"), ("days >", "weeks >"), ("Loan: loan", "Lone: loan"), ("fee: fee", "fine: fee"))
    assert places(faults) == [
        "terms.yaml, line 2",
        "terms.yaml, line 3",
        "words/en.yaml, line 2",
        "sources.yaml, line 7",
    ]


def test_each_column_that_the_data_lacks_is_named_where_it_is_mapped(check):
    faults = check(("ID,Fee,Days", "ID,Fees,Length"))
    assert places(faults) == ["sources.yaml, line 7", "sources.yaml, line 8"]
    assert faults[0].endswith("loans.csv has no column `fee`; `Fees` may be meant")


def test_bad_rows_are_listed(check):
    assert places(check(("2,4,7", "2,much,7"), ("3,1,9", "3,1,9,9"))) == ["loans.csv, row 3", "loans.csv, row 4"]


def test_a_missing_file_is_named_where_it_is_declared(check):
    assert places(check(("file: loans", "file: lent"))) == ["sources.yaml, line 2"]


def test_a_file_that_would_not_be_read_is_a_fault(check):
    assert check(added={"suport.yaml": ""}) == [
        "suport.yaml, line 1: it would not be read; `support.yaml` may be meant"
    ]


def test_a_broken_template_is_one_fault_though_reports_use_it(tmp_path):
    folder = shutil.copytree(BUILT_IN["aldente"], tmp_path / "company")
    (folder / "templates/recall_lots.cypher").write_text("RETURN 1")
    result = CliRunner().invoke(cli.app, ["check", str(folder)])
    assert places(result.stdout.splitlines()) == [f"{folder}/templates/recall_lots.cypher, line 1"]


def test_links_that_lead_nowhere_are_noted(check):
    renewal = "relationships: [{start: Loan, type: RENEWS, end: Loan, cardinality: many_to_one, meaning: Its first}]\n"
    added = {
        "schema.yaml": FILES["schema.yaml"] + renewal,
        "sources.yaml": FILES["sources.yaml"] + "    links: {renews: {type: RENEWS, to: Loan}}\n",
        "data/loans.csv": "ID,Fee,Days,Renews\n1,2,3,2\n2,4,7,9\n",
    }
    assert check(added=added) == []
    assert "loans: 1 of its links to Loan lead nowhere, as for '9'." in Inspection(Path(), Path("data")).notes
