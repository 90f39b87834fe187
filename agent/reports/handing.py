"""Handing a report over as its asker wanted it: as the answer's own page, or as a file that the answer links to."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

from agent.answer import Answer
from agent.asker import Asker
from agent.planner.delivery import Delivery
from agent.reports.formats import render
from agent.reports.model import Layout, Report
from agent.reports.shelf import FileShelf
from agent.reports.slides import slides_of
from agent.reports.tabulating import MOST_ROWS
from agent.wording.markdown import escaped
from agent.wording.words import Words
from graphdb.errors import BrainError

# Rows of a table that no limit on length will cut.
SURE_TO_FIT = 10


def hand_over(
    report: Report, delivery: Delivery, answer: Answer, shelf: FileShelf | None, asker: Asker, words: Words
) -> None:
    """Changes the answer in place. If no file can be made, it keeps its facts and says why."""
    layout, unmet = _layout(delivery), list(_unmet(report, delivery, words))
    if delivery.format == "html":
        page = BytesIO()
        render(replace(report, gaps=[*report.gaps, *unmet]), "html", page, layout)
        answer.answer, answer.format = page.getvalue().decode(), "html"
        return
    try:
        if not shelf:
            raise BrainError(words.say("no_shelf"))
        answer.artifact_url = shelf.put(report, delivery.format, layout, asker)
        note = words.say("file_made", words.phrases["formats"][delivery.format])
    except BrainError as error:
        note, unmet, answer.status = words.say("file_failed", error), [], "unavailable"
    lead, *rest = answer.answer.split("\n\n", 1)
    answer.answer = "\n\n".join([lead, escaped(" ".join([note, *unmet])), *rest])


def _layout(delivery: Delivery) -> Layout:
    """A deck's pages are its slides, and the other way round."""
    length = delivery.layout.slides or delivery.layout.pages
    if delivery.format == "xlsx":
        return Layout()
    return Layout(slides=length) if delivery.format in ("html", "pptx") else Layout(pages=length)


def _unmet(report: Report, delivery: Delivery, words: Words) -> Iterator[str]:
    if delivery.unmet:
        yield words.say("other_formats", words.listed([f"“{each}”" for each in delivery.unmet]))
    if delivery.format == "xlsx" and delivery.layout != Layout():
        yield words.say("no_length")
    layout, most = _layout(delivery), MOST_ROWS[delivery.format]
    if layout.slides and (made := len(slides_of(report, layout))) != layout.slides:
        yield words.say("fewer_slides", made, layout.slides)
    if any(section.table and section.table.count > most for section in report.sections):
        yield f"{words.say('first_rows_only')} {words.say('all_in_a_workbook')}"
    elif layout != Layout() and any(each.table and each.table.count > SURE_TO_FIT for each in report.sections):
        yield f"{words.say('cut_to_fit')} {words.say('all_in_a_workbook')}"
