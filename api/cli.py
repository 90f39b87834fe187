"""The `brain` command. Each command imports what it needs, so that `--help` is instant."""

import os
import signal
import sys
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, Typer

from api.commands.asking import ask, chat
from api.commands.checking import check
from api.commands.cypher import cypher
from api.commands.declined import declined, promote
from api.commands.drafting import init
from api.commands.evaluating import evaluate
from api.commands.insights import coach, insights
from api.commands.keys import keys
from api.commands.mcp import mcp
from api.commands.options import (
    DEMO_COMPANY,
    AsJson,
    CompanyName,
    Data,
    Documents,
    HomeFolder,
    Port,
    client_of,
    deployment_of,
    home_of,
)
from api.commands.queries import queries
from api.commands.reports import report
from api.commands.status import changes, migrations, status
from api.commands.templates import templates
from api.commands.wiki import wiki
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.brain import Brain

MAX_DEMO_SCALE = 1000

app = Typer(
    help="Answers questions about a company from its graph, with the evidence.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def demo(
    scale: Annotated[int, Option(min=1, max=MAX_DEMO_SCALE, help="About 800 rows times this.")] = 1,
    home: HomeFolder = None,
    port: Port = 8000,
) -> None:
    """Serve a made-up company, after answering one question about it. Needs no configuration."""
    from api import terminal
    from api.head_start import head_start
    from companies.aldente.demo import QUESTION

    def on_ready(brain: "Brain", url: str) -> None:
        terminal.note(f"\n{QUESTION}\n", "bold")
        terminal.show_answer(brain.agent.ask(QUESTION))
        terminal.note(f'\nAsk your own in another terminal: {sys.argv[0]} ask --url {url} "..."')
        _announce(brain, url)

    place = home_of(home, DEMO_COMPANY, demo=True)
    with head_start(place) as launched:
        deployment_of(DEMO_COMPANY, place, None, scale).serve("127.0.0.1", port, on_ready, launched)


@app.command()
def serve(
    company: CompanyName = DEMO_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    host: Annotated[str, Option(help="Any address but loopback needs BRAIN_API_KEY.")] = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Sync a company's sources and serve the HTTP API."""
    from api.head_start import head_start

    place = home_of(home, company, demo=False)
    with head_start(place) as launched:
        deployment_of(company, place, documents, None, data).serve(host, port, _announce, launched)


app.command()(ask)
app.command()(chat)
app.command()(insights)
app.command()(coach)
app.command()(report)


@app.command()
def sync(
    company: CompanyName = DEMO_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    confirm_deletions: Annotated[
        bool, Option("--confirm-deletions", help="Carry out a mass deletion, instead of holding it back.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read every source into the graph, through the home's server if it is running. Exits with 3 if any part fails."""
    from pydantic import TypeAdapter

    from api import terminal
    from ingest.report import SyncReport

    place = home_of(home, company, demo=False)
    if client := client_of(place.server_url(), documents, data):
        report = client.post("/refresh", {"confirm_deletions": confirm_deletions}, SyncReport)
    else:
        from api.deployment import fill

        with deployment_of(company, place, documents, None, data).brain() as brain:
            report = fill(brain, confirm_deletions=confirm_deletions)
    if as_json:
        print(TypeAdapter(SyncReport).dump_json(report, indent=2).decode())
    else:
        terminal.show_report(report)
    raise Exit(3 if report.failed else 0)


@app.command()
def schema(company: CompanyName = DEMO_COMPANY) -> None:
    """Print the graph's labels, properties and relationships as Markdown."""
    from api.schema_page import schema_page
    from companies.company import load_company

    print(schema_page(load_company(company).schema), end="")


app.command()(init)
app.command()(check)
app.command()(mcp)
app.command()(wiki)
app.command("eval")(evaluate)
app.command()(declined)
app.command()(promote)
app.command()(status)
app.command()(changes)
app.command()(migrations)
app.command()(cypher)
app.command()(templates)
app.add_typer(queries, name="query")
app.add_typer(keys, name="keys")


def _announce(_: "Brain", url: str) -> None:
    from api import terminal

    terminal.note(f"Ready at {url} (the API is at {url}/docs). Ctrl-C stops it.", "green")


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        app()
    except BrainError as error:
        from api import terminal

        terminal.note(f"Error: {error}", "red")
        _exit(1)
    except SystemExit as exit_:
        _exit(int(exit_.code or 0))


def _exit(code: int) -> None:
    """All that we opened is closed by now. A normal exit would still wait for threads stuck on a slow source."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)
