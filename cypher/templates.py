"""Templates: Cypher files for the domain logic that a plan cannot say."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, TemplateSyntaxError
from pydantic import Field, FiniteFloat

from cypher.tokens import InvalidCypherError, Tokens
from cypher.validator import Validated, validate
from graphdb.declarations import Declaration, Declared
from graphdb.errors import DeclarationError
from graphdb.footprint import Footprint, parse_trails, words_in
from graphdb.schema import Name, PropertyType, Schema

HEADER = re.compile(r"\s*/\*(.*?)\*/", re.DOTALL)
ATTRIBUTE = re.compile(r"""[."'](\w+)""")
SUBJECT = "keys"
EVIDENCE = "evidence"
TODAY = "today"
KEY = "{key}"
ParameterType = Literal["number", "text", "date", "boolean"]
TYPES: dict[ParameterType, Any] = {"number": FiniteFloat, "text": str, "date": date, "boolean": bool}
SAMPLES: dict[ParameterType, Any] = {"number": 1.0, "text": "sample", "date": date(2000, 1, 1), "boolean": True}


class Column(Declared):
    type: PropertyType | Literal["node", "nodes"]
    unit: str | None = None
    heading: dict[str, str] = Field({}, description="By language; by default, its name.")
    of: str | None = Field(None, description="The `Label.property` whose values it holds, and so whose words it takes.")
    words: dict[str, dict[str, str]] = Field({}, description="By value, then by language, what to show for it.")


class Supposition(Declared):
    """The template judges a record that is only described. Its parameters are properties of that record."""

    label: Name = Field(description="The kind of record described.")
    claims: tuple[Name, ...] = Field(min_length=1, description="Its flags that such a question asks about.")
    cues: dict[Name, tuple[str, ...]] = Field({}, description="By parameter, lower-case words that speak of it.")


class Header(Declared):
    purpose: str
    subject: Name = Field(description="The label that it is about; $keys, if used, holds keys of it.")
    also: tuple[Name, ...] = Field((), description="Other labels whose keys a report may put in $keys.")
    opening: Name | None = Field(None, description="`openings/NAME.cypher` holds the statement's first clauses.")
    parameters: dict[Name, ParameterType] = Field({}, description="What it takes, beside $keys.")
    follows: tuple[str, ...] | None = Field(None, description="The trails from a subject to the nodes that it reads.")
    columns: dict[Name, Column] = Field(description="What it returns, beside `evidence`.")
    explains: Name | None = Field(None, description="A property of the subject: answers about it add this template.")
    supposes: Supposition | None = None
    examples: tuple[str, ...] = ()
    questions: tuple[str, ...] = Field((), description="What it answers word for word; {key} stands for a subject.")
    wording: dict[str, str] = Field({}, description="By language, a Jinja text over `rows`; with none, a table.")


@dataclass(frozen=True)
class Template:
    name: str
    file: Path
    header: Header
    statement: Validated
    first_line: int
    footprint: Footprint
    takes_keys: bool

    @property
    def sample_parameters(self) -> dict[str, Any]:
        return {SUBJECT: ["sample"]} | {name: SAMPLES[kind] for name, kind in self.header.parameters.items()}


def load_templates(folder: Path, schema: Schema, *, needs_keys: bool = True) -> dict[str, Template]:
    files = sorted(folder.glob("*.cypher"))
    return {
        file.stem: parse_template(file, Declaration.read(file).text, schema, needs_keys=needs_keys) for file in files
    }


def uses_keys(statement: str) -> bool:
    return any(token.kind == "parameter" and token.text[1:] == SUBJECT for token in Tokens(statement).all)


def parse_template(file: Path, text: str, schema: Schema, *, needs_keys: bool = True) -> Template:
    comment = HEADER.match(text)
    if not comment:
        raise DeclarationError(file, 1, "a template starts with its header, as YAML between /* and */")
    declaration = Declaration(file, "\n" * text.count("\n", 0, comment.start(1)) + comment[1])
    header = declaration.parse(Header)
    with declaration.at("subject"):
        for label in (header.subject, *header.also):
            schema.properties(label)
    with declaration.at("follows"):
        trails = parse_trails(header.subject, header.follows, schema)
    for name, declared in header.columns.items():
        if declared.of:
            with declaration.at("columns", name, "of"):
                schema.property(*declared.of.partition(".")[::2])
    with declaration.at("explains"):
        schema.property(header.subject, header.explains or "key")
    if header.explains and header.parameters:
        raise declaration.error(("explains",), "a template that explains a property can take no parameters")
    if supposes := header.supposes:
        with declaration.at("supposes"):
            for name in (*supposes.claims, *supposes.cues, *header.parameters):
                schema.property(supposes.label, name)
    if header.explains and not header.wording:
        raise declaration.error(("explains",), "a template that explains a property needs `wording`")
    if SUBJECT in header.parameters:
        raise declaration.error(("parameters", SUBJECT), "this name is kept for the subject's keys")
    for language, wording in header.wording.items():
        try:
            Environment().from_string(wording)
        except TemplateSyntaxError as error:
            raise declaration.error(("wording", language), str(error)) from error
    body = text[comment.end() :].lstrip()
    opening = _opening(file, header, declaration)
    first_line = text.count("\n", 0, len(text) - len(body)) + 1 - opening.count("\n")
    body = opening + body
    try:
        # Without $keys, a template that a phrase calls would answer for everyone when asked about one.
        takes_keys = uses_keys(body) or (needs_keys and not header.questions) or bool(header.explains)
        statement = validate(body.rstrip(), schema, [*[SUBJECT] * takes_keys, *header.parameters])
    except InvalidCypherError as error:
        line = body.count("\n", 0, error.offset)
        place = (_opening_file(file, header), line + 1) if error.offset < len(opening) else (file, first_line + line)
        raise DeclarationError(*place, str(error)) from error
    if header.questions and header.parameters:
        raise declaration.error(("questions",), "a template that answers `questions` can take no parameters")
    if any(question.count(KEY) != takes_keys for question in header.questions):
        raise declaration.error(("questions",), f"each has {KEY} once if the statement uses $keys, and otherwise not")
    for column in [*header.columns, EVIDENCE]:
        if column not in statement.columns:
            raise declaration.error(("columns", column), "the statement does not return this column")
    for column in statement.columns:
        if column not in (*header.columns, EVIDENCE):
            raise declaration.error(("columns",), f"the statement also returns {column}")
    words = words_in(body, schema).union(*map(ATTRIBUTE.findall, header.wording.values()))
    footprint = Footprint(statement.labels, words, trails)
    return Template(file.stem, file, header, statement, first_line, footprint, takes_keys)


def _opening_file(file: Path, header: Header) -> Path:
    return file.parent / "openings" / f"{header.opening}.cypher"


def _opening(file: Path, header: Header, declaration: Declaration) -> str:
    if not header.opening:
        return ""
    if not (shared := _opening_file(file, header)).is_file():
        raise declaration.error(("opening",), f"there is no file {shared}")
    return Declaration.read(shared).text.rstrip() + "\n"
