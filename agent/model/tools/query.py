"""Cypher that the model writes: the last resort."""

from functools import partial

import pydantic

from agent.model.check.cypher import cypher_problems
from agent.model.form import Arguments, Gloss
from agent.model.proposals import ModelQuery
from agent.model.tools.tool import Context, Proposal, Tool, glossed, require_none
from agent.planner.tokens import spaced
from agent.running import ROWS_SHOWN
from cypher.bounded import read_rows
from cypher.guard import guard
from cypher.plan import Field, Listing, Selection
from cypher.tokens import Tokens
from cypher.validator import validate
from graphdb.schema import Schema

AGGREGATES = ("count", "sum", "avg", "min", "max")


class Cypher(Arguments):
    cypher: str
    glosses: list[Gloss] = pydantic.Field([])


def propose_query(asked: Cypher, context: Context) -> Proposal:
    question = context.question
    written = guard(asked.cypher, {})
    statement = validate(written.text, question.company.schema, ())
    require_none(cypher_problems(statement, written.tokens, question))
    reads = tuple(
        Listing(
            Selection(label), columns=tuple(Field(name) for it, name in sorted(statement.properties) if it == label)
        )
        for label in sorted(statement.labels)
    )
    run = partial(read_rows, query=guard(statement.text, {}), parameters={}, limit=ROWS_SHOWN)
    headings = _headings(written.tokens, question.company.schema)
    query = ModelQuery(reads, cypher=statement.text, headings=headings, read=partial(context.reader.run, run))
    return Proposal(query, glossed(asked.glosses, [], set(), question))


def _headings(tokens: Tokens, schema: Schema) -> tuple[str, ...]:
    """From what each column computes. An alias is the model's own text, and could say anything."""
    known = {*AGGREGATES, *(name for label in schema.labels for name in schema.properties(label))}
    start = max(index for index in range(len(tokens.all)) if tokens.syntax(index) == "RETURN")
    columns: list[list[str]] = [[]]
    for index in range(start + 1, len(tokens.all)):
        token = tokens.at(index)
        if token.syntax in ("ORDER", "LIMIT"):
            break
        if token.syntax in ("[", "{", "*") and tokens.syntax(index - 1) != "(":
            raise ValueError("Return nodes, properties and aggregates, one in each column.")
        if token.syntax == ",":
            columns.append([])
        elif token.text.lower() in known and (tokens.syntax(index - 1) == "." or tokens.syntax(index + 1) == "("):
            columns[-1].append(spaced(token.text.lower()))
    return tuple(" ".join(words) or f"#{place}" for place, words in enumerate(columns, 1))


RUN_CYPHER = Tool(
    "run_cypher",
    "A last resort, after a plan was refused: read-only Cypher whose only literals are the question's.",
    Cypher,
    propose_query,
    last_resort=True,
)
