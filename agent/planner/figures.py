"""The figures that a clause asks for: its measures, and its groups."""

from dataclasses import replace
from itertools import pairwise
from typing import cast

from agent.planner import senses as role
from agent.planner.item import THINGS, Item
from agent.planner.items import Items, MisfitError, UnsupportedError
from agent.planner.tree import Tree
from cypher.plan import Aggregate, Compare, Constant, Field, Function, Grouping, Value


def measures_of(items: Items, tree: Tree) -> list[Aggregate]:
    head = tree.head
    numeric = [item for item in items.asked() if items.is_numeric(item) and item.label == head.label]
    measures = [Aggregate("avg", item.value) for item in numeric if item.function == "avg"]
    counts_units = head in numeric and items.follows(head, "count", skipping=role.WORDS)  # "how many boxes"
    has_one_value = items.is_type(head, "text") if items.of(role.NAME) else items.is_type(head, "date")
    if items.of("count") and head.role == role.ATTRIBUTE and has_one_value:
        raise MisfitError(head)  # "how many units of X" counts no names of units, nor "how many closed" any dates
    if counts_units and items.is_type(head, "money") and head.plural and not head.unit:
        raise MisfitError(head)  # "how many sales" asks for no sum of money
    if items.of("count", "times") and not counts_units:
        measures.append(Aggregate("count", head.value if head.role == role.ATTRIBUTE and not numeric else None))
    if tree.root.is_named:
        return measures
    functions = [cast(Function, item.role) for item in items.of("sum", "avg")]
    if not functions and head.role == role.VERB and _is_per_record(items, tree):
        functions = ["avg"]
    # "What does X owe" asks how much, and so does "the pipeline".
    is_a_total = head.function == "sum" and not (head.ranking or head.plural or measures or items.of("when"))
    how_much = items.of("amount") or is_a_total
    values = [item.value for item in numeric if item.value and item.function != "avg"]
    if not numeric and (functions or how_much):
        if measure := items.own_measure(head):
            values = [measure]
        elif functions == ["sum"] or (measures and functions != ["avg"]):
            return measures or [Aggregate("count")]  # "total calls"
        elif not head.is_totalled:
            raise MisfitError(*items.of("sum", "avg", "amount"))
    for value in values:
        kind = items.kind_of(head, value)
        if functions == ["sum"] and not kind.additive and kind.unit != "days":
            raise MisfitError(*items.of("sum"))
        implied = kind.additive and (head in numeric or how_much or items.of("count", "overall"))
        if functions:
            measures += [Aggregate(function, value) for function in functions]
        elif implied:
            measures.append(Aggregate("sum", value))
    if _averages_parts(items, tree, measures):
        raise UnsupportedError(*items.of("avg"))
    return list(dict.fromkeys(measures))


def _is_per_record(items: Items, tree: Tree) -> bool:
    """`What do we charge per loan` asks for an average."""
    rates = (items.follows(noun, "each") for noun in items.about(tree.root.label, role.NOUN))
    return any(word and word.text.lower() in items.setting.grammar.rates for word in rates)


def grouping(items: Items, tree: Tree, keys: list[Item], measures: list[Aggregate]) -> Grouping:
    having, rank = [], None
    for item in tree.root.items:
        if item.tally:
            measures.insert(0, Aggregate(item.tally.function, item.tally.value))
            having.append(Compare(measures[0], item.tally.operator, Constant(item.tally.amount)))
        if item.ranking:
            if not item.ranking.function:
                raise MisfitError(item)
            measures.insert(0, Aggregate(item.ranking.function, item.ranking.value))
            rank, item.ranking = item.ranking.by(measures[0]), None
    measures = measures or _usual_measures(items, tree.head)
    if unused := [item for item in items.asked() if all(measure.value != item.value for measure in measures)]:
        raise MisfitError(*unused)
    values = tuple(_key(tree, key) for key in keys)
    selection = tree.selection(applicable_to=values)
    if selection.rank:
        raise MisfitError(*keys)
    for key, value in zip(keys, values, strict=True):
        if key.partitions:
            if not rank or not keys[1:]:
                raise MisfitError(key, *items.of("each"))
            rank = replace(rank, within=value)
    return Grouping(selection, values, tuple(dict.fromkeys(measures)), tuple(having), rank)


