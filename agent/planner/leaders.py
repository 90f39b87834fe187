"""Rankings within groups where a thing can be in several: `the best-selling product in each channel`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.items import Items, MisfitError
from agent.planner.rules import read_without
from cypher.plan import Aggregate, Field, Grouping, Hop, Listing, Rank, Related, Selection, along, fans_out


def read_leaders(items: Items) -> Reading | None:
    """What is totalled, such as order lines, has one product and one channel, so it can be grouped by both."""
    markers = [word for word in items.of("each") if word.text.lower() not in items.setting.grammar.rates]
    key = items.precedes(markers[0], role.ATTRIBUTE, role.NOUN) if len(markers) == 1 else None
    if not key or key.conditions or items.last_of_compound(key) is not key or not items.of(*SUPERLATIVES):
        return None
    try:
        reading = read_without(items, markers[0], key)
    except MisfitError:
        return None
    match reading.queries:
        case [Listing(Selection(label, where, Rank(Aggregate("sum", value, [hop]), True) as rank), "show", (), ())]:
            if not items.about(label, role.NOUN):
                return None  # "the largest order" is no ranking of what was ordered
            paths, rows = items.setting.company.terms.paths, hop.step.label
            to_key, back = paths.between(rows, key.label), hop.step.type
            to_thing = paths.between(rows, label)
            if not (to_key and to_thing) or [step.type for step in to_thing.steps] != [back]:
                return None
            thing, path = Field(None, along(to_thing.steps)), along(to_key.steps)
            is_plain = not key.value or (isinstance(key.value, Field) and items.is_type(key, "category"))
            if fans_out(path) or fans_out(thing.path) or path[:1] == thing.path or key.label == label or not is_plain:
                return None
            part = Field(key.value.name, path + key.value.path) if isinstance(key.value, Field) else Field(None, path)
            own = tuple(each for each in where if each != Related(hop))
            selection = Selection(rows, (*hop.where, *([Related(Hop(to_thing.steps[0], own))] if own else [])))
            total = Aggregate("sum", value)
            leaders = Grouping(selection, (part, thing), (total,), rank=replace(rank, value=total, within=part))
            return replace(reading, queries=(leaders,))
    return None
