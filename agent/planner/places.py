"""Rankings other than the top of one list: `the second largest`, and `the largest in each channel`."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.comparisons import SUPERLATIVES
from agent.planner.item import Item
from agent.planner.items import Items, MisfitError
from agent.planner.tree import Tree
from cypher.plan import Field, Rank, Value, fans_out


def take_place(items: Items) -> int | None:
    """Removes the ordinal of a ranking, and gives its number. `Second by value` implies the superlative."""
    if not (ordinal := items.first(role.ORDINAL)):
        return None
    place: int = ordinal.argument
    following, markers = items.after(ordinal), items.of(*SUPERLATIVES)
    names_a_thing = items.precedes(ordinal, role.NOUN, role.ATTRIBUTE, skipping=[role.ADJECTIVE])
    names_its_measure = items.precedes(ordinal, role.ATTRIBUTE, skipping=["sum"]) and _is_predicate(items, ordinal)
    if (
        not markers
        and (names_its_measure or ranks_by_a_measure(items))
        and (items.follows(ordinal, "be", role.LIGHT) or not items.precedes(ordinal, "the", role.BUCKET))
    ):
        ordinal.role, ordinal.argument = "largest", None
        return place
    is_last = not following or following.borrowed or following.role == "comma"
    is_beside = following in markers or (names_a_thing and items.setting.grammar.modifiers_follow)
    if not markers or not (is_last or is_beside):
        raise MisfitError(ordinal)
    items.remove(ordinal)
    return place


def _is_predicate(items: Items, ordinal: Item) -> bool:
    """`Who is second in revenue`, but not `the second order's value`."""
    asks_who = any(item.is_wh_word for item in items.leftwards(ordinal))
    return bool(items.follows(ordinal, "be", role.LIGHT, skipping=["the"] * asks_who))


def ranks_by_a_measure(items: Items) -> bool:
    keys = [items.after(by, skipping=["the", "sum", role.ADJECTIVE, role.NOUN]) for by in items.of("by")]
    return any(key and (key.role in ("count", role.UNIT) or items.is_numeric(key)) for key in keys)


def mark_partition(items: Items) -> None:
    """Beside a superlative, what follows `each` has a ranking of its own for each of its values."""
    ranked = [item for item in items.all if item.ranking and item.ranking.kept]
    for marker in items.of("each") if ranked else ():
        row, ranking = items.precedes(marker, role.NOUN), ranked[0].ranking
        if row and ranking and (row.label, "avg") == (ranked[0].label, ranking.function):
            items.remove(marker, row)  # "the highest average fee per loan"
            continue
        if not (word := items.precedes(marker, role.NOUN, role.ATTRIBUTE, skipping=[role.ADJECTIVE])):
            continue
        key = items.last_of_compound(word)
        # "The highest revenue per customer" may be a rate.
        is_rate = marker.text.lower() in items.setting.grammar.rates and (ranked[0].is_totalled or ranked[0].function)
        if not key.grouped or ranked[1:] or is_rate or any(item.partitions for item in items.all):
            raise MisfitError(marker, *ranked)
        key.partitions = True


def partitioned(items: Items, tree: Tree, rank: Rank | None) -> Rank | None:
    """The rank of the rows that are asked for, within each part if there are parts."""
    if not (key := next((item for item in items.all if item.partitions), None)):
        return rank
    path = tree.path_to(key.label)
    if not rank or fans_out(path) or items.is_type(key, "list") or not (path or key.role == role.ATTRIBUTE):
        raise MisfitError(key, *items.of("each"))
    within: Value = tree.column(key) if key.role == role.ATTRIBUTE else Field(None, path)
    return replace(rank, within=within)
