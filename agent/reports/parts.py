"""A report's sections as the texts that a page or a slide shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from agent.reports.model import Column, Report, Section, Table
from agent.reports.style import Style, dotted, printable, style_of

LONGEST_CELL = 600
# A page's writer holds the whole document in memory.
MOST_ROWS_ON_PAPER = 2000


@dataclass(frozen=True)
class Grid:
    """A stretch of a table, from row `start` of `count`. A card has no `headings`, and names in its first column."""

    headings: Sequence[str]
    is_numeric: Sequence[bool]
    rows: Sequence[Sequence[str]]
    count: int
    sums: Sequence[str]
    style: Style
    start: int = 0
    is_last: bool = True
    """Whether no further stretch is shown."""

    @property
    def cut(self) -> str:
        """The sentence that says that rows are left out, if any are."""
        shown = self.start + len(self.rows)
        return self.style.say("first", shown, self.count) if self.is_last and shown < self.count else ""

    @property
    def totals(self) -> Sequence[str]:
        """The closing row, if there is one."""
        if not self.is_last or not any(self.sums):
            return ()
        name = self.style.say("total_of_all", self.count) if self.cut else self.style.say("total")
        return [f"{name} {self.sums[0]}".strip(), *self.sums[1:]]

    @property
    def lines(self) -> list[Sequence[str]]:
        return list(filter(None, [self.headings, *self.rows, self.totals]))


@dataclass(frozen=True)
class Part:
    """Shown in this order: the title with its mark, the figures on one line, the notes, the chart, the grid."""

    title: str
    mark: str = ""
    figures: str = ""
    notes: Sequence[str] = ()
    chart: dict[str, Any] | None = None
    grid: Grid | None = None
    is_warning: bool = False

    def first(self, rows: int) -> "Part":
        """Or one more, if that is the last: saying that it is left out would take as much room."""
        grid = self.grid
        if not grid or grid.start + rows + 1 == grid.count:
            return self
        return replace(self, grid=replace(grid, rows=grid.rows[:rows]))


def parts_on_paper(report: Report, most_rows: int | None) -> list[Part]:
    style, rows = style_of(report.language), min(most_rows or MOST_ROWS_ON_PAPER, MOST_ROWS_ON_PAPER)
    sections = [part_of(section, style, rows) for section in report.sections]
    return [*warnings_of(report, style), *sections, *caveats_of(report, style)]


def part_of(section: Section, style: Style, most_rows: int, longest_cell: int = LONGEST_CELL) -> Part:
    table, notes = section.table, [printable(note) for note in section.notes]
    grid = _grid(table, style, most_rows, longest_cell) if table and table.count else None
    if grid and section.card and grid.count == 1:
        pairs = list(zip(grid.headings, grid.rows[0], strict=True))
        grid = Grid((), (False, False), pairs, len(pairs), (), style)
    if table and not grid and not notes:
        notes = [style.say("no_rows")]
    title, mark = printable(section.title), printable(section.mark)
    figures = dotted(*(f"{figure.name}: {figure.text}" for figure in section.figures))
    return Part(title, mark, figures, notes, section.chart, grid)


def warnings_of(report: Report, style: Style) -> list[Part]:
    """They come first, and are never cut."""
    notes = [printable(warning) for warning in report.warnings]
    return [Part(style.say("warnings"), notes=notes, is_warning=True)] if notes else []


def caveats_of(report: Report, style: Style) -> list[Part]:
    """They come last, and are never cut."""
    caveats = {"assumptions": report.assumptions, "gaps": report.gaps}
    return [Part(style.say(name), notes=list(map(printable, notes))) for name, notes in caveats.items() if notes]


def _grid(table: Table, style: Style, most_rows: int, longest_cell: int) -> Grid:
    def text(content: Any, column: Column) -> str:
        return printable(style.cell(content, column), longest_cell).replace("\n", " ")

    columns = table.columns
    rows = [list(map(text, row, columns)) for row in islice(table.rows, most_rows)]
    totals = table.totals if table.count > 1 else {}
    sums = [text(totals[index], column) if index in totals else "" for index, column in enumerate(columns)]
    headings = [style.heading(column) for column in columns]
    return Grid(headings, [column.is_numeric for column in columns], rows, table.count, sums, style)
