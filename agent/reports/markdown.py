"""A report as the text of an answer."""

from collections.abc import Iterator, Sequence

from agent.reports.model import Report, Section
from agent.reports.tables import text_of, texts_of
from agent.wording.markdown import bullets, escaped, table
from agent.wording.words import Words

ROWS_IN_A_SECTION = 25


def opening(report: Report, words: Words) -> list[str]:
    return [escaped(report.lead), *_listed(words.say("warnings"), report.warnings)]


def body(report: Report, words: Words) -> list[str]:
    figures = _listed(words.say("key_figures"), [f"{each.name}: {each.text}" for each in report.figures])
    return [*figures, *(block for section in report.sections for block in _section(section, words))]


def closing(report: Report, words: Words) -> list[str]:
    return [*_listed(words.say("assumptions"), report.assumptions), *_listed(words.say("gaps"), report.gaps)]


def _listed(title: str, texts: Sequence[str]) -> list[str]:
    return [f"**{escaped(title)}**", bullets(texts)] if texts else []


def _section(section: Section, words: Words) -> Iterator[str]:
    yield f"### {escaped(section.title)}" + (f" ({escaped(section.mark)})" if section.mark else "")
    yield from map(escaped, section.notes)
    if not (data := section.table):
        return
    rows = texts_of(data, words, None if section.whole else ROWS_IN_A_SECTION)
    shown = len(rows)
    if data.totals and data.count > 1:
        totals = [text_of(data.totals.get(place), column, words) for place, column in enumerate(data.columns)]
        rows.append([totals[0] or words.say("total").capitalize(), *totals[1:]])
    yield table([column.heading for column in data.columns], rows)
    if data.count > shown:
        yield f"{words.say('shown', shown, words.plain(data.count))} {words.say('all_in_a_workbook')}"
