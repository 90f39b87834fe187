import pytest

from cypher.paths import Paths, reaches_twice
from graphdb.schema import Relationship
from tests.cypher.library import AUTHORS, BOOK, BORROWER, LENDINGS, LOANS, SCHEMA, SERVED_BY, SERVES

TALKS = Relationship(start="Author", type="SPOKE_AT", end="Branch", cardinality="many_to_many", meaning="A talk.")
WITH_TALKS = SCHEMA.model_copy(update={"relationships": (*SCHEMA.relationships, TALKS)})


def labels(route):
    return [step.label for step in route.steps]


def test_a_route_has_each_steps_direction_and_cardinality():
    assert Paths(SCHEMA).between("Branch", "Book").steps == (SERVES, LOANS, BOOK)
    assert Paths(SCHEMA).between("Book", "Branch").steps == (LENDINGS, BORROWER, SERVED_BY)


def test_a_narrower_label_has_the_relationships_of_the_wider():
    assert Paths(SCHEMA).between("Book", "Author").steps == (AUTHORS,)


def test_a_preferred_chain_beats_a_shorter_way_in_both_directions():
    assert labels(Paths(WITH_TALKS).between("Branch", "Book")) == ["Author", "Book"]
    paths = Paths(WITH_TALKS, preferred=[["Branch", "Member", "Loan", "Book"]])
    assert labels(paths.between("Branch", "Book")) == ["Member", "Loan", "Book"]
    assert labels(paths.between("Book", "Branch")) == ["Loan", "Member", "Branch"]


def test_no_way_passes_through_an_end():
    paths = Paths(SCHEMA, ends=["Loan"])
    assert paths.between("Member", "Book") is None
    assert labels(paths.between("Branch", "Loan")) == ["Member", "Loan"]


@pytest.mark.parametrize(("chain", "problem"), [(["Branch", "Book"], "no relationship joins"), ([], "two labels")])
def test_a_preferred_chain_must_exist(chain, problem):
    with pytest.raises(ValueError, match=problem):
        Paths(SCHEMA, preferred=[chain])


def test_only_ways_that_part_and_meet_reach_a_node_twice():
    assert not reaches_twice([SERVES, LOANS], "Branch", SCHEMA)
    assert not reaches_twice([BORROWER, LOANS], "Loan", SCHEMA)
    assert reaches_twice([LOANS, BOOK], "Member", SCHEMA)
