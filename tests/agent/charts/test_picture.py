"""Charts as pictures."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.charts.chart import COLOURS, Chart, Point
from agent.charts.picture import chart_svg

AMOUNTS = st.none() | st.integers(-(10**12), 10**12).map(lambda cents: cents / 100)


def spec(kind, values):
    return Chart(kind, "Title", [Point(label, value, str(value)) for label, value in values.items()]).spec()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(["bar", "line"]), st.dictionaries(st.text(max_size=80), AMOUNTS, min_size=2, max_size=12))
def test_any_labels_stay_text_and_any_values_stay_in_the_frame(kind, values):
    svg = ElementTree.fromstring(chart_svg(spec(kind, values)))
    width, height = map(float, svg.get("viewBox").split()[2:])
    assert {each.tag for each in svg.iter()} <= {"svg", "rect", "circle", "path", "text"}
    for box in svg.iter("rect"):
        assert 0 <= float(box.get("x")) <= float(box.get("x")) + float(box.get("width")) <= width + 1
    for dot in svg.iter("circle"):
        assert 0 <= float(dot.get("cy")) <= height


def test_bars_are_in_proportion_from_zero():
    svg = ElementTree.fromstring(chart_svg(spec("bar", {"a": 100, "b": 25, "c": -50})))
    a, b, c = ([float(each.get(name)) for name in ("x", "width")] for each in svg if each.get("fill") == COLOURS[0])
    assert [b[1] / a[1], c[1] / a[1]] == pytest.approx([0.25, 0.5], abs=0.01)
    assert a[0] == b[0] == pytest.approx(sum(c), abs=0.2)


def test_a_line_breaks_where_a_value_is_missing():
    svg = ElementTree.fromstring(chart_svg(spec("line", {"a": 1, "b": 2, "c": None, "d": 3})))
    assert re.findall("[ML]", svg.find("path").get("d")) == ["M", "L", "M"]
