"""Rules for words whose sense depends on their neighbours: bare units and modifiers."""

from agent.planner import senses as role
from agent.planner.items import CONTENT, PRONOUNS, THINGS, Item, Items, MisfitError

MISPLACED_MODIFIER = 0.3
WRONG_NOUN = 3
SPARE_UNIT_SENSE = 1.0
NOT_STOCK = 1.2
DURATIONS = ("days", "months")


def resolve_units(items: Items) -> None:
    """`Kg` in `how many kg are in stock` adds nothing. Alone, it asks for the value that the company says it implies."""
    for unit in items.each(role.UNIT):
        measured = [i for i in items.all if i.role in (role.ATTRIBUTE, role.SUPERLATIVE) or i.ranking]
        if any(_is_measured_in(items, item, unit.argument) for item in measured):
            items.cost += SPARE_UNIT_SENSE * bool(unit.label)
            if count := items.follows(unit, "count"):
                count.role = "amount"  # "how many kg" asks how much
            unit.role, unit.label = "how", ""
            items.remove(unit if unit is not items.all[0] else None)
        elif unit.argument == "EUR" and not any(items.is_numeric(item) for item in measured):
            unit.role = "how" if items.of("amount", "sum", "avg") or items.follows(unit, "by") else "amount"
        elif not unit.label or items.follows(unit, *PRONOUNS, "a", "each"):
            raise MisfitError(unit)
        elif items.kind_of(unit).unit_in and items.kind_of(unit).additive:
            # "Cartons of X" are those in stock, unless something is said to have happened to them.
            others = any(item.label != unit.label for item in items.of(role.NOUN, role.ADJECTIVE, role.NAME))
            items.cost += NOT_STOCK * bool(others or items.of(role.VERB))


def _is_measured_in(items: Items, item: Item, unit: str) -> bool:
    kind = items.kind(item)
    if not kind or not items.is_numeric(item):
        return False
    if unit in DURATIONS:
        return kind.unit in DURATIONS
    return kind.unit == unit or (unit not in ("EUR", "%") and not kind.unit) or (unit == "%" and item.function == "avg")


def charge_for_distance(items: Items) -> None:
    """A modifier belongs to the nearest noun that can take it or, after `is`, to the subject."""
    content = [item for item in items.of(*CONTENT) if not item.borrowed]
    things = [item for item in content if item.role in THINGS]
    for item in content:
        owners = [thing for thing in things if thing.label == item.label]
        value = items.precedes(item, role.ADJECTIVE) if item.role == role.ATTRIBUTE else None
        if value and value.start == item.end and value.label != item.label and items.is_type(item, "category"):
            passed = WRONG_NOUN  # "status open"
        elif item.role == role.ADJECTIVE and (noun := items.noun_modified_by(item)):
            passed = WRONG_NOUN * (noun.label != item.label)
        elif not owners or item.role not in (role.ADJECTIVE, role.ATTRIBUTE):
            continue
        elif item.role == role.ADJECTIVE and _is_said_of_subject(items, item, content):
            passed = things[0].label != item.label
        else:
            passed = min(
                sum(other in things and other.label != item.label for other in items.between(item, owner))
                + (item.role == role.ADJECTIVE and owner in items.rightwards(item))
                for owner in owners
            )
        items.cost += MISPLACED_MODIFIER * passed


def _is_said_of_subject(items: Items, item: Item, content: list[Item]) -> bool:
    if any(other.role == "relative" for other in items.leftwards(item)):
        return False
    inverted = items.all[0].role in ("be", "have") and item is content[-1]
    return inverted or bool(items.follows(item, "be", skipping=["not", "a"]))
