"""A report as one HTML page of slides, which holds no script and loads nothing."""

from pathlib import Path
from typing import BinaryIO

from jinja2 import Environment

from agent.charts.picture import chart_svg
from agent.reports import measures, slides
from agent.reports import style as theme
from agent.reports.model import Layout, Report

PAGE = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
    Path(__file__).with_name("deck.html").read_text("utf-8"),
    {"chart_svg": chart_svg, "measures": measures, "frame": slides, "theme": theme},
)


def write(report: Report, destination: BinaryIO, layout: Layout) -> None:
    page = PAGE.render(report=report, slides=slides.slides_of(report, layout), style=theme.style_of(report.language))
    destination.write(theme.printable(page).encode())
