"""What-ifs: `if X stops, who is hit?` goes to the report or the sum that the company declares for it.

Every word must be of the scenario's wording, a figure that it takes, or part of one phrase that names its subject.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from agent.planner import senses as role
from agent.planner.items import Setting
from agent.planner.lattice import Lattice
from agent.planner.outcomes import Decline, Plan, Portion, ReportRequest
from agent.planner.report_requests import request_for
from agent.planner.search import parse, segment
from agent.planner.senses import Span
from agent.planner.stretch import WH
from agent.planner.tokens import PLAIN, PUNCTUATION
from companies.scenarios import Scenario, Wording
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Condition, Field, Listing, Named, Scalar, Selection
from cypher.walk import parts

WHOLE = 100.0


class Unfit(NamedTuple):
    """A scenario's words are there, with other `words` that it cannot take. If `firm`, it is no plain question."""

    words: tuple[str, ...]
    firm: bool


class _UnfitError(Exception):
    def __init__(self, *words: str) -> None:
        super().__init__()
        self.words = words


def scenario_in(lattice: Lattice, setting: Setting) -> Plan | ReportRequest | Decline | Unfit | None:
    text, declined = " ".join(token.text for token in lattice.tokens), None
    for name, scenario in setting.company.scenarios.items():
        wording = scenario.words.get(lattice.code)
        if not wording or not all(_pattern(each).search(text) for each in wording.says):
            continue
        if wording.unless and _pattern(wording.unless).search(text):
            continue
        try:
            return _Supposing(scenario, wording, lattice, setting, text).outcome(name)
        except _UnfitError as unfit:
            declined = declined or Unfit(unfit.words, bool(wording.surely and _pattern(wording.surely).search(text)))
    return declined


@cache
def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{text})(?!\S)")


@cache
def _any_of(phrases: tuple[str, ...]) -> str:
    spelt = (re.escape(" ".join(PLAIN.words(phrase))) for phrase in phrases)
    return "|".join(sorted(spelt, key=len, reverse=True))


