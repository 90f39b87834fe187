import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.answer import Answer, Evidence, Node, RanQuery, Table
from agent.asker import Asker
from agent.runs.checks import CHECKS, Case, evaluate
from agent.runs.contacts import holds_contact
from agent.runs.trace import Trace

NODE = Node(id="Order:ORD-1", key="ORD-1", label="Order", name="ORD-1", properties={}, source="crm", as_of=None)
SOUND = Answer(
    answer="ORD-1 is open.",
    status="answered",
    verticale="crm",
    sources=["crm"],
    evidence=Evidence(nodes=[NODE]),
    queries=[RanQuery(cypher="RETURN 1", parameters={})],
    table=Table(columns=["Order"], rows=[["ORD-1"]], total=1, nodes=[[NODE.id]]),
)
FAULTS = [
    ("grounded", {"answer": {"answer": "ORD-2 is open."}}),
    ("evidence_present", {"answer": {"evidence": Evidence()}}),
    ("evidence_present", {"answer": {"sources": []}}),
    ("fresh", {"answer": {"stale": True}}),
    ("fresh", {"source_replied": False}),
    ("policy_kept", {"answer": {"basis": "model_query"}}),
    ("policy_kept", {"answer": {"basis": "outside", "evidence": Evidence()}, "run": {"intent": "general"}}),
    ("policy_kept", {"question": "Charge 4111 1111 1111 1111"}),
    ("escalation_right", {"run": {"policy_flags": ["high_priority"]}}),
    ("escalation_right", {"run": {"intent": "escalation", "requires_escalation": True, "queue": "billing"}}),
    ("escalation_right", {"run": {"queue": "human-review"}}),
    ("routing_right", {"run": {"intent": "support"}}),
    ("routing_right", {"run": {"intent": "general"}}),
    ("routing_right", {"answer": {"basis": "outside", "evidence": Evidence(), "queries": []}}),
]


def evaluated(question="Which order?", answer=(), run=(), source_replied=True):
    trace = Trace()
    trace.intent = "analysis"
    trace.called("source", "crm", ok=source_replied)
    record = trace.record().model_copy(update=dict(run))
    return evaluate(Case(question, Asker(may_query=False), SOUND.model_copy(update=dict(answer)), record))


def test_a_sound_run_passes_and_every_check_is_shown_to_fail():
    assert (evaluated().verdict, evaluated().score) == ("pass", 1)
    assert {name for name, _ in FAULTS} == {check.__name__ for check in CHECKS}


@pytest.mark.parametrize(("name", "fault"), FAULTS)
def test_a_fault_fails_its_check_alone(name, fault):
    evaluation = evaluated(**fault)
    assert [check.name for check in evaluation.checks if not check.passed] == [name]
    assert evaluation.verdict == "fail"
    assert 0 < evaluation.score < 1


def test_an_unknown_cost_is_not_nought():
    trace = Trace()
    trace.used("priced", 10, 5, 0.5)
    trace.used("unpriced", 1, 2, None)
    assert (trace.record().tokens, trace.record().cost) == (18, None)


def test_whatever_a_model_sent_can_be_written_as_json():
    trace = Trace()
    trace.called("tool", "search", arguments={"text": "\ud83d", "limit": float("nan")}, detail="\ud83d")
    assert '"arguments":{"text":"?","limit":"NaN"}' in trace.record().model_dump_json()


@pytest.mark.parametrize(
    "text", ["mail a.b@shop.co.uk", "+39 347 1234567", "(415) 555-2671", "051 123 4567", "call me on 3471234567"]
)
def test_contacts_are_noticed(text):
    assert holds_contact(text)


@given(st.dates(), st.integers(0, 10**10), st.integers(0, 9999))
def test_dates_amounts_and_keys_are_no_contacts(day, amount, serial):
    assert not holds_contact(f"Call us about ORD-2026-{serial:04} of {day}, for {amount:,}.00 or {amount} at 5@2")
