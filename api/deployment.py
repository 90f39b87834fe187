"""Putting the parts together: Neo4j, the store, the sources and the agent."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import astuple, dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from httpx import BaseTransport

from agent.agent import Agent
from agent.survey import SurveyFile
from api import terminal
from api.brain import Brain
from api.home import Home
from api.models import check_models, models_of
from api.settings import Settings
from companies.company import Company
from graphdb.connection import Graph, connect, graph_at
from graphdb.embedded.server import Launch, Server, embedded_server, running_server
from ingest.intake import Intake, declares_nothing
from ingest.live import LiveReader
from ingest.refresher import Refresher
from ingest.report import SyncReport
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
    def graph(self, *, attach: bool = False) -> Iterator[Graph]:
        """The user's Neo4j, or the home's own: started here or, with `attach`, by the server that is running."""
        settings, database = self.settings, "neo4j"
        with ExitStack() as stack:
            if uri := self.external_uri:
                server = Server(uri, settings.neo4j_username, settings.neo4j_password.get_secret_value())
                database = settings.neo4j_database
            elif attach:
                server = running_server(self.home.neo4j)
            else:
                with terminal.step("Starting Neo4j") as show:
                    starting = embedded_server(self.home.neo4j, settings.brain_cache, partial(show, "Downloading"))
                    server = stack.enter_context(starting)
            yield stack.enter_context(closing(connect(server.uri, server.username, server.password, database)))

    @property
    def store_url(self) -> str:
        url = self.settings.brain_database_url
        return url.get_secret_value() if url and not self.demo_scale else self.home.store_url

    def store(self) -> AbstractContextManager[Store]:
        return open_store(self.store_url)

    def files_in(self, store: Store) -> Files:
        return Files(store, self.settings.brain_files_kept_hours, self.settings.brain_files_room_mb)

    @contextmanager
    def brain(self, launch: Launch | None = None) -> Iterator[Brain]:
        """`launch` is of the home's Neo4j, if that is already starting."""
        self.home.claim(self.demo_scale)
        company, settings = self.company, self.settings
        with ExitStack() as stack:
            documents, environment, transport, data = stack.enter_context(self.feeding())
            # What is wrong with the files or the variables is said before the slow start of Neo4j.
            intake = Intake(company.folder, company.schema, documents, data)
            intake.check_environment(environment)
            check_models(settings)
            store = stack.enter_context(self.store())
            graph = stack.enter_context(closing(graph_at(*astuple(launch.server))) if launch else self.graph())
            sync = Sync(intake, graph, environment, History(store), transport)
            live = stack.enter_context(closing(LiveReader(sync)))
            agent = self.agent_on(graph, store, Refresher(live, settings.brain_max_age_s))
            agent.learner.file = SurveyFile(self.home.survey, company)
            brain = Brain(company, graph, store, sync, agent, self.files_in(store), settings.brain_cypher_timeout_s)
            if launch:
                with terminal.step("Starting Neo4j"):
                    agent.warm_without_graph()
                    launch.wait()
            sync.recover()
            self.home.note_owner()  # Only now, when the graph has proved not to be another company's.
            with brain.keeping_runs(Retention(store, settings.brain_runs_kept_days, settings.brain_chats_kept_days)):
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
    def agent(self) -> Iterator[Agent]:
        """Synced and ready to answer, with no server."""
        with self.synced() as brain:
            brain.agent.warm()
            yield brain.agent

    @contextmanager
    def feeding(self) -> Iterator[Feed]:
        if self.feed or not self.demo_scale:
            yield self.feed or Feed(self._documents_folder(), os.environ, data=self.home.data(self.data))
            return
        from companies.aldente.demo import DOCUMENTS
        from companies.aldente.demo.server import spawn_demo

        with spawn_demo(scale=self.demo_scale, today=self.settings.today()) as api:
            yield Feed(DOCUMENTS, {"MOCK_API_BASE_URL": api.url, "MOCK_API_TOKEN": api.token})

    def _documents_folder(self) -> Path | None:
        """A company folder that declares nothing holds the documents itself, unless another has been given."""
        folder = self.company.folder
        return self.home.documents(self.documents) or (folder if declares_nothing(folder) else None)


def fill(brain: Brain, *, confirm_deletions: bool = False, unless_whole: bool = False) -> SyncReport:
    """Sync with a progress display, in another thread so that Ctrl-C need not wait for a slow source."""
    filling = partial(brain.fill, confirm_deletions=confirm_deletions, unless_whole=unless_whole)
    with terminal.step("Reading the sources") as show:
        return ThreadPoolExecutor(1).submit(filling, lambda progress: show(*progress)).result()
