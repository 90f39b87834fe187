"""A chart as a picture: SVG for a page, PNG for the formats that take no SVG."""

from dataclasses import asdict
from pathlib import Path

from markupsafe import Markup

from agent.charts.chart import Spec
from agent.charts.drawing import draw
from agent.charts.typesetting import Typesetting

# Defines `chart(drawing, unit)` for a Typst program.
TYPST_CHART = Path(__file__).with_name("chart.typ").read_bytes()
PNG_PROGRAM = b"#set page(width: auto, height: auto, margin: 4pt)\n#chart(json(bytes(sys.inputs.data)), 1pt)"
SVG = Markup('<svg viewBox="0 0 {0.width:.0f} {0.height:.0f}" font-size="{0.size}" role="img" aria-label="{0.title}">')
TEXT = Markup(
    '<text x="{0.x:.1f}" y="{0.y:.1f}" dy=".35em" text-anchor="{0.anchor}" fill="{0.colour}" '
    'font-weight="{0.weight}">{0.text}</text>'
)


def chart_svg(spec: Spec, width: float = 640, height: float | None = None) -> Markup:
    drawing = draw(spec, width, height)
    parts = [SVG.format(drawing), *drawing.shapes, *map(TEXT.format, drawing.texts), "</svg>"]
    return Markup("".join(parts))  # noqa: S704 - shapes hold only numbers and colours.


def chart_png(spec: Spec, width: float = 640, height: float | None = None) -> bytes:
    """The size is in points, with text 12 points high."""
    return Typesetting(TYPST_CHART + PNG_PROGRAM, asdict(draw(spec, width, height))).output("png")
