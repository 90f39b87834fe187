"""Rules for asking what `we have` of something that is stocked, with no word for its stock."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import SMALL, Items
from agent.planner.units import DURATIONS
from agent.planner.verdicts import is_yes_or_no
from cypher.plan import Compare, Constant, Named, Value
from cypher.walk import spelled_out

NOT_HELD = 3.0


def bind_holdings(items: Items) -> None:
    """Of a thing that is stocked, `how many X do we have` and `do we have any X` ask about its stock."""
    _bind_what_is_held(items)
    _bind_what_is_left(items)
    name = items.first(role.NAME, role.REFERENT)
    opener = name and items.follows(name, "count", "amount", "any", "have", "be", skipping=["the"])
    if name and name.borrowed and len(name.conditions) == 1 and isinstance(name.conditions[0], Named):
        opener = items.first("count", "amount")
    if not (name and opener) or name.fits_several or not (stock := _stock_of(items, name.label)):
        return
    held = [*_held(items, name), *(verb for verb in items.of(role.LIGHT) if _says_what_is_left(items, verb))]
    others = [item for item in items.all if item.role not in (*SMALL, "and") and item not in (name, opener, *held)]
    is_asked = opener.role in ("count", "amount")
    if (
        others
        or not {*items.of(role.LIGHT)} <= {*held}
        or not (held or items.of("have", "any"))
        or not (is_asked or is_yes_or_no(items))
    ):
        return
    word = replace(name.bare(role.ATTRIBUTE), value=stock)
    if not is_asked:
        word.narrow(Compare(stock, ">", Constant(0)))
    items.all[:] = [opener.operator("amount" if is_asked else "be"), name, word]


def _bind_what_is_held(items: Items) -> None:
    """`Which paint do we have the most of` ranks by stock, and `how many boxes do we hold` counts no others."""
    verb = next((word for word in items.of("have") if _is_ours(items, word)), None)
    noun = next((each for each in items.of(role.NOUN) if _stock_of(items, each.label)), None)
    if not (verb and noun) or items.precedes(verb, role.VERB, role.ADJECTIVE) not in (None, *_held(items, noun)):
        return
    stock = replace(noun.bare(role.ATTRIBUTE), value=_stock_of(items, noun.label))
    held = [item for item in _held(items, noun) if item.role == role.ADJECTIVE]
    most = items.precedes(verb, "most", "least", skipping=["the"])
    units = [item for item in items.of(role.UNIT, role.ATTRIBUTE) if item.label and _is_a_bare_unit(items, item)]
    if (
        most
        and noun in items.leftwards(verb)
        and [item for item in items.rightwards(most) if item.role != "comma"] in ([], units)
    ):
        items.remove(*units)
        items.all.append(replace(stock, start=most.end, end=most.end + 1))
    for unit in (
        each for each in units if each is items.before(verb, ["aux", "it"]) and not _stock_of(items, each.label)
    ):
        if unit.role == role.UNIT:
            items.cost += NOT_HELD * (unit.unit not in DURATIONS)
        else:
            items.insert(replace(stock, start=unit.start, end=unit.end), before=unit)
            items.remove(unit, *held)
            for count in items.of("count"):
                count.role = "amount"


def _bind_what_is_left(items: Items) -> None:
    """`How many units are in stock` and `the most units on order` are of the very value that is said to be above 0."""
    opener = items.first("count", "most", "least")
    unit = opener and items.precedes(opener, role.ATTRIBUTE)
    if not (opener and unit and _is_a_bare_unit(items, unit)) or items.of(role.VERB):
        return
    between = ["those", "be", "aux", "have", role.NAME, role.NOUN, role.LIGHT]
    stock = items.precedes(unit, role.ATTRIBUTE, skipping=between)
    if stock and stock.label != unit.label and stock in _held(items, stock) and opener.role == "count":
        items.remove(unit)  # "how many units of X are on hand"
        opener.role = "amount" if items.of(role.NAME) else "sum"
        return
    state = items.precedes(unit, role.ADJECTIVE, skipping=between)
    match state and list(spelled_out(state.conditions)):
        case [Compare(value, ">", Constant(0))] if (
            state and state.label != unit.label and items.kind_of(state, value).additive
        ):
            items.insert(replace(state.bare(role.ATTRIBUTE), value=value, start=unit.start, end=unit.end), before=unit)
            items.remove(unit, state)
            if opener.role == "count":
                opener.role = "amount" if items.of(role.NAME) else "sum"


def _held(items: Items, thing: Item) -> list[Item]:
    """The words that name its stock, or say that there is some."""
    if not (stock := _stock_of(items, thing.label)):
        return []
    meanings = ((stock, ()), (None, (Compare(stock, ">", Constant(0)),)))
    return [item for item in items.all if (item.value, item.conditions) in meanings]


def _says_what_is_left(items: Items, verb: Item) -> bool:
    return verb.text.lower() in items.setting.usage.remaining


def _is_ours(items: Items, verb: Item) -> bool:
    """`Do we have`, where the subject is a filler."""
    aux = items.follows(verb, "aux")
    return bool(aux and not aux.touches(verb))


def _is_a_bare_unit(items: Items, item: Item) -> bool:
    return item.role == role.UNIT or (not item.is_a_phrase and items.is_type(item, "integer"))


def _stock_of(items: Items, label: str) -> Value | None:
    """The value that the company calls its stock."""
    company = items.setting.company
    values = (each for each in company.meanings(items.setting.usage.holding) if each.value)
    return next((each.value for each in values if each.label in company.schema.lineage(label)), None)
