"""The answer to any question as a report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.answer import Answer
from agent.answer import Table as ShownTable
from agent.charts.fitting import chart_of
from agent.fetching import COUNT
from agent.reports.model import Column, Figure, Report, Section, Table
from agent.reports.tables import figure_of, text_of
from agent.results import Cell, Groups, Result, Rows, Sides, TemplateRows
from agent.wording.describer import Describer
from agent.wording.markdown import capitalised, unescaped
from agent.wording.templates import render_template
from agent.wording.worded import Worded

LONGEST_TITLE = 90


def report_of_results(
    results: Sequence[Result],
    tables: Sequence[Table | None],
    told: Sequence[Worded],
    lead: str,
    describer: Describer,
) -> Report:
    """`lead` is Markdown."""
    words, sections = describer.words, []
    for result, table, worded in zip(results, tables, told, strict=True):
        is_alone, table = len(results) == 1, table or _plain_table(worded.table)
        sections.append(
            Section(
                capitalised(_title(result, describer)),
                [
                    *([] if is_alone else [unescaped(worded.lead)]),
                    *_prose(_beside_the_table(result, worded, describer)),
                ],
                list(_figures(result, table, describer)),
                table,
                chart_of(result, describer),
                card=isinstance(result, Rows) and result.total == 1,
            )
        )
    title, subtitle = capitalised(words.listed([_title(result, describer) for result in results])), ""
    if len(title) > LONGEST_TITLE:
        nouns = dict.fromkeys(_noun(each, describer) for each in results)
        title, subtitle = capitalised(words.listed(list(nouns))), title
    figures = [figure for section in sections for figure in section.figures[: None if len(sections) == 1 else 1]]
    if len(sections) == 1:
        sections = [replace(sections[0], figures=())]
    return Report(title, subtitle, words.code, unescaped(lead), figures, sections=sections)


def report_of_answer(question: str, answer: Answer, code: str) -> Report:
    """For an answer that no plan gave, such as a passage of a document."""
    lead, *rest = answer.answer.split("\n\n")
    title, notes = capitalised(question.strip(" .")), _prose(rest)
    table = _plain_table(answer.table)
    sections = [Section(title, notes, table=table)] if notes or table else []
    return Report(title, language=code, lead=unescaped(lead), sections=sections)


def _plain_table(data: ShownTable | None) -> Table | None:
    if not data:
        return None
    is_numeric = [_are_numbers([row[place] for row in data.rows]) for place in range(len(data.columns))]
    columns = [
        Column(capitalised(name), "number" if numeric else "text")
        for name, numeric in zip(data.columns, is_numeric, strict=True)
    ]
    rows = [
        [value if numeric or value is None else str(value) for value, numeric in zip(row, is_numeric, strict=True)]
        for row in data.rows
    ]
    return Table(columns, rows, data.total)


def _are_numbers(values: Sequence[object]) -> bool:
    known = [value for value in values if value is not None]
    return bool(known) and all(type(value) in (int, float) for value in known)


def _beside_the_table(result: Result, worded: Worded, describer: Describer) -> list[str]:
    if isinstance(result, Rows):
        return [render_template(each, describer.words) for each in result.explanations]
    is_worded = isinstance(result, TemplateRows) and result.template.header.wording
    return worded.blocks if is_worded or not worded.table else []


def _prose(blocks: Sequence[str]) -> list[str]:
    lines = (line for block in blocks for line in block.splitlines())
    return [unescaped(line.removeprefix("- ")) for line in lines if line.strip() and not line.startswith("|")]


def _title(result: Result, describer: Describer) -> str:
    words = describer.words
    match result:
        case Rows():
            return describer.selection(result.query.selection)
        case Groups(query):
            label, things = query.selection.label, describer.selection(query.selection)
            if COUNT not in query.measures:
                things = words.say("of", words.listed([words.name_of(each, label) for each in query.measures]), things)
            return words.say("by", things, words.listed([words.name_of(key, label) for key in query.keys]))
        case Sides():
            sides = [describer.selection(side.query.selection) for side in (result.first, result.second)]
            return words.say("against", *sides)
        case TemplateRows():
            return _noun(result, describer)


def _noun(result: Result, describer: Describer) -> str:
    if isinstance(result, TemplateRows):
        phrases = describer.words.vocabulary.templates.get(result.template.name)
        return phrases[0] if phrases else result.template.name.replace("_", " ")
    query = result.first.query if isinstance(result, Sides) else result.query
    return describer.words.noun(query.selection.label, plural=True)


def _figures(result: Result, table: Table | None, describer: Describer) -> Iterator[Figure]:
    words, summed = describer.words, []
    if isinstance(result, Rows):
        label = result.query.selection.label
        if result.total != 1:
            yield figure_of(words.noun(label, plural=True), Cell(result.total), COUNT, label, words)
        for measure, cell in result.measures.items():
            if measure != COUNT:
                summed.append(cell.value)
                yield figure_of(describer.value(measure, label), cell, measure, label, words)
    if not table or table.count == 1:
        return
    for place, total in table.totals.items():
        column = table.columns[place]
        if total not in summed:
            name = column.heading if isinstance(result, Groups) else words.say("total_of", column.heading.lower())
            yield Figure(capitalised(name), text_of(total, column, words), total, column.type, column.unit)
