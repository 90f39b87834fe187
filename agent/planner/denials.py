"""How far a denial reaches, settled before anything is bound: `no orders or calls`, `except those with orders`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, UnsupportedError
from agent.planner.logic import labels_introduced


def spread_denials(items: Items) -> None:
    """`No orders or calls` is no orders and no calls. With `and`, the calls may be had or lacked."""
    for link in items.each("or", "and") if items.of("not") else ():
        if link.role == "or" and items.follows(link, "not", skipping=["have"]):
            items.remove(link)  # the first of two words for "nor"
            continue
        value = items.follows(link, role.ATTRIBUTE) if link.role == "or" else None
        if (
            value
            and items.follows(value, "not", skipping=["a"])
            and items.precedes(link, role.ATTRIBUTE, skipping=["a"])
        ):
            link.role = "have"  # "neither a fax nor a phone"
            items.insert(link.operator("not"), before=items.rightwards(link)[0])
            continue
        first = items.follows(link, role.NOUN, role.VERB, role.ADJECTIVE)
        second = items.precedes(link, role.NOUN, role.VERB, role.ADJECTIVE, skipping=["a", "any", "be"])
        if not (first and second):
            continue
        first, noun = items.noun_modified_by(first) or first, items.noun_modified_by(second) or second
        denial = items.follows(first, "not", skipping=["a", "any", "be", "have", role.ADJECTIVE, role.LIGHT])
        if not denial or first.role != noun.role or first.role == role.ADJECTIVE:
            continue
        if first.label == noun.label or first.label in labels_introduced(items, denial):
            continue
        if link.role == "or":
            link.role = "and"
            items.insert(link.operator("not"), before=second)
            _share_period(items, noun, link)
        elif not (first.conditions or second.conditions or link.text.lower() in items.setting.usage.conjunctions):
            raise UnsupportedError(denial, link)


def _share_period(items: Items, last: Item, link: Item) -> None:
    """In `has not ordered or called since May`, the period is that of both."""
    if period := items.precedes(last, role.PERIOD, skipping=[role.ADJECTIVE]):
        items.insert(replace(period, start=link.start, end=link.start), before=link)


def bind_excepted_owners(items: Items) -> None:
    """`Customers except those with overdue invoices` have none, rather than an invoice that is not overdue."""
    for marker in items.each("except"):
        opener = items.precedes(marker, "have", "relative", skipping=["the", "those", "any", "all", "it", role.NOUN])
        those = items.precedes(marker, "those")
        if not opener and those and (deed := items.precedes(those, role.VERB, role.ADJECTIVE)) and deed.date:
            opener = those  # "except those shipped in May"
        if not opener and those and items.precedes(those, "a", "any"):
            opener = those  # "except those on a late loan"
        if not opener or items.precedes(opener, "be"):
            continue
        repeated = [item for item in items.between(marker, opener) if item.role == role.NOUN]
        earlier = [item for item in items.leftwards(marker) if item.role in CONTENT]
        owner = next((item for item in [*repeated, *earlier] if item.role == role.NOUN), None)
        later = [item for item in items.rightwards(opener) if item.role in CONTENT]
        route = owner and later and items.setting.company.terms.paths.between(owner.label, later[0].label)
        if not (owner and route and any(step.many for step in route.steps)) or later[0].label == owner.label:
            continue
        is_simple = not any(item.role in ("and", "not", "except") for item in items.rightwards(marker))
        if not is_simple or (owner.conditions and repeated) or any(item.label == later[0].label for item in earlier):
            raise UnsupportedError(marker, later[0])
        items.remove(*(item for item in items.between(marker, opener) if item.role != role.NOUN))
        items.insert(marker.operator("not"), before=items.after(opener) or opener)
        items.remove(marker, those)
