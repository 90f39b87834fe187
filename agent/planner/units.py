"""The rule for a unit with no number: `kg` in `how many kg are in stock`."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import PRONOUNS, Items, MisfitError

SPARE_UNIT_SENSE = 1.0
NOT_STOCK = 1.2
DURATIONS = ("days", "months")


def resolve_units(items: Items) -> None:
    """`Kg` in `how many kg are in stock` adds nothing. Alone, it asks for the value that the company has it imply."""
    for unit in items.each(role.UNIT):
        measured = [*items.of(role.ATTRIBUTE, role.SUPERLATIVE), *items.ranked()]
        if any(_is_measured_in(items, item, unit.unit) for item in measured):
            items.cost += SPARE_UNIT_SENSE * bool(unit.label)
            if count := items.follows(unit, "count"):
                count.role = "amount"  # "how many kg" asks how much
            unit.role, unit.label = "how", ""
            items.remove(unit if unit is not items.all[0] else None)
        elif unit.unit == "EUR" and not any(items.is_numeric(item) for item in measured):
            unit.role = "how" if items.of("amount", "sum", "avg") or items.follows(unit, "by") else "amount"
        elif not unit.label or items.follows(unit, *PRONOUNS, "a", "each") or _counts_another_deed(items, unit):
            raise MisfitError(unit)
        elif items.kind_of(unit).unit_in and items.kind_of(unit).additive:
            # "Boxes of X" are those in stock, unless something is said to have happened to them.
            deed = items.precedes(unit, role.VERB, skipping=[role.NAME])
            if deed and deed.label != unit.label:
                raise MisfitError(unit, deed)
            others = any(item.label != unit.label for item in items.of(role.NOUN, role.ADJECTIVE, role.NAME))
            items.cost += NOT_STOCK * bool(others or items.of(role.VERB))


def _counts_another_deed(items: Items, unit: Item) -> bool:
    """`How many kg did we sell` does not ask for the weight of lots, of which nothing is said."""
    is_link = items.setting.company.schema.labels[unit.label].link
    spoken_of = items.about(unit.label, role.NOUN, role.NAME, role.REFERENT, role.VERB)
    return bool(items.of(role.VERB)) and not (is_link or spoken_of)


def _is_measured_in(items: Items, item: Item, unit: str | None) -> bool:
    if not item.value or not items.is_numeric(item):
        return False
    kind = items.kind_of(item)
    if unit in DURATIONS:
        return kind.unit in DURATIONS
    return kind.unit == unit or (unit not in ("EUR", "%") and not kind.unit) or (unit == "%" and item.function == "avg")
