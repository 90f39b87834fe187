from contextlib import closing

import pytest
from neo4j import GraphDatabase

from cypher.compiler import compile_cells, compile_grouping, compile_listing
from cypher.plan import Aggregate, Between, Field, Grouping, Listing, Named, Not, OneOf, Rank, Selection, along, reaches
from graphdb import indexes
from graphdb.connection import connect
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
    checked,
    make_library,
    store,
)

MEMBER = Named(("Member-3",))
HER_LOANS = (reaches(along((BORROWER,), (MEMBER,))),)
ADULT = OneOf(Field("tier"), ("adult",))
FEES = Aggregate("sum", Field("fee"))
OWED = Aggregate("sum", Field("fee"), along((LOANS,)))
PAID_FOR_A_BOOK = Aggregate("sum", Field("fee"), along((LOANS,), (reaches(along((BOOK,), (Named(("Book-2",)),))),)))
ABOUT_ONE_ENTITY = [
    Listing(Selection("Member", (MEMBER,)), columns=(OWED, Field(None, along((LOANS, BOOK, AUTHORS))))),
    Listing(Selection("Loan", (OneOf(Field("late"), (True,)), *HER_LOANS)), "figures", measures=(FEES,)),
    Listing(Selection("Loan", (*HER_LOANS, Not((reaches(along((BOOK,))),))), Rank(Field("fee")))),
    Listing(Selection("Member", (MEMBER, ADULT))),
    Listing(Selection("Branch", (reaches(along((SERVES,), (MEMBER,))),))),
    Listing(Selection("Book", (reaches(along((LENDINGS, BORROWER, SERVED_BY), (Named(("Branch-1",)),))),))),
    Listing(Selection("Member", (reaches(along((SERVED_BY,), (Named(("Branch-1", "Branch-2")),))),), Rank(OWED))),
    Listing(Selection("Member", (reaches(PAID_FOR_A_BOOK.path),), Rank(PAID_FOR_A_BOOK))),
    Grouping(Selection("Loan", HER_LOANS), (Field(None, along((BOOK, AUTHORS))),), (FEES,), rank=Rank(FEES)),
]


@pytest.fixture(scope="module")
def operators(neo4j_server):
    def walk(step):
        described = f"{step['operatorType']} {step['args'].get('Details')}"
        return [described, *(name for child in step.get("children", ()) for name in walk(child))]

    def of(statement):
        return walk(driver.execute_query(f"EXPLAIN {checked(statement)}", statement.parameters).summary.plan)

    login = neo4j_server.username, neo4j_server.password
    with (
        closing(connect(neo4j_server.uri, *login)) as graph,
        GraphDatabase.driver(neo4j_server.uri, auth=login) as driver,
        pytest.MonkeyPatch.context() as patch,
    ):
        graph.write("MATCH (n) DETACH DELETE n")
        store(make_library(scale=20), graph)
        indexes.index_keys(graph, SCHEMA)
        patch.setattr(indexes, "LEAST_FILTERED", 1)
        indexes.index_filters(graph, SCHEMA)
        indexes.await_indexes(graph)
        graph.write("CALL db.prepareForReplanning()")
        yield of


@pytest.mark.parametrize("query", ABOUT_ONE_ENTITY)
def test_a_question_about_one_entity_scans_no_label(operators, query):
    compile_query = compile_listing if isinstance(query, Listing) else compile_grouping
    steps = operators(compile_query(query, SCHEMA, TODAY, 10))
    assert {"(key)" in step for step in steps if "NodeIndexSeek" in step} == {True}
    assert [step for step in steps if "Scan" in step] == []


@pytest.mark.parametrize(
    "selection", [Selection("Member", (ADULT,)), Selection("Loan", (Between(Field("taken"), TODAY, TODAY),))]
)
def test_a_category_or_a_period_of_a_large_label_is_found_by_an_index(operators, selection):
    steps = operators(compile_listing(Listing(selection), SCHEMA, TODAY, 10))
    assert any("NodeIndexSeek" in step for step in steps)


def test_the_cells_of_shown_rows_scan_no_label(operators):
    steps = operators(compile_cells("Member", ["Member-3", "Member-4"], (OWED,), SCHEMA, TODAY))
    assert any("NodeIndexSeek" in step for step in steps)
    assert [step for step in steps if "Scan" in step] == []
