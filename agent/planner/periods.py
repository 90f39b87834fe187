"""Periods made from dates: since March, from 15 to 21 June, before the end of the year, older than 30 days."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from dateutil.relativedelta import relativedelta

from agent.planner import senses as role
from agent.planner.dates import DAY, Dates, Found, calendar
from agent.planner.senses import Interval, Sense, Span
from agent.planner.timewords import TimeWords
from agent.planner.tokens import PUNCTUATION, Token


class Periods:
    def __init__(self, tokens: Sequence[Token], code: str, today: date) -> None:
        self._words, self._today = TimeWords(tokens, code), today
        self._dates = Dates(self._words, today)

    def spans(self) -> Iterator[Span]:
        """Of two readings of the same words, the first is kept."""
        for start in filter(self._words.may_open_a_period, range(len(self._words.tokens))):
            found: dict[int, Interval] = {}
            with suppress(ValueError, OverflowError):  # no such date: its words stay unplaced
                for interval, end in self._readings(start):
                    found.setdefault(end, interval)
            yield from (Span(start, end, (Sense(role.PERIOD, argument=found[end]),)) for end in found)

    def _readings(self, start: int) -> Found:
        words = self._words
        yield from self._dates.at(start)
        for at in words.past("before", start):
            if words.has("end", at):  # "before the end of June" includes its last day
                yield from ((Interval(None, day.high), end) for day, end in self._edges(at))
        for opening in (start, *words.past("from", start)):
            for at in words.past_links(opening):
                yield from self._date_to_date(at)
                yield from self._day_to_date(at, after_between=opening > start)
        for kind, at in words.at(start):
            if kind == "from":
                yield from self._from_to(at)
                yield from self._onwards(at)
            elif kind in ("since", "after", "before", "until"):
                yield from ((_open_ended(kind, edge), end) for edge, end in self._edges(at))
            elif kind == "within":
                yield from ((Interval(self._today, self._today + span), end) for span, end in self._dates.lengths(at))
            elif kind == "over" and any(words.has(each, at) for each in ("past", "next", "this", "last")):
                yield from self._dates.at(at)  # "over the last 30 days"
            elif kind in ("older", "over"):
                yield from self._older(at, needs_ago=kind == "over")

    def _from_to(self, start: int) -> Found:
        """`From November to February` starts in the year before it ends."""
        for first, link in self._edges(start):
            for last, end in self._closing_edges(link):
                low = _first_day(first, in_year_of=last)
                if first.yearless and low > _ends(last)[1]:
                    low -= relativedelta(years=1)
                yield Interval(low, last.high, first.yearless and last.yearless), end

    def _onwards(self, start: int) -> Found:
        """`From March on`, at the end of a phrase."""
        for edge, link in self._edges(start):
            for end in self._words.past("onwards", link):
                if self._words.text(end) in ("", *PUNCTUATION):
                    yield _open_ended("since", edge), end

    def _date_to_date(self, start: int) -> Found:
        """`January to May`; but `January and May` are two periods."""
        for first, link in self._dates.at(start):
            if self._words.has("and", link):
                continue
            for last, end in self._closing_edges(link):
                low = _first_day(first, in_year_of=last)
                if low < _ends(last)[0]:
                    yield Interval(low, last.high, last.yearless), end

    def _day_to_date(self, start: int, after_between: bool) -> Found:
        """`15 to 21 June` or `15-21 June`; but `15 and 21 June` leaves out the days between."""
        words = self._words
        if not (day := words.integer(start)):
            return
        for link in words.past_links(start + 1):
            only_two_days = words.has("and", link) and not after_between
            for at in (*words.past("to", link), link):  # a hyphen between digits is no token
                for last, end in self._dates.at(at) if words.integer(at) or words.at(at) else ():
                    low, high = _ends(last)
                    if low == high and day < low.day and (not only_two_days or day + 1 == low.day):
                        yield last._replace(low=low.replace(day=day)), end

    def _older(self, start: int, needs_ago: bool) -> Found:
        """`Older than 30 days` and `over 30 days ago`; `over 30 days` alone compares a number."""
        for length, end in self._dates.lengths(start):
            if not needs_ago or self._words.has("ago", end):
                yield Interval(None, self._today - length - DAY), next(self._words.past("ago", end), end)

    def _closing_edges(self, link: int) -> Found:
        for at in self._words.past("to", link):
            yield from self._edges(at)

    def _edges(self, start: int) -> Found:
        """What can bound a period: a date, `now`, or the start or end of a date."""
        for at in self._words.past_links(start):
            yield from self._dates.at(at)
        for kind, at in self._words.at(start):
            if kind == "now":
                yield Interval(self._today, self._today), at
            elif kind in ("start", "end"):
                for interval, end in [*self._dates.at(at), *self._current(at)]:
                    day = interval.low if kind == "start" else interval.high
                    yield Interval(day, day, interval.yearless), end

    def _current(self, start: int) -> Found:
        """In `the end of the month`, this month is meant."""
        for at in self._words.past_links(start):
            yield from ((calendar(unit, self._today), end) for unit, end in self._dates.units(at))


def _open_ended(kind: str, edge: Interval) -> Interval:
    low, high = _ends(edge)
    bounds = {"since": (low, None), "after": (high + DAY, None), "before": (None, low - DAY), "until": (None, high)}
    return Interval(*bounds[kind], edge.yearless)


def _first_day(period: Interval, in_year_of: Interval) -> date:
    """In `March to May 2025`, March is of 2025 too."""
    day, _ = _ends(period)
    return day.replace(year=_ends(in_year_of)[0].year) if period.yearless else day


def _ends(closed: Interval) -> tuple[date, date]:
    assert closed.low
    assert closed.high
    return closed.low, closed.high
