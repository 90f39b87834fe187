"""Periods that one phrase names: 15 June, Q2 2025, last month, the past 30 days."""

from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from agent.planner.senses import Interval
from agent.planner.timewords import TimeWords

DAY = timedelta(days=1)
LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "half": relativedelta(months=6),
    "year": relativedelta(years=1),
}
ORDINALS = ("first", "second", "third", "fourth")
SHIFTS = {"this": 0, "last": -1, "next": 1}
DAYS = {"today": 0, "yesterday": -1, "tomorrow": 1, "before_yesterday": -2, "after_tomorrow": 2}
YEARS = range(1900, 2101)
MONTH_DAYS = range(1, 32)
# Each reading that starts at a place, with the place after it.
Found = Iterator[tuple[Interval, int]]


def calendar(unit: str, day: date, shift: int = 0) -> Interval:
    """The calendar period that holds a day, or one so many later."""
    if unit in ("day", "week"):
        first = day - timedelta(days=day.weekday() if unit == "week" else 0)
    else:
        months = LENGTHS[unit].months or 12
        first = date(day.year, (day.month - 1) // months * months + 1, 1)
    first += LENGTHS[unit] * shift
    return Interval(first, first + LENGTHS[unit] - DAY)


class Dates:
    """Words that name a day that does not exist raise ValueError or OverflowError."""

    def __init__(self, words: TimeWords, today: date) -> None:
        self._words, self._today = words, today

    def at(self, start: int) -> Found:
        if start < len(self._words.tokens):
            yield from self._in_digits(start)
            yield from self._named_year(start)
            yield from self._in_month(start)
            yield from self._nearest_month(start)
            yield from self._part_of_year(start)
            yield from self._first_months(start)
            yield from self._from_today(start)
            yield from self._ago(start)

    def units(self, start: int) -> Iterator[tuple[str, int]]:
        return ((kind, end) for kind, end in self._words.at(start) if kind in LENGTHS)

    def lengths(self, start: int) -> Iterator[tuple[relativedelta, int]]:
        """`30 days`"""
        if count := self._words.integer(start):
            yield from ((LENGTHS[unit] * count, end) for unit, end in self.units(start + 1))

    def _in_digits(self, start: int) -> Found:
        """`2026-06-15`, `15/06/2026`, `2026-06`, `2026`"""
        token = self._words.tokens[start]
        if token.kind == "date":
            parts = token.text.split("-") if "-" in token.text else reversed(token.text.split("/"))
            year, month, *day = map(int, parts)
            yield calendar("day" if day else "month", date(year, month, day[0] if day else 1)), start + 1
        elif (number := self._words.integer(start)) and number in YEARS:
            yield calendar("year", date(number, 1, 1)), start + 1

    def _named_year(self, start: int) -> Found:
        """`The year 2026`"""
        for after in self._words.past("year", start):
            for at in self._words.past_links(after):
                if (number := self._words.integer(at)) and number in YEARS:
                    yield calendar("year", date(number, 1, 1)), at + 1

    def _in_month(self, start: int) -> Found:
        """`June`, `15 June`, `June 15th, 2026`"""
        for month, day, after in self._months_and_days(start):
            for year, end in self._years(after):
                first = date(year or self._today.year, month, day or 1)
                yield calendar("day" if day else "month", first)._replace(yearless=not year), end

    def _months_and_days(self, start: int) -> Iterator[tuple[int, int | None, int]]:
        words = self._words
        day = words.integer(start) if words.tokens[start].kind == "number" else None
        for at in words.past_links(start + 1 if day else start):
            for month, end in self._months(at):
                yield month, day, end
                if not day and (following := words.integer(end)) in MONTH_DAYS:
                    yield from ((month, following, after) for after in words.past_links(end + 1))

    def _nearest_month(self, start: int) -> Found:
        """`Last May`, `next July`, `maggio scorso`. Neither is this month."""
        found = [(shift, month, end) for shift, at in self._shifts(start) for month, end in self._months(at)]
        if self._words.modifiers_follow:
            found += [(shift, month, end) for month, at in self._months(start) for shift, end in self._shifts(at)]
        for shift, month, end in found:
            is_passed = shift * (month - self._today.month) <= 0
            yield calendar("month", date(self._today.year + shift * is_passed, month, 1)), end

    def _months(self, start: int) -> Iterator[tuple[int, int]]:
        return ((int(kind), end) for kind, end in self._words.at(start) if kind.isdigit())

    def _part_of_year(self, start: int) -> Found:
        """`The second quarter`, `H1 2025`"""
        for unit, place, after in self._numbered_parts(start):
            for year, end in self._years(after):
                if not year and self._words.has("last", start):
                    continue  # alone, "last quarter" is the one before this
                first = date(year or self._today.year, place * LENGTHS[unit].months + 1, 1)
                yield calendar(unit, first)._replace(yearless=not year), end

    def _first_months(self, start: int) -> Found:
        """`The first three months of 2025`"""
        for at in self._words.past("first", start):
            for length, after in self.lengths(at):
                for year, end in self._years(after) if length.months else ():
                    yield from [(Interval(date(year, 1, 1), date(year, 1, 1) + length - DAY), end)] if year else ()

    def _numbered_parts(self, start: int) -> Iterator[tuple[str, int, int]]:
        for kind, at in self._words.at(start):
            for unit, end in self.units(at):
                if kind in ORDINALS and unit in ("quarter", "half"):
                    yield unit, ORDINALS.index(kind), end
                elif kind == "last" and unit == "quarter":
                    yield unit, len(ORDINALS) - 1, end  # "the last quarter of 2025"
        if (lettered := self._words.lettered_unit(start)) and (number := self._words.integer(start + 1)):
            yield lettered, number - 1, start + 2

    def _from_today(self, start: int) -> Found:
        today = self._today
        for kind, at in self._words.at(start):
            if kind in DAYS:
                yield calendar("day", today, DAYS[kind]), at
            elif kind == "to_date":
                yield Interval(date(today.year, 1, 1), today), at
            elif kind in SHIFTS:  # "last month"
                yield from ((calendar(unit, today, SHIFTS[kind]), end) for unit, end in self.units(at))
            elif kind in LENGTHS and self._words.has("so_far", at):  # "month to date"
                yield from ((calendar(kind, today)._replace(high=today), end) for end in self._words.past("so_far", at))
            elif kind in LENGTHS and self._words.modifiers_follow:  # "mese scorso"
                yield from ((calendar(kind, today, shift), end) for shift, end in self._shifts(at))
            if kind in ("last", "past", "next"):
                yield from self._rolling(kind, at)

    def _rolling(self, kind: str, start: int) -> Found:
        """`The last 30 days` and `the past month` end today, whereas `last month` is the calendar's."""
        today, lengths = self._today, list(self.lengths(start))
        if kind == "past":
            lengths += [(LENGTHS[unit], end) for unit, end in self.units(start)]
        for length, end in lengths:
            yield Interval(today, today + length) if kind == "next" else Interval(today - length, today), end

    def _ago(self, start: int) -> Found:
        if (count := self._words.integer(start)) is not None:
            for unit, at in self.units(start + 1):
                yield from ((calendar(unit, self._today, -count), end) for end in self._words.past("ago", at))

    def _years(self, start: int) -> Iterator[tuple[int | None, int]]:
        """No year, and any that is given here: `2025`, `of last year`."""
        words = self._words
        yield None, start
        for at in {*words.past_links(start), start + (words.text(start) == ",")}:
            if (year := words.integer(at)) in YEARS:
                yield year, at + 1
            yield from ((self._today.year, end) for end in words.past("year", at) if at > start)  # "of the year"
            for shift, following in self._shifts(at):
                yield from ((self._today.year + shift, end) for end in words.past("year", following))

    def _shifts(self, start: int) -> Iterator[tuple[int, int]]:
        return ((SHIFTS[kind], end) for kind, end in self._words.at(start) if kind in SHIFTS)
