"""A report as a PowerPoint deck, with real titles, tables, charts and slide numbers."""

from collections.abc import Sequence
from typing import Any, BinaryIO, NamedTuple

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Pt

from agent.charts.chart import Chart
from agent.reports import measures
from agent.reports import slides as deck
from agent.reports.formats.office import NativeChart, describe, rgb
from agent.reports.measures import CELL_SIDE, CELL_TOP, NOTE_GAP, PART_GAP, SIZE, SMALL_SIZE, text_height
from agent.reports.model import Layout, Report
from agent.reports.parts import Grid, Part
from agent.reports.slides import BODY_BOTTOM, BODY_WIDTH, MARGIN, Slide
from agent.reports.style import (
    ACCENT,
    ACCENT_DARK,
    ACCENT_SOFT,
    FONT,
    MUTED,
    STRIPE,
    TEXT,
    WARN,
    WARN_SOFT,
    WHITE,
    dotted,
    printable,
)
from agent.wording.markdown import capitalised

TITLE_ONLY = 5
NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"


class _Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def lengths(self) -> list[Pt]:
        return [Pt(each) for each in self]

    def inside(self, side: float, top: float) -> "_Box":
        return _Box(self.left + side, self.top + top, self.width - 2 * side, self.height - 2 * top)


TITLE = _Box(MARGIN, 26, BODY_WIDTH, 44)


def write(report: Report, destination: BinaryIO, layout: Layout) -> None:
    presentation = _blank()
    describe(presentation.core_properties, report)
    for number, slide in enumerate(deck.slides_of(report, layout), 1):
        page = presentation.slides.add_slide(presentation.slide_layouts[0])
        canvas = _Canvas(page.shapes, slide.scale)
        if slide.is_cover:
            canvas.cover(slide)
        else:
            canvas.title(slide.title, TITLE, 26, ACCENT_DARK)
            canvas.panel(_Box(MARGIN, 72, 48, 3), ACCENT)
        width = deck.column_width(len(slide.columns) or 1)
        for index, parts in enumerate(slide.columns):
            canvas.column(
                parts, _Box(MARGIN + index * (width + deck.GUTTER), slide.top, width, BODY_BOTTOM - slide.top)
            )
        canvas.footer(dotted(report.company, report.provenance), number)
        for properties in page.element.iter(qn("a:rPr")):
            properties.set("lang", report.language)
    presentation.save(destination)


def _blank() -> Any:
    """The library's template is 4:3. One layout is kept, and fitted to our size."""
    presentation: Any = Presentation()
    presentation.slide_width, presentation.slide_height = Pt(deck.WIDTH), Pt(deck.HEIGHT)
    layouts = presentation.slide_layouts
    for layout in [each for index, each in enumerate(layouts) if index != TITLE_ONLY]:
        layouts.remove(layout)
    for shape in presentation.slide_master.placeholders:
        shape.left, shape.width = shape.left * 4 // 3, shape.width * 4 // 3
    return presentation


