"""Clauses that hold two questions: comparisons, shares, and `how many A and B`. Each side is read on its own."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from agent.planner import senses as role
from agent.planner.clause import Reading, interpret
from agent.planner.comparisons import bind_periods, bind_quantities
from agent.planner.attachment import charge_for_distance, resolve_units
from agent.planner.verdicts import is_yes_or_no
from agent.planner.items import CONTENT, SMALL, Item, Items, MisfitError
from agent.planner.logic import bind_negations, drop_widenings, join_alternatives, merge_restatements
from agent.planner.groups import bind_groups
from agent.planner.rankings import bind_rankings
from cypher.plan import Aggregate, Contrast, Field, Grouping, Listing, Ordering, Related, Selection, along, fans_out

RULES: tuple[Callable[[Items], None], ...] = (
    bind_quantities,
    bind_periods,
    join_alternatives,
    bind_negations,
    resolve_units,
    bind_rankings,
    bind_groups,
)


def read(items: Items) -> Reading:
    charge_for_distance(items)
    drop_widenings(items)
    merge_restatements(items)
    return _share(items) or _comparison(items) or _coordination(items) or _average_count(items) or _single(items)


def _single(items: Items) -> Reading:
    for rule in RULES:
        rule(items)
    return interpret(items)


def _without(items: Items, *dropped: Item | None, asking: str | None = None) -> Reading:
    """Read a copy; `asking` adds a request for a count, if the clause has none for a figure."""
    copies = {item: replace(item) for item in items.all}
    copy = Items(list(copies.values()), items.setting)
    copy.remove(*(copies[item] for item in dropped if item))
    if asking and copy.all:
        copy.all.insert(0, replace(copy.all[0], role=asking, label="", conditions=(), value=None, start=-1, end=-1))
    return _single(copy)


def _figure(items: Items, *dropped: Item | None) -> tuple[Listing, Reading]:
    """One side of a comparison, as a listing whose first measure is the figure compared."""
    numeric = [item for item in items.of(role.ATTRIBUTE, role.UNIT) if items.is_numeric(item)]
    verbs = [
        item for item in items.of(role.VERB, role.NOUN) if item.function or (item.role == role.VERB and item.value)
    ]
    counted = [item for item in items.of(role.NOUN) if item.plural and not item.function and item not in dropped]
    asking = (
        None
        if items.of("count", "amount", "sum", "avg")
        else "list"
        if numeric
        else "amount"
        if verbs and not counted
        else "count"
    )
    reading = _without(items, *dropped, asking=asking)
    listing = reading.queries[0]
    if not isinstance(listing, Listing) or not (listing.measures or listing.columns):
        raise MisfitError(*items.of(*CONTENT)[:1])
    if not listing.measures:
        if isinstance(listing.columns[0], Field) and fans_out(listing.columns[0].path):
            raise MisfitError(*numeric)
        listing = replace(listing, measures=(Aggregate("avg", listing.columns[0]),))
    return replace(listing, intent="figures"), reading


def _together(items: Items, query: Contrast, *sides: Reading) -> Reading:
    return Reading((query,), items.cost + sides[0].cost, names=[name for side in sides for name in side.names])


def _share(items: Items) -> Reading | None:
    if not (markers := items.of("share")):
        return None
    content = [item for item in items.rightwards(markers[0]) if item.role in CONTENT]
    subject = next((item for item in content if item.role in (role.NOUN, role.ATTRIBUTE)), None)
    if not subject:
        raise MisfitError(*markers)
    later = items.rightwards(subject)
    pivot = next(
        (i for i in later if i.role in ("be", "aux", "have") or (i.role == role.VERB and i.label != subject.label)),
        None,
    )
    pivot = pivot or next((item for item in later if item.role == role.ADJECTIVE), None)
    claim = list(later[later.index(pivot) :]) if pivot else [i for i in content if items.noun_modified_by(i) is subject]
    claim = [item for item in claim if not item.borrowed]
    if not any(item.role in CONTENT or item.role == role.PERIOD for item in claim):
        raise MisfitError(*markers)
    openers = items.of("which", "share")
    (part, first), (whole, _) = _figure(items, *openers), _figure(items, *openers, *claim)
    if (
        part.measures[0] != whole.measures[0]
        or part.measures[0].function == "avg"
        or part.selection.label != whole.selection.label
    ):
        raise MisfitError(*markers)
    return _together(items, Contrast("share", part, whole), first)


def _comparison(items: Items) -> Reading | None:
    markers = items.of("compare", "than", "more", "fewer")
    figure = items.of("count", "amount", "sum", "avg") or any(item.function for item in items.of(role.ATTRIBUTE))
    for first in items.all:
        for second in items.rightwards(first) if first.slot else ():
            gap = items.between(first, second)
            if second.slot != first.slot or not any(item.role in ("and", "or", "than", "compare") for item in gap):
                continue
            if sum(item.slot == first.slot for item in items.all) > 2:
                continue
            if not markers and not (figure and first.role == role.PERIOD and any(item.role == "and" for item in gap)):
                continue
            glue = [item for item in gap if item.role in ("and", "or", "comma")]
            repeated = [
                i
                for i in [*gap, items.after(second)]
                if i and i.role == role.NOUN and len(items.about(i.label, role.NOUN)) > 1
            ]
            openers = [
                i for i in items.all if i.argument == "who" or i.role in ("which", "between", "be", "aux", "have")
            ]
            common = [*markers, *glue, *openers, *repeated[:1]]
            (one, reading), (other, also) = _figure(items, second, *common), _figure(items, first, *common)
            if one.measures[0] != other.measures[0] or (
                one.measures[0].value is None and first.label == one.selection.label and first.role == role.NAME
            ):
                raise MisfitError(*markers)
            relation: Literal["difference"] | Ordering = "difference"
            if is_yes_or_no(items) and items.of("than") and len(items.of("more", "fewer")) == 1:
                relation = ">" if items.of("more") else "<"
            return _together(items, Contrast(relation, one, other), reading, also)
    return None


def _coordination(items: Items) -> Reading | None:
    """`Orders and invoices of X` are two sets, not orders that have invoices."""
    nouns = [item for item in items.of(role.NOUN) if not item.borrowed]
    members: list[list[Item]] = []
    noun = (
        nouns[0]
        if nouns and not items.follows(nouns[0], "have", "not", skipping=[*SMALL[:2], role.ADJECTIVE])
        else None
    )
    links: list[Item] = []
    while noun:
        members.append(
            [
                item
                for item in items.all
                if item is noun or items.noun_modified_by(item) is noun and item.role != role.NAME
            ]
        )
        last = max(members[-1], key=lambda item: item.start)
        link = items.precedes(last, "and", "comma")
        noun = items.precedes(link, role.NOUN, skipping=["and", "the", "they", "it", role.ADJECTIVE]) if link else None
        links += [link] if link and noun else []
    if (
        len(members) < 2
        or len({(member[-1].label, member[-1].slot and member[-1].slot[1]) for member in members}) == 1
        and members[0][-1].slot
    ):
        return None
    if items.of("by", "each", "split") and items.all.index(items.of("by", "each", "split")[0]) < items.all.index(
        nouns[0]
    ):
        return None
    readings = [
        _without(items, *links, *(item for other in members if other is not member for item in other))
        for member in members
    ]
    queries = tuple(query for reading in readings for query in reading.queries)
    return replace(readings[0], queries=queries, cost=items.cost + max(reading.cost for reading in readings))


def _average_count(items: Items) -> Reading | None:
    """`The average number of orders per customer` counts the customers with none, too."""
    if not (items.of("avg") and items.of("count")) or any(items.is_numeric(item) for item in items.of(role.ATTRIBUTE)):
        return None
    reading = _without(items, *items.of("avg"))
    match reading.queries:
        case [Grouping(selection, [Field(None, [hop])], _, (), None)] if not hop.step.many:
            route = items.setting.company.terms.paths.between(hop.step.label, selection.label)
            if route and not any(isinstance(c, Related) and c.hop.step == hop.step for c in selection.where):
                count = Aggregate("count", None, along(route.steps, selection.where))
                listing = Listing(Selection(hop.step.label), "figures", measures=(Aggregate("avg", count),))
                return replace(reading, queries=(listing,), cost=reading.cost + items.cost)
    raise MisfitError(*items.of("avg"))
