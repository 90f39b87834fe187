"""Reading one question: the rules in their order, on a clause or on a copy that lacks some of its words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from agent.planner import senses as role
from agent.planner.clause import Reading, interpret
from agent.planner.columns import bind_blanks, bind_happenings, bind_presences
from agent.planner.comparisons import bind_quantities
from agent.planner.dating import bind_date_orders, bind_periods, drop_editions
from agent.planner.durations import bind_durations
from agent.planner.groups import bind_groups
from agent.planner.holdings import bind_holdings
from agent.planner.item import Item
from agent.planner.items import CONTENT, FIGURES, Items, MisfitError
from agent.planner.logic import bind_negations, join_alternatives
from agent.planner.places import mark_partition
from agent.planner.rank_keys import state_usual_total
from agent.planner.rankings import bind_rankings
from agent.planner.scaling import bind_formulas, bind_multiples, bind_prices
from agent.planner.sorting import bind_first_of_sorted, bind_sample, bind_sortings
from agent.planner.texts import bind_texts
from agent.planner.units import count_in_units, resolve_units
from cypher.plan import Aggregate, Field, Listing, fans_out

RULES: tuple[Callable[[Items], None], ...] = (
    bind_holdings,
    bind_texts,
    bind_blanks,
    drop_editions,
    bind_formulas,
    bind_prices,
    bind_multiples,
    bind_sample,
    bind_quantities,
    state_usual_total,
    bind_periods,
    bind_durations,
    bind_date_orders,
    bind_happenings,
    join_alternatives,
    bind_negations,
    count_in_units,
    resolve_units,
    bind_first_of_sorted,
    bind_rankings,
    bind_sortings,
    bind_presences,
    bind_groups,
    mark_partition,
)


def read_single(items: Items) -> Reading:
    for rule in RULES:
        rule(items)
    return interpret(items)


def read_without(items: Items, *dropped: Item | None, asking: str | None = None) -> Reading:
    """Read a copy that lacks some items and, with `asking`, starts with that operator."""
    copies = {item: replace(item) for item in items.all}
    copy = Items(list(copies.values()), items.setting)
    copy.remove(*(copies[item] for item in dropped if item))
    if asking and copy.all:
        copy.insert(replace(copy.all[0].operator(asking), start=-1, end=-1), before=copy.all[0])
    return read_single(copy)


def read_figure(items: Items, *dropped: Item | None) -> tuple[Listing, Reading]:
    """One side of a comparison, as a listing whose first measure is the figure compared."""
    reading = read_without(items, *dropped, asking=_implied_question(items, dropped))
    match reading.queries[0]:
        case Listing(measures=(_, *_)) as listing:
            return replace(listing, intent="figures"), reading
        case Listing(columns=(column, *_)) as listing if not (isinstance(column, Field) and fans_out(column.path)):
            return replace(listing, intent="figures", measures=(Aggregate("avg", column),)), reading
    raise MisfitError(*items.of(*CONTENT)[:1])


def _implied_question(items: Items, dropped: Sequence[Item | None]) -> str | None:
    """The operator that makes the words kept ask for a figure, unless they do already."""
    kept = [item for item in items.all if item not in dropped]
    if any(item.role in FIGURES for item in kept):
        return None
    if any(item.role in (role.ATTRIBUTE, role.UNIT) and items.is_numeric(item) for item in kept):
        return "list"
    if any(item.role == role.UNIT and items.setting.is_currency(item.unit) for item in kept):
        return "amount"
    # In "do shops owe more than hotels", the plurals are the doers.
    # In "did we bill shops more than hotels", they are not counted either.
    verbs = [item for item in kept if item.role == role.VERB and item.value]
    deeds = [verb for verb in verbs if items.precedes(verb, "more", "fewer", skipping=[role.ADJECTIVE, role.NOUN])]
    nouns = [item for item in kept if item.role == role.NOUN and item.plural and not item.function]
    degrees = filter(None, (items.follows(noun, "more", "fewer", skipping=[role.ADJECTIVE]) for noun in nouns))
    if nouns and (not deeds or any(degree.touches(items.rightwards(degree)[0]) for degree in degrees)):
        return "count"
    return "amount" if any(item.function or (item.role == role.VERB and item.value) for item in kept) else "count"
