"""One company's graph, with the sync that fills it and the agent that answers from it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial

from agent.agent import Agent
from agent.exploring.explorer import Explorer
from agent.reports.shelf import FileShelf
from agent.runs.spans import tracer_from_environment
from api.evaluating.golden import GoldenSet, golden_file
from api.posting import Posting
from api.querying.analyst import Analyst
from api.settings import CYPHER_TIMEOUT_S
from api.status import RowCounts
from companies.company import Company
from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.state import read_state
from ingest.report import OnProgress, SyncReport
from ingest.sync import Sync
from store.database import Store
from store.files import Files
from store.retention import Retention
from store.runs import Runs


class Brain:
    def __init__(
        self,
        company: Company,
        graph: Graph,
        store: Store,
        sync: Sync,
        agent: Agent,
        files: Files | None = None,
        cypher_timeout_s: float = CYPHER_TIMEOUT_S,
    ) -> None:
        self.company = company
        self.store = store
        self.graph = graph
        self.agent = agent
        self.sync = sync
        # One for every way in, since it bounds how many queries run at once.
        self.analyst = Analyst(graph, company.schema, cypher_timeout_s)
        self.explorer = Explorer(company, graph)
        self.row_counts = RowCounts(graph)
        self.files = agent.files = FileShelf(files or Files(store))
        self.runs = Runs(store)
        self.posting = Posting(agent, self.runs)
        self.golden = GoldenSet(partial(golden_file, company), lambda: nullcontext(agent), agent.today)
        agent.recorder.keep_in(self.runs)

    @contextmanager
    def keeping_runs(self, retention: Retention) -> Iterator[None]:
        """Stores and exports them in the background, and all that are left at the end."""
        with (
            tracer_from_environment() as tracer,
            self.runs.writer.running(retention.sweep_if_due),
            closing(self.posting),
        ):
            self.agent.recorder.tracer = tracer
            yield

    def is_whole(self) -> bool:
        return read_state(self.graph).whole

    def refresh(self, progress: OnProgress | None = None, *, confirm_deletions: bool = False) -> SyncReport:
        return self.sync.run(progress, confirm_deletions=confirm_deletions)

    def fill(
        self, progress: OnProgress | None = None, *, confirm_deletions: bool = False, unless_whole: bool = False
    ) -> SyncReport:
        """A sync that must leave the graph whole: answers from part of the data would be wrong.

        With `unless_whole`, nothing is read if another process has meanwhile made it whole.
        """
        report = self.sync.run(
            progress,
            choose=lambda state: () if unless_whole and state.whole else self.sync.intake.sources.names,
            confirm_deletions=confirm_deletions,
            trigger="start" if unless_whole else "request",
        )
        if not self.is_whole():
            # A failure with no key is that of a whole source, which matters more than a bad row.
            cause = min(report.failed, key=lambda failure: failure.key is not None, default="a source was not read")
            raise BrainError(f"The first sync did not finish. {cause}")
        return report
