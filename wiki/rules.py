"""Which statements become which properties, as declared in a company's `facts.yaml`."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from graphdb.declarations import Declaration, Declared
from graphdb.schema import Name, Schema


def _compile(source: object) -> re.Pattern[str]:
    """One expression or a list of alternatives, matched as whole words in any case."""
    alternatives = source if isinstance(source, list) else [source]
    try:
        return re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(str, alternatives))})(?![^\W\d])", re.I)
    except re.error as error:
        raise ValueError(f"not a regular expression ({error})") from error


Words = Annotated[re.Pattern[str], BeforeValidator(_compile, json_schema_input_type=str | list[str])]


class Rule(Declared):
    """How documents state one property."""

    labels: Words | None = Field(None, description="Found in a label, a column's header, a lead-in or a heading.")
    phrases: tuple[Words, ...] = Field((), description="Found in a sentence; the first group is the value.")
    unless: Words | None = Field(None, description="The label or sentence speaks of something else.")
    not_under: Words | None = Field(None, description="The heading or column speaks of something else.")
    units: dict[Words, float] = Field({}, description="For a number: each unit, and its worth in the schema's unit.")
    pattern: Words | None = Field(None, description="For a text: what the value looks like.")
    values: dict[str, Words] = Field({}, description="Standard values, and the words that mean each.")
    cumulative: bool = Field(False, description="Statements add to a list of names instead of disagreeing.")


class Subject(Declared):
    """A kind of node that documents state facts about."""

    key: str | None = Field(None, description="The one node, where documents do not name it by key.")
    key_labels: Words | None = Field(None, description="The labels under which a document gives its subject's key.")
    titles: Words | None = Field(None, description="Titles of documents that are about one such node.")
    other_titles: Words | None = Field(None, description="Titles that are not, even so.")
    facts: dict[Name, Rule]


class Rules(Declared):
    subjects: dict[Name, Subject] = Field(default_factory=dict)


def load_rules(file: Path, schema: Schema) -> Rules:
    declaration = Declaration.read(file)
    rules = declaration.parse(Rules)
    for label, subject in rules.subjects.items():
        with declaration.at("subjects", label):
            schema.properties(label)
            if not (schema.labels[label].key_pattern or (subject.key and subject.titles)):
                raise ValueError("needs a key and titles, since the schema gives it no key_pattern")
        for name, rule in subject.facts.items():
            with declaration.at("subjects", label, "facts", name):
                declared = schema.property(label, name)
                if not declared.documented or declared.type in ("boolean", "date"):
                    raise ValueError("must be a text, list or number that the schema marks as documented")
                if any(not phrase.groups for phrase in rule.phrases):
                    raise ValueError("each phrase needs a group in parentheses, for the value")
    return rules


def key_pattern(schema: Schema, label: str) -> re.Pattern[str]:
    """Finds a label's whole keys in text."""
    return re.compile(rf"(?<![\w-])(?:{schema.labels[label].key_pattern or '(?!)'})(?!\w|-\w)")
