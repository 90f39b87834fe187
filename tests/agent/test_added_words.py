"""No word of a question is ignored: one that is added changes the plan, or the question is declined."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.outcomes import Plan
from agent.planner.planner import Planner
from tests.agent.demo import COMPANY, TODAY, new_demo

FRAMES = [
    "How many {things} are there{filter}?",
    "List the {things}{filter}",
    "{things}{filter}",
    "Could you please show me all {things}{filter}?",
    "Are there any {things}{filter}?",
    "Number of {things}{filter} by status",
    "I have a meeting tomorrow. How many {things} do we have{filter}?",
]
# For each noun: adjectives, and filters that no adjective implies.
SUBJECTS = {
    "invoices": (["overdue", "paid"], ["over 5000 euros", "issued in May", "for Bottega Fiordaliso", "due next week"]),
    "orders": (["cancelled", "delivered"], ["under 20k", "from GDO customers", "in 2026", "with a blocked lot"]),
    "customers": (["active", "horeca"], ["in Lucca", "with overdue invoices", "with no orders", "in Toscana"]),
    "lots": (["blocked", "released"], ["of PAS-VER-500", "due in June", "above 2000 kg", "for CUST-0001"]),
    "shipments": (["late", "delivered"], ["to Bottega Fiordaliso", "shipped last month", "by Freccia Padana"]),
}
UNKNOWN_MODIFIERS = [
    *["disputed", "suspicious", "foreign", "strategic", "duplicate", "risky", "seasonal", "purple"],
    *["export", "small", "old", "new", "recent", "important", "partial", "northern", "zorbled", "unusual", "fake"],
    *["urgent", "rough", "flagged", "reserved", "basic"],
]
UNKNOWN_FILTERS = ["from abroad", "on Tuesdays", "with a signature", "under review", "by sea", "before Easter"]
NEGATIONS = ["non {}", "non-{}", "not {}"]
EXCLUSIONS = ["that are not {}", "which aren't {}", "except the {} ones", "excluding {} ones", "other than {}"]


@pytest.fixture(scope="module")
def plan():
    tables = new_demo().tables
    catalogue = Catalogue(names={"Customer": {row["company_name"]: [row["id"]] for row in tables["customers"]}})
    for label, table, name in [
        ("Customer", "customers", "city"),
        ("Customer", "customers", "region"),
        ("Shipment", "shipments", "carrier"),
    ]:
        catalogue.values[label, name] = sorted({row[name] for row in tables[table]})
    planner = Planner(COMPANY, Reader(COMPANY), Names(COMPANY, catalogue))

    def plan(frame, *things, filters=()):
        """None for a decline."""
        question = frame.format(things=" ".join(things), filter="".join(f" {each}" for each in filters))
        outcome = planner.plan(question, TODAY).outcome
        return outcome.queries if isinstance(outcome, Plan) else None

    return plan


@st.composite
def questions(draw):
    noun = draw(st.sampled_from(list(SUBJECTS)))
    adjectives, filters = SUBJECTS[noun]
    return draw(st.sampled_from(FRAMES)), draw(st.sampled_from(adjectives)), noun, draw(st.permutations(filters))


many = settings(max_examples=300)


@many
@given(questions(), st.sampled_from(UNKNOWN_MODIFIERS), st.booleans())
def test_an_unknown_modifier_is_never_dropped(plan, question, modifier, comes_first):
    frame, adjective, noun, _ = question
    before = plan(frame, adjective, noun)
    modifiers = (modifier, adjective) if comes_first else (adjective, modifier)
    assert before
    assert plan(frame, *modifiers, noun) != before


@many
@given(questions(), st.sampled_from(UNKNOWN_FILTERS))
def test_an_unknown_filter_is_never_dropped(plan, question, unknown):
    frame, adjective, noun, _ = question
    assert plan(frame, adjective, noun, filters=[unknown]) != plan(frame, adjective, noun)


@many
@given(questions(), st.sampled_from(NEGATIONS), st.sampled_from(EXCLUSIONS))
def test_a_negation_is_never_dropped(plan, question, negation, exclusion):
    frame, adjective, noun, _ = question
    misreadings = [plan(frame, adjective, noun), plan(frame, noun)]
    assert all(misreadings)
    assert plan(frame, negation.format(adjective), noun) not in misreadings
    assert plan(frame, noun, filters=[exclusion.format(adjective)]) not in misreadings


@many
@given(questions())
def test_another_filter_is_never_dropped(plan, question):
    frame, adjective, noun, filters = question
    for number in (1, 2):
        if after := plan(frame, adjective, noun, filters=filters[:number]):
            assert after != plan(frame, adjective, noun, filters=filters[: number - 1])
            assert after != plan(frame, adjective, noun, filters=filters[1:number])
            assert after != plan(frame, noun, filters=filters[:number])
