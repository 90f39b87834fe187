"""The rule for the days between two events."""

from typing import cast

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import SMALL, Items, MisfitError
from cypher.plan import Aggregate, Days, Field, Today, Value, along, fans_out

# Two events that are named beat whatever the bare unit might imply.
STATED_DURATION = 1.0


def bind_durations(items: Items) -> None:
    """`Days since the last call`, `days until it is due`, `days from the order to its delivery`."""
    unit = next((item for item in items.of(role.UNIT) if item.unit == "days"), None)
    marker = items.first("since", "until", "between")
    if not unit or any(items.kind_of(item).unit == "days" for item in items.asked()):
        return
    events = _events(items, marker or unit)
    are_ends = len(events) == 2 and events[1] is items.after(events[0])
    are_ends = are_ends and all(each.role == role.VERB and not each.borrowed for each in events)
    if unit.label and are_ends:
        raise MisfitError(unit)
    if unit.label:
        return
    if marker and events and not events[0].date and (states := list(filter(items.is_undated_event, items.all))):
        raise MisfitError(*states)  # "days since it expired" do not count from its usual date
    if marker and marker.role != "between" and events:
        events, day = events[:1], cast(Value, items.date_of(events[0]))
        value = Days(day, Today()) if marker.role == "since" else Days(Today(), day)
    elif len(events) == 2 and (marker or are_ends or events[0].role == role.ATTRIBUTE):
        value = Days(cast(Value, items.date_of(events[0])), _date_from(items, *events))
        items.remove(items.follows(events[1], "and", skipping=SMALL))
    else:
        return
    unit.role, unit.label, unit.value, unit.argument = role.ATTRIBUTE, events[0].label, value, None
    spent = [event for event in events if event.role == role.ATTRIBUTE or event.label != unit.label]
    items.remove(marker, *(event for event in spent if not event.is_one_thing), *items.of("count"))
    items.insert(unit.operator("how"), before=unit)
    items.cost -= STATED_DURATION


def _events(items: Items, start: Item) -> list[Item]:
    """The dated words from here on or, if there is none, the dated nouns."""
    later = items.rightwards(start)
    dated = [item for item in later if item.date and item.role != role.NOUN and not items.noun_modified_by(item)]
    return dated or [item for item in later if item.role in (role.NOUN, role.NAME) and items.date_of(item)]


def _date_from(items: Items, first: Item, second: Item) -> Value:
    """The second event's date, as seen from the first's node. Of several, the last counts."""
    value = items.date_of(second)
    if first.label == second.label:
        if value == items.date_of(first):
            raise MisfitError(first, second)
        return cast(Value, value)
    route = items.setting.company.terms.paths.between(first.label, second.label)
    if not route or not isinstance(value, Field):
        raise MisfitError(first, second)
    path = along(route.steps) + value.path
    return Aggregate("max", Field(value.name), path) if fans_out(path) else Field(value.name, path)
