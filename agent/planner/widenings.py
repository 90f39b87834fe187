"""Rules for words that say there is no filter, or that leave out what was never in."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError
from cypher.plan import Field
from cypher.walk import definition, parts


def drop_widenings(items: Items) -> None:
    """`Any status` and `cancelled ones included` say that there is no filter."""
    for marker in items.each("regardless"):
        attribute = items.precedes(marker, role.ATTRIBUTE, skipping=["the", "they", "it", role.NOUN])
        # "Every channel" asks for each, unless it stands apart and nothing is ranked.
        is_apart = items.follows(marker, "comma", "including") and not items.of(*SUPERLATIVES)
        splits = marker.text.lower() in items.setting.grammar.operators["each"] and not is_apart
        if splits or not attribute or not items.is_type(attribute, "category"):
            raise MisfitError(marker)
        if (noun := items.precedes(attribute, role.NOUN)) and attribute.touches(noun):
            raise MisfitError(marker)  # "all quality complaints" are not those of any quality
        owners = [item for item in items.between(marker, attribute) if item.role == role.NOUN]
        if any(noun.label != attribute.label or noun.conditions for noun in owners):
            raise MisfitError(marker)
        items.remove(marker, *(noun for noun in owners if items.about(noun.label, *role.WORDS)[1:]), attribute)
    for marker in items.each("all"):
        values = items.precedes(marker, role.ATTRIBUTE)
        if values and items.follows(marker, "comma") and items.is_type(values, "category") and not items.after(values):
            raise MisfitError(marker)  # ", all statuses" lifts a filter
    for marker in items.each("except", "not"):
        _drop_other_charge(items, marker)
    for marker in items.each("any"):
        if (attribute := items.precedes(marker, role.ATTRIBUTE)) and items.is_type(attribute, "category"):
            raise MisfitError(marker)
    for marker in items.each("including", "included"):
        counted = items.follows(marker, role.NOUN, role.ADJECTIVE)
        if counted and not counted.plural and marker.text.lower() in items.setting.usage.tallies:
            raise MisfitError(marker)  # "the loan count for students" lifts no filter
        if (
            not any(item.role in CONTENT for item in items.leftwards(marker))
            and marker.text.lower() in items.setting.grammar.operators["count"]
            and not items.of(*FIGURES, "which")
        ):
            raise MisfitError(marker)  # "count the cancelled orders" is the question itself
        find = items.precedes if marker.role == "including" else items.follows
        named = find(marker, role.ADJECTIVE, role.NOUN, skipping=["the", "those", "any", "relative", "be", "count"])
        if named and marker.role == "included":  # "cancelled orders count too"
            items.remove(*(item for item in items.between(named, marker) if item.role == "count"))
            echo = items.precedes(marker, role.NOUN)  # "... count as orders"
            items.remove(echo if echo and echo.label == named.label and not echo.conditions else None)
            modifier = items.follows(named, role.ADJECTIVE) if named.role == role.NOUN else None
            named = modifier if modifier and modifier.touches(named) else named
        if not named:
            if marker.role == "including" or items.precedes(marker, role.ADJECTIVE, skipping=["those", "the"]):
                raise MisfitError(marker)
            items.remove(marker)
        elif not named.conditions and named is items.first(*CONTENT):
            raise MisfitError(marker)  # "which books were included in the loan"
        elif any(_is_widened_by(items, other, named) for other in items.all):
            items.remove(marker)
            named.added = True
        else:
            items.remove(marker, items.noun_modified_by(named), named)


def _is_widened_by(items: Items, value: Item, added: Item) -> bool:
    """`Not paid, including overdue` had them already."""
    is_denied = items.follows(value, "not", skipping=["be"])
    return value is not added and bool(value.slot) and value.slot == added.slot and not is_denied


def _drop_other_charge(items: Items, marker: Item) -> None:
    """`The value of the lines, excluding the fee` leaves out what their formula never had."""
    charge = items.precedes(marker, role.ATTRIBUTE, skipping=["the"])
    asked = [item for item in items.of(role.ATTRIBUTE) if item is not charge and items.is_type(item, "money")]
    if marker.role == "not" and not items.follows(marker, "comma", "and"):
        return  # "loans without a fee"
    if not (charge and asked and items.is_type(charge, "money")) or items.after(charge, skipping=["excepted"]):
        return
    formulas = tuple(definition(item.value) for item in asked if item.value)
    is_stored = any(isinstance(each, Field) for each in formulas)
    if not is_stored and all(part != charge.value for part, _ in parts(formulas, charge.label)):
        items.remove(items.follows(marker, "comma", "and"), marker, charge, items.after(charge))
