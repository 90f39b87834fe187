"""Turning a declined question into a template file, which is tried on the graph before it is handed over."""

import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field

from agent.agent import Agent
from agent.answer import MAX_QUESTION_LENGTH, Answer
from agent.model.form import PlanForm
from agent.planner import senses as role
from agent.planner.lattice import Lattice
from api.brain import Brain
from api.querying.analyst import Arguments
from companies.company import Company
from cypher.guard import QueryError
from cypher.plan import Named
from cypher.saved_plans import SavedPlan
from cypher.templates import EVIDENCE, KEY, SUBJECT, parse_template, uses_keys
from cypher.tokens import InvalidCypherError, Tokens
from cypher.validator import validate
from evaluation.declined import accepted_plan
from graphdb.declarations import Declaration
from graphdb.errors import DeclarationError

MOST_ROWS = 1000
TYPES = {bool: "boolean", int: "integer", float: "number", list: "list", dict: "node"}
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Promotion(BaseModel):
    question: str = Field(max_length=MAX_QUESTION_LENGTH, pattern=r"\S")
    name: str = Field(pattern=r"^[a-z][a-z0-9_]{0,63}$", description="Of the template and its file.")
    cypher: str | None = Field(None, max_length=20_000, description="With none, the model's accepted plan is used.")


class Promoted(BaseModel):
    file: str = Field(description="Its name, in the company's `templates` folder.")
    text: str
    answer: Answer = Field(description="What the question gets once the file is there.")


def promote(asked: Promotion, brain: Brain, tenant: str) -> Promoted:
    """Changes nothing. Raises QueryError unless the file would load, and answer the question."""
    company = brain.company
    if asked.name in (*company.templates, *(each.declaration.file.stem for each in company.saved_plans)):
        raise QueryError(f"There is already a template {asked.name}. Choose another name.")
    if brain.agent.understands(asked.question):
        raise QueryError("This question is understood already, so it needs no template.")
    try:
        if asked.cypher:
            file = Path(f"{asked.name}.cypher")
            text = _cypher_file(asked.question, asked.cypher.strip(), brain)
            template = parse_template(file, text, company.schema)
            company = replace(company, templates=company.templates | {asked.name: template})
        else:
            file = Path(f"{asked.name}.yaml")
            text = _plan_file(asked.question, accepted_plan(brain.runs, tenant, asked.question), brain.agent)
            company = replace(company, saved_plans=(*company.saved_plans, SavedPlan.of(Declaration(file, text))))
        return Promoted(file=file.name, text=text, answer=_trial(asked.question, company, brain))
    except InvalidCypherError as error:
        raise QueryError(f"This cannot be a template: {error}. Correct the query.") from error
    except DeclarationError as error:
        raise QueryError(f"This cannot be a template. {error}") from error


def _trial(question: str, company: Company, brain: Brain) -> Answer:
    agent = Agent(company, brain.graph, brain.agent.today)
    agent.warm()
    answer = agent.ask(question)
    if answer.status != "answered" or not agent.understands(question):
        raise QueryError(f"The template would not answer the question. The reply is: {answer.answer}")
    return answer


def _plan_file(question: str, form: PlanForm | None, agent: Agent) -> str:
    if not form:
        raise QueryError("No accepted plan of a model is on record for this question. Give your own Cypher.")
    plan = form.model_dump(exclude_defaults=True, exclude={"glosses"})
    today = agent.today()
    periods = [_periods(agent.read(question, day)) for day in (today, today + timedelta(days=800))]
    if periods[0] != periods[1] or (ISO_DATE.search(str(plan)) and not periods[0]):
        raise QueryError("The plan's dates hold only for now. Give your own Cypher, and count from date() in it.")
    return _yaml({"questions": [question], "plan": plan})


def _periods(lattice: Lattice) -> list[object]:
    spans = [span for span in lattice.spans if span.has(role.PERIOD)]
    return [span.senses for span in spans if not any(_is_inside(span, other) for other in spans)]


def _cypher_file(question: str, cypher: str, brain: Brain) -> str:
    schema, parameters, claimed = brain.company.schema, dict[str, Any](), question
    statement = validate(cypher, schema, [SUBJECT] * uses_keys(cypher))
    labels = [token.text for token in Tokens(cypher).all if token.text in statement.labels]
    if EVIDENCE not in statement.columns or not statement.columns[1:] or not labels:
        raise QueryError(
            f"Return the answer's columns, and the nodes that it rests on as `{EVIDENCE}`: "
            f"RETURN count(n) AS total, collect(n) AS {EVIDENCE}."
        )
    subject = labels[0]
    if uses_keys(cypher):
        claimed, subject, parameters[SUBJECT] = _subject_in(brain.agent.read(question), labels)
    result = brain.analyst.run(statement.text, Arguments(parameters=parameters, limit=MOST_ROWS))
    if result.truncated:
        raise QueryError(f"The result is too large for an answer. {result.hints[0]}")
    columns = {
        name: {"type": _type_of([row[place] for row in result.rows])}
        for place, name in enumerate(result.columns)
        if name != EVIDENCE
    }
    header = {"purpose": claimed, "subject": subject, "questions": [claimed], "columns": columns}
    return f"/*\n{_yaml(header)}*/\n{cypher}\n"


def _subject_in(lattice: Lattice, labels: list[str]) -> tuple[str, str, list[str]]:
    """The question with `{key}` in the place of its longest name, and that name's label and keys."""
    named = [
        (span, str(sense.label), list(condition.keys))
        for span in lattice.spans
        for sense in span.senses
        if sense.role == role.NAME and sense.label in labels and not sense.argument.several
        for condition in sense.conditions
        if isinstance(condition, Named)
    ]
    outer = [each for each in named if not any(_is_inside(each[0], other[0]) for other in named)]
    if len(outer) != 1:
        raise QueryError("With $keys, the question must name exactly one record of a label that the query reads.")
    span, label, keys = outer[0]
    start, end = lattice.tokens[span.start].start, lattice.tokens[span.end - 1].end
    return lattice.question[:start] + KEY + lattice.question[end:], label, keys


def _is_inside(span: role.Span, other: role.Span) -> bool:
    return span is not other and other.start <= span.start and span.end <= other.end


def _type_of(values: list[Any]) -> str:
    value = next((each for each in values if each is not None), "")
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "nodes"
    return TYPES.get(type(value)) or ("date" if ISO_DATE.fullmatch(value) else "text")


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        """Only double quotes allow the escape that keeps a question from closing the header's comment."""
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if "*/" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def _yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6).replace("*/", r"*\x2f")
