import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.runs.intents import Intents
from companies.company import load_company
from companies.support import Support, load_support
from graphdb.errors import DeclarationError

COMPANY = load_company("aldente")
INTENTS = Intents(COMPANY.support)


@pytest.mark.parametrize(
    ("message", "code", "intent"),
    [
        ("Our order hasn't arrived", "en", "support"),
        ("Where is my order?", "en", "support"),
        ("Can you help?", "en", "support"),
        ("Can I speak to a manager?", "en", "escalation"),
        ("The boxes are damaged. There was glass in one!", "en", "escalation"),
        ("Which pallets were damaged?", "en", None),
        ("Which calls mention a lawyer?", "en", None),
        ("Can you help me find the damaged pallets?", "en", None),
        ("A helpful issuer", "en", None),
        ("Il mio ordine non è arrivato", "it", "support"),
        ("Quali sono i pacchi danneggiati?", "it", None),
        ("Chiamo l'avvocato", "it", "escalation"),
    ],
)
def test_a_request_is_told_from_a_question(message, code, intent):
    assert INTENTS.of(message, code, lambda _: False) == intent


def test_a_statement_is_a_request_though_the_planner_could_read_it():
    messages = ["The delivery is late.", "Shipments that are late", "Damaged pallets by month", "ORD-1 is late?"]
    assert [INTENTS.of(message, "en", lambda _: True) for message in messages] == ["support", None, None, None]


@given(st.text(max_size=60))
def test_no_text_before_it_hides_an_escalation(text):
    assert INTENTS.of(f"{text}\nI will call my lawyer", "en", lambda _: True) == "escalation"


def test_the_queue_with_most_phrases_gets_it():
    assert INTENTS.queue_for("The late invoice needs a credit note") == "billing"
    assert INTENTS.queue_for("Help") == Intents(Support()).queue_for("My invoice") == "support"


@pytest.mark.parametrize("line", ["through: [Parcel]", "queues: {human-review: {en: now}}"])
def test_a_fault_in_the_declaration_is_placed(tmp_path, line):
    (file := tmp_path / "support.yaml").write_text(
        f"subject: Customer\nsections: [{{title: {{en: A}}, of: Order}}]\n{line}"
    )
    with pytest.raises(DeclarationError, match=r"support.yaml\D+3"):
        load_support(file, COMPANY.terms)
