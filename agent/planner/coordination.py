"""Clauses that join two questions with `and`. Each is read on its own."""

from collections.abc import Iterable
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import ASKS, Items, MisfitError
from agent.planner.rules import read_without
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Contrast, Listing, Rank, Selection
from graphdb.schema import NUMERIC

OPPOSITES = ({"largest", "smallest"}, {"most", "least"}, {"latest", "earliest"}, {role.SUPERLATIVE})


def read_extremes(items: Items) -> Reading | None:
    """`The smallest and the largest invoice`."""
    for pair in OPPOSITES:
        match items.of(*pair):
            case [first, second] if link := items.precedes(first, "and"):
                if items.after(link, skipping=["the"]) is second:
                    if items.of("compare"):
                        return _gap(items, first, second)
                    return _each(items, [[first], [second]], items.between(first, second))
    return None


def _gap(items: Items, first: Item, second: Item) -> Reading:
    """`The difference between the largest and the smallest invoice`."""
    money = [unit for unit in items.of(role.UNIT) if items.setting.is_currency(unit.unit)]
    frame = [*items.between(first, second), *items.of("compare", "between"), *money]
    readings = [read_without(items, *frame, other) for other in (second, first)]
    sides = []
    for reading in readings:
        match reading.queries:
            case [Listing(Selection(label, _, Rank(value, _, 1, False, None)) as leader, "show", (), ())]:
                kind = kind_of(value, label, items.setting.company.schema)
                if kind.type == "money" or (kind.type in NUMERIC and not money):
                    # All that tie for the place have the one value, so it is also their average.
                    sides.append(Listing(leader, "figures", measures=(Aggregate("avg", value),)))
    if len(sides) != len(readings):
        raise MisfitError(*items.of("compare"))
    return replace(readings[0], queries=(Contrast("difference", *sides),))


def read_coordination(items: Items) -> Reading | None:
    """`Orders and invoices of X` are two sets, not orders that have invoices."""
    if not items.of("and", "comma"):
        return None
    # "Revenue and balance" are two totals, each of its own rows.
    things = [item for item in items.spoken() if item.role in (role.NOUN, role.ATTRIBUTE)]
    are_totals = len(things) > 1 and things[0].function == things[1].function == "sum"
    kinds = (role.NOUN, role.ATTRIBUTE) if are_totals else (role.NOUN,)
    noun = next((item for item in things if item.role in kinds), None)
    determiners = ["the", "a", "all", role.ADJECTIVE]
    if not noun or items.follows(noun, "have", "not", "by", "each", "split", skipping=determiners):
        return None
    members: list[list[Item]] = []
    links: list[Item] = []
    while noun:
        members.append(_phrase(items, noun))
        if not (link := items.precedes(members[-1][-1], "and", "comma")):
            break
        small = ["and", "the", "owns", "they", "it", role.ADJECTIVE, *["sum"] * are_totals]
        if (word := items.precedes(link, role.ADJECTIVE)) and _stands_for_things(items, word):
            raise MisfitError(link, word)  # "orders and cancellations" are not cancelled orders
        if noun := items.precedes(link, *kinds, skipping=small):
            links.append(link)
    slots = {member[-1].slot for member in members}
    return _each(items, members, links) if members[1:] and (len(slots) > 1 or None in slots) else None


def _stands_for_things(items: Items, adjective: Item) -> bool:
    return adjective.plural and not (items.setting.grammar.modifiers_follow or items.noun_modified_by(adjective))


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
