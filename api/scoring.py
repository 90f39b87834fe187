"""A run of `brain eval`, wherever its answers come from."""

from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from api import terminal
from api.client import Client
from api.deployment import Deployment
from api.home import Home
from companies.aldente.demo import QUESTIONS_DAY
from evaluation import formats
from evaluation.questions import Case, load_cases, select
from evaluation.scores import Ask, Report, evaluate
from graphdb.errors import BrainError


@dataclass(frozen=True)
class Run:
    cases: list[Case]
    destinations: list[Path]

    @classmethod
    def of(cls, file: Path, kinds: list[str], destinations: list[Path], *, quick: bool) -> "Run":
        """Everything that the user typed is checked before anything is started."""
        for destination in destinations:
            formats.check_destination(destination)
            if destination.resolve() == file.resolve():
                raise BrainError(f"The report would overwrite the questions in {file}. Give --save another name.")
        return cls(select(load_cases(file), kinds, quick=quick), destinations)

    def on_server(self, client: Client) -> Report:
        client.ask("")  # A wrong key or URL is one error, not a wrong answer to every question.
        return self._score(client.ask)

    def in_process(self, deployment: Deployment) -> Report:
        with deployment.agent() as agent:
            return self._score(agent.ask)

    def on_pinned_demo(self, deployment: Deployment) -> Report:
        """The demo's rows depend on the day, so its questions get a home of their own."""
        settings = deployment.settings.model_copy(update={"brain_today": QUESTIONS_DAY})
        with TemporaryDirectory(prefix="brain-eval-") as folder:
            return self.in_process(replace(deployment, home=Home(Path(folder)), settings=settings))

    def _score(self, ask: Ask) -> Report:
        with terminal.step("Asking") as show:
            report = evaluate(self.cases, ask, lambda done, total: show("questions", done, total))
        if misses := formats.miss_rows(report):
            terminal.show_table(formats.MISS_COLUMNS, misses)
        terminal.show_table(formats.SCORE_COLUMNS, formats.score_rows(report))
        print(formats.headline(report), flush=True)
        for destination in self.destinations:
            formats.save(report, destination)
        return report
