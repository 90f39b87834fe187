"""Declared reports, from `reports/NAME.yaml`: sections that are ordinary plans or templates, and words about them.

Texts are Jinja, and `when` and `value` are Jinja expressions. They see `subject` (its nodes), `label`, `today`, each
parameter, and each named section, with its `rows`, `count`, `total` and, for a template, `sums` by column.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from jinja2 import Environment, TemplateSyntaxError, meta
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, ValidationInfo, field_validator

from companies.terms import Terms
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
from cypher.templates import TODAY, TYPES, ParameterType, Template
from graphdb.declarations import Declaration, Declared, Location
from graphdb.schema import NUMERIC, Name

Titles = Annotated[dict[str, str], Field(min_length=1)]
Names = Annotated[
    tuple[Name, ...],
    BeforeValidator(
        lambda names: (names,) if isinstance(names, str) else names, json_schema_input_type=Name | list[Name]
    ),
]
GIVEN = ("subject", "label", "today")


def title_in(code: str, titles: Mapping[str, str]) -> str:
    return titles.get(code) or next(iter(titles.values()), "")


def _typed(value: Scalar, kind: ParameterType) -> Scalar:
    """YAML leaves `0.50`, `yes` and dates as text: only the parameter's type says what they are."""
    try:
        typed: Scalar = TypeAdapter(TYPES[kind]).validate_python(str(value))
    except ValidationError as error:
        raise ValueError(f"{value} is no {kind}") from error
    return typed


class SectionEntry(Declared):
    title: Titles
    of: str = Field(description="A label or a term: those of its nodes that are related to the subject.")
    total: str | None = Field(None, description="A value to sum over all of them.")


class PartEntry(Declared):
    title: Titles
    name: Name | None = Field(None, description="What texts and expressions call it.")
    of: str | None = Field(None, description="A label or a term. With a template, whose keys it is run for.")
    where: str | None = Field(None, description="A fragment that narrows `of`.")
    by: tuple[str, ...] = Field((), description="Values to group by, for a count and the total of each group.")
    template: str | None = Field(None, description="Its parameters are the report's of the same name.")
    arguments: dict[Name, int | Scalar] = Field({}, description="Fixed values for the template's other parameters.")
    total: str | None = Field(None, description="A value, or a template's column, to sum over all rows.")
    totals: Names = Field((), description="Further columns of a template to sum.")
    columns: tuple[str, ...] = Field((), description="The values, or the template's columns, to show.")
    headings: dict[Name, Titles] = Field({}, description="By column of a template.")
    subjects: Names = Field((), alias="for", description="The subject labels that it is for; by default, all.")
    when: str | None = Field(None, description="It is shown only if this holds; `false` keeps it for texts alone.")
    mark: Literal["recorded", "inferred"] | None = None
    note: dict[str, str] = Field({}, description="What to say above it.")
    empty: dict[str, str] = Field({}, description="What to say if it has no rows.")
    whole: bool = Field(False, description="An answer lists all the rows of its template, however many.")
    main: bool = Field(False, description="Its template's rows are the answer's `table`.")
    chart: bool = Field(False, description="Draw it: the first column against the total.")
    words: dict[str, str] = Field({}, description="By language, further phrases that ask for it, between commas.")


class SlideEntry(Declared):
    title: Titles
    sections: tuple[PartEntry, ...]


class Parameter(Declared):
    title: Titles
    type: ParameterType = "number"
    unit: str | None = Field(None, description="In a question, a number with this unit gives it.")
    default: int | Scalar | None = None
    required: bool = True
    least: float | None = None
    most: float | None = None

    @field_validator("default")
    @classmethod
    def _has_the_type(cls, value: Scalar | None, info: ValidationInfo) -> Scalar | None:
        return None if value is None else _typed(value, info.data.get("type", "text"))

    def allows(self, number: float) -> bool:
        return (self.least is None or number >= self.least) and (self.most is None or number <= self.most)


class Remark(Declared):
    text: Titles
    when: str | None = None


class FigureEntry(Declared):
    title: Titles
    value: str
    type: Literal["text", "integer", "number", "money", "date"] = "number"
    unit: str | None = None
    when: str | None = None


class ReportFile(Declared):
    title: Titles
    purpose: dict[str, str] = Field({}, description="What it is for, in the list of reports.")
    subject: Names = Field((), description="The label or labels that it may be about; none, for the whole company.")
    parameters: dict[Name, Parameter] = Field({}, description="What it takes, beside its subject.")
    lead: dict[str, str] = Field({}, description="The answer in a few sentences; by default, the key figures.")
    general: bool = Field(False, description="A file or deck about its subject, and nothing more, is this report.")
    words: dict[str, str] = Field({}, description="By language, phrases of a request that change nothing.")
    figures: tuple[FigureEntry, ...] = ()
    warnings: tuple[Remark, ...] = ()
    assumptions: tuple[Remark, ...] = ()
    gaps: tuple[Remark, ...] = ()
    sections: tuple[PartEntry, ...] = ()
    slides: tuple[SlideEntry, ...] = Field((), description="Sections in titled groups.")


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
    known = {*GIVEN, *declared.parameters, *(entry.name for _, _, entry in entries)}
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
        arguments = {name: _typed(value, kinds.get(name, "text")) for name, value in entry.arguments.items()}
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
            texts = each.text.values() if isinstance(each, Remark) else [f"{{{{ {each.value} }}}}"]
            yield from (((kind, place), text) for text in (*texts, f"{{{{ {each.when} }}}}"))
    for location, _, entry in _entries(declared):
        yield from ((location, text) for text in (*entry.note.values(), *entry.empty.values()))
        yield location, f"{{{{ {entry.when} }}}}"


def check_text(text: str, known: set[str | None]) -> None:
    """A misspelt name would make a warning never appear."""
    try:
        unknown = meta.find_undeclared_variables(Environment().parse(text)) - known
    except TemplateSyntaxError as error:
        raise ValueError(f"cannot read {text!r}: {error}") from error
    if unknown:
        raise ValueError(f"{min(unknown)} is neither a parameter nor the name of a section")
