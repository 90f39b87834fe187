from contextlib import closing
from fractions import Fraction
from typing import get_args

import pytest
from neo4j import graph as neo4j_graph
from neo4j import time

from cypher import plan
from cypher.compiler import compile_cells, compile_grouping, compile_listing, is_stored
from cypher.plan import Aggregate, Field, Grouping, Listing, Named, OneOf, Rank, Selection, along, reaches
from cypher.walk import parts
from graphdb.connection import connect
from tests.cypher import oracle
from tests.cypher.library import (
    AUTHORS,
    BOOK,
    BORROWER,
    LENDINGS,
    LOANS,
    SCHEMA,
    SERVED_BY,
    SERVES,
    TODAY,
    WROTE,
    Node,
    add_strangers,
    checked,
    make_library,
    store,
)
from tests.cypher.random_plans import Plans

LIBRARY = make_library()
LISTINGS = [Plans(seed).listing() for seed in range(60)]
GROUPINGS = [Plans(seed).grouping() for seed in range(1000, 1030)]
FEES = Aggregate("sum", Field("fee"))


@pytest.fixture(scope="module")
def lending(neo4j_server):
    with closing(connect(neo4j_server.uri, neo4j_server.username, neo4j_server.password)) as graph:
        graph.write("MATCH (n) DETACH DELETE n")
        store(LIBRARY, graph)
        add_strangers(graph)
        yield graph


def run(graph, statement):
    [record] = graph.read(checked(statement), statement.parameters)
    return record


def comparable(value):
    """Whole cents must be exact; any other fraction need only be close."""
    match value:
        case list() | tuple():
            return [comparable(item) for item in value]
        case Node():
            return value.key
        case neo4j_graph.Node():
            assert "foreign" not in value
            return value["key"]
        case time.Date():
            return value.to_native()
        case Fraction():
            return float(value)
    return value


def expected(value):
    if isinstance(value, list | tuple):
        return [expected(item) for item in value]
    if isinstance(value, Fraction) and ((value * 100).denominator > 1 or abs(value) > 1e10):
        return pytest.approx(float(value), rel=1e-12, abs=1e-7)
    return comparable(value)


def check_listing(graph, listing, shown=5):
    record = run(graph, compile_listing(listing, SCHEMA, TODAY, shown))
    nodes = oracle.selected(listing.selection, LIBRARY)
    totals = [oracle.total(measure, nodes) for measure in listing.measures]
    assert comparable(record["figures"]) == expected([len(nodes), *totals])
    keys, by_key = [comparable(row[0]) for row in record["rows"]], {node.key: node for node in nodes}
    assert len(set(keys)) == len(keys) == min(shown, len(nodes))
    if listing.intent == "show" or listing.selection.rank:
        assert keys == list(by_key)[:shown]
    columns = [column for column in listing.columns if not is_stored(column)]
    apart = run(graph, compile_cells(listing.selection.label, keys, listing.columns, SCHEMA, TODAY))["rows"]
    assert sorted(key for key, *_ in apart) == sorted(keys)
    for key, *cells in (*([node["key"], *cells] for node, _, *cells in record["rows"]), *apart):
        for column, (value, _) in zip(columns, cells, strict=True):
            if isinstance(column, Field):
                assert sorted(comparable(value)) == sorted(comparable(oracle.ends(column.path, by_key[key])))
            else:
                assert comparable(value) == expected(oracle.value_of(column, by_key[key]))
    return record


def check_grouping(graph, grouping, shown=20):
    record = run(graph, compile_grouping(grouping, SCHEMA, TODAY, shown))
    groups = oracle.groups(grouping, LIBRARY)
    assert record["total"] == len(groups)
    assert comparable([row[:2] for row in record["rows"]]) == expected(groups[:shown])
    assert all(evidence for _, _, evidence in record["rows"])
    return record


@pytest.mark.parametrize("listing", LISTINGS)
def test_a_random_listing_agrees_with_plain_python(lending, listing):
    check_listing(lending, listing)


@pytest.mark.parametrize("grouping", GROUPINGS)
def test_a_random_grouping_agrees_with_plain_python(lending, grouping):
    check_grouping(lending, grouping)


def test_the_random_plans_use_the_whole_language_and_most_find_rows():
    used = {type(part) for part, _ in parts((*LISTINGS, *GROUPINGS))}
    assert {*get_args(plan.Condition), *get_args(plan.Value)} - used == {plan.Among, plan.Overall}  # earlier steps
    assert sum(bool(oracle.selected(listing.selection, LIBRARY)) for listing in LISTINGS) > len(LISTINGS) / 2


