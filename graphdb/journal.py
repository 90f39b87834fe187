"""What a pass of writing changed, as a person would tell it: by record, and field by field."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Literal

from graphdb.claims import Node
from graphdb.links import LinkRules

Kind = Literal["created", "updated", "deleted"]

MOST_CHANGES = 50_000
LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True)
class RowChange:
    source: str
    label: str
    key: str
    kind: Kind
    fields: dict[str, tuple[Any, Any]]
    """Before and after; None is unknown. A link is named as `PLACED_BY Customer`, and its value is the other's key."""
    name: str | None = None
    whole_label: str | None = None
    whole_key: str | None = None
    """The record that it is a part of, as an order line is of an order."""


class Journal:
    """A node that several batches change is told once, from its first state to its last."""

    def __init__(self, rules: LinkRules) -> None:
        self._rules = rules
        self._states: dict[str, tuple[Node | None, Node]] = {}
        self.complete = True
        """False if there were too many changes to keep."""

    def note(self, before: Node | None, after: Node) -> None:
        if after.id in self._states:
            self._states[after.id] = (self._states[after.id][0], after)
        elif len(self._states) < MOST_CHANGES:
            self._states[after.id] = (before, after)
        else:
            self.complete = False

    def changes(self) -> list[RowChange]:
        return [change for before, after in self._states.values() if (change := self._change(before, after))]

    def _change(self, before: Node | None, after: Node) -> RowChange | None:
        old, new = self._values(before), self._values(after)
        if old == new:
            return None
        fields = {
            name: (_brief(old.get(name)), _brief(new.get(name)))
            for name in sorted((old.keys() | new.keys()) - {"key"})
            if old.get(name) != new.get(name)
        }
        kind: Kind = "updated" if old and new else "created" if new else "deleted"
        source = after.origin or (before and before.origin) or ""
        name = _brief((new or old).get("name"))
        return RowChange(source, after.label, after.key, kind, fields, name, *_whole(after if new else before))

    def _values(self, node: Node | None) -> dict[str, Any]:
        """Empty if no source creates the node."""
        if node is None or not node.origin:
            return {}
        values: dict[str, Any] = {"key": node.key}
        for claim in reversed(node.claims.values()):
            values |= claim.properties
        linked = defaultdict(list)
        for link in self._rules.chosen(node):
            linked[f"{link.type} {link.label}"].append(link.key)
        return values | {name: keys[0] if len(keys) == 1 else sorted(keys) for name, keys in linked.items()}


def _whole(node: Node | None) -> tuple[str | None, str | None]:
    row = next((claim.row for claim in node.claims.values() if claim.row), None) if node else None
    return (Node(row).label, Node(row).key) if row else (None, None)


def _brief(value: Any) -> Any:
    """A transcript or a document would fill the history."""
    return f"{value[:LONGEST_TEXT]}…" if isinstance(value, str) and len(value) > LONGEST_TEXT else value
