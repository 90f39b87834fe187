"""From a query to Cypher.

Neo4j takes far longer to plan a new text than to run a known one. So the text holds only the shape of a query:
every value is a parameter of a steady type, and nodes come back whole, so that asking for another of their
properties is the same statement. Rows carry the relationships that matched, which are the evidence.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from cypher.expressions import Expressions, Match
from cypher.plan import (
    Aggregate,
    Between,
    Field,
    Grouping,
    Hop,
    Listing,
    Named,
    OneOf,
    Path,
    Rank,
    Related,
    Selection,
    Value,
    fans_out,
    reaches,
)
from cypher.walk import definition, parts, spelled_out
from graphdb.indexes import FILTERED
from graphdb.schema import Schema

# Relationships kept as evidence for one row; totals never depend on it.
WITNESSES = 30


@dataclass(frozen=True)
class Statement:
    text: str
    parameters: dict[str, Any]


class _Rows(NamedTuple):
    """Clauses that leave one row for each node `n` and, if any made it match, its `links`."""

    lines: list[str]
    names: list[str]
    anchored: bool = False


def is_stored(value: Value) -> bool:
    """Whether a column is read off the row's own node, and so has no cell in the statement."""
    return isinstance(value, Field) and not value.path


def compile_listing(listing: Listing, schema: Schema, today: date, shown: int) -> Statement:
    """One record: `figures`, which are the count and the measures, and the first `rows`, each `[node, links, *cells]`.

    Cells are worked out for every node, shown or not. So a long listing leaves its columns to `compile_cells`.
    """
    cypher, label = Expressions(schema, today), listing.selection.label
    lines, names, anchored = _select(listing.selection, cypher)
    # Behind a company-wide figure, any rows will do, and sorting them would cost as much as the figure.
    if not listing.selection.rank and (listing.intent == "show" or anchored):
        lines.append(" ".join([lines.pop() if "links" in names else "WITH n", "ORDER BY n.key"]))
    row = ", ".join(["n", "links" if "links" in names else "[]", *_cells(listing.columns, label, cypher, lines)])
    figures = ", ".join(cypher.aggregate(measure, "n", label) for measure in (Aggregate("count"), *listing.measures))
    lines.append(f"RETURN [{figures}] AS figures, collect([{row}])[..{cypher.bind(shown)}] AS rows")
    return Statement("\n".join(lines), cypher.parameters)


def compile_cells(label: str, keys: list[str], columns: tuple[Value, ...], schema: Schema, today: date) -> Statement:
    """One record: `rows`, each `[key, *cells]`. Many listings share this text, which is the dearer half to plan."""
    cypher = Expressions(schema, today)
    # Neo4j plans a list anew for each class of size, but not one inside another.
    lines = [f"UNWIND {cypher.bind([keys])}[0] AS key MATCH (n:{label} {{key: key}})"]
    row = ", ".join(["key", *_cells(columns, label, cypher, lines)])
    lines.append(f"RETURN collect([{row}]) AS rows")
    return Statement("\n".join(lines), cypher.parameters)


def compile_keys(selection: Selection, schema: Schema, today: date, most: int) -> Statement:
    """One record: the first `keys`, in the order of a listing's rows."""
    cypher = Expressions(schema, today)
    lines = _select(selection, cypher).lines
    if not selection.rank:
        lines.append("WITH n ORDER BY n.key")
    lines.append(f"RETURN collect(n.key)[..{cypher.bind(most)}] AS keys")
    return Statement("\n".join(lines), cypher.parameters)


