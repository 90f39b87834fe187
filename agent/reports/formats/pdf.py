"""A report as a PDF on A4 paper. Its design is in pdf.typ."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from agent.charts.drawing import draw
from agent.reports import style as theme
from agent.reports.formats.typesetting import Typesetting
from agent.reports.measures import SIZE, ruling, without_charts
from agent.reports.model import Layout, Report
from agent.reports.parts import Grid, Part, parts_on_paper
from agent.reports.style import printable, style_of

PROGRAM = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("chart.typ", "pdf.typ"))
COLOURS = ("ACCENT", "ACCENT_DARK", "ACCENT_SOFT", "TEXT", "MUTED", "LINE", "STRIPE", "WARN", "WARN_SOFT")
# In points.
SHORT_SIDE, LONG_SIDE, MARGIN, TABLE_SIZE, WIDEST_CHART = 595, 842, 44, 8.5, 720
MOST_ROWS_ON_A_PAGE = 70


class _Squeeze(NamedTuple):
    scale: float
    has_charts: bool
    fewest_rows: int


# The ways to keep within a page limit, in order of preference.
SQUEEZES = (
    _Squeeze(1, True, 8),
    _Squeeze(0.85, True, 5),
    _Squeeze(1, False, 8),
    _Squeeze(0.85, False, 3),
    _Squeeze(0.72, False, 1),
    _Squeeze(0.55, False, 1),
    _Squeeze(0.4, False, 1),
)


def write(report: Report, destination: BinaryIO, layout: Layout) -> None:
    pages = layout.pages
    parts = parts_on_paper(report, pages and pages * MOST_ROWS_ON_A_PAGE)
    document = _within(pages, report, parts) if pages else _set(report, parts, 1, _needs_width(parts))
    destination.write(document.pdf())


def _within(pages: int, report: Report, parts: Sequence[Part]) -> Typesetting:
    """Tables are cut to as many rows as fit, and say so."""
    most = max((len(part.grid.rows) for part in parts if part.grid), default=1)

    def cut(squeeze: _Squeeze, rows: int) -> Typesetting:
        kept = parts if squeeze.has_charts else without_charts(parts)
        return _set(report, [part.first(rows) for part in kept], squeeze.scale, is_landscape=False)

    squeeze = next((each for each in SQUEEZES if cut(each, each.fewest_rows).pages() <= pages), SQUEEZES[-1])
    more = range(squeeze.fewest_rows + 1, most + 1)
    fitting = bisect_left(more, True, key=lambda rows: cut(squeeze, rows).pages() > pages)
    return cut(squeeze, squeeze.fewest_rows + fitting)


def _needs_width(parts: Sequence[Part]) -> bool:
    room = (SHORT_SIDE - 2 * MARGIN) * SIZE / TABLE_SIZE
    return any(ruling(part.grid, room).size < 0.8 * SIZE for part in parts if part.grid)


def _set(report: Report, parts: Sequence[Part], scale: float, is_landscape: bool) -> Typesetting:
    style = style_of(report.language)
    # Parts are measured with text of their own size, and then drawn smaller.
    unit = scale * TABLE_SIZE / SIZE
    width = ((LONG_SIDE if is_landscape else SHORT_SIDE) - 2 * MARGIN) / unit
    texts = {name: printable(getattr(report, name)) for name in ("title", "subtitle", "lead", "company", "language")}
    data = {
        **texts,
        "colours": {name.lower(): getattr(theme, name) for name in COLOURS},
        "landscape": is_landscape,
        "margin": MARGIN,
        "unit": unit,
        "running_title": printable(" · ".join(filter(None, [report.title, report.subtitle])), 100),
        "page": style.say("page", "{0}", "{1}"),
        "figures": [{"name": printable(each.name), "text": printable(each.text)} for each in report.figures],
        "parts": [_part(part, width, report.title) for part in parts],
        "provenance": printable(report.provenance or ", ".join(report.sources)),
    }
    return Typesetting(PROGRAM, data)


def _part(part: Part, width: float, heading: str) -> dict[str, Any]:
    return vars(part) | {
        "title": "" if part.title == heading else part.title,
        "chart": part.chart and asdict(draw(part.chart, min(width, WIDEST_CHART))),
        "grid": part.grid and _grid(part.grid, width),
    }


def _grid(grid: Grid, width: float) -> dict[str, Any]:
    shown = {name: getattr(grid, name) for name in ("headings", "is_numeric", "rows", "totals", "cut")}
    return shown | ruling(grid, width)._asdict()
