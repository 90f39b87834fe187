"""Rankings of an owner by its things, in a clause that has already spoken of things of that kind.

A clause has one thing for each label. So in `the invoices of the top customers by revenue`, the words of the measure
must leave the clause, or they would rank the invoices that are listed.
"""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError
from agent.planner.rank_keys import RankKey
from cypher.plan import Aggregate, along, fans_out, reaches


def key_of_owner(items: Items, marker: Item, noun: Item | None, key: RankKey, *, descending: bool) -> RankKey | None:
    """None if the ranking is not of this kind."""
    label = key.item.label
    is_modified = bool(noun and noun.label != label)
    owner = noun if is_modified else _noun_before(items, marker, label)
    if not owner or owner.function:
        return None
    earlier = next((item for item in items.leftwards(owner) if (item.role, item.label) == (role.NOUN, label)), None)
    others = [item for item in items.leftwards(owner) if item.label != owner.label]
    is_nested = any(item.role == role.NOUN or (item.role == role.ATTRIBUTE and item.function) for item in others)
    if is_nested and is_modified and not earlier and key.function and key.item in (marker, items.after(marker)):
        # In `who bought the best selling product`, the sales rank the product, not the customer.
        return _measured(items, owner, marker, key, [marker, *items.rightwards(marker)], descending)
    if not earlier or earlier is key.item or earlier.tally or earlier.lacking:
        return None
    if owner.is_wh_word or any(item.role in ("comma", "which") for item in items.between(earlier, owner)):
        # In `among overdue invoices, the top customers by amount`, the earlier things are those measured.
        return _measured(items, owner, marker, key, items.all, descending) if is_modified else None
    is_definite = not owner.plural and items.follows(owner, "the", skipping=[role.ADJECTIVE])
    if is_modified or key.item.function or (is_definite and earlier.plural):
        return _measured(items, owner, marker, key, [marker, *items.rightwards(owner)], descending)
    return None


def _noun_before(items: Items, marker: Item, other_than: str) -> Item | None:
    noun = next((item for item in items.leftwards(marker) if item.role == role.NOUN and not item.function), None)
    return noun if noun and noun.label != other_than else None


def _measured(items: Items, owner: Item, marker: Item, key: RankKey, among: list[Item], descending: bool) -> RankKey:
    route = items.setting.company.terms.paths.between(owner.label, key.item.label)
    words = [item for item in among if item.label == key.item.label]
    if not route or key.item not in words or any(item.lacking or item.tally or item.alternative_to for item in words):
        raise MisfitError(marker)
    path = along(route.steps, tuple(dict.fromkeys(each for item in words for each in item.conditions)))
    if not fans_out(path):
        raise MisfitError(marker)
    items.remove(*(item for item in words if item is not marker))
    if descending:  # With nothing to add up, all would tie at zero.
        owner.narrow(reaches(path))
    return RankKey(owner, None, Aggregate(key.function or ("max" if descending else "min"), key.value, path))
