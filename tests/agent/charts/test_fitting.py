"""Results that a chart could misrepresent."""

from datetime import date

from agent.charts.chart import Chart
from agent.charts.fitting import chart_of
from agent.results import Cell, Group, Groups
from agent.wording.describer import Describer
from agent.wording.words import Words
from cypher.plan import Aggregate, Bucket, Field, Grouping, Selection
from tests.agent.demo import COMPANY

COUNT = Aggregate("count")
MONTH = Bucket("month", Field("date"))


def counted(key, cells, total=None):
    groups = [Group([name], {COUNT: cell}) for name, cell in cells.items()]
    result = Groups(Grouping(Selection("Order"), (key,), (COUNT,)), total or len(groups), groups)
    return chart_of(result, Describer(Words(COMPANY, "en"), {}))


def test_a_line_breaks_at_a_month_without_rows_and_owns_up_to_undated_ones():
    months = {date(2025, 11, 1): 1, date(2025, 12, 1): 2, date(2026, 2, 1): 3, None: 4}
    chart = Chart.of(counted(MONTH, {month: Cell(count) for month, count in months.items()}))
    assert chart.labels == ["2025-11", "2025-12", "2026-01", "2026-02"]
    assert chart.series == {"": [1, 2, None, 3]}
    assert "no date" in chart.subtitle


def test_what_would_mislead_gets_no_chart():
    status = Field("status")
    assert counted(status, {"a": Cell(1, "kg"), "b": Cell(2, "kg")})
    assert not counted(status, {"a": Cell(1, "kg"), "b": Cell(2, "l")})
    assert not counted(status, {"a": Cell(1), "b": Cell(2)}, total=200)
    assert not counted(MONTH, {date(2026, month, 1): Cell(0) for month in (1, 2, 3)})


def test_two_periods_are_bars_in_their_order_though_a_figure_is_unknown():
    may, june = date(2026, 5, 1), date(2026, 6, 1)
    cells = {(june, "a"): 1, (june, "b"): None, (may, "a"): 3, (may, "b"): 2}
    groups = [Group(list(keys), {COUNT: Cell(count)}) for keys, count in cells.items()]
    result = Groups(Grouping(Selection("Order"), (MONTH, Field("status")), (COUNT,)), len(groups), groups)
    assert Chart.of(chart_of(result, Describer(Words(COMPANY, "en"), {}))).series == {"a": [3, 1], "b": [2, None]}
