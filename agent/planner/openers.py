"""Openers that ask how much in other words."""

from itertools import takewhile

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items, MisfitError
from agent.planner.phrasebook import NEEDED
from cypher.plan import Defined


def bind_sums(items: Items) -> None:
    """`How many euros` asks how much, and so does `what did we bill in all`."""
    for count in items.of("count"):
        unit = items.precedes(count, role.UNIT)
        if unit and items.setting.is_currency(unit.unit) and not unit.label and items.follows(count, "by", "have"):
            if items.follows(count, "have"):
                raise MisfitError(count, unit)  # "readers with loans have how many euros due" may total either
            count.role = "amount"
            items.remove(unit)
        if any(isinstance(item.value, Defined) and item.value.term == NEEDED for item in items.all):
            count.role = "amount"  # "how many labels for 500 boxes"
    for total in items.each("sum"):
        _rank_by_the_total(items, total)
    opener = items.first("which")
    is_plain = not items.of(role.ATTRIBUTE, role.SUPERLATIVE, *role.EXTREMES)
    if opener and is_plain and items.precedes(opener, "be", "have", "aux"):
        if items.of("overall") and [item.role for item in items.of(*CONTENT)] == [role.REFERENT]:
            opener.role = "amount"  # "what is that in total"
        first = items.after(opener, skipping=["be", "have", "aux"])
        is_summed = first and (items.of("overall") or (first.value and items.follows(first, "be")))
        size = first and is_summed and first.role in (role.VERB, role.ADJECTIVE) and items.own_measure(first)
        if first and size and items.kind_of(first, size).type == "money" and not items.noun_modified_by(first):
            opener.role = "amount"
        if _totals_for_parties(items) or _ends_in_a_sum_given(items):
            opener.role = "amount"


def _rank_by_the_total(items: Items, total: Item) -> None:
    """`Whose fines add up to the most` is who has the largest sum of fines."""
    noun, marker = items.follows(total, role.NOUN), items.precedes(total, *role.EXTREMES, skipping=["the"])
    size = noun and noun.plural and items.own_measure(noun)
    if not (noun and marker and size) or " " not in total.text:
        return
    *_, first = noun, *takewhile(lambda item: item.role == role.ADJECTIVE, items.leftwards(noun))
    restated = [item for item in items.rightwards(marker) if item.role == role.ATTRIBUTE and item.value == size]
    items.remove(items.follows(first, "relative", "owns"), *items.between(total, marker), total, marker, *restated)
    items.insert(first.operator("have"), before=first)
    items.insert(first.operator("most" if marker.role in role.HIGHEST else "least"), before=first)
    noun.function, noun.value = "sum", size


def _totals_for_parties(items: Items) -> bool:
    """`What do students owe` does not ask for the students."""
    labels, verbs, nouns = items.setting.company.schema.labels, items.of(role.VERB), items.of(role.NOUN)
    is_a_total = len(verbs) == 1 and verbs[0].function == "sum" and items.is_type(verbs[0], "money")
    are_parties = bool(nouns) and all(noun.plural and labels[noun.label].names == "proper" for noun in nouns)
    return is_a_total and are_parties and not items.of("each", "relative")


def _ends_in_a_sum_given(items: Items) -> bool:
    """`What has X paid` asks how much."""
    deed = items.all[-1]
    if deed.role != role.ADJECTIVE or not items.follows(deed, role.NAME) or items.of(role.VERB, role.NOUN, "be"):
        return False
    size = items.own_measure(deed)
    return bool(size and items.kind_of(deed, size).type == "money")
