"""Finding a word that points at something which the clause does not identify."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items
from cypher.plan import Named
from cypher.walk import parts


def find_vague(items: Items, head: Item) -> Item | None:
    """A word such as `the invoice` or `their`, when nothing says which."""
    if items.of(role.NAME, role.REFERENT) or items.habits[head.label].single:
        return None
    if word := _unrelated(items, head):
        return replace(word, label=head.label)
    narrowed = [item for item in items.of(*CONTENT) if _narrows(item)]
    if any(item.borrowed or _holds_a_name(item) for item in narrowed):
        return None
    if items.ranked():  # a ranking says which one, but not whose
        is_theirs = any(not _has_antecedent(items, pronoun) for pronoun in items.of("they"))
        return head if is_theirs else None
    nouns = items.of(role.NOUN)
    for pronoun in items.of("it", "they", "those"):
        if not _has_antecedent(items, pronoun) and not (pronoun.role == "those" and narrowed):
            return nouns[0] if nouns else head
    if any(item.role != role.NOUN and not item.claimed for item in narrowed):
        return None
    about_many = any(noun.plural or (noun.is_wh_word and narrowed) for noun in nouns)
    for noun in nouns:
        if _means_a_particular_one(items, noun) and (noun is head or not about_many):
            return noun
    bare_lookup = head.role == role.ATTRIBUTE and not (nouns or narrowed or head.function or head.plural)
    return head if bare_lookup and not items.of("sum", "avg", "count", "all", "overall") else None


def _unrelated(items: Items, head: Item) -> Item | None:
    """`The related customers`, when nothing says to what."""
    for word in items.relational():
        others = [item for item in items.of(*CONTENT) if item.label != head.label]
        is_subject = items.noun_modified_by(word) is head and items.precedes(head, "be", "have", "aux", role.VERB)
        if not any(item.borrowed or item in items.leftwards(word) or not is_subject for item in others):
            return word
    return None


def _holds_a_name(item: Item) -> bool:
    return any(isinstance(part, Named) for part, _ in parts(item.conditions, item.label))


def _narrows(item: Item) -> bool:
    return bool(item.conditions or item.ranking or item.tally or item.lacking or item.grouped)


def _has_antecedent(items: Items, pronoun: Item) -> bool:
    """`Their` has one in `customers and their orders`; `they` has none in `which orders did they place`."""
    is_subject = pronoun.role == "they" and pronoun.text.lower() not in items.setting.grammar.possessives
    if is_subject and not items.of("relative", "and", "comma") and items.follows(pronoun, "aux", "have"):
        return False
    if pronoun.role == "it" and pronoun is items.all[-1] and items.follows(pronoun, "be") and len(items.spoken()) == 1:
        return False  # "which book is that?"
    noun = items.precedes(pronoun, role.NOUN) if pronoun.role == "it" else None
    is_first = noun and (noun is items.first(role.NOUN) or items.follows(pronoun, "be", "aux"))
    if noun and is_first and pronoun.text.lower() not in items.setting.grammar.possessives:
        return bool(noun.function)  # "the fee of that loan"
    figures = [item for item in items.of(role.ATTRIBUTE) if pronoun.role == "they" and items.is_numeric(item)]
    earlier = [item for item in items.leftwards(pronoun) if item not in figures]
    return any(item.role in (role.NOUN, role.ATTRIBUTE, role.VERB) or item.argument for item in earlier)


def _means_a_particular_one(items: Items, noun: Item) -> bool:
    """`The invoice`, but not `the average invoice` or `the pipeline`."""
    return bool(items.follows(noun, "the")) and not (noun.plural or noun.function or items.of("avg", "each", "sum"))
