"""What one scan of a label tells of its nodes: names, category values, duplicates, and how much is unknown."""

from dataclasses import dataclass, field

from companies.company import Company
from graphdb.connection import Graph
from graphdb.schema import OWNED, Property

# A property with more values than this is free text, whatever its declared type.
MOST_VALUES = 20_000
LONGEST_NAME_LIKE = 40


@dataclass
class Census:
    """`Catalogue` tells what the fields mean. Here they are by property, or by key."""

    size: int
    is_numbered: bool
    names: dict[str, list[str]] | None
    twins: dict[str, tuple[str, ...]]
    values: dict[str, list[str]] = field(default_factory=dict)
    texts: dict[str, list[str]] = field(default_factory=dict)
    years: dict[str, tuple[int, int]] = field(default_factory=dict)
    never_known: set[str] = field(default_factory=set)
    partly_known: set[str] = field(default_factory=set)


def take_census(graph: Graph, company: Company, label: str) -> Census:
    properties = {
        name: declared for name, declared in company.schema.properties(label).items() if name not in ("key", "name")
    }
    columns = ["count(n) AS total", "[min(n.key), max(n.key)] AS keys", *map(_column, properties, properties.values())]
    parameters = {f"{name}_{other}": value for name, each in properties.items() for other, value in each.when.items()}
    [row] = graph.read(f"MATCH (n:{label}:{OWNED}) RETURN {', '.join(columns)}", parameters)
    is_numbered = row["total"] > 0 and all(key.isdigit() for key in row["keys"])
    census = Census(row["total"], is_numbered, _names(graph, company, label), _twins(graph, company, label))
    for name, declared in properties.items():
        known, applicable, seen = row[f"_{name}"]
        if known < applicable:
            (census.partly_known if known else census.never_known).add(name)
        if declared.type != "date":
            found = {item for value in seen for item in value} if declared.type == "list" else set(seen)
            if name != "aliases" and len(found) <= MOST_VALUES:
                (census.texts if declared.type == "text" else census.values)[name] = sorted(
                    found - set(declared.values)
                )
        elif known:
            census.years[name] = (seen[0], seen[1])
    return census


def _column(name: str, declared: Property) -> str:
    """How many nodes have the property, to how many it applies, and its values."""
    match declared.type:
        case "category" | "list":
            values = f"collect(DISTINCT n.{name})"
        case "text":
            is_name_like = f"size(n.{name}) <= {LONGEST_NAME_LIKE} AND left(n.{name}, 1) <> toLower(left(n.{name}, 1))"
            values = f"collect(DISTINCT CASE WHEN {is_name_like} THEN n.{name} END)[..{MOST_VALUES + 1}]"
        case "date":
            values = f"[min(n.{name}).year, max(n.{name}).year]"
        case _:
            values = "[]"
    applies = " AND ".join(f"n.{other} = ${name}_{other}" for other in declared.when)
    scope = f"count(CASE WHEN {applies} THEN 1 END)" if applies else "count(n)"
    return f"[count(n.{name}), {scope}, {values}] AS _{name}"


def _names(graph: Graph, company: Company, label: str) -> dict[str, list[str]] | None:
    if not company.schema.labels[label].names:
        return None
    aliases = " + coalesce(n.aliases, [])" if "aliases" in company.schema.properties(label) else ""
    [row] = graph.read(
        f"MATCH (n:{label}:{OWNED}) UNWIND [n.name]{aliases} AS name "
        "WITH name, collect(n.key) AS keys RETURN collect([name, keys]) AS names"
    )
    return dict(row["names"])


def _twins(graph: Graph, company: Company, label: str) -> dict[str, tuple[str, ...]]:
    same = company.terms.declared.duplicates
    if not any((edge.start, edge.type) == (label, same) for edge in company.schema.relationships):
        return {}
    pairs = f"MATCH (n:{label}:{OWNED})-[:{same}]-(twin:{label}:{OWNED})"
    rows = graph.read(f"{pairs} RETURN n.key AS key, collect(twin.key) AS twins")
    return {row["key"]: tuple(sorted({row["key"], *row["twins"]})) for row in rows}