def compile_grouping(grouping: Grouping, schema: Schema, today: date, shown: int) -> Statement:
    """One record: the `total` number of groups, and the first `rows`, each `[keys, measures, evidence]`.

    A node is in the group of each related node and each item of a list. With no value, its key is null.
    """
    cypher, label = Expressions(schema, today), grouping.selection.label
    lines, names, _ = _select(grouping.selection, cypher)
    keys, joins, repeats = _keys(grouping, cypher, lines)
    grouped = ", ".join(f"{expression} AS {name}" for name, expression in keys.items())
    if repeats:
        lines.append(f"WITH {', '.join(names)}, {grouped}, head(collect([{', '.join(joins)}])) AS joins")
        grouped, joins = ", ".join(keys), ["joins"]
    measures = ", ".join(cypher.aggregate(measure, "n", label) for measure in grouping.measures)
    evidence = f"collect({_packed(names + joins)})[..{WITNESSES}]"
    lines.append(f"WITH {grouped}, [{measures}] AS measures, {evidence} AS evidence")

    def measure(value: Value) -> str:
        if isinstance(value, Aggregate):
            return f"measures[{grouping.measures.index(value)}]"
        return cypher.value(value, "n", label)

    if tests := [f"{measure(test.left)} {test.operator} {measure(test.right)}" for test in grouping.having]:
        lines.append("WHERE " + " AND ".join(tests))
    order = ", ".join(_sortable(key, name) for name, key in zip(keys, grouping.keys, strict=True))
    carried = [*keys, "measures", "evidence"]
    if grouping.rank:
        within = grouping.rank.within
        part = _sortable(within, list(keys)[grouping.keys.index(within)]) if within else None
        lines += _ranked(grouping.rank, measure(grouping.rank.value), part, order, carried, cypher)
    else:
        lines.append(f"WITH {', '.join(carried)} ORDER BY {order}")
    rows = f"collect([[{', '.join(keys)}], measures, evidence])[..{cypher.bind(shown)}]"
    lines.append(f"RETURN count(*) AS total, {rows} AS rows")
    return Statement("\n".join(lines), cypher.parameters)


def _keys(grouping: Grouping, cypher: Expressions, lines: list[str]) -> tuple[dict[str, str], list[str], bool]:
    """Adds the clauses that the keys need. Gives each key, their links, and whether a node may meet a group twice."""
    matches: dict[Path, Match] = {}
    keys, repeats = {}, False
    for key in map(definition, grouping.keys):
        node, label = "n", grouping.selection.label
        if isinstance(key, Field) and key.path:
            if key.path not in matches:
                match = matches[key.path] = cypher.follow(key.path, node, label)
                whole = f"CALL (n) {{ {match.clauses} RETURN {', '.join([match.end, *match.links])} }}"
                lines.append(f"OPTIONAL {match.clauses if len(match.patterns) == 1 else whole}")
            repeats |= fans_out(key.path)
            node, label, key = matches[key.path].end, matches[key.path].label, Field(key.name)
        expression = cypher.value(key, node, label)
        if cypher.kind(key, label).type == "list":
            item = cypher.variable("item")
            lines.append(f"UNWIND coalesce({expression}, [null]) AS {item}")
            expression, repeats = item, True
        keys[cypher.variable("key")] = expression
    return keys, [link for match in matches.values() for link in match.links], repeats


def _select(selection: Selection, cypher: Expressions) -> _Rows:
    label, rank = selection.label, selection.rank
    if rank and (totalled := _totalled(selection, rank, cypher)):
        return totalled
    joins = cypher.join(f"(n:{label})", selection.where, "n", label)
    lines, names = joins.clauses, ["n", "links"] if joins.links else ["n"]
    if joins.links:
        links = _packed(joins.links) if joins.fans_out else f"[{', '.join(joins.links)}]"
        # Collecting also stops a join to many from counting a node twice.
        lines.append(f"WITH n, {f'collect({links})[..{WITNESSES}]' if joins.fans_out else links} AS links")
    if rank:
        lines += _ranked(rank, cypher.value(rank.value, "n", label), _part(rank, label, cypher), "n.key", names, cypher)
    return _Rows(lines, names, joins.anchored)


def _totalled(selection: Selection, rank: Rank, cypher: Expressions) -> _Rows | None:
    """Where nodes are ranked by a total over what they are required to have, one join both finds and adds it up."""
    total, where = definition(rank.value), tuple(spelled_out(selection.where))
    if not isinstance(total, Aggregate) or reaches(total.path) not in where:
        return None
    others = tuple(condition for condition in where if condition != reaches(total.path))
    if any(isinstance(condition, Related) for condition in others) or cypher.repeats(total.path, selection.label):
        return None
    if any(isinstance(part, Named) for part, _ in parts(total.path)):
        return None  # only the usual joins are sure to start from the key
    joins = cypher.join(f"(n:{selection.label})", others, "n", selection.label)
    match = cypher.follow(total.path, "n", selection.label)
    clauses = match.clauses
    if not others and len(total.path) == 1 and not _may_seek(total.path[0], cypher):
        # Left to itself, Neo4j starts from the smaller label and walks every relationship of every node.
        pattern, keyword, tests = clauses.partition(" WHERE ")
        clauses = f"{pattern} USING SCAN {match.end}:{match.label}{keyword}{tests}"
    figure, links = cypher.aggregate(total, match.end, match.label), f"collect({_packed(match.links)})[..{WITNESSES}]"
    lines = [*joins.clauses, clauses, f"WITH n, {links} AS links, {figure} AS figure"]
    lines += _ranked(rank, "figure", _part(rank, selection.label, cypher), "n.key", ["n", "links"], cypher)
    return _Rows(lines, ["n", "links"], joins.anchored)


