from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.shapes import MOST_SHAPES, Shape, Shapes

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.dates() | st.text()


@given(st.dictionaries(st.text(), SCALARS | st.lists(SCALARS, max_size=15)))
def test_stand_ins_have_the_shape_of_what_they_stand_for(parameters):
    shape = Shape.of("RETURN 1", parameters)
    assert Shape.of("RETURN 1", shape.stand_ins) == shape


def test_sizes_are_classed_as_neo4j_does():
    sizes = [len(Shape.of("", {"p": ["a"] * size}).stand_ins["p"]) for size in (0, 1, 2, 10, 11, 100, 101)]
    assert sizes == [0, 1, 2, 2, 11, 11, 101]


def test_the_latest_shapes_outlive_a_restart_and_no_value_does(tmp_path):
    before, after, file = Shapes(), Shapes(), tmp_path / "shapes.json"
    for number in (*range(MOST_SHAPES + 1), 5):
        before.note(f"RETURN {number}", {"who": ["Rossi"], "owes": 98765.0, "since": date(1987, 3, 4)})
    before.save(file)
    after.load(file)
    assert after.latest_first() == before.latest_first()
    assert [shape.text for shape in after.latest_first()][:: MOST_SHAPES - 1] == ["RETURN 5", "RETURN 1"]
    assert not any(value in file.read_text() for value in ("Rossi", "98765", "1987"))


@pytest.mark.parametrize("content", ["", '[["RETURN 1", [', '[["RETURN $p", [["p", "node", 0]]]]'])
def test_a_damaged_file_is_passed_over(tmp_path, content):
    shapes, file = Shapes(), tmp_path / "shapes.json"
    file.write_text(content)
    shapes.load(file)
    assert shapes.latest_first() == []
