"""Guards on a value that no word names: what `how many boxes` or `what quantity` is taken to ask for."""

from agent.planner import senses as role
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError
from agent.planner.tree import Tree
from cypher.kinds import kind_of
from cypher.plan import Field, Query
from cypher.walk import parts


def check_implied_values(items: Items, tree: Tree) -> None:
    """A bare unit may stand for a value of something spoken of, or of the lines that join such things."""
    labels = items.setting.company.schema.labels
    for item in items.all:
        if not item.is_implied_by_unit:
            continue
        if labels[item.label].link:
            _check_has_no_quantity(items, tree, item)
            continue
        if len(tree.things) > 1 and tree.things[item.label].items == [item]:
            raise MisfitError(item)
        records = [hop for hop in tree.path_to(item.label) if items.habits[hop.step.label].date]
        if item.is_totalled and records and items.kind_of(item).unit_in:
            raise MisfitError(item)  # the boxes that a customer bought are not those in stock


def _check_has_no_quantity(items: Items, tree: Tree, unit: Item) -> None:
    """`How many boxes is that lot` does not ask for the lines of its order, as a lot has a quantity of its own."""
    for name in items.of(role.NAME) if tree.things[unit.label].items == [unit] and not items.of(role.VERB) else ():
        size = items.own_measure(name)
        if size and items.date_of(name) and items.kind_of(name, size).type != "money":
            raise MisfitError(unit)


def check_implied_rates(items: Items, tree: Tree) -> None:
    """`How many kg did X order` does not ask for the kg per box, as nothing that has them is spoken of."""
    for item in items.all:
        if item.is_implied_by_unit and items.kind_of(item).per and len(tree.things) > 1:
            thing = tree.things[item.label]
            if not any(beside.items for beside in (thing.parent, *thing.children) if beside):
                raise MisfitError(item)


def check_holding_is_meant(items: Items, queries: tuple[Query, ...]) -> None:
    """Of the products on an order, `how many boxes` and `what quantity` do not ask how many are in stock."""
    values = [*items.of(role.ATTRIBUTE), *(item for item in items.ranked() if items.is_bare_quantity(item))]
    is_vague = any(item.is_implied_by_unit or items.is_bare_quantity(item) for item in values)
    if not (is_vague or items.of("amount", "sum")) or _asks_what_is_held(items):
        return
    found, schema = list(parts(queries)), items.setting.company.schema
    if not any(items.habits[label].date or schema.labels[label].link for _, label in found if label):
        return
    stated = [item for item in items.all if item.value and not (item.unit or items.is_bare_quantity(item))]
    for part, label in found:
        if isinstance(part, Field) and part.name and not any(_reads(item, part.name) for item in stated):
            kind = kind_of(part, label, schema)
            if kind.unit_in and kind.additive:
                raise MisfitError(*items.asked(), *items.of("amount", "sum"))


def _asks_what_is_held(items: Items) -> bool:
    """`How many boxes do we have`."""
    return any(items.follows(word, "aux", "have") for word in items.of("have"))


def _reads(item: Item, name: str) -> bool:
    return any(getattr(part, "name", None) == name for part, _ in parts((item.value, item.conditions), item.label))
