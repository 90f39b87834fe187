"""A node as the sum of its sources' claims, and how those are kept on it.

Keeping each claim is what lets one source withdraw a value, and another's take its place, with nothing fetched again.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from neo4j.time import Date

from graphdb.records import Link, Record, Value
from graphdb.schema import node_id

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=lambda day: {"date": str(day)}).encode
decode = json.JSONDecoder(object_hook=lambda tagged: date.fromisoformat(tagged["date"])).decode


def digest_property(source: str) -> str:
    return f"_digest:{source}"


class Claim(NamedTuple):
    """What one source says about one node."""

    properties: dict[str, Value]
    links: list[Link]
    origin: str | None
    """The node's `_source`. Without one, the claim waits for another to create the node."""
    row: str | None = None
    """The node of the row that this claim is a part of, as an order line is of an order."""
    parts: tuple[str, ...] = ()
    digest: str | None = None

    @property
    def characters(self) -> int:
        return sum([len(value) for value in self.properties.values() if isinstance(value, str)])


class Change(NamedTuple):
    """Everything that one row of a source now claims, by node. With no claims, the row is gone."""

    source: str
    row: str
    claims: dict[str, Claim]

    @classmethod
    def of(cls, source: str, digest: str, records: Iterable[tuple[Record, str | None]]) -> "Change":
        """From records, each with its origin. The first is the row's own node and the others are its parts."""
        (main, origin), *others = records
        row = node_id(main.label, main.key)
        parts = {node_id(part.label, part.key): Claim(part.properties, part.links, by, row) for part, by in others}
        return cls(source, row, {row: Claim(main.properties, main.links, origin, None, tuple(parts), digest), **parts})


@dataclass(slots=True)
class Node:
    id: str
    claims: dict[str, Claim] = field(default_factory=dict)
    """By source, in order of precedence."""
    dangling: list[str] = field(default_factory=list)
    """Nodes that it links to and that do not exist."""

    @property
    def label(self) -> str:
        return self.id.partition(":")[0]

    @property
    def key(self) -> str:
        return self.id.partition(":")[2]

    @property
    def origin(self) -> str | None:
        """None if no source creates this node."""
        for claim in self.claims.values():
            if claim.origin:
                return claim.origin
        return None

    def stored(self) -> dict[str, Any]:
        """Its properties in Neo4j."""
        stored: dict[str, Any] = {"name": self.key}
        for source, claim in reversed(self.claims.items()):
            stored |= claim.properties
            if claim.digest is not None:
                stored[digest_property(source)] = claim.digest
        # Most nodes have one claim, whose values are the node's own and need no second copy.
        shared = len(self.claims) > 1
        claims = [
            (source, sorted(claim.properties.items()) if shared else None, *claim[1:-1])
            for source, claim in self.claims.items()
        ]
        stored |= {"key": self.key, "_id": self.id, "_source": self.origin, "_claims": encode(claims)}
        if self.dangling:
            stored |= {"_waiting": True, "_dangling": self.dangling}
        return stored

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Node":
        node = cls(stored["_id"], dangling=stored.get("_dangling", []))
        for source, values, links, origin, row, parts in decode(stored["_claims"]):
            node.claims[source] = Claim(
                _own_values(stored) if values is None else dict(values),
                [Link(*link) for link in links],
                origin,
                row,
                tuple(parts),
                stored.get(digest_property(source)),
            )
        return node


def digests_in(nodes: Mapping[str, Node], source: str) -> dict[str, str]:
    return {id_: claim.digest for id_, node in nodes.items() if (claim := node.claims.get(source)) and claim.digest}


def _own_values(stored: Mapping[str, Any]) -> dict[str, Value]:
    return {
        name: value.to_native() if isinstance(value, Date) else value
        for name, value in stored.items()
        if name[0] != "_" and not (name in ("key", "name") and value == stored["key"])
    }
