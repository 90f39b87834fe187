"""A card's findings as Neo4j sums them up, so that only the first few of any number of rows are held."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from agent.reports.tables import sum_of
from agent.running import ROWS_BEHIND_A_FIGURE
from companies.insights import JUDGED, CardEntry
from cypher.templates import EVIDENCE, Template
from cypher.tokens import tokenize
from graphdb.connection import Row


@dataclass(frozen=True)
class Tally:
    """`first` are the first of the `rows` that are findings or, if there are none, of the `unjudged`."""

    first: list[Row]
    rows: int
    unjudged: int
    count: int
    total: float | None
    blanks: int
    """Rows with no value for the total."""
    bars: dict[Any, float | None]

    @classmethod
    def of(cls, record: Row) -> Self:
        amounts, bars = record["amounts"], {value: sum_of(sizes) for value, sizes in record["bars"]}
        counts = record["rows"], record["unjudged"], record["count"]
        return cls(record["first"], *counts, sum_of(amounts), amounts.count(None), bars)


def tally_statement(card: CardEntry, template: Template) -> str:
    row = ", ".join(f"`{column}`: `{column}`" for column in (*template.header.columns, EVIDENCE))
    is_judged = f"row.{JUDGED}" if JUDGED in template.header.columns else "true"
    count = f"COUNT {{ {_values(card.counts)} RETURN DISTINCT value }}" if card.counts else "size(found)"
    amounts = f"[row IN found | row.`{card.total}`]" if card.total else "[]"
    size = f"row.`{card.measure}`" if card.measure else "1"
    bar = f"WITH value, collect(row) AS members RETURN [value, [row IN members | {size}]]"
    bars = f"COLLECT {{ {_values(card.by)} {bar} }}" if card.by else "[]"
    return f"""CALL () {{
{_without_semicolon(template.statement.text)}
}}
WITH collect({{{row}}}) AS every
WITH every, [row IN every WHERE {is_judged}] AS found
RETURN CASE size(found) WHEN 0 THEN every ELSE found END[..{ROWS_BEHIND_A_FIGURE}] AS first,
  size(found) AS rows, size(every) - size(found) AS unjudged, {count} AS count, {amounts} AS amounts,
  {bars} AS bars"""


def first_rows_statement(template: Template, limit: int) -> str:
    return f"CALL () {{\n{_without_semicolon(template.statement.text)}\n}}\nRETURN * LIMIT {limit}"


@cache
def _without_semicolon(statement: str) -> str:
    last = tokenize(statement)[-1]
    return statement[: last.start] if last.text == ";" else statement


def _values(column: str) -> str:
    """A row with a list there has each of its items."""
    return f"UNWIND found AS row UNWIND coalesce(row.`{column}`, [null]) AS value"
