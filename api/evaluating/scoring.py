"""A run of `brain eval`, wherever its answers come from."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from httpx import BaseTransport

from agent.agent import Agent
from agent.asker import TESTER
from agent.reports.shelf import FileShelf
from api import terminal
from api.client import Client
from api.evaluating.contenders import Contender
from api.evaluating.recorded import Stage
from api.models import models_of
from api.settings import Settings
from evaluation import formats
from evaluation.model_judge import opinion_of
from evaluation.questions import Case, current, load_cases, select
from evaluation.scores import Ask, Opine, Report, evaluate
from graphdb.errors import BrainError


@dataclass(frozen=True)
class Scoring:
    cases: list[Case]
    destinations: list[Path]
    judged: bool = False

    @classmethod
    def of(cls, file: Path, kinds: list[str], destinations: list[Path], *, quick: bool, judged: bool) -> "Scoring":
        """Everything that the user typed is checked before anything is started."""
        for destination in destinations:
            formats.check_destination(destination)
            if destination.resolve() == file.resolve():
                raise BrainError(f"The report would overwrite the questions in {file}. Give --save another name.")
        return cls(select(load_cases(file), kinds, quick=quick), destinations, judged)

    def on_server(self, client: Client, settings: Settings) -> formats.Reports:
        opine = self._judge(settings)
        ask: Ask = client.ask_as_test
        try:
            ask("", ())
        except BrainError:
            ask = client.ask
            ask("", ())  # A wrong key or URL is one error, not a wrong answer to every question.
            terminal.warn("Without an analyst's key, these questions are kept among the server's runs.")
        return {"the server": _score("Asking", self._current(settings), ask, opine)}

    def in_process(self, stage: Stage, contenders: Sequence[Contender], *, attach: bool = False) -> formats.Reports:
        """All on the same graph, which is not refreshed meanwhile, and each with a plan cache of its own."""
        deployment, reports = stage.deployment, {}
        cases = self._current(deployment.settings)
        entries = {each.name: replace(deployment, settings=each.settings(deployment.settings)) for each in contenders}
        opine = self._judge(deployment.settings, stage.to_models)
        with ExitStack() as stack:
            try:
                graph = stack.enter_context(deployment.whole_graph(attach=attach))
            finally:
                stage.check("the sync")
            store = stack.enter_context(deployment.store())
            if len(entries) > 1:  # or the first would pay for Neo4j's planning of the queries that all use
                evaluate(cases, Agent(deployment.company, graph, deployment.settings.today).ask)
            for name, entry in entries.items():
                agent = entry.agent_on(graph, store, to_models=stage.to_models)
                agent.files = FileShelf(deployment.files_in(store))
                agent.warm()
                reports[name] = _score(f"Asking ({name})", cases, partial(agent.ask, asker=TESTER), opine, stage.check)
        return reports

    def show(self, reports: formats.Reports) -> None:
        for table in formats.tables(reports):
            terminal.show_table(table.columns, table.rows, table.title)
        print(*formats.headlines(reports), sep="\n", flush=True)
        for destination in self.destinations:
            formats.save(reports, destination)

    def _current(self, settings: Settings) -> list[Case]:
        cases = current(self.cases, settings.today())
        if expired := len(self.cases) - len(cases):
            terminal.warn(f"Left out, as past their `until` date: {expired:,} of {len(self.cases):,} questions.")
        return cases

    def _judge(self, settings: Settings, transport: BaseTransport | None = None) -> Opine | None:
        if not self.judged:
            return None
        if not (judge := models_of(settings, transport=transport).judge):
            raise BrainError("--judge needs a model. Set LLM_BASE_URL and JUDGE_MODEL.")
        return partial(opinion_of, judge)


def _score(
    title: str, cases: list[Case], ask: Ask, opine: Opine | None, check: Callable[[str], None] = lambda _: None
) -> Report:
    with terminal.step(title) as show:

        def progress(done: int, total: int) -> None:
            check(f"question {cases[done - 1].id}")
            show("questions", done, total)

        return evaluate(cases, ask, progress, opine)
