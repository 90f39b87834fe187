"""Clauses that join two questions with `and`. Each is read on its own."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import ASKS, CONTENT, Items, MisfitError, UnsupportedError
from agent.planner.logic import options_of
from agent.planner.rules import read_without
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Contrast, Listing, Rank, Selection
from graphdb.schema import NUMERIC

DETERMINERS = ("the", "a", "all", role.ADJECTIVE)
OPPOSITES = ({"largest", "smallest"}, {"most", "least"}, {"latest", "earliest"}, {role.SUPERLATIVE})


def read_extremes(items: Items) -> Reading | None:
    """`The smallest and the largest invoice`."""
    for pair in OPPOSITES:
        match items.of(*pair):
            case [first, second] if link := items.precedes(first, "and"):
                if items.after(link, skipping=["the"]) is second:
                    if items.of("compare", "between"):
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
        raise MisfitError(*items.of("compare", "between"))
    return replace(readings[0], queries=(Contrast("difference", *sides),))


def read_coordination(items: Items) -> Reading | None:
    """`Orders and invoices of X` are two sets, not orders that have invoices. So are `revenue and overdue`."""
    if not items.of("and", "comma"):
        return None
    for link in items.of("and"):
        part = items.follows(link, "sum") and items.precedes(link, role.ADJECTIVE, role.ATTRIBUTE)
        if part and part.conditions and not items.of(role.NOUN, role.VERB):
            raise UnsupportedError(link)  # "the total and overdue balance" are two, and the first has no name
    words = [item for item in items.spoken() if item.role != role.NAME and not items.follows(item, "each")]
    members: list[list[Item]] = []
    links: list[Item] = []
    head: Item | None = _head_from(items, words[0]) if words else None
    if not head or items.follows(head, "not", "by", "each", "split", skipping=DETERMINERS):
        return None
    if items.follows(head, "have", skipping=DETERMINERS) and not (head.role == role.VERB and items.of("amount")):
        return None
    while head:
        members.append(_phrase(items, head))
        joint = items.precedes(members[-1][-1], "and", "comma", skipping=["count"] * (head.role == role.NOUN))
        small = ["and", "the", "owns", "they", "it", "sum", *["count"] * (head.role != role.NOUN)]
        start = joint and items.after(joint, skipping=small)
        head = _partner(items, head, start) if start and start.role in CONTENT and not start.borrowed else None
        links += [joint] if joint and head else []
    heads = [member[-1] for member in members]
    is_terse = [link.role for link in links] == ["comma"] and not _are_two_sets(items, *members)
    if not members[1:] or is_terse or _are_values_of_one_slot(heads):  # "average fee, students" is one question
        return None
    if not all(each.role == role.NOUN and not each.function for each in heads):  # a count is not of the totals too
        for member in members:
            beside = (items.follows(member[0], "count"), items.precedes(member[-1], "count"))
            member += filter(None, beside if member[-1].role == role.NOUN else ())
    return _each(items, members, links)


def _are_two_sets(items: Items, first: list[Item], second: list[Item]) -> bool:
    """`Late loans, open fines` are, but `late loans, junior readers` says whose."""
    says_whose = second[1:] and items.setting.company.schema.labels[second[-1].label].names == "proper"
    return all(member[-1].plural or member[-1].function for member in (first, second)) and not says_whose


def _head_from(items: Items, first: Item) -> Item | None:
    """The last word of the phrase that starts here, if it can stand for a set or for its total."""
    word = items.after(first, skipping=[role.ADJECTIVE]) if first.role == role.ADJECTIVE else first
    if word and (word.role == role.NOUN or word.function == "sum"):
        return word
    if first.role == role.ADJECTIVE and (noun := items.noun_modified_by(first)):
        return noun
    return first if first.role in (role.ADJECTIVE, role.VERB) and not first.fits else None


def _partner(items: Items, head: Item, start: Item) -> Item | None:
    """What the words from `start` set beside the head, if they are of a kind with it."""
    if head.role == role.NOUN and _stands_for_things(items, start):
        raise MisfitError(start)  # "orders and cancellations" are not cancelled orders
    other = start if head.role != role.NOUN and start.role == role.ADJECTIVE else _head_from(items, start)
    if not other or (head.role == other.role == role.NOUN):
        return other
    if head.role == role.NOUN:  # "customers and their revenue" is one question
        return other if other.function == "sum" and items.date_of(head) and not items.follows(start, "they") else None
    if head.function == "sum":
        noun = _head_from(items, start)
        is_listed = noun and noun.role == role.NOUN and not (noun.function or items.date_of(noun))
        return None if is_listed or (noun is start and start.label != head.label and not _is_a_figure(start)) else noun
    return other if other.label == head.label and head.slot and head.slot == other.slot else None


def _is_a_figure(word: Item) -> bool:
    return word.role == role.NOUN or word.function == "sum"


def _are_values_of_one_slot(heads: list[Item]) -> bool:
    """`Paid and overdue` are told apart in one answer, unless one takes in the other."""
    if len({each.slot for each in heads}) > 1 or not heads[0].slot:
        return False
    return not any(options_of(one) & options_of(other) for one, other in combinations(heads, 2))


def _stands_for_things(items: Items, word: Item) -> bool:
    is_bare = not (items.setting.grammar.modifiers_follow or items.noun_modified_by(word))
    return word.role == role.ADJECTIVE and word.plural and is_bare


def _phrase(items: Items, head: Item) -> list[Item]:
    """A word with its own modifiers. A name or `how many` beside it holds for the others too."""
    own = [item for item in items.all if item.role != role.NAME and items.noun_modified_by(item) is head]
    if head.role == role.ATTRIBUTE and (word := items.follows(head, role.ADJECTIVE)) and word.label == head.label:
        own = [word]
    return sorted([*(item for item in own if item.role not in ASKS), head], key=items.all.index)


def _each(items: Items, members: list[list[Item]], links: Iterable[Item]) -> Reading:
    readings = [
        read_without(items, *links, *(item for other in members if other is not member for item in other))
        for member in members
    ]
    queries = tuple(query for reading in readings for query in reading.queries)
    return replace(readings[0], queries=queries, cost=max(reading.cost for reading in readings))
