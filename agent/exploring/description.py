"""The schema as analysts and editors need it, with queries to start from."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field

from agent.exploring.flow import columns
from agent.language import CODES
from agent.wording.words import Words
from companies.company import Company
from graphdb.schema import OWNED, Property, PropertyType, Relationship, Schema

NOTES = (
    f"Every node also has the label {OWNED}. Properties that start with _ are bookkeeping.",
    "A property that is absent is unknown, not zero or false.",
    "A Document also has the fields of its front matter as properties.",
    "Compare a date with date('2026-01-31'), not with text. Money is a float: round a sum to two places.",
)
EXAMPLES_OF_A_KIND = 2


class LabelDescription(BaseModel):
    singular: str = Field(description="What people call one, in English.")
    plural: str
    meaning: str
    area: str
    is_a: str | None = Field(description="A wider label that these nodes also carry.")
    link: bool = Field(description="It only joins two other labels.")
    properties: dict[str, Property] = Field(description="All of them: `key`, `name` and the inherited ones too.")
    captions: dict[str, str] = Field(description="What people call each property.")


class Example(BaseModel):
    title: str
    query: str
    parameters: dict[str, Any] = {}


class Description(BaseModel):
    company: str
    notes: tuple[str, ...]
    areas: dict[str, str]
    labels: dict[str, LabelDescription]
    relationships: tuple[Relationship, ...]
    flow: dict[str, int] = Field(description="Each label's column in a picture, from upstream (0) to downstream.")
    examples: list[Example] = Field(description="Each can be sent to POST /cypher as it is.")


def describe(company: Company) -> Description:
    schema, words = company.schema, Words(company, CODES[0])
    kinds = (_filters, _sums, _months, _subgraphs, _rankings)
    return Description(
        company=schema.company,
        notes=NOTES,
        areas=schema.areas,
        labels={name: _label(schema, words, name) for name in schema.labels},
        relationships=schema.relationships,
        flow=columns(schema, company.terms.declared.flow),
        examples=[example for kind in kinds for example in islice(kind(schema), EXAMPLES_OF_A_KIND)],
    )


def _label(schema: Schema, words: Words, name: str) -> LabelDescription:
    label, properties = schema.labels[name], schema.properties(name)
    return LabelDescription(
        singular=words.noun(name),
        plural=words.noun(name, plural=True),
        meaning=label.meaning,
        area=label.area,
        is_a=label.is_a,
        link=label.link,
        properties=properties,
        captions={each: words.property_name(name, each) for each in properties},
    )


def _first(schema: Schema, kind: PropertyType) -> dict[str, str]:
    """By label, its first property of a type. Money must be such that a sum of it means something."""
    found: dict[str, str] = {}
    for label in schema.labels:
        for name, declared in schema.properties(label).items():
            if declared.type == kind and (declared.additive or kind != "money"):
                found.setdefault(label, name)
    return found


def _filters(schema: Schema) -> Iterator[Example]:
    for label, name in _first(schema, "category").items():
        for value in schema.property(label, name).values[:1]:
            yield Example(
                title=f"{label} with a given {name}",
                query=f"MATCH (n:{label})\nWHERE n.{name} = $value\nRETURN n.key AS key, n.name AS name\n"
                "ORDER BY key LIMIT 25",
                parameters={"value": value},
            )


def _sums(schema: Schema) -> Iterator[Example]:
    categories = _first(schema, "category")
    for label, money in _first(schema, "money").items():
        if name := categories.get(label):
            yield Example(
                title=f"{label}: {money} by {name}",
                query=f"MATCH (n:{label})\nRETURN n.{name} AS {name}, round(sum(n.{money}), 2) AS sum\n"
                "ORDER BY sum DESC",
            )


def _months(schema: Schema) -> Iterator[Example]:
    for label, name in _first(schema, "date").items():
        yield Example(
            title=f"{label}: count by month of {name}",
            query=f"MATCH (n:{label})\nWHERE n.{name} >= date($since)\n"
            f"RETURN date.truncate('month', n.{name}) AS month, count(n) AS count\nORDER BY month",
            parameters={"since": "1990-01-01"},
        )


def _subgraphs(schema: Schema) -> Iterator[Example]:
    for edge in schema.relationships:
        yield Example(
            title=f"{edge.start} and {edge.end}, as a graph",
            query=f"MATCH path = (:{edge.start})-[:{edge.type}]->(:{edge.end})\nRETURN path LIMIT 25",
        )


def _rankings(schema: Schema) -> Iterator[Example]:
    for edge in schema.relationships:
        if edge.cardinality in ("one_to_many", "many_to_one"):
            one, many = (edge.start, edge.end) if edge.cardinality == "one_to_many" else (edge.end, edge.start)
            arrow = f"-[:{edge.type}]->" if edge.cardinality == "one_to_many" else f"<-[:{edge.type}]-"
            yield Example(
                title=f"{one}: top ten by count of {many}",
                query=f"MATCH (n:{one}){arrow}(other:{many})\n"
                "RETURN n.key AS key, n.name AS name, count(other) AS count\nORDER BY count DESC, key LIMIT 10",
            )
