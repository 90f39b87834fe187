"""A report as one HTML page of slides."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment

from agent.results import Rows
from agent.wording.describer import Describer
from agent.wording.markdown import sentence
from agent.wording.rows import RowTexts
from companies.reports import Report, Section, title_in
from cypher.plan import Field, along

ROWS_IN_A_SECTION = 12
PAGE = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
    Path(__file__).with_suffix(".html").read_text("utf-8")
)


class _Part(NamedTuple):
    title: str
    figures: str = ""
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    note: str = ""


def render_deck(
    report: Report, subject: str, results: Sequence[Sequence[Rows]], footer: str, describer: Describer
) -> str:
    words = describer.words
    slides = [
        {
            "title": title_in(words.code, slide.title),
            "number": words.say("slide", number, len(report.slides)),
            "parts": [_part(section, rows, describer) for section, rows in zip(slide.sections, found, strict=True)],
        }
        for number, (slide, found) in enumerate(zip(report.slides, results, strict=True), 1)
    ]
    title = title_in(words.code, report.title)
    return PAGE.render(language=words.code, title=title, subject=subject, slides=slides, footer=footer)


def _part(section: Section, result: Rows, describer: Describer) -> _Part:
    words, texts = describer.words, RowTexts(result, describer)
    title = title_in(words.code, section.title)
    if not result.rows:
        return _Part(title, note=sentence(words.say("none")))
    # Every row would repeat the subject.
    columns = [column for column in texts.columns() if column != Field(None, along(section.to_subject))]
    rows = [texts.cells(row, columns) for row in result.rows[:ROWS_IN_A_SECTION]]
    figures = texts.figures()
    if section.to_subject:
        figures.insert(0, describer.counted(result.total, result.query.selection.label))
    note = words.say("shown", len(rows), result.total) if result.total > len(rows) else ""
    return _Part(title, " · ".join(figures), texts.headings(columns), rows, note)
