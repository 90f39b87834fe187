"""Questions as people type them: each has the plan of a plain one, or else none."""

from functools import cache

import pytest

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from companies.company import load_company
from cypher.plan import Compare, Constant, Field, OneOf
from tests.agent.planner.small_company import TODAY, plan
from tests.agent.planner.test_follow_ups import last_outcome

SAME = {
    "invoice amount for order of LOT-2026-0001": "amount of the invoice for the order of LOT-2026-0001",
    "distributors with broken pasta complaints": "distributor customers with broken pasta complaints",
    "invoices over 35,000 euros, whether paid or not": "invoices over 35,000 euros",
    "Which 3 open deals with prospects are worth the most?": "the 3 largest open deals with prospects",
    "Among the orders with blocked lots, which is the largest?": "the largest order with blocked lots",
    "Which customer city has the highest overdue balance?": "Which city's customers have the highest overdue balance?",
    "Whose won deals add up to the most?": "Which rep has the highest total value of won deals?",
    "the product in the Caffè Niccolò complaint": "the product in Caffè Niccolò's complaint",
    "products below minimum, excluding those on an open order": "products below minimum with no open order",
    "Caffè Niccolò called. Which of their orders have no shipment?": (
        "Which of Caffè Niccolò's orders have no shipment?"
    ),
    "We placed a lot of orders in April. How many were there?": "How many orders were placed in April?",
    "Some open orders are over 10,000 euros. How many of them are there?": (
        "How many open orders are over 10,000 euros?"
    ),
    "Several invoices are overdue. Which customers are they for?": "Which customers have overdue invoices?",
    "I'm closing May. How many orders were placed that month?": "How many orders were placed in May?",
    "Mi dai l'indirizzo e-mail di Caffè Niccolò?": "email di Caffè Niccolò",
    "How many lots are still to be completed?": "How many lots are not completed?",
    "What does PAS-TRO-500 consist of?": "What is PAS-TRO-500 made of?",
    "Where is RAW-SEM-001 used?": "What is RAW-SEM-001 used in?",
    "Could you confirm that PAS-TRO-500 contains soy?": "Does PAS-TRO-500 contain soy?",
    "Did we deliver SHP-0001?": "Was SHP-0001 delivered?",
    "How many customer support calls were there?": "How many support calls with a customer were there?",
    "I'm making a poster and need the number of open deals.": "number of open deals",
    "I'm sending reminders today, so list the customers that have overdue invoices.": (
        "customers with overdue invoices"
    ),
    "Which five orders have the highest totals?": "the 5 largest orders",
    "the region where most customers are based": "Which region has the most customers?",
    "Count the customers whose status is not active.": "How many customers are not active?",
    "Quante fatture non sono state pagate, comprese quelle scadute?": "Quante fatture non sono state pagate?",
    "Rank customers by revenue and show the first three.": "top 3 customers by revenue",
    "the largest order|Show me the top 5.": "the 5 largest orders",
    "orders by customer|Who has the most?": "Which customer has the most orders?",
    "number of customers by region|Which has the most?": "Which region has the most customers?",
    "How many sales calls in April?|And support calls?": "How many support calls in April?",
    "packaging suppliers|And the semolina ones?": "semolina suppliers",
    "How much PAS-TRO-500 is in stock?|And PAS-TRO-BIO-500?": "How much PAS-TRO-BIO-500 is in stock?",
    "items below minimum|Only the raw materials": "raw materials below minimum",
    "the 3 customers with the highest revenue|Only for 2025": "the 3 customers with the highest revenue in 2025",
    "How many calls ended with orders placed?": "How many calls ended in an order?",
    "overdue invoices, blocked lots": "overdue invoices and blocked lots",
    "What has CUST-0001 paid us?": "How much has CUST-0001 paid us?",
    "overdue invoices, for the collections meeting": "overdue invoices",
    "When should LOT-2026-0001 be finished?": "When is LOT-2026-0001 due?",
    "Which orders placed in May contain PAS-TRO-500?": "Which orders with PAS-TRO-500 were placed in May?",
    "count customers having at least 3 orders placed in May": "How many customers placed at least 3 orders in May?",
    "Cancelled orders as a percentage of all orders from GDO customers": (
        "What percentage of orders from GDO customers are cancelled?"
    ),
    "What do the overdue invoices of customers with 30-day payment terms add up to?": (
        "total amount of overdue invoices of customers with 30-day payment terms"
    ),
    "the invoice for distributors with the earliest due date": "the distributor invoice with the earliest due date",
    "Give me order counts by status": "number of orders by status",
    "Which customers have a call count of at least 3?": "Which customers have at least 3 calls?",
    "Top customer by total order amount": "Top customer by total order value",
    "customers without opportunities": "Which customers have no opportunities?",
    "Total receivables from GDO customers": "How much do GDO customers owe?",
    "orders placed over the last 60 days": "orders placed in the last 60 days",
    "orders in the first three months of 2026": "orders from 1 January to 31 March",
    "orders in the last quarter of 2025": "orders in Q4 2025",
    "Order count for GDO customers": "number of orders of GDO customers",
    "What is the number of orders placed by GDO customers?": "number of orders of GDO customers",
    "customers whose number of orders exceeds 4": "customers with more than 4 orders",
    "Top customer by order count": "Which customer has the most orders?",
    "Which customer placed more orders than any other?": "Which customer placed the most orders?",
    "Which region has the highest customer count?": "Which region has the most customers?",
    "Mean order value for GDO customers": "average order value for GDO customers",
    "How much did we bill per invoice?": "What is the average invoice amount?",
    "Which rep has the most euros in open deals?": "Which rep has the highest total value of open deals?",
    "Number of delayed shipments, GDO customers": "Number of delayed shipments of GDO customers",
    "customers who ordered nothing in April": "customers who did not order in April",
    "What is the total value of orders that are cancelled?": "total value of cancelled orders",
    "What do GDO customers owe?": "How much do GDO customers owe?",
    "What have we invoiced horeca customers in May?": "How much have we invoiced horeca customers in May?",
    "orders in the year 2025": "orders in 2025",
    "Some GDO customers have overdue invoices. Which customers?": "GDO customers with overdue invoices",
    "For the carrier meeting I need the number of delayed shipments.": "number of delayed shipments",
    "the two largest deals": "the 2 largest deals",
    "May I have the won deals over 250k?": "won deals over 250k",
    "Could I see the delayed shipments?": "delayed shipments",
    "invoices from 100 to 500 euros": "invoices between 100 and 500 euros",
    "orders that have a total between 30k and 35k": "orders between 30k and 35k",
    "How many orders does CUST-0001 have, cancelled or not?": "How many orders does CUST-0001 have?",
    "How many invoices are not paid yet, counting also the overdue?": "How many invoices are outstanding?",
    "total value of orders, cancelled orders out": "total value of orders, excluding cancelled orders",
    "What have we billed to GDO customers altogether?": "How much have we billed to GDO customers?",
    "avg invoice, horeca customers": "average invoice of horeca customers",
    "a breakdown of the number of orders by status": "number of orders by status",
    "the mean planned quantity of done lots": "the average planned quantity of done lots",
    "CUST-0001's last order but one": "CUST-0001's second latest order",
    "CUST-0001 claim eligible? if not why": "Is CUST-0001's claim eligible?",
    "invoice for SHP-7001 paid?": "Is the invoice for SHP-7001 paid?",
    "Which semolina do we have the most of?": "Which semolina has the highest stock?",
    "How many PAS-TRO-500 do we have?": "How much stock of PAS-TRO-500?",
    "Which rep has the largest open deals on average?": "Which rep has the highest average open deal?",
    "lots in progress past 75%": "lots in progress over 75%",
    "distributors w/o any deal": "distributors without any deal",
    "My boss asks about blocked lots. What is the total planned quantity?": "total planned quantity of blocked lots",
    "The buyer has rung about ORD-2026-0001, so what is the status of that order?": "status of ORD-2026-0001",
    "delayed shipments - shipment ids": "delayed shipments",
    "total value of deals won in May|Kindly give the same figure for April.": "total value of deals won in April",
    "stock of Trofie n.36 - 500g box|how about the organic one": "stock of PAS-TRO-BIO-500",
    "Since 1 June, how many calls did we have?": "How many calls did we have since 1 June?",
    "orders of CUST-0001. Cancelled also.": "orders of CUST-0001",
    "customers with at least five orders, cancelled ones counted": "customers with 5 or more orders",
    "What payment terms did we give CUST-0001?": "payment terms of CUST-0001",
    "overdue invoices|add them up": "total of overdue invoices",
    "overdue invoices|what's that in total?": "total of overdue invoices",
    "the largest open deal|When should it close?": "the largest open deal|When does it close?",
    "I need the day SHP-7001 was delivered.": "When was SHP-7001 delivered?",
    "revenue month to date": "revenue from 1 June to 13 June",
    "five best-selling products by order value": "top five products by order value",
    "My boss wants the value of open orders, and how many there are.": "total value of open orders",
    "Which order is SHP-7001 for?|customer?": "Which order is SHP-7001 for?|Which customer?",
    "The invoice for SHP-7001 is it paid?": "Is the invoice for SHP-7001 paid?",
    "Do we have stock of PAS-TRO-500?": "Do we have any PAS-TRO-500?",
    "For the sales meeting: overdue invoices": "overdue invoices",
    "Be honest with me, how many deals have we lost?": "How many deals have we lost?",
    "What is the email of CUST-0001 so I can grovel?": "What is the email of CUST-0001?",
    "I was off yesterday, how many calls did we get?": "How many calls did we get yesterday?",
    "Which prospects have we never had a single call with?": "Which prospects have we never had a call with?",
    "The channel with the most won deals is which one?": "Which channel has the most won deals?",
    "Who has the smallest open pipeline, in euros?": "Who has the smallest open pipeline?",
    "customers on 30-day terms to whom no invoice was issued": "customers on 30-day terms with no invoice",
    "stage of opportunity 2098": "stage of OPP-2098",
    "open deals whose close date has already passed": "open deals with a close date before today",
    "orders placed on or after 10 June": "orders placed since 10 June",
    "shipments late by more than a week": "shipments late by more than 7 days",
    "distributors with active status that have no call": "active distributors with no call",
    "lost deal value, rep by rep": "lost deal value by rep",
    "Invoiced total per channel, for the monthly report.": "Invoiced total per channel",
    "The auditor wants a sample: all invoices under 2,000 euros.": "invoices under 2,000 euros",
    "Proof of delivery query: what is the status of SHP-7001?": "status of SHP-7001",
    "overdue? INV-2026-0001": "Is INV-2026-0001 overdue?",
    "The audit covers May. Which invoices were issued in it?": "invoices issued in May",
    "Biggest order ever. Who placed it?": "Who placed the biggest order?",
    "How many invoices are there whose order has no shipment?": "How many invoices have an order with no shipment?",
    "What is outstanding from CUST-0001?": "How much is outstanding from CUST-0001?",
    "CALL-50001: can they have a replacement?": "Is CALL-50001 eligible for a return?",
    "Who placed ORD-2026-0001?|Which shipment is that order on?": "Which shipment is ORD-2026-0001 on?",
    "planned kg of the lots with a complaint, each lot once": "planned kg of the lots with a complaint",
    "Did we ship more in April than in May, by number of shipments?": "Were there more shipments in April than in May?",
    "Which lots are blocked?|Who are they for?": "Which customers have blocked lots?",
    "orders the day before yesterday": "orders on 11 June",
    "Quali consegne sono previste per dopodomani?": "Which shipments are expected on 15 June?",
    "overdue invoices, largest first": "overdue invoices sorted by amount",
    "invoices due in July, earliest first": "invoices due in July sorted by due date",
    "overdue amount per region, highest first": "rank the regions by overdue amount",
}

