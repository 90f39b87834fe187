"""Which links the schema allows, and which of a node's claimed links become edges."""

from graphdb.claims import Node
from graphdb.records import Link
from graphdb.schema import Schema

Kind = tuple[str, str, bool]


class LinkRules:
    def __init__(self, schema: Schema) -> None:
        # By label, each kind of link that it may hold, and whether it has at most one of them.
        self._single: dict[str, dict[Kind, bool]] = {label: {} for label in schema.labels}
        for relationship in schema.relationships:
            starts, ends = relationship.cardinality.split("_to_")
            for start in schema.within(relationship.start):
                for end in schema.within(relationship.end):
                    self._single[start][relationship.type, end, False] = ends == "one"
                    self._single[end][relationship.type, start, True] = starts == "one"

    def allows(self, label: str, link: Link) -> bool:
        return (link.type, link.label, link.incoming) in self._single[label]

    def chosen(self, node: Node) -> list[Link]:
        """Every link that is claimed, but only the first where the schema allows just one."""
        single = self._single.get(node.label, {})
        chosen: dict[Kind | Link, Link] = {}
        for claim in node.claims.values():
            for link in claim.links:
                kind = (link.type, link.label, link.incoming)
                if kind in single:
                    chosen.setdefault(kind if single[kind] else link, link)
        return list(chosen.values())
