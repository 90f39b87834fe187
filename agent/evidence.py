"""The subgraph that an answer rests on, gathered from what its queries matched."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from neo4j.graph import Node, Path, Relationship

from agent import answer
from agent.results import label_of
from cypher.plan import Field, Hop, Named, Selection
from cypher.walk import parts
from graphdb.connection import Graph
from graphdb.consistency import StateMemo
from graphdb.schema import OWNED, Schema, node_id
from graphdb.state import STATE_EXPRESSION, State
from graphdb.values import to_json
from ingest.sources import DOCUMENTS
from ingest.visit import Ages

MOST_NODES = 250
LONGEST_TEXT = 600

# Rows carry relationships without their ends, so that a shared node crosses the wire once, here. One map
# parameter keeps this a single statement to Neo4j, whatever the sizes of its lists.
COMPLETE = f"""
WITH COLLECT {{ UNWIND $wanted.ids AS id MATCH (n:{OWNED} {{_id: id}}) RETURN n }} AS named
RETURN named, {STATE_EXPRESSION} AS state,
  COLLECT {{ UNWIND $wanted.elements AS element MATCH (n) WHERE elementId(n) = element RETURN n }} AS ends,
  COLLECT {{
    UNWIND $wanted.documented AS element
    MATCH (n)<-[about:ABOUT]-(fact:Fact:{OWNED})-[stated:STATED_IN]->(document)
    WHERE elementId(n) = element AND fact.property IN $wanted.properties
    RETURN [about, fact, stated, document {{._id, ._source, .key, .name, .file, element: elementId(document)}}]
  }} AS facts"""


class Citation(NamedTuple):
    about: Node
    fact: Node
    document: str


@dataclass
class Found:
    """The evidence, and what else the last look at the graph told."""

    state: State
    evidence: answer.Evidence
    named: dict[str, Node]
    missing: list[tuple[str, str]]
    citations: list[Citation]
    sources: list[str]
    ages: Ages

    @property
    def checks(self) -> set[str]:
        """The sources read, as the state knows them."""
        shown = {source if source in self.state.checked else DOCUMENTS for source in self.sources}
        return shown | self.ages.failed | self.ages.behind

    @property
    def failing(self) -> list[str]:
        return sorted(self.checks & self.state.failing)

    @property
    def as_of(self) -> datetime | None:
        return min((self.state.checked[name] for name in self.checks if name in self.state.checked), default=None)


@dataclass
class Gathering:
    queries: list[answer.RanQuery] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)
    named: dict[tuple[str, str], None] = field(default_factory=dict)
    _properties: set[tuple[str, str]] = field(default_factory=set)
    _first: dict[str, Node] = field(default_factory=dict)
    _nodes: dict[str, Node] = field(default_factory=dict)
    _edges: dict[str, Relationship] = field(default_factory=dict)
    _truncated: bool = False

    def add(self, values: Iterable[Any], first: bool = False) -> None:
        """Take in every node and relationship among the values. `first` nodes are the last to be cut."""
        for value in values:
            if isinstance(value, list):
                self.add(value, first)
            elif isinstance(value, Node):
                (self._first if first else self._nodes)[value.element_id] = value
            elif isinstance(value, Relationship):
                self._edges[value.element_id] = value
            elif isinstance(value, Path):
                self.add([*value.nodes, *value.relationships])

    def note(self, query: object, shown: object, label: str, truncated: bool) -> None:
        """Remember what a query names and reads."""
        self._truncated |= truncated
        for part, owner in (*parts(query), *parts(shown, label)):
            if isinstance(part, Named):
                self.named |= dict.fromkeys((owner, key) for key in part.keys)
            elif isinstance(part, Field) and part.name:
                self._properties.add((owner, part.name))
            elif isinstance(part, Hop | Selection):
                self.labels.add(owner)

    def complete(self, graph: Graph, schema: Schema, ages: Ages, memo: StateMemo | None = None) -> Found:
        """One more read: the ends of the relationships, the named nodes, the documents' words and the revision.

        With a `memo`, the thread's last statement must be this answer's. The read is spared if nothing else is lacking.
        """
        ends = [end.element_id for edge in self._edges.values() for end in edge.nodes if end is not None]
        known = self._nodes | self._first
        elements = list(dict.fromkeys([*self._first, *ends, *self._nodes]))
        kept = elements[:MOST_NODES]
        documented = sorted({name for label, name in self._properties if schema.property(label, name).documented})
        ids, by_id = [node_id(*each) for each in self.named], {node["_id"]: node for node in known.values()}
        wanted = {
            "ids": [id_ for id_ in ids if id_ not in by_id],
            "elements": [element for element in kept if element not in known],
            "documented": kept if documented else [],
            "properties": documented,
        }
        state, found, facts = _last_look(graph, wanted, memo)
        known |= {node.element_id: node for node in found}
        by_id |= {node["_id"]: node for node in found}
        named = {id_: by_id[id_] for id_ in ids if id_ in by_id}
        nodes: dict[str, Any] = {node.element_id: node for node in named.values()}
        nodes |= {element: known[element] for element in kept if element in known}
        edges, citations = list(self._edges.values()), []
        for about, fact, stated, document in facts:
            citations.append(Citation(nodes[about.end_node.element_id], fact, document["key"]))
            nodes |= {fact.element_id: fact, document.pop("element"): document}
            edges += [about, stated]
        seen = ages.applied_to(state, nodes.values())
        return Found(
            seen,
            answer.Evidence(
                nodes=[shown_node(node, seen) for node in nodes.values()],
                edges=list(edges_between(edges, nodes)),
                truncated=self._truncated or len(elements) > len(kept),
            ),
            named,
            [(label, key) for label, key in self.named if node_id(label, key) not in named],
            sorted(citations, key=lambda each: (each.about["key"], each.fact["property"], each.document)),
            self._sources(nodes.values(), state, schema),
            ages,
        )

    def _sources(self, nodes: Collection[Node], state: State, schema: Schema) -> list[str]:
        """A source was read even if none of its rows matched."""
        sources = {node["_source"] for node in nodes}
        unseen = self.labels.difference(*(schema.lineage(label_of(node)) for node in nodes))
        for source, labels in state.labels.items():
            is_endpoint = source != DOCUMENTS and not source.startswith("derived/")
            if is_endpoint and any(unseen.intersection(schema.lineage(label)) for label in labels):
                sources.add(source)
        return sorted(sources)


def _last_look(
    graph: Graph, wanted: dict[str, list[str]], memo: StateMemo | None
) -> tuple[State, list[Node], list[Any]]:
    """The state, and the nodes and facts that are wanted."""
    if memo and not any(wanted.values()) and (state := memo.recall()):
        return state, [], []
    before = graph.last_bookmark
    record = graph.read(COMPLETE, {"wanted": wanted})[0]
    state = State.of(record["state"])
    if memo:
        memo.keep(state, before)
    return state, record["named"] + record["ends"], record["facts"]


def shown_node(node: Node, state: State) -> answer.Node:
    properties = {
        name: _brief(value) for name, value in node.items() if not name.startswith("_") and name not in ("key", "name")
    }
    source = node["_source"]
    return answer.Node(
        id=node["_id"],
        key=node["key"],
        label=label_of(node),
        name=node["name"],
        properties=properties,
        source=source,
        as_of=state.checked.get(source) or state.checked.get(DOCUMENTS),
    )


def _brief(value: object) -> Any:
    return value[:LONGEST_TEXT] if isinstance(value, str) else to_json(value)


def edges_between(edges: Iterable[Relationship], nodes: dict[str, Node]) -> Iterable[answer.Edge]:
    for edge in {edge.element_id: edge for edge in edges}.values():
        start, end = (nodes.get(node.element_id) if node is not None else None for node in edge.nodes)
        if start is not None and end is not None:
            yield answer.Edge(source=start["_id"], target=end["_id"], type=edge.type)
