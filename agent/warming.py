"""Neo4j takes far longer to plan a statement than to run it. So a server has it plan the likely ones while idle."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from threading import Event, Thread

from agent.agent import Agent
from agent.attempts import Request
from agent.exploring.explorer import Explorer
from agent.exploring.neighbours import Narrowing
from agent.language import CODES
from agent.likely import likely_statements
from agent.reports.orders import ReportOrder
from agent.shapes import Shape
from agent.wording.words import Words
from companies.company import Company
from graphdb.connection import Graph
from graphdb.errors import DeclarationError
from graphdb.indexes import await_indexes
from graphdb.schema import OWNED, node_id
from wiki.articles import read_articles

QUIET_S = 0.5
LONGEST_YIELD_S = 5
SAVE_EVERY_S = 30
# With templates and other features, they fit among the 1,000 plans that Neo4j keeps by default.
MOST_PLANNED = 850
EXERCISE_S = 8

log = logging.getLogger(__name__)

Step = Callable[[], object]


class Warming:
    def __init__(self, company: Company, graph: Graph, agent: Agent, explorer: Explorer, file: Path) -> None:
        """`file` keeps the shapes of statements from one start to the next."""
        self._company, self._graph, self._agent, self._explorer, self._file = company, graph, agent, explorer, file
        self._shapes, self._stopped = agent.statements.shapes, Event()
        self._vocabulary = Words(company, CODES[0]).vocabulary

    @contextmanager
    def running(self) -> Iterator[None]:
        self._shapes.load(self._file)
        # Never joined: stopping does not wait for a slow query.
        Thread(target=self._run, name="warming", daemon=True).start()
        try:
            yield
        finally:
            self._stopped.set()
            self._save()

    def steps(self) -> Iterator[Step]:
        """The likeliest to be needed come first."""
        company, agent = self._company, self._agent
        yield self._explorer.summary
        # Neo4j forgets every plan when an index has been built.
        yield partial(await_indexes, self._graph)
        for shape in self._shapes.latest_first():
            yield partial(self._graph.explain, shape.text, shape.stand_ins)
        for template in company.templates.values():
            yield partial(agent.statements.prepare, template)
        keys = self._a_key_of_each_label()
        for question in (*self._about_one_node(keys), *self._vocabulary.examples):
            yield partial(agent.attempts.rehearse, Request([question]))
        for first in islice(keys, 1):
            yield from self._exploring(first, keys[first])
        for name, report in company.reports.items():
            label = next((label for label in report.subjects if label in keys), None)
            # Templates have been planned, and running them may fetch much of the graph.
            if label and not any(part.template for part in report.parts[label]):
                yield partial(agent.attempts.rehearse, Request([name], order=ReportOrder(name, keys[label])))
        planned = set(self._shapes.latest_first())
        for statement in likely_statements(company):
            if len(planned) >= MOST_PLANNED:
                break
            if (shape := Shape.of(statement.text, statement.parameters)) not in planned:
                planned.add(shape)
                yield partial(agent.statements.plan, statement)

    def _exploring(self, label: str, key: str) -> Iterator[Step]:
        """What the browser app asks for when someone seeks a node and opens it."""
        explorer, node = self._explorer, node_id(label, key)
        yield partial(explorer.search, key, None, 1)
        yield partial(explorer.details, node)
        yield partial(explorer.neighbours, node, Narrowing(), "", 1, through_links=True)
        yield partial(read_articles, self._graph, self._company.schema, [node], most_links=1)

    def _exercises(self) -> Iterator[Step]:
        """Java compiles only code that has run hundreds of times, which could take a company's questions days."""
        keys, deadline = self._a_key_of_each_label(), time.monotonic() + EXERCISE_S
        for question in cycle(self._about_one_node(keys)):
            if time.monotonic() > deadline:
                return
            yield partial(self._agent.attempts.rehearse, Request([question]))

    def _about_one_node(self, keys: dict[str, str]) -> list[str]:
        declared = (self._vocabulary.questions_about(label, key) for label, key in keys.items())
        return [*keys.values(), *chain.from_iterable(declared)]

    def _a_key_of_each_label(self) -> dict[str, str]:
        labels = [label for label, declared in self._company.schema.labels.items() if not declared.link]
        firsts = (f"head(COLLECT {{ MATCH (n:`{label}`) WHERE n:{OWNED} RETURN n.key LIMIT 1 }})" for label in labels)
        keys = self._graph.read(f"RETURN [{', '.join(firsts)}] AS keys")[0]["keys"]
        return {label: key for label, key in zip(labels, keys, strict=True) if key}

    def _run(self) -> None:
        with _carrying_on():
            for step in chain(self.steps(), self._exercises()):
                self._yield_to_askers()
                if self._stopped.is_set():
                    return
                with _carrying_on():
                    step()
        while not self._stopped.wait(SAVE_EVERY_S):
            self._save()

    def _save(self) -> None:
        self._shapes.save(self._file)
        self._agent.learner.save()

    def _yield_to_askers(self) -> None:
        deadline = time.monotonic() + LONGEST_YIELD_S
        while time.monotonic() < min(deadline, self._shapes.last_noted + QUIET_S):
            time.sleep(QUIET_S)


@contextmanager
def _carrying_on() -> Iterator[None]:
    """Whoever asks for what failed here is told why, so only a faulty declaration is worth an error."""
    try:
        yield
    except DeclarationError as error:
        log.error("%s", error)
    except Exception:
        log.debug("A step of warming up failed", exc_info=True)
