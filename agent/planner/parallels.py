"""Edits that ask the same again with another bound, variant or period, and take their sense from the earlier one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from agent.planner import senses as role
from agent.planner.comparisons import COMPARATORS
from agent.planner.dates import DAY, LENGTHS, calendar
from agent.planner.item import Item
from agent.planner.items import Items, Setting
from agent.planner.replacements import is_parallel
from agent.planner.search import Choice, as_chosen
from agent.planner.senses import Interval, Sense, Span
from agent.planner.stretch import Stretch


def with_another_bound(choices: Sequence[Choice], words: Stretch) -> list[Span]:
    """After `more than 5 orders`, `and more than 10?` stands in the same place, so that it counts orders too."""
    said = [word for word in words.words if not word.has("again")]
    numbers = [place for place, (_, sense) in enumerate(choices) if sense.role == role.NUMBER]
    if len(numbers) != 1 or not (said and said[-1].has(role.NUMBER) and said[-1].is_only(role.NUMBER, role.ATTRIBUTE)):
        return []
    spans, at = as_chosen(choices), numbers[0]
    if said[1:] and not (len(said) == 2 and at and said[0].has(*COMPARATORS) and spans[at - 1].has(*COMPARATORS)):
        return []
    for place, word in zip((at, at - 1), reversed(said), strict=False):
        spans[place] = replace(spans[place], senses=word.senses, text=word.text)
    return spans


def with_a_variant(choices: Sequence[Choice], words: Stretch, setting: Setting) -> list[Span]:
    """After `blue paint 5l`, `and the matt one?` names another paint, and says nothing of the first."""
    said = [word for word in words.words if not word.has("again", "the", role.FILLER)]
    if len(said) != 1 or not is_parallel(words):
        return []
    spans, labels = as_chosen(choices), {sense.label for sense in said[0].senses if sense.role == role.ADJECTIVE}
    for place, (span, sense) in enumerate(choices):
        if sense.role == role.NAME and sense.label in labels and len(sense.argument.entities) == 1:
            [(key, name)] = sense.argument.entities
            if other := setting.variant(name, said[0].text) if name != key else None:
                spans[place] = replace(span, senses=(other,))
                return spans
    return []


def with_that_period(spans: Sequence[Span], told: Sequence[Span], setting: Setting) -> list[Span]:
    """`That month`, or `then` at the end, is the one period that was told of."""
    periods = [span for span in told if span.has(role.PERIOD)]
    if len(periods) != 1 or any(span.is_only(role.PERIOD) for span in spans):
        return list(spans)
    senses = tuple(sense for sense in periods[0].senses if sense.role == role.PERIOD)
    is_last = [span for span in spans[-1:] if span.text.lower() in setting.usage.back_then]
    return [replace(span, senses=senses) if span.has("then") or span in is_last else span for span in spans]


def period_before(words: Stretch, setting: Setting) -> list[Span]:
    """`The month before`, as if it were `the previous month`."""
    match [word for word in words.words if not word.has("again", "the")]:
        case [unit, word] if unit.has(role.BUCKET) and word.text.lower() in setting.usage.preceding:
            last = calendar(Stretch((unit,)).senses(role.BUCKET)[0].argument, setting.today, -1)
            return [Span(unit.start, word.end, (Sense(role.PERIOD, argument=last),), f"{unit.text} {word.text}")]
    return []


def with_periods_counted_back(spans: list[Span], words: Stretch, setting: Setting) -> list[Span]:
    """In `April against the month before` or `the previous month`, that month is March."""
    match words.only(role.PERIOD):
        case [first, *_]:
            earlier = Items([Item.of(first, first.senses[0])], setting)
        case _:
            return spans
    later = [word for word in words if word.start >= first.end]
    added = [span for pair in pairwise(later) for span in period_before(Stretch(pair), setting)]
    return [
        replace(span, senses=(counted_from(span.senses[0], span, earlier),))
        if span.start >= first.end and span.is_only(role.PERIOD) and _counts_back(span, setting)
        else span
        for span in sorted([*spans, *added], key=lambda span: span.start)
    ]


def counted_from(period: Sense, span: Span, earlier: Items) -> Sense:
    """After `March 2025`, `April` is of that year too, and `the previous month` is February."""
    periods, new = earlier.of(role.PERIOD), period.argument
    low, high, yearless = periods[0].interval if len(periods) == 1 else Interval(None, None, True)
    if new.low and new.high and not new.yearless and _counts_back(span, earlier.setting):
        units = [unit for unit in LENGTHS if calendar(unit, new.low) == new]
        if not (units and low and calendar(units[0], low)[:2] == (low, high)):
            return Sense(role.UNKNOWN)
        return replace(period, argument=calendar(units[0], low, -1)._replace(yearless=yearless))
    if yearless or not (new.yearless and low and high and low.year == high.year != earlier.setting.today.year):
        return period
    shift = relativedelta(years=low.year - earlier.setting.today.year)
    return replace(period, argument=Interval(new.low and new.low + shift, new.high and new.high + DAY + shift - DAY))


def _counts_back(period: Span, setting: Setting) -> bool:
    return not set(period.text.lower().split()).isdisjoint(setting.usage.preceding)
