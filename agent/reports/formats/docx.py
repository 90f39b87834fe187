"""A report as a Word document on A4, with real headings, tables, charts and page numbers."""

from collections.abc import Sequence
from copy import deepcopy
from math import ceil
from typing import Any, BinaryIO

from docx import Document
from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.opc.part import Part as PackagePart
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt
from pptx.chart.chart import Chart as ChartMarkup
from pptx.oxml import parse_xml as parse_chart

from agent.charts.chart import Chart
from agent.reports import measures
from agent.reports.formats.office import NativeChart, describe
from agent.reports.formats.word_styles import restyle
from agent.reports.measures import SIZE, ruling, shortened, text_height, without_charts
from agent.reports.model import Figure, Layout, Report
from agent.reports.parts import Grid, Part, parts_on_paper
from agent.reports.style import dotted, printable, style_of

A4, MARGIN, BOTTOM_MARGIN = (595.3, 841.9), 48, 64
TILES_IN_A_ROW, TILE_HEIGHT = 4, 58
# Text is 10 points high, unless the report must fit on so many pages.
SCALES = (10 / SIZE, 9 / SIZE, 8 / SIZE, 7.5 / SIZE, 7 / SIZE, 6.5 / SIZE, 6 / SIZE)
# Of a page; word processors differ in how they set it.
SURELY_FITS, ROWS_ON_A_PAGE, ENOUGH_ROWS = 0.98, 60, 3
# In points: a heading here is lower than on a slide.
HEADING_SAVES = 4
# Word's flags for the edges of a table that its style sets apart.
FIRST_ROW, LAST_ROW, FIRST_COLUMN = 0x20, 0x40, 0x80


def write(report: Report, destination: BinaryIO, layout: Layout) -> None:
    parts = parts_on_paper(report, layout.pages and layout.pages * ROWS_ON_A_PAGE)
    upright = (A4[0] - 2 * MARGIN) / SCALES[0]
    is_wide = not layout.pages and any(part.grid and ruling(part.grid, upright).size < 0.75 * SIZE for part in parts)
    scale, parts = _fitted(report, parts, layout.pages) if layout.pages else (SCALES[0], parts)
    pages = _Pages(report, scale, is_wide)
    for part in parts:
        pages.add(part)
    pages.document.save(destination)


def _fitted(report: Report, parts: list[Part], pages: int) -> tuple[float, list[Part]]:
    """Rows go first, then charts; the text shrinks only to keep a few rows of each table."""
    width = A4[0] - 2 * MARGIN
    head = text_height(report.title, width, 24) + text_height(f"{report.subtitle}\n{report.lead}", width, 13) + 16
    head += ceil(len(report.figures) / TILES_IN_A_ROW) * TILE_HEIGHT
    room = (A4[1] - MARGIN - BOTTOM_MARGIN) * SURELY_FITS * pages - head
    room += HEADING_SAVES * len(parts)
    for scale in SCALES:
        for kept in (parts, without_charts(parts)):
            if measures.stack_height([part.first(ENOUGH_ROWS) for part in kept], width / scale) <= room / scale:
                return scale, shortened(kept, width / scale, room / scale) or kept
    bare = without_charts(parts)
    return scale, shortened(bare, width / scale, room / scale) or [part.first(1) for part in bare]


