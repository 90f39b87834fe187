"""Dates and periods, absolute and relative, as intervals of days."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names
from dateutil.relativedelta import relativedelta

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.senses import Interval, Sense, Span
from agent.planner.tokens import PLAIN, Token, fold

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
DAYS = {"today": 0, "yesterday": -1, "tomorrow": 1}
YEARS = range(1990, 2101)
Found = Iterator[tuple[Interval, int]]


@cache
def time_words(code: str) -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """By first word, the phrases and what each is; a month is its number."""
    phrases = [(phrase, kind) for kind, listed in load_grammar(code).time.items() for phrase in listed]
    for names in (get_month_names("wide", locale=code), get_month_names("abbreviated", locale=code)):
        phrases += [(fold(name), str(number)) for number, name in names.items()]
    index: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for phrase, kind in phrases:
        words = tuple(token.text for token in PLAIN.tokens(phrase))
        index.setdefault(words[0], []).append((words, kind))
    return index


def calendar(unit: str, day: date, shift: int = 0) -> Interval:
    """The calendar period that holds a day, or one so many later."""
    if unit in ("day", "week"):
        first = day - timedelta(days=day.weekday() if unit == "week" else 0)
    else:
        months = LENGTHS[unit].months or 12
        first = date(day.year, (day.month - 1) // months * months + 1, 1)
    first += LENGTHS[unit] * shift
    return Interval(first, first + LENGTHS[unit] - DAY)


class Periods:
    """Each method yields every reading that starts at a token, with the token after it."""

    def __init__(self, tokens: Sequence[Token], code: str, today: date) -> None:
        self._tokens, self._today, self._numbers = tokens, today, load_grammar(code).numbers
        self._words: list[list[tuple[str, int]]] = [
            [
                (kind, start + len(words))
                for words, kind in time_words(code).get(token.text, [])
                if words == tuple(each.text for each in tokens[start : start + len(words)])
            ]
            for start, token in enumerate(tokens)
        ]

    def spans(self) -> Iterator[Span]:
        for start, token in enumerate(self._tokens):
            if not self._words[start] and token.kind == "word" and token.text not in ("q", "h", *self._numbers):
                continue
            found: dict[int, Interval] = {}
            with suppress(ValueError, OverflowError):  # no such date: its words stay unplaced
                for interval, end in self._bounded(start):
                    found.setdefault(end, interval)
            yield from (Span(start, end, (Sense(role.PERIOD, argument=found[end]),)) for end in found)

    def _bounded(self, start: int) -> Found:
        yield from self._plain(start)
        for at in self._past("before", start):  # "before the end of June" includes its last day
            yield from ((Interval(None, day.high), end) for day, end in self._edge(at) if any(self._past("end", at)))
        for at in (start, *self._past("from", start)):
            yield from self._days_of_a_month(at)
        for kind, at in self._at(start):
            for (low, high, yearless), end in (
                self._edge(at) if kind in ("since", "from", "before", "after", "until") else ()
            ):
                assert low and high
                if kind == "from":
                    for last, after in (each for to in self._past("to", end) for each in self._edge(to)):
                        first = low.replace(year=last.low.year) if yearless and last.low else low
                        first -= relativedelta(years=1 if yearless and last.high and first > last.high else 0)
                        yield Interval(first, last.high, yearless and last.yearless), after
                else:
                    bounds = {
                        "since": (low, None),
                        "after": (high + DAY, None),
                        "before": (None, low - DAY),
                        "until": (None, high),
                    }
                    yield Interval(*bounds[kind], yearless), end
            for length, end in self._length(at) if kind in ("older", "within") else ():
                if kind == "within":
                    yield Interval(self._today, self._today + length), end
                elif self._tokens[start].text == "older" or any(self._past("ago", end)):
                    yield Interval(None, self._today - length - DAY), next(self._past("ago", end), end)

    def _days_of_a_month(self, start: int) -> Found:
        """`15 to 21 June` or `January to May`, with no word before the first end."""
        for at in self._skip(start):
            for first, link in self._plain(at):
                for last, end in (
                    found
                    for to in self._past("to", link)
                    if self._text(link) not in ("and", "e")
                    for found in self._edge(to)
                ):
                    if (
                        first.low
                        and last.low
                        and (low := first.low.replace(year=last.low.year) if first.yearless else first.low) < last.low
                    ):
                        yield Interval(low, last.high, last.yearless), end
            if day := self._integer(at):
                ends = [end for link in self._skip(at + 1) for end in [*self._past("to", link), link]]
                for last, end in (
                    found for to in ends if self._integer(to) or self._at(to) for found in self._plain(to)
                ):
                    if last.low and last.low == last.high and day < last.low.day:
                        yield last._replace(low=last.low.replace(day=day)), end

    def _edge(self, start: int) -> Found:
        """A period, or its first or last day."""
        for at in self._skip(start):
            yield from self._plain(at)
        for kind, at in self._at(start):
            if kind == "now":
                yield Interval(self._today, self._today), at
            elif kind in ("start", "end"):
                bare = [(calendar(unit, self._today), end) for link in self._skip(at) for unit, end in self._unit(link)]
                for interval, end in [*self._plain(at), *bare]:
                    day = interval.low if kind == "start" else interval.high
                    yield Interval(day, day, interval.yearless), end

    def _plain(self, start: int) -> Found:
        if start < len(self._tokens):
            yield from self._written(start)
            yield from self._in_month(start)
            yield from self._part_of_year(start)
            yield from self._relative(start)

    def _written(self, start: int) -> Found:
        token = self._tokens[start]
        if token.kind == "date":
            numbers = [
                int(part) for part in (token.text.split("-") if "-" in token.text else token.text.split("/")[::-1])
            ]
            yield calendar("day" if numbers[2:] else "month", date(*[*numbers, 1][:3])), start + 1
        elif (year := self._integer(start)) in YEARS:
            yield calendar("year", date(year or 0, 1, 1)), start + 1

    def _in_month(self, start: int) -> Found:
        day = self._integer(start) if self._tokens[start].kind == "number" else None
        for at in self._skip(start + 1) if day else self._skip(start):
            for kind, end in self._at(at):
                if not kind.isdigit():
                    continue
                days = [(day, end)]
                if not day and 1 <= (following := self._integer(end) or 0) <= 31:
                    days += [(following, after) for after in self._skip(end + 1)]
                for chosen, after in days:
                    for year, last in self._year(after):
                        first = date(year or self._today.year, int(kind), chosen or 1)
                        yield calendar("day" if chosen else "month", first)._replace(yearless=not year), last

    def _part_of_year(self, start: int) -> Found:
        parts = [
            (unit, ORDINALS.index(kind), end)
            for kind, at in self._at(start)
            if kind in ORDINALS
            for unit, end in self._unit(at)
            if unit in ("quarter", "half")
        ]
        if (letter := self._tokens[start].text) in ("q", "h") and (number := self._integer(start + 1)):
            parts.append(("quarter" if letter == "q" else "half", number - 1, start + 2))
        for unit, place, end in parts:
            for year, last in self._year(end):
                first = date(year or self._today.year, place * LENGTHS[unit].months + 1, 1)
                yield calendar(unit, first)._replace(yearless=not year), last

    def _relative(self, start: int) -> Found:
        today = self._today
        for kind, at in self._at(start):
            if kind in DAYS:
                yield calendar("day", today, DAYS[kind]), at
            elif kind == "to_date":
                yield Interval(date(today.year, 1, 1), today), at
            if kind in SHIFTS:
                yield from ((calendar(unit, today, SHIFTS[kind]), end) for unit, end in self._unit(at))
            if kind in LENGTHS:
                yield from ((calendar(kind, today, SHIFTS[k]), end) for k, end in self._at(at) if k in SHIFTS)
            lengths = [*self._length(at), *((LENGTHS[unit], end) for unit, end in self._unit(at) if kind == "past")]
            for length, end in lengths if kind in ("last", "past", "next") else ():
                yield Interval(today, today + length) if kind == "next" else Interval(today - length, today), end
        if (count := self._integer(start)) is not None:
            for unit, at in self._unit(start + 1):
                yield from ((calendar(unit, today, -count), end) for end in self._past("ago", at))

    def _year(self, start: int) -> Iterator[tuple[int | None, int]]:
        yield None, start
        for at in {*self._skip(start), start + (self._text(start) == ",")}:
            if (year := self._integer(at)) in YEARS:
                yield year, at + 1
            for kind, following in self._at(at):
                yield from (
                    (self._today.year + SHIFTS[kind], end) for end in self._past("year", following) if kind in SHIFTS
                )

    def _length(self, start: int) -> Iterator[tuple[relativedelta, int]]:
        if count := self._integer(start):
            yield from ((LENGTHS[unit] * count, end) for unit, end in self._unit(start + 1))

    def _unit(self, start: int) -> Iterator[tuple[str, int]]:
        return ((kind, end) for kind, end in self._at(start) if kind in LENGTHS)

    def _skip(self, start: int) -> list[int]:
        """This place, and those after linking words such as `of`."""
        return [start, *(at for end in self._past("link", start) for at in [end, *self._past("link", end)])]

    def _past(self, wanted: str, start: int) -> Iterator[int]:
        return (end for kind, end in self._at(start) if kind == wanted)

    def _at(self, start: int) -> list[tuple[str, int]]:
        return self._words[start] if start < len(self._words) else []

    def _text(self, at: int) -> str:
        return self._tokens[at].text if at < len(self._tokens) else ""

    def _integer(self, at: int) -> int | None:
        text = self._text(at)
        return int(text) if text.isdecimal() and len(text) < 5 else int(self._numbers.get(text, 0)) or None
