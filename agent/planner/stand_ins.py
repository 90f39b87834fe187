"""A value that is set against one that only the graph knows. The rules are given a number in that one's place."""

from dataclasses import replace
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError, Setting
from agent.planner.rules import read_single
from agent.planner.senses import Quantity
from cypher.plan import Compare, Constant, Listing, Overall, Selection
from cypher.walk import parts, rewrite

AMOUNT = 0.123456789
STAND_IN = Constant(AMOUNT)


class Pending(NamedTuple):
    """A reading whose `test` of its `rows` still holds the stand-in."""

    reading: Reading
    rows: Selection
    test: Compare

    def against(self, yardstick: Overall, names: list[Item]) -> Reading:
        queries = rewrite(self.reading.queries, lambda part: yardstick if part == STAND_IN else part)
        return replace(self.reading, queries=queries, names=self.reading.names + names)


def stand_in_at(word: Item) -> Item:
    return replace(word.operator(role.NUMBER), argument=Quantity(AMOUNT, None))


def read_pending(words: list[Item], marker: Item, setting: Setting) -> Pending:
    """Only the rows that are listed can be tested so."""
    reading = read_single(Items(words, setting))
    tests = [part for part, _ in parts(reading.queries) if isinstance(part, Compare) and part.right == STAND_IN]
    match reading.queries, tests:
        case [Listing(rows)], [test] if test in rows.where:
            return Pending(reading, rows, test)
    raise MisfitError(marker)
