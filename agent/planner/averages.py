"""Averages that take two steps: `invoices above the average`, and `the average number of orders per customer`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import COMPARATORS
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError, UnsupportedError
from agent.planner.rules import read_without
from agent.planner.stand_ins import read_pending, stand_in_at
from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    Field,
    Grouping,
    Listing,
    Overall,
    Related,
    Selection,
    Value,
    along,
)
from cypher.walk import parts


def read_against_average(items: Items) -> Reading | None:
    """The words after `average` say what is averaged. If there are none, nothing else may narrow the rows."""
    marker = next((word for word in items.of("avg") if items.follows(word, *COMPARATORS, skipping=["the"])), None)
    if not marker:
        return None
    later = list(items.rightwards(marker))
    if any(item.borrowed or item.role in ("they", "it", "those", "each", "by") for item in later):
        raise MisfitError(marker)  # "above their average" has an average for each
    earlier = [replace(item) for item in reversed(items.leftwards(marker))]
    pending = read_pending([*earlier, stand_in_at(marker)], marker, items.setting)
    label, value = pending.rows.label, pending.test.left
    # Kilograms and pieces have no average, and that of totals may or may not count those with nothing.
    is_total = any(isinstance(part, Aggregate) for part, _ in parts(value))
    if is_total or kind_of(value, label, items.setting.company.schema).unit_in:
        raise MisfitError(marker)
    if any(item.role in (*CONTENT, role.PERIOD) for item in later) or pending.rows.where[1:]:
        averaged, names = _averaged(items, marker, value, label)
    else:
        averaged, names = _all_of(later, label), []
    return pending.against(Overall(averaged, Aggregate("avg", value)), names)


def _all_of(later: list[Item], label: str) -> Selection:
    if left := [item for item in later if item.role not in ("overall", "comma")]:
        raise MisfitError(*left)
    return Selection(label)


def _averaged(items: Items, marker: Item, value: Value, label: str) -> tuple[Selection, list[Item]]:
    """Only a noun phrase may follow: in `above the average are overdue`, `overdue` is not said of the average."""
    later = items.rightwards(marker)
    is_phrase = all(item.role in (*CONTENT, role.PERIOD, "the", "all") for item in later)
    if is_phrase and any(item.role in (role.NOUN, role.ATTRIBUTE) for item in later):
        reading = read_without(items, *items.leftwards(marker))
        match reading.queries:
            case [Listing(selection, measures=[Aggregate("avg", averaged)])]:
                if (averaged, selection.label) == (value, label):
                    return selection, reading.names
    raise MisfitError(marker)


def read_average_count(items: Items) -> Reading | None:
    """`The average number of orders per customer` counts the customers with none, too."""
    if not items.of("avg") or not (items.of("count") or _is_a_rate_of_things(items)):
        return None
    if any(map(items.is_numeric, items.of(role.ATTRIBUTE))) or items.of(role.UNIT):
        return None
    for article in items.of("a") if not items.of("each", "by") else ():
        if items.follows(article, "aux"):
            article.role = "each"  # "how many orders does a customer place"
    reading = read_without(items, *items.of("avg"), asking=None if items.of("count") else "count")
    match reading.queries:
        case [Grouping(selection, [Field(None, [hop])], _, (), None)] if not hop.step.many:
            links = [each for each in selection.where if isinstance(each, Related) and each.hop.step == hop.step]
            owners = Selection(hop.step.label, tuple(each for link in links for each in link.hop.where))
            if route := items.setting.company.terms.paths.between(owners.label, selection.label):
                counted = along(route.steps, tuple(each for each in selection.where if each not in links))
                if _speaks_only_of_doers(items, owners.label, selection.label):
                    owners = replace(owners, where=(*owners.where, Related(counted[0])))
                average = Listing(owners, "figures", measures=(Aggregate("avg", Aggregate("count", None, counted)),))
                return replace(reading, queries=(average,))
    raise UnsupportedError(*items.of("avg"))


def _speaks_only_of_doers(items: Items, owner: str, deed: str) -> bool:
    """`For readers who have borrowed` leaves out those with no loan."""
    relatives = (items.follows(verb, "relative", skipping=["have"]) for verb in items.about(deed, role.VERB))
    nouns = (items.follows(word, role.NOUN) for word in relatives if word)
    return any(noun and noun.label == owner for noun in nouns)


def _is_a_rate_of_things(items: Items) -> bool:
    """`Average orders per customer` counts them, whereas `the average order per customer` asks for its size."""
    noun = items.first(role.NOUN)
    if not noun or not noun.plural or noun.function or items.of("amount", "sum"):
        return False
    marker = items.precedes(noun, "each", "by")
    return bool(items.follows(noun, role.BUCKET) or (marker and items.precedes(marker, role.NOUN, role.BUCKET)))
