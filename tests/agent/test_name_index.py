from hypothesis import given, settings
from hypothesis import strategies as st

from agent.planner.name_index import _words
from agent.planner.tokens import PLAIN

PIECES = ["a", "Bar", "no", "St", "s", "n't", "è", "S.p.A.", "F.lli", "12", "2026-01-31", *" \n'’.,-&(/"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_a_name_read_piece_by_piece_has_the_words_that_a_question_would(name):
    assert _words(name) == PLAIN.words(name)
