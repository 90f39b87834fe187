"""Other ways to speak of a number of things: `the loan count`, `whose number of loans is over 4`."""

from itertools import takewhile
from typing import cast

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS
from agent.planner.item import Item, Tally
from agent.planner.items import Items, MisfitError
from cypher.plan import Ordering

BY_NUMBER = {"largest": "most", "smallest": "least", "more": "most", "fewer": "least"}


def reword_counts(items: Items) -> None:
    """Into what `the number of loans`, `the most loans` and `over 4 loans` would give."""
    for count in items.of("count"):
        _put_before_its_noun(items, count)
        if noun := items.precedes(count, role.NOUN, skipping=[role.ADJECTIVE, role.PERIOD]):
            if marker := items.follows(count, "largest", "smallest", skipping=["the"]):
                _rank_by_it(items, marker, count)
            else:
                _bound_it(items, count, noun)
        elif items.precedes(count, *COMPARATORS) and items.follows(count, "have", skipping=["the", "a", "sum"]):
            raise MisfitError(count)  # "with a count over 4" does not say of what
    for than in items.of("than"):
        _outdo_all_others(items, than)


def _put_before_its_noun(items: Items, count: Item) -> None:
    noun = items.follows(count, role.NOUN)
    word, _, link = count.text.lower().partition(" ")
    is_last = not link or items.precedes(count, *COMPARATORS)  # "a loan count of at least 3"
    if noun and items.follows(noun, "each") and not items.after(count):  # "loans per reader count"
        items.remove(count)
        items.insert(count, before=items.all[0])
    elif noun and noun.touches(count) and not noun.plural and word in items.setting.usage.tallies and is_last:
        *_, first = noun, *takewhile(lambda item: item.role in (role.ADJECTIVE, role.PERIOD), items.leftwards(noun))
        items.remove(count)
        count.start = count.end = first.start
        items.insert(count, before=first)
        noun.plural = True


def _rank_by_it(items: Items, marker: Item, count: Item) -> None:
    """`The highest count of loans` is the most loans."""
    if not items.follows(marker, role.NUMBER):
        marker.role = BY_NUMBER[marker.role]
        items.remove(*items.between(marker, count), count)


def _bound_it(items: Items, count: Item, noun: Item) -> None:
    """Unlike `the number of loans over 4 euros`, where nothing has that number."""
    link = items.follows(count, "have", "relative", skipping=["the", "a"])
    comparator = items.precedes(noun, *COMPARATORS, skipping=["be"])
    number = comparator and items.precedes(comparator, role.NUMBER)
    if not (link and comparator and number) or number.unit:
        return
    link.role, noun.tally = "have", Tally("count", None, cast(Ordering, comparator.role), number.quantity.amount)
    items.remove(*items.between(link, count), count, *items.between(noun, number), number)


def _outdo_all_others(items: Items, than: Item) -> None:
    """`More loans than any other` is the most loans."""
    degrees = [item for item in items.leftwards(than) if item.role in ("more", "fewer")]
    if len(degrees) == 1 and than.text.lower() in items.setting.usage.than_all:
        degrees[0].role = BY_NUMBER[degrees[0].role]
        echo, subject = items.precedes(than, role.NOUN, role.ATTRIBUTE), items.first(role.NOUN, role.ATTRIBUTE)
        items.remove(than, echo if echo and subject and echo.text.lower() == subject.text.lower() else None)
