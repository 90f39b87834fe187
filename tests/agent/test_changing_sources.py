"""Answers while the sources change, fail or hold odd text. Each test leaves a graph that the others can use."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from markdown_it import MarkdownIt

from agent import knowledge
from agent.agent import Agent
from companies.aldente.demo.server import serve_demo
from graphdb.state import read_state, write_state
from tests.agent.checks import figure, lead, says
from tests.agent.demo import COMPANY, TODAY, new_demo, sync

DEMO = new_demo()
MARKUP = "<img src=x> **Bold** [link](page) | `code` &amp; {{ 7 * 7 }}"


@pytest.fixture(scope="module")
def server():
    with serve_demo(DEMO) as server:
        yield server


@pytest.fixture(scope="module")
def graph(module_graph, server):
    sync(module_graph, server)
    return module_graph


@pytest.fixture(scope="module")
def agent(graph):
    return Agent(COMPANY, graph, lambda: TODAY)


def test_a_new_name_is_known_after_a_sync(agent, graph, server):
    question = "Which city is Osteria Quarzo Rosa in?"
    assert agent.ask(question).status == "not_found"
    DEMO.edit("customers", "CUST-0900", {"company_name": "Osteria Quarzo Rosa", "city": "Aosta"})
    sync(graph, server)
    says("CUST-0900", "Aosta")(agent.ask(question))


def test_nodes_that_are_not_ours_are_ignored(agent, graph):
    questions = ["How many customers do we have?", "How many orders does CUST-0001 have?"]
    before = [agent.ask(question).answer for question in questions]
    graph.write(
        "MATCH (ours:Customer {key: 'CUST-0001'}) "
        "CREATE (ours)-[:PLACED]->(:Order {key: 'ORD-2026-9000'}), (:Customer {key: 'CUST-9000', name: 'Stranger'})"
    )
    assert [agent.ask(question).answer for question in questions] == before
    assert agent.ask("Tell me about CUST-9000").status == "not_found"


def test_a_failed_check_keeps_the_answer_and_marks_it_stale(agent, graph, server):
    question = "How many invoices are overdue?"
    fresh = agent.ask(question)
    state = read_state(graph)
    state.failing = {"crm/invoices"}
    write_state(graph, state)
    stale = agent.ask(question)
    assert (fresh.stale, stale.stale) == (False, True)
    assert (lead(stale), stale.as_of) == (lead(fresh), fresh.as_of)
    assert "crm/invoices failed" in stale.answer
    assert not agent.ask("How many suppliers do we have?").stale
    sync(graph, server)
    assert not agent.ask(question).stale


def test_source_text_stays_text(agent, graph, server):
    DEMO.edit("customers", "CUST-0002", {"company_name": MARKUP})
    sync(graph, server)
    markdown = MarkdownIt("commonmark").enable("table")
    for question in ["Tell me about CUST-0002", "List the customers in Como", "List the orders of CUST-0002"]:
        spans = [span for block in markdown.parse(agent.ask(question).answer) for span in block.children or ()]
        assert {span.type for span in spans} == {"text"}
        assert any(MARKUP in span.content for span in spans)
    deck = agent.ask("Make a deck for my visit to CUST-0002").answer
    assert "<img" not in deck
    assert "&lt;img src=x&gt;" in deck


def price_everything(amount):
    for order in DEMO.tables["orders"]:
        order["total_eur"] = amount
    for invoice in DEMO.tables["invoices"]:
        invoice["amount_eur"] = amount


BOTH_AVERAGES = "What is the average order value? What is the average invoice amount?"


def test_a_sync_between_two_queries_does_not_split_an_answer(agent, graph, server, monkeypatch):
    price_everything(111)
    sync(graph, server)
    says("111 EUR")(agent.ask(BOTH_AVERAGES))
    read, reads = graph.read, count()

    def read_then_sync(text, parameters=None):
        rows = read(text, parameters)
        if next(reads) == 0:
            price_everything(222)
            sync(graph, server)
        return rows

    monkeypatch.setattr(graph, "read", read_then_sync)
    assert lead(agent.ask(BOTH_AVERAGES)).count("222 EUR") == 2


def test_answers_during_syncs_come_from_one_revision(agent, graph, server):
    amounts = [333, 444, 555]

    def keep_syncing():
        for amount in amounts[1:]:
            price_everything(amount)
            sync(graph, server)

    price_everything(amounts[0])
    sync(graph, server)
    leads = {lead(agent.ask(BOTH_AVERAGES))}
    with ThreadPoolExecutor(1) as thread:
        syncing = thread.submit(keep_syncing)
        while not syncing.done():
            leads.add(lead(agent.ask(BOTH_AVERAGES)))
        syncing.result()
    for text in leads:
        assert any(text.count(f"{amount} EUR") == 2 for amount in amounts), text
    figure(amounts[-1])(agent.ask(BOTH_AVERAGES))


def test_a_look_up_takes_one_read_until_something_is_committed(agent, graph, server, monkeypatch):
    question, texts, read = f"What is the amount of {DEMO.tables['invoices'][0]['id']}?", [], graph.read
    price_everything(666)
    sync(graph, server)
    agent.ask(question)
    monkeypatch.setattr(graph, "read", lambda text, *given: texts.append(text) or read(text, *given))
    figure(666)(agent.ask(question))
    assert len(texts) == 1

    price_everything(777)
    sync(graph, server)
    answer = agent.ask(question)
    figure(777)(answer)
    assert answer.as_of == read_state(graph).checked["crm/invoices"]


def test_a_write_that_never_ends_makes_answers_unavailable(agent, graph, monkeypatch):
    monkeypatch.setattr(knowledge, "PATIENCE_S", 0.1)
    state = read_state(graph)
    write_state(graph, state.model_copy(update={"revision": state.revision + 1}))
    answer = agent.ask("How many orders do we have?")
    write_state(graph, state.model_copy(update={"revision": state.revision + 2}))
    assert answer.status == "unavailable"
    assert "being updated" in answer.answer
