"""A chart in a workbook."""

from typing import Any

from agent.charts.chart import COLOURS, Chart
from agent.reports.formats.cells import number_format, write_content
from agent.reports.style import FONT, LINE, MUTED, printable


def native_chart(chart: Chart, workbook: Any, data: Any) -> Any:
    """Its figures go on the sheet `data`, which is hidden. It holds a copy, for viewers that do not calculate."""
    title, labels, series = printable(chart.caption), [printable(label) for label in chart.labels], chart.series
    data.hide()
    for row, cells in enumerate([[title, *series], *zip(labels, *series.values(), strict=True)]):
        for column, content in enumerate(cells):
            write_content(data, row, column, content, None)
    is_line, font = chart.kind == "line", {"name": FONT, "size": 9, "color": MUTED}
    numbers = number_format(point.value for point in chart.points)
    native = workbook.add_chart({"type": chart.kind})
    for column, ((name, values), colour) in enumerate(zip(series.items(), COLOURS, strict=False), 1):
        paint = {"fill": {"color": colour}, "border": {"color": colour}}
        line = {"line": {"color": colour, "width": 2}, "marker": {"type": "circle", "size": 5, **paint}}
        bar = {**paint, "gap": 50, "data_labels": {"value": True, "num_format": numbers, "font": font}}
        source: dict[str, Any] = {
            "name": [data.name, 0, column],
            "name_data": [printable(name)],
            "categories": [data.name, 1, 0, len(labels), 0],
            "categories_data": labels,
            "values": [data.name, 1, column, len(labels), column],
            "values_data": ["" if each is None else each for each in values],
        }
        native.add_series(source | (line if is_line else bar))
    along = {"num_font": font, "line": {"color": LINE}, "label_position": "low", "reverse": not is_line}
    across = {
        "num_font": font,
        "num_format": numbers,
        "line": {"none": True},
        "visible": is_line,
        "major_gridlines": {"visible": is_line, "line": {"color": LINE}},
        "min": None if chart.has_negatives else 0,
    }
    native.set_x_axis(along if is_line else across)
    native.set_y_axis(across if is_line else along)
    native.set_title({"name": [data.name, 0, 0], "data": [title], "name_font": {"name": FONT, "size": 11}})
    native.set_legend({"position": "bottom", "font": font} if any(series) else {"none": True})
    native.set_chartarea({"border": {"none": True}})
    return native
