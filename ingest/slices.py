"""The slices of sources that hold the nodes which a question reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from graphdb.schema import Schema
from ingest.intake import Intake
from ingest.sources import DOCUMENTS, Child, Endpoint, Nested, RowMapping

# With more values than this, one listing of everything is likely to take fewer requests.
MOST_VALUES = 8
KEY = "key"


class Slice(NamedTuple):
    """All of a source, the row with a key, or the rows that a filter or a search finds."""

    source: str
    kind: Literal["whole", "key", "filter", "search"] = "whole"
    value: str = ""
    parameter: str = ""


class Edge(NamedTuple):
    type: str
    incoming: bool


@dataclass
class Need:
    """Some nodes of a label, and what is read of them."""

    label: str
    pins: dict[str | Edge, tuple[str, ...]] = field(default_factory=dict)
    """Each node has one of these values in a property, or one of these keys at the other end of an edge."""
    properties: set[str] = field(default_factory=set)
    edges: set[Edge] = field(default_factory=set)
    ties: set[Edge] = field(default_factory=set)
    """Edges that join each of the nodes to one of another need."""


def pin_of(endpoint: Endpoint, path: str) -> str | Edge:
    """What a mapped field becomes in the graph."""
    if path == endpoint.key:
        return KEY
    if reference := endpoint.links.get(path):
        return Edge(reference.type, reference.to is None)
    return next(name for name, mapped in endpoint.properties.items() if mapped == path)


class Slicer:
    def __init__(self, intake: Intake, schema: Schema) -> None:
        self._intake, self._sources, self._schema = intake, intake.sources, schema

    def slices(self, need: Need) -> Iterator[Slice]:
        for rank, (name, endpoint) in enumerate(self._listing(need.label)):
            # A node that is named is known to exist, so a further source matters only for what it adds.
            if not rank or KEY not in need.pins or _gives(endpoint, need):
                yield from _narrowest(name, endpoint, need)
        for name, endpoint in self._sources.listed.items():
            for part in _parts(endpoint):
                if part.label == need.label and Edge(part.type, incoming=True) not in need.ties:
                    yield Slice(name)
        properties = self._schema.properties(need.label)
        if any(properties[name].documented for name in need.properties) or not self._is_fetched(need.label):
            yield Slice(DOCUMENTS)
        for label in self._inputs_of_derived(need):
            yield from self.slices(Need(label))

    def with_key(self, label: str, key: str) -> Iterator[Slice]:
        for name, source in self._listing(label):
            yield Slice(name, "key", key) if isinstance(source, Endpoint) else Slice(name)

    def with_word(self, word: str) -> Iterator[Slice]:
        """Where something with this word in its name would be."""
        for name, endpoint in self._sources.listed.items():
            kinds = {self._schema.labels[label].names for label in endpoint.labels}
            search = endpoint.search if isinstance(endpoint, Endpoint) else None
            if search and endpoint.properties.get("name") in search.fields:
                yield Slice(name, "search", word.lower())
            elif "name" in endpoint.properties and "proper" in kinds:
                yield Slice(name)

    def _listing(self, label: str) -> list[tuple[str, RowMapping]]:
        return [(name, each) for name, each in self._sources.listed.items() if self._has(each, label)]

    def _has(self, mapping: RowMapping, label: str) -> bool:
        return any(label in self._schema.lineage(each) for each in mapping.labels)

    def _is_fetched(self, label: str) -> bool:
        parts = (part.label for endpoint in self._sources.listed.values() for part in _parts(endpoint))
        return bool(self._listing(label)) or label in parts

    def _inputs_of_derived(self, need: Need) -> set[str]:
        """A derivation may use what earlier ones have said of the same nodes."""
        inputs: set[str] = set()
        earlier: set[str] = set()
        for name, derivation in self._sources.derived.items():
            if self._has(derivation, need.label):
                compares_peers = any(each.link("").label == derivation.label for each in derivation.links.values())
                earlier |= self._intake.derived[f"derived/{name}"].inputs - (set() if compares_peers else {need.label})
                if _gives(derivation, need):
                    inputs |= earlier
        return inputs


def _parts(endpoint: RowMapping) -> list[Nested | Child]:
    """What comes with a row, as nodes of its own."""
    return [*endpoint.nested.values(), *(endpoint.children.values() if isinstance(endpoint, Endpoint) else ())]


def _gives(mapping: RowMapping, need: Need) -> bool:
    edges = {Edge(each.type, each.to is None) for each in mapping.links.values()}
    edges |= {Edge(part.type, incoming=False) for part in _parts(mapping)}
    return bool(edges & need.edges or (mapping.properties.keys() - {"name"}) & need.properties)


def _narrowest(name: str, endpoint: RowMapping, need: Need) -> list[Slice]:
    if not isinstance(endpoint, Endpoint):
        return [Slice(name)]
    choices = [[Slice(name, "key", key) for key in need.pins.get(KEY, ())]]
    for parameter, path in endpoint.filters.items():
        choices.append([Slice(name, "filter", each, parameter) for each in need.pins.get(pin_of(endpoint, path), ())])
    return next((choice for choice in choices if 0 < len(choice) <= MOST_VALUES), [Slice(name)])
