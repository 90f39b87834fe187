"""Running an analyst's Cypher: guarded, bounded, and on one whole state of the graph."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from neo4j import Transaction
from neo4j.graph import Node, Path, Relationship
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from agent.answer import Evidence
from agent.evidence import edges_between, shown_node
from cypher.bounded import BoundedReader, Rows, Verdicts, read_rows, require_reading
from cypher.guard import QueryError, guard
from cypher.hints import hints
from graphdb.connection import Graph
from graphdb.consistency import ConsistentReader
from graphdb.errors import BrainError
from graphdb.schema import OWNED, Schema
from graphdb.state import STATE_EXPRESSION, State

T = TypeVar("T")
Body = TypeVar("Body", bound=BaseModel)

DEFAULT_ROWS = 1_000
MOST_ROWS = 100_000
MOST_NODES = 5_000
MOST_EDGES = 20_000

SUBGRAPH = f"""
WITH COLLECT {{ UNWIND $wanted.order AS element MATCH (n:{OWNED}) WHERE elementId(n) = element RETURN n }} AS nodes
RETURN nodes, COLLECT {{
  UNWIND CASE WHEN $wanted.joined THEN nodes ELSE [] END AS n
  MATCH (n)-[edge]->(other) WHERE $wanted.nodes[elementId(other)] RETURN edge LIMIT {MOST_EDGES + 1}
}} AS edges"""


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")

    parameters: dict[str, Any] | None = Field(None, description="The values of the query's `$names`.", examples=[{}])
    limit: int = Field(DEFAULT_ROWS, ge=1, le=MOST_ROWS, description="The most rows to return.")


class CypherResult(BaseModel):
    columns: list[str]
    rows: list[list[Any]]
    truncated: bool = Field(description="Whether a limit cut the rows; a hint says which.")
    evidence: Evidence = Field(description="The nodes and relationships in the rows.")
    hints: list[str]
    plan: str | None = Field(None, description="Neo4j's plan, for a query that begins with EXPLAIN or PROFILE.")


def parsed(body: type[Body], content: bytes) -> Body:
    """A malformed request gets the same kind of error as a malformed query."""
    try:
        return body.model_validate_json(content.removeprefix(BOM_UTF8) or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] and first["type"] != "extra_forbidden":
            raise QueryError(f"There is a fault in `{first['loc'][0]}`: {first['msg']}.") from error
        fields = ", ".join(body.model_fields)
        raise QueryError(f"There is a fault in the body ({first['msg']}). Send a JSON object of: {fields}.") from error


class Analyst:
    """Safe to share between threads. A query that is refused, fails or is stopped raises QueryError."""

    def __init__(self, graph: Graph, schema: Schema, timeout_s: float) -> None:
        self._schema, self._timeout_s = schema, timeout_s
        self._reader = BoundedReader(graph, timeout_s)
        self._consistent = ConsistentReader(graph)
        self._verdicts = Verdicts()

    def run(self, query: str, arguments: Arguments) -> CypherResult:
        parameters = arguments.parameters or {}
        guarded = guard(query, parameters)

        def read(transaction: Transaction) -> tuple[tuple[Rows, Evidence], State]:
            rows = read_rows(transaction, guarded, parameters, arguments.limit, self._verdicts)
            evidence, state = _evidence(transaction, rows)
            return (rows, evidence), state

        rows, evidence = self._in_time(lambda: self._consistent.run(lambda: self._reader.run(read)))
        return CypherResult.model_construct(  # Validating would copy every row.
            columns=rows.columns,
            rows=rows.shown,
            truncated=bool(rows.cut),
            evidence=evidence,
            hints=[*filter(None, [rows.cut]), *hints(guarded.tokens, self._schema, parameters)],
            plan=rows.plan,
        )

    def check(self, query: str, parameters: Mapping[str, Any]) -> list[str]:
        """Guard a query without running it. Gives the hints."""
        guarded = guard(query, parameters)
        self._in_time(lambda: self._reader.run(lambda transaction: require_reading(transaction, guarded, parameters)))
        return hints(guarded.tokens, self._schema, parameters)

    def _in_time(self, read: Callable[[], T]) -> T:
        try:
            return read()
        except TimeoutError as error:
            raise QueryError(
                f"The query was stopped after {self._timeout_s:g} seconds. Narrow it, or raise BRAIN_CYPHER_TIMEOUT_S."
            ) from error


def _evidence(transaction: Transaction, rows: Rows) -> tuple[Evidence, State]:
    """If the rows hold no relationship, those between their nodes are added. The state is read last."""
    parts = list(_parts(raw for raw, shown in zip(rows.raw, rows.shown, strict=True) if raw is not shown))
    elements = list(dict.fromkeys(part.element_id for part in parts if isinstance(part, Node)))
    edges = list({part.element_id: part for part in parts if isinstance(part, Relationship)}.values())
    kept = elements[:MOST_NODES]
    wanted = {"order": kept, "nodes": dict.fromkeys(kept, True), "joined": not edges}
    found, joining = transaction.run(SUBGRAPH, wanted=wanted).single(strict=True) if kept else ([], [])
    state = State.of(transaction.run(f"RETURN {STATE_EXPRESSION}").single(strict=True)[0])
    if not state.whole:
        raise BrainError("The graph is not whole, so results would be wrong. `brain sync` rebuilds it.")
    nodes, edges = {node.element_id: node for node in found}, edges or joining
    evidence = Evidence(
        nodes=[shown_node(node, state) for node in nodes.values()],
        edges=list(edges_between(edges[:MOST_EDGES], nodes)),
        truncated=bool(rows.cut) or len(elements) > MOST_NODES or len(edges) > MOST_EDGES,
    )
    return evidence, state


def _parts(values: Iterable[Any]) -> Iterator[Node | Relationship | None]:
    for value in values:
        match value:
            case Node():
                yield value
            case Relationship():
                yield from (value, *value.nodes)
            case Path():
                yield from _parts([*value.nodes, *value.relationships])
            case dict():
                yield from _parts(value.values())
            case list() | tuple():
                yield from _parts(value)
