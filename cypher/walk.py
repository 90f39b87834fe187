"""Visiting and rewriting the parts of a plan."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from operator import is_
from typing import Any, TypeVar, cast

from cypher.plan import Aggregate, Condition, Defined, Field, Hop, Selection, Step, Term, Value, end_of

Part = TypeVar("Part")


def parts(part: object, label: str = "") -> Iterator[tuple[object, str]]:
    """Every part within a part, outermost first, with the label of the nodes that it speaks of."""
    found: list[tuple[object, str]] = []
    _gather((part,), label, found)
    return iter(found)


def _gather(members: Iterable[Any], outer: str, found: list[tuple[object, str]]) -> None:
    """A question walks its plan a hundred times, so this makes no call for a leaf, and nests no generators."""
    for part in members:
        if isinstance(part, tuple):
            if part and not isinstance(part, Step):
                _gather(part, outer, found)
        elif hasattr(part, "__dataclass_fields__"):
            inner, label = vars(part), outer
            if isinstance(selection := inner.get("selection", part), Selection):
                label = selection.label
            elif isinstance(part, Hop):
                label = part.step.label
            elif isinstance(part, (Field, Aggregate)):
                label = end_of(part.path, label)
            found.append((part, label))
            _gather(inner.values(), label, found)


def rewrite(part: Part, change: Callable[[Any], Any]) -> Part:
    """Apply a change to every part within a part, innermost first. What it leaves alone is not copied."""
    if isinstance(part, tuple) and not isinstance(part, Step):
        items = [rewrite(item, change) for item in part]
        return part if all(map(is_, items, part)) else cast(Part, tuple(items))
    if hasattr(part, "__dataclass_fields__"):
        members = vars(part).items()
        changed = {name: new for name, old in members if (new := rewrite(old, change)) is not old}
        return cast(Part, change(replace(cast(Any, part), **changed) if changed else part))
    return part


def definition(value: Value) -> Value:
    """The value that a term stands for; any other value, itself."""
    return definition(value.value) if isinstance(value, Defined) else value


def spelled_out(conditions: tuple[Condition, ...]) -> Iterator[Condition]:
    """The conditions, with each term replaced by its definition."""
    for condition in conditions:
        if isinstance(condition, Term):
            yield from spelled_out(condition.conditions)
        else:
            yield condition
