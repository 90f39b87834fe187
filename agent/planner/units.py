"""Rules for a unit with no number, as in `how many kg are in stock`, or one that goes without saying."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import PRONOUNS, SMALL, Items, MisfitError
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import Compare, Constant, Named, Value

SPARE_UNIT_SENSE = 1.0
NOT_STOCK = 1.2
NOT_HELD = 3.0
DURATIONS = ("days", "months")


def resolve_units(items: Items) -> None:
    """`Kg` in `how many kg are in stock` adds nothing. Alone, it asks for the value that the company has it imply."""
    for unit in items.each(role.UNIT):
        if (number := items.follows(unit, role.NUMBER)) and number.touches(unit) and not number.unit:
            raise MisfitError(number, unit)  # "the 250 g boxes" are not 250 boxes
        measured = [*items.of(role.ATTRIBUTE, role.SUPERLATIVE), *items.ranked()]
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


def bind_holdings(items: Items) -> None:
    """Of a thing that is stocked, `how many X do we have` and `do we have any X` ask about its stock."""
    _bind_what_is_held(items)
    name = items.first(role.NAME, role.REFERENT)
    opener = name and items.follows(name, "count", "amount", "any", "have", "be", skipping=["the"])
    if name and name.borrowed and len(name.conditions) == 1 and isinstance(name.conditions[0], Named):
        opener = items.first("count", "amount")
    if not (name and opener) or name.fits_several or not (stock := _stock_of(items, name.label)):
        return
    is_some = Compare(stock, ">", Constant(0))
    held = [item for item in items.all if (item.value, item.conditions) in ((stock, ()), (None, (is_some,)))]
    others = [item for item in items.all if item.role not in (*SMALL, "and") and item not in (name, opener, *held)]
    is_asked = opener.role in ("count", "amount")
    if others or items.of(role.LIGHT) or not (held or items.of("have", "any")) or not (is_asked or is_yes_or_no(items)):
        return
    word = replace(name.bare(role.ATTRIBUTE), value=stock)
    if not is_asked:
        word.narrow(is_some)
    items.all[:] = [opener.operator("amount" if is_asked else "be"), name, word]


def _bind_what_is_held(items: Items) -> None:
    """`Which paint do we have the most of` ranks by stock, and `how many boxes do we hold` counts no others."""
    verb = next((word for word in items.of("have") if _is_ours(items, word)), None)
    if not verb or items.of(role.VERB):
        return
    most = items.precedes(verb, "most", "least", skipping=["the"])
    noun = items.first(role.NOUN)
    stock = noun and _stock_of(items, noun.label)
    units = [item for item in items.of(role.UNIT, role.ATTRIBUTE) if item.label and _is_a_bare_unit(items, item)]
    if most and noun and stock and noun in items.leftwards(verb) and items.rightwards(most) in ([], units):
        items.remove(*units)
        items.all.append(replace(noun.bare(role.ATTRIBUTE), value=stock, start=most.end, end=most.end + 1))
    elif others := [unit for unit in units if not _stock_of(items, unit.label) and unit.unit not in DURATIONS]:
        if any(_stock_of(items, item.label) for item in items.of(role.NOUN) if item.label != others[0].label):
            items.cost += NOT_HELD


def _is_ours(items: Items, verb: Item) -> bool:
    """`Do we have`, where the subject is a filler."""
    aux = items.follows(verb, "aux")
    return bool(aux and not aux.touches(verb))


def _is_a_bare_unit(items: Items, item: Item) -> bool:
    return item.role == role.UNIT or (" " not in item.text and items.is_type(item, "integer"))


def _stock_of(items: Items, label: str) -> Value | None:
    """The value that the company calls its stock."""
    company = items.setting.company
    entries = (entry for vocabulary in company.vocabularies.values() for entry in vocabulary.attributes.items())
    meanings = (company.terms.meaning(name) for name, phrases in entries if items.setting.usage.holding in phrases)
    return next((each.value for each in meanings if each.label in company.schema.lineage(label)), None)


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
