"""Putting the parts together: Neo4j, the sources, the agent and the HTTP server."""

import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from httpx import BaseTransport
from pydantic import SecretStr

from agent.agent import Agent
from agent.language import CODES
from agent.planner.lattice import dictionary
from agent.survey import SurveyFile
from agent.warming import Warming
from api import terminal
from api.access import Policy
from api.app import create_app
from api.brain import Brain
from api.client import Client
from api.evaluating.golden import GoldenSet
from api.garbage import leave_survivors_alone
from api.head_start import Launched
from api.home import Home
from api.listener import http_server, listen, local_url
from api.models import check_models, models_of
from api.settings import Settings
from companies.company import Company
from graphdb.connection import Graph, connect
from graphdb.embedded.server import Server, embedded_server, running_server
from graphdb.errors import BrainError
from ingest.intake import Intake, declares_nothing
from ingest.live import LiveReader
from ingest.refresher import Refresher
from ingest.report import SyncReport
from ingest.schedule import Scheduler
from ingest.sync import Sync
from store.database import Store, open_store
from store.files import Files
from store.history import History
from store.retention import Retention
from store.runs import Runs


class Feed(NamedTuple):
    """Where the data comes from."""

    documents: Path | None
    environment: Mapping[str, str]
    transport: BaseTransport | None = None
    data: Path | None = None


