"""From one reading of a clause to queries: what is asked, and about what."""

from dataclasses import dataclass, field, replace
from typing import Literal

from agent.planner import senses as role
from agent.planner.consistency import contradicts_itself
from agent.planner.figures import by_line, grouping, measures_of
from agent.planner.guards import check_tree
from agent.planner.heads import find_head
from agent.planner.implied_values import check_holding_is_meant
from agent.planner.item import THINGS, Item
from agent.planner.items import FIGURES, Items, MisfitError, UnsupportedError
from agent.planner.leftovers import check_all_is_placed, check_all_is_shown, check_partition_is_used
from agent.planner.places import partitioned
from agent.planner.premises import set_premises_apart
from agent.planner.things import MOST_INFERRED
from agent.planner.tree import Tree
from agent.planner.vagueness import find_vague
from agent.planner.verdicts import find_subject, is_yes_or_no, verdict_listing
from cypher.plan import Aggregate, Compare, Constant, Field, Filled, Listing, Not, Query, Rank, TemplateCall, Value

INVOLVED = 3


@dataclass
class Reading:
    queries: tuple[Query, ...]
    cost: float
    premises: tuple[Listing, ...] = ()
    """What the clause assumes of the things that it names, to be checked."""
    names: list[Item] = field(default_factory=list)
    vague: Item | None = None
    """A word that points at something which nothing identifies."""
    tenuous: bool = False
    """If it finds nothing, it is likelier at fault than the data."""
    involved: bool = False
    """Likewise, but only because it says so much."""


def interpret(items: Items) -> Reading:
    for unit in items.each(role.UNIT):
        unit.role = role.ATTRIBUTE
    check_all_is_placed(items)
    yes_or_no = is_yes_or_no(items) and not items.of(role.TEMPLATE)
    tree = Tree(items, find_subject(items) if yes_or_no else find_head(items))
    items.check_budget(tree.cost)
    check_tree(items, tree)
    vague, premises = find_vague(items, tree.head), []
    if items.of(role.TEMPLATE):
        queries: tuple[Query, ...] = (_template_call(items, tree),)
    elif yes_or_no:
        queries = (verdict_listing(items, tree),)
    else:
        tree = by_line(items, tree)
        when = _when(items, tree)
        premises = set_premises_apart(items, tree)
        queries = _queries(items, tree, when)
    check_all_is_shown(items, queries)
    check_partition_is_used(items, queries)
    check_holding_is_meant(items, queries)
    if contradicts_itself(queries, items.setting.company.schema):
        raise MisfitError(*(item for item in items.spoken() if item.slot))
    names = [item for item in items.all if item.fits]
    doubts = _is_tenuous(items, tree), not yes_or_no and _is_involved(items, tree)
    return Reading(queries, tree.cost + items.cost, tuple(premises), names, vague, *doubts)


def _is_tenuous(items: Items, tree: Tree) -> bool:
    """It infers as much as a reading may, takes two nouns for one thing, or ranks a record apart from a name."""
    for thing in tree.things.values():
        kinds = {item.conditions for item in thing.items if item.role == role.NOUN and item.conditions}
        if len(kinds) > 1 and not items.of("be"):
            return True
        is_ranked = any(item.ranking and not item.is_totalled for item in thing.items)
        apart = {*tree.things.values()} - {*thing.descendants()} if is_ranked else ()
        if items.habits[thing.label].date and any(each.is_named for each in apart):
            return True
    return tree.inferred == MOST_INFERRED


def _is_involved(items: Items, tree: Tree) -> bool:
    """With so many things or conditions, one is easily joined to the wrong other. So is what a bare unit measures."""
    narrowing = [item for item in items.all if item.conditions or item.lacking or item.tally]
    is_denied = any(item.lacking or any(isinstance(each, Not) for each in item.conditions) for item in narrowing)
    labels, things = items.setting.company.schema.labels, tree.things.values()
    spoken, silent = [each for each in things if each.items], [each for each in things if not each.items]
    if (is_denied and len(narrowing) >= INVOLVED) or sum(not labels[each.label].link for each in silent) > 1:
        return True
    if any(item.is_implied_by_unit and not items.about(item.label, role.VERB) for item in items.all) and spoken[1:]:
        return True
    return len(spoken) >= INVOLVED and len(narrowing) > 1


def _template_call(items: Items, tree: Tree) -> TemplateCall:
    word = items.of(role.TEMPLATE)[0]
    template = items.setting.company.templates[word.argument]
    if template.header.subject != tree.root.label or items.of(role.ATTRIBUTE, *FIGURES):
        raise MisfitError(word)
    return TemplateCall(template.name, tree.selection())


def _queries(items: Items, tree: Tree, when: list[Value]) -> tuple[Query, ...]:
    keys = [key for key in items.all if key.is_key and not (key.role == role.NOUN and key.label == tree.root.label)]
    measures, totalled = measures_of(items, tree), tree.root.totalled
    if not (measures or totalled):
        keys = [key for key in keys if not key.partitions]
    if keys and (measures or totalled or not items.asked()):
        if when:
            raise MisfitError(*items.of("when"))  # a group has no one date
        return (grouping(items, tree, keys, measures),)
    if totalled and (tally := totalled.tally):  # with nothing to total over, it is a test of each row
        if not tally.value or tally.function == "avg":
            raise MisfitError(totalled)
        totalled.narrow(Compare(tally.value, tally.operator, Constant(tally.amount)))
    listing = _listing(items, tree, measures, keys)
    if listing.columns and tree.inferred > 1 and not (measures or listing.selection.rank or items.of(*THINGS)):
        raise MisfitError(*items.asked())  # values of different things, and no word for any of them
    added = _also_named(items, tree)
    if any(map(items.is_asked_for_too, items.of(role.NOUN))) and not listing.columns and tree.head.role == role.NOUN:
        added = [*items.habits[tree.root.label].gist, *added]  # "what was it about, and on which lot?"
    listing = replace(listing, columns=tuple(dict.fromkeys([*listing.columns, *when, *added])))
    # "In retail and wholesale" asks for each as well as for both.
    listed = [item for item in items.all if item.lists_values]
    if listed and listing.intent == "figures" and not listing.selection.rank:
        return listing, grouping(items, tree, listed[:1], list(listing.measures))
    return (listing,)


