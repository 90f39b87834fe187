"""A report as a workbook: a summary, and a sheet with all the rows of each table. Rows stream to disk."""

import math
import re
import time
from collections.abc import Sequence
from functools import cache
from itertools import chain, count, islice
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname, xl_range

from agent.charts.chart import Chart
from agent.reports.formats.cells import format_of, write_content, write_text
from agent.reports.formats.xlsx_chart import native_chart
from agent.reports.measures import ems, text_height
from agent.reports.model import Column, Figure, Layout, Report, Section, Table
from agent.reports.parts import caveats_of, warnings_of
from agent.reports.style import ACCENT, ACCENT_SOFT, FONT, LINE, MUTED, WARN, WARN_SOFT, WHITE, printable, style_of

OPTIONS = {"constant_memory": True, "remove_timezone": True, "nan_inf_to_errors": True}
LONGEST_NAME, MOST_ROWS, TALLEST_ROW, A4 = 31, 1_048_000, 409, 9
HEADINGS_ROW, SAMPLE, WIDEST, ROWS_IN_A_TURN = 2, 300, 60, 4
# In characters, and the same in points.
SUMMARY_WIDTHS, SUMMARY_POINTS = (38, 22, 36), 490
LOOKS: dict[str, dict[str, Any]] = {
    "title": {"font_size": 18, "bold": True, "font_color": ACCENT},
    "section": {"font_size": 13, "bold": True, "font_color": ACCENT, "valign": "bottom"},
    "lead": {"font_size": 12},
    "text": {},
    "figure": {"bold": True},
    "muted": {"font_color": MUTED},
    "warning": {"font_color": WARN, "bg_color": WARN_SOFT},
    "heading": {"bold": True, "font_color": WHITE, "bg_color": ACCENT, "text_wrap": True},
    "cell": {"bottom": 1, "bottom_color": LINE},
    "total": {"bold": True, "bg_color": ACCENT_SOFT, "top": 1, "top_color": ACCENT},
}


def write(report: Report, destination: BinaryIO, layout: Layout) -> None:
    # A folder of its own, so that nothing is left behind if the rows fail.
    with TemporaryDirectory() as folder:
        workbook = Workbook(destination, OPTIONS | {"tmpdir": folder})
        _Book(workbook, report, layout).write()
        workbook.close()


