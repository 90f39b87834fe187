"""The tools that tell the model something, and the one by which it gives up."""

import json

from agent.model.form import Arguments, expressions_of
from agent.model.tools.tool import Context, Proposal, Tool
from agent.planner import senses as role
from agent.planner.outcomes import Decline
from agent.planner.search import segment

LONGEST_NAME = 100
MOST_FOUND = 8


class Name(Arguments):
    name: str


class Label(Arguments):
    label: str


def find_entity(asked: Name, context: Context) -> str:
    """Keys alone go back: a record's own words are not for the model to read."""
    lattice = context.planner.read(asked.name[:LONGEST_NAME], context.question.today)
    senses = [sense for span in segment(lattice.spans) for sense in span.senses if sense.role == role.NAME]
    found = [{"label": sense.label, "key": key} for sense in senses for key, _ in sense.argument.entities]
    return json.dumps(found[:MOST_FOUND])


def describe_schema(asked: Label, context: Context) -> str:
    schema = expressions_of(asked.label, context.question).schema
    lines = [f"{asked.label}: {schema.labels[asked.label].meaning}"]
    lines += [f"{name} ({each.type}): {each.meaning}" for name, each in schema.properties(asked.label).items()]
    lines += [
        f"(:{edge.start})-[:{edge.type}]->(:{edge.end}): {edge.meaning}"
        for edge in schema.relationships
        if {edge.start, edge.end} & set(schema.lineage(asked.label))
    ]
    return "\n".join(lines)


def give_up(_: Arguments, __: Context) -> Proposal:
    return Proposal(Decline("unplaced"))


FIND_ENTITY = Tool("find_entity", "The label and key of what a name stands for.", Name, find_entity, answers=False)
DESCRIBE_SCHEMA = Tool(
    "describe_schema", "What a label's properties and relationships mean.", Label, describe_schema, answers=False
)
GIVE_UP = Tool("give_up", "Use this if no tool can answer exactly what was asked.", Arguments, give_up)
