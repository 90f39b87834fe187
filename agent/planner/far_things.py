"""Guards against joining a word to a thing that is too far from all else that the clause speaks of."""

from itertools import takewhile

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError, UnsupportedError
from agent.planner.tree import Tree
from cypher.plan import Field
from cypher.walk import parts

# How many kinds of thing may go unmentioned on the way to a bare value.
MOST_SILENT = 1


def check_far_values(items: Items, tree: Tree) -> None:
    """A bare value is not that of a far thing, if no word speaks of that thing or of the way to it.

    A state reaches less far. An order is `unpaid` if its invoice is, but not `active` because its customer is.
    """
    labels = items.setting.company.schema.labels
    for thing in tree.things.values():
        values = [item for item in thing.items if item.conditions or (item.is_superlative_word and not item.function)]
        if values and values == thing.items and all(item.role == role.ADJECTIVE and not item.fits for item in values):
            silent = takewhile(lambda each: not each.items, list(thing.ancestors())[1:])
            distance = sum(not labels[each.label].link for each in silent)
            is_far = distance or (thing.step and not thing.step.many)
            if distance > MOST_SILENT or (is_far and any(_is_a_state(items, item) for item in values)):
                raise MisfitError(*thing.items)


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