NONE = [
    "invoices more than 30 days overdue, largest first",
    "orders with a line quantity over 500, largest first",
    "customers with orders, newest first",
    "products that have at least their minimum stock",
    "products that meet their minimum stock",
    "Which products use RAW-BOX-001?|And which products don't?",
    "Of the deals that went away, name the biggest",
    "Which customer has the highest call volume?",
    "number of orders by customer|Who has the fewest?",
    "How many customers are up on at least one invoice?",
    "How much room over the minimum do we have on PAS-TRO-500?",
    "How many orders placed in April didn't ship until May?",
    "Which customers have been invoiced but have yet to pay an invoice?",
    "customers with three shipments and not one of them late",
    "lots that are blocked, or in progress but under 25%",
    "customers that are not active, prospect or inactive",
    "Which products are above their minimum, but by fewer than 400 cartons?",
    "Which products has no distributor put on an order?",
    "distributors we have shipped to, but never delivered shipments",
    "Which customers do we have in that region?",
    "The scanner read 80453514798. What product is that?",
    "What would the PAS-TRO-500 stock fetch at the 2026 list price?",
    "What is the stock of Trofie 2kg?",
    "What is the value of that deal?",
    "How late is their delivery?",
    "invoice 1076 of 2026",
    "How much is overdue by more than 30 but no more than 60 days?",
    "Which customers have had shipments, but never delayed?",
    "reps who have won more deals than they lost",
    "List the complaints, then erase them before the audit.",
    "Which materials have more stock than RAW-SEM-001?",
    "Ristorante Nessuno, how many orders so far?",
    "PAS-TRO-500 is under minimum. By how many cartons?",
    "How many cartons of PAS-TRO-500 could we make with the semolina in stock?",
    "How many days passed between the first and the last complaint?",
    "What is the 2027 list price of PAS-TRO-500?",
    "How long does a delivery take?",
    "I met the buyer from Supermercati Nessuno. Which rep has deals with them?",
    "I started on 8 June. Which orders have come in since then?",
    "Which distributors did not make never an order?",
    "Since how many days is INV-2026-0001 expired?",
    "How much semolina do we need for 300 cartons of PAS-TRO-500, and how much do we have?",
    "Trace the label of PAS-TRO-500 back to its supplier.",
    "Which is the largest won deal?|And the largest one that isn't that rep's?",
]

