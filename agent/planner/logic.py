"""Rules for words that join or negate other words."""

from agent.planner import senses as role
from agent.planner.items import ASKS, CONTENT, JOINS, SMALL, THINGS, Item, Items, MisfitError
from cypher.plan import AnyOf, Field, Filled, Named, Not, OneOf, Unknown
from cypher.walk import spelled_out

UNLIKELY_NEGATION = 0.5


def join_alternatives(items: Items) -> None:
    """Values for one slot become one condition; `or` between other conditions on one thing becomes AnyOf."""
    for neighbours_only in (True, False):
        for first in items.each(*CONTENT):
            for second in [item for item in items.rightwards(first) if first.slot and item.slot == first.slot]:
                gap = items.between(first, second)
                apart = any(item.role in CONTENT and item.role != role.NOUN for item in gap)
                if not (neighbours_only and apart) and _are_alternatives(items, first, second, neighbours_only):
                    _merge(first, second)
                    first.conjoined |= any(item.role == "and" for item in gap)
                    items.remove(*(item for item in gap if item.role in JOINS and not apart), second)
    for link in items.each("or"):
        left = items.follows(link, role.ADJECTIVE, role.NOUN, role.VERB, skipping=["comma"])
        right = items.precedes(link, role.ADJECTIVE, role.NOUN, role.VERB, skipping=SMALL)
        if left and right and left.label != right.label and left.role == role.NOUN and not items.of("not"):
            right.alternative_to = left.label
            items.remove(link)
            continue
        if not (left and right and left.label == right.label) or left.tally or right.tally:
            raise MisfitError(link)
        both = left.conditions and right.conditions
        left.conditions = (AnyOf((left.conditions, right.conditions)),) if both else ()
        items.remove(link, right)


def _are_alternatives(items: Items, first: Item, second: Item, neighbours_only: bool) -> bool:
    """Raises MisfitError for two values that exclude each other, with nothing to join them."""
    gap = items.between(first, second)
    roles = {item.role for item in gap}
    field = first.slot and first.slot[1]
    if roles & {"not", "except"} or items.precedes(second, "excepted", skipping=[role.NOUN, "those"]):
        return False
    if _options(first) == _options(second):
        return first.role == second.role
    if first.borrowed != second.borrowed or (
        field and items.kind_of(first, field).type == "list" and "or" not in roles
    ):
        return False
    if _options(first) & _options(second) and "or" not in roles:
        return False  # "open deals in negotiation" narrows a term
    joined = roles & set(JOINS) and not any(item.role in CONTENT and item.label != first.label for item in gap)
    if not (joined or second.argument == "also" or neighbours_only) or (joined and roles & {*ASKS, "be"} - {"be"}):
        raise MisfitError(first, second)
    return bool(joined or second.argument == "also")


def _options(item: Item) -> set[object]:
    condition = next(spelled_out(item.conditions))
    return set(condition.keys if isinstance(condition, Named) else getattr(condition, "options", ()))


def _merge(first: Item, second: Item) -> None:
    if _options(second) <= _options(first):
        return
    one, other = next(spelled_out(first.conditions)), next(spelled_out(second.conditions))
    if isinstance(one, Named) and isinstance(other, Named):
        first.conditions = (Named(tuple(sorted({*one.keys, *other.keys})), f"{one.words}, {other.words}"),)
    elif isinstance(one, OneOf) and isinstance(other, OneOf):
        first.conditions = (OneOf(one.value, tuple(dict.fromkeys(one.options + other.options))),)
    first.plural = first.grouped = True
    if first.role == role.ADJECTIVE and second.role == role.NOUN:
        first.role = role.NOUN


def bind_negations(items: Items) -> None:
    for marker in items.each("excepted"):
        target = items.before(marker, skipping=["those", "be", "comma"])
        if target and target.role == role.NOUN:
            target = items.follows(target, role.ADJECTIVE) or target
        _negate(items, marker, target)
    for marker in items.each("not", "except"):
        later = [item for item in items.rightwards(marker) if item.role not in (*SMALL, "those", "by")]
        if marker.role == "except":
            _negate(items, marker, next((item for item in later if item.conditions or item.role != role.NOUN), None))
            continue
        introduced = {item.label for item in items.leftwards(marker) if item.role in THINGS}
        introduced |= {item.label for item in items.of(role.REFERENT)}
        introduced |= {item.label for item in items.leftwards(marker) if item.role == role.ATTRIBUTE and item.function}
        # In "suppliers that do not supply anything", the verb only repeats its subject.
        target = next((i for i in later if i.role != role.VERB or i.label not in introduced or i.conditions), None)
        if target and target.role == role.ATTRIBUTE:
            _negate_attribute(items, marker, target)
        elif target and target.label in introduced:
            _negate(items, marker, target)
        elif target and target.role in CONTENT and not target.lacking:
            target.lacking = True
        else:
            raise MisfitError(marker)
        items.remove(marker)


def _negate_attribute(items: Items, marker: Item, target: Item) -> None:
    if target.value and items.is_type(target, "list"):
        target.narrow(Not((Filled(target.value),)))
    elif isinstance(target.value, Field) and not items.kind_of(target).additive:
        items.cost += UNLIKELY_NEGATION
        target.narrow(Unknown(target.value))
    else:
        raise MisfitError(marker, target)


def _negate(items: Items, marker: Item, target: Item | None) -> None:
    if not target or not target.conditions or target.tally:
        raise MisfitError(marker)
    noun = items.noun_modified_by(target)
    if noun and noun.label != target.label:
        raise MisfitError(marker, target)
    if noun and not noun.conditions and len([item for item in items.of(*CONTENT) if item.label == noun.label]) > 2:
        items.remove(noun)  # "excluding cancelled orders" brings in no second set of orders
    target.conditions, target.role, target.grouped = (Not(target.conditions),), role.ADJECTIVE, False
    items.remove(marker)
