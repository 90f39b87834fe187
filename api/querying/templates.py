"""A company's templates as a catalogue that analysts run by name."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from api.querying.analyst import Analyst, Arguments, CypherResult
from cypher.guard import QueryError
from cypher.templates import EVIDENCE, SUBJECT, TYPES, Column, Template
from graphdb.errors import NotFoundError
from graphdb.schema import OWNED

MOST_KEYS = 1000


class Listed(BaseModel):
    name: str
    purpose: str
    subject: str = Field(description="The label whose keys it takes.")
    parameters: dict[str, str] = Field(description="The type of each; all are required.")
    columns: dict[str, Column]
    examples: tuple[str, ...] = Field(description="Questions that it answers.")
    cypher: str

    @property
    def takes(self) -> str:
        kinds = {**self.parameters, SUBJECT: f"a list of {self.subject} keys"}
        return ", ".join(f"{name} ({kinds[name]})" for name in self.parameters) or "nothing"


def listed(template: Template) -> Listed:
    header = template.header
    return Listed(
        name=template.name,
        purpose=header.purpose,
        subject=header.subject,
        parameters={SUBJECT: "list", **header.parameters} if template.takes_keys else {},
        columns=header.columns,
        examples=header.examples + header.questions,
        cypher=template.statement.text,
    )


def template_named(name: str, templates: Mapping[str, Template]) -> Template:
    if name not in templates:
        raise NotFoundError(f"There is no template {name}. The templates are: {', '.join(templates) or 'none'}.")
    return templates[name]


def run_template(template: Template, arguments: Arguments, analyst: Analyst) -> CypherResult:
    parameters = typed(template, arguments.parameters or {})
    _require_subjects(template.header.subject, parameters.get(SUBJECT, []), analyst)
    result = analyst.run(template.statement.text, Arguments(parameters=parameters, limit=arguments.limit))
    # That column only carries the relationships, which the result's own evidence now holds.
    place = result.columns.index(EVIDENCE)
    for row in (result.columns, *result.rows):
        del row[place]
    return result


def typed(template: Template, given: dict[str, Any]) -> dict[str, Any]:
    """Neo4j compares values of different types as null, so a wrong type would silently match nothing."""
    types = {name: TYPES[kind] for name, kind in template.header.parameters.items()}
    if template.takes_keys:
        types[SUBJECT] = Annotated[list[str], Field(min_length=1, max_length=MOST_KEYS)]
    # Aliases let a parameter have a name that pydantic keeps for itself.
    fields: dict[str, Any] = {f"the_{name}": (kind, Field(alias=name)) for name, kind in types.items()}
    model = create_model("Parameters", __config__=ConfigDict(extra="forbid", strict=True), **fields)
    try:
        return model.model_validate_json(json.dumps(given)).model_dump(by_alias=True)
    except ValidationError as error:
        first = error.errors()[0]
        where = f"`{first['loc'][0]}`" if first["loc"] else "the parameters"
        raise QueryError(
            f"There is a fault in {where} ({first['msg']}); {template.name} takes: {listed(template).takes}."
        ) from error


def _require_subjects(label: str, keys: list[str], analyst: Analyst) -> None:
    """No rows for a mistyped key would look like an answer."""
    query = f"UNWIND $keys AS key WITH key WHERE NOT EXISTS {{ (:`{label}`:{OWNED} {{key: key}}) }} RETURN key"
    if missing := analyst.run(query, Arguments(parameters={"keys": keys}, limit=1)).rows:
        raise NotFoundError(f"There is no {label} with the key {missing[0][0]}. Check it, capitals included.")
