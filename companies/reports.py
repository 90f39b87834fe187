"""Reports about one entity, from `reports/NAME.yaml`: slides of lists that are ordinary plans."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from companies.terms import Terms
from cypher.plan import Aggregate, Condition, Listing, Rank, Selection, Step, along, reaches
from graphdb.declarations import Declaration, Declared
from graphdb.schema import NUMERIC, Name

Titles = Annotated[dict[str, str], Field(min_length=1)]


def title_in(code: str, titles: Titles) -> str:
    return titles.get(code) or next(iter(titles.values()))


class SectionEntry(Declared):
    title: Titles
    of: str
    total: str | None = None


class SlideEntry(Declared):
    title: Titles
    sections: tuple[SectionEntry, ...]


class ReportFile(Declared):
    title: Titles
    subject: Name
    slides: tuple[SlideEntry, ...]


@dataclass(frozen=True)
class Section:
    title: Titles
    selection: Selection
    to_subject: tuple[Step, ...]
    measures: tuple[Aggregate, ...]

    def about(self, subject: Condition) -> Listing:
        anchor = reaches(along(self.to_subject, (subject,))) if self.to_subject else subject
        where = (*self.selection.where, anchor)
        return Listing(Selection(self.selection.label, where, self.selection.rank), measures=self.measures)


@dataclass(frozen=True)
class Slide:
    title: Titles
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Report:
    title: Titles
    subject: str
    slides: tuple[Slide, ...]


def load_report(file: Path, terms: Terms) -> Report:
    declaration = Declaration.read(file)
    declared = declaration.parse(ReportFile)
    with declaration.at("subject"):
        terms.fragments(declared.subject)
    slides = []
    for index, slide in enumerate(declared.slides):
        sections = []
        for place, section in enumerate(slide.sections):
            with declaration.at("slides", index, "sections", place):
                sections.append(section_of(section, declared.subject, terms))
        slides.append(Slide(slide.title, tuple(sections)))
    return Report(declared.title, declared.subject, tuple(slides))


def section_of(entry: SectionEntry, subject: str, terms: Terms) -> Section:
    meaning = terms.meaning(entry.of)
    route = terms.paths.between(meaning.label, subject)
    if not route and meaning.label != subject:
        raise ValueError(f"no path leads from {meaning.label} to {subject}")
    dated = terms.habits[meaning.label].date
    total = terms.typed(meaning.label, entry.total, NUMERIC)
    return Section(
        entry.title,
        Selection(meaning.label, meaning.conditions, Rank(dated, count=None) if dated else None),
        route.steps if route else (),
        (Aggregate("sum", total),) if total else (),
    )
