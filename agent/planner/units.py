"""Rules for a unit with no number, as in `how many kg are in stock`, or one that goes without saying."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import PRONOUNS, Items, MisfitError

SPARE_UNIT_SENSE = 1.0
NOT_STOCK = 1.2
DURATIONS = ("days", "months")


def resolve_units(items: Items) -> None:
    """`Kg` in `how many kg are in stock` adds nothing. Alone, it asks for the value that the company has it imply."""
    for unit in items.each(role.UNIT):
        if (number := items.follows(unit, role.NUMBER)) and number.touches(unit) and not number.unit:
            raise MisfitError(number, unit)  # "the 250 g boxes" are not 250 boxes
        if items.follows(unit, "the") and (noun := items.precedes(unit, role.NOUN)) and unit.touches(noun):
            raise MisfitError(unit, noun)  # nor are "the litre tins" asked for in litres
        totals = [
            noun
            for noun in items.of(role.NOUN)
            if noun.function and items.follows(noun, *role.EXTREMES, skipping=[role.ADJECTIVE])
        ]
        measured = [*items.of(role.ATTRIBUTE, role.SUPERLATIVE), *items.ranked(), *totals]
        if any(_is_measured_in(items, item, unit.unit) for item in measured):
            items.cost += SPARE_UNIT_SENSE * bool(unit.label)
            if count := items.follows(unit, "count"):
                count.role = "amount"  # "how many kg" asks how much
            unit.role, unit.label = "how", ""
            items.remove(unit if unit is not items.all[0] else None)
        elif items.setting.is_currency(unit.unit) and not any(items.is_numeric(item) for item in measured):
            unit.role = "how" if items.of("amount", "sum", "avg") or items.follows(unit, "by") else "amount"
        elif not unit.label or items.follows(unit, *PRONOUNS, "a", "each") or _counts_another_deed(items, unit):
            raise MisfitError(unit)
        elif unit.unit not in DURATIONS and (count := items.follows(unit, "count")) and items.follows(count, "by"):
            raise MisfitError(count, unit)  # "by how many boxes" asks for a difference
        elif items.kind_of(unit).unit_in and items.kind_of(unit).additive:
            if items.follows(unit, "comma") and not items.after(unit) and any(map(items.is_numeric, measured)):
                raise MisfitError(unit)  # "the weight, in kg" asks for no stock beside it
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
    is_a_line = is_link and (items.date_of(unit) or not any(verb.date for verb in items.of(role.VERB)))
    return bool(items.of(role.VERB)) and not (is_a_line or spoken_of)


def _is_measured_in(items: Items, item: Item, unit: str | None) -> bool:
    if not item.value or not items.is_numeric(item):
        return False
    kind = items.kind_of(item)
    if unit in DURATIONS:
        return kind.unit in DURATIONS
    if unit == "%":
        return kind.unit == unit or item.function == "avg"
    return kind.unit == unit or not (kind.unit or items.setting.is_currency(unit))


def count_in_units(items: Items) -> None:
    """`How many X did we sell` asks for so many units of X. It counts neither X nor the lines that it is on."""
    count = items.first("count")
    name = count and items.precedes(count, role.NAME)
    if not (count and name) or items.of(role.UNIT) or items.precedes(name, role.ATTRIBUTE, role.ADJECTIVE):
        return
    counted_later = items.precedes(name, role.NOUN, skipping=["owns", "and", "or", role.PERIOD, *role.MODIFIERS])
    if counted_later or any(item.role == role.NOUN for item in items.leftwards(count)):
        return  # "how many Acme orders", "the order count of Acme"
    said = [item for item in items.of(role.VERB, role.ATTRIBUTE) if items.is_type(item, "integer", "number")]
    if any(items.kind_of(item).additive for item in said):
        count.role = "amount"
    elif name.is_one_thing or items.of(role.VERB):
        raise MisfitError(count, name)
