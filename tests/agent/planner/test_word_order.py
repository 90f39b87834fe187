"""Words in an unusual place, and phrases that a question splits."""

import pytest

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from companies.company import load_company
from tests.agent.planner.small_company import TODAY
from tests.agent.planner.test_everyday import northwind, queries
from tests.agent.planner.test_follow_ups import last_outcome

SAME = {
    "Which lots are blocked?|Who supplies their semolina?": "Who supplies the semolina of the blocked lots?",
    "products below minimum|Who supplies their labels?": "Who supplies the labels of products below minimum?",
    "The largest open deal is owned by whom?": "Who owns the largest open deal?",
    "By whom is OPP-2001 managed?": "Who owns OPP-2001?",
    "SHP-5001 was carried by whom?": "Who carried SHP-5001?",
    "Who was SHP-5001 taken by?": "Who carried SHP-5001?",
    "SHP-5001 è stata consegnata da chi?": "Chi ha consegnato SHP-5001?",
    "The largest deal is with whom?": "Which customer is the largest deal with?",
    "Who are we negotiating with?": "customers with deals in negotiation",
    "Bellavista all invoices paid?": "Are all of Bellavista's invoices paid?",
    "Bellavista orders all delivered?": "Are all of Bellavista's orders delivered?",
    "Bellavista: all deals won?": "Are all of Bellavista's deals won?",
    "Bellavista all overdue invoices?": "overdue invoices of Bellavista",
    "count orders in every status": "number of orders by status",
    "total order value for every channel": "total order value by channel",
    "Mi conti le fatture scadute?": "Quante fatture scadute?",
}
SAME_IN_NORTHWIND = {
    "orders that cost more than 800 to ship": "orders with freight over 800",
    "orders costing between 10 and 20 to deliver": "orders with freight between 10 and 20",
    "the cheapest order to ship": "the order with the lowest freight",
    "Which order cost the most to ship?": "the order with the highest freight",
    "orders that cost more than 800": "orders worth more than 800",
    "Who ordered products that cost over 100?": "Who ordered products priced over 100?",
    "the most expensive order": "the largest order",
    "The largest order was shipped by whom?": "Who shipped the largest order?",
}
NONE = [
    "Who supplies their semolina?",
    "all lots released?",
    "customers with orders in every status",
    "customers with invoices in all statuses",
    "How many customers have deals at every stage?",
    "reps with deals in every stage",
    "products ordered by every channel",
    "Clienti con ordini in tutti gli stati",
]


@pytest.mark.parametrize(("questions", "plain"), SAME.items())
def test_it_has_the_plan_of_the_plain_question(questions, plain):
    outcome = last_outcome(questions)
    assert queries(outcome) == queries(last_outcome(plain))
    assert not outcome.rivals


@pytest.mark.parametrize(("question", "plain"), SAME_IN_NORTHWIND.items())
def test_it_has_the_plan_of_the_plain_question_in_northwind(question, plain):
    assert queries(northwind().plan(question, TODAY).outcome) == queries(northwind().plan(plain, TODAY).outcome)


@pytest.mark.parametrize("question", NONE)
def test_it_has_no_plan(question):
    assert not isinstance(last_outcome(question), Plan)


@pytest.fixture(scope="module")
def among_namesakes():
    company = load_company("aldente")
    names = {"Customer": {"Conti Alimentari": ["CUST-0001"], "Ordina Bene": ["CUST-0002"]}}
    return Planner(company, Reader(company), Names(company, Catalogue(names=names)))


@pytest.mark.parametrize(
    ("question", "is_a_name"),
    [
        ("Mi conti i clienti attivi?", False),
        ("Conti gli ordini aperti", False),
        ("Quali conti sono scaduti?", False),
        ("Mi ordina le fatture scadute?", False),
        ("Quanti ordini ha conti?", True),
        ("Conti ha pagato tutte le fatture?", True),
    ],
)
def test_the_place_of_an_ordinary_word_tells_whether_it_is_a_name(among_namesakes, question, is_a_name):
    assert ("CUST-" in repr(among_namesakes.plan(question, TODAY).outcome)) == is_a_name
