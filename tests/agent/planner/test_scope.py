"""A denial, a period, a ranking or an average reaches just as far as its words say."""

import pytest

from agent.planner.outcomes import Plan
from cypher.plan import Aggregate, Among, AnyOf, Field
from cypher.walk import definition, parts
from tests.agent.planner.small_company import plan
from tests.agent.planner.test_nesting import selection
from tests.agent.planner.test_what_is_asked import queries


@pytest.mark.parametrize(
    ("question", "plain"),
    [
        ("customers with no orders or calls", "customers with no orders and no calls"),
        ("clienti senza ordini né chiamate", "customers with no orders and no calls"),
        ("ordini né spediti né annullati", "orders neither shipped nor cancelled"),
        ("prodotti mai ordinati", "products never ordered"),
        ("clienti che hanno ordinato ad aprile ma non a maggio", "customers who ordered in April but not in May"),
        ("all customers except those with overdue invoices", "customers with no overdue invoices"),
        ("customers except those who ordered in May", "customers with no orders in May"),
        ("customers who called but did not order in May", "customers with calls but no orders in May"),
        ("products ordered by GDO customers only", "products ordered only by GDO customers"),
        ("orders after March and before June", "orders from 1 April to 31 May"),
        ("invoices from April due in June", "invoices issued in April and due in June"),
        ("calls other than complaints in May", "calls in May, excluding complaints"),
        ("customers who have not ordered for 90 days", "customers with no orders in the last 90 days"),
        ("customers whose first order was in May", "customers who ordered for the first time in May"),
        ("average orders per customer", "average number of orders per customer"),
        ("customers and their number of orders", "number of orders by customer"),
        ("list customers and how many orders they placed", "number of orders by customer"),
        ("customers with more than 5 different products", "customers with more than 5 products"),
        ("customers who have only placed one order", "customers with exactly one order"),
        ("the customer with the largest total of overdue invoices", "the customer with the highest overdue balance"),
        ("customers with more than 5 orders placed in May", "customers with more than 5 orders in May"),
        ("customers with both orders and calls", "customers with orders and calls"),
        ("maximum planned quantity per product", "the largest lot of each product"),
        ("orders from March on", "orders since March"),
        ("top 3 customers in May", "top 3 customers by revenue in May"),
        ("list customers and how much they owe", "debt by customer"),
        ("On average, how many lines does an order have?", "average number of lines per order"),
        ("Which of the 3 channels has the highest revenue?", "Which channel has the highest revenue?"),
        ("Which supplier supplies the most products?", "Which supplier has the most products?"),
        ("orders apart from those shipped in May", "orders with no shipments in May"),
        ("clienti senza reclami che hanno ordinato a maggio", "customers with no complaints and orders in May"),
        ("customers with a late delivery who never complained", "customers with late shipments and no complaints"),
        ("the rep with the worst win rate", "the rep with the lowest win rate"),
        ("Has GDO won more, in euros, than horeca?", "Has GDO won more value than horeca?"),
        ("stock vs minimum of PAS-TRO-500", "stock and minimum of PAS-TRO-500"),
        ("orders last July", "orders in July 2025"),
        ("invoices due next July", "invoices due in July 2026"),
        ("ordini di maggio scorso", "orders in May 2026"),
        ("top 3 cities with max customers", "the 3 cities with the most customers"),
        ("products in Bellavista's last complaint", "products in the last complaint from Bellavista"),
        ("the carrier of Bellavista's largest order", "the carrier of the largest order of Bellavista"),
        ("the carrier of the largest GDO order", "the carrier of the largest order from GDO customers"),
        ("top 3 distributors by order value, with the totals", "top 3 distributors by order value"),
        (
            "customers with a deal in negotiation who have never had a won deal",
            "customers with negotiation deals and no won deals",
        ),
        ("clienti che hanno sia ordini sia reclami", "customers with orders and complaints"),
        ("clienti con sia fatture scadute che reclami", "customers with overdue invoices and complaints"),
        ("INV-2026-0001: is the invoice overdue, and why?", "Is INV-2026-0001 overdue?"),
        ("Did Bellavista both order and complain?", "Does Bellavista have orders and complaints?"),
        ("share of late shipments among GDO customers", "What share of GDO shipments are late?"),
        ("revenue in April versus the previous month", "revenue in April versus March"),
        ("revenue last month versus the month before", "revenue in May versus April"),
        ("Compare the total invoiced in April with that of May", "Compare the total invoiced in April and May"),
        ("For the QA meeting: how many complaints?", "how many complaints"),
        ("I'm only interested in GDO. How many invoices are overdue?", "how many overdue invoices of GDO customers"),
        ("Which orders from May are not invoiced?", "May orders with no invoices"),
        ("calls with GDO customers in May that were not complaints", "GDO calls in May, excluding complaints"),
        ("How many orders in May? I don't want the cancelled ones.", "how many orders in May, excluding cancelled"),
        ("What was the last thing Bellavista ordered?", "Bellavista's last order"),
        ("lots over 50% done but on hold", "lots with progress over 50% and on hold"),
        (
            "What share of customers with overdue invoices are GDO?",
            "percentage of GDO customers among those with overdue invoices",
        ),
        ("the number of the invoice that fell due in May", "invoices due in May"),
    ],
)
def test_it_means_what_the_plainer_question_does(question, plain):
    assert queries(question) == queries(plain)