class _Pages:
    def __init__(self, report: Report, scale: float, is_wide: bool) -> None:
        self.document: Any = Document()
        self._scale, self._charts, self._title = scale, 0, printable(report.title)
        describe(self.document.core_properties, report)
        restyle(self.document, scale, report.language)
        page, (width, height) = self.document.sections[0], A4[::-1] if is_wide else A4
        page.page_width, page.page_height = Pt(width), Pt(height)
        page.orientation = WD_ORIENT.LANDSCAPE if is_wide else WD_ORIENT.PORTRAIT
        page.left_margin = page.right_margin = page.top_margin = Pt(MARGIN)
        page.bottom_margin, page.footer_distance = Pt(BOTTOM_MARGIN), Pt(24)
        self._width = width - 2 * MARGIN
        self._footer(page.footer, report)
        for text, name in [(report.title, "Title"), (report.subtitle, "Subtitle"), (report.lead, "Lead")]:
            self._paragraph(text, name)
        self._tiles(report.figures)

    def add(self, part: Part) -> None:
        title = dotted("" if part.title == self._title else part.title, part.mark)
        self._paragraph(title, "Warning Heading" if part.is_warning else "Heading 1")
        above = [self._paragraph(part.figures, "Figures")]
        above += [self._paragraph(note, "Warning" if part.is_warning else "Body Text") for note in part.notes]
        for paragraph in filter(None, above):
            paragraph.paragraph_format.keep_with_next = bool(part.grid or part.chart)
        if part.chart:
            self._chart(Chart.of(part.chart))
        if part.grid:
            self._table(part.grid)
            if not self._paragraph(part.grid.cut, "Caption"):
                self.document.add_paragraph(style="Gap")  # or Word would join two tables

    def _paragraph(self, text: str, style: str) -> Any:
        return self.document.add_paragraph(printable(text), style) if text else None

    def _footer(self, footer: Any, report: Report) -> None:
        footer.paragraphs[0].text = dotted(report.company, report.provenance)
        numbers = footer.add_paragraph(style="Footer")
        numbers.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        for word in style_of(report.language).say("page", "|PAGE|", "|NUMPAGES|").split("|"):
            run = numbers.add_run("1" if word.isupper() else word)
            if word.isupper():
                field = OxmlElement("w:fldSimple", {qn("w:instr"): word})
                run.element.addprevious(field)
                field.append(run.element)

    def _tiles(self, figures: Sequence[Figure]) -> None:
        if not figures:
            return
        rows = ceil(len(figures) / TILES_IN_A_ROW)
        table = self.document.add_table(rows, ceil(len(figures) / rows), "Tiles")
        table.autofit = False
        for cell, figure in zip((cell for row in table.rows for cell in row.cells), figures, strict=False):
            cell.paragraphs[0].text, cell.paragraphs[0].style = printable(figure.text), "Figure"
            cell.add_paragraph(printable(figure.name), "Figure Name")
        self.document.add_paragraph(style="Gap")

    def _table(self, grid: Grid) -> None:
        """Rows are copies of a first one, since the library's setters take a millisecond for each cell."""
        rules = ruling(grid, self._width / self._scale)
        table = self.document.add_table(1, len(rules.widths), "Rows")
        table.autofit, pattern = False, table.rows[0]
        look = table._tbl.tblPr.find(qn("w:tblLook"))
        look.attrib.clear()
        look.set(qn("w:val"), f"{(FIRST_ROW if grid.headings else FIRST_COLUMN) | LAST_ROW * bool(grid.totals):04X}")
        for column, cell, width, indent, is_numeric in zip(
            table.columns, pattern.cells, rules.widths, rules.indents, grid.is_numeric, strict=True
        ):
            column.width = cell.width = Pt(width * self._scale)
            paragraph = cell.paragraphs[0]
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if is_numeric else WD_ALIGN_PARAGRAPH.LEFT
            paragraph.paragraph_format.keep_with_next = False
            paragraph.paragraph_format.left_indent = Pt(indent * self._scale) or None
            paragraph.add_run(" ").font.size = Pt(int(rules.size * self._scale * 2) / 2)
        pattern._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        lines = grid.lines
        for index, line in enumerate(lines):
            row = deepcopy(pattern._tr)
            for element, text in zip(row.iter(qn("w:t")), line, strict=True):
                element.text = text
            # Neither the headings nor the last row stand alone on a page.
            if index in (0, len(lines) - 2) and index < len(lines) - 1:
                for keep in row.iter(qn("w:keepNext")):
                    keep.attrib.clear()
            if grid.headings and not index:
                row.trPr.append(OxmlElement("w:tblHeader"))
            pattern._tr.addprevious(row)
        table._tbl.remove(pattern._tr)

    def _chart(self, chart: Chart) -> None:
        """Word's charts are PowerPoint's, which only that library can write."""
        data, owner = NativeChart(chart), self.document.part
        markup: Any = parse_chart(data.xml_bytes(data.type))
        data.dress(ChartMarkup(markup, None), 10 * self._scale)
        markup.chart.addnext(parse_chart(f"<c:spPr {nsdecls('c', 'a')}><a:ln><a:noFill/></a:ln></c:spPr>"))
        package, self._charts = owner.package, self._charts + 1
        markup.get_or_add_externalData().rId = "rId1"
        name = package.next_partname("/word/charts/chart%d.xml")
        part = PackagePart(name, CONTENT_TYPE.DML_CHART, serialize_part_xml(markup), package)
        name = package.next_partname("/word/embeddings/chart%d.xlsx")
        part.relate_to(PackagePart(name, CONTENT_TYPE.SML_SHEET, data.xlsx_blob, package), RELATIONSHIP_TYPE.PACKAGE)
        height = (
            measures.CHART_HEIGHT if chart.kind == "line" else min(measures.CHART_HEIGHT, 60 + 26 * len(chart.points))
        )
        drawing = parse_xml(
            f"<w:drawing {nsdecls('w', 'wp', 'a', 'c', 'r')}><wp:inline>"
            f'<wp:extent cx="{Pt(self._width)}" cy="{Pt(height * self._scale)}"/>'
            f'<wp:docPr id="{self._charts}" name="Chart {self._charts}"/><a:graphic>'
            '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">'
            f'<c:chart r:id="{owner.relate_to(part, RELATIONSHIP_TYPE.CHART)}"/>'
            "</a:graphicData></a:graphic></wp:inline></w:drawing>"
        )
        next(drawing.iter(qn("wp:docPr"))).set("descr", printable(chart.title))
        self.document.add_paragraph(style="Body Text").add_run().element.append(drawing)
