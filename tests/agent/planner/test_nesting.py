"""A question that speaks of one label twice, or holds another question, is never taken for a simpler one."""

import pytest

from agent.planner.outcomes import Plan
from cypher.plan import Among, Related
from tests.agent.planner.small_company import plan
from tests.agent.planner.test_what_is_asked import queries


def selection(question):
    (query,) = queries(question)
    return query.selection


@pytest.mark.parametrize(
    ("things", "owners"),
    [
        ("invoices", "customers with overdue invoices"),
        ("paid invoices", "customers with no overdue invoices"),
        ("orders", "customers without cancelled orders"),
        ("orders", "customers with more than 5 orders"),
        ("invoices", "customers who owe more than 20000 euros"),
        ("orders in May", "customers who ordered in April"),
        ("lots", "products that have no blocked lots"),
    ],
)
def test_the_owners_are_chosen_apart_from_the_things_listed(things, owners):
    where = selection(f"{things} of {owners}").where
    (link,) = [each for each in where if isinstance(each, Related)]
    assert link.hop.where == selection(owners).where
    assert tuple(each for each in where if each != link) == selection(things).where


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("orders", "no cancelled orders"),
        ("more than 3 orders", "a cancelled order"),
        ("overdue invoices", "invoices over 10000 euros"),
    ],
)
def test_two_sets_that_an_owner_has_stay_two(first, second):
    each = selection(f"customers with {first}").where + selection(f"customers with {second}").where
    assert selection(f"customers with {first} and {second}").where == each


@pytest.mark.parametrize(
    "question",
    [
        "Which of the 5 largest invoices are overdue?",
        "How many of the 5 largest invoices are overdue?",
        "Of the 5 largest invoices, which are overdue?",
        "Are any of the 5 largest invoices overdue?",
        "Overdue invoices among the 5 largest invoices",
    ],
)
def test_the_leaders_are_chosen_before_they_are_tested(question):
    leaders = Among(selection("the 5 largest invoices"))
    assert set(selection(question).where) == {leaders, *selection("overdue invoices").where}


def test_a_filter_on_owners_does_not_narrow_what_ranks_them():
    found = selection("Which customer with overdue invoices has the highest revenue?")
    assert found.rank == selection("Which customer has the highest revenue?").rank
    assert set(selection("customers with overdue invoices").where) <= set(found.where)


def test_the_whole_of_a_share_keeps_its_own_filter():
    (share,) = queries("What percentage of customers with orders have cancelled orders?")
    assert share.second.selection == selection("customers with orders")


def test_groups_are_kept_over_two_periods():
    (grouping,) = queries("Revenue by channel in April and May")
    assert grouping.keys == queries("Revenue by channel")[0].keys


def test_a_verb_after_that_is_said_of_the_things_listed():
    assert (
        selection("shipments to GDO customers that arrived in May").where[0]
        == (selection("shipments that arrived in May").where[0])
    )


@pytest.mark.parametrize(
    "question",
    [
        "How many orders from customers with cancelled orders were delivered?",
        "The largest invoice of the top 5 customers by revenue",
        "Orders of the channel with the highest revenue",
        "Shipments of carriers with delayed shipments",
        "Customers in the top 3 cities by revenue",
        "Which channels have no overdue invoices?",
        "Customers whose latest order was cancelled",
        "Customers whose invoices are all paid",
        "Customers with more overdue invoices than paid invoices",
        "Customers with more than 5 orders of which 2 are cancelled",
        "Which products have both released and blocked lots?",
        "Which customers ordered in April and in May?",
        "What percentage of orders in 2026 were placed in May?",
        "Average revenue per month",
        "Average spend per customer",
        "Compare revenue by customer in April and May",
        "Average number of deals per rep",
    ],
)
def test_what_no_plan_can_say_is_declined(question):
    assert not isinstance(plan(question).outcome, Plan)