class _Canvas:
    def __init__(self, shapes: Any, scale: float) -> None:
        self._shapes, self._scale = shapes, scale

    def title(self, text: str, box: _Box, size: float, colour: str) -> None:
        shape = self._shapes.title
        shape.left, shape.top, shape.width, shape.height = box.lengths
        _fill(shape.text_frame, [text], _fitting(text, box, size), colour, bold=True, anchor=MSO_ANCHOR.BOTTOM)

    def cover(self, slide: Slide) -> None:
        band = self.panel(_Box(0, 0, deck.WIDTH, deck.BAND_HEIGHT), ACCENT_DARK)
        self._shapes.title.element.addprevious(band.element)
        self.title(slide.title, _Box(MARGIN, 16 if slide.subtitle else 28, BODY_WIDTH, 50), 30, WHITE)
        self._fitted(slide.subtitle, _Box(MARGIN, 70, BODY_WIDTH, 34), 17, ACCENT_SOFT)
        top: float = deck.BAND_HEIGHT + 20
        self._text([slide.lead], _Box(MARGIN, top, BODY_WIDTH, slide.tiles_top - top), deck.LEAD_SIZE, TEXT)
        across = max(min(len(slide.figures), deck.TILES_IN_A_ROW), 3)
        step = (BODY_WIDTH + deck.TILE_GAP) / across
        for index, figure in enumerate(slide.figures):
            row, column = divmod(index, across)
            top = slide.tiles_top + row * (deck.TILE_HEIGHT + deck.TILE_GAP)
            tile = _Box(MARGIN + column * step, top, step - deck.TILE_GAP, deck.TILE_HEIGHT)
            self.panel(tile, ACCENT_SOFT)
            inner = tile.inside(12, 8)
            self._fitted(figure.text, inner._replace(height=26), 21, ACCENT_DARK, bold=True)
            self._fitted(figure.name, inner._replace(top=inner.top + 28, height=25), 11, MUTED)

    def column(self, parts: Sequence[Part], box: _Box) -> None:
        """Charts take the room that is left over."""
        scale, top = self._scale, box.top
        spare = box.height - measures.stack_height(parts, box.width / scale) * scale
        for part in parts:
            words = measures.words_height(part, box.width / scale) * scale
            self._words(part, box._replace(top=top, height=words))
            top += words
            if part.chart:
                height = measures.CHART_HEIGHT * scale + spare / sum(bool(each.chart) for each in parts)
                self._chart(Chart.of(part.chart), box._replace(top=top, height=height))
                top += height
            if part.grid:
                top += self._table(part.grid, box._replace(top=top))
            top += PART_GAP * scale

    def footer(self, text: str, number: int) -> None:
        self._fitted(text, _Box(MARGIN, BODY_BOTTOM + 12, BODY_WIDTH - 50, 24), 9, MUTED)
        frame = self._text([str(number)], _Box(MARGIN + BODY_WIDTH - 40, BODY_BOTTOM + 12, 40, 24), 9, MUTED)
        frame.paragraphs[0].alignment = PP_ALIGN.RIGHT
        field = frame.paragraphs[0].runs[0]._r
        field.tag = qn("a:fld")
        field.attrib.update({"id": "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}", "type": "slidenum"})

    def panel(self, box: _Box, colour: str) -> Any:
        shape = self._shapes.add_shape(MSO_SHAPE.RECTANGLE, *box.lengths)
        shape.element.remove(shape.element.find(qn("p:style")))  # the theme's outline and shadow
        shape.fill.solid()
        shape.fill.fore_color.rgb = rgb(colour)
        return shape

    def _words(self, part: Part, box: _Box) -> None:
        scale = self._scale
        if part.is_warning:
            self.panel(box, WARN_SOFT)
            box = box.inside(2 * CELL_SIDE * scale, CELL_SIDE * scale)
        if title := dotted(part.title, capitalised(part.mark)):
            height, colour = measures.TITLE_HEIGHT * scale, WARN if part.is_warning else ACCENT
            self._fitted(title, box._replace(height=height), measures.TITLE_SIZE * scale, colour, bold=True)
            box = box._replace(top=box.top + height, height=box.height - height)
        if frame := self._text([part.figures, *part.notes], box, SIZE * scale, TEXT):
            for paragraph in frame.paragraphs:
                paragraph.space_after = Pt(NOTE_GAP * scale)
            frame.paragraphs[0].runs[0].font.bold = bool(part.figures)

    def _chart(self, chart: Chart, box: _Box) -> None:
        data = NativeChart(chart)
        if chart.kind == "bar":
            box = box._replace(height=min(box.height, 70 + 44 * len(chart.points)))
        data.dress(self._shapes.add_chart(data.type, *box.lengths, data).chart, 11 * min(self._scale, 1))

    def _table(self, grid: Grid, box: _Box) -> float:
        """Returns its height."""
        scale, rules = self._scale, measures.ruling(grid, box.width / self._scale)
        lines = grid.lines
        heights = [rules.height(line) * scale for line in lines]
        table = self._shapes.add_table(len(lines), len(rules.widths), *box._replace(height=sum(heights)).lengths).table
        table._tbl.tblPr.find(qn("a:tableStyleId")).text = NO_STYLE
        table.first_row, table.last_row = bool(grid.headings), bool(grid.totals)
        for column, width in zip(table._tbl.tblGrid, rules.widths, strict=True):
            column.w = Pt(width * scale)
        for index, (row, line) in enumerate(zip(table._tbl.tr_lst, lines, strict=True)):
            row.h = Pt(heights[index])
            is_heading, is_total = grid.headings and not index, grid.totals and index == len(lines) - 1
            ground = ACCENT if is_heading else ACCENT_SOFT if is_total else WHITE if index % 2 else STRIPE
            for cell, text, is_numeric, indent in zip(row.tc_lst, line, grid.is_numeric, rules.indents, strict=True):
                look = rules.size * scale, WHITE if is_heading else TEXT, ground, bool(is_heading or is_total)
                row.replace(cell, self._cell(text, is_numeric, indent, *look))
        if not grid.cut:
            return sum(heights)
        note = box._replace(top=box.top + sum(heights) + NOTE_GAP * scale, height=SMALL_SIZE * measures.LEADING * scale)
        self._text([grid.cut], note, SMALL_SIZE * scale, MUTED)
        return note.top + note.height - box.top

    def _cell(
        self, text: str, is_numeric: bool, indent: float, size: float, colour: str, ground: str, bold: bool
    ) -> Any:
        """As markup, since the library's setters take a millisecond for each cell."""
        side, top = Pt(CELL_SIDE * size / SIZE), Pt(CELL_TOP * self._scale)
        font = f'sz="{size * 100:.0f}" b="{bold:d}">{_solid(colour)}<a:latin typeface="{FONT}"/>'
        cell = parse_xml(
            f'<a:tc {nsdecls("a")}><a:txBody><a:bodyPr/><a:p><a:pPr algn="{"r" if is_numeric else "l"}"/>'
            f"<a:r><a:rPr {font}</a:rPr><a:t/></a:r><a:endParaRPr {font}</a:endParaRPr></a:p></a:txBody>"
            f'<a:tcPr marL="{side + Pt(indent * self._scale)}" marR="{side}" marT="{top}" marB="{top}" anchor="ctr">'
            f"{_solid(ground)}</a:tcPr></a:tc>"
        )
        next(cell.iter(qn("a:t"))).text = text
        return cell

    def _fitted(self, text: str, box: _Box, size: float, colour: str, bold: bool = False) -> None:
        self._text([text], box, _fitting(text, box, size), colour, bold)

    def _text(self, texts: Sequence[str], box: _Box, size: float, colour: str, bold: bool = False) -> Any:
        if not any(texts):
            return None
        frame = self._shapes.add_textbox(*box.lengths).text_frame
        _fill(frame, texts, size, colour, bold)
        return frame


def _fill(
    frame: Any, texts: Sequence[str], size: float, colour: str, bold: bool, anchor: MSO_ANCHOR = MSO_ANCHOR.TOP
) -> None:
    frame.word_wrap, frame.auto_size, frame.vertical_anchor = True, MSO_AUTO_SIZE.NONE, anchor
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.text = printable("\n".join(filter(None, texts)))
    for paragraph in frame.paragraphs:
        paragraph.alignment = PP_ALIGN.LEFT
        for font in (run.font for run in paragraph.runs):
            font.name, font.size, font.bold, font.color.rgb = FONT, Pt(size), bold, rgb(colour)


def _fitting(text: str, box: _Box, size: float) -> float:
    while size > 7 and text_height(text, box.width, size) > box.height:
        size -= 1
    return size


def _solid(colour: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour[1:]}"/></a:solidFill>'
