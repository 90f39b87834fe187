"""A request for a declared report: its subject, its arguments and the sections asked for."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from agent.language import load_grammar
from agent.planner import senses as role
from agent.planner.delivery import Range, any_of, file_words
from agent.planner.discourse import Referent
from agent.planner.lattice import Lattice
from agent.planner.outcomes import Decline, ReportRequest
from agent.planner.senses import Sense, Span
from agent.planner.sentences import Layout
from agent.planner.stretch import BLANK
from agent.planner.tokens import starts_sentence
from companies.reports import Part, Report
from companies.texts import title_in
from cypher.plan import Named, Scalar

IDLE = (*BLANK, role.REPORT, "the", "a", "all", "list", "it", "they", "those", "be", "aux", "have", "with", "by")
# Among the sections asked for, such a word is one more that the report lacks. Any other may change what is meant.
TOPICS = (role.NOUN, role.ATTRIBUTE, role.ABSENT, role.UNKNOWN)


class ReportReading:
    """One question, read as a request for one report. `cuts` are the words that asked for a file."""

    def __init__(self, name: str, report: Report, lattice: Lattice, layout: Layout, cuts: Sequence[Range] = ()) -> None:
        self._name, self._report, self._lattice, self._layout = name, report, lattice, layout
        self._placed = list(cuts)

    def outcome(self, referents: Sequence[Referent] = ()) -> ReportRequest | Decline:
        subject = self._subject(referents) if self._report.subjects else (None, None)
        if isinstance(subject, Decline):
            return subject
        label, named = subject
        arguments, parts = dict(self._arguments()), self.parts(label)
        unplaced = self._unplaced(label)
        words = tuple(dict.fromkeys(span.text for span in unplaced))
        is_firm = parts and not self._report.declared.parameters and (not named or named.words)
        if unplaced and not (is_firm and all(map(self._is_a_topic, unplaced))):
            return Decline("unplaced", words, label)
        return request_for(self._name, self._report, label, named, arguments, self._lattice.code, parts, words)

    def parts(self, label: str | None) -> tuple[int, ...]:
        """The places of the sections that it names, in its own order."""
        phrases = [_phrases(part, self._lattice.code) for part in self._report.parts[label]]
        said = [_plain(found) for found in self._take(phrase for each in phrases for phrase in each)]
        return tuple(dict.fromkeys(place for text in said for place, each in enumerate(phrases) if text in each))

    def _subject(self, referents: Sequence[Referent]) -> tuple[str, Named] | Decline:
        labels, whole = self._report.subjects, self._layout.whole
        spans = [span for span in whole if not self._is_placed(span) and not span.has(role.REPORT)]
        found = [(span, sense) for span in spans for sense in span.senses if _names_one_of(sense, labels)]
        found = [(span, sense) for span, sense in found if span.is_only(role.NAME)] or [
            (span, sense) for span, sense in found if not span.has(role.NOUN, *BLANK)
        ]
        if not found:
            return self._unnamed_subject(referents)
        label = str(min(found, key=lambda each: each[1].cost)[1].label)
        found = [(span, sense) for span, sense in found if sense.label == label]
        shared = set.intersection(*(sense.keys for _, sense in found))
        if not shared:
            return Decline("vague", label=label)
        if all(sense.argument.several for _, sense in found):
            return Decline("several", (found[0][0].text,), label, found[0][1].argument.entities)
        self._placed += [self._lattice.range_of(span) for span, _ in found]
        return label, Named(tuple(sorted(shared)), found[0][0].text)

    def _unnamed_subject(self, referents: Sequence[Referent]) -> tuple[str, Named] | Decline:
        """That of an earlier question, unless something here may be a name that we do not know."""
        labels, words = self._report.subjects, file_words(self._lattice.code)
        self._take(words.occasions + words.verbs)
        if strange := [span for span in self._layout.whole.unknown if self._is_a_name(span)]:
            return Decline("unknown_name", (self._lattice.words(strange[0].start, strange[-1].end),), labels[0])
        earlier = [each.selection for each in referents if each.named and each.selection.label in labels]
        if earlier and isinstance(named := earlier[0].where[0], Named):
            return earlier[0].label, Named(named.keys)
        return Decline("vague", label=labels[0])

    def _is_a_name(self, span: Span) -> bool:
        tokens = self._lattice.tokens
        return tokens[span.start].capital and not starts_sentence(tokens, span.start) and not self._is_placed(span)

    def _is_a_topic(self, span: Span) -> bool:
        return (
            span.has(*TOPICS) and not span.has(role.NAME, role.ADJECTIVE, "not", "except") and not self._is_a_name(span)
        )

    def _arguments(self) -> Iterator[tuple[str, Scalar]]:
        """A number goes to the parameter with its unit or, if it has none, to the only one that takes a number."""
        waiting = dict(self._report.declared.parameters)
        for span in self._layout.whole:
            for sense in () if self._is_placed(span) else span.senses:
                if sense.role == role.NUMBER and not span.has(*IDLE):
                    value, unit = sense.argument
                    fitting = [n for n, each in waiting.items() if each.type == "number" and unit in (None, each.unit)]
                elif sense.role == role.PERIOD and (value := sense.argument.high):
                    fitting = [name for name, each in waiting.items() if each.type == "date"]
                else:
                    continue
                if len(fitting) == 1:
                    del waiting[fitting[0]]
                    self._placed.append(self._lattice.range_of(span))
                    yield fitting[0], value
                    break

    def _unplaced(self, label: str | None) -> list[Span]:
        code, declared = self._lattice.code, self._report.declared
        words, grammar = file_words(code), load_grammar(code)
        for phrases in (_split(declared.words.get(code, "")), words.occasions, words.verbs, grammar.purposes):
            self._take(phrases)
        units = {each.unit for each in declared.parameters.values()}
        return [
            span
            for span in self._layout.whole
            if span not in self._layout.context.spans and not span.has(*IDLE) and not self._is_placed(span)
            if not any(each.role == role.NOUN and each.label == label and not each.conditions for each in span.senses)
            if not any(each.role == role.UNIT and each.argument in units for each in span.senses)
        ]

    def _take(self, phrases: Iterator[str] | Sequence[str]) -> list[str]:
        """Places these phrases wherever they stand outside a report's name and what is already placed."""
        if not (listed := tuple(phrases)):
            return []
        taken = [*self._placed, *map(self._lattice.range_of, self._layout.whole.only(role.REPORT))]
        found = [
            each
            for each in _pattern(listed).finditer(self._lattice.question)
            if not any(start <= each.start() and each.end() <= end for start, end in taken)
        ]
        self._placed += [each.span() for each in found]
        return [each[0] for each in found]

    def _is_placed(self, span: Span) -> bool:
        tokens = self._lattice.tokens[span.start : span.end]
        return all(any(start <= token.start and token.end <= end for start, end in self._placed) for token in tokens)


