"""A chart as SVG for paper and slides. Vega itself would need a JavaScript engine, and a second to start it."""

import math
import unicodedata
from collections.abc import Iterator

from babel.numbers import format_decimal
from markupsafe import Markup

from agent.charts.chart import COLOURS, Chart, Spec

INK, SOFT, RULE = "#1c1b19", "#625f58", "#e4e1db"
FONT = "'Noto Sans', system-ui, sans-serif"
SIZE, LINE = 12, 18
# The mean width of a narrow character; with no font at hand, widths are estimates that err on the wide side.
CHARACTER = 0.56 * SIZE
TICKS, LINE_CHART_HEIGHT = 4, 200


def chart_svg(spec: Spec, width: int = 640) -> Markup:
    """As high as it needs to be."""
    return _Drawing(Chart.of(spec), width).svg()


class _Drawing:
    """Drawn from the top down; `_top` is where the next part starts."""

    def __init__(self, chart: Chart, width: int) -> None:
        self._chart, self._width, self._top = chart, width, 0.0
        self._colours = dict(zip(chart.series, COLOURS, strict=False))
        values = [0, *(point.value for point in chart.points if point.value)]
        self._low, self._high = min(values), max(values)

    def svg(self) -> Markup:
        chart = self._chart
        parts = [*self._heading(), *(self._lines() if chart.kind == "line" else self._bars()), *self._legend()]
        return Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1:.0f}" width="{0}" height="{1:.0f}" '
            'font-family="{2}" font-size="{3}" role="img" aria-label="{4}">{5}</svg>'
        ).format(self._width, self._top + 4, FONT, SIZE, _fitted(chart.title, math.inf), Markup().join(parts))

    def _heading(self) -> Iterator[Markup]:
        title = _text(_fitted(self._chart.title, self._width), 0, LINE / 2)
        yield Markup('<g font-weight="600">{}</g>').format(title)
        self._top = LINE + 8
        if self._chart.subtitle:
            yield _text(self._chart.subtitle, 0, LINE * 1.5, colour=SOFT)
            self._top += LINE

    def _bars(self) -> Iterator[Markup]:
        chart, series = self._chart, list(self._colours)
        left = min(max(map(_width, chart.labels)), self._width * 0.42) + 8
        room = self._width - left - max(_width(point.text) for point in chart.points) - 8
        scale = room / (self._high - self._low or 1)
        zero, thickness = left - self._low * scale, 16 if len(series) == 1 else 13
        band = thickness * len(series) + 7
        tops = {label: self._top + band * place for place, label in enumerate(chart.labels)}
        for label, top in tops.items():
            yield _text(_fitted(label, left - 7), left - 8, top + thickness * len(series) / 2, "end")
        for point in chart.points:
            top, length = tops[point.label] + thickness * series.index(point.series), (point.value or 0) * scale
            yield _box(zero + min(length, 0), top, abs(length), thickness - 1, self._colours[point.series])
            yield _text(point.text, zero + max(length, 0) + 5, top + thickness / 2, colour=SOFT)
        yield _box(zero - 0.5, self._top - 3, 0.5, band * len(tops), SOFT)
        self._top += band * len(tops)

    def _lines(self) -> Iterator[Markup]:
        labels, ticks = self._chart.labels, _ticks(self._low, self._high)
        names = [format_decimal(tick, "#,##0.######", locale=self._chart.language) for tick in ticks]
        left, bottom = max(map(_width, names)) + 8, self._top + 6 + LINE_CHART_HEIGHT
        inset = max(map(_width, labels)) / 2
        step = (self._width - left - 2 * inset) / (len(labels) - 1)

        def height(value: float) -> float:
            return bottom - LINE_CHART_HEIGHT * (value - ticks[0]) / (ticks[-1] - ticks[0])

        for tick, name in zip(ticks, names, strict=True):
            yield _box(left, height(tick), self._width - left, 0.7, RULE if tick else SOFT)
            yield _text(name, left - 8, height(tick), "end", SOFT)
        for place in range(0, len(labels), math.ceil((2 * inset + 12) / step)):
            yield _text(labels[place], left + inset + step * place, bottom + 14, "middle", SOFT)
        for name, values in self._chart.series.items():
            places = [None if v is None else (left + inset + step * n, height(v)) for n, v in enumerate(values)]
            yield from _line(places, self._colours[name])
        self._top = bottom + LINE + 8

    def _legend(self) -> Iterator[Markup]:
        if not any(self._colours):
            return
        left = 0.0
        for name, colour in self._colours.items():
            name = _fitted(name, self._width / 2)
            if left + _width(name) + 14 > self._width:
                left, self._top = 0, self._top + LINE
            yield _box(left, self._top + 4, 10, 10, colour)
            yield _text(name, left + 14, self._top + LINE / 2)
            left += _width(name) + 28
        self._top += LINE


def _line(places: list[tuple[float, float] | None], colour: str) -> Iterator[Markup]:
    steps = []
    for before, place in zip([None, *places], places, strict=False):
        if place:
            steps.append(f"{'L' if before else 'M'}{place[0]:.1f} {place[1]:.1f}")
            yield Markup('<circle cx="{:.1f}" cy="{:.1f}" r="2.6" fill="{}"/>').format(*place, colour)
    yield Markup('<path d="{}" fill="none" stroke="{}" stroke-width="2"/>').format("".join(steps), colour)


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose the range."""
    rough = (high - low or TICKS) / TICKS
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * place for place in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _box(left: float, top: float, width: float, height: float, colour: str) -> Markup:
    box = Markup('<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>')
    return box.format(left, top, width, height, colour)


def _text(text: str, left: float, middle: float, anchor: str = "start", colour: str = INK) -> Markup:
    element = Markup('<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>')
    return element.format(left, middle + SIZE * 0.35, anchor, colour, text)


def _width(text: str) -> float:
    return sum(SIZE if unicodedata.east_asian_width(each) in "WF" else CHARACTER for each in text)


def _fitted(text: str, room: float) -> str:
    """Too long a text loses its middle, since names that begin alike differ at the end. XML holds no controls."""
    text = "".join(each if each.isprintable() or unicodedata.category(each) == "Cf" else " " for each in text)
    if _width(text) <= room:
        return text
    kept = int(len(text) * room / _width(text)) - 1
    tail = kept * 2 // 5
    return f"{text[: kept - tail]}…{text[len(text) - tail :]}"
