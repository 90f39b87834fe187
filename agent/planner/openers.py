"""Openers that ask how much in other words."""

from agent.planner import senses as role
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
