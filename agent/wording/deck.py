"""A report as one HTML page of slides."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment

from agent.results import Rows
from agent.wording.results import Teller
from agent.wording.words import Words
from companies.reports import Report, Section, Titles
from cypher.plan import Field, along

ROWS_ON_A_SLIDE = 12
PAGE = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
    Path(__file__).with_suffix(".html").read_text("utf-8")
)


def render_deck(
    report: Report, subject: str, results: Sequence[Sequence[Rows]], footer: str, words: Words, teller: Teller
) -> str:
    def local(titles: Titles) -> str:
        return titles.get(words.code) or next(iter(titles.values()))

    def part(section: Section, result: Rows) -> Mapping[str, object]:
        columns, headings = teller.columns(result)
        # Every row would repeat the subject.
        kept = [0, *(n for n, column in enumerate(columns, 1) if column != Field(None, along(section.to_subject)))]
        rows = [teller.cells(result, row, columns) for row in result.rows[:ROWS_ON_A_SLIDE]]
        cut = words.say("shown", len(rows), result.total) if result.total > len(rows) else ""
        counted = [words.plain(result.total)] * bool(section.to_subject)
        return {
            "title": local(section.title),
            "figures": " · ".join([*counted, *teller.figures(result)]) if rows else "",
            "headings": [headings[n] for n in kept],
            "rows": [[row[n] for n in kept] for row in rows],
            "note": cut if rows else f"{words.say('none').capitalize()}.",
        }

    slides = [
        {
            "title": local(slide.title),
            "number": words.say("slide", number, len(report.slides)),
            "parts": [part(*each) for each in zip(slide.sections, found, strict=True)],
        }
        for number, (slide, found) in enumerate(zip(report.slides, results, strict=True), 1)
    ]
    return PAGE.render(language=words.code, title=local(report.title), subject=subject, slides=slides, footer=footer)
