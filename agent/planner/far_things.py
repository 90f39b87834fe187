"""Guards against joining a word to a thing that is too far from all else that the clause speaks of."""

from itertools import takewhile

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.things import Thing
from agent.planner.tree import Tree
from cypher.plan import Field
from cypher.walk import parts

# How many kinds of thing may go unmentioned on the way to a bare value.
MOST_SILENT = 1
# A value from the data, such as a place, says more surely whose it is.
MOST_SILENT_TO_A_NAME = 2


def check_far_values(items: Items, tree: Tree) -> None:
    """A bare value is not that of a far thing, if no word speaks of that thing or of the way to it.

    A state reaches less far. An order is `unpaid` if its invoice is, but not `active` because its customer is.
    """
    for thing in tree.things.values():
        values = [item for item in thing.items if item.conditions or (item.is_superlative_word and not item.function)]
        if not (values and values == thing.items and all(item.role == role.ADJECTIVE for item in values)):
            continue
        distance = _distance(items, thing)
        if any(item.fits for item in values):
            is_too_far = distance > MOST_SILENT_TO_A_NAME
        else:
            is_far = distance or (thing.step and not thing.step.many)
            is_too_far = distance > MOST_SILENT or bool(is_far and any(_is_a_state(items, item) for item in values))
        if is_too_far:
            raise MisfitError(*thing.items)


def _distance(items: Items, thing: Thing) -> int:
    """How many kinds of thing go unmentioned on the way to it."""
    silent = takewhile(lambda each: not each.items, list(thing.ancestors())[1:])
    return sum(not items.setting.company.schema.labels[each.label].link for each in silent)


def _is_a_state(items: Items, word: Item) -> bool:
    """Whether it is one, said of a noun: `active products`, `products that are active`."""
    names = [part.name for part, _ in parts(word.conditions, word.label) if isinstance(part, Field) and part.name]
    subject = items.noun_modified_by(word) or items.follows(word, role.NOUN, skipping=["be", "relative", "not"])
    return bool(subject) and any(name.endswith(items.setting.usage.states) for name in names)


def check_far_attributes(items: Items, tree: Tree) -> None:
    """Nor is a value asked for that of a far thing: `the lead time for orders` is not that of their suppliers."""
    labels, root = items.setting.company.schema.labels, tree.root
    for size in filter(items.is_bare_quantity, [*items.of(role.ATTRIBUTE), *items.ranked()]):
        noun = items.follows(size, role.NOUN)
        route = noun and noun.touches(size) and items.setting.company.terms.paths.between(noun.label, size.label)
        if noun and route and route.steps[1:]:
            raise MisfitError(noun, size)  # "call volume" is not that of the orders that were called about
    if root.children and all(item.role == role.ATTRIBUTE and not item.function for item in root.items):
        silent = takewhile(lambda each: not each.items, list(root.descendants())[1:])
        if sum(not labels[each.label].link for each in silent) > MOST_SILENT:
            raise MisfitError(*root.items)


def check_far_words(items: Items, tree: Tree) -> None:
    """A word that is said of one thing does not take the sense that it has for another."""
    labels = items.setting.company.schema.labels
    for thing in tree.things.values():
        match thing.items:
            case [verb] if verb.role == role.VERB and labels[verb.label].link and not (verb.value or thing.children):
                if thing.parent and not thing.parent.items:
                    raise MisfitError(verb)  # it would join nothing to a thing that no word speaks of
        for degree in thing.items if thing.parent and thing.is_inferred else ():
            is_a_price = degree.is_superlative_word and not degree.function and items.is_type(degree, "money")
            if is_a_price and items.follows(degree, "be", skipping=["the"]):
                raise MisfitError(degree)  # "which author is the cheapest" is not that of the cheapest book
    for unit in (item for item in items.all if item.is_implied_by_unit and items.precedes(item, "aux")):
        for noun in items.about(unit.label, role.NOUN):
            if items.follows(noun, "have", skipping=[role.ADJECTIVE]) and items.precedes(noun, role.VERB, role.NOUN):
                raise MisfitError(unit, noun)  # in "how many boxes did shops with claims order", none is claimed


def check_lines(items: Items, tree: Tree) -> None:
    """`How many boxes of batch B were sent` are not all the boxes of its order, which may hold other things too."""
    company, lines = items.setting.company, tree.root
    if not (company.schema.labels[lines.label].link and items.of(*FIGURES)):
        return
    routes = filter(None, (company.terms.paths.between(lines.label, label) for label in company.schema.labels))
    contents = {route.steps[0].label for route in routes} - set(tree.things)
    wholes = [child for child in lines.children if not items.about(child.label, role.NOUN, role.NAME)]
    for part in (thing for whole in wholes for thing in whole.children if thing.step and thing.step.many):
        is_counted = part.is_named or items.after(tree.head, skipping=["the", role.ADJECTIVE]) in part.items
        for route in filter(None, (company.terms.paths.between(part.label, label) for label in contents)):
            if is_counted and len(route.steps) == 1 and not route.steps[0].many:
                raise UnsupportedError(*part.items)


def check_demonstratives(items: Items, tree: Tree) -> None:
    """`The fee for that loan` points back at a loan, so it is not met by just any that is far from the subject."""
    for value in items.asked():
        word = items.follows(value, "it") if items.is_type(value, "category") and tree.head.plural else None
        if word and word.text.lower() not in items.setting.grammar.possessives:
            raise UnsupportedError(word, value)  # "the readers in that city"
    for thing in tree.things.values():
        match thing.items:
            case [noun] if noun.role == role.NOUN and items.follows(noun, "it") and not noun.conditions:
                is_far = thing.parent and thing.parent is not tree.root and not thing.children
                if is_far and tree.head.plural and items.date_of(noun):
                    raise UnsupportedError(noun)