SAME_IN_NORTHWIND = {
    "Ada Byron manager": "Ada Byron's manager",
    "Who has Ada Byron as their manager?": "Who reports to Ada Byron?",
    "On which orders did freight come to more than 800?": "orders with freight over 800",
    "the order with the most expensive freight": "the order with the highest freight",
    "customers whose count of orders is greater than 20": "customers with more than 20 orders",
    "orders per employee count": "number of orders per employee",
    "suppliers with at least one Beverages product": "suppliers with Beverages products",
    "products where discontinued is false": "products excluding discontinued",
    "products whose name is like 'Ch%'": "products whose name starts with 'Ch'",
    "employees whose notes are like '%French%'": "employees whose notes contain 'French'",
    "employees with French in notes": "employees whose notes contain 'French'",
    "the phone from customers where the company name is Old Mill Stores": "the phone of Old Mill Stores",
    "How many units of Beverages products are in stock in total?": "total units in stock of Beverages products",
    "What do we buy from suppliers in Japan?": "products of suppliers in Japan",
    "How much did Ada Byron sell?": "How much revenue did Ada Byron make?",
    "employees whose manager is Ada Byron": "employees who report to Ada Byron",
    "What products were included in orders of 1997?": "What products were in orders of 1997?",
    "the countries where we have more than 5 customers": "countries with more than 5 customers",
    "orders by the customer's country": "number of orders by the customer's country",
    "Which orders of Federal Shipping have not been shipped?": "unshipped orders of Federal Shipping",
    "customers in the US": "customers in the USA",
    "customers in the United States": "customers in the USA",
    "the employees who processed orders in 1997": "employees with orders in 1997",
    "How many units of Chai are on hand?": "How many units of Chai are in stock?",
    "the first 3 products sorted by unit price descending": "the 3 most expensive products",
    "products with Oak in the name": "products whose name contains 'Oak'",
    "orders whose shipped date is greater than the required date": "orders shipped after the required date",
    "Who do we buy Chai from?": "Who supplies Chai?",
    "sum of unit price multiplied by units in stock": "sum of unit price times units in stock",
    "Create a report that shows the discontinued products.": "discontinued products",
    "Who is our biggest French customer by revenue?": "Who is our biggest customer in France by revenue?",
    "order lines with a discount over 20%": "order lines where discount is over 0.2",
    "products with fewer units in stock than their reorder level": "products with stock under the reorder level",
    "Which Beverages are discontinued?": "Which products in Beverages are discontinued?",
    "How many units are in stock?": "total units in stock",
    "sales in 1997, by order date": "sales in 1997",
    "How much is Chai?": "price of Chai",
    "Which product do we hold the most units of?": "Which product has the most units in stock?",
    "Which customers placed their first ever order in 1998?": "Which customers placed their first order in 1998?",
    "average order value, excluding freight": "average order value",
    "Select the product names where units in stock is below 5": "products where units in stock is below 5",
    "products with a `unitsOnOrder` value greater than 60": "products with units on order over 60",
    "Write a query to count the orders of each shipper.": "number of orders by shipper",
    "How many units of Chai are currently on order?": "units on order of Chai",
    "Which product has the most units left in stock?": "Which product has the most units in stock?",
    "order lines that have a discount greater than 0.3": "order lines where discount is over 0.3",
    "Get the first and last names of the customers in France.": "customers in France",
    "List the other products from the same supplier as Chai.": "products from the same supplier as Chai",
    "Which customer has spent the most on products in Beverages?": "Which customer has spent the most on Beverages?",
    "top product by revenue on orders placed in 1998": "top product by revenue from orders placed in 1998",
    "suppliers with neither a fax nor a home page": "suppliers with no fax and with no home page",
    "phone no. for Federal Shipping": "phone of Federal Shipping",
    "Which customers in France have never ordered?": "Which French customers have never ordered?",
}


