"""Clauses that join two questions with `and`. Each is read on its own."""

from collections.abc import Iterable
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.items import ASKS, Item, Items
from agent.planner.rules import read_without

OPPOSITES = ({"largest", "smallest"}, {"most", "least"}, {"latest", "earliest"}, {role.SUPERLATIVE})


def read_extremes(items: Items) -> Reading | None:
    """`The smallest and the largest invoice`."""
    for pair in OPPOSITES:
        match items.of(*pair):
            case [first, second] if link := items.precedes(first, "and"):
                if items.after(link, skipping=["the"]) is second:
                    return _each(items, [[first], [second]], items.between(first, second))
    return None


def read_coordination(items: Items) -> Reading | None:
    """`Orders and invoices of X` are two sets, not orders that have invoices."""
    noun = next((item for item in items.spoken() if item.role == role.NOUN), None)
    if not noun or items.follows(noun, "have", "not", "by", "each", "split", skipping=["the", "a", role.ADJECTIVE]):
        return None
    members: list[list[Item]] = []
    links: list[Item] = []
    while noun:
        members.append(_phrase(items, noun))
        if not (link := items.precedes(members[-1][-1], "and", "comma")):
            break
        if noun := items.precedes(link, role.NOUN, skipping=["and", "the", "owns", "they", "it", role.ADJECTIVE]):
            links.append(link)
    slots = {member[-1].slot for member in members}
    return _each(items, members, links) if members[1:] and (len(slots) > 1 or None in slots) else None


def _phrase(items: Items, noun: Item) -> list[Item]:
    """A noun with its own modifiers. A name or `how many` beside it holds for the other nouns too."""
    shared = (role.NAME, *ASKS)
    return [
        item for item in items.all if item is noun or (item.role not in shared and items.noun_modified_by(item) is noun)
    ]


def _each(items: Items, members: list[list[Item]], links: Iterable[Item]) -> Reading:
    readings = [
        read_without(items, *links, *(item for other in members if other is not member for item in other))
        for member in members
    ]
    queries = tuple(query for reading in readings for query in reading.queries)
    return replace(readings[0], queries=queries, cost=max(reading.cost for reading in readings))
