"""Serving a deployment over HTTP, with all that runs in the background."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import SecretStr

from agent.agent import Agent
from agent.warming import Warming
from api import terminal
from api.access import Policy
from api.app import create_app
from api.brain import Brain
from api.client import Client
from api.deployment import Deployment, fill
from api.evaluating.golden import GoldenSet
from api.garbage import leave_survivors_alone
from api.listener import http_server, listen, local_url
from api.settings import Settings
from graphdb.embedded.server import Launch
from graphdb.errors import BrainError
from ingest.schedule import Scheduler


def serve(
    deployment: Deployment, host: str, port: int, on_ready: Callable[[Brain, str], None], launch: Launch | None
) -> None:
    """Serve until interrupted. What can fail at once is tried before the slow start of Neo4j."""
    started: Future[Brain] = Future()
    began = datetime.now(UTC)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        app = create_app(deployment.company.schema, Policy.of(deployment.settings, listener.getsockname()[0]), started)
        url = local_url(listener)
        deployment.home.claim(deployment.demo_scale)
        stack.enter_context(deployment.home.serving_at(url))
        http = stack.enter_context(http_server(app, listener))
        brain = stack.enter_context(deployment.brain(launch))
        # The demo's rows depend on the scale and the day, so a stored graph may be of other rows.
        if deployment.demo_scale:
            terminal.show_report(fill(brain, confirm_deletions=True))
            brain.golden = _demo_golden_set(deployment, brain)
        elif not brain.is_whole():
            terminal.show_report(fill(brain, unless_whole=True))
        with terminal.step("Preparing queries"):
            _prepare(deployment, brain.agent, restarting=bool(launch))
        leave_survivors_alone()
        started.set_result(brain)
        on_ready(brain, url)
        warming = Warming(deployment.company, brain.graph, brain.agent, brain.explorer, deployment.home.shapes)
        stack.enter_context(warming.running())
        every_s = deployment.settings.brain_sync_interval_s
        stack.enter_context(Scheduler(brain.sync, brain.graph, began, every_s, terminal.News().show).running())
        stack.enter_context(brain.agent.insights.watching())
        http.join()
        raise BrainError("The HTTP server stopped; the message above says why. Start it again.")


@contextmanager
def served_privately(deployment: Deployment) -> Iterator[Client]:
    """For a command that finds no server running: one on a free port, whose key only the client has."""
    settings = Settings.model_construct(brain_api_key=SecretStr(secrets.token_urlsafe()))
    started: Future[Brain] = Future()
    with deployment.synced() as brain, listen("127.0.0.1", 0) as listener:
        brain.agent.warm()
        started.set_result(brain)
        with http_server(create_app(deployment.company.schema, Policy.of(settings, "127.0.0.1"), started), listener):
            yield Client(local_url(listener), settings)


def _prepare(deployment: Deployment, agent: Agent, *, restarting: bool) -> None:
    """A cold Neo4j takes seconds to plan the templates, so a restart waits for that only if one has changed."""
    memo, templates = deployment.home.accepted_templates, deployment.company.templates.values()
    texts = repr([(each.statement.text, each.sample_parameters) for each in templates]).encode()
    if restarting and memo.exists() and memo.read_bytes() == texts:
        agent.warm_briefly()
    else:
        agent.warm()
        if not deployment.external_uri:
            memo.write_bytes(texts)


def _demo_golden_set(deployment: Deployment, brain: Brain) -> GoldenSet:
    """Its expected values hold for one day's rows, which get a graph of their own unless they are being served."""
    from companies.aldente.demo import QUESTIONS, QUESTIONS_DAY

    @contextmanager
    def pinned() -> Iterator[Agent]:
        if (deployment.demo_scale, deployment.settings.today()) == (1, QUESTIONS_DAY):
            yield brain.agent
            return
        with replace(deployment, demo_scale=1).on_day(QUESTIONS_DAY).apart() as apart, apart.agent() as agent:
            yield agent

    return GoldenSet(lambda: QUESTIONS, pinned, lambda: QUESTIONS_DAY, QUESTIONS_DAY)
