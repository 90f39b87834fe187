"""What a pass of writing changed, as a person would tell it: by record, and field by field."""

from collections import defaultdict
from dataclasses import dataclass
from os.path import commonprefix
from typing import Any, Literal

from graphdb.claims import Claim, Node
from graphdb.links import LinkRules

Kind = Literal["created", "updated", "deleted"]

MOST_CHANGES = 50_000
# Whole nodes are held until the end, and some are transcripts.
MOST_CHARACTERS = 50_000_000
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
        self._characters = 0
        self.complete = True
        """False if there were too many changes to keep."""

    def note(self, before: Node | None, after: Node) -> None:
        if after.id in self._states:
            self._states[after.id] = (self._states[after.id][0], after)
        elif len(self._states) < MOST_CHANGES and self._characters < MOST_CHARACTERS:
            self._states[after.id] = (before, after)
            self._characters += sum(
                claim.characters for node in (before, after) if node for claim in node.claims.values()
            )
        else:
            self.complete = False

    def changes(self) -> list[RowChange]:
        return [change for before, after in self._states.values() if (change := self._change(before, after))]

    def _change(self, before: Node | None, after: Node) -> RowChange | None:
        old, new = self._values(before), self._values(after)
        if old == new:
            return None
        fields = {
            name: _excerpts(old.get(name), new.get(name))
            for name in sorted((old.keys() | new.keys()) - {"key"})
            if old.get(name) != new.get(name)
        }
        kind: Kind = "updated" if old and new else "created" if new else "deleted"
        source, claim = _cause(before.claims if before else {}, after.claims)
        whole = claim.row.split(":", 1) if claim.row else (None, None)
        return RowChange(source, after.label, after.key, kind, fields, (new or old).get("name"), *whole)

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


def _cause(before: dict[str, Claim], after: dict[str, Claim]) -> tuple[str, Claim]:
    """The first source that says something else than it did."""
    claims = before | after
    for source, claim in claims.items():
        old, new = before.get(source), after.get(source)
        if not (old and new) or (old.properties, old.links, old.origin) != (new.properties, new.links, new.origin):
            return source, claim
    return next(iter(claims.items()))


def _excerpts(before: Any, after: Any) -> tuple[Any, Any]:
    """A transcript or a document would fill the history, so only the place where it first differs is kept."""
    texts = [value if isinstance(value, str) else "" for value in (before, after)]
    if max(map(len, texts)) <= LONGEST_TEXT:
        return before, after
    start = max(0, len(commonprefix(texts)) - LONGEST_TEXT // 4)  # noqa: RUF071 (these are no paths)
    return _excerpt(before, start), _excerpt(after, start)


def _excerpt(value: Any, start: int) -> Any:
    if not isinstance(value, str):
        return value
    return "…" * (start > 0) + value[start : start + LONGEST_TEXT] + "…" * (len(value) > start + LONGEST_TEXT)
