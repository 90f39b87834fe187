"""One company's graph, with the sync that fills it and the agent that answers from it."""

from agent.agent import Agent
from graphdb.connection import Graph
from graphdb.errors import BrainError
from graphdb.state import read_state
from ingest.report import OnProgress, SyncReport
from ingest.sync import Sync


class Brain:
    def __init__(self, graph: Graph, sync: Sync, agent: Agent) -> None:
        self.graph = graph
        self.agent = agent
        self._sync = sync

    def is_whole(self) -> bool:
        return read_state(self.graph).whole

    def refresh(self, progress: OnProgress | None = None) -> SyncReport:
        return self._sync.run(progress)

    def fill(self, progress: OnProgress | None = None) -> SyncReport:
        """A sync that must leave the graph whole: answers from part of the data would be wrong."""
        report = self.refresh(progress)
        if not self.is_whole():
            # A failure with no key is that of a whole source, which matters more than a bad row.
            cause = min(report.failed, key=lambda failure: failure.key is not None, default="a source was not read")
            raise BrainError(f"The first sync did not finish. {cause}")
        return report
