"""Clauses that hold two questions: comparisons, shares, and `how many A and B`. Each side is read on its own."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from agent.planner import senses as role
from agent.planner.attachment import charge_for_distance, resolve_units
from agent.planner.clause import Reading, interpret
from agent.planner.comparisons import SUPERLATIVES, bind_quantities
from agent.planner.dating import bind_durations, bind_periods
from agent.planner.groups import bind_groups
from agent.planner.items import CONTENT, FIGURES, SMALL, Item, Items, MisfitError
from agent.planner.logic import bind_negations, join_alternatives
from agent.planner.rankings import bind_rankings
from agent.planner.restatements import drop_widenings, merge_restatements
from agent.planner.texts import bind_texts
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import (
    Aggregate,
    Contrast,
    Defined,
    Field,
    Grouping,
    Holds,
    Listing,
    Not,
    Related,
    Selection,
    Term,
    along,
    fans_out,
)
from cypher.walk import parts

RULES: tuple[Callable[[Items], None], ...] = (
    bind_texts,
    bind_quantities,
    bind_periods,
    bind_durations,
    join_alternatives,
    bind_negations,
    resolve_units,
    bind_rankings,
    bind_groups,
)
COMPARING = ("growth", "compare", "than", "more", "fewer")
OPPOSITES = ({"largest", "smallest"}, {"most", "least"}, {"latest", "earliest"}, {role.SUPERLATIVE})


def read(items: Items) -> Reading:
    charge_for_distance(items)
    drop_widenings(items)
    merge_restatements(items)
    for variant in (_share, _comparison, _extremes, _coordination, _average_count):
        if reading := variant(items):
            return replace(reading, cost=reading.cost + items.cost)
    return _single(items)


def _single(items: Items) -> Reading:
    for rule in RULES:
        rule(items)
    return interpret(items)


def _without(items: Items, *dropped: Item | None, asking: str | None = None) -> Reading:
    """Read a copy that lacks some items and, with `asking`, starts with that operator."""
    copies = {item: replace(item) for item in items.all}
    copy = Items(list(copies.values()), items.setting)
    copy.remove(*(copies[item] for item in dropped if item))
    if asking and copy.all:
        copy.insert(replace(copy.all[0].bare(asking), label="", start=-1, end=-1), before=copy.all[0])
    return _single(copy)


def _figure(items: Items, *dropped: Item | None) -> tuple[Listing, Reading]:
    """One side of a comparison, as a listing whose first measure is the figure compared."""
    kept = [item for item in items.all if item not in dropped]
    asking: str | None = "count"
    if any(item.role in FIGURES for item in kept):
        asking = None
    elif any(item.role in (role.ATTRIBUTE, role.UNIT) and items.is_numeric(item) for item in kept):
        asking = "list"
    elif not any(item.role == role.NOUN and item.plural and not item.function for item in kept):
        asking = "amount" if any(item.function or (item.role == role.VERB and item.value) for item in kept) else "count"
    reading = _without(items, *dropped, asking=asking)
    match reading.queries[0]:
        case Listing(measures=(_, *_)) as listing:
            return replace(listing, intent="figures"), reading
        case Listing(columns=(column, *_)) as listing if not (isinstance(column, Field) and fans_out(column.path)):
            return replace(listing, intent="figures", measures=(Aggregate("avg", column),)), reading
    raise MisfitError(*items.of(*CONTENT)[:1])


def _share(items: Items) -> Reading | None:
    if not (markers := items.of("share")) or items.of("growth"):
        return None
    claim = _claim_of_share(items, markers[0])
    if items.of(*SUPERLATIVES, "each", "split") or any(
        items.precedes(by, role.NOUN, role.BUCKET) or _is_category(items, by) for by in items.of("by")
    ):
        return _rate(items, markers, claim)
    openers = [*items.of("which", "share", "by"), *(item for item in items.of("count") if items.follows(item, "by"))]
    (part, reading), (whole, _) = _figure(items, *openers), _figure(items, *openers, *claim)
    alike = part.measures[0] == whole.measures[0] and part.selection.label == whole.selection.label
    negated = [{each for each, _ in parts(side) if isinstance(each, Not)} for side in (part, whole)]
    if not alike or negated[1] - negated[0] or part.measures[0].function == "avg" or part.selection == whole.selection:
        raise MisfitError(*markers)
    return replace(reading, queries=(Contrast("share", part, whole),), premises=())


def _is_category(items: Items, by: Item) -> bool:
    key = items.precedes(by, role.ATTRIBUTE)
    return bool(key and items.is_type(key, "category"))


def _rate(items: Items, markers: list[Item], claim: list[Item]) -> Reading:
    """A share that is ranked or grouped is a value: `the carrier with the highest share of late shipments`."""
    rated = items.precedes(markers[0], role.ADJECTIVE) or next(
        (item for item in claim if item.role == role.ADJECTIVE), None
    )
    if not rated or markers[1:] or any(items.is_numeric(item) for item in items.of(role.ATTRIBUTE)):
        raise MisfitError(*markers)
    rate = replace(markers[0].bare(role.ATTRIBUTE), label=rated.label, function="avg")
    rate.value = Defined(f"% {rated.text}", Holds(Term("", rated.conditions)))
    items.insert(rate, before=markers[0])
    items.remove(markers[0], rated, *items.of("those"))
    return _single(items)


def _claim_of_share(items: Items, marker: Item) -> list[Item]:
    """The words that say which part of the whole is meant: `are late` in `what share of orders are late`."""
    if rated := items.follows(marker, role.ADJECTIVE):
        return [rated]  # "the cancellation rate"
    earlier, later = list(items.leftwards(marker)), [item for item in items.rightwards(marker) if not item.borrowed]
    subject = items.precedes(
        marker, role.NOUN, role.ATTRIBUTE, role.VERB, skipping=["the", "all", "any", role.ADJECTIVE, role.PERIOD]
    )
    if subject and subject.role == role.VERB and any(item.role == role.NOUN for item in earlier):
        subject = None
    later = later[later.index(subject) + 1 :] if subject in later and subject else later
    verbs = [i for i in later if i.role in ("be", "aux", "have", role.LIGHT) and not items.precedes(i, role.VERB)]
    start = next(iter(verbs or [item for item in later if item.role in (role.ADJECTIVE, role.VERB, role.NAME)]), None)
    if subject and not start and any(item.role in CONTENT for item in earlier):
        claim = earlier  # "foreign bodies make up what share of complaints"
    elif start:
        claim = later[later.index(start) :]
    else:
        claim = [item for item in items.all if subject and items.noun_modified_by(item) is subject]
    # What follows a pause, such as "excluding cancelled orders", holds for the whole too.
    claim = list(takewhile(lambda item: item.role not in ("comma", "except"), claim))
    if not any(item.role in (*CONTENT, role.PERIOD, role.NUMBER) for item in claim):
        raise MisfitError(marker)
    return [item for item in claim if item.role != role.ATTRIBUTE or not items.follows(item, "by")]


def _comparison(items: Items) -> Reading | None:
    markers = items.of(*COMPARING)
    for first, second in _pairs(items):
        gap = items.between(first, second)
        both_periods = first.role == role.PERIOD and any(item.role == "and" for item in gap)
        if both := items.follows(first, "all"):
            raise MisfitError(both, first, second)  # "in both April and May"
        if not markers and not (both_periods and (items.of(*FIGURES) or any(item.function for item in items.all))):
            continue
        repeated = [
            i for i in [*gap, items.after(second)] if i and i.role == role.NOUN and items.about(i.label, role.NOUN)[1:]
        ]
        idle = [
            item
            for item in items.all
            if item.is_wh_word or item.role in ("which", "between", "be", "aux", "have", "share", "by", "how")
        ]
        common = [*markers, *(item for item in gap if item.role in ("and", "or", "comma")), *idle, *repeated[:1]]
        (one, reading), (other, also) = _figure(items, second, *common), _figure(items, first, *common)
        counts_itself = one.measures[0].value is None and first.role == role.NAME and first.label == one.selection.label
        if one.measures[0] != other.measures[0] or counts_itself:
            raise MisfitError(*markers)
        if is_yes_or_no(items) and items.of("growth"):
            raise MisfitError(*markers)
        claims = is_yes_or_no(items) and items.of("than") and len(items.of("more", "fewer")) == 1
        contrast = Contrast((">" if items.of("more") else "<") if claims else "difference", one, other)
        return replace(reading, queries=(contrast,), premises=(), names=reading.names + also.names)
    return None


def _pairs(items: Items) -> Iterator[tuple[Item, Item]]:
    """Two periods, names or values for one slot, with a joining word between them."""
    for slot in dict.fromkeys(item.slot for item in items.all if item.slot):
        match [item for item in items.all if item.slot == slot]:
            case [first, second]:
                if items.of("growth") or any(
                    i.role in ("and", "or", "than", "compare") for i in items.between(first, second)
                ):
                    yield first, second


def _extremes(items: Items) -> Reading | None:
    """`The smallest and the largest invoice`."""
    for pair in OPPOSITES:
        match items.of(*pair):
            case [first, second] if link := items.precedes(first, "and"):
                if items.after(link, skipping=["the"]) is second:
                    return _each(items, [[first], [second]], items.between(first, second))
    return None


def _coordination(items: Items) -> Reading | None:
    """`Orders and invoices of X` are two sets, not orders that have invoices."""
    noun = next((item for item in items.spoken() if item.role == role.NOUN), None)
    if not noun or items.follows(noun, "have", "not", "by", "each", "split", skipping=["the", "a", role.ADJECTIVE]):
        return None
    members: list[list[Item]] = []
    links: list[Item] = []
    while noun:
        members.append(
            [i for i in items.all if i is noun or (i.role != role.NAME and items.noun_modified_by(i) is noun)]
        )
        link = items.precedes(members[-1][-1], "and", "comma")
        noun = (
            items.precedes(link, role.NOUN, skipping=["and", *SMALL[:2], "they", "it", role.ADJECTIVE])
            if link
            else None
        )
        links += [link] if link and noun else []
    slots = {member[-1].slot for member in members}
    return _each(items, members, links) if members[1:] and (len(slots) > 1 or None in slots) else None


def _each(items: Items, members: list[list[Item]], links: Iterable[Item]) -> Reading:
    readings = [
        _without(items, *links, *(item for other in members if other is not member for item in other))
        for member in members
    ]
    queries = tuple(query for reading in readings for query in reading.queries)
    return replace(readings[0], queries=queries, cost=max(reading.cost for reading in readings))


def _average_count(items: Items) -> Reading | None:
    """`The average number of orders per customer` counts the customers with none, too."""
    if not (items.of("avg") and items.of("count")) or any(
        items.is_numeric(i) for i in items.of(role.ATTRIBUTE, role.UNIT)
    ):
        return None
    reading = _without(items, *items.of("avg"))
    match reading.queries:
        case [Grouping(selection, [Field(None, [hop])], _, (), None)] if not hop.step.many:
            route = items.setting.company.terms.paths.between(hop.step.label, selection.label)
            if route and not any(isinstance(each, Related) and each.hop.step == hop.step for each in selection.where):
                count = Aggregate("count", None, along(route.steps, selection.where))
                return replace(
                    reading, queries=(Listing(Selection(hop.step.label), "figures", (), (Aggregate("avg", count),)),)
                )
    raise MisfitError(*items.of("avg"))
