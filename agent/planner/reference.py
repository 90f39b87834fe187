"""Rules about what a clause refers to: what it assumes of a named thing, and what it leaves vague."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import CONTENT, Items
from agent.planner.tree import Thing, Tree
from cypher.plan import Condition, Listing, Selection

# A reading in which words only assert something is less likely than one in which they narrow the answer.
IDLE_WORDS = 1.0


def set_premises_apart(items: Items, tree: Tree) -> list[Listing]:
    """What is said of a thing that is named narrows nothing. It is checked, and corrected if false."""
    premises = []
    for thing in tree.root.descendants():
        name = next((item for item in thing.items if item.is_one_thing), None)
        if not name or any(above in tree.shown_only or above.lacking for above in thing.ancestors()):
            continue
        said: list[Condition] = []
        for item in thing.items:
            if item.role != role.NAME and not item.ranking:
                if item.role != role.ATTRIBUTE and not item.borrowed and not items.of("when"):
                    said += item.conditions
                item.conditions = ()
        for child in thing.children if thing is not tree.root or not items.of("count") else ():
            said += _set_apart(items, tree, child)
        if said:
            premises.append(Listing(Selection(thing.label, name.conditions), "the", verdict=tuple(said)))
    return premises


def _set_apart(items: Items, tree: Tree, child: Thing) -> list[Condition]:
    beyond = [item for thing in child.descendants() for item in thing.items]
    if any(item.ranking or item.grouped for item in beyond):
        return []
    asked_about = any(item.role == role.ATTRIBUTE or item.borrowed for item in beyond)
    asserted = any(item.conditions for item in beyond) and not asked_about
    conditions = tree.conditions_through(child) if asserted else []
    if not asked_about and not any(item.role == role.NOUN for item in beyond):
        items.cost += IDLE_WORDS
    tree.shown_only.add(child)
    return conditions


def find_vague(items: Items, head: Item) -> Item | None:
    """A word such as `the invoice` or `their`, when nothing says which."""
    if items.of(role.NAME, role.REFERENT) or items.habits[head.label].single:
        return None
    narrowed = [item for item in items.of(*CONTENT) if _narrows(item)]
    if any(item.ranking or item.borrowed for item in narrowed):
        return None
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


def _narrows(item: Item) -> bool:
    return bool(item.conditions or item.ranking or item.tally or item.lacking or item.grouped)


def _has_antecedent(items: Items, pronoun: Item) -> bool:
    """`Their` has one in `customers and their orders`; `they` has none in `which orders did they place`."""
    is_subject = pronoun.role == "they" and pronoun.text.lower() not in items.setting.grammar.possessives
    if is_subject and not items.of("relative", "and", "comma") and items.follows(pronoun, "aux", "have"):
        return False
    return any(
        item.role in (role.NOUN, role.ATTRIBUTE, role.VERB) or item.argument for item in items.leftwards(pronoun)
    )


def _means_a_particular_one(items: Items, noun: Item) -> bool:
    """`The invoice`, but not `the average invoice` or `the pipeline`."""
    return bool(items.follows(noun, "the")) and not (noun.plural or noun.function or items.of("avg", "each", "sum"))