def _may_seek(hop: Hop, cypher: Expressions) -> bool:
    """Whether one of its conditions is of the kind that a large label has an index for."""
    tested = (each.value for each in spelled_out(hop.where) if isinstance(each, OneOf | Between))
    return any(is_stored(value) and cypher.kind(value, hop.step.label).type in FILTERED for value in tested)


def _part(rank: Rank, label: str, cypher: Expressions) -> str | None:
    """Which of the rankings the node `n` is in, if there are several."""
    within = rank.within
    if isinstance(within, Field) and within.name is None:
        within = Field("key", within.path)
    return cypher.value(within, "n", label) if within else None


def _ranked(
    rank: Rank, score: str, part: str | None, tie_break: str, carried: list[str], cypher: Expressions
) -> list[str]:
    """Only the first and their ties are sorted."""
    names, (order, reaching) = ", ".join(carried), (" DESC", ">=") if rank.descending else ("", "<=")
    scored = f"WITH {names}, {score} AS score" + (f", {part} AS part" if part else "")
    by = "part, " if part else ""
    if rank.count is None:
        return [f"{scored} ORDER BY {by}score IS NULL, score{order}, {tie_break}"]
    count = cypher.bind(rank.count)
    best = f"COLLECT {{ UNWIND scores AS score RETURN score ORDER BY score{order} LIMIT {count} }}"
    cut, reaching = (f"{best}[{count} - 1]", "=") if rank.last_only else (f"last({best})", reaching)
    return [
        f"{scored} WHERE score IS NOT NULL",
        f"WITH {by}collect(score) AS scores, collect({_packed(carried)}) AS ranked",
        f"WITH {by}scores, ranked, {cut} AS cut",
        f"UNWIND [place IN range(0, size(scores) - 1) WHERE scores[place] {reaching} cut] AS place",
        f"WITH {by}{_unpacked('ranked[place]', carried)}, scores[place] AS score"
        f" ORDER BY {by}score{order}, {tie_break}",
    ]


def _cells(columns: tuple[Value, ...], label: str, cypher: Expressions, lines: list[str]) -> list[str]:
    """A cell is `[value, links]`; for a related field, the value is the list of related nodes."""
    return [_cell(column, label, cypher, lines) for column in columns if not is_stored(column)]


def _cell(column: Value, label: str, cypher: Expressions, lines: list[str]) -> str:
    """Adds the clause that the cell needs, if any."""
    shown = definition(column)
    if not isinstance(column, Field) and not isinstance(shown, Aggregate):
        return f"[{cypher.value(column, 'n', label)}, []]"
    assert isinstance(shown, Field | Aggregate)
    match = cypher.follow(shown.path, "n", label)
    links = f"[{', '.join(match.links)}]"
    if isinstance(shown, Aggregate):
        value = cypher.aggregate(shown, match.end, match.label)
    elif fans_out(shown.path):
        value = f"collect({match.end})"
    else:
        return f"coalesce(head({match.each(f'[[{match.end}], {links}]')}), [[], []])"
    cell, ways = cypher.variable("cell"), match.clauses
    if match.repeats:
        ways, links = f"{ways} WITH {match.end}, head(collect({links})) AS way", "way"
    lines.append(f"CALL (n) {{ {ways} RETURN [{value}, collect({links})[..{WITNESSES}]] AS {cell} }}")
    return cell


def _sortable(value: Value, expression: str) -> str:
    """A node sorts by its key."""
    value = definition(value)
    return f"{expression}.key" if isinstance(value, Field) and value.name is None else expression


def _packed(names: list[str]) -> str:
    """A list for each of many rows is dear, so one name travels alone."""
    return names[0] if len(names) == 1 else f"[{', '.join(names)}]"


def _unpacked(row: str, names: list[str]) -> str:
    if len(names) == 1:
        return f"{row} AS {names[0]}"
    return ", ".join(f"{row}[{index}] AS {name}" for index, name in enumerate(names))
