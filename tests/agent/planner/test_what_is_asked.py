"""What a question asks for reaches its plan, wherever and however it is said."""

import pytest

from agent.planner.outcomes import Plan
from cypher.plan import Contains, Field, Listing, TemplateCall
from cypher.walk import parts
from tests.agent.planner.small_company import plan


def queries(question):
    outcome = plan(question).outcome
    assert isinstance(outcome, Plan), outcome
    assert not outcome.rivals
    return outcome.queries


@pytest.mark.parametrize(
    ("question", "plainly"),
    [
        ("I need the payment terms of CUST-0001. What do we have?", "payment terms of CUST-0001"),
        ("My boss needs the due date of INV-2026-0001, could you check?", "due date of INV-2026-0001"),
        ("The amount of INV-2026-0001 is in dispute. Which customer is that?", "which customer has INV-2026-0001?"),
        ("Stock is tight. Show ORD-2026-0001.", "Show ORD-2026-0001"),
        ("I need a favour. Show ORD-2026-0001.", "Show ORD-2026-0001"),
        ("For LOT-2026-0001, how far along is it?", "progress of LOT-2026-0001"),
        ("In the supply chain of PAS-TRO-500, who supplies the box?", "who supplies the box of PAS-TRO-500?"),
        ("For traceability: who supplies the ink in LOT-2026-0001?", "who supplies the ink in LOT-2026-0001?"),
        ("Which company makes the box we use for PAS-TRO-500?", "Which supplier makes the box we use for PAS-TRO-500?"),
        ("Which company delivered SHP-7001?", "carrier of SHP-7001"),
        ("How many companies do we have?", "how many customers?"),
        ("What price did they quote in CALL-50001?", "quoted price of CALL-50001"),
        ("What is the price of PAS-TRO-500?", "list price of PAS-TRO-500"),
        ("Check CALL-50001 against the returns policy. Can we accept it?", "Is CALL-50001 eligible for a return?"),
        ("CALL-50001: return allowed under our policy?", "Is CALL-50001 eligible for a return?"),
        ("Could someone show me the delayed shipments?", "delayed shipments"),
        ("Where can I see the cancelled orders?", "cancelled orders"),
        ("status n total of ORD-2026-0001", "status and total of ORD-2026-0001"),
        ("shipments due tmrw", "shipments due tomorrow"),
        ("Among the 500g products, which has the least stock?", "which 500g product has the least stock?"),
    ],
)
def test_it_is_read_as_its_plain_form(question, plainly):
    assert queries(question) == queries(plainly)


@pytest.mark.parametrize(
    "question",
    [
        "I need a fax for CUST-0001. What do we have for that customer?",
        "I need the horoscope of CUST-0001. What do we have on them?",
        "In CALL-50001, how many days earlier did the customer say the goods had arrived?",
        "CALL-50001, the goods had arrived a good while before the call?",
        "Which complaints are against the returns policy?",
        "LOT-2026-0001 failed. Can we accept it?",
        'Who said "semolina"?',
    ],
)
def test_no_other_question_is_answered_in_its_place(question):
    assert not isinstance(plan(question).outcome, Plan)


def test_the_noun_in_a_key_is_not_what_is_measured():
    (grouping,) = queries("Split what we are owed by customer channel")
    assert grouping.selection.label == "Invoice"
    assert grouping.measures == queries("what we are owed by channel")[0].measures


def test_a_template_stands_where_nothing_narrower_is_asked():
    assert isinstance(queries("What is the supply chain of PAS-TRO-500?")[0], TemplateCall)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ('In which calls was "semolina" said?', "text"),
        ('Which calls mention "semolina"?', "text"),
        ('How many calls contain the word "semolina"?', "text"),
        ('calls whose summary mentions "semolina"', "summary"),
    ],
)
def test_a_quotation_is_looked_for_in_a_text(question, text):
    (test,) = [part for part, _ in parts(queries(question)) if isinstance(part, Contains)]
    assert (test.value.name, test.text) == (text, "semolina")


def test_a_quoted_value_stays_a_value():
    assert queries('Which products contain "milk"?') == queries("Which products contain milk?")


@pytest.mark.parametrize("second", [", and how many in May?", "? And in May?"])
def test_two_periods_get_a_figure_each(second):
    both = queries(f"How many orders in March{second}")
    assert both == queries("How many orders in March?") + queries("How many orders in May?")


def test_a_wish_adds_its_value_to_an_open_question():
    (listing,) = queries("I need an email address to chase INV-2026-0001. What do we have for that customer?")
    assert isinstance(listing, Listing)
    assert listing.columns == (Field("email"),)


def test_a_miss_proves_absence_if_most_words_are_strange_to_the_data():
    assert plan("How many days of paid holiday do new employees get?").outcome.otherwise.reason == "no_passage"
