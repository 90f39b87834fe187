"""The difference between what the documents folder states and what is stored."""

from collections.abc import Collection, Iterator

from graphdb.claims import Change
from graphdb.connection import Graph
from graphdb.records import Record
from graphdb.schema import OWNED, node_id
from graphdb.stored import read_nodes
from ingest.deletions import holds_back
from ingest.digest import digest_of
from ingest.report import Check
from ingest.sources import DOCUMENTS
from wiki.reader import Reading

_FROM_FILES = f"""
    MATCH (document:Document:{OWNED})
    WHERE any(file IN $files WHERE document.file = file OR document.file STARTS WITH file + '/')
    RETURN document._id AS document, COLLECT {{ MATCH (fact:Fact:{OWNED})-->(document) RETURN fact._id }} AS facts"""


def document_changes(
    reading: Reading, graph: Graph, stored: dict[str, str], listed_labels: Collection[str], check: Check
) -> Iterator[Change]:
    """Nodes of `listed_labels` come from other sources: a document describes them, but never creates one."""
    check.report.conflicts += reading.conflicts
    for failure in reading.failures:
        check.reject(failure.cause, failure.key or failure.file)
    records: dict[str, Record] = {}
    for record in reading.records:
        merged = records.setdefault(node_id(record.label, record.key), Record(record.label, record.key))
        merged.properties |= record.properties
        merged.links += record.links
    _restore_unreadable(graph, [failure.file for failure in reading.failures], records)
    known = {id_ for id_ in stored if id_.startswith(node_id("Document", ""))}
    if holds_back(check, len(gone := known - records.keys()), len(known)):
        files = [str(record.properties["file"]) for record in _last_records(graph, gone).values()]
        _restore_unreadable(graph, files, records)
    origins = _origins(records)
    for id_, record in records.items():
        origin = None if record.label in listed_labels else origins.get(id_, DOCUMENTS)
        digest = digest_of(sorted(record.properties.items()), sorted(record.links), origin)
        if (before := stored.pop(id_, None)) != digest:
            if record.label == "Document":
                check.count(known=before is not None)
            yield Change.of(DOCUMENTS, digest, [(record, origin)])
    for id_ in stored:
        check.report.deleted += id_ in known
        yield Change(DOCUMENTS, id_, {})
    documents = sum(record.label == "Document" for record in records.values())
    check.advance(documents, documents)


def _restore_unreadable(graph: Graph, files: list[str], records: dict[str, Record]) -> None:
    """Add what files or folders that cannot be read now said the last time."""
    for row in graph.read(_FROM_FILES, {"files": files}) if files else ():
        if row["document"] in records:
            continue
        restored = _last_records(graph, [row["document"], *row["facts"]])
        records |= restored
        stated = [(subject, fact.properties["property"]) for fact in restored.values() for subject in _subjects(fact)]
        subjects = _last_records(graph, {subject for subject, _ in stated})
        for subject, name in stated:
            if last := subjects.get(subject):
                properties = records.setdefault(subject, Record(last.label, last.key)).properties
                value = last.properties.get(str(name))
                # If another document now says otherwise, neither is known to be right.
                if value is None or properties.setdefault(str(name), value) != value:
                    properties.pop(str(name), None)


def _last_records(graph: Graph, ids: Collection[str]) -> dict[str, Record]:
    return {
        id_: Record(node.label, node.key, claim.properties, claim.links)
        for id_, node in read_nodes(graph, ids).items()
        if (claim := node.claims.get(DOCUMENTS))
    }


def _origins(records: dict[str, Record]) -> dict[str, str]:
    """The document that each node comes from; of several, the first by key."""
    origins: dict[str, str] = {}
    for id_, record in records.items():
        for document in (link.key for link in record.links if link.type == "STATED_IN"):
            for node in (id_, *_subjects(record)):
                origins[node] = min(document, origins.get(node, document))
    return origins | {id_: record.key for id_, record in records.items() if record.label == "Document"}


def _subjects(fact: Record) -> list[str]:
    return [node_id(link.label, link.key) for link in fact.links if link.type == "ABOUT"]
