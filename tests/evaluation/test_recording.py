import time
from contextlib import closing
from datetime import date

import pytest

from agent.model.client import Model
from agent.model.endpoint import Endpoint
from agent.model.errors import ModelError
from agent.runs.trace import Trace
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from companies.company import load_company
from evaluation.recording import REPLIES, Player, Recorder, Recording, claim_folder
from graphdb.errors import BrainError
from ingest.client import Client
from ingest.intake import Intake
from tests.scripted_model import ScriptedModel, fails

KEY = "sk-a-secret-of-the-provider"
NOWHERE = "http://replay.invalid"
DAY = date(2026, 9, 15)


def reply_to(text, url, transport):
    model = Model(Endpoint(url, KEY, transport), "small", backoff_s=(0.001,))
    return model.complete([{"role": "user", "content": text}], deadline=time.monotonic() + 60, trace=Trace()).text


def test_a_model_is_replayed_without_its_host_or_key_and_a_miss_is_an_error(tmp_path):
    recording = Recording(today=DAY)
    with ScriptedModel(fails(429), f"Hello, {KEY}.", fails(401, f"Bad key {KEY[:12]}***")) as server:
        recorder = Recorder(recording.models, server.url, [KEY])
        said = reply_to("Hi", server.url, recorder)
        with pytest.raises(ModelError):
            reply_to("Again", server.url, recorder)
    recording.save(tmp_path, None)
    assert not any(secret in (tmp_path / REPLIES).read_text() for secret in (KEY[:12], "127.0.0.1"))

    loaded = Recording.load(tmp_path)
    player = Player(loaded.models, "a model")
    assert (reply_to("Hi", NOWHERE, player), loaded.today) == (said, DAY)
    player.check("question 1")
    with pytest.raises(ModelError):
        reply_to("Something new", NOWHERE, player)
    with pytest.raises(BrainError, match=r"no reply from a model to POST /chat/completions .* question 2"):
        player.check("question 2")


def test_a_source_is_replayed_once_it_has_gone():
    company, recording = load_company("aldente"), Recording(today=DAY)
    sources = Intake(company.folder, company.schema, None).sources

    def page(url, token, transport):
        with closing(Client(sources.api, {"MOCK_API_BASE_URL": url, "MOCK_API_TOKEN": token}, transport)) as client:
            return client.fetch(client.address(sources.endpoints["crm/customers"].path, {"limit": 5})).body

    with serve_demo(DemoCompany()) as api:
        live = page(api.url, api.token, Recorder(recording.sources, api.url, [api.token]))
    assert "CUST-0001" in str(live)
    assert page(NOWHERE, "none", Player(recording.sources, "the sources")) == live
    assert api.token not in recording.model_dump_json()


def test_a_recording_overwrites_nothing(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(BrainError, match="not empty"):
        claim_folder(tmp_path)
    with pytest.raises(BrainError, match="no recording"):
        Recording.load(tmp_path)