class _Supposing:
    def __init__(self, scenario: Scenario, wording: Wording, lattice: Lattice, setting: Setting, text: str) -> None:
        self._scenario, self._wording, self._text = scenario, wording, text
        self._lattice, self._setting = lattice, setting
        self._company, self._spans = setting.company, segment(lattice.spans)
        self._taken = {at for each in wording.says for at in self._matched(each)}

    def outcome(self, name: str) -> Plan | ReportRequest | Decline:
        return self._request(self._scenario.report) if self._scenario.report else self._portion(name)

    def _request(self, name: str) -> ReportRequest | Decline:
        report, arguments = self._company.reports[name], dict[str, Scalar]()
        for key, parameter in report.declared.parameters.items():
            figures = self._deadlines() if parameter.type == "date" else self._quantities(parameter.unit)
            if (figure := self._take(figures)) is not None:
                arguments[key] = figure
        listing = self._subject(report.subjects)
        if isinstance(listing, Decline):
            return listing
        selection = listing.selection
        named = selection.where[0] if len(selection.where) == 1 and not selection.rank else None
        subject = named if isinstance(named, Named) else None
        if listing != Listing(selection) or not (selection.where or selection.rank):
            return Decline("vague", label=selection.label)
        if self._scenario.single and not (subject and len(subject.keys) == 1):
            return Decline("vague", label=selection.label)
        request = request_for(name, report, selection.label, subject, arguments, self._lattice.code)
        return request if subject or isinstance(request, Decline) else replace(request, among=selection)

    def _portion(self, name: str) -> Plan | Decline:
        company, reference = self._company, self._scenario.portion_of
        meaning = company.terms.meaning(reference) if reference else None
        percent = self._take(self._percentages())
        if percent is None and meaning:
            percent = WHOLE
        if not isinstance(percent, float):
            raise _UnfitError
        listing = self._subject([meaning.label] if meaning else company.schema.labels)
        if isinstance(listing, Decline):
            return listing
        selection, label = listing.selection, listing.selection.label
        usual = Aggregate("sum", company.terms.habits[label].measure)
        summed = listing.measures or tuple(Aggregate("sum", each) for each in listing.columns) or (usual,)
        if len(summed) > 1 or summed[0].function != "sum" or not summed[0].value:
            raise _UnfitError
        kind = kind_of(summed[0].value, label, company.schema)
        if not (kind.additive or kind.type == "money") or kind.per:
            raise _UnfitError
        if meaning:
            selection = _within(selection, meaning.conditions)
        return Plan((Listing(selection, "figures", measures=summed),), portion=Portion(name, percent))

    def _subject(self, labels: Iterable[str]) -> Listing | Decline:
        """The ordinary planner reads the phrase that is left."""
        inside = self._phrase_left()
        result = parse([span for span in self._lattice.spans if _places(span) <= inside], self._setting)
        if not result.readings:
            raise _UnfitError(*result.unplaced)
        fitting = [
            (reading, query)
            for reading in result.readings
            for query in reading.queries
            if len(reading.queries) == 1 and isinstance(query, Listing) and query.selection.label in labels
            if query.intent in ("show", "figures") and not reading.tenuous and not reading.premises
        ]
        if len(fitting) != 1:
            raise _UnfitError(self._lattice.words(min(inside), max(inside) + 1))
        reading, listing = fitting[0]
        for name in reading.names:
            is_one = self._scenario.single or self._company.schema.labels[name.label].names == "proper"
            if name.argument.several and is_one:
                return Decline("several", (name.text,), name.label, name.argument.entities)
        return Decline("vague", (reading.vague.text,), reading.vague.label) if reading.vague else listing

    def _phrase_left(self) -> set[int]:
        """A word of the wording may also be part of a longer name or phrase, and then stays with it."""
        placed = self._taken | set(self._matched(_any_of(self._wording.beside)))
        placed |= {at for at, token in enumerate(self._lattice.tokens) if token.text in PUNCTUATION}
        if not (left := [span for span in self._spans if not _places(span) <= placed]):
            raise _UnfitError
        phrase = [span for span in self._spans if left[0].start <= span.start < left[-1].end]
        asks_anew = any(one.has(role.MARK, "comma", "and") and other.has(*WH) for one, other in pairwise(phrase))
        if asks_anew or any(_places(span) <= self._taken for span in phrase):
            raise _UnfitError(*(span.text for span in left if not span.has(role.NAME)))
        return {at for span in phrase if not span.is_only(role.MARK) for at in _places(span)} - self._taken

    def _matched(self, pattern: str) -> Iterator[int]:
        """The places of the tokens in each match."""
        for found in _pattern(pattern).finditer(self._text):
            first = self._text.count(" ", 0, found.start())
            yield from range(first, first + len(found[0].split()))

    def _take(self, figures: Iterator[tuple[Span, Scalar]]) -> Scalar | None:
        """The first; any other is left to the subject, which places it or fails."""
        for span, figure in figures:
            self._taken |= _places(span)
            return figure
        return None

    def _quantities(self, unit: str | None) -> Iterator[tuple[Span, float]]:
        for span in sorted(self._lattice.spans, key=lambda span: (span.start, -span.end)):
            for sense in span.senses:
                if sense.role == role.NUMBER and sense.argument.unit == unit:
                    yield span, float(sense.argument.amount)

    def _percentages(self) -> Iterator[tuple[Span, Scalar]]:
        shares = [
            (span, WHOLE * each.argument.amount)
            for span in self._spans
            for each in span.senses
            if each.role == role.FRACTION
        ]
        for span, percent in (*self._quantities("%"), *shares):
            if not 0 <= percent <= WHOLE:
                raise _UnfitError(span.text)
            yield span, percent

    def _deadlines(self) -> Iterator[tuple[Span, Scalar]]:
        for span in self._spans:
            for sense in span.senses:
                if sense.role == role.PERIOD and sense.argument.high:
                    if sense.argument.high < self._setting.today:
                        raise _UnfitError(span.text)
                    yield span, sense.argument.high


def _places(span: Span) -> set[int]:
    return set(range(span.start, span.end))


def _within(selection: Selection, conditions: tuple[Condition, ...]) -> Selection:
    """Only what is still open can be won, unless the question itself says which it means."""
    tested = {part for part, _ in parts(conditions) if isinstance(part, Field)}
    if any(part in tested for part, label in parts(selection.where, selection.label) if label == selection.label):
        return selection
    return replace(selection, where=(*selection.where, *conditions))
