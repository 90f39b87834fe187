"""A declared report, checked against the company's terms and templates, as the queries of its sections."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from companies.report_file import PartEntry, Remark, ReportFile, SectionEntry, as_type
from companies.terms import Terms
from companies.texts import Titles, as_text, check_text
from cypher.plan import (
    Aggregate,
    Condition,
    Grouping,
    Listing,
    Query,
    Rank,
    Scalar,
    Selection,
    Step,
    TemplateCall,
    Value,
    along,
    reaches,
)
from cypher.templates import TODAY, Template
from graphdb.declarations import Declaration, Location
from graphdb.schema import NUMERIC

GIVEN = ("subject", "label", "today")


@dataclass(frozen=True)
class Section:
    title: Titles
    selection: Selection
    to_subject: tuple[Step, ...]
    measures: tuple[Aggregate, ...]

    def about(self, subject: Condition | None) -> Listing:
        if subject is None:
            return Listing(self.selection, measures=self.measures)
        anchor = reaches(along(self.to_subject, (subject,))) if self.to_subject else subject
        return Listing(replace(self.selection, where=(*self.selection.where, anchor)), measures=self.measures)


@dataclass(frozen=True)
class Part:
    """A declared section, for one subject label."""

    entry: PartEntry
    section: Section
    group: Mapping[str, str] = field(default_factory=dict)
    columns: tuple[Value, ...] = ()
    keys: tuple[Value, ...] = ()
    template: Template | None = None

    def is_the_subject(self, label: str | None) -> bool:
        return self.section.selection.label == label and not self.template and not self.keys

    def query(self, subject: Condition | None, arguments: Mapping[str, Scalar]) -> Query:
        listing = self.section.about(subject)
        unordered = replace(listing.selection, rank=None)
        if self.template:
            given = {**arguments, **self.entry.arguments}
            taken = tuple((name, given[name]) for name in self.template.header.parameters if name in given)
            return TemplateCall(self.template.name, unordered, taken)
        if self.keys:
            return Grouping(unordered, self.keys, (*listing.measures, Aggregate("count")))
        return replace(listing, columns=self.columns)


@dataclass(frozen=True)
class Report:
    declared: ReportFile
    parts: dict[str | None, tuple[Part, ...]]
    """By subject label, which is None if it has no subject."""

    @property
    def subjects(self) -> tuple[str, ...]:
        return self.declared.subject

    @property
    def is_a_deck(self) -> bool:
        """Slides with no lead have nothing to say in a chat, so they come as a deck unless a file is asked for."""
        return bool(self.declared.slides) and not self.declared.lead


def load_report(file: Path, terms: Terms, templates: Mapping[str, Template]) -> Report:
    declaration = Declaration.read(file)
    declared = declaration.parse(ReportFile)
    with declaration.at("subject"):
        for subject in declared.subject:
            terms.fragments(subject)
    entries = list(_entries(declared))
    if not entries:
        raise declaration.error((), "a report needs `sections` or `slides`")
    labels: tuple[str | None, ...] = declared.subject or (None,)
    parts: dict[str | None, tuple[Part, ...]] = dict.fromkeys(labels, ())
    for location, group, entry in entries:
        with declaration.at(*location):
            if strangers := set(entry.subjects) - set(labels):
                raise ValueError(f"{strangers.pop()} is not among the report's subjects")
            for label in entry.subjects or labels:
                parts[label] += (replace(_part(entry, label, declared, terms, templates), group=group),)
    known = {*GIVEN, *declared.parameters, *(entry.name for _, _, entry in entries if entry.name)}
    for location, text in _texts(declared):
        with declaration.at(*location):
            check_text(text, known)
    return Report(declared, parts)


def section_of(entry: SectionEntry, subject: str | None, terms: Terms) -> Section:
    meaning = terms.meaning(entry.of)
    route = terms.paths.between(meaning.label, subject) if subject else None
    if subject and not route and meaning.label != subject:
        raise ValueError(f"no path leads from {meaning.label} to {subject}")
    dated = terms.habits[meaning.label].date
    total = terms.typed(meaning.label, entry.total, NUMERIC)
    return Section(
        entry.title,
        Selection(meaning.label, meaning.conditions, Rank(dated, count=None) if dated else None),
        route.steps if route else (),
        (Aggregate("sum", total),) if total else (),
    )


def _entries(declared: ReportFile) -> Iterator[tuple[Location, Mapping[str, str], PartEntry]]:
    for place, entry in enumerate(declared.sections):
        yield ("sections", place), {}, entry
    for index, slide in enumerate(declared.slides):
        for place, entry in enumerate(slide.sections):
            yield ("slides", index, "sections", place), slide.title, entry


def _part(
    entry: PartEntry, subject: str | None, report: ReportFile, terms: Terms, templates: Mapping[str, Template]
) -> Part:
    if entry.template and entry.template not in templates:
        raise ValueError(f"there is no template {entry.template}")
    template = templates.get(entry.template or "")
    reference = entry.of or (template and (subject if subject in template.header.also else template.header.subject))
    if not reference:
        raise ValueError("a section needs `of` or `template`")
    listed = SectionEntry(title=entry.title, of=reference, total=None if template else entry.total)
    section = section_of(listed, subject if not template or template.takes_keys else None, terms)
    label = section.selection.label
    if entry.where:
        where = (*section.selection.where, *terms.fragments(label).conditions(entry.where))
        section = replace(section, selection=replace(section.selection, where=where))
    if template:
        _check_call(entry, template, report)
        kinds = template.header.parameters
        arguments = {name: as_type(value, kinds.get(name, "text")) for name, value in entry.arguments.items()}
        return Part(entry.model_copy(update={"arguments": arguments}), section, template=template)
    columns, keys = (tuple(terms.value(label, text) for text in texts) for texts in (entry.columns, entry.by))
    return Part(entry, section, columns=columns, keys=keys)


def _check_call(entry: PartEntry, template: Template, report: ReportFile) -> None:
    header, summed = template.header, [*filter(None, [entry.total]), *entry.totals]
    for name in (*entry.columns, *entry.headings, *summed):
        if name not in header.columns:
            raise ValueError(f"{template.name} has no column {name}")
        if name in summed and header.columns[name].type not in NUMERIC:
            raise ValueError(f"{name} is no number, so it has no total")
    for name in header.parameters.keys() - report.parameters.keys() - entry.arguments.keys() - {TODAY}:
        raise ValueError(f"{template.name} takes {name}, which is neither a parameter nor among `arguments`")


def _texts(declared: ReportFile) -> Iterator[tuple[Location, str]]:
    """Every Jinja text, and every expression as one."""
    yield from ((("lead", code), text) for code, text in declared.lead.items())
    for kind in ("figures", "warnings", "assumptions", "gaps"):
        for place, each in enumerate(getattr(declared, kind)):
            texts = each.text.values() if isinstance(each, Remark) else [as_text(each.value)]
            yield from (((kind, place), text) for text in (*texts, as_text(each.when)))
    for location, _, entry in _entries(declared):
        yield from ((location, text) for text in (*entry.note.values(), *entry.empty.values()))
        yield location, as_text(entry.when)
