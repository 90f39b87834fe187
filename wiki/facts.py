"""Finding what a page claims about which node."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from graphdb.records import Value
from graphdb.schema import NUMERIC, Property, Schema
from wiki.builder import is_tick
from wiki.page import Page, Statement, fold
from wiki.rules import Rule, Rules, Subject, key_pattern
from wiki.values import is_range_or_bound, read_value, starts_with_number

# A sentence that compares, supposes or asks states nothing of its subject.
_HEDGED = re.compile(
    r"\b(?:other (?:skus?|products?|formats?)|unlike|whereas|compared|competitors?|would|could|might|whether"
    r"|for example|e\.g|plan(?:s|ned) to|considering|asked|requested|claim(?:s|ed) that)\b|\?$",
    re.I,
)
_LONGEST_SENTENCE = 2_000
_NEGATION = re.compile(r"\b(?:not|never|no longer|non)\b(?!-)|n't\b", re.I)


@dataclass(frozen=True)
class Claim:
    label: str
    key: str
    property: str
    value: Value
    document: str
    section: str
    quote: str
    in_passing: bool  # from a sentence, which may name only part of a list


class _Field(NamedTuple):
    label: str
    words: str | Sequence[str]
    column: str = ""


def find_claims(document: str, page: Page, rules: Rules, schema: Schema) -> Iterator[Claim]:
    for label, subject in rules.subjects.items():
        scope = _Scope(page, subject, key_pattern(schema, label))
        previous = None
        for statement in page.statements:
            opens_section = previous is None or previous.headings != statement.headings
            previous = statement
            for name, rule in subject.facts.items():
                if not (key := scope.key_of(statement, rule)):
                    continue
                declared = schema.property(label, name)
                for value, in_passing in _values(statement, opens_section, rule, declared):
                    section = statement.section or page.title
                    yield Claim(label, key, name, value, document, section, statement.text, in_passing)


class _Scope:
    """Which node a statement is about: the one that it names, or its heading does, or its section or page declares."""

    def __init__(self, page: Page, subject: Subject, keys: re.Pattern[str]) -> None:
        self._keys_in = cache(keys.findall)
        self._declared: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for statement in page.statements:
            if subject.key_labels and subject.key_labels.fullmatch(fold(statement.label)):
                for depth in range(len(statement.headings) + 1):
                    self._declared[statement.headings[:depth]].update(keys.findall(statement.value))
        kind = f"{page.title} {page.stated('document type', 'type')}"
        titled = subject.titles and subject.titles.search(kind)
        if not self._declared[()] and titled and not (subject.other_titles and subject.other_titles.search(page.title)):
            named = keys.findall(page.title) or [key for each in page.statements for key in keys.findall(each.text)]
            self._declared[()] = {subject.key} if subject.key else set(named)

    def key_of(self, statement: Statement, rule: Rule) -> str | None:
        named = set(self._keys_in(statement.text) or self._keys_in(statement.lead))
        if rule.cumulative and not named:
            named = set(self._keys_in(statement.paragraph))
        around = self._around(statement.headings)
        if not named:
            return next(iter(around)) if len(around) == 1 else None
        # Prose that names another node than its own compares the two; a table row is about the one it names.
        own = not around or named <= around or len(statement.cells) > 2
        return next(iter(named)) if len(named) == 1 and own else None

    def _around(self, headings: tuple[str, ...]) -> set[str]:
        for depth in range(len(headings), 0, -1):
            if keys := set(self._keys_in(headings[depth - 1])) or self._declared.get(headings[:depth]):
                return keys
        return self._declared[()]


def _values(statement: Statement, opens: bool, rule: Rule, declared: Property) -> Iterator[tuple[Value, bool]]:
    if _says(rule.not_under, f"{fold(statement.section)} {statement.lead}"):
        return
    for label, words, column in _fields(statement, opens, rule, declared):
        name = fold(label)
        if _says(rule.labels, name) and not _says(rule.unless, name) and not _says(rule.not_under, column):
            value = read_value(words, f"{name} {column} {fold(statement.section)}", rule, declared)
            if value is not None:
                yield value, False
                return
    if (
        statement.items
        or statement.cells[2:]
        or _HEDGED.search(statement.text)
        or _says(rule.not_under, statement.text)
    ):
        return
    if len(statement.text) > _LONGEST_SENTENCE or any(
        words.fullmatch(statement.label) for words in rule.values.values()
    ):
        return  # a line about one item of a list says nothing of the others
    for phrase in rule.phrases:
        if match := phrase.search(statement.text):
            opening = re.split(r"[;.] |, (?:and|but|while) ", statement.text[: match.start(1)])[-1]
            denied = _NEGATION.search(opening) and not _NEGATION.search(match[0])
            inexact = declared.type in NUMERIC and is_range_or_bound(match)
            if not denied and not inexact and not _says(rule.unless, opening):
                value = read_value(match[1], "", rule, declared)
                if value is not None:
                    yield value, True
                    return


def _fields(statement: Statement, opens: bool, rule: Rule, declared: Property) -> Iterator[_Field]:
    """Each way to take a statement as a label and its value."""
    if statement.cells[2:]:
        for header, text in statement.cells:
            # A row of a checklist names one item, which is not the whole list.
            if declared.type != "list" or not (is_tick(text) or text == statement.cells[0].text):
                yield _Field(header, text)
            if declared.type in NUMERIC:
                yield _Field(statement.cells[0].text, text, header)
    elif statement.items:
        if declared.type == "list":
            yield _Field(statement.label or statement.section, statement.items)
            if "following" in statement.label and not _says(rule.unless, fold(statement.label)):
                yield _Field(statement.section, statement.items)
    elif statement.label:
        column = statement.cells[1].header if statement.cells else ""
        yield _Field(statement.label, statement.value, column)
        if statement.cells and declared.type in NUMERIC and not _says(rule.unless, fold(statement.label)):
            yield _Field(column, statement.value)
        if declared.type in NUMERIC and _names_no_property(statement.label, rule):
            yield _Field(statement.lead or statement.section, statement.value, statement.label)
    elif opens and _is_bare_value(statement.text, declared):
        yield _Field(statement.section, statement.text)


def _names_no_property(label: str, rule: Rule) -> bool:
    """A label that is a key or a unit leaves it to the heading to say what the value is."""
    return bool(re.match(r"[A-Z][A-Z-]+-\d", label)) or any(unit.fullmatch(label) for unit in rule.units)


def _is_bare_value(text: str, declared: Property) -> bool:
    if declared.type != "list":
        return starts_with_number(text)
    return not re.search(r"\b(?:the|this|is|are|we|our|in|to|contains?|made)\b", text, re.I)


def _says(words: re.Pattern[str] | None, text: str) -> bool:
    return bool(words and words.search(text))
