"""The ways to explore, each from one whole state of the graph."""

from collections.abc import Collection
from functools import partial
from threading import Lock

from cachetools import LRUCache

from agent.answer import Evidence
from agent.exploring.by_label import ByLabel
from agent.exploring.neighbours import Details, Narrowing, Page, details, neighbours
from agent.exploring.overview import Overview, among, choose, count_of, overview
from agent.exploring.paths import Paths, shortest_paths
from agent.exploring.search import Search
from agent.exploring.subgraph import check_names, find_nodes, subgraph
from companies.company import Company
from graphdb.connection import Graph
from graphdb.consistency import consistently
from graphdb.state import read_state

OVERVIEWS_KEPT = 8
NODES_IN_A_SUMMARY = 180


class Explorer:
    """Safe to share between threads."""

    def __init__(self, company: Company, graph: Graph) -> None:
        self._company, self._schema, self._graph = company, company.schema, graph
        self._search, self._counts = Search(graph, self._schema), ByLabel(self._schema.labels, partial(count_of, graph))
        # By revision. What was chosen while a write began is kept under a revision that never returns.
        self._chosen: LRUCache[tuple[int, int, tuple[str, ...]], list[str]] = LRUCache(OVERVIEWS_KEPT)
        self._choosing = Lock()

    def overview(self, limit: int, aside: tuple[str, ...] = ()) -> Overview:
        def read() -> Overview:
            state = read_state(self._graph)
            counts = {label: count for label, count in self._counts.at(state).items() if count}
            with self._choosing:
                if (key := (state.revision, limit, aside)) not in self._chosen:
                    self._chosen[key] = choose(self._graph, self._schema, counts, limit, aside)
                ids = self._chosen[key]
            return overview(self._graph, self._schema, counts, ids)

        return consistently(self._graph, read)

    def summary(self) -> Overview:
        """An overview of the flow alone: the labels that no way passes through would only tangle it."""
        return self.overview(NODES_IN_A_SUMMARY, self._company.terms.declared.ends)

    def nodes(self, ids: Collection[str]) -> Evidence:
        return consistently(self._graph, lambda: among(self._graph, self._schema, list(dict.fromkeys(ids))))

    def search(self, text: str, label: str | None, limit: int) -> Evidence:
        def read() -> Evidence:
            ids = self._search.find(text, label, limit + 1)
            return subgraph(self._graph, find_nodes(self._graph, ids[:limit]), [], truncated=len(ids) > limit)

        check_names("label", [label], self._schema.labels)
        return consistently(self._graph, read)

    def details(self, node: str) -> Details:
        return consistently(self._graph, lambda: details(self._graph, self._schema, node))

    def neighbours(self, node: str, only: Narrowing, after: str, limit: int, *, through_links: bool) -> Page:
        return consistently(
            self._graph,
            lambda: neighbours(self._graph, self._schema, node, only, after, limit, through_links=through_links),
        )

    def paths(self, start: str, end: str, avoid: Collection[str], limit: int) -> Paths:
        return consistently(self._graph, lambda: shortest_paths(self._graph, self._company, start, end, avoid, limit))