def request_for(
    name: str,
    report: Report,
    label: str | None,
    subject: Named | None,
    given: dict[str, Scalar],
    code: str,
    parts: tuple[int, ...] = (),
    unmet: tuple[str, ...] = (),
) -> ReportRequest | Decline:
    """With defaults for the arguments not given; or the first that is missing or out of its range."""
    arguments = []
    for key, parameter in report.declared.parameters.items():
        value, title = given.get(key, parameter.default), title_in(code, parameter.title)
        if value is None and parameter.required:
            return Decline("no_argument", (title,), label)
        if isinstance(value, int | float) and not parameter.allows(value):
            return Decline("bad_argument", (title,), label)
        if value is not None:
            arguments.append((key, value))
    return ReportRequest(name, subject, label, tuple(arguments), parts, unmet)


def _names_one_of(sense: Sense, labels: Sequence[str]) -> bool:
    return sense.role == role.NAME and sense.label in labels


def _phrases(part: Part, code: str) -> set[str]:
    entry = part.entry
    if entry.when == "false":
        return set()
    return {_plain(each) for each in (entry.title.get(code, ""), *_split(entry.words.get(code, ""))) if each}


def _split(phrases: str) -> list[str]:
    return list(filter(None, map(str.strip, phrases.split(","))))


def _plain(phrase: str) -> str:
    return " ".join(re.split(r"[\s-]+", phrase.lower().replace("’", "'")))


@cache
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(any_of(phrases), re.IGNORECASE)
