"""Facts that follow from others: read-only queries whose rows are stored like any source's."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from neo4j.exceptions import ClientError
from neo4j.time import Date
from pydantic import ValidationError

from graphdb.claims import Change, digests_in
from graphdb.connection import Graph
from graphdb.declarations import Declaration
from graphdb.errors import DeclarationError
from graphdb.footprint import Footprint, parse_trails, words_in
from graphdb.journal import RowChange
from graphdb.schema import Schema, node_id
from graphdb.stored import read_nodes
from ingest.affected import affected_keys
from ingest.digest import digest_of
from ingest.report import Check
from ingest.rows import Mapper, describe
from ingest.sources import Derivation


class DerivedFacts:
    def __init__(self, folder: Path, derivation: Derivation, schema: Schema) -> None:
        self._query = Declaration.read(folder / derivation.query)
        self._label, self._schema, self._mapper = derivation.label, schema, Mapper(derivation, schema)
        self._columns = {derivation.key, *derivation.properties.values(), *derivation.links}
        self.version = digest_of(derivation, self._query.text)
        self.footprint = Footprint(
            frozenset(schema.labels.keys() & re.findall(r"[:&|]\s*`?(\w+)", self._query.text)),
            words_in(" ".join([self._query.text, *self._columns]), schema),
            parse_trails(derivation.label, derivation.follows, schema),
        )

    def validate(self, graph: Graph) -> None:
        try:
            kind = graph.explain(self._query.text, {"keys": None})
        except ClientError as error:
            problem = str(error.message).partition("\n")[0]
            line = re.search(r"\(line (\d+), column", str(error.message))
            raise DeclarationError(self._query.file, int(line[1]) if line else 1, problem) from error
        if kind != "r":
            raise DeclarationError(self._query.file, 1, "the query must only read")

    def affected_by(self, graph: Graph, written: Iterable[RowChange]) -> set[str] | None:
        """The keys to derive for again, or None for all."""
        keys = affected_keys(graph, self._schema, self._label, self.footprint, written)
        return None if keys and not re.search(r"\$keys\b", self._query.text) else keys

    def digests_of(self, graph: Graph, source: str, keys: Iterable[str]) -> dict[str, str]:
        return digests_in(read_nodes(graph, [id_ for key in keys for id_ in self._mapper.ids(key)]), source)

    def changes(self, graph: Graph, stored: dict[str, str], check: Check, keys: set[str] | None) -> Iterator[Change]:
        """Unlike a source's, a fact that cannot be derived is withdrawn: its last value rests on old inputs."""
        seen: set[str] = set()
        for columns in self._rows(graph, check, keys):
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

    def _rows(self, graph: Graph, check: Check, keys: set[str] | None) -> list[dict[str, object]]:
        try:
            rows = graph.read(self._query.text, {"keys": None if keys is None else sorted(keys)})
        except ClientError as error:
            check.fail(f"{self._query.file} failed: {error.message}")
            return []
        if rows and (missing := {path.partition(".")[0] for path in self._columns} - rows[0].keys()):
            check.fail(f"{self._query.file} returns no column {min(missing)}, which sources.yaml maps.")
            return []
        return rows
