"""A chart as shapes and texts, for paper and slides. Vega itself would need a JavaScript engine to draw it."""

import math
import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from babel.numbers import format_decimal

from agent.charts.chart import COLOURS, Chart, Spec

INK, SOFT, RULE = "#1c1b19", "#625f58", "#e4e1db"
SIZE, LINE = 12, 18
# With no font at hand, widths are estimates that err on the wide side.
CHARACTER = 0.57 * SIZE
TICKS, BAR, BAR_GAP, PLOT_HEIGHT = 5, 16, 7, 180


@dataclass(frozen=True)
class Text:
    """`y` is its middle, and `x` its anchor."""

    text: str
    x: float
    y: float
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = INK
    weight: int = 400


@dataclass
class Drawing:
    """`shapes` are SVG elements. Texts stand apart, since Typst shapes them better than its SVG reader does."""

    title: str
    width: float
    height: float = 0
    size: float = SIZE
    shapes: list[str] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)


def draw(spec: Spec, width: float, height: float | None = None) -> Drawing:
    """It keeps within `height` as far as its labels can still be read."""
    return _Pen(Chart.of(spec), width, height).draw()


class _Pen:
    """Works from the top down, so the drawing's height is where the next part starts."""

    def __init__(self, chart: Chart, width: float, height: float | None) -> None:
        self._chart, self._width, self._height = chart, width, height
        self._drawing = Drawing(_fitted(chart.title, math.inf), width)
        self._write = self._drawing.texts.append
        self._colours = dict(zip(chart.series, COLOURS, strict=False))
        values = [0, *(point.value for point in chart.points if point.value)]
        self._low, self._high = min(values), max(values)

    def draw(self) -> Drawing:
        chart, drawing = self._chart, self._drawing
        self._write(Text(_fitted(chart.title, self._width), 0, LINE / 2, weight=600))
        drawing.height = LINE
        if chart.subtitle:
            self._write(Text(chart.subtitle, 0, LINE * 1.5, colour=SOFT))
            drawing.height += LINE
        if any(self._colours):
            self._legend()
        top = drawing.height + 10
        room = self._height and self._height - top
        drawing.height = self._lines(top, room) if chart.kind == "line" else self._bars(top, room)
        return drawing

    def _legend(self) -> None:
        left, drawing = 0.0, self._drawing
        for series, colour in self._colours.items():
            name = _fitted(series, self._width / 2)
            if left + _width(name) + 14 > self._width:
                left, drawing.height = 0, drawing.height + LINE
            self._box(left, drawing.height + 4, 10, 10, colour)
            self._write(Text(name, left + 14, drawing.height + LINE / 2))
            left += _width(name) + 34
        drawing.height += LINE

    def _bars(self, top: float, room: float | None) -> float:
        chart, series, labels = self._chart, list(self._colours), self._chart.labels
        left = min(max(map(_width, labels)), self._width * 0.45) + 8
        right = self._width - max(_width(point.text) for point in chart.points) - 8
        scale = (right - left) / (self._high - self._low or 1)
        zero, band = left - self._low * scale, BAR * len(series) + BAR_GAP
        if room:
            band = int(max(min(room / len(labels), band * 1.4), SIZE * len(series) + 2))
        thickness = max((band - BAR_GAP) / len(series), SIZE)
        for place, label in enumerate(labels):
            middle = top + band * place + thickness * len(series) / 2
            self._write(Text(_fitted(label, left - 7), left - 8, middle, "end"))
        for point in chart.points:
            y = top + band * labels.index(point.label) + thickness * series.index(point.series)
            length = (point.value or 0) * scale
            self._box(zero + min(length, 0), y, abs(length), thickness - 1, self._colours[point.series])
            self._write(Text(point.text, zero + max(length, 0) + 5, y + thickness / 2, colour=SOFT))
        self._box(zero - 0.5, top - 2, 0.5, band * len(labels), SOFT)
        return top + band * len(labels)

    def _lines(self, top: float, room: float | None) -> float:
        labels, ticks = self._chart.labels, _ticks(self._low, self._high)
        names = [format_decimal(tick, "#,##0.######", locale=self._chart.language) for tick in ticks]
        left, plot = max(map(_width, names)) + 8, room - LINE - 6 if room else PLOT_HEIGHT
        inset = min(max(map(_width, labels)), self._width / 4) / 2
        step = (self._width - left - 2 * inset) / (len(labels) - 1)

        def level(value: float) -> float:
            return top + plot * (ticks[-1] - value) / (ticks[-1] - ticks[0])

        for tick, name in zip(ticks, names, strict=True):
            self._box(left, level(tick), self._width - left, 0.7, RULE if tick else SOFT)
            self._write(Text(name, left - 8, level(tick), "end", SOFT))
        for place in range(0, len(labels), math.ceil((2 * inset + 12) / step)):
            label = _fitted(labels[place], self._width / 4)
            self._write(Text(label, left + inset + step * place, top + plot + 14, "middle", SOFT))
        for series, values in self._chart.series.items():
            path, colour = "", self._colours[series]
            for place, value in enumerate(values):
                if value is not None:
                    x, y = round(left + inset + step * place, 1), round(level(value), 1)
                    path += f"{'L' if place and values[place - 1] is not None else 'M'}{x} {y}"
                    self._drawing.shapes.append(f'<circle cx="{x}" cy="{y}" r="2.6" fill="{colour}"/>')
            self._drawing.shapes.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        return top + plot + LINE + 6

    def _box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        size = f'width="{width:.1f}" height="{height:.1f}"'
        self._drawing.shapes.append(f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}"/>')


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose the range."""
    rough = (high - low or TICKS) / TICKS
    power = 10 ** math.floor(math.log10(rough))
    step = next((power * factor for factor in (1, 2, 5) if power * factor >= rough), power * 10)
    first = math.floor(low / step)
    return [step * place for place in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _width(text: str) -> float:
    return sum(SIZE if unicodedata.east_asian_width(each) in "WF" else CHARACTER for each in text)


def _fitted(text: str, room: float) -> str:
    """Too long a text loses its middle, since names that begin alike differ at the end. Controls become spaces."""
    text = "".join(each if each.isprintable() or unicodedata.category(each) == "Cf" else " " for each in text)
    if _width(text) <= room:
        return text
    kept = int(len(text) * room / _width(text)) - 1
    tail = kept * 2 // 5
    return f"{text[: kept - tail]}…{text[len(text) - tail :]}"
