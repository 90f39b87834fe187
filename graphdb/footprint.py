"""What a hand-written statement reads: its labels, and the trails by which it reaches some of them from its subject."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from graphdb.schema import Schema

# All the properties of a node, or a relationship of any type.
_UNNAMED = re.compile(r"\.\s*\*|\b(?:properties|keys)\s*\(|--|-\[(?:[^:\]]*\]|[^\]]*[!%])", re.IGNORECASE)


class Leg(NamedTuple):
    """One relationship, followed to nodes of `label` that have all the properties in `having`."""

    type: str
    outgoing: bool
    label: str
    having: frozenset[str] = frozenset()


Trail = tuple[Leg, ...]


class Footprint(NamedTuple):
    labels: frozenset[str]
    words: frozenset[str]
    """They include every property and relationship type that it uses."""
    trails: tuple[Trail, ...] | None
    """None if it may read any node, even of its subject's label."""


def words_in(text: str, schema: Schema) -> frozenset[str]:
    words = frozenset(re.findall(r"\w+", text))
    if not _UNNAMED.search(text):
        return words
    return words.union((each.type for each in schema.relationships), *map(schema.properties, schema.labels))


def parse_trails(subject: str, follows: Iterable[str] | None, schema: Schema) -> tuple[Trail, ...] | None:
    """Each is relationship types, any of which may be followed by properties. Raises ValueError."""
    return None if follows is None else tuple(_trail(subject, text, schema) for text in follows)


def _trail(label: str, text: str, schema: Schema) -> Trail:
    legs: list[Leg] = []
    for word in text.split():
        if legs and word in schema.properties(label):
            legs[-1] = legs[-1]._replace(having=legs[-1].having | {word})
            continue
        ways = [
            Leg(word, outgoing, there)
            for each in schema.relationships
            for outgoing, here, there in ((True, each.start, each.end), (False, each.end, each.start))
            if each.type == word and here in schema.lineage(label)
        ]
        if not ways:
            raise ValueError(f"the schema has no relationship {word} at {label}")
        if len(ways) > 1:
            raise ValueError(f"{word} leads from {label} in several ways, so end the trail before it")
        legs += ways
        label = ways[0].label
    return tuple(legs)
