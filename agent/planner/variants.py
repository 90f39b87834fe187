"""Reading a clause: as a share, a comparison, several questions or an average count, or else as one question."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.attachment import charge_for_distance
from agent.planner.clause import Reading
from agent.planner.contrasts import read_contrast
from agent.planner.coordination import read_coordination, read_extremes
from agent.planner.items import Items, MisfitError
from agent.planner.restatements import drop_widenings, merge_restatements
from agent.planner.rules import read_single, read_without
from agent.planner.shares import read_share
from cypher.plan import (
    Aggregate,
    Field,
    Grouping,
    Listing,
    Related,
    Selection,
    along,
)


def read(items: Items) -> Reading:
    charge_for_distance(items)
    drop_widenings(items)
    merge_restatements(items)
    for variant in (read_share, read_contrast, read_extremes, read_coordination, _read_average_count):
        if reading := variant(items):
            return replace(reading, cost=reading.cost + items.cost)
    return read_single(items)


def _read_average_count(items: Items) -> Reading | None:
    """`The average number of orders per customer` counts the customers with none, too."""
    if not (items.of("avg") and items.of("count")):
        return None
    if any(map(items.is_numeric, items.of(role.ATTRIBUTE, role.UNIT))):
        return None
    reading = read_without(items, *items.of("avg"))
    match reading.queries:
        case [Grouping(selection, [Field(None, [hop])], _, (), None)] if not hop.step.many:
            route = items.setting.company.terms.paths.between(hop.step.label, selection.label)
            if route and not any(isinstance(each, Related) and each.hop.step == hop.step for each in selection.where):
                count = Aggregate("count", None, along(route.steps, selection.where))
                average = Listing(Selection(hop.step.label), "figures", measures=(Aggregate("avg", count),))
                return replace(reading, queries=(average,))
    raise MisfitError(*items.of("avg"))
