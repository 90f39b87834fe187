"""What the wiki says of a node: its details, the facts that documents state, and its links."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from sys import intern
from typing import Any

from graphdb.connection import Graph
from graphdb.records import Value
from graphdb.schema import OWNED, Schema
from wiki.values import show_value

_NODES = f"UNWIND $ids AS id MATCH (n:{OWNED} {{_id: id}}) RETURN properties(n) AS properties"
_LINKS = f"""
UNWIND $ids AS id
MATCH (n:{OWNED} {{_id: id}})-[r]-(other:{OWNED})
WHERE NOT other:Fact AND ($among IS NULL OR $among[other._id])
WITH DISTINCT id, type(r) AS type, startNode(r) = n AS outgoing, other ORDER BY other._id
WITH id, type, outgoing, split(other._id, ':')[0] AS label, collect(other) AS others
RETURN id, type, outgoing, size(others) AS total,
  [other IN others[..coalesce($most, size(others))] | other {{._id, .key, .name}}] AS others ORDER BY type, label
"""
_FACT = f"""
MATCH (document:{OWNED})<-[:STATED_IN]-(fact)-[:ABOUT]->(subject:{OWNED})
RETURN document {{._id, .key, .name}}, subject {{._id, .key, .name}}, fact.property AS property, fact.value AS value,
  fact.section AS section, fact.quote AS quote, fact.disputed AS disputed
ORDER BY subject._id, property, document._id, value
"""
_FACTS = f"""
UNWIND $ids AS id MATCH (:{OWNED} {{_id: id}})<-[:ABOUT|STATED_IN]-(fact:{OWNED}:Fact) WITH DISTINCT fact {_FACT}"""
_CONFLICTS = f"MATCH (fact:{OWNED}:Fact {{disputed: true}}) {_FACT}"


@dataclass(frozen=True, slots=True)
class Entry:
    """What a link to an article needs."""

    id: str
    label: str
    key: str
    name: str

    @classmethod
    def of(cls, properties: Mapping[str, Any]) -> "Entry":
        label = intern(properties["_id"].partition(":")[0])
        return cls(properties["_id"], label, properties["key"], properties["name"])


@dataclass(frozen=True)
class StatedFact:
    subject: Entry
    document: Entry
    property: str
    value: str
    section: str | None
    quote: str
    disputed: bool


@dataclass(frozen=True)
class Links:
    """Those of one kind. `entries` may hold only the first."""

    verb: str
    outgoing: bool
    entries: list[Entry]
    total: int


@dataclass(frozen=True)
class Article:
    entry: Entry
    aliases: list[str]
    details: dict[str, str]
    facts: list[StatedFact]
    links: list[Links]
    text: str


def read_entries(graph: Graph, schema: Schema) -> list[Entry]:
    """The index: documents first, then whatever has a name of its own or is spoken of in a document."""
    listed = ["Document", *(name for name, label in schema.labels.items() if label.names)]
    matches = [*(f"(n:`{label}`:{OWNED})" for label in listed), f"(:{OWNED})-[:ABOUT|MENTIONS]->(n:{OWNED})"]
    nodes = " UNION ".join(f"MATCH {match} RETURN n" for match in matches)
    [row] = graph.read(f"CALL () {{ {nodes} }} RETURN collect(n {{._id, .key, .name}}) AS nodes")
    entries = [entry for entry in map(Entry.of, row["nodes"]) if entry.label in schema.labels]
    return sorted(entries, key=lambda entry: (entry.label != "Document", entry.id))


def read_conflicts(graph: Graph) -> list[StatedFact]:
    return _facts(graph.read(_CONFLICTS))


def read_articles(
    graph: Graph, schema: Schema, ids: Sequence[str], *, closed: bool = False, most_links: int | None = None
) -> dict[str, Article]:
    """By id, for those that exist. If `closed`, they link only to each other."""
    articles = {
        row["properties"]["_id"]: _article(row["properties"], schema)
        for row in graph.read(_NODES, {"ids": ids})
        if Entry.of(row["properties"]).label in schema.labels
    }
    wanted = {"ids": [*articles], "among": dict.fromkeys(articles, True) if closed else None, "most": most_links}
    for row in graph.read(_LINKS, wanted):
        links = Links(_words(row["type"].lower()), row["outgoing"], [*map(Entry.of, row["others"])], row["total"])
        articles[row["id"]].links.append(links)
    for fact in _facts(graph.read(_FACTS, {"ids": [*articles]})):
        ends = {fact.subject.id, fact.document.id}
        if ends <= articles.keys() or not closed:
            for end in ends & articles.keys():
                articles[end].facts.append(fact)
    return articles


def _article(properties: Mapping[str, Any], schema: Schema) -> Article:
    entry = Entry.of(properties)
    details = {
        _words(name): _shown(properties[name])
        for name, declared in schema.properties(entry.label).items()
        if name in properties and name not in ("name", "text") and not declared.documented
    }
    # A document's are those of its front matter, which may be anything.
    aliases = properties.get("aliases", []) if entry.label != "Document" else []
    return Article(entry, aliases, details, [], [], properties.get("text", ""))


def _facts(rows: Iterable[Mapping[str, Any]]) -> list[StatedFact]:
    return [
        StatedFact(
            subject=Entry.of(row["subject"]),
            document=Entry.of(row["document"]),
            property=_words(row["property"]),
            value=row["value"],
            section=row["section"],
            quote=row["quote"],
            disputed=bool(row["disputed"]),
        )
        for row in rows
    ]


def _shown(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else show_value(value)


def _words(name: str) -> str:
    return name.replace("_", " ")
