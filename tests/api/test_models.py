"""From settings to models."""

import subprocess
import sys
import time

import pytest

from agent.answer import Answer
from agent.asker import Asker
from agent.model.client import Models
from agent.model.errors import SpendLimitError
from agent.model.spending import Price
from agent.runs.recorder import Recorder
from api.models import models_of
from api.settings import Settings, load_settings
from graphdb.errors import BrainError
from store.database import open_store
from store.runs import Runs
from tests.scripted_model import ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel("Hi") as server:
        yield server


@pytest.fixture
def configured(monkeypatch, server):
    def configure(variables, runs=None):
        for name in Settings.model_fields:
            monkeypatch.delenv(name.upper(), raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value.replace("URL", server.url))
        return models_of(load_settings(), runs)

    return configure


def test_there_is_no_default_host(configured):
    assert configured({"MODEL": "small", "OPENAI_API_KEY": "key", "OPENAI_BASE_URL": "URL"}) == Models()


def test_each_model_has_its_price_and_all_share_one_limit(configured):
    names = {"MODEL": "a/big:8b", "FALLBACK_MODEL": "spare", "WORDING_MODEL": "small"}
    models = configured({"LLM_BASE_URL": "URL", "LLM_PRICES": "a/big:8b=2/8, small = 0.1/0.4", **names})
    prices = [model.price for model in (models.planner, models.planner.fallback, models.wording)]
    assert prices == [Price(2, 8), None, Price(0.1, 0.4)]
    assert models.planner.spending is models.wording.spending
    assert (models.judge, models.web, models.general_knowledge) == (None, None, False)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"MODEL": "small", "LLM_API_KEY": "key"}, "Set LLM_BASE_URL"),
        ({"LLM_BASE_URL": "URL"}, "Set MODEL"),
        ({"BRAIN_GENERAL_KNOWLEDGE": "true"}, "needs a model"),
        ({"BRAIN_WEB_SEARCH": "serper"}, "WEB_SEARCH_API_KEY"),
        ({"LLM_PRICES": "small=0,1/0,4"}, "NAME=PROMPT/COMPLETION"),
        ({"LLM_API_KEY": "“key”"}, "LLM_API_KEY is not valid"),
    ],
)
def test_a_wrong_setting_names_its_remedy(configured, variables, message):
    with pytest.raises(BrainError, match=message):
        configured(variables)


def test_the_limit_survives_a_restart(configured, server, tmp_path):
    variables = {"LLM_BASE_URL": "URL", "MODEL": "small", "LLM_MAX_TOKENS": "50", "BRAIN_DAILY_TOKENS": "150"}

    def start_and_ask(tenant):
        with open_store(f"sqlite:///{tmp_path / 'store.db'}") as store:
            runs, recorder = Runs(store), Recorder()
            recorder.keep_in(runs)
            trace = recorder.begin()
            configured(variables, runs).planner.complete([], deadline=time.monotonic() + 60, trace=trace)
            recorder.end(trace, "Hello", Asker(tenant), Answer(answer="Hi", status="answered", verticale="kb"))
            runs.writer.flush()

    start_and_ask("north")
    with pytest.raises(SpendLimitError):
        start_and_ask("south")
    assert len(server.requests) == 1


def test_starting_does_not_import_openai():
    program = "import sys, api.deployment; print('openai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
