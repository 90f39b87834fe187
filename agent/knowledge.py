"""What the agent keeps in memory about one revision of the graph."""

from dataclasses import dataclass

from agent.catalogue import Catalogue, read_catalogue
from agent.follow_ups import FollowUps
from agent.insights.findings import Findings
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.planner import Planner
from companies.company import Company
from graphdb.connection import Graph
from graphdb.schema import OWNED
from graphdb.state import State
from wiki.search import Library
from wiki.vocabulary import load_glossary

DOCUMENTS = f"""
MATCH (document:Document:{OWNED})
RETURN document {{.key, .name, .file, .text}} AS document,
       [(document)-[:MENTIONS]->(subject) | subject._id] AS subjects
ORDER BY document.key"""


@dataclass(frozen=True)
class Knowledge:
    revision: int
    catalogue: Catalogue
    planner: Planner
    follow_ups: FollowUps
    documents: list[dict[str, str]]
    library: Library
    mentions: dict[str, list[str]]
    """By node id, the keys of the documents that mention it."""
    findings: Findings


def learn(graph: Graph, company: Company, reader: Reader, state: State, before: Knowledge | None) -> Knowledge:
    """If a write overlaps this, the attempt that uses it finds a later revision, and what was written is read again."""
    labels = list(company.schema.labels)
    if before and before.revision < state.revision:
        labels = [label for label in labels if state.changed.get(label, state.revision) > before.revision]
    catalogue = read_catalogue(graph, company, before.catalogue if before else Catalogue(), labels)
    rows = graph.read(DOCUMENTS)
    documents = [row["document"] for row in rows]
    mentions: dict[str, list[str]] = {}
    for row in rows:
        for subject in row["subjects"]:
            mentions.setdefault(subject, []).append(row["document"]["key"])
    if before and before.documents == documents:
        library = before.library
    else:
        library = Library(documents, load_glossary(company.folder / "glossary.yaml"))
    unchanged = before if before and before.catalogue == catalogue else None
    planner = unchanged.planner if unchanged else Planner(company, reader, Names(company, catalogue))
    follow_ups = unchanged.follow_ups if unchanged else FollowUps(company, planner)
    findings = Findings(company, graph, state.revision)
    return Knowledge(state.revision, catalogue, planner, follow_ups, documents, library, mentions, findings)
