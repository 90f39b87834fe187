"""A chart as SVG within an HTML page."""

from markupsafe import Markup

from agent.charts.chart import Spec
from agent.charts.drawing import draw

SVG = Markup('<svg viewBox="0 0 {0.width:.0f} {0.height:.0f}" font-size="{0.size}" role="img" aria-label="{0.title}">')
TEXT = Markup(
    '<text x="{0.x:.1f}" y="{0.y:.1f}" dy=".35em" text-anchor="{0.anchor}" fill="{0.colour}" '
    'font-weight="{0.weight}">{0.text}</text>'
)


def chart_svg(spec: Spec, width: float = 640, height: float | None = None) -> Markup:
    drawing = draw(spec, width, height)
    parts = [SVG.format(drawing), *drawing.shapes, *map(TEXT.format, drawing.texts), "</svg>"]
    return Markup("".join(parts))  # Shapes hold only numbers and colours.
