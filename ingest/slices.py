"""The slices of sources that hold the nodes which a question reads."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from graphdb.claims import Claim, Node
from graphdb.footprint import Footprint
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


Pins = dict[str | Edge, tuple[str, ...]]


@dataclass
class Need:
    """Some nodes of a label, and what is read of them."""

    label: str
    pins: Pins = field(default_factory=dict)
    """Each node has one of these values in a property, or one of these keys at the other end of an edge."""
    properties: set[str] = field(default_factory=set)
    edges: set[Edge] = field(default_factory=set)
    ties: set[Edge] = field(default_factory=set)
    """Edges that join each of the nodes to one of another need."""
    anchor: "tuple[Edge, Need] | None" = None
    """One of those, with its need, which is read without regard to this one."""
    having: frozenset[str] = frozenset()
    """Nothing is followed from a node that lacks one of these properties."""
    unless_stated: frozenset[str] = frozenset()
    """Nor from one for which sources state all of these, so that none is derived."""

    def along(self, type_: str, outgoing: bool, label: str) -> "Need":
        """The nodes that a relationship leads to."""
        back = Edge(type_, incoming=outgoing)
        self.edges.add(Edge(type_, incoming=not outgoing))
        pins: Pins = {back: self.pins[KEY]} if KEY in self.pins else {}
        return Need(label, pins, edges={back}, ties={back}, anchor=(back, self))


def pin_of(endpoint: Endpoint, path: str) -> str | Edge:
    """What a mapped field becomes in the graph."""
    if path == endpoint.key:
        return KEY
    if reference := endpoint.links.get(path):
        return Edge(reference.type, reference.to is None)
    return next(name for name, mapped in endpoint.properties.items() if mapped == path)


def filters_finding(source: str, endpoint: Endpoint, claim: Claim) -> Iterator[Slice]:
    """Those that found a row when it was stored, narrowest first."""
    for parameter, path in endpoint.filters.items():
        pin = pin_of(endpoint, path)
        linked = (link.key for link in claim.links if Edge(link.type, link.incoming) == pin)
        value = claim.properties.get(pin) if isinstance(pin, str) else next(linked, None)
        if isinstance(value, str):
            yield Slice(source, "filter", value, parameter)


def choices_of(source: str, endpoint: Endpoint, pins: Pins) -> list[list[Slice]]:
    """Narrowest first. Any one of them holds all the rows."""
    choices = [[Slice(source, "key", key) for key in pins[KEY]]] if KEY in pins else []
    for parameter, path in endpoint.filters.items():
        if (pin := pin_of(endpoint, path)) in pins:
            choices.append([Slice(source, "filter", value, parameter) for value in pins[pin]])
    return choices


def is_searched_by_name(mapping: RowMapping) -> bool:
    search = mapping.search if isinstance(mapping, Endpoint) else None
    return search is not None and mapping.properties.get("name") in search.fields


def searches_finding(source: str, name: object, among: Iterable[Slice]) -> list[Slice]:
    text = str(name or "").lower()
    return [each for each in among if (each.source, each.kind) == (source, "search") and each.value in text]


def edges_of(mapping: RowMapping) -> set[Edge]:
    """Those that its rows give to their own nodes."""
    linked = {Edge(each.type, each.to is None) for each in mapping.links.values()}
    return linked | {Edge(part.type, incoming=False) for part in _parts(mapping)}


def gives(mapping: RowMapping, need: Need) -> bool:
    return bool(edges_of(mapping) & need.edges or (mapping.properties.keys() - {"name"}) & need.properties)


class Slicer:
    """It goes by the declarations alone, and so narrows only by what a question itself names."""

    def __init__(self, intake: Intake) -> None:
        self.intake, self.schema, self._sources = intake, intake.schema, intake.sources

    def slices(self, need: Need, derivations: int | None = None) -> Iterator[Slice]:
        """Only so many of the first `derivations` count: each can use only what those before it have said."""
        yield from self._of_rows(need)
        for name, endpoint in self._sources.listed.items():
            for part in _parts(endpoint):
                if part.label == need.label and Edge(part.type, incoming=True) not in need.ties:
                    yield Slice(name)
        properties = self.schema.properties(need.label)
        if any(properties[name].documented for name in need.properties) or not self._is_fetched(need.label):
            yield Slice(DOCUMENTS)
        for place, (name, derivation) in enumerate(list(self._sources.derived.items())[:derivations]):
            if self._has(derivation, need.label) and gives(derivation, need):
                footprint = self.intake.derived[f"derived/{name}"].footprint
                for each in self.needs_of(footprint, self._subject(need, derivation)):
                    yield from self.slices(each, place)

    def needs_of(self, footprint: Footprint, subject: Need | None) -> list[Need]:
        """What a statement reads for these subjects: its trails, and every node of a label that is on none."""
        needs: list[Need] = []
        if subject and footprint.trails is not None:
            needs.append(replace(subject, edges=set()))
            for trail in footprint.trails:
                here = needs[0]
                for leg in trail:
                    needs.append(here := replace(here.along(leg.type, leg.outgoing, leg.label), having=leg.having))
        needs += map(Need, footprint.labels - {need.label for need in needs})
        types = footprint.words & {each.type for each in self.schema.relationships}
        for need in needs:
            need.properties = self.schema.properties(need.label).keys() & footprint.words
            need.edges = {Edge(type_, incoming) for type_ in types for incoming in (False, True)}
        return needs

    def with_key(self, label: str, key: str) -> Iterator[Slice]:
        for name, source in self._listing(label):
            yield Slice(name, "key", key) if isinstance(source, Endpoint) else Slice(name)

    def with_word(self, word: str) -> Iterator[Slice]:
        """Where something with this word in its name would be."""
        for name, mapping in self._sources.listed.items():
            if self._gives_names(mapping):
                yield Slice(name, "search", word.lower()) if is_searched_by_name(mapping) else Slice(name)

    def with_names(self, label: str) -> list[Slice]:
        """Where a new node of this label would be, that has the name of another."""
        return [Slice(name) for name, mapping in self._listing(label) if self._gives_names(mapping)]

    def holding(self, stored: Mapping[str, Any], searches: Iterable[Slice]) -> list[Slice]:
        """The slices of its own source that hold a row's node. None for a part, which is reached through its row."""
        source = stored["_source"]
        if source not in self._sources.endpoints:
            return [Slice(source)]
        claim = Node.of(stored).claims[source]
        filters = filters_finding(source, self._sources.endpoints[source], claim)
        found = searches_finding(source, claim.properties.get("name"), searches)
        return [] if claim.row else [Slice(source), Slice(source, "key", stored["key"]), *filters, *found]

    def _gives_names(self, mapping: RowMapping) -> bool:
        is_proper = any(self.schema.labels[label].names == "proper" for label in mapping.labels)
        return is_searched_by_name(mapping) or (is_proper and "name" in mapping.properties)

    def _of_rows(self, need: Need) -> Iterator[Slice]:
        for rank, (name, mapping) in enumerate(self._listing(need.label)):
            # A node that is named is known to exist, so a further source matters only for what it adds.
            if not rank or KEY not in need.pins or gives(mapping, need):
                yield from self._narrowest(name, mapping, need.pins)

    def _narrowest(self, source: str, mapping: RowMapping, pins: Pins) -> list[Slice]:
        choices = choices_of(source, mapping, pins) if isinstance(mapping, Endpoint) else []
        return next((choice for choice in choices if len(choice) <= MOST_VALUES), [Slice(source)])

    def _subject(self, need: Need, derivation: RowMapping) -> Need:
        """The nodes to derive for. What is itself derived may be out of date, and so cannot rule any out."""
        derived = self._giving(need.label, self._sources.derived).values()
        is_adrift = need.anchor and any(need.anchor[0] in edges_of(each) for each in derived)
        return replace(
            need,
            anchor=None if is_adrift else need.anchor,
            having=need.having.difference(*(each.properties for each in derived)),
            unless_stated=frozenset(() if edges_of(derivation) else derivation.properties),
        )

    def _listing(self, label: str) -> list[tuple[str, RowMapping]]:
        return list(self._giving(label, self._sources.listed).items())

    def _giving(self, label: str, mappings: Mapping[str, RowMapping]) -> dict[str, RowMapping]:
        return {name: each for name, each in mappings.items() if self._has(each, label)}

    def _has(self, mapping: RowMapping, label: str) -> bool:
        return any(label in self.schema.lineage(each) for each in mapping.labels)

    def _is_fetched(self, label: str) -> bool:
        parts = (part.label for endpoint in self._sources.listed.values() for part in _parts(endpoint))
        return bool(self._listing(label)) or label in parts


def _parts(endpoint: RowMapping) -> list[Nested | Child]:
    """What comes with a row, as nodes of its own."""
    return [*endpoint.nested.values(), *(endpoint.children.values() if isinstance(endpoint, Endpoint) else ())]