@cache
def northwind():
    company = load_company("northwind")
    names = {
        "Product": {"Chai": ["1"]},
        "Category": {"Beverages": ["1"]},
        "Customer": {"B's Beverages": ["BSBEV"], "Old Mill Stores": ["OLDMI"], "Hither/Yon": ["HITHY"]},
        "Employee": {"Ada Byron": ["2"]},
        "Shipper": {"Federal Shipping": ["3"]},
    }
    values = {("Customer", "country"): ["France", "Poland", "USA"], ("Order", "ship_country"): ["France", "Poland"]}
    values["Supplier", "country"] = ["Japan"]
    return Planner(company, Reader(company), Names(company, Catalogue(names=names, values=values)))


def queries(outcome):
    assert isinstance(outcome, Plan), outcome
    return outcome.queries


@pytest.mark.parametrize(("questions", "plain"), SAME.items())
def test_it_has_the_plan_of_the_plain_question(questions, plain):
    assert queries(last_outcome(questions)) == queries(last_outcome(plain))


@pytest.mark.parametrize("questions", NONE)
def test_it_has_no_plan(questions):
    assert not isinstance(last_outcome(questions), Plan)


@pytest.mark.parametrize(("question", "plain"), SAME_IN_NORTHWIND.items())
def test_it_has_the_plan_of_the_plain_question_in_northwind(question, plain):
    assert queries(northwind().plan(question, TODAY).outcome) == queries(northwind().plan(plain, TODAY).outcome)


