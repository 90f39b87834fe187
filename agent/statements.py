"""The gate that every statement passes on its way to Neo4j."""

import re
from copy import copy
from functools import lru_cache
from time import perf_counter
from typing import Any, Self

from neo4j.exceptions import ClientError

from agent.answer import RanQuery
from agent.evidence import Gathering
from agent.runs.trace import Trace
from agent.shapes import Shapes
from cypher.compiler import Statement
from cypher.portable import portable
from cypher.templates import Template
from cypher.validator import validate
from graphdb.connection import Graph
from graphdb.consistency import StateMemo
from graphdb.errors import DeclarationError
from graphdb.schema import Schema
from graphdb.values import to_json
from graphdb.words import WordIndexes

REMEMBERED = 4096


class Statements:
    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph = graph
        self._trace: Trace | None = None
        self.shapes, self.word_indexes, self.state_memo = Shapes(), WordIndexes(graph), StateMemo(graph)
        self._validate = lru_cache(REMEMBERED)(lambda text, parameters: validate(text, schema, parameters).text)

    def traced(self, trace: Trace) -> Self:
        """The same gate, noting each statement that it runs."""
        traced = copy(self)
        traced._trace = trace
        return traced

    def validated(self, statement: Statement) -> str:
        """Each text is checked once. Neo4j plans it when it runs, in a transaction that can only read."""
        return self._validate(statement.text, tuple(statement.parameters))

    def run(self, text: str, parameters: dict[str, Any], gathering: Gathering) -> list[dict[str, Any]]:
        gathering.queries.append(RanQuery(cypher=portable(text, parameters), parameters=to_json(parameters)))
        began, rows = perf_counter(), None
        try:
            rows = self._graph.read(text, parameters)
            return rows
        finally:
            if self._trace:
                self.shapes.note(text, parameters)
                self._trace.called("query", "cypher", perf_counter() - began, ok=rows is not None)

    def plan(self, statement: Statement) -> None:
        self._graph.explain(self.validated(statement), statement.parameters)

    def prepare(self, template: Template) -> None:
        """Have Neo4j plan a template, which also saves its first user the wait."""
        try:
            kind = self._graph.explain(template.statement.text, template.sample_parameters)
        except ClientError as error:
            problem = str(error.message).partition("\n")[0]
            position = re.search(r"\(line (\d+),", problem)
            line = template.first_line + (int(position[1]) - 1 if position else 0)
            raise DeclarationError(template.file, line, f"Neo4j cannot plan it: {problem}") from error
        if kind != "r":
            raise DeclarationError(template.file, template.first_line, "a template may only read")