@dataclass(frozen=True)
class Deployment:
    company: Company
    home: Home
    settings: Settings
    documents: Path | None = None
    demo_scale: int | None = None
    """With a scale, the sources are the demo's."""
    feed: Feed | None = None
    """In place of the configured sources."""
    data: Path | None = None
    """The folder of the tables' files."""

    def on_day(self, day: date) -> "Deployment":
        return replace(self, settings=self.settings.model_copy(update={"brain_today": day}))

    @contextmanager
    def apart(self) -> Iterator["Deployment"]:
        """The same, but with a Neo4j and a store of its own that start empty and are thrown away."""
        settings = self.settings.model_copy(update={"neo4j_uri": None, "brain_database_url": None})
        with TemporaryDirectory(prefix="brain-eval-") as folder:
            yield replace(self, home=Home(Path(folder)), settings=settings)

    @property
    def external_uri(self) -> str | None:
        """The user's own Neo4j, which the demo never uses."""
        return None if self.demo_scale else self.settings.neo4j_uri

    @contextmanager
    def graph(self, *, attach: bool = False, launched: Launched = None) -> Iterator[Graph]:
        """The user's Neo4j, or the home's own: started here or, with `attach`, by the server that is running."""
        settings = self.settings
        with ExitStack() as stack:
            if uri := self.external_uri:
                server = Server(uri, settings.neo4j_username, settings.neo4j_password.get_secret_value())
                database = settings.neo4j_database
            elif attach:
                server, database = running_server(self.home.neo4j), "neo4j"
            elif launched:
                with terminal.step("Starting Neo4j"):
                    for code in CODES:  # The wait is time to spare.
                        dictionary(code)
                    server, database = launched(), "neo4j"
            else:
                with terminal.step("Starting Neo4j") as show:
                    starting = embedded_server(
                        self.home.neo4j, settings.brain_cache, lambda done, total: show("Downloading", done, total)
                    )
                    server, database = stack.enter_context(starting), "neo4j"
            yield stack.enter_context(closing(connect(server.uri, server.username, server.password, database)))

    @property
    def store_url(self) -> str:
        url = self.settings.brain_database_url
        return url.get_secret_value() if url and not self.demo_scale else self.home.store_url

    def store(self) -> AbstractContextManager[Store]:
        return open_store(self.store_url)

    @contextmanager
    def brain(self, launched: Launched = None) -> Iterator[Brain]:
        self.home.claim(self.demo_scale)
        company = self.company
        with self.feeding() as (documents, environment, transport, data):
            # What is wrong with the files or the variables is said before the slow start of Neo4j.
            Intake(company.folder, company.schema, documents, data).check_environment(environment)
            check_models(self.settings)
            with self.store() as store, self.graph(launched=launched) as graph:
                history = History(store)
                sync = Sync(company.folder, company.schema, graph, documents, environment, history, transport, data)
                sync.recover()
                live = LiveReader(sync, company.schema, graph, documents, environment)
                refresher = Refresher(live, self.settings.brain_max_age_s)
                files = Files(store, self.settings.brain_files_kept_hours, self.settings.brain_files_room_mb)
                brain = Brain(company, graph, store, sync, self.agent_on(graph, store, refresher), files)
                retention = Retention(store, self.settings.brain_runs_kept_days, self.settings.brain_chats_kept_days)
                with closing(live), brain.keeping_runs(retention):
                    yield brain

    def agent_on(
        self, graph: Graph, store: Store, refresher: Refresher | None = None, to_models: BaseTransport | None = None
    ) -> Agent:
        models = models_of(self.settings, Runs(store), to_models)
        planning = self.settings.brain_planner, self.settings.brain_strategy
        return Agent(self.company, graph, self.settings.today, refresher, History(store), models, *planning)

    @contextmanager
    def synced(self) -> Iterator[Brain]:
        """For a command that finds no server running."""
        with self.brain() as brain:
            terminal.show_report(fill(brain, confirm_deletions=bool(self.demo_scale)))
            yield brain

    @contextmanager
    def whole_graph(self, *, attach: bool) -> Iterator[Graph]:
        """That of the server that is running, or else one that has just been synced."""
        with ExitStack() as stack:
            yield stack.enter_context(self.graph(attach=True)) if attach else stack.enter_context(self.synced()).graph

    @contextmanager
    def served_privately(self) -> Iterator[Client]:
        """For a command that finds no server running: one on a free port, whose key only the client has."""
        settings = Settings.model_construct(brain_api_key=SecretStr(secrets.token_urlsafe()))
        started: Future[Brain] = Future()
        with self.synced() as brain, listen("127.0.0.1", 0) as listener:
            brain.agent.warm()
            started.set_result(brain)
            with http_server(create_app(self.company.schema, Policy.of(settings, "127.0.0.1"), started), listener):
                yield Client(local_url(listener), settings)

    @contextmanager
    def agent(self) -> Iterator[Agent]:
        """Synced and ready to answer, with no server."""
        with self.synced() as brain:
            brain.agent.warm()
            yield brain.agent

    def serve(self, host: str, port: int, on_ready: Callable[[Brain, str], None], launched: Launched = None) -> None:
        """Serve until interrupted. What can fail at once is tried before the slow start of Neo4j."""
        started: Future[Brain] = Future()
        began = datetime.now(UTC)
        with ExitStack() as stack:
            listener = stack.enter_context(listen(host, port))
            app = create_app(self.company.schema, Policy.of(self.settings, listener.getsockname()[0]), started)
            url = local_url(listener)
            self.home.claim(self.demo_scale)
            stack.enter_context(self.home.serving_at(url))
            http = stack.enter_context(http_server(app, listener))
            brain = stack.enter_context(self.brain(launched))
            # The demo's rows depend on the scale and the day, so a stored graph may be of other rows.
            if self.demo_scale:
                terminal.show_report(fill(brain, confirm_deletions=True))
                brain.golden = self._demo_golden_set(brain)
            elif not brain.is_whole():
                terminal.show_report(fill(brain, unless_whole=True))
            brain.agent.learner.file = SurveyFile(self.home.survey, self.company)
            with terminal.step("Preparing queries"):
                self._prepare(brain.agent, restarting=bool(launched))
            leave_survivors_alone()
            started.set_result(brain)
            on_ready(brain, url)
            warming = Warming(self.company, brain.graph, brain.agent, self.home.shapes, [brain.explorer.summary])
            stack.enter_context(warming.running())
            every_s = self.settings.brain_sync_interval_s
            stack.enter_context(Scheduler(brain.sync, brain.graph, began, every_s, terminal.News().show).running())
            stack.enter_context(brain.agent.insights.watching())
            http.join()
            raise BrainError("The HTTP server stopped; the message above says why. Start it again.")

    @contextmanager
    def feeding(self) -> Iterator[Feed]:
        if self.feed or not self.demo_scale:
            yield self.feed or Feed(self._documents_folder(), os.environ, data=self.home.data(self.data))
            return
        from companies.aldente.demo import DOCUMENTS
        from companies.aldente.demo.server import spawn_demo

        with spawn_demo(scale=self.demo_scale, today=self.settings.today()) as api:
            yield Feed(DOCUMENTS, {"MOCK_API_BASE_URL": api.url, "MOCK_API_TOKEN": api.token})

    def _prepare(self, agent: Agent, *, restarting: bool) -> None:
        """A cold Neo4j takes seconds to plan the templates, so a restart waits for that only if one has changed."""
        memo, templates = self.home.accepted_templates, self.company.templates.values()
        texts = repr([(each.statement.text, each.sample_parameters) for each in templates]).encode()
        if restarting and memo.exists() and memo.read_bytes() == texts:
            agent.warm_briefly()
        else:
            agent.warm()
            if not self.external_uri:
                memo.write_bytes(texts)

    def _documents_folder(self) -> Path | None:
        """A company folder that declares nothing holds the documents itself, unless another has been given."""
        folder = self.company.folder
        return self.home.documents(self.documents) or (folder if declares_nothing(folder) else None)

    def _demo_golden_set(self, brain: Brain) -> GoldenSet:
        """Its expected values hold for one day's rows, which get a graph of their own unless they are being served."""
        from companies.aldente.demo import QUESTIONS, QUESTIONS_DAY

        @contextmanager
        def pinned() -> Iterator[Agent]:
            if (self.demo_scale, self.settings.today()) == (1, QUESTIONS_DAY):
                yield brain.agent
                return
            with replace(self, demo_scale=1).on_day(QUESTIONS_DAY).apart() as apart, apart.agent() as agent:
                yield agent

        return GoldenSet(lambda: QUESTIONS, pinned, lambda: QUESTIONS_DAY, QUESTIONS_DAY)


def fill(brain: Brain, *, confirm_deletions: bool = False, unless_whole: bool = False) -> SyncReport:
    """Sync with a progress display, in another thread so that Ctrl-C need not wait for a slow source."""
    filling = partial(brain.fill, confirm_deletions=confirm_deletions, unless_whole=unless_whole)
    with terminal.step("Reading the sources") as show:
        return ThreadPoolExecutor(1).submit(filling, lambda progress: show(*progress)).result()
