"""What each rule makes of a question, and what each guard refuses."""

from datetime import date

import pytest

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Decline, Plan
from agent.planner.planner import Planner
from cypher.plan import (
    Aggregate,
    AnyOf,
    Between,
    Bucket,
    Compare,
    Constant,
    Contains,
    Contrast,
    Days,
    Field,
    Grouping,
    Hop,
    Listing,
    Named,
    Not,
    OneOf,
    Rank,
    Related,
    Selection,
    Step,
    Today,
)
from tests.agent.demo import COMPANY, TODAY

AMOUNT, DATE, STATUS, COUNT = Field("amount_eur"), Field("date"), Field("status"), Aggregate("count")
APRIL = Between(DATE, date(2026, 4, 1), date(2026, 4, 30))
MAY = Between(DATE, date(2026, 5, 1), date(2026, 5, 31))
ACTIVE, CANCELLED = OneOf(STATUS, ("active",)), OneOf(STATUS, ("cancelled",))
FIORDALISO = Named(("CUST-0001",))
TO_ORDERS = Hop(Step("PLACED", True, "Order", many=True))
ORDER_COUNT = Aggregate("count", path=(TO_ORDERS,))
PLACED_BY_FIORDALISO = Related(Hop(Step("PLACED", False, "Customer", many=False), (FIORDALISO,)))
BILLED_TO_FIORDALISO = Related(Hop(Step("BILLED_TO", True, "Customer", many=False), (FIORDALISO,)))


def rows(label, *where, rank=None, **report):
    return Listing(Selection(label, where, rank), **report)


def count(label, *where):
    return rows(label, *where, intent="figures", measures=(COUNT,))


READINGS = {
    # Restatements and widenings
    "customer Bottega Fiordaliso": [rows("Customer", FIORDALISO)],
    "orders with status cancelled": [rows("Order", CANCELLED)],
    "how many orders, including cancelled ones": [count("Order")],
    # Texts
    'calls with "Easter" in the summary': [rows("Call", Contains(Field("summary"), "Easter"))],
    # Quantities
    "invoices over 5000 euros": [rows("Invoice", Compare(AMOUNT, ">", Constant(5000)))],
    "invoices between 1000 and 2000 euros": [rows("Invoice", Between(AMOUNT, 1000, 2000))],
    "customers with more than 3 orders": [rows("Customer", Compare(ORDER_COUNT, ">", Constant(3)))],
    # Periods and durations
    "orders in May": [rows("Order", MAY)],
    "orders in April or May": [rows("Order", AnyOf(((APRIL,), (MAY,))))],
    "invoices due in July": [rows("Invoice", Between(Field("due_date"), date(2026, 7, 1), date(2026, 7, 31)))],
    "days since the last order of Bottega Fiordaliso": [
        rows("Order", PLACED_BY_FIORDALISO, rank=Rank(DATE), columns=(Days(DATE, Today()),))
    ],
    # Alternatives and negations
    "customers in Lucca or Pisa": [rows("Customer", OneOf(Field("city"), ("Lucca", "Pisa")))],
    "orders that are not cancelled": [rows("Order", Not((CANCELLED,)))],
    "customers with no orders": [rows("Customer", Not((Related(TO_ORDERS),)))],
    # Units
    "how many cartons of vermicelli are in stock": [
        rows("Product", Named(("PAS-VER-500",)), columns=(Field("on_hand"),))
    ],
    # Rankings
    "the 3 largest invoices": [rows("Invoice", rank=Rank(AMOUNT, count=3))],
    "the latest order": [rows("Order", rank=Rank(DATE))],
    "which customer has the most orders": [rows("Customer", Related(TO_ORDERS), rank=Rank(ORDER_COUNT))],
    # Groups and figures
    "how many orders by status": [Grouping(Selection("Order"), (STATUS,), (COUNT,))],
    "how many orders per month": [Grouping(Selection("Order"), (Bucket("month", DATE),), (COUNT,))],
    "average invoice amount": [
        rows("Invoice", intent="figures", columns=(AMOUNT,), measures=(Aggregate("avg", AMOUNT),))
    ],
    "average number of orders per customer": [
        rows("Customer", intent="figures", measures=(Aggregate("avg", ORDER_COUNT),))
    ],
    # Verdicts
    "is Bottega Fiordaliso active": [rows("Customer", FIORDALISO, intent="the", verdict=(ACTIVE,))],
    "are there any cancelled orders": [rows("Order", CANCELLED, intent="any")],
    # Shares, contrasts and coordination
    "what share of orders are cancelled": [Contrast("share", count("Order", CANCELLED), count("Order"))],
    "how many orders in April and May": [Contrast("difference", count("Order", APRIL), count("Order", MAY))],
    "did we have more orders in May than in April": [Contrast(">", count("Order", MAY), count("Order", APRIL))],
    "the smallest and the largest invoice": [
        rows("Invoice", rank=Rank(AMOUNT, descending=False)),
        rows("Invoice", rank=Rank(AMOUNT)),
    ],
    "orders and invoices of Bottega Fiordaliso": [
        rows("Order", PLACED_BY_FIORDALISO),
        rows("Invoice", BILLED_TO_FIORDALISO),
    ],
}

