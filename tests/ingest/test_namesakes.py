from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.namesakes import Namesakes

NAMES = ["Gran Mercato S.p.A.", "Grano Duro S.p.A.", "Mercato Nord S.p.A.", "Mercato Sud S.p.A."]


def test_the_search_is_the_shortest_that_finds_few_enough():
    namesakes = Namesakes(NAMES)
    assert namesakes.search_for(NAMES[0], {"gran", "mercato"}, 2) == "g"
    assert namesakes.search_for(NAMES[2], {"mercato"}, 3) == "m"
    assert namesakes.search_for(NAMES[0], {"gran", "mercato"}, 1) == "gran"


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text(min_size=1), min_size=1), st.sets(st.text()), st.integers(0, 5))
def test_a_search_finds_the_name_that_it_is_for(names, written, most):
    text = Namesakes(names).search_for(names[0], written, most)
    assert text
    assert text in names[0].lower()
