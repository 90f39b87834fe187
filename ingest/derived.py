"""Facts that follow from others: read-only queries whose rows are stored like any source's."""

import re
from collections.abc import Iterator
from pathlib import Path

from neo4j.exceptions import ClientError
from neo4j.time import Date
from pydantic import ValidationError

from graphdb.claims import Change
from graphdb.connection import Graph
from graphdb.declarations import Declaration
from graphdb.errors import DeclarationError
from graphdb.schema import Schema, node_id
from ingest.digest import digest_of
from ingest.report import Check
from ingest.rows import Mapper, describe
from ingest.sources import Derivation


class DerivedFacts:
    def __init__(self, folder: Path, derivation: Derivation, schema: Schema) -> None:
        self._query = Declaration.read(folder / derivation.query)
        self._mapper = Mapper(derivation, schema)
        self._columns = {derivation.key, *derivation.properties.values(), *derivation.links}
        self.version = digest_of(derivation, self._query.text)
        self.inputs = schema.labels.keys() & re.findall(r"[:&|]\s*`?(\w+)", self._query.text)
        """The labels that the query names."""

    def validate(self, graph: Graph) -> None:
        try:
            kind = graph.explain(self._query.text)
        except ClientError as error:
            problem = str(error.message).partition("\n")[0]
            line = re.search(r"\(line (\d+), column", str(error.message))
            raise DeclarationError(self._query.file, int(line[1]) if line else 1, problem) from error
        if kind != "r":
            raise DeclarationError(self._query.file, 1, "the query must only read")

    def changes(self, graph: Graph, stored: dict[str, str], check: Check) -> Iterator[Change]:
        """Unlike a source's, a fact that cannot be derived is withdrawn: its last value rests on old inputs."""
        seen: set[str] = set()
        for columns in self._rows(graph, check):
            raw = {name: value.to_native() if isinstance(value, Date) else value for name, value in columns.items()}
            try:
                row = self._mapper.validate(raw)
            except ValidationError as error:
                cause, field = describe(error)
                check.reject(cause, self._mapper.key(raw), field)
                continue
            node, digest = self._mapper.identify(row), self._mapper.digest(row)
            id_ = node_id(node.label, node.key)
            if id_ in seen:
                check.reject("The query returns several rows with this key.", node.key)
            elif stored.pop(id_, None) != digest:
                yield Change.of(check.source, digest, [(record, None) for record in self._mapper.records(row)])
            seen.add(id_)
        for id_ in stored:
            yield Change(check.source, id_, {})

    def _rows(self, graph: Graph, check: Check) -> list[dict[str, object]]:
        try:
            rows = graph.read(self._query.text)
        except ClientError as error:
            check.fail(f"{self._query.file} failed: {error.message}")
            return []
        if rows and (missing := {path.partition(".")[0] for path in self._columns} - rows[0].keys()):
            check.fail(f"{self._query.file} returns no column {min(missing)}, which sources.yaml maps.")
            return []
        return rows
