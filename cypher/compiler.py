"""From a query to Cypher.

Neo4j takes far longer to plan a new text than to run a known one. So the text holds only the shape of a query:
every value is a parameter of a steady type, and nodes come back whole, so that asking for another of their
properties is the same statement. Rows carry the relationships that matched, which are the evidence.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any

from cypher.expressions import Expressions
from cypher.plan import Aggregate, Field, Grouping, Listing, Rank, Selection, Value, fans_out
from graphdb.schema import Schema

# Relationships kept as evidence for one row; totals never depend on it.
WITNESSES = 30


@dataclass(frozen=True)
class Statement:
    text: str
    parameters: dict[str, Any]


def is_stored(value: Value) -> bool:
    """Whether a column is read off the row's own node, and so has no cell in the statement."""
    return isinstance(value, Field) and not value.path


def compile_listing(listing: Listing, schema: Schema, today: date, shown: int) -> Statement:
    """One record: `total`, `measures`, and the first `rows`, each `[node, links, *cells]`.

    A cell is `[value, links]`; for a related field, the value is the list of related nodes.
    """
    cypher, label = Expressions(schema, today), listing.selection.label
    lines = _select(listing.selection, cypher)
    if listing.intent == "show" and not listing.selection.rank:
        lines.append("WITH n, links ORDER BY n.key")
    figures = ", ".join(cypher.aggregate(measure, "n", label) for measure in (Aggregate("count"), *listing.measures))
    cells = [_cell(column, label, cypher) for column in listing.columns if not is_stored(column)]
    rows = f"COLLECT {{ UNWIND shown AS row WITH row[0] AS n, row[1] AS links RETURN [n, links, {', '.join(cells)}] }}"
    lines += [
        f"WITH [{figures}] AS figures, collect([n, links])[..{cypher.bind(shown)}] AS shown",
        f"RETURN figures[0] AS total, figures[1..] AS measures, {rows if cells else 'shown'} AS rows",
    ]
    return Statement("\n".join(lines), cypher.parameters)


def compile_grouping(grouping: Grouping, schema: Schema, today: date, shown: int) -> Statement:
    """One record: the `total` number of groups, and the first `rows`, each `[keys, measures, evidence]`."""
    cypher, label = Expressions(schema, today), grouping.selection.label
    lines, keys, links = _select(grouping.selection, cypher), [], []
    for key in grouping.keys:
        owner, path = (Field(key.name), key.path) if isinstance(key, Field) else (key, ())
        node, owner_label = "n", label
        if path:
            match = cypher.follow(path, "n")
            lines.append(f"OPTIONAL MATCH {match.pattern}")
            node, owner_label = match.end, path[-1].step.label
            links += match.links
        expression = cypher.value(owner, node, owner_label)
        if cypher.kind(owner, owner_label).type == "list":
            item = cypher.variable("item")
            lines.append(f"UNWIND {expression} AS {item}")
            expression = item
        keys.append(expression)
    joined = f"[{', '.join(links)}]"
    repeats = any(isinstance(key, Field) and fans_out(key.path) for key in grouping.keys)
    measures = ", ".join(cypher.aggregate(measure, "n", label) for measure in grouping.measures)
    lines += [
        f"WITH n, links, [{', '.join(keys)}] AS group, {f'head(collect({joined}))' if repeats else joined} AS joins",
        f"WITH group, [{measures}] AS measures, collect([n, links, joins])[..{WITNESSES}] AS evidence",
    ]

    def measure(value: Value) -> str:
        return f"measures[{grouping.measures.index(value)}]"

    tests = [f"{measure(t.left)} {t.operator} {cypher.value(t.right, 'n', label)}" for t in grouping.having]
    if tests:
        lines.append("WHERE " + " AND ".join(tests))
    carried = ["group", "measures", "evidence"]
    if grouping.rank:
        lines += _ranked(grouping.rank, measure(grouping.rank.value), "group", carried, cypher)
    else:
        lines.append(f"WITH {', '.join(carried)} ORDER BY group")
    lines.append(f"RETURN count(*) AS total, collect([{', '.join(carried)}])[..{cypher.bind(shown)}] AS rows")
    return Statement("\n".join(lines), cypher.parameters)


def _select(selection: Selection, cypher: Expressions) -> list[str]:
    """Clauses that leave one row for each node `n`, with the `links` that made it match."""
    joins = cypher.join(f"(n:{selection.label})", selection.where, "n", selection.label)
    links = f"[{', '.join(joins.links)}]"
    # Collecting also stops a join to many from counting a node twice.
    lines = [*joins.clauses, f"WITH n, {f'collect({links})[..{WITNESSES}]' if joins.fans_out else links} AS links"]
    if rank := selection.rank:
        lines += _ranked(rank, cypher.value(rank.value, "n", selection.label), "n.key", ["n", "links"], cypher)
    return lines


def _ranked(rank: Rank, score: str, tie_break: str, carried: list[str], cypher: Expressions) -> list[str]:
    names, direction = ", ".join(carried), " DESC" if rank.descending else ""
    if rank.count is None:
        return [f"WITH {names}, {score} AS score ORDER BY score IS NULL, score{direction}, {tie_break}"]
    cut = f"last(ranked[..{cypher.bind(rank.count)}])[0]"
    return [
        f"WITH {names}, {score} AS score ORDER BY score{direction}, {tie_break} WHERE score IS NOT NULL",
        f"WITH collect([score, {names}]) AS ranked",
        f"WITH ranked, {cut} AS cut",
        f"UNWIND [entry IN ranked WHERE entry[0] {'>=' if rank.descending else '<='} cut] AS entry",
        "WITH " + ", ".join(f"entry[{index}] AS {name}" for index, name in enumerate(carried, 1)),
    ]


def _cell(column: Value, label: str, cypher: Expressions) -> str:
    if not isinstance(column, Field | Aggregate):
        return f"[{cypher.value(column, 'n', label)}, []]"
    match = cypher.follow(column.path, "n")
    links = f"[{', '.join(match.links)}]"
    if isinstance(column, Aggregate):
        value = cypher.aggregate(column, match.end, column.path[-1].step.label)
    elif fans_out(column.path):
        value = f"collect({match.end})"
    else:
        return f"coalesce(head([{match.pattern} | [[{match.end}], {links}]]), [[], []])"
    return (
        f"head(COLLECT {{ MATCH {match.pattern} WITH {match.end}, head(collect({links})) AS way "
        f"WITH {value} AS value, collect(way)[..{WITNESSES}] AS ways RETURN [value, ways] }})"
    )
