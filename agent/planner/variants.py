"""Reading a clause: as a share, a comparison, several questions or an average count, or else as one question."""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.additions import read_additions
from agent.planner.attachment import charge_for_distance
from agent.planner.averages import read_against_average, read_average_count
from agent.planner.bounds import bind_silences, join_bounds
from agent.planner.clause import Reading
from agent.planner.columns import bind_identities, check_columns
from agent.planner.contrasts import read_contrast
from agent.planner.coordination import read_coordination, read_extremes
from agent.planner.counts import reword_counts
from agent.planner.denials import bind_excepted_owners, spread_denials
from agent.planner.durations import STATED_DURATION
from agent.planner.items import Items, MisfitError
from agent.planner.leaders import read_leaders
from agent.planner.leftovers import check_money_is_given
from agent.planner.nesting import bind_nested_phrases
from agent.planner.openers import bind_sums
from agent.planner.quantifiers import (
    bind_every_value,
    read_both,
    read_first_or_last,
    read_only,
    reword_all_their_own,
    reword_settled_parties,
)
from agent.planner.rankings import reword_ranked_totals
from agent.planner.ratios import bind_ratio, read_ratio
from agent.planner.relatives import bind_relatives
from agent.planner.restatements import drop_occasion, drop_shown_totals, merge_restatements
from agent.planner.rules import read_single
from agent.planner.shares import read_share
from agent.planner.unsupported import refuse_unsupported
from agent.planner.verdicts import bind_yes_or_no_meanings
from agent.planner.widenings import drop_widenings
from agent.planner.yardsticks import bind_comparatives, read_against_another, read_same_value
from cypher.plan import Aggregate
from cypher.walk import rewrite


def read(items: Items) -> Reading:
    charge_for_distance(items)
    items.check_budget(-STATED_DURATION * bool(items.of(role.UNIT)))  # no other rule lowers the cost
    bind_comparatives(items)
    reword_counts(items)
    reword_ranked_totals(items)
    reword_all_their_own(items)
    reword_settled_parties(items)
    bind_sums(items)
    bind_yes_or_no_meanings(items)
    join_bounds(items)
    bind_silences(items)
    refuse_unsupported(items)
    bind_excepted_owners(items)
    spread_denials(items)
    bind_every_value(items)
    drop_widenings(items)
    drop_shown_totals(items)
    drop_occasion(items)
    check_columns(items)
    bind_identities(items)
    bind_relatives(items)
    bind_nested_phrases(items)
    merge_restatements(items)
    bind_ratio(items)
    medians = [item for item in items.of("avg") if item.argument == role.MEDIAN]
    if medians and (items.of("avg") != medians or items.of("share") or any(i.function == "avg" for i in items.all)):
        raise MisfitError(*medians)
    currency = next((unit for unit in items.of(role.UNIT) if items.setting.is_currency(unit.unit)), None)
    reading = _read_variant(items) or read_single(items)
    if currency:
        check_money_is_given(items, currency, reading.queries)
    return replace(reading, queries=rewrite(reading.queries, _as_median)) if medians else reading


def _read_variant(items: Items) -> Reading | None:
    figures = (read_additions, read_against_average, read_ratio, read_share, read_first_or_last)
    others = (read_both, read_only, read_contrast, read_extremes, read_coordination, read_leaders, read_average_count)
    for variant in (read_against_another, read_same_value, *figures, *others):
        if reading := variant(items):
            return replace(reading, cost=reading.cost + items.cost)
    return None


def _as_median(part: object) -> object:
    """A median is asked for in every way that an average is, so it is read as one."""
    return replace(part, function="median") if isinstance(part, Aggregate) and part.function == "avg" else part
