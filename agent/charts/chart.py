"""A chart, and the Vega-Lite specification that says the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

Spec = dict[str, Any]

VEGA_LITE = "https://vega.github.io/schema/vega-lite/v6.json"
# Distinct to the colour-blind too, and dark enough for white paper.
COLOURS = ("#0f766e", "#d97706", "#4f6bd8", "#b5487f", "#7a8b1f", "#6b7280")
BAR_STEP, GROUPED_BAR_STEP, LINE_HEIGHT = 24, 14, 220


class Point(NamedTuple):
    """`text` is the value for reading. With no value, nothing is drawn and a line breaks."""

    label: str
    value: float | None
    text: str
    series: str = ""


@dataclass(frozen=True)
class Chart:
    """Bars lie on their side, so that names can be read. `subtitle` says what is left out."""

    kind: Literal["bar", "line"]
    title: str
    points: Sequence[Point]
    subtitle: str = ""
    language: str = "en"

    @classmethod
    def of(cls, spec: Spec) -> Self:
        """The chart that `spec()` was called on."""
        points = [Point(**point) for point in spec["data"]["values"]]
        title, own = spec["title"], spec["usermeta"]
        return cls(own["kind"], title["text"], points, title["subtitle"], own["language"])

    @property
    def caption(self) -> str:
        return ". ".join(filter(None, [self.title, self.subtitle]))

    @property
    def has_negatives(self) -> bool:
        return any((point.value or 0) < 0 for point in self.points)

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(point.label for point in self.points))

    @property
    def series(self) -> dict[str, list[float | None]]:
        """By name, a value for each label. A lone series has no name."""
        values = {(point.series, point.label): point.value for point in self.points}
        labels, names = self.labels, dict.fromkeys(point.series for point in self.points)
        return {name: [values.get((name, label)) for label in labels] for name in names}

    def spec(self) -> Spec:
        """Fields have fixed names, since Vega-Lite reads a field's name as a path."""
        is_grouped = any(point.series for point in self.points)
        spec = self._line() if self.kind == "line" else self._bars(is_grouped)
        if is_grouped:
            legend = {"orient": "bottom", "title": None, "columns": 3}
            spec["layer"][0]["encoding"] = {"color": {"field": "series", "sort": None, "legend": legend}}
        return {
            "$schema": VEGA_LITE,
            "title": {"text": self.title, "subtitle": self.subtitle},
            "usermeta": {"kind": self.kind, "language": self.language},
            "data": {"values": [point._asdict() for point in self.points]},
            **spec,
        }

    def _line(self) -> Spec:
        axis = {"labelAngle": 0, "labelOverlap": True, "labelSeparation": 10}
        return {
            "height": LINE_HEIGHT,
            "encoding": {"x": _labels(axis), "y": _values({"tickCount": 5}), "tooltip": {"field": "text"}},
            "layer": [{"mark": {"type": "line", "point": True, "invalid": "break-paths-show-domains"}}],
        }

    def _bars(self, is_grouped: bool) -> Spec:
        figure = {"type": "text", "align": "left", "dx": 4}
        beside_the_bar = {"text": {"field": "text"}, "x": {"field": "end", "type": "quantitative"}}
        offset = {"yOffset": {"field": "series", "sort": None}} if is_grouped else {}
        return {
            "height": {"step": GROUPED_BAR_STEP if is_grouped else BAR_STEP},
            "transform": [{"calculate": "max(datum.value, 0)", "as": "end"}],
            "encoding": {
                "y": _labels({}),
                "x": _values(None) | {"scale": {"nice": False}},
                "tooltip": {"field": "label"},
                **offset,
            },
            "layer": [{"mark": "bar"}, {"mark": figure, "encoding": beside_the_bar}],
        }


def _labels(axis: Spec) -> Spec:
    return {"field": "label", "type": "ordinal", "sort": None, "title": None, "axis": axis}


def _values(axis: Spec | None) -> Spec:
    return {"field": "value", "type": "quantitative", "title": None, "axis": axis, "stack": None}