def _listing(items: Items, tree: Tree, measures: list[Aggregate], keys: list[Item]) -> Listing:
    for item in items.asked():
        if item is tree.head:
            continue
        is_beside_a_figure = items.of("count", "avg") or (measures and (item.plural or items.asked()[2:]))
        if items.is_type(item, "list") and items.follows(item, "have", skipping=["any", "a"]) and item.value:
            item.narrow(Filled(item.value))
        elif is_beside_a_figure and (item.label != tree.root.label or not items.is_numeric(item)):
            raise MisfitError(item)  # it would be shown, but the figure would ignore it
    columns = [tree.column(item) for item in [*items.asked(), *keys] if item.role == role.ATTRIBUTE]
    asks_size = items.of("amount", "sum") and not any(map(items.is_numeric, items.asked()))
    is_a_record = tree.root.is_named and items.date_of(tree.head)  # its size may be a total of its lines
    if asks_size and (size := items.measure(tree.head) if is_a_record else items.own_measure(tree.head)):
        columns.append(size)
    elif asks_size and (price := _only_price(items, tree)) and not (columns or measures):
        columns.append(price)
    elif asks_size and tree.root.is_named and not (columns or measures):
        raise MisfitError(*items.of("amount", "sum"))
    total = tree.root.totalled
    if total and any(item.plural and item.label != total.label for item in items.leftwards(total)):
        # "The total of the top customers by revenue" ranks no invoices.
        raise UnsupportedError(total) if items.of(*FIGURES) else MisfitError(total)
    selection = tree.selection()
    selection = replace(selection, rank=partitioned(items, tree, selection.rank))
    names = [item for item in tree.root.items if item.is_one_thing and not item.plural]
    if selection.rank and names and not items.follows(names[0], "which"):
        raise MisfitError(*names)  # "what does X order most" does not rank X
    if selection.rank and Aggregate("count") in measures:
        raise MisfitError(*items.of("count"))
    intent: Literal["show", "figures", "the"] = "figures" if measures and not _ends_in_each(items) else "show"
    if (rank := selection.rank) and (rank.count == 1 or rank.last_only or not items.of("sum", "avg")):
        intent, measures = "show", _total_of_leaders(items, tree, rank)
    elif columns and len(selection.where) == 1 and _means_one_of_several(items, tree):
        intent = "the"
    return Listing(selection, intent, tuple(columns), tuple(measures))


def _only_price(items: Items, tree: Tree) -> Value | None:
    """`How much is X` asks what it costs, if just one of its values can say that."""
    properties = items.setting.company.schema.properties(tree.root.label)
    prices = [Field(name) for name, each in properties.items() if each.type == "money" and not each.additive]
    is_asked = [item.role for item in items.all] == ["amount", "be", role.NAME]
    return prices[0] if is_asked and len(prices) == 1 else None


def _total_of_leaders(items: Items, tree: Tree, rank: Rank) -> list[Aggregate]:
    """`The five largest, added together`."""
    several = rank.count and rank.count > 1 and not (rank.last_only or rank.within)
    adds_up = several and items.of("overall") and items.kind_of(tree.head, rank.value).additive
    return [Aggregate("sum", rank.value)] if adds_up else []


def _ends_in_each(items: Items) -> bool:
    """`How many boxes of each` asks for the rows, not for their total."""
    following = [items.after(word) for word in items.of("each")]
    return any(not word or word.borrowed for word in following)


def _means_one_of_several(items: Items, tree: Tree) -> bool:
    """`The stock of chairs`, when several products are chairs."""
    several = any(item.role == role.NAME and item.fits_several for item in tree.root.items)
    every = items.of("all", "each", "by", "overall", "sum", "avg") or any(item.plural for item in tree.root.items)
    return several and not every


def _when(items: Items, tree: Tree) -> list[Value]:
    """The date that `when` asks for, unless one is named."""
    if not items.of("when") or (any(items.is_type(item, "date") for item in items.asked()) and not items.of("and")):
        return []
    if undated := [item for item in items.spoken() if items.is_undated_event(item) and not items.of("relative")]:
        raise MisfitError(*items.of("when"), *undated)  # the sources say that it was paid, not when
    dated = next((item for item in [tree.head, *items.of(role.VERB, role.ADJECTIVE)] if item.date), tree.head)
    if not (date := items.date_of(dated)):
        raise MisfitError(*items.of("when"))
    return [tree.column(replace(dated.bare(role.ATTRIBUTE), value=date))]


def _also_named(items: Items, tree: Tree) -> list[Value]:
    """A noun after `and which`, or one that nothing narrows after `and the`, is asked for too."""
    others = [noun for noun in items.of(role.NOUN) if noun.label != tree.root.label]
    return [Field(None, tree.path_to(noun.label)) for noun in others if _is_asked_for(items, noun)]


def _is_asked_for(items: Items, noun: Item) -> bool:
    if noun.lacking or noun.grouped:
        return False
    is_had = noun.tally or (items.follows(noun, "and") and any(item.role == "have" for item in items.leftwards(noun)))
    is_added = not is_had and items.follows(noun, "and", "comma", skipping=["the", "they", "it"])
    return bool(items.follows(noun, "which") or is_added or noun.is_wh_word)
