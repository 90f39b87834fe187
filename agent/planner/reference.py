"""Rules about what a clause refers to: premises, vagueness, and two things with one label."""

from itertools import combinations, pairwise, product

from agent.planner import senses as role
from agent.planner.items import CONTENT, Item, Items, MisfitError
from agent.planner.tree import Thing, Tree
from cypher.plan import Condition, Listing, OneOf, Selection, fans_out
from cypher.walk import spelled_out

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
                assumed = item.role != role.ATTRIBUTE and not item.borrowed and not items.of("when")
                said += item.conditions * assumed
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
    asserted = any(item.conditions for item in beyond) and not any(
        i.role == role.ATTRIBUTE or i.borrowed for i in beyond
    )
    conditions = tree.conditions_through(child) if asserted else []
    if not any(item.role in (role.ATTRIBUTE, role.NOUN) or item.borrowed for item in beyond):
        items.cost += IDLE_WORDS
    tree.shown_only.add(child)
    return conditions


def check_one_thing_per_label(items: Items, tree: Tree) -> None:
    """Two mentions of a label are taken as one thing, so refuse where they plainly are two."""
    for label in tree.things:
        spoken = [item for item in items.about(label, role.NOUN, role.NAME) if not item.borrowed]
        for first, second in pairwise(spoken):
            if first.role == second.role == role.NAME:
                raise MisfitError(first, second)
            if first.is_wh_word or second.is_wh_word or first.grouped or second.grouped:
                continue
            if first.plural and second.is_one_thing:
                raise MisfitError(first, second)
            if not any(item.role in CONTENT and item.label != label for item in items.between(first, second)):
                continue
            repeated = items.follows(second, "the", "it", "those", skipping=[role.ADJECTIVE])
            one_of_many = second.is_one_thing or (first.is_one_thing and second.plural)
            if one_of_many or not (repeated or first.ranking or second.ranking or first.is_one_thing):
                raise MisfitError(first, second)


def check_quantifiers(items: Items, tree: Tree) -> None:
    """`All`, `only` and `each` are idle in most places. Where they are not, no plan says what they mean."""
    for word in items.of("all"):
        noun = items.precedes(word, role.NOUN, skipping=["they", "it", "the"])
        if (
            noun
            and noun.label != tree.root.label
            and items.follows(word, "have", role.ADJECTIVE, role.VERB, "relative")
        ):
            raise MisfitError(word, noun)  # "customers with all their invoices paid"
    for word in items.of("only"):
        if items.follows(word, "relative", "have", role.VERB) or items.precedes(word, role.VERB, "have"):
            raise MisfitError(word)  # "customers who only order spaghetti"
    for item in items.all:
        if (
            item.conjoined
            and fans_out(tree.path_to(item.label))
            and not items.of("amount", "sum", "avg", role.ATTRIBUTE)
        ):
            raise MisfitError(item)  # "customers who ordered spaghetti and penne"
    ranked = [item for item in items.all if item.ranking and item.ranking.kept]
    if ranked and (each := [word for word in items.of("each") if items.precedes(word, role.NOUN, role.ATTRIBUTE)]):
        raise MisfitError(*each, *ranked)  # "the latest order of each customer"


def check_no_contradiction(items: Items, tree: Tree) -> None:
    """A new value for a referent's property replaces the old, as in `and how many were lost?`. Any other clash is a misreading."""
    for thing in tree.things.values():
        for first, second in combinations(thing.items, 2):
            for one, other in product(spelled_out(first.conditions), spelled_out(second.conditions)):
                if not (isinstance(one, OneOf) and isinstance(other, OneOf) and one.value == other.value):
                    continue
                if (
                    set(one.options) & set(other.options)
                    or first.predicate
                    or second.predicate
                    or items.kind_of(first, one.value).type == "list"
                ):
                    continue
                if second.role != role.REFERENT and first.role != role.REFERENT:
                    raise MisfitError(first, second)
                referent, clash = (first, one) if first.role == role.REFERENT else (second, other)
                referent.conditions = tuple(each for each in spelled_out(referent.conditions) if each != clash)


def find_vague(items: Items, head: Item) -> Item | None:
    """A word such as `the invoice` or `their`, when nothing says which."""
    narrowed = [i for i in items.of(*CONTENT) if i.conditions or i.ranking or i.tally or i.lacking or i.grouped]
    if (
        items.of(role.NAME, role.REFERENT)
        or items.habits[head.label].single
        or any(item.ranking or item.borrowed for item in narrowed)
    ):
        return None
    nouns = items.of(role.NOUN)
    for pronoun in items.of("it", "they", "those"):
        bound = any(
            item.role in (role.NOUN, role.ATTRIBUTE, role.VERB) or item.argument for item in items.leftwards(pronoun)
        )
        is_subject = pronoun.role == "they" and pronoun.text.lower() not in items.setting.grammar.possessives
        bound = bound and not (
            is_subject and not items.of("relative", "and", "comma") and items.follows(pronoun, "aux", "have")
        )
        if not bound and not (pronoun.role == "those" and narrowed):
            return nouns[0] if nouns else head
    if any(item.role != role.NOUN and not item.predicate for item in narrowed):
        return None
    for noun in nouns:
        definite = items.follows(noun, "the") and not (noun.plural or noun.function or items.of("avg", "each", "sum"))
        if definite and (noun is head or not any(other.plural or other.is_wh_word and narrowed for other in nouns)):
            return noun
    bare_lookup = head.role == role.ATTRIBUTE and not (nouns or narrowed or head.function or head.plural)
    return head if bare_lookup and not items.of("sum", "avg", "count", "all", "overall") else None
