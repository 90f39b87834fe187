"""Figures asked for beside each row: `the top customers by revenue, with their balance and number of orders`.

A clause has one thing for each label, but each figure adds up things of its own. So each is read apart.
"""

from dataclasses import replace
from itertools import groupby

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_single, read_without
from cypher.plan import Aggregate, Listing, Selection, Value
from cypher.walk import definition, parts


def read_additions(items: Items) -> Reading | None:
    owner = items.first(role.NOUN)
    theirs = [word for word in items.of("they", "it") if word.text.lower() in items.setting.grammar.possessives]
    link = next(filter(None, (items.follows(word, "have", "and") for word in theirs)), None)
    if not (owner and link) or owner.function or owner not in items.leftwards(link) or items.of(role.NUMBER)[1:]:
        return None
    added = [item for item in items.rightwards(link) if not item.borrowed]
    phrases = [list(words) for joins, words in groupby(added, lambda item: item.role in ("and", "comma")) if not joins]
    is_ranked = any(item.role in (*SUPERLATIVES, "sort") for item in items.leftwards(link))
    repeats = {item.label for item in items.leftwards(link) if item.label} & {item.label for item in added}
    if not (is_ranked or repeats - {owner.label} or phrases[1:]) or not all(map(_names_a_value, phrases)):
        return None
    if not any(item.function or item.role in FIGURES for item in added) and not is_ranked:
        return None
    reading = read_without(items, items.follows(link, "comma"), link, *added)
    match reading.queries:
        case [Listing(Selection(owner.label, _, rank), "show", _, ()) as rows] if not rows.verdict:
            columns = [_value_of(items, owner, phrase) for phrase in phrases]
            if rank and items.of(role.PERIOD) and any(isinstance(definition(each), Aggregate) for each in columns):
                raise UnsupportedError(*items.of(role.PERIOD))  # it may hold for the ranking, the figure or both
            return replace(reading, queries=(replace(rows, columns=(*rows.columns, *columns)),))
    return None


def _names_a_value(phrase: list[Item]) -> bool:
    """Unlike `their orders`, which are things, and `their largest order`."""
    is_plain = all(item.role in (*CONTENT, *FIGURES, role.PERIOD, "they", "it", "the") for item in phrase)
    return is_plain and any(item.role in (role.ATTRIBUTE, "count") or item.function for item in phrase)


def _value_of(items: Items, owner: Item, phrase: list[Item]) -> Value:
    """Whatever the owners could be sorted by can be shown of each."""
    owners = replace(owner.bare(role.NOUN), plural=True)
    words = [replace(item) for item in phrase if item.role not in ("they", "it", "the")]
    reading = read_single(Items([owners, owner.operator("sort"), owner.operator("by"), *words], items.setting))
    match reading.queries:
        case [Listing(Selection(owner.label, where, rank))] if rank:
            summed = {owner.label, *(label for _, label in parts(rank.value, owner.label))}
            if all(label in summed for _, label in parts(where, owner.label)):
                items.cost += reading.cost
                return rank.value
    raise MisfitError(*phrase)