class _Book:
    def __init__(self, workbook: Any, report: Report, layout: Layout) -> None:
        self._workbook, self._report, self._layout, self._style = workbook, report, layout, style_of(report.language)
        self._look = cache(self._new_look)
        self._summary, self._row = self._sheet(self._style.say("summary")), 0

    def write(self) -> None:
        report = self._report
        about = {"title": report.title, "subject": report.subtitle, "comments": report.provenance}
        about |= {"author": report.company, "company": report.company}
        self._workbook.set_properties({name: printable(text, 255) for name, text in about.items()})
        sheets = [self._sheet(each.title) if each.table and each.table.count else None for each in report.sections]
        self._write_summary(sheets)
        for section, sheet in zip(report.sections, sheets, strict=True):
            if sheet and section.table:
                self._write_table(sheet, section, section.table)

    def _new_look(self, name: str, **more: Any) -> Any:
        return self._workbook.add_format({"font_name": FONT, "font_size": 10, "valign": "vcenter"} | LOOKS[name] | more)

    def _sheet(self, title: str) -> Any:
        taken = {"history", *(sheet.name.lower() for sheet in self._workbook.worksheets())}  # Excel keeps the first
        legal = " ".join(re.sub(r"[\[\]:*?/\\\U00010000-\U0010ffff]", " ", printable(title)).split())
        endings = chain([""], (f" ({number})" for number in count(2)))
        names = ((legal[: LONGEST_NAME - len(end)].strip("' ") or self._style.say("rows")) + end for end in endings)
        sheet = self._workbook.add_worksheet(next(name for name in names if name.lower() not in taken))
        sheet.hide_gridlines(2)
        sheet.set_paper(A4)
        sheet.fit_to_pages(1, self._layout.pages or 0)
        sheet.set_footer("&L&8&A&R&8" + self._style.say("page", "&P", "&N"))
        return sheet

    def _write_summary(self, sheets: Sequence[Any]) -> None:
        report, style = self._report, self._style
        for column, width in enumerate(SUMMARY_WIDTHS):
            self._summary.set_column(column, column, width)
        self._line(report.title, "title")
        self._line(report.subtitle, "muted")
        self._line(report.lead, "lead")
        self._figures(report.figures)
        for part in warnings_of(report, style):
            self._block(part.title, part.notes, "warning")
        for section, sheet in zip(report.sections, sheets, strict=True):
            is_empty = section.table and not sheet and not section.notes
            self._block(_marked(section), [style.say("no_rows")] if is_empty else section.notes)
            self._figures(section.figures)
            if sheet and section.table:
                link, text = (
                    f"internal:{quote_sheetname(sheet.name)}!A1",
                    style.say("sheet", sheet.name, section.table.count),
                )
                self._summary.write_url(self._row, 0, link, self._look("text", font_color=ACCENT, underline=1), text)
                self._row += 1
            if section.chart:
                self._chart(Chart.of(section.chart))
        for part in caveats_of(report, style):
            self._block(part.title, part.notes)
        if report.provenance:
            self._block(style.say("sources"), [report.provenance], "muted")

    def _block(self, title: str, notes: Sequence[str], look: str = "text") -> None:
        self._row += 1
        self._line(title, "section")
        for note in notes:
            self._line(note, look)

    def _line(self, text: str, name: str) -> None:
        if not text:
            return
        look, size = self._look(name, text_wrap=True), LOOKS[name].get("font_size", 10)
        self._summary.set_row(self._row, min(text_height(text, SUMMARY_POINTS, size) + 6, TALLEST_ROW))
        self._summary.merge_range(self._row, 0, self._row, len(SUMMARY_WIDTHS) - 1, "", look)
        write_text(self._summary, self._row, 0, text, look)
        self._row += 1

    def _figures(self, figures: Sequence[Figure]) -> None:
        for figure in figures:
            column = Column(figure.name, figure.type, figure.unit)
            is_typed = figure.value is not None and figure.type != "text"
            name = self._style.heading(column if is_typed else Column(figure.name))
            look = self._look(
                "cell", bold=True, align="right", text_wrap=True, num_format=format_of(column, [figure.value])
            )
            write_text(self._summary, self._row, 0, name, self._look("cell", text_wrap=True))
            write_content(self._summary, self._row, 1, figure.value if is_typed else figure.text, look)
            self._row += 1

    def _write_table(self, sheet: Any, section: Section, table: Table) -> None:
        style, columns, rows = self._style, table.columns, islice(table.rows, MOST_ROWS)
        sample = list(islice(rows, SAMPLE))
        write_text(sheet, 0, 0, _marked(section) or self._report.title, self._look("section"))
        cut = style.say("first", MOST_ROWS, table.count) if table.count > MOST_ROWS else ""
        write_text(sheet, 1, 0, f"{cut} {self._report.provenance}".strip(), self._look("muted", font_size=9))
        sheet.set_row(HEADINGS_ROW, 30)
        looks, totals, widths = [], [], []
        for index, column in enumerate(columns):
            contents = [*(row[index] for row in sample), table.totals.get(index)]
            heading, side = style.heading(column), "right" if column.is_numeric else "left"
            width = (
                max(ems(heading) / 1.5 + 2, *(ems(style.cell(each, column)[:WIDEST]) for each in contents)) * 1.9 + 3
            )
            shape = {"num_format": format_of(column, contents), "align": side, "indent": 1}
            looks.append(self._look("cell", text_wrap=width > WIDEST, **shape))
            totals.append(self._look("total", **shape))
            widths.append(min(width, WIDEST))
            sheet.set_column(index, index, widths[-1])
            write_text(
                sheet, HEADINGS_ROW, index, heading, self._look("heading", align=side, indent=1 + column.is_numeric)
            )
        last, sums = HEADINGS_ROW, dict.fromkeys(table.totals, 0.0)
        for last, row in enumerate(chain(sample, rows), HEADINGS_ROW + 1):
            for index, content in enumerate(row):
                write_content(sheet, last, index, content, looks[index])
                if index in sums and isinstance(content, int | float):
                    sums[index] += content
            if last % ROWS_IN_A_TURN == 0:
                time.sleep(0)  # or each step of another's question would wait 5 ms for the interpreter
        if table.totals:
            self._write_totals(sheet, last, table, sums, totals)
        sheet.autofilter(HEADINGS_ROW, 0, last, len(columns) - 1)
        sheet.freeze_panes(HEADINGS_ROW + 1, 0)
        sheet.repeat_rows(HEADINGS_ROW)
        if sum(widths) > sum(SUMMARY_WIDTHS):
            sheet.set_landscape()

    def _write_totals(self, sheet: Any, last: int, table: Table, sums: dict[int, float], looks: Sequence[Any]) -> None:
        """A total that is its column's sum follows the filters. An empty row keeps it out of sorting."""
        sheet.set_row(last + 1, 4)
        sheet.write_blank(last + 1, 0, None, self._look("text"))
        for index, look in enumerate(looks):
            total = table.totals.get(index)
            if total is not None and math.isclose(total, sums[index], rel_tol=1e-12, abs_tol=0.001):
                cells = xl_range(HEADINGS_ROW + 1, index, last, index)
                sheet.write_formula(last + 2, index, f"=SUBTOTAL(109,{cells})", look, total)
            else:
                write_content(
                    sheet, last + 2, index, self._style.say("total") if total is None and not index else total, look
                )

    def _chart(self, chart: Chart) -> None:
        native = native_chart(chart, self._workbook, self._sheet(self._style.say("chart")))
        rows = 15 if chart.kind == "line" else 4 + len(chart.points)
        native.set_size({"width": 670, "height": 20 * rows})
        self._summary.insert_chart(self._row + 1, 0, native, {"description": printable(chart.caption)})
        self._row += rows + 1


def _marked(section: Section) -> str:
    return f"{section.title} ({section.mark})" if section.mark else section.title
