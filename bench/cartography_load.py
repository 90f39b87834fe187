"""The same nodes and edges through cartography's `load` and clean-up job."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import field, make_dataclass
from graphlib import TopologicalSorter
from itertools import count
from typing import Any

from cartography.client.core.tx import load
from cartography.graph.job import GraphJob
from cartography.models.core import nodes, relationships
from cartography.models.core.common import PropertyRef
from neo4j import Session

from graphdb.records import Record

Kind = tuple[str, str, bool]
"""Of a link: its type, the other end's label, and whether it comes in."""

# It warns of every schema that is not one of its own.
logging.getLogger("cartography").setLevel(logging.ERROR)

_UPDATE_TAGS = count(1)
_LAST_UPDATED = {"lastupdated": PropertyRef("lastupdated", set_in_kwargs=True)}


class CartographyLoad:
    """Everything but the loading is done when it is made, and so is not timed."""

    def __init__(self, records: Iterable[Record]) -> None:
        rows: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
        names: dict[str, set[str]] = defaultdict(set)
        kinds: dict[str, set[Kind]] = defaultdict(set)
        for record in records:
            row = rows[record.label].setdefault(record.key, {"id": record.key})
            row |= record.properties
            names[record.label] |= record.properties.keys()
            for type_, label, key, incoming in record.links:
                kinds[record.label].add((type_, label, incoming))
                row.setdefault(f"{type_}_{label}", []).append(key)
        self._loads = []
        for label in _targets_first(rows, kinds):
            listed = list(rows[label].values())
            links = [_link_schema(kind, listed) for kind in sorted(kinds[label])]
            self._loads.append((_node_schema(label, names[label], links), listed))

    def sync(self, session: Session) -> None:
        tag = next(_UPDATE_TAGS)
        for schema, rows in self._loads:
            load(session, schema, rows, lastupdated=tag)
        for schema, _ in self._loads:
            GraphJob.from_node_schema(schema, {"UPDATE_TAG": tag}).run(session)


def _targets_first(labels: Iterable[str], kinds: dict[str, set[Kind]]) -> list[str]:
    """cartography drops a link to a node that it has not loaded yet."""
    targets = {label: sorted({target for _, target, _ in kinds[label]}) for label in labels}
    return list(TopologicalSorter(targets).static_order())


def _node_schema(label: str, names: set[str], links: list[Any]) -> Any:
    properties = {name: PropertyRef(name) for name in ("id", *sorted(names))} | _LAST_UPDATED
    return _declared(
        nodes.CartographyNodeSchema,
        label=label,
        properties=_declared(nodes.CartographyNodeProperties, **properties),
        other_relationships=relationships.OtherRelationships(links) if links else None,
        scoped_cleanup=False,
    )


def _link_schema(kind: Kind, rows: list[dict[str, Any]]) -> Any:
    """Where no row has several such links, each row's list is replaced by its one key."""
    type_, label, incoming = kind
    name = f"{type_}_{label}"
    is_list = any(len(row.get(name, ())) > 1 for row in rows)
    if not is_list:
        for row in rows:
            [row[name]] = row.get(name, [None])
    keys = PropertyRef(name, one_to_many=is_list)
    return _declared(
        relationships.CartographyRelSchema,
        target_node_label=label,
        target_node_matcher=relationships.make_target_node_matcher({"id": keys}),
        direction=relationships.LinkDirection.INWARD if incoming else relationships.LinkDirection.OUTWARD,
        rel_label=type_,
        properties=_declared(relationships.CartographyRelProperties, **_LAST_UPDATED),
    )


def _declared(base: type, **values: Any) -> Any:
    """cartography's schemas are subclasses that give each field a default."""
    fields = [(name, Any, field(default=value)) for name, value in values.items()]
    return make_dataclass(base.__name__, fields, bases=(base,), frozen=True)()
