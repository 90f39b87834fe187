"""What a clause assumes of a thing that it names."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError
from agent.planner.things import Thing
from agent.planner.tree import Tree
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
                    _check_is_no_predicate(items, item)
                    said += item.conditions
                item.conditions = ()
        for child in thing.children if thing is not tree.root or not items.of("count") else ():
            said += _set_apart(items, tree, child)
        if said:
            premises.append(Listing(Selection(thing.label, name.conditions), "the", verdict=tuple(said)))
    return premises


def _check_is_no_predicate(items: Items, word: Item) -> None:
    """In `how many units of X are in stock`, it is not said of X but of what is counted."""
    is_its_deed = word.role == role.VERB and items.precedes(word, "by")  # "lent by X"
    if items.follows(word, "be") and items.of("count") and not (is_its_deed or items.of("relative", "comma", "and")):
        raise MisfitError(word)
    if (verb := items.follows(word, "be", skipping=["not"])) and items.follows(verb, "and"):
        raise MisfitError(word)  # "books that cite X and are lost"
    if word.role == role.ADJECTIVE and not items.noun_modified_by(word):
        unit = items.follows(word, role.ATTRIBUTE)
        is_asked = items.follows(word, "which", skipping=["be"]) and word.is_a_phrase
        if is_asked or (unit and unit.is_implied_by_unit):
            raise MisfitError(word)  # "what is being made under X", "how many boxes above the minimum"


def _set_apart(items: Items, tree: Tree, child: Thing) -> list[Condition]:
    beyond = [item for thing in child.descendants() for item in thing.items]
    if any(item.ranking or item.grouped for item in beyond):
        return []
    if child.parent is tree.root and items.of("which") and (lacked := [item for item in beyond if item.lacking]):
        raise MisfitError(*lacked)  # "what has X never ordered" does not ask for X
    asked_about = any(item.role == role.ATTRIBUTE or item.borrowed for item in beyond)
    asserted = any(item.conditions for item in beyond) and not asked_about
    conditions = tree.conditions_through(child) if asserted else []
    if not asked_about and not any(item.role == role.NOUN for item in beyond):
        items.cost += IDLE_WORDS
    tree.shown_only.add(child)
    return conditions