def _averages_parts(items: Items, tree: Tree, measures: list[Aggregate]) -> bool:
    """`The average quantity per order` may be that of whole orders, though it is the lines that have one."""
    root = tree.root.label
    if not items.setting.company.schema.labels[root].link or items.about(root, role.NOUN):
        return False
    keys = [item for item in items.of(role.NOUN, role.ATTRIBUTE) if item.is_key or items.follows(item, "a")]
    wholes = [hop for key in keys for hop in tree.path_to(key.label)[:1] if items.habits[hop.step.label].date]
    averaged = [each.value for each in measures if each.function == "avg"]
    return bool(wholes) and any(items.kind_of(tree.head, value).additive for value in averaged)


def _usual_measures(items: Items, head: Item) -> list[Aggregate]:
    """`Invoices by status` asks how many and, if they add up, how much."""
    size = items.own_measure(head)
    if size and items.kind_of(head, size).additive:
        return [Aggregate("count"), Aggregate("sum", size)]
    return [Aggregate("count")]


def _key(tree: Tree, key: Item) -> Value:
    value = key.value if key.role == role.ATTRIBUTE else key.slot_value or Field(None)
    if isinstance(value, Field):
        return Field(value.name, tree.path_to(key.label) + value.path)
    return tree.column(key)


def by_line(items: Items, tree: Tree) -> Tree:
    """`Spent on chairs` is the value of those order lines, not of the whole orders. So is what ranks the chairs."""
    head, labels = tree.head, items.setting.company.schema.labels
    whole = next((item for item in items.all if _adds_up_wholes(items, tree, item)), head)
    size = items.own_measure(whole)
    if (link := items.precedes(whole, "have")) and link.text.lower() in items.setting.usage.having_links:
        size = size if whole is not head else None  # "the value of orders containing chairs"
    size = size if items.date_of(whole) else None
    if not size or (whole is head and (items.about(head.label, *THINGS) or not (head.value or items.of("amount")))):
        return tree
    for label in tree.things.keys() - {whole.label}:
        line = whole.bare(role.ATTRIBUTE if whole is head else role.ADJECTIVE)
        line.label, line.value = label, items.habits[label].measure
        if labels[label].link and line.value and items.kind_of(line).unit == items.kind_of(whole, size).unit:
            line.ranking = whole.ranking and whole.ranking._replace(value=line.value)
            line.tally = whole.tally and whole.tally._replace(value=line.value)
            whole.role, whole.ranking, whole.tally = role.VERB, None, None
            items.insert(line, before=whole)
            tree = Tree(items, line if whole is head else head)
            way = {*tree.things[label].ancestors()} - {tree.root}
            if whole is head or not way.isdisjoint(tree.things[whole.label].ancestors()):
                return tree
            break  # what is said of the wholes would not narrow the lines
    if whole is not head:
        raise MisfitError(whole)
    return tree


def _adds_up_wholes(items: Items, tree: Tree, item: Item) -> bool:
    """Whether it totals records that are reached through their lines, or of which only some lines are meant."""
    total, labels = item.ranking or item.tally, items.setting.company.schema.labels
    if not total or total.function != "sum":
        return False
    _, *beyond = tree.things[item.label].descendants()
    if (
        any(labels[thing.label].link and thing.children for thing in beyond)
        and items.habits[item.label].date
        and not items.about(item.label, *THINGS)
    ):
        return True
    steps = [hop.step for hop in tree.path_to(item.label)]
    return any(labels[line.label].link and items.habits[whole.label].date for line, whole in pairwise(steps))
