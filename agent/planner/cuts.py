"""A clause that keeps only the leaders of what was just asked for: `which has the most?`, `show the first five`."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from agent.planner import senses as role
from agent.planner.discourse import Turn
from agent.planner.items import Setting
from agent.planner.rankings import LARGEST_COUNT
from agent.planner.senses import Quantity, Sense, Span
from agent.planner.stretch import Stretch
from cypher.plan import (
    Aggregate,
    Bucket,
    Field,
    Grouping,
    Listing,
    Query,
    Rank,
    Selection,
    Value,
    along,
    end_of,
    reaches,
)

IDLE = ("which", "who", "list", "only", "be", "have", "the", "again", "owns", "it")


def cut(turn: Turn, words: Stretch, setting: Setting) -> Query | None:
    """None if the words say anything else, or if it is not plain what they rank by."""
    earlier, said = turn.query, {(sense.role, sense.label, sense.value) for _, sense in chain(*turn.clauses[-1:])}
    new = [word for word in words.words if not any(_repeats(sense, said) for sense in word.senses)]
    match [word for word in new if not word.has(*IDLE) or word.has(role.NUMBER, *role.EXTREMES)]:
        case [marker] if _is_a_marker(marker, setting):
            count = 1
        case [marker, number] | [number, marker] if _is_a_marker(marker, setting) and (count := _count(number)):
            pass
        case _:
            return None
    keeps_the_order = count > 1 and marker.text.lower() in setting.usage.cuts
    match earlier:
        case Listing(selection) if selection.rank and keeps_the_order and not selection.rank.last_only:
            return replace(earlier, selection=replace(selection, rank=replace(selection.rank, count=count)))
        case Grouping(rank=Rank(last_only=False) as rank) if keeps_the_order:
            return replace(earlier, rank=replace(rank, count=count))
        case Grouping(_, [key], measures, (), None) if marker.has(*role.EXTREMES) or not isinstance(key, Bucket):
            is_by_number = Aggregate("count") in measures and marker.is_only("most", "least")
            if is_by_number or not measures[1:]:
                measure = Aggregate("count") if is_by_number else measures[0]
                return _leaders(earlier, Rank(measure, not marker.has(*role.LOWEST), count), setting)
    return None


def _is_a_marker(word: Span, setting: Setting) -> bool:
    return word.has(*role.EXTREMES) or word.text.lower() in setting.usage.cuts


def _repeats(sense: Sense, said: Collection[tuple[str, str | None, Value | None]]) -> bool:
    is_plain = sense.role in (role.NOUN, role.VERB, role.ATTRIBUTE) and not sense.conditions
    return is_plain and (sense.role, sense.label, sense.value) in said


def _leaders(groups: Grouping, rank: Rank, setting: Setting) -> Query | None:
    """Groups that are things become those things, so that a later `they` can point at them."""
    match groups.keys[0], rank.value:
        case Field(None, path), Aggregate(function, value):
            owner = end_of(path, groups.selection.label)
            route = setting.company.terms.paths.between(owner, groups.selection.label)
            way_back = [hop.step.type for hop in reversed(path) if not hop.where]
            # Things with nothing to count are in no group, though they are the lowest.
            if not (route and rank.descending and [step.type for step in route.steps] == way_back):
                return None
            back = along(route.steps, groups.selection.where)
            return Listing(Selection(owner, (reaches(back),), replace(rank, value=Aggregate(function, value, back))))
    return replace(groups, rank=rank)


def _count(number: Span) -> int:
    match [sense.argument for sense in number.senses if sense.role == role.NUMBER]:
        case [Quantity(amount, None)] if amount == int(amount) and 1 <= amount <= LARGEST_COUNT:
            return int(amount)
    return 0
