"""Rules for time: a period narrows the thing that it dates, and one date may be set against another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import cast

from dateutil.relativedelta import relativedelta

from agent.language import Grammar
from agent.planner import senses as role
from agent.planner.dates import DAY
from agent.planner.item import Item
from agent.planner.items import CONTENT, JOINS, SMALL, Items, MisfitError, UnsupportedError
from agent.planner.senses import Interval, Sense, Span
from agent.planner.tokens import Token
from cypher.plan import (
    AnyOf,
    Between,
    Compare,
    Condition,
    Constant,
    Field,
    Not,
    Ordering,
    Value,
    end_of,
)

DATE_ORDERS: dict[str, Ordering] = {"before": "<", "after": ">", "by_then": "<="}
MOST_YEARS = 60
MEASURES = (role.ATTRIBUTE, role.UNIT, role.SUPERLATIVE)


def drop_editions(items: Items) -> None:
    """`The 2026 list price` is the one in force, if that year is this one. We hold no other."""
    year = items.setting.today.year
    for period in items.each(role.PERIOD):
        value = items.precedes(period, role.ATTRIBUTE) or items.follows(period, role.ATTRIBUTE)
        if not (value and items.kind_of(value).documented):
            continue
        if period.interval[:2] != (date(year, 1, 1), date(year, 12, 31)):
            raise UnsupportedError(period)
        items.remove(period)


def bind_periods(items: Items) -> None:
    for period in items.each(role.PERIOD):
        links = items.of("and")
        periods = _join_periods(items, period)
        exception = items.follows(period, "except")
        items.remove(exception)
        anchor = _dated(items, period)
        if _is_today(items, period) and _is_about_now(items, anchor):
            items.remove(period)
            continue
        value = items.date_of(anchor) if anchor else None
        if not anchor or not value or (anchor.is_bounded_in(value) and not exception):
            raise MisfitError(period)
        ahead = items.kind_of(anchor, value).ahead
        if not ahead and period.interval.low == items.setting.today < (period.interval.high or date.min):
            raise MisfitError(period)  # "delivered within 10 days" does not count from today
        intervals = [interval for each in periods for interval in _in_past_years(items, anchor, value, each)]
        ranges = [_within(value, interval, items.setting.today, ahead) for interval in intervals]
        test = AnyOf(tuple((each,) for each in ranges)) if ranges[1:] else ranges[0]
        _check_is_not_shared(items, anchor, period)
        anchor.narrow(Not((test,)) if exception else test)
        anchor.conjoined |= links != items.of("and") and not exception
        items.remove(*periods)


def _check_is_not_shared(items: Items, anchor: Item, period: Item) -> None:
    """`Who ordered and called in May` may have done both then, or only called."""
    link = items.follows(anchor, "and")
    other = link and items.follows(link, anchor.role)
    if not (link and other) or anchor.role == role.ADJECTIVE or items.before(period) is not anchor:
        return
    if other.label != anchor.label and items.date_of(other) and not (other.conditions or other.tally):
        raise UnsupportedError(link, period)


def _in_past_years(items: Items, anchor: Item, value: Value, period: Item) -> list[Interval]:
    """Where the data ended before last year, `in August` is not this August, but each one that it covers."""
    low, high, yearless = period.interval
    about = (end_of(value.path, anchor.label), value.name or "") if isinstance(value, Field) else ("", "")
    years = items.setting.years.get(about)
    if not (yearless and years and years[-1] < items.setting.today.year - 1):
        return [period.interval]
    if not (low and high) or len(years) > MOST_YEARS:
        raise MisfitError(period)
    after = high + relativedelta(days=1)  # so that February ends when it does in each year
    shifts = [relativedelta(years=year - low.year) for year in years]
    return [Interval(low + shift, after + shift - relativedelta(days=1)) for shift in shifts]


def _join_periods(items: Items, first: Item) -> list[Item]:
    """The periods of `March, April or May`. The joining words are removed."""
    periods = [first]
    while (link := items.precedes(periods[-1], *JOINS)) and (more := items.precedes(link, role.PERIOD)):
        items.remove(link)
        periods.append(more)
    return periods


def _is_today(items: Items, period: Item) -> bool:
    return period.interval == Interval(items.setting.today, items.setting.today)


def _dated(items: Items, period: Item) -> Item | None:
    """What a period dates: a date named before it, the noun after it, a verb, or the nearest thing with a date."""
    before = _word_before(items, period)
    if before and before.date and before.role != role.NOUN:
        is_measure = before.role in (role.ATTRIBUTE, role.UNIT) and not items.is_type(before, "date")
        return _stand_in(items, period, before) if is_measure else before
    near = [item for item in items.nearest(period) if item.role in (*CONTENT, *MEASURES) and item.label]
    # In "invoices of April due in June", the verb has a period of its own.
    near = [item for item in near if item.role == role.NOUN or items.precedes(item, role.PERIOD) in (None, period)]
    near = [item for item in near if not (_is_left_out(items, item) or _is_denied_later(items, period, item))]
    datable = [item for item in near if items.date_of(item) and not item.is_one_thing]
    nouns = [item for item in datable if item.role in (role.NOUN, role.REFERENT)]
    if (noun := items.noun_modified_by(period)) in nouns:
        return noun
    if before in nouns and items.before(period) is before and items.precedes(period, "be", "have", "aux"):
        return before  # "which orders from May are invoiced"
    if event := next(filter(items.is_dated_event, near), None):
        return event
    if not (_is_today(items, period) or period.borrowed):
        for state in filter(items.is_undated_event, datable):
            if before is state or (items.follows(state, "be", "have") and before not in nouns):
                # The sources say that an invoice was paid, not that it was in May.
                raise (UnsupportedError if items.holds_its_verb(state) else MisfitError)(state, period)
    for item in near:
        if item.role in MEASURES and item.date and not items.is_type(item, "date"):
            return _stand_in(items, period, item)
    if nouns and before and _is_deed_of_another(items, before, nouns[0]):
        raise MisfitError(before, period)  # "orders that arrived late in May" need not have been placed in May
    if nouns:  # "won deals in May" are dated as the adjective says
        words = items.about(nouns[0].label, role.ADJECTIVE, role.VERB)
        return next((item for item in words if item.date and item in near), nouns[0])
    if datable and datable[0].function == "sum" and datable[0].conditions and not _is_today(items, period):
        raise UnsupportedError(datable[0], period)  # the sources do not say what was owed in April
    if datable and _is_yet_to_come(items, datable[0], period):
        raise UnsupportedError(datable[0], period)
    return _stand_in(items, period, datable[0]) if datable else None


def _is_yet_to_come(items: Items, state: Item, period: Item) -> bool:
    """What is `to return next month` was not lent then."""
    is_dated_by_the_past = not (state.date or items.kind_of(state, items.date_of(state)).ahead)
    day = period.interval.low or period.interval.high or date.min
    return state.role == role.ADJECTIVE and is_dated_by_the_past and day > items.setting.today


def _is_denied_later(items: Items, period: Item, item: Item) -> bool:
    """In `calls in May that were not complaints`, the denial does not reach back to the period."""
    is_denied = item in items.rightwards(period) and any(word.role == "not" for word in items.between(period, item))
    return is_denied and any(word.role == role.NOUN and items.date_of(word) for word in items.leftwards(period))


def _is_left_out(items: Items, item: Item) -> bool:
    """In `calls other than complaints in May`, all the calls are of May."""
    return item.role == role.NOUN and bool(item.conditions and items.follows(item, "except"))


def _is_deed_of_another(items: Items, word: Item, noun: Item) -> bool:
    is_participle = word.text.lower().partition(" ")[0].endswith(items.setting.grammar.participles)
    return word.role == role.ADJECTIVE and word.label != noun.label and is_participle and bool(items.date_of(word))


def _word_before(items: Items, period: Item) -> Item | None:
    """`Orders` in `orders with a date in May`, where `date` says nothing and is removed."""
    before = items.before(period, skipping=[*SMALL, "not"])
    if before and before.role == "when" and (owner := items.before(before, skipping=SMALL)) and owner.label:
        items.remove(before)
        return owner
    return before


def _stand_in(items: Items, period: Item, dated: Item) -> Item:
    """An item to carry the period, so that `revenue in May` still asks for revenue."""
    stand_in = replace(period.bare(role.ADJECTIVE), label=dated.label, date=dated.date)
    items.insert(stand_in, before=period)
    return stand_in


def _is_about_now(items: Items, anchor: Item | None) -> bool:
    """`Today` after a state, as in "overdue today", only says that the present is meant."""
    if anchor and anchor.date and anchor.role != role.NOUN:
        return False
    states = [item for item in items.of(role.ADJECTIVE) if item.conditions and not items.noun_modified_by(item)]
    return bool(states or (not anchor and items.of(role.ATTRIBUTE, "count")))


def _within(value: Value, interval: Interval, today: date, ahead: bool) -> Condition:
    low, high, yearless = interval
    if yearless and not ahead and low and low > today:  # nothing was invoiced next November
        year = relativedelta(years=1)
        low, high = low - year, high and high - year
    if low and high:
        return Between(value, low, high)
    return Compare(value, ">=", Constant(low)) if low else Compare(value, "<=", Constant(cast(date, high)))


def date_order_spans(tokens: Sequence[Token], spans: Sequence[Span], grammar: Grammar) -> Iterator[Span]:
    """`Before` and `after` compare only where a date is named next, or after one more word."""
    deeds = {span.end for span in spans if span.has(role.VERB)}
    dates = {span.start for span in spans for sense in span.senses if sense.role == role.ATTRIBUTE and sense.date}
    for order in DATE_ORDERS if dates else ():
        for words in map(str.split, grammar.time[order]):
            for start in range(len(tokens)):
                end = start + len(words)
                is_placed = order != "by_then" or (start in deeds and end not in dates)  # unlike "sorted by date"
                if is_placed and dates & {end, end + 1} and [token.text for token in tokens[start:end]] == words:
                    yield Span(start, end, (Sense(order),))


def bygone_spans(tokens: Sequence[Token], spans: Sequence[Span], grammar: Grammar, today: date) -> Iterator[Span]:
    """`Has passed` is a period only just after a date."""
    ends = {span.end for span in spans for sense in span.senses if sense.role == role.ATTRIBUTE and sense.date}
    past = Sense(role.PERIOD, argument=Interval(None, today - DAY))
    for start in ends:
        for words in map(str.split, grammar.time["bygone"]):
            if [token.text for token in tokens[start : start + len(words)]] == words:
                yield Span(start, start + len(words), (past,))


def bind_date_orders(items: Items) -> None:
    """`Shipped after the required date`."""
    for marker in items.each(*DATE_ORDERS):
        left = items.follows(marker, role.ATTRIBUTE, role.VERB, skipping=SMALL)
        right = items.precedes(marker, role.ATTRIBUTE, skipping=SMALL)
        if not (left and right and left.date and right.date and items.is_type(right, "date")):
            raise MisfitError(marker)
        if left.label != right.label or left.date == right.date:
            raise MisfitError(marker)
        left.narrow(Compare(left.date, DATE_ORDERS[marker.role], right.date))
        items.remove(marker, *items.between(marker, right), right)
