import re
from datetime import date
from pathlib import Path

import pytest

from agent.answer import Answer
from api.schema_page import schema_page
from api.settings import Settings, load_settings
from graphdb.errors import BrainError
from graphdb.schema import load_schema

ROOT = Path(__file__).parents[2]


def rows_of(page):
    return set(re.findall(r"^\| `(\w+)` \|", (ROOT / "docs" / page).read_text(), re.MULTILINE))


def test_every_setting_is_documented():
    of_sources = re.findall(r"_env: (\w+)", (ROOT / "companies/aldente/sources.yaml").read_text())
    assert rows_of("configuration.md") == {*map(str.upper, Settings.model_fields), *of_sources, "JAVA_HOME"}


def test_every_field_of_an_answer_is_documented():
    assert rows_of("api.md") >= set(Answer.model_fields)


def test_the_schema_page_is_current():
    page = schema_page(load_schema(ROOT / "companies/aldente/schema.yaml"))
    assert (ROOT / "docs/schema.md").read_text() == page, "run: brain schema > docs/schema.md"


def test_values_are_read_as_people_write_them(monkeypatch):
    monkeypatch.setenv("BRAIN_ALLOWED_ORIGINS", "https://Intranet.example.com:443/, http://localhost:5173")
    monkeypatch.setenv("BRAIN_ALLOWED_HOSTS", "Brain.example.com:8000")
    monkeypatch.setenv("BRAIN_TODAY", "2026-06-13")
    monkeypatch.setenv("NEO4J_URI", "")
    monkeypatch.setenv("BRAIN_API_KEY", "read-from-a-secrets-file\n")
    settings = load_settings()
    assert settings.brain_api_key.get_secret_value() == "read-from-a-secrets-file"
    assert settings.brain_allowed_origins == ("https://intranet.example.com", "http://localhost:5173")
    assert settings.brain_allowed_hosts == ("brain.example.com",)
    assert settings.today() == date(2026, 6, 13)
    assert settings.neo4j_uri is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BRAIN_TODAY", "13/06/2026"),
        ("BRAIN_API_KEY", "hunter2"),
        ("BRAIN_PUBLIC_ASK", "perhaps"),
        ("BRAIN_ALLOWED_ORIGINS", "*"),
        ("BRAIN_ALLOWED_HOSTS", "https://brain.example.com"),
        ("PUBLIC_BASE_URL", "brain.example.com"),
    ],
)
def test_a_bad_value_gets_one_line_with_its_name_but_not_the_value(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BrainError, match=f"^{name} is not valid: [^\n]+$") as caught:
        load_settings()
    assert value not in str(caught.value)
