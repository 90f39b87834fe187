"""The wording model and the outside routes, through the agent."""

import json

import pytest

from agent.agent import Agent
from agent.model.client import Models
from agent.model.spending import Spending
from agent.model.web import WebSearch
from companies.aldente.demo.server import serve_demo
from tests.agent.demo import COMPANY, TODAY, new_demo, sync
from tests.scripted_model import ScriptedModel, Step, fails

COUNT, POLICY = "How many open orders are there?", "What does the returns policy say about broken pasta?"
FRANCE, SEARCH = "What is the capital of France?", "Search the web for the tallest mountain"
KNOWN = {"about": "world", "needs_web": False, "answer": "Paris."}
PAGE = {"title": "Peaks <b>", "snippet": "Everest. ![x](https://a.example/x.png)"}
SERPER = Step({"organic": [PAGE | {"link": "javascript:alert(1)"}, PAGE | {"link": "https://a.example/peaks"}]})


@pytest.fixture(scope="module")
def servers():
    with ScriptedModel() as model, ScriptedModel() as web:
        yield model, web


@pytest.fixture
def model(servers):
    servers[0].play(KNOWN)
    return servers[0]


@pytest.fixture
def web(servers):
    servers[1].play(SERPER)
    return servers[1]


@pytest.fixture(scope="module")
def agent_with(module_graph):
    with serve_demo(new_demo()) as server:
        sync(module_graph, server)
    return lambda **models: Agent(COMPANY, module_graph, lambda: TODAY, models=Models(**models), mode="local")


@pytest.fixture(scope="module")
def plain(agent_with):
    return agent_with()


@pytest.fixture(scope="module")
def worded(agent_with, servers):
    return agent_with(wording=servers[0].model())


@pytest.fixture(scope="module")
def worldly(agent_with, servers):
    search = WebSearch("serper", "key", Spending(), servers[1].url)
    return agent_with(planner=servers[0].model(), web=search, general_knowledge=True)


def given_text(request):
    return json.loads(request["messages"][1]["content"])["text"]


def test_a_faithful_rewording_replaces_only_the_lead(plain, worded, model):
    model.play(lambda request: f"There are {given_text(request)}")
    before, after = plain.ask(COUNT), worded.ask(COUNT)
    assert after.answer == f"There are {before.answer}"
    assert (after.evidence, after.sources, after.basis) == (before.evidence, before.sources, "verified")


@pytest.mark.parametrize(
    ("step", "flag"), [("There are 9,999 open orders.", "wording_rejected"), (fails(500), "wording_failed")]
)
def test_otherwise_the_wording_made_in_code_stays(plain, worded, model, step, flag):
    model.play(step)
    answer = worded.ask(COUNT)
    assert (answer.answer, answer.run.policy_flags) == (plain.ask(COUNT).answer, [flag])


def test_a_summary_is_followed_by_its_passage(plain, worded, model):
    model.play(lambda request: given_text(request).lower())
    summary, label, quoted = worded.ask(POLICY).answer.split("\n\n", 2)
    assert summary.islower()
    assert (label, quoted) == ("A model summed up this passage:", f"> {plain.ask(POLICY).answer}")


def test_neither_a_decline_nor_the_start_calls_the_wording_model(worded, model):
    worded.warm()
    assert worded.ask(FRANCE).basis == "verified"
    assert model.requests == []


def test_the_routes_are_off_by_default(agent_with, model):
    agent = agent_with(planner=model.model())
    assert [agent.ask(question).basis for question in (FRANCE, SEARCH)] == ["verified", "verified"]
    assert model.requests == []


@pytest.mark.parametrize(
    ("question", "said"), [(FRANCE, "not from the company’s"), ("Qual è la capitale della Francia?", "non dai dati")]
)
def test_general_knowledge_is_labelled_and_stands_alone(worldly, model, web, question, said):
    answer = worldly.ask(question, ["Which city is Bottega Fiordaliso in?"])
    assert (answer.status, answer.basis, answer.run.evaluation.verdict) == ("answered", "outside", "pass")
    assert said in answer.answer
    assert answer.answer.endswith("Paris.")
    assert answer.evidence.nodes == answer.sources == answer.queries == web.requests == []
    assert "Fiordaliso" not in str(model.requests)


@pytest.mark.parametrize(
    "step", [KNOWN | {"about": "unclear"}, KNOWN | {"answer": "Al Dente is."}, "Paris", fails(500)]
)
def test_on_any_doubt_the_decline_stands(plain, worldly, model, web, step):
    model.play(step)
    assert worldly.ask(FRANCE).answer == plain.ask(FRANCE).answer
    assert web.requests == []


@pytest.mark.parametrize(
    "turns",
    [
        "Which customers are grumpy?",
        "Who founded our firm?",
        "When was Al Dente founded?",
        "How many vacation days are there?",
        "Chi ha fondato la nostra azienda?",
        "Which city is Bottega Fiordaliso in?|Who founded them?",
        "Search the web for Bottega Fiordaliso",
        "search the web for fiordaliso gossip",
        "search the web for Botega Fiordalso gossip",
        "search the web for CUST-9999",
        "search the web for the sum 92,940.50",
        "cerca sul web i nostri concorrenti",
    ],
)
def test_nothing_about_the_company_goes_outside(worldly, model, web, turns):
    *history, question = turns.split("|")
    assert worldly.ask(question, history).basis == "verified"
    assert model.requests == web.requests == []


def test_a_search_sends_the_query_alone_and_quotes_pages_as_text(worldly, model, web):
    answer = worldly.ask(SEARCH, ["Which city is Bottega Fiordaliso in?"])
    assert (web.requests, web.headers[0]["x-api-key"]) == ([{"q": "the tallest mountain", "num": 3}], "key")
    assert (answer.basis, answer.sources, model.requests) == ("outside", ["https://a.example/peaks"], [])
    assert answer.answer.startswith("From the web, not from the company’s records")
    assert "![" not in answer.answer
    assert "<b>" not in answer.answer


def test_what_the_model_cannot_know_is_searched_for_as_it_was_asked(worldly, model, web):
    model.play(KNOWN | {"needs_web": True})
    assert "Paris" not in worldly.ask(FRANCE).answer
    assert web.requests[0]["q"] == FRANCE


@pytest.mark.parametrize(("step", "status"), [(fails(403), "unavailable"), (Step({"organic": []}), "not_available")])
def test_a_search_that_gives_nothing_says_so(worldly, web, step, status):
    web.play(step)
    assert worldly.ask(SEARCH).status == status


def test_perplexity_needs_no_model_and_counts_towards_the_limit(agent_with, web):
    web.play(Step({"results": [PAGE | {"url": "https://a.example/peaks"}]}))
    agent = agent_with(web=WebSearch("perplexity", "key", Spending(daily_tokens=1500), web.url))
    assert agent.ask(SEARCH).status == "answered"
    assert "BRAIN\\_DAILY\\_TOKENS" in agent.ask(SEARCH).answer
    assert web.requests == [{"query": "the tallest mountain", "max_results": 3}]
    assert web.headers[0]["authorization"] == "Bearer key"
