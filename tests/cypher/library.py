"""A small lending library, with many gaps and ties, as plain rows and as a graph."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from random import Random

from cypher.plan import Step
from cypher.validator import validate
from graphdb.schema import OWNED, load_schema

SCHEMA_FILE = Path(__file__).with_suffix(".yaml")
SCHEMA = load_schema(SCHEMA_FILE)
TODAY = date(2024, 3, 10)
SIZES = {"Branch": 3, "Member": 9, "Loan": 24, "Book": 7, "Author": 5}
DAYS = [TODAY - timedelta(days) for days in (-3, 0, 1, 6, 10, 40, 70, 400)]
WORDS = ["Sea", "war", "l'été", 'say "no"']
CHOICES = {
    "money": [Decimal(text) for text in ("0", "0.1", "0.2", "0.3", "19.99", "1234567.89", "-0.3")],
    "number": [Decimal(text) for text in ("0", "0.1", "0.2", "0.3", "1.5")],
    "integer": [0, 1, 2, 7],
    "boolean": [True, False],
    "date": DAYS,
    "text": WORDS,
    "category": WORDS,
    "list": [[], ["Sea"], ["Sea", "war"], ["war", "war", "l'été"]],
}

SERVED_BY, SERVES = Step("SERVES", False, "Branch", False), Step("SERVES", True, "Member", True)
BORROWER, LOANS = Step("LENT_TO", True, "Member", False), Step("LENT_TO", False, "Loan", True)
BOOK, LENDINGS = Step("OF", True, "Book", False), Step("OF", False, "Loan", True)
WROTE, AUTHORS = Step("WROTE", True, "Book", True), Step("WROTE", False, "Author", True)
STEPS = {
    "Branch": [SERVES],
    "Member": [SERVED_BY, LOANS, Step("KNOWS", True, "Member", True), Step("KNOWS", False, "Member", True)],
    "Loan": [BORROWER, BOOK],
    "Book": [LENDINGS, AUTHORS],
    "Author": [WROTE],
}


@dataclass(eq=False)
class Node:
    label: str
    values: dict
    edges: list = field(default_factory=list, repr=False)

    @property
    def key(self):
        return self.values["key"]

    def across(self, step):
        return [other for kind, outgoing, other in self.edges if (kind, outgoing) == (step.type, step.outgoing)]


def make_library(seed=1, scale=1):
    rng = Random(seed)
    nodes = {label: [_node(label, number, rng) for number in range(size * scale)] for label, size in SIZES.items()}

    def link(start, kind, end):
        start.edges.append((kind, True, end))
        end.edges.append((kind, False, start))

    for member in nodes["Member"][1:]:
        link(rng.choice(nodes["Branch"][1:]), "SERVES", member)
        for friend in rng.sample(nodes["Member"], rng.randrange(3)):
            link(member, "KNOWS", friend)
    for loan in nodes["Loan"][1:]:
        link(loan, "LENT_TO", rng.choice(nodes["Member"][:-2]))
        link(loan, "OF", rng.choice(nodes["Book"][1:]))
    for author in nodes["Author"]:
        for book in rng.sample(nodes["Book"], rng.randrange(4)):
            link(author, "WROTE", book)
    return nodes


def _node(label, number, rng):
    values = {
        name: rng.choice(declared.values or CHOICES[declared.type])
        for name, declared in SCHEMA.properties(label).items()
        if rng.random() > 0.2 or name == "name"
    }
    return Node(label, values | {"key": f"{label}-{number}"})


def store(library, graph):
    for label, nodes in library.items():
        rows = [{name: plain(value) for name, value in node.values.items()} for node in nodes]
        labels = ":".join([*SCHEMA.lineage(label), OWNED])
        graph.write(f"UNWIND $rows AS row CREATE (n:{labels}) SET n = row", {"rows": rows})
    elements = dict(graph.read("MATCH (n) RETURN collect([n.key, elementId(n)]) AS pairs")[0]["pairs"])
    edges = [
        [elements[node.key], kind, elements[other.key]]
        for nodes in library.values()
        for node in nodes
        for kind, outgoing, other in node.edges
        if outgoing
    ]
    graph.write(
        "UNWIND $edges AS edge MATCH (a) WHERE elementId(a) = edge[0] MATCH (b) WHERE elementId(b) = edge[2] "
        "CREATE (a)-[:$(edge[1])]->(b)",
        {"edges": edges},
    )


def add_strangers(graph):
    """Another application's copy of each node, with our labels and keys, joined to ours just as the original is."""
    graph.write(
        f"""MATCH (n:{OWNED}) CREATE (copy:$([label IN labels(n) WHERE label <> '{OWNED}']))
        SET copy = properties(n), copy.foreign = true
        WITH n, copy MATCH (n)-[r]-(other:{OWNED})
        WITH type(r) AS kind, CASE startNode(r) WHEN n THEN [copy, other] ELSE [other, copy] END AS ends
        WITH kind, ends[0] AS a, ends[1] AS b CREATE (a)-[:$(kind)]->(b)"""
    )


def plain(value):
    return float(value) if isinstance(value, Decimal) else value


def checked(statement):
    return validate(statement.text, SCHEMA, statement.parameters).text
