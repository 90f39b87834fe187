"""Rules for words that join or negate other words."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import THINGS, Item
from agent.planner.items import ASKS, CONTENT, JOINS, SMALL, Items, MisfitError, UnsupportedError
from cypher.plan import AnyOf, Compare, Constant, Field, Filled, Named, Not, OneOf, Unknown
from cypher.walk import spelled_out

UNLIKELY_NEGATION = 0.5


def join_alternatives(items: Items) -> None:
    """Values for one slot become one condition; `or` between other conditions on one thing becomes AnyOf."""
    slots = [slot for item in items.all if (slot := item.slot)]
    for neighbours_only in (True, False) if len(set(slots)) < len(slots) else ():
        for first in items.each(*CONTENT):
            _gather_values(items, first, neighbours_only)
    for link in items.each("or"):
        _bind_or(items, link)


def _gather_values(items: Items, first: Item, neighbours_only: bool) -> None:
    """Merge into the first the later values for its slot: `paid or overdue`."""
    if not (slot := first.slot):
        return
    for second in [item for item in items.rightwards(first) if item.slot == slot]:
        gap = items.between(first, second)
        apart = any(item.role in CONTENT and item.role != role.NOUN for item in gap)
        if not (neighbours_only and apart) and _are_alternatives(items, first, second, neighbours_only):
            _merge(first, second)
            first.conjoined |= any(item.role == "and" for item in gap)
            items.remove(*(item for item in gap if item.role in JOINS and not apart), second)


def _bind_or(items: Items, link: Item) -> None:
    left = items.follows(link, role.ADJECTIVE, role.NOUN, role.VERB, skipping=["comma"])
    right = items.precedes(link, role.ADJECTIVE, role.NOUN, role.VERB, skipping=SMALL)
    if not left or not right or (items.noun_modified_by(right) or right).label != right.label:
        raise MisfitError(link)
    listed = items.follows(left, "comma") and items.follows(left, left.role, skipping=["comma"])
    if listed and (left.role != role.ADJECTIVE or listed.label != left.label):
        raise UnsupportedError(link)  # "orders, deals or calls"
    if listed and left.label == right.label and right.conditions:
        left.conditions = _either(left, right)
        items.remove(link, right)
        comma = items.between(listed, left)[0]
        comma.role = "or"
        _bind_or(items, comma)
    elif left.label != right.label and left.role == role.NOUN and not items.of("not"):
        right.alternative_to = left.label  # "customers with open deals or overdue invoices"
        items.remove(link)
    elif left.label == right.label and not (left.tally or right.tally):
        both = left.conditions and right.conditions
        if not both and (items.about(left.label, role.NAME) or right.role == role.ADJECTIVE):
            raise MisfitError(link)  # "is X a customer or a prospect?" asks which, and one of the two has no test
        left.conditions = _either(left, right) if both else ()
        items.remove(link, right)
    else:
        raise MisfitError(link)


def _either(left: Item, right: Item) -> tuple[AnyOf]:
    match right.conditions:
        case [AnyOf(others)]:
            return (AnyOf((left.conditions, *others)),)
    return (AnyOf((left.conditions, right.conditions)),)


def _are_alternatives(items: Items, first: Item, second: Item, neighbours_only: bool) -> bool:
    """Raises MisfitError for two values that exclude each other, with nothing to join them."""
    gap = items.between(first, second)
    roles = {item.role for item in gap}
    if roles & {"not", "except"} or items.precedes(second, "excepted", skipping=[role.NOUN, "those"]):
        return False
    if options_of(first) == options_of(second):
        return first.role == second.role
    if first.borrowed != second.borrowed:
        return False
    if "or" not in roles and not second.added and _can_both_hold(items, first, second):
        return False
    joined = bool(roles & set(JOINS)) and not any(item.role in CONTENT and item.label != first.label for item in gap)
    nouns = {item.label for item in [*gap, items.noun_modified_by(second)] if item and item.role == role.NOUN}
    if joined and len(nouns) > 1 and first.label in nouns:
        raise MisfitError(second)  # in "overdue invoices or open complaints", no invoice is open
    if joined and roles & set(ASKS):
        raise MisfitError(first, second)  # "how many are paid and how many overdue" is two questions
    if not (joined or second.added or neighbours_only):
        raise MisfitError(first, second)
    return joined or second.added


def _can_both_hold(items: Items, first: Item, second: Item) -> bool:
    """Two members of a list, or a term and a value that narrows it: `open deals in negotiation`."""
    field = first.slot_value
    return bool(field and items.kind_of(first, field).type == "list") or bool(options_of(first) & options_of(second))


def options_of(item: Item) -> set[object]:
    condition = next(spelled_out(item.conditions))
    return set(condition.keys if isinstance(condition, Named) else getattr(condition, "options", ()))


def _merge(first: Item, second: Item) -> None:
    if options_of(second) <= options_of(first):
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
        if target:  # "leaving X aside" leaves it out once
            items.remove(items.follows(target, "except", skipping=["the", "all", "any"]))
        _negate(items, marker, target)
    for marker in items.each("not", "except"):
        if only := items.precedes(marker, "only"):
            raise UnsupportedError(marker, only)  # "not just retail" denies nothing
        later = [item for item in items.rightwards(marker) if item.role not in (*SMALL, "those", "by")]
        if marker.role == "except":
            _negate(items, marker, next((item for item in later if item.conditions or item.role != role.NOUN), None))
        else:
            _bind_not(items, marker, later)


def _bind_not(items: Items, marker: Item, later: list[Item]) -> None:
    """Of a thing already spoken of it denies a condition; of a new thing, that there is any."""
    introduced = labels_introduced(items, marker)
    target = next((item for item in later if not _only_repeats_subject(item, introduced)), None)
    if target and target.role == role.REFERENT and items.follows(marker, "aux") and not items.of("they", "it", "those"):
        raise UnsupportedError(marker)  # "and which do not?" does not say what
    if target and target.role == role.VERB and _follows_a_deed_on_lines(items, marker):
        raise UnsupportedError(marker, target)  # the denial would take in both deeds of "X ordered but not received"
    noun = items.noun_modified_by(target) if target and target.role != role.VERB else None
    if target and target.role == role.NAME and items.precedes(target, "any"):
        raise UnsupportedError(marker, target)  # "no X on any loan" is not one loan without X
    is_any = noun and target and (noun.plural or items.follows(target, "a", "any"))
    if noun and target and is_any and noun.label != target.label and not introduced & {noun.label, target.label}:
        target = noun  # "no retail orders" lacks the orders
    if target and target.role == role.ATTRIBUTE and target.function == "sum" and introduced - {target.label}:
        target.role, target.lacking = role.VERB, True  # "customers with no revenue"
    elif target and target.role == role.ATTRIBUTE:
        _negate_attribute(items, marker, target)
    elif target and target.label in introduced:
        is_of_all = marker.text.lower() in items.setting.usage.none_of_them or items.precedes(
            marker, "those", skipping=["a"]
        )
        if is_of_all and target.label != items.spoken()[0].label:
            raise UnsupportedError(marker)  # "with lots but none released" are not those with an unreleased one
        is_had = items.follows(marker, "have") or items.precedes(marker, "have") or items.follows(marker, "and")
        again = noun or items.precedes(target, role.NOUN, skipping=["a", "any"])
        if not again and (link := items.follows(marker, "and")):
            again = items.follows(link, role.NOUN)  # "with loans and no late ones"
        if is_had and again and again.label == target.label != items.spoken()[0].label:
            raise UnsupportedError(marker, target)  # "has never had a won deal" is not "has a deal that is not won"
        _negate(items, marker, target)
    elif target and target.role in CONTENT and not target.lacking:
        target.lacking = True
    elif not target and (deed := items.follows(marker, role.VERB)) and introduced - {deed.label} and not deed.lacking:
        deed.lacking = True  # "readers who borrowed nothing"
    else:
        raise MisfitError(marker)
    items.remove(marker)


def _follows_a_deed_on_lines(items: Items, marker: Item) -> bool:
    link = items.follows(marker, "and")
    deed = link and items.follows(link, role.VERB)
    return bool(deed and items.setting.company.schema.labels[deed.label].link and items.follows(deed, role.NAME))


def labels_introduced(items: Items, marker: Item) -> set[str]:
    earlier = items.leftwards(marker)
    things = [item for item in earlier if item.role in THINGS]
    totals = [item for item in earlier if item.role == role.ATTRIBUTE and item.function]
    return {item.label for item in [*things, *totals, *items.of(role.REFERENT)]}


def _only_repeats_subject(item: Item, introduced: set[str]) -> bool:
    """`Supply` in `suppliers that do not supply anything`."""
    return item.role == role.VERB and item.label in introduced and not item.conditions


def _negate_attribute(items: Items, marker: Item, target: Item) -> None:
    if target.value and items.is_type(target, "list"):
        target.narrow(Not((Filled(target.value),)))
    elif items.is_numeric(target) and target.label not in labels_introduced(items, marker):
        raise MisfitError(marker, target)  # "orders with no fee" have none on any line
    elif isinstance(target.value, Field) and not items.kind_of(target).additive:
        if items.follows(marker, "be") and items.precedes(marker, "it", "the", "they"):
            raise MisfitError(marker, target)  # "is not that owner's" does not mean that it has none
        items.cost += UNLIKELY_NEGATION
        target.narrow(_zero_or_unknown(target.value) if items.is_numeric(target) else Unknown(target.value))
    elif isinstance(target.value, Field) and not target.function and items.follows(marker, "have"):
        none = Compare(target.value, "=", Constant(0))  # "with no units in stock"
        target.narrow(_zero_or_unknown(target.value) if items.is_type(target, "money") else none)
    else:
        raise MisfitError(marker, target)


def _zero_or_unknown(value: Field) -> AnyOf:
    return AnyOf(((Compare(value, "=", Constant(0)),), (Unknown(value),)))


def _negate(items: Items, marker: Item, target: Item | None) -> None:
    if not target or not target.conditions or target.tally:
        raise MisfitError(marker)
    noun = items.noun_modified_by(target)
    if noun and noun.label != target.label:
        raise MisfitError(marker, target)
    manner = items.precedes(target, role.ADJECTIVE)
    if manner and target.date and not noun and manner.label == target.label and target.touches(manner):
        raise UnsupportedError(marker, target, manner)  # what was "not delivered late" may have been delivered
    is_on_the_way = marker.role != "not" and noun is not items.first(role.NOUN) and items.of(*SUPERLATIVES)
    if noun and not (noun.conditions or noun.tally) and (is_on_the_way or len(items.about(noun.label, *CONTENT)) > 2):
        items.remove(noun)  # "excluding cancelled orders" brings in no second set of orders
    target.conditions, target.role, target.grouped = (Not(target.conditions),), role.ADJECTIVE, False
    items.remove(marker)
