"""A chart as a PNG, for formats that take no SVG."""

from agent.charts.chart import Spec
from agent.charts.drawing import chart_svg
from agent.charts.typesetting import typeset

PROGRAM = b"""
#set page(width: auto, height: auto, margin: 4pt)
#image(bytes(json(bytes(sys.inputs.data))), format: "svg")
"""


def chart_png(spec: Spec, width: int = 640) -> bytes:
    """`width` sets how much room the labels have; the picture has over twice as many pixels."""
    return typeset(PROGRAM, str(chart_svg(spec, width)), "png")
