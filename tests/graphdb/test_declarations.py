from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companies.report_file import Parameter
from graphdb.declarations import Declaration, Declared
from graphdb.errors import DeclarationError
from graphdb.schema import load_schema

TEXT = "name: Café €\nwords:\n  a: b\n"


class Sample(Declared):
    name: str = ""
    words: dict[str, str] | None = None
    size: float = 0
    shown: bool = True


def parse(text, model=Sample):
    return Declaration(Path("sample.yaml"), text).parse(model)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_is_saved(tmp_path, encoding, newline):
    (file := tmp_path / "sample.yaml").write_text(TEXT, encoding, newline=newline)
    assert Declaration.read(file).parse(Sample) == Sample(name="Café €", words={"a": "b"})


def test_an_encoding_that_would_be_a_guess_is_refused_at_its_line(tmp_path):
    (file := tmp_path / "sample.yaml").write_text(f"size: 1\n{TEXT}", "cp1252")
    with pytest.raises(DeclarationError, match=r"line 2: .*save the file as UTF-8"):
        Declaration.read(file)


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(["no", "NO", "on", "y", "010", "1e3", "1_000", "12:30", "1.10", "0x1F", "2024-02-30", ".inf", "="])
    | st.from_regex(r"-?[0-9]{1,20}(\.0{0,6}[0-9]{1,12})?", fullmatch=True)
)
def test_text_stays_as_typed(text):
    assert parse(f"words:\n  {text}: {text}").words == {text: text}


def test_numbers_and_truths_are_read_where_they_are_wanted():
    assert parse("size: 010\nshown: no") == Sample(size=10, shown=False)
    assert parse("size: 1e3\nwords: {true: a, null: b}") == Sample(size=1000, words={"true": "a", "null": "b"})


@pytest.mark.parametrize(
    ("kind", "text", "value"), [("number", "0.50", 0.5), ("boolean", "no", False), ("text", "7", "7")]
)
def test_a_default_has_the_type_of_its_parameter(kind, text, value):
    assert parse(f"{{title: {{en: A}}, type: {kind}, default: {text}}}", Parameter).default == value


def test_a_condition_has_the_type_of_its_property(tmp_path):
    (file := tmp_path / "schema.yaml").write_text("""
company: A
areas: {a: All}
labels:
  Box:
    meaning: A box
    area: a
    properties:
      full: {type: boolean, meaning: Full}
      land: {type: category, meaning: Land}
      size: {type: number, meaning: Size, when: {full: no, land: no}}""")
    assert load_schema(file).property("Box", "size").when == {"full": False, "land": "no"}


def test_a_merged_key_may_be_overridden():
    assert parse("words: {<<: {a: b, c: d}, a: e}").words == {"a": "e", "c": "d"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("words:\n  a: b\n  a: c", "line 3: a is already given on line 2"),
        ("words:\n\ta: b", "line 2: .*a tab"),
        ("words:\n  a: b\n  \xa0c: d", "line 3: a no-break space"),
        ("size: 1\nname: a\x07", "line 2: not valid YAML"),
        ("size: 1\nname: true", "line 2: name: .*in quotes"),
        ("size: 1\nnmae: a", "line 2: nmae: unknown key; `name` may be meant"),
        ("{name: one, two}", "with a comma"),
        ("size: .nan", "line 1: size"),
        ("size: !!int x", "tag"),
        ("words: &a [*a]", "aliases"),
        pytest.param("[" * 100_000, "nesting", id="deep"),
    ],
)
def test_a_slip_is_named_with_its_line(text, message):
    with pytest.raises(DeclarationError, match=message):
        parse(text)
