"""Questions that no plan can express, known by their shape before the rules take their words for another question."""

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError, UnsupportedError

HAVING = ("have", "relative")


def refuse_unsupported(items: Items) -> None:
    for item in items.all:
        if _is_unsupported(items, item):
            raise UnsupportedError(item)
        if item.role == "avg" and (total := _total_averaged(items, item)):
            # "Order value" may yet be read, word by word, as the value of each order.
            raise MisfitError(item) if " " in total.text else UnsupportedError(item)


def _is_unsupported(items: Items, item: Item) -> bool:
    if item.role == role.ATTRIBUTE and items.is_type(item, "category"):
        return _owns_what_is_listed(items, item) or _lacks_something(items, item)
    if item.role in SUPERLATIVES:
        return _tests_each_owners_extreme(items, item)
    if item.role == role.NUMBER:  # "five orders, of which two are cancelled"
        return bool(items.follows(item, "relative") and items.precedes(item, "be", "have"))
    if item.role in ("more", "fewer"):
        return _compares_within_each_owner(items, item)
    if item.role == role.PERIOD:  # "what share of orders in 2026 were placed in May"
        return bool(items.of("share") and items.precedes(item, "be") and items.of(role.PERIOD)[1:])
    if item.argument == role.BOTH and _shares_a_noun_between_sets(items, item):
        return True
    return item.role == "all" and _is_said_of_all_that_is_had(items, item)


def _owns_what_is_listed(items: Items, category: Item) -> bool:
    """`The shipments of the carrier with the most delays`, or `customers in the top 3 cities`."""
    listed = items.follows(category, role.NOUN, skipping=["the", role.NUMBER, *SUPERLATIVES])
    if not listed or not listed.plural or listed.function or listed.touches(category):
        return False
    gap = {item.role for item in items.between(listed, category)}
    if category.plural and role.NUMBER in gap and not gap.isdisjoint(SUPERLATIVES):
        return True
    following = items.after(category)
    return bool(following and (following.role in HAVING or following.is_wh_word)) and ("the" in gap or category.plural)


def _lacks_something(items: Items, category: Item) -> bool:
    """`Channels with no overdue invoices` are not the channels of customers with none."""
    is_subject = category is items.spoken()[0] and (category.plural or items.follows(category, "which"))
    return bool(is_subject and items.precedes(category, "not", skipping=[*HAVING, "aux"]))


def _tests_each_owners_extreme(items: Items, marker: Item) -> bool:
    """`Customers whose latest order was cancelled` each have a latest order."""
    whose = items.follows(marker, *HAVING)
    owner = whose and items.follows(whose, role.NOUN)
    noun = items.precedes(marker, role.NOUN, skipping=[role.ADJECTIVE])
    return bool(owner and noun and not noun.plural and items.precedes(noun, "be", "have", "aux"))


def _total_averaged(items: Items, marker: Item) -> Item | None:
    """`The average revenue per month` is not each month's average invoice."""
    total = items.after(marker, skipping=[role.BUCKET])
    if not total or not (total.function == "sum" or (total.role == role.VERB and total.value)):
        return None
    keys = [items.precedes(each, role.NOUN, skipping=[role.ADJECTIVE]) for each in items.of("each", "by")]
    return total if items.of(role.BUCKET) or any(key and key.label != total.label for key in keys) else None


def _compares_within_each_owner(items: Items, marker: Item) -> bool:
    """`Customers with more won deals than lost deals` compares two figures for each."""
    owner = items.follows(marker, role.NOUN, skipping=[*HAVING, role.VERB, role.LIGHT])
    if not owner or not owner.plural or owner.touches(marker) or items.of(role.NUMBER, "avg"):
        return False
    is_listed = owner is items.all[0] or items.follows(
        owner, "which", "list", "count", skipping=["the", role.ADJECTIVE]
    )
    sides = [item for item in items.rightwards(marker) if item.slot and item.label != owner.label]
    return bool(is_listed and items.of("than") and sides[1:])


def _is_said_of_all_that_is_had(items: Items, word: Item) -> bool:
    """`Customers whose invoices are all paid` are not those with a paid invoice."""
    noun = items.follows(word, role.NOUN, skipping=["be", "have"])
    whose = noun and items.follows(noun, *HAVING, skipping=[role.ADJECTIVE])
    return bool(whose and items.precedes(word, role.ADJECTIVE, role.VERB, skipping=["be"]))


def _shares_a_noun_between_sets(items: Items, both: Item) -> bool:
    """`Has both released and blocked lots` need not mean one lot. Two values for one slot have a rule of their own."""
    first = items.precedes(both, role.ADJECTIVE)
    link = first and items.precedes(first, "and")
    second = link and items.precedes(link, role.ADJECTIVE)
    return bool(
        first and second and items.follows(both, "have") and first.label == second.label and first.slot != second.slot
    )
