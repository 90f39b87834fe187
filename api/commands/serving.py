"""`brain demo`, `brain serve` and `brain sync`."""

import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from api.commands.options import DEFAULT_COMPANY, AsJson, CompanyName, Data, Documents, HomeFolder, Port
from api.commands.target import Target
from api.garbage import loading

if TYPE_CHECKING:
    from api.brain import Brain

MAX_DEMO_SCALE = 1000


def demo(
    scale: Annotated[int, Option(min=1, max=MAX_DEMO_SCALE, help="About 800 rows times this.")] = 1,
    home: HomeFolder = None,
    port: Port = 8000,
) -> None:
    """Serve a made-up company, after answering one question about it. Needs no configuration."""
    from api import terminal
    from companies.aldente.demo import QUESTION

    def on_ready(brain: "Brain", url: str) -> None:
        terminal.note(f"\n{QUESTION}\n", "bold")
        terminal.show_answer(brain.agent.ask(QUESTION))
        terminal.note(f'\nAsk your own in another terminal: {sys.argv[0]} ask --url {url} "..."')
        _announce(brain, url)

    _serve(Target(DEFAULT_COMPANY, home, demo=True), scale, "127.0.0.1", port, on_ready)


def serve(
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    host: Annotated[str, Option(help="Any address but loopback needs BRAIN_API_KEY.")] = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Sync a company's sources and serve the HTTP API."""
    _serve(Target(company, home, documents=documents, data=data), None, host, port, _announce)


def sync(
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    confirm_deletions: Annotated[
        bool, Option("--confirm-deletions", help="Carry out a mass deletion, instead of holding it back.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read every source into the graph, through the home's server if it is running. Exits with 3 if any part fails."""
    from api import terminal
    from ingest.report import SyncReport

    target = Target(company, home, documents=documents, data=data)
    if client := target.client():
        report = client.post("/refresh", {"confirm_deletions": confirm_deletions}, SyncReport)
    else:
        from api.deployment import fill

        with target.deployment_at(demo_scale=None).brain() as brain:
            report = fill(brain, confirm_deletions=confirm_deletions)
    if as_json:
        terminal.show_json(report)
    else:
        terminal.show_report(report)
    raise Exit(3 if report.failed else 0)


def _serve(
    target: Target, demo_scale: int | None, host: str, port: int, on_ready: Callable[["Brain", str], None]
) -> None:
    from api.head_start import head_start

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # a server has no other way to end
    with head_start(target.home) as launch:
        with loading():
            from api import serving

            deployment = target.deployment_at(demo_scale)
        serving.serve(deployment, host, port, on_ready, launch)


def _announce(_: "Brain", url: str) -> None:
    from api import terminal

    terminal.note(f"Ready at {url} (the API is at {url}/docs). Ctrl-C stops it.", "green")