@pytest.mark.parametrize("place", [2, 3, 5000])
@pytest.mark.parametrize("descending", [True, False])
def test_one_place_of_a_ranking_keeps_its_ties(lending, place, descending):
    loans = Aggregate("count", None, along((LOANS,)))
    check_listing(lending, Listing(Selection("Member", rank=Rank(loans, descending, place, last_only=True))))


def test_a_median_agrees_with_plain_python(lending):
    check_listing(lending, Listing(Selection("Loan"), measures=(Aggregate("median", Field("fee")),)))
    of_each = Aggregate("median", Field("fee"), along((LOANS,)))
    check_listing(lending, Listing(Selection("Member", rank=Rank(of_each, count=3)), columns=(of_each,)))


def test_joins_to_many_do_not_multiply_a_sum(lending):
    where = (reaches(along((BOOK, AUTHORS))), reaches(along((BORROWER, LOANS))))
    assert check_listing(lending, Listing(Selection("Loan", where), measures=(FEES,)))["figures"][1] != 0
    check_grouping(
        lending, Grouping(Selection("Loan", where), (Field("topics", along((BOOK, AUTHORS, WROTE))),), (FEES,))
    )


def test_a_path_may_come_back_along_the_relationship_it_left_by(lending):
    siblings = along((BORROWER, LOANS))
    listing = Listing(
        Selection("Loan", (Named(("Loan-1",)),)), columns=(Field(None, siblings), Aggregate("count", None, siblings))
    )
    [[_, _, (loans, _), _]] = check_listing(lending, listing)["rows"]
    assert "Loan-1" in comparable(loans)


def test_keys_along_one_path_speak_of_one_node(lending):
    authors = along((AUTHORS,))
    check_grouping(
        lending, Grouping(Selection("Book"), (Field(None, authors), Field("born", authors)), (Aggregate("count"),))
    )


def test_an_unknown_date_is_in_no_period(lending):
    grouping = Grouping(Selection("Loan"), (plan.Bucket("month", Field("back")),), (FEES,))
    assert check_grouping(lending, grouping)["rows"][-1][0] == [None]


def test_the_mean_of_shares_keeps_its_fractions(lending):
    share = Aggregate("avg", Field("late"), along((LOANS,)))
    _, mean = check_listing(lending, Listing(Selection("Member"), measures=(Aggregate("avg", share),)))["figures"]
    assert 0 < mean < 1


@pytest.mark.parametrize("count", [1, 3, 50])
@pytest.mark.parametrize("fees", [(0.1, 0.2, 19.99), (-0.3, 0.0), (5.0, 6.0)])
@pytest.mark.parametrize("required", [True, False])
def test_ranking_by_a_total_keeps_ties_and_counts_nothing_as_zero(lending, count, fees, required):
    total = Aggregate("sum", Field("fee"), along((LOANS,), (OneOf(Field("fee"), fees),)))
    selection = Selection("Member", (reaches(total.path),) * required, Rank(total, count=count))
    check_listing(lending, Listing(selection, columns=(total,)), shown=50)


def test_rows_carry_the_relationships_that_matched(lending):
    where = (reaches(along((BORROWER, SERVED_BY), (Named(("Branch-1",)),))),)
    rows = check_listing(lending, Listing(Selection("Loan", where)))["rows"]
    assert rows
    for loan, (lent, serves) in rows:
        assert (lent.type, serves.type) == ("LENT_TO", "SERVES")
        assert (lent.start_node.element_id, lent.end_node.element_id) == (loan.element_id, serves.end_node.element_id)


def test_other_values_word_order_and_intent_share_one_statement():
    def text(where, intent, column):
        return compile_listing(Listing(Selection("Loan", where), intent, (Field(column),)), SCHEMA, TODAY, 5).text

    def of(key):
        return reaches(along((BORROWER,), (Named((key,)),)))

    def dearer(fee):
        return plan.Compare(Field("fee"), ">", plan.Constant(fee))

    first = text((OneOf(Field("late"), (True,)), dearer(1), of("Member-1")), "show", "fee")
    assert first == text((of("' OR true //"), dearer(2.5), OneOf(Field("late"), (False,))), "figures", "back")


def test_an_unresolved_step_is_not_compiled():
    listing = Listing(
        Selection(
            "Book", (reaches(along((LENDINGS, BORROWER, SERVED_BY, SERVES), (plan.Among(Selection("Member")),))),)
        )
    )
    with pytest.raises(ValueError, match="earlier step"):
        compile_listing(listing, SCHEMA, TODAY, 5)
