"""What Word and PowerPoint files share: their properties, and charts that stay editable."""

from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from pptx.chart.data import CategoryChartData
from pptx.dml.color import RGBColor
from pptx.enum.chart import XL_CHART_TYPE, XL_LEGEND_POSITION, XL_MARKER_STYLE, XL_TICK_LABEL_POSITION, XL_TICK_MARK
from pptx.util import Pt
from xlsxwriter import Workbook

from agent.charts.chart import COLOURS, Chart
from agent.reports.formats.cells import number_format, write_text
from agent.reports.model import Report
from agent.reports.style import FONT, LINE, MUTED, TEXT, printable

LONGEST_PROPERTY, LONGEST_LABEL = 255, 60


def describe(properties: Any, report: Report) -> None:
    properties.title = printable(report.title, LONGEST_PROPERTY)
    properties.subject = printable(report.subtitle, LONGEST_PROPERTY)
    properties.comments = printable(report.provenance, LONGEST_PROPERTY)
    properties.author = properties.last_modified_by = printable(report.company, LONGEST_PROPERTY)
    properties.language = report.language
    properties.created = properties.modified = datetime.now(UTC)


def rgb(colour: str) -> RGBColor:
    return RGBColor(*bytes.fromhex(colour[1:]))


class NativeChart(CategoryChartData):
    def __init__(self, chart: Chart) -> None:
        super().__init__(number_format(point.value for point in chart.points))
        self._chart = chart
        self.type = XL_CHART_TYPE.LINE_MARKERS if chart.kind == "line" else XL_CHART_TYPE.BAR_CLUSTERED
        self.categories = [printable(label) for label in chart.labels]
        for name, values in chart.series.items():
            self.add_series(printable(name or chart.title, LONGEST_LABEL), values)

    @property
    def xlsx_blob(self) -> bytes:
        """The workbook behind the chart. In the library's own, a label that begins with = is a formula."""
        content = BytesIO()
        with Workbook(content, {"in_memory": True}) as workbook:
            sheet = workbook.add_worksheet()
            sheet.add_write_handler(str, write_text)
            sheet.write_column(1, 0, [category.label for category in self.categories])
            for column, series in enumerate(self, 1):
                sheet.write_column(0, column, [series.name, *series.values])
        return content.getvalue()

    def dress(self, native: Any, size: float) -> None:
        """`native` is the library's chart of this data."""
        native.font.name, native.font.size, native.font.color.rgb = FONT, Pt(round(size)), rgb(MUTED)
        title = native.chart_title.text_frame.paragraphs[0].add_run()
        title.text = printable(self._chart.caption)
        title.font.size, title.font.bold, title.font.color.rgb = Pt(round(size * 1.1)), True, rgb(TEXT)
        native.has_legend = any(self._chart.series)
        if native.has_legend:
            native.legend.position, native.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
        labels, values = native.category_axis, native.value_axis
        labels.major_tick_mark = values.major_tick_mark = XL_TICK_MARK.NONE
        labels.tick_label_position, labels.format.line.color.rgb = XL_TICK_LABEL_POSITION.LOW, rgb(LINE)
        values.tick_labels.number_format = self.number_format
        if not self._chart.has_negatives:
            values.minimum_scale = 0
        (_dress_lines if self._chart.kind == "line" else _dress_bars)(native)


def _dress_bars(native: Any) -> None:
    native.category_axis.reverse_order = True
    native.value_axis.visible = native.value_axis.has_major_gridlines = False
    plot = native.plots[0]
    plot.gap_width, plot.vary_by_categories = 50, False
    for series, colour in zip(plot.series, COLOURS, strict=False):
        series.invert_if_negative, series.data_labels.show_value = False, True
        series.format.fill.solid()
        series.format.fill.fore_color.rgb = rgb(colour)


def _dress_lines(native: Any) -> None:
    native.value_axis.major_gridlines.format.line.color.rgb = rgb(LINE)
    native.value_axis.format.line.fill.background()
    for series, colour in zip(native.plots[0].series, COLOURS, strict=False):
        series.smooth, series.marker.style, series.marker.size = False, XL_MARKER_STYLE.CIRCLE, 5
        series.format.line.width = Pt(2)
        series.marker.format.fill.solid()
        series.marker.format.fill.fore_color.rgb = rgb(colour)
        series.format.line.color.rgb = series.marker.format.line.color.rgb = rgb(colour)