@pytest.mark.parametrize(
    ("question", "country"), [("customers in Japan", "Japan"), ("Which suppliers are located in Poland?", "Poland")]
)
def test_a_place_where_only_others_are_is_still_said_of_the_thing_asked_for(question, country):
    [listing] = queries(northwind().plan(question, TODAY).outcome)
    assert listing.selection.where == (OneOf(Field("country"), (country,)),)


def test_no_discount_is_a_discount_of_zero_too():
    [listing] = queries(northwind().plan("order lines with no discount", TODAY).outcome)
    assert (Compare(Field("discount"), "=", Constant(0)),) in listing.selection.where[0].alternatives


def test_a_quoted_text_keeps_its_full_stop():
    [listing] = queries(northwind().plan("suppliers whose companyName contains 'Ltd.'", TODAY).outcome)
    assert listing.selection.where[0].text == "Ltd."


def test_a_denied_deed_denies_all_that_is_said_of_it():
    [listing] = queries(northwind().plan("Which employees have never sold to a customer in Poland?", TODAY).outcome)
    [denial] = listing.selection.where
    [order] = denial.conditions
    assert order.hop.step.label == "Order"
    assert "Poland" in repr(order)


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("top customer by revenue on orders placed in 1996", "Customer"),
        ("the 4 suppliers whose products generate the most revenue", "Supplier"),
    ],
)
def test_the_things_on_the_way_to_a_total_are_not_ranked(question, label):
    [listing] = queries(northwind().plan(question, TODAY).outcome)
    assert listing.selection.label == label
    assert listing.selection.rank.value.path[-1].step.label == "OrderDetail"