@pytest.mark.parametrize(
    "question",
    [
        "Which customers with overdue invoices have open orders?",
        "Quali clienti con fatture scadute hanno ordini aperti?",
        "customers with overdue invoices, open orders",
        "customers with overdue invoices as well as open orders",
    ],
)
def test_two_things_that_a_customer_has_need_not_belong_together(question):
    each = {*selection("customers with overdue invoices").where, *selection("customers with open orders").where}
    assert set(selection(question).where) == each


def test_a_second_name_still_narrows():
    (listing,) = queries("Bellavista is asking about ORD-2026-0412. Which lot is it on?")
    assert {each.hop.step.label for each in listing.selection.where} == {"Customer", "Order"}


def test_a_named_thing_is_looked_for_among_the_leaders():
    (listing,) = queries("Is Bellavista our largest customer?")
    assert listing.selection.rank is None
    assert listing.verdict == (Among(selection("our largest customer")),)


@pytest.mark.parametrize(
    ("question", "leader"),
    [
        ("Did our largest customer complain?", "our largest customer"),
        ("Is the largest order from Bellavista?", "the largest order"),
    ],
)
def test_a_leader_is_found_before_it_is_judged(question, leader):
    (listing,) = queries(question)
    assert listing.selection == selection(leader)
    assert listing.verdict


@pytest.mark.parametrize(
    ("question", "states"),
    [
        ("Has every May order been shipped?", {"shipped", "delivered"}),
        ("Was ORD-2026-0412 shipped?", {"shipped", "delivered"}),
        ("Quanti ordini sono stati spediti?", {"shipped", "delivered"}),
        ("How many shipped orders were there?", {"shipped"}),
        ("How many orders have status shipped?", {"shipped"}),
    ],
)
def test_what_is_delivered_has_been_shipped(question, states):
    assert {state for part, _ in parts(queries(question)) for state in getattr(part, "options", ())} == states


def test_a_large_number_with_no_unit_is_no_length_of_time():
    (amount,) = selection("invoices over 10k").where
    assert amount in selection("invoices overdue by more than 60 days and over 10k").where


def test_a_choice_of_numbers_shares_its_unit():
    (choice,) = selection("customers on 60 or 90 day terms").where
    assert choice == AnyOf(tuple(selection(f"customers on {days} day terms").where for days in (60, 90)))


def test_two_nouns_taken_for_one_thing_must_find_something():
    assert plan("What kind of ink goes on the boxes?").outcome.tenuous


def test_a_denial_covers_a_whole_list():
    (denial,) = selection("lots that are not blocked, on hold or late").where
    assert denial.conditions == selection("lots that are blocked, on hold or late").where


def test_a_period_after_two_denied_deeds_holds_for_both():
    each = [selection(f"customers who have not {deed} since April").where[0] for deed in ("ordered", "called")]
    assert list(selection("customers who have not ordered or called since April").where) == each


