"""Rules for words that say again what another says, or that say there is no filter."""

from agent.planner import senses as role
from agent.planner.items import JOINS, Item, Items, MisfitError
from agent.planner.senses import Fits
from cypher.plan import Named, OneOf


def drop_widenings(items: Items) -> None:
    """`Any status` and `cancelled ones included` say that there is no filter."""
    for marker in items.each("regardless"):
        attribute = items.precedes(marker, role.ATTRIBUTE, skipping=["the", "they", "it"])
        if not attribute or not items.is_type(attribute, "category"):
            raise MisfitError(marker)
        items.remove(marker, attribute)
    for marker in items.each("any"):
        if (attribute := items.precedes(marker, role.ATTRIBUTE)) and items.is_type(attribute, "category"):
            raise MisfitError(marker)
    for marker in items.each("including", "included"):
        find = items.precedes if marker.role == "including" else items.follows
        named = find(marker, role.ADJECTIVE, role.NOUN, skipping=["the", "those", "any", "relative", "be"])
        if not named:
            if marker.role == "including":
                raise MisfitError(marker)
            items.remove(marker)
        elif any(other is not named and other.slot and other.slot == named.slot for other in items.all):
            items.remove(marker)
            named.argument = "also"
        else:
            items.remove(marker, items.noun_modified_by(named), named)


def merge_restatements(items: Items) -> None:
    """`The negotiation stage` and `customer CUST-1` each say one thing."""
    for echo in items.each(role.ECHO):
        others = [other for other in items.all if other.role != role.ECHO and other.label == echo.label]
        if not any(
            other.value == echo.value if echo.value else other.conditions == echo.conditions for other in others
        ):
            raise MisfitError(echo)
        items.remove(items.follows(echo, "or", "and", skipping=["a", "the"]), echo)
    for attribute in items.each(role.ATTRIBUTE):
        _merge_attribute(items, attribute)
    for name in items.each(role.NAME, role.REFERENT):
        for other in (items.before(name, skipping=["comma"]), items.after(name, skipping=["comma"])):
            if other and other.label == name.label:
                _merge_name(items, name, other)


def _merge_attribute(items: Items, attribute: Item) -> None:
    is_key = items.follows(attribute, "which", "by", "each", "split", skipping=[role.NOUN])
    for value in (
        items.after(attribute, skipping=["be", "the", "comma"]),
        items.before(attribute, skipping=["a", "be"] * items.is_type(attribute, "list")),
    ):
        field = value.slot[1] if value and value.slot else None
        if not value or not field:
            continue
        listed = value.label == attribute.label and items.kind_of(value, field).type == "list"
        if items.is_type(attribute, "list") and (listed or items.habits[attribute.label].single):
            _rebind_list(items, value, attribute)
        elif value.label != attribute.label or field != attribute.value or is_key:
            continue
        items.remove(attribute)
        return
    # "Complained about" asks what about, unless the question says, or asks for a thing.
    answered = items.precedes(attribute, *role.WORDS, skipping=["a", "the"])
    earlier = items.leftwards(attribute)
    picked = any(
        word.is_wh_word or (word.role in ("which", "count") and items.precedes(word, role.NOUN)) for word in earlier
    )
    if (
        attribute.conditions
        and not items.is_numeric(attribute)
        and (picked or (answered and answered.start <= attribute.end + 1))
    ):
        attribute.role, attribute.value, attribute.date = role.VERB, None, items.date_of(attribute)


def _merge_name(items: Items, name: Item, other: Item) -> None:
    touches = other.end == name.start or name.end == other.start or name.role == role.REFERENT
    if (
        other.role == role.NOUN
        and touches
        and not other.is_wh_word
        and not items.follows(other, "which", "count", role.UNIT)
    ):
        if name.role == role.NAME:
            name.conditions += other.conditions * name.argument.several
            name.plural |= other.plural
        items.remove(other)
    elif other.role == name.role == role.NAME and (shared := _keys(name) & _keys(other)):
        name.conditions, name.argument = (Named(tuple(sorted(shared)), name.text),), Fits((), len(shared) > 1)
        items.remove(*items.between(name, other), other)


def _rebind_list(items: Items, value: Item, attribute: Item) -> None:
    """`May contain gluten` asks about traces, wherever gluten is usually found."""
    assert attribute.value
    members = [value]
    while items.precedes(members[-1], *JOINS) and (more := items.precedes(members[-1], role.ADJECTIVE, skipping=JOINS)):
        if not more.slot or more.label != value.label or items.kind_of(more, more.slot[1]).type != "list":
            break
        members.append(more)
    for member in members:
        member.label, member.date = attribute.label, None
        member.conditions = tuple(OneOf(attribute.value, c.options) for c in member.conditions if isinstance(c, OneOf))


def _keys(name: Item) -> set[str]:
    return {key for condition in name.conditions if isinstance(condition, Named) for key in condition.keys}