# Each with a word that the decline must name, so that it is refused for the right reason.
MISFITS = {
    "invoices paid in May": "paid",
    "when was Bottega Fiordaliso's latest invoice paid": "paid",
    "orders in May in June": "June",
    "how many orders in both April and May": "both",
    "which invoices are due": "due",
    "customers with all their invoices paid": "all",
    "customers who only ordered in May": "only",
    "customers who ordered vermicelli and trofie": "vermicelli",
    "which customer has the largest deal in each channel": "in each",
    "the second order of Bottega Fiordaliso": "second",
    "average and median order value": "median",
    "are more than half of the invoices paid": "half",
    "price of 10 cartons of vermicelli and 20 cartons of trofie": "20 cartons",
    "who has been invoiced but has never paid": "paid",
    "customers with orders from customers in Lucca": "customers",
    "customers in the city of Bottega Fiordaliso": "Bottega Fiordaliso",
    "paid invoices that are unpaid": "unpaid",
    "invoices between 20 and 50k": "20",
    "orders with invoices over": "over",
    "days of customers in Lucca": "days",
    "how many customers with email": "email",
    "total price of products": "total",
    "the longest invoice": "longest",
    "the 2.5 largest invoices": "2.5",
    "what share of orders": "share",
    "how many kg did Bottega Fiordaliso order": "kg",
    "when were orders shipped by carrier": "when",
    "show the 3 orders": "3",
    "show 3 orders by status": "3",
    "how many kg did we sell in May": "kg",
    "is Bottega Fiordaliso a customer or a prospect": "or",
    "A shop reported broken pasta 10 days ago. Is it eligible?": "eligible",
}


@pytest.fixture(scope="module")
def outcome():
    catalogue = Catalogue(
        names={
            "Customer": {"Bottega Fiordaliso": ["CUST-0001"]},
            "Product": {"Vermicelli": ["PAS-VER-500"], "Trofie": ["PAS-TRO-500"]},
        }
    )
    catalogue.values["Customer", "city"] = ["Lucca", "Pisa"]
    catalogue.values["Product", "allergens"] = ["egg", "gluten"]
    planner = Planner(COMPANY, Reader(COMPANY), Names(COMPANY, catalogue))
    return lambda question: planner.plan(question, TODAY).outcome


@pytest.mark.parametrize("question", READINGS)
def test_a_question_has_its_plan(outcome, question):
    plan = outcome(question)
    assert isinstance(plan, Plan)
    assert list(plan.queries) == READINGS[question]


@pytest.mark.parametrize(
    ("question", "plain"),
    [
        ("I'm in Lucca on Tuesday. Which customers are there?", "customers in Lucca"),
        ("Who has the biggest pipeline in the sales team?", "which rep has the biggest pipeline"),
        ("Which distributors have a deal in negotiation?", "distributor customers with deals in negotiation"),
        ("Which suppliers? Suppliers of materials below minimum.", "suppliers of materials below minimum"),
        ("Leaving GDO aside, how many customers?", "how many customers, excluding GDO"),
        ("How many orders? Cancelled orders count too.", "how many orders"),
        ("products with both gluten and egg", "products with gluten and egg"),
        ("customers who ordered more than twice", "customers with more than 2 orders"),
        ("customers who have only one order", "customers with exactly 1 order"),
        ("for every channel, which customer owes the most", "which customer owes the most in each channel"),
        ("customers with won deals as well as lost deals", "customers with both won and lost deals"),
        ("quali clienti hanno ordinato sia vermicelli che trofie", "who ordered both vermicelli and trofie"),
        ("products with stock under 50% of the minimum", "products with less than half the minimum stock"),
        ("how many vermicelli did we sell", "how many cartons of vermicelli did we sell"),
        ("how many vermicelli did GDO customers buy", "how many cartons of vermicelli did GDO customers buy"),
        ("uninvoiced orders", "orders with no invoices"),
        ("the ratio of won to lost deals, by number", "ratio of won to lost deals"),
        ("What evidence is required for a return?", "required evidence"),
        ("How many orders and invoices?", "How many orders? How many invoices?"),
    ],
)
def test_a_roundabout_question_has_the_plan_of_a_plain_one(outcome, question, plain):
    plan = outcome(question)
    assert (plan.queries, plan.rivals) == (outcome(plain).queries, ())


def test_a_number_of_rows_with_no_ranking_takes_the_first_by_name(outcome):
    assert outcome("list 5 active customers").queries == (rows("Customer", ACTIVE, rank=Rank(Field("name"), False, 5)),)


def test_a_thing_that_is_only_asked_for_is_neither_ranked_nor_required(outcome):
    [listing] = outcome("what did Bottega Fiordaliso complain about last time, and on which lot?").queries
    assert (listing.selection.label, listing.selection.rank) == ("Call", Rank(DATE))
    assert [each.hop.step.label for each in listing.selection.where if isinstance(each, Related)] == ["Customer"]
    defect, lot = listing.columns
    assert (defect, lot.path[-1].step.label) == (Field("defect"), "Lot")


def test_what_is_said_of_a_named_thing_is_checked_and_narrows_nothing(outcome):
    plan = outcome("orders of Bottega Fiordaliso in Lucca")
    assert plan.queries == (rows("Order", PLACED_BY_FIORDALISO),)
    assert plan.premises == (rows("Customer", FIORDALISO, intent="the", verdict=(OneOf(Field("city"), ("Lucca",)),)),)


@pytest.mark.parametrize("question", MISFITS)
def test_what_no_plan_can_say_is_declined(outcome, question):
    decline = outcome(question)
    assert isinstance(decline, Decline)
    assert decline.reason == "unplaced"
    assert MISFITS[question] in decline.words


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("what is the status of the invoice", "Invoice"),
        ("which orders did they place", "Order"),
        ("when is the lot due", "Lot"),
        ("how many affected customers", "Customer"),
        ("which products are impacted", "Product"),
        ("how many affected customers have overdue invoices", "Customer"),
    ],
)
def test_a_question_that_does_not_say_which_is_declined(outcome, question, label):
    decline = outcome(question)
    assert (decline.reason, decline.label) == ("vague", label)