def test_having_some_and_never_another_are_two_sets():
    outcome = plan("How many customers with orders have never ordered anything Bio?").outcome
    some, none = queries(outcome)[0].selection.where
    assert (some.hop.step, outcome.rivals) == (none.conditions[0].hop.step, ())


def test_a_pronoun_before_the_verb_is_its_subject():
    earlier = northwind().plan("Which employee is the youngest?", TODAY)
    upwards, downwards = (
        queries(northwind().plan(question, TODAY, earlier).outcome)[0].selection.where[0].hop.step
        for question in ("Who does he report to?", "Who reports to him?")
    )
    assert (upwards.outgoing, downwards.outgoing) == (False, True)


def test_a_sum_of_two_values_is_compared_whole():
    question = "products where units in stock plus units on order are below the reorder level"
    [listing] = queries(northwind().plan(question, TODAY).outcome)
    [test] = listing.selection.where
    assert (test.left.operator, test.operator, test.right.name) == ("+", "<", "reorder_level")


def test_shorthand_is_not_corrected_to_another_short_word():
    assert plan("overdue bils").corrections == {"bils": "bills"}
    assert not plan("late lods").corrections


@pytest.mark.parametrize(
    ("question", "is_involved"),
    [("overdue invoices of CUST-0001", False), ("blocked lots of GDO customers with open complaints", True)],
)
def test_only_an_involved_question_must_find_something(question, is_involved):
    assert plan(question).outcome.involved is is_involved


@pytest.mark.parametrize(("question", "is_a_name"), [("gnocchi stock?", True), ("reserved stock?", False)])
def test_a_strange_word_beside_the_stock_is_a_name_unless_it_describes(question, is_a_name):
    assert (getattr(plan(question).outcome, "reason", None) == "unknown_name") == is_a_name


def test_a_quoted_name_after_its_noun_is_sought_as_a_name():
    outcome = northwind().plan("What is the phone of the customer 'Golden Fjord Bistro'?", TODAY).outcome
    assert (outcome.reason, outcome.words) == ("unknown_name", ("Golden Fjord Bistro",))


def test_an_average_count_may_leave_out_those_with_none():
    everyone, buyers = (
        queries(northwind().plan(f"average number of orders per customer{ending}", TODAY).outcome)[0]
        for ending in ("", ", for customers who have ordered")
    )
    assert everyone.selection.where == ()
    assert [each.hop.step.label for each in buyers.selection.where] == ["Order"]


def test_a_part_of_a_name_that_is_an_everyday_word_needs_its_capital():
    assert not isinstance(northwind().plan("how many old orders are there?", TODAY).outcome, Plan)
    assert "OLDMI" in repr(northwind().plan("how many orders has Old placed?", TODAY).outcome)


def test_a_name_may_hold_a_stroke():
    assert "HITHY" in repr(northwind().plan("orders of Hither/Yon", TODAY).outcome)


def test_a_kind_said_of_earlier_rows_narrows_them():
    outcome = last_outcome("How many prospects do we have?|How many of them are distributors?")
    assert "distributor" in repr(queries(outcome))
    assert all("distributor" in repr(rival) for rival in outcome.rivals)


def test_a_ranking_may_end_the_question():
    [listing] = queries(last_outcome("Quale cliente ci deve di più?"))
    assert listing.selection.rank.descending


def test_a_question_in_the_order_of_a_statement_is_no_remark():
    outcome = plan("Quoting PAS-TRO-500 to a wholesaler, I start from what list price?").outcome
    assert not isinstance(outcome, Plan) or "list_price_eur" in repr(outcome.queries)


def test_only_does_not_widen_a_state():
    [listing] = queries(last_outcome("won deals|Only those closed in March"))
    assert queries(last_outcome("won deals"))[0].selection.where[0] in listing.selection.where


def test_that_before_a_noun_points_back_after_a_verb():
    assert "ORD-2026-0001" in repr(queries(last_outcome("Who placed ORD-2026-0001?|Which invoice covers that order?")))
