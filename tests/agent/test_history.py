"""Questions about what has changed, after real syncs."""

from datetime import date, timedelta

import pytest

from agent import history as history_module
from agent.agent import Agent
from companies.aldente.demo import DOCUMENTS
from companies.aldente.demo.server import serve_demo
from ingest.intake import Intake
from ingest.sync import Sync
from store.history import History
from tests.agent.checks import lead
from tests.agent.demo import COMPANY, TODAY, new_demo

DEMO = new_demo()
MARKUP = "<img src=x> **Bold** | x"


@pytest.fixture(scope="module")
def sync(module_graph, store):
    with serve_demo(DEMO) as server:
        environment = {"MOCK_API_BASE_URL": server.url, "MOCK_API_TOKEN": server.token}
        sync = Sync(Intake(COMPANY.folder, COMPANY.schema, DOCUMENTS), module_graph, environment, History(store))
        sync.run()
        assert History(store).changes().total == 0, "a first load is no list of changes"
        DEMO.edit("customers", "CUST-0001", {"city": MARKUP})
        DEMO.edit("customers", "CUST-0900", {"company_name": "Osteria Quarzo Rosa", "city": "Aosta"})
        DEMO.edit("opportunities", "OPP-0001", {"customer_id": "CUST-0999"})
        DEMO.edit("opportunities", "OPP-0002", None)
        DEMO.row("orders", "ORD-2025-0001")["lines"][0]["quantity"] = 7
        sync.run()
        yield sync


@pytest.fixture(scope="module")
def agent(module_graph, store, sync):
    return Agent(COMPANY, module_graph, lambda: TODAY, history=History(store))


def records(answer):
    return {row[1]: row[2] for row in answer.table.rows} if answer.table else {}


def test_changes_are_told_field_by_field(agent):
    answer = agent.ask("What changed since yesterday?")
    assert lead(answer).startswith(f"5 changes were seen since {date.today() - timedelta(1)}: 1 customer added, ")
    assert "The history is complete only from" in lead(answer)
    told = records(answer)
    assert told["customer Bottega Fiordaliso S.r.l. (CUST-0001)"] == f"city: Lucca → {MARKUP}"
    assert told["customer Osteria Quarzo Rosa (CUST-0900)"] == "added"
    assert told["opportunity Own-brand Radiatori (OPP-0001)"] == "customer: CUST-0001 → CUST-0999"
    assert "<img" not in answer.answer.replace("\\<", "")
    assert {"CUST-0001", "CUST-0900", "OPP-0001"} <= {node.key for node in answer.evidence.nodes}


@pytest.mark.parametrize(
    ("question", "total"),
    [
        ("what's changed today", 5),
        ("What changed?", 5),
        ("Show me all the changes in the last 7 days, please.", 5),
        ("Has anything changed this year?", 5),
        ("Which customers changed since yesterday?", 2),
        ("What changed in opportunities this week?", 2),
        ("What has changed for Bottega Fiordaliso since 2020?", 1),
        ("Any changes to order ORD-2025-0001 today?", 1),
        ("What changed on OPP-0002?", 1),
        ("What changed in suppliers today?", 0),
        ("Cosa è cambiato da ieri?", 5),
        ("Cos'è cambiato oggi?", 5),
        ("Ci sono novità da ieri?", 5),
        ("Quali clienti sono cambiati questa settimana?", 2),
        ("Mostrami le modifiche di CUST-0001 negli ultimi 3 giorni", 1),
    ],
)
def test_a_period_a_kind_or_a_record_narrows_them(agent, question, total):
    answer = agent.ask(question)
    assert answer.status == "answered", answer.answer
    assert (answer.table.total if answer.table else 0) == total
    assert answer.reading.startswith(("List the changes", "Elencare le modifiche"))


@pytest.mark.parametrize(
    "question",
    [
        "What changed since yesterday in Milano?",
        "Which open opportunities changed since yesterday?",
        "Which orders over 5000 euros changed this year?",
        "What has not changed since yesterday?",
        "Which customers have not changed this year?",
        "What changed in the orders of Bottega Fiordaliso this year?",
        "What changed in customers and invoices today?",
        "Which customers changed city this year?",
        "Who changed CUST-0001 yesterday?",
        "What changed since lunch?",
        "What changed in the returns policy this year?",
        "Which distributors changed this year?",
        "Cosa non è cambiato da ieri?",
        "Quali ordini aperti sono cambiati da ieri?",
    ],
)
def test_any_other_word_declines(agent, question):
    answer = agent.ask(question)
    assert answer.status != "answered", answer.answer


def test_a_time_before_the_history_is_unknown_not_unchanged(agent):
    assert agent.ask("What changed last year?").status == "not_available"
    assert lead(agent.ask("Have any suppliers changed since yesterday?")).startswith("No change was seen")
    assert lead(agent.ask("Have any customers changed since yesterday?")).startswith("Yes. 2 changes")


def test_a_record_that_never_was_is_not_found(agent):
    assert agent.ask("What changed on CUST-0888 today?").status == "not_found"


def test_a_write_that_the_history_lacks_is_admitted(agent, module_graph, sync, monkeypatch):
    monkeypatch.setattr(history_module, "PATIENCE_S", 0)
    DEMO.edit("suppliers", "SUP-001", {"city": "Matera"})
    with monkeypatch.context() as patch:
        patch.setattr(History, "record", lambda *_: None)
        sync.run()
    assert "missing from the history" in lead(agent.ask("What changed in suppliers today?"))
