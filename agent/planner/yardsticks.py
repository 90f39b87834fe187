"""A value set against that of one other thing: `books dearer than X`, `readers in the same city as X`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import COMPARATORS
from agent.planner.item import Item
from agent.planner.items import CONTENT, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_single
from agent.planner.stand_ins import read_pending, stand_in_at
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Compare, Field, Listing, Named, Not, Overall, Selection, along, reaches
from cypher.walk import definition


def bind_comparatives(items: Items) -> None:
    """Before `than`, a word such as `cheaper` names a value and a direction, and ranks nothing."""
    for word in items.of(role.SUPERLATIVE):
        if word.function or not items.precedes(word, "than", skipping=[*CONTENT, *SMALL]):
            continue
        items.remove(*(other for other in items.of(role.ATTRIBUTE) if other.value == word.value))
        items.insert(word.operator("more" if word.argument else "fewer"), before=word)
        items.all[items.all.index(word) - 1].end = word.start
        word.role, word.argument = role.ATTRIBUTE, None


def read_against_another(items: Items) -> Reading | None:
    """Only what is listed can be measured so. Two named things are the sides of a contrast."""
    subject = items.first(role.NOUN, role.NAME)
    marker = next((word for word in items.of("than", ">", "<") if _is_followed_by_a_thing(items, word)), None)
    if not (subject and marker and subject.role == role.NOUN and subject.plural and subject in items.leftwards(marker)):
        return None
    if not (other := _one_thing(items, items.rightwards(marker), subject.label)):
        return None
    earlier = [replace(item) for item in reversed(items.leftwards(marker))]
    degree = next((item for item in earlier if item.role in ("more", "fewer")), None)
    if (marker.role == "than") != bool(degree):
        return None
    word, place = degree or marker, earlier.index(degree) if degree else len(earlier)
    earlier[place : place + 1] = word.operator({"more": ">", "fewer": "<"}.get(word.role, word.role)), stand_in_at(word)
    pending = read_pending(earlier, marker, items.setting)
    value = pending.test.left
    if pending.rows.label != subject.label:
        raise MisfitError(marker)
    if kind_of(value, subject.label, items.setting.company.schema).unit_in:
        raise UnsupportedError(marker)  # kilograms are neither more nor less than pieces
    # A business that is entered twice has the totals of both records.
    is_total = isinstance(total := definition(value), Aggregate) and total.function in ("sum", "count")
    return pending.against(Overall(_selection(other), Aggregate("sum" if is_total else "max", value)), other.names)


def read_same_value(items: Items) -> Reading | None:
    """`Readers in the same city as X` leaves X out. `Are X and Y in the same city?` judges the first."""
    same = next((word for word in items.of("again") if items.follows(word, "the")), None)
    word = same and items.precedes(same, role.ATTRIBUTE, role.NOUN)
    if not (same and word):
        return None
    items.remove(*items.of("other"))  # the thing itself is left out anyway
    if word.role == role.NOUN:
        return _read_same_thing(items, same, word)
    earlier, later = items.leftwards(same)[:0:-1], items.rightwards(word)
    names = [item for item in earlier if item.role in CONTENT]
    if not isinstance(word.value, Field) or word.value.path or items.is_type(word, "list"):
        raise UnsupportedError(same)
    if not later and len(names) == 2 and all(name.is_one_thing and name.label == word.label for name in names):
        if items.all[0].role not in ("be", "aux", "have") or items.of("not", "or"):
            raise UnsupportedError(same)
        first, second = (Selection(name.label, name.conditions) for name in names)
        verdict = Compare(word.value, "=", Overall(second, word.value))
        return Reading((Listing(first, "the", (word.value,), verdict=(verdict,)),), 0, names=names)
    subject = next((item for item in names if item.role == role.NOUN), None)
    if not (subject and subject.plural) or any(item.role in ("not", "or") for item in earlier):
        raise UnsupportedError(same)
    owner = next((item.label for item in later if item.role in (role.NOUN, role.NAME)), "")
    schema = items.setting.company.schema
    if subject.label != word.label or not owner or word.value.name not in schema.properties(owner):
        raise MisfitError(same)
    if not (other := _one_thing(items, later, owner)):
        raise UnsupportedError(same)
    theirs, test = _selection(other), word.bare(role.ADJECTIVE)
    itself = [Not((each,)) for each in theirs.where if isinstance(each, Named) and owner == subject.label]
    test.conditions = (Compare(word.value, "=", Overall(theirs, word.value)), *itself)
    reading = read_single(Items([*map(replace, earlier), test], items.setting))
    return replace(reading, names=reading.names + other.names)


def _read_same_thing(items: Items, same: Item, shared: Item) -> Reading | None:
    """`Books from the same publisher as X`."""
    earlier, paths = items.leftwards(same)[:0:-1], items.setting.company.terms.paths
    subject = next((item for item in earlier if item.role == role.NOUN), None)
    match items.rightwards(shared):
        case [name] if subject and subject.plural and name.is_one_thing and name.label == subject.label:
            route, back = paths.between(subject.label, shared.label), paths.between(shared.label, subject.label)
        case _:
            return None
    if not (route and back) or route.steps[1:] or route.steps[0].many or items.of("not", "or"):
        raise UnsupportedError(same)
    test = name.bare(role.ADJECTIVE)
    test.conditions = (reaches(along(route.steps + back.steps, name.conditions)), Not(name.conditions))
    return replace(read_single(Items([*map(replace, earlier), test], items.setting)), names=[name])


def _is_followed_by_a_thing(items: Items, marker: Item) -> bool:
    later = items.rightwards(marker)
    is_plain = not any(item.role in (role.NUMBER, role.PERIOD, "avg", *COMPARATORS) or item.borrowed for item in later)
    return is_plain and any(item.role in (role.NAME, role.NOUN) for item in later)


def _one_thing(items: Items, phrase: Sequence[Item], label: str) -> Reading | None:
    """The phrase as a named thing, the leader of a ranking, or the one that a named record has."""
    words = [replace(item) for item in phrase if item.role != "aux"]
    if any(item.role in (role.ATTRIBUTE, "and", "or", "comma") or item.plural or item.fits_several for item in words):
        return None
    reading = read_single(Items(words, items.setting))
    match reading.queries:
        case [Listing(Selection(found, _, rank), "show", (), ())] if found == label and not reading.premises:
            routes = [items.setting.company.terms.paths.between(name.label, label) for name in reading.names]
            is_pinned = any(not route or not any(step.many for step in route.steps) for route in routes)
            return reading if (rank.count == 1 and not rank.within if rank else is_pinned) else None
    return None


def _selection(reading: Reading) -> Selection:
    return cast(Listing, reading.queries[0]).selection