def test_a_last_order_has_no_later_one():
    then, later = selection("customers who last ordered in March").where
    assert then == selection("customers who ordered in March").where[0]
    assert [part.operator for part, _ in parts(later) if hasattr(part, "operator")] == [">"]


def test_a_period_can_be_left_out():
    year, left_out = selection("orders in 2026 excluding May").where
    assert (year, *left_out.conditions) == selection("orders in 2026").where + selection("orders in May").where


def test_two_totals_are_each_of_their_own_rows():
    assert queries("revenue and debt by channel") == queries("revenue by channel") + queries("debt by channel")


def test_sales_rank_the_product_and_not_its_buyers():
    found = selection("customers who bought the best selling product")
    assert found.rank is None
    assert selection("the best selling product") in [part for part, _ in parts(found)]


@pytest.mark.parametrize("question", ["top 5 products by revenue", "Who spent the most on PAS-TRO-500?"])
def test_a_product_counts_for_its_lines_and_not_for_whole_records(question):
    assert definition(selection(question).rank.value).path[-1].step.label == "OrderLine"


def test_those_who_owe_are_compared_by_what_they_owe():
    (contrast,) = queries("Do GDO customers owe more than horeca customers?")
    assert contrast.first.measures[0] == Aggregate("sum", Field("amount_eur"))


def test_a_word_for_a_thing_is_not_taken_for_the_topic_of_another():
    assert not plan("late shipments").outcome.rivals
    assert selection("late shipments to customers who complained").label == "Shipment"


@pytest.mark.parametrize(
    "question",
    [
        "average order volume per customer",
        "average revenue of GDO customers",
        "How much does the average customer owe?",
        "fatturato medio per cliente",
        "customers without orders and invoices",
        "customers not active or not GDO",
        "customers who ordered and called in May",
        "customers who have paid everything",
        "customers with more than 2 orders but fewer than 5",
        "customers with their largest order in May",
        "overdue invoices over 5000 or unpaid invoices over 20000",
        "Did orders fall in May?",
        "How much did revenue drop last month?",
        "Which rep won more deals in May than in April?",
        "clienti che hanno ordinato di più a maggio che ad aprile",
        "orders at the end of May",
        "orders in the first 10 days of May",
        "orders open for more than 30 days",
        "orders not delivered within 10 days",
        "top 5 customers by revenue by channel",
        "Are complaints down this month?",
        "Are GDO orders bigger than horeca orders?",
        "average weekly orders",
        "products with lots but none released",
        "customers who stopped ordering after March",
        "revenue in May apart from the largest customer",
        "the top 3 products",
        "Have all of Bellavista's orders been invoiced?",
        "Are none of the GDO invoices overdue?",
        "Is Bellavista the only customer with overdue invoices?",
        "What has Bellavista never ordered?",
        "Which customer pays the slowest?",
        "orders and cancellations by month",
        "the worst customers by revenue",
        "the carrier with the best average delay",
        "Was there a drop in orders in May?",
        "customers with orders over 10000 and under 1000",
        "the biggest buyer of PAS-TRO-500",
        "the largest order in April and May",
        "overdue invoices as of 31 May",
        "What did Bellavista owe in April?",
        "customers in the same city as a supplier",
        "customers who ordered from every supplier",
        "Which cities have both customers and suppliers?",
        "May revenue divided by number of orders",
        "total of the top 3 customers by order value",
        "products with blocked lots that have never had a released lot",
        "percentage of overdue invoices for GDO customers",
        "How many customers did not order in May but did in April?",
        "Bellavista is handled. Who else has overdue invoices?",
        "How many cartons is LOT-2026-0351?",
        "What is the lead time for GDO orders?",
        "Who books the transport?",
        "Who can release a lot?",
        "A semolina delivery came in at 14% moisture. Does it meet our supplier spec?",
        "When is a shipment late?",
        "How are complaints handled?",
        "Have Bellavista and Caffè Niccolò both complained?",
        "Is either INV-2026-0001 or INV-2026-0002 paid?",
    ],
)
def test_what_could_mean_something_else_is_declined(question):
    assert not isinstance(plan(question).outcome, Plan)
