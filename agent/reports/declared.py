"""Running a declared report, and putting its words around the rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from agent.answer import Table as ShownTable
from agent.charts.chart import Point
from agent.charts.fitting import bar_chart
from agent.evidence import Found
from agent.planner.outcomes import ReportRequest
from agent.reports.model import Column, Figure, Report, Section, Table
from agent.reports.tables import sum_of, table_of_template, text_of, unit_of
from agent.reports.tabulating import Tabulating
from agent.reports.texts import Amount, amount_of, evaluated, rendered, seen_row
from agent.results import Groups, Result, Rows, TemplateRows, native
from agent.running import ROWS_SHOWN, NotHeldError, Run
from agent.wording.markdown import sentence, sentences
from agent.wording.templates import data_of
from agent.wording.words import Words
from companies.report_file import FigureEntry, Remark
from companies.reports import Part
from companies.texts import title_in
from cypher.plan import Field, Listing, Selection, Value, along
from graphdb.schema import NUMERIC, node_id


@dataclass
class Seen:
    """A section, as texts and expressions see it. Everything is None if the sources do not hold it."""

    rows: Sequence[Any] = ()
    count: int | None = None
    total: float | None = None
    sums: Mapping[str, float | None] = field(default_factory=dict)


class DeclaredReport:
    """Making one runs its queries; `worded` needs what the last look at the graph then found."""

    def __init__(self, request: ReportRequest, run: Run, tabulating: Tabulating, words: Words, today: date) -> None:
        report = words.company.reports[request.report]
        self._request, self._run, self._tabulating, self._words = request, run, tabulating, words
        self._declared, self._parts = report.declared, report.parts[request.label]
        self._not_held: dict[int, str] = {}
        if request.subject and request.label:
            run.gathering.named |= dict.fromkeys((request.label, key) for key in request.subject.keys)
        self.results = {place: result for place in range(len(self._parts)) if (result := self._result(place))}
        self._tables = {place: self._table(self._parts[place], result) for place, result in self.results.items()}
        self._context: dict[str, Any] = dict.fromkeys(self._declared.parameters) | dict(request.arguments)
        self._context |= {"label": request.label, "today": today}
        for place, part in enumerate(self._parts):
            if part.entry.name:
                self._context[part.entry.name] = self._seen(part, self.results.get(place))

    def worded(self, found: Found, gaps: Sequence[str], notes: Sequence[str]) -> Report:
        request, declared, words = self._request, self._declared, self._words
        keys = request.subject.keys if request.subject else ()
        self._context["subject"] = subject = [found.named[node_id(request.label or "", key)] for key in keys]
        figures = [self._figure(entry) for entry in declared.figures if self._holds(entry.when)]
        places = [
            each for each in request.parts or range(len(self._parts)) if self._holds(self._parts[each].entry.when)
        ]
        title, subtitle = title_in(words.code, declared.title), words.listed([words.plain(node) for node in subject])
        summary = [f"{title}: {subtitle}" if subject else title, *(f"{each.name}: {each.text}" for each in figures)]
        unmet = [words.say("no_section", words.listed([f"“{each}”" for each in request.unmet]))] * bool(request.unmet)
        return Report(
            title,
            subtitle,
            words.code,
            lead=self._text(declared.lead) or sentences(summary),
            figures=figures,
            warnings=[*self._remarks(declared.warnings), *unmet],
            assumptions=[*self._remarks(declared.assumptions), *notes],
            gaps=[*self._remarks(declared.gaps), *dict.fromkeys(self._not_held.values()), *gaps],
            sections=[self._section(place) for place in places],
        )

    def reading(self, report: Report) -> str:
        words, parameters = self._words, self._declared.parameters
        given = [(parameters[name], value) for name, value in self._request.arguments]
        details = [
            f"{title_in(words.code, each.title)}: {text_of(value, Column('', unit=each.unit), words)}"
            for each, value in given
        ]
        details += [section.title for section in report.sections if self._request.parts]
        text = words.say("read_template", report.subtitle, report.title) if report.subtitle else report.title
        return sentence(f"{text} ({'; '.join(details)})" if details else text)

    def main_table(self) -> ShownTable | None:
        for place, result in self.results.items():
            entry = self._parts[place].entry
            if entry.main and isinstance(result, TemplateRows) and self._holds(entry.when):
                return data_of(result, self._words, entry.columns, None if entry.whole else ROWS_SHOWN)
        return None

    def _result(self, place: int) -> Result | None:
        part = self._parts[place]
        query = part.query(self._request.subject, dict(self._request.arguments))
        try:
            if not isinstance(query, Listing):
                return self._run.result(query)
            # A column or an order that no source gives is no reason to leave the rows out.
            self._run.check_held(Listing(Selection(query.selection.label, query.selection.where)))
            return self._run.listing(query, only_asked=bool(part.columns) or _is_hidden(part))
        except NotHeldError as error:
            self._not_held[place] = self._words.not_held(error.label, error.name)
            return None

    def _table(self, part: Part, result: Result) -> Table | None:
        entry = part.entry
        match result:
            case _ if _is_hidden(part):
                return None
            case Rows() if result.rows:
                totals = {measure.value: cell for measure, cell in result.measures.items() if measure.value}
                return self._tabulating.of_rows(result, part.columns or self._usual_columns(part, result), totals)
            case Groups() if result.groups:
                return self._tabulating.of_groups(result)
            case TemplateRows() if result.rows:
                headings = {name: title_in(self._words.code, titles) for name, titles in entry.headings.items()}
                summed = [*filter(None, [entry.total]), *entry.totals]
                return table_of_template(result, self._words, entry.columns, headings, summed)
        return None

    def _usual_columns(self, part: Part, result: Rows) -> list[Value]:
        """Without the subject, which every row would repeat."""
        subject = Field(None, along(part.section.to_subject))
        return [each for each in self._tabulating.columns(result) if each != subject]

    def _seen(self, part: Part, result: Result | None) -> Seen:
        match result:
            case Rows():
                label, total = result.query.selection.label, None
                for measure, cell in result.measures.items():
                    total = amount_of(cell.value, cell.unit, self._words.kind(measure, label).type, self._words)
                return Seen([row.node for row in result.rows], result.total, total)
            case Groups():
                figures = [[cell.value for cell in group.measures.values()] for group in result.groups]
                rows = [
                    {"key": group.keys[0], "total": each[0], "count": each[-1]}
                    for group, each in zip(result.groups, figures, strict=True)
                ]
                return Seen(rows, result.total)
            case TemplateRows():
                columns = result.template.header.columns
                numeric = {name: each for name, each in columns.items() if each.type in NUMERIC}
                sums = {
                    name: amount_of(sum_of(row[name] for row in result.rows), each.unit, each.type, self._words)
                    for name, each in numeric.items()
                }
                rows = [seen_row(row, result.template, self._words) for row in result.rows]
                return Seen(rows, len(rows), sums.get(part.entry.total or ""), sums)
        return Seen()

    def _section(self, place: int) -> Section:
        part, words, table = self._parts[place], self._words, self._tables.get(place)
        entry, result = part.entry, self.results.get(place)
        notes = [self._text(entry.note)]
        if not table:
            notes.append(self._not_held.get(place) or self._text(entry.empty) or sentence(words.say("none")))
        section = Section(
            title_in(words.code, entry.title),
            list(filter(None, notes)),
            table=table,
            mark=words.say(entry.mark) if entry.mark else "",
            group=title_in(words.code, part.group),
            card=isinstance(result, Rows) and result.total == 1 and part.is_the_subject(self._request.label),
            whole=entry.whole,
        )
        return replace(section, chart=self._chart(section.title, table)) if entry.chart and table else section

    def _chart(self, title: str, table: Table) -> dict[str, Any] | None:
        numeric = [place for place, column in enumerate(table.columns) if place and column.is_numeric]
        if (place := next(iter([*table.totals, *numeric]), None)) is None:
            return None
        points = [
            Point(self._words.plain(row[0]), value, text_of(value, table.columns[place], self._words))
            for row in table.rows
            if isinstance(value := row[place], int | float)
        ]
        return bar_chart(title, points, self._words, table.count)

    def _figure(self, entry: FigureEntry) -> Figure:
        words, value = self._words, native(self._value(entry.value))
        column = Column("", entry.type, unit_of(entry.unit, words))
        is_typed = entry.type != "text" and isinstance(value, int | float | date)
        content = float(value) if isinstance(value, Amount) else value if is_typed else None
        text = text_of(content, column, words) if is_typed else words.plain(value)
        return Figure(title_in(words.code, entry.title), text, content, entry.type, column.unit)

    def _remarks(self, remarks: Sequence[Remark]) -> Iterator[str]:
        return filter(None, (self._text(each.text) for each in remarks if self._holds(each.when)))

    def _holds(self, expression: str | None) -> bool:
        return expression is None or bool(self._value(expression))

    def _value(self, expression: str) -> Any:
        return evaluated(expression, self._context, self._words)

    def _text(self, texts: dict[str, str]) -> str:
        return rendered(title_in(self._words.code, texts), self._context, self._words)


def _is_hidden(part: Part) -> bool:
    return part.entry.when == "false"
