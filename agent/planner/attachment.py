"""Rules for words whose sense depends on their neighbours: bare units and modifiers."""

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import CONTENT, PRONOUNS, Items, MisfitError

MISPLACED_MODIFIER = 0.3
WRONG_NOUN = 3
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


def charge_for_distance(items: Items) -> None:
    """A modifier belongs to the nearest noun that can take it or, after `is`, to the subject."""
    content = [item for item in items.of(*CONTENT) if not item.borrowed]
    for item in content:
        if item.role in (role.ADJECTIVE, role.ATTRIBUTE):
            items.cost += MISPLACED_MODIFIER * _nouns_passed(items, item, content)


def _nouns_passed(items: Items, modifier: Item, content: list[Item]) -> int:
    """How many other things a modifier must reach past to find its own."""
    is_adjective = modifier.role == role.ADJECTIVE
    if not is_adjective and _precedes_foreign_value(items, modifier):
        return WRONG_NOUN
    if is_adjective and (noun := items.noun_modified_by(modifier)):
        return WRONG_NOUN * (noun.label != modifier.label)
    if is_adjective and modifier.fits and (noun := items.follows(modifier, role.NOUN)):
        return 2 * (noun.label != modifier.label)  # "customers in France"
    things = [item for item in content if item.role in THINGS]
    owners = [thing for thing in things if thing.label == modifier.label]
    if not owners:
        return 0
    if is_adjective and _is_said_of_subject(items, modifier, content):
        return things[0].label != modifier.label

    def distance(owner: Item) -> int:
        passed = sum(other in things and other.label != modifier.label for other in items.between(modifier, owner))
        return passed + (is_adjective and owner in items.rightwards(modifier))

    return min(map(distance, owners))


def _precedes_foreign_value(items: Items, attribute: Item) -> bool:
    """`Status open`, read as the status of one thing and the openness of another."""
    value = items.precedes(attribute, role.ADJECTIVE)
    if not value or not attribute.touches(value):
        return False
    return value.label != attribute.label and items.is_type(attribute, "category")


def _is_said_of_subject(items: Items, item: Item, content: list[Item]) -> bool:
    if any(other.role == "relative" for other in items.leftwards(item)):
        return False
    inverted = items.all[0].role in ("be", "have") and item is content[-1]
    return inverted or bool(items.follows(item, "be", skipping=["not", "a"]))
