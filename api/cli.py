"""The `brain` command. Each command imports what it needs, so that `--help` is instant."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from api.commands.cypher import cypher
from api.commands.keys import keys
from api.commands.options import (
    DEMO_COMPANY,
    AsJson,
    CompanyName,
    Documents,
    HomeFolder,
    Port,
    Url,
    UseDemo,
    client_of,
    deployment_of,
    home_of,
)
from api.commands.queries import queries
from api.commands.status import changes, migrations, status
from api.commands.templates import templates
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
    from companies.aldente.demo import QUESTION

    def on_ready(brain: "Brain", url: str) -> None:
        terminal.note(f"\n{QUESTION}\n", "bold")
        terminal.show_answer(brain.agent.ask(QUESTION))
        terminal.note(f'\nAsk your own in another terminal: {sys.argv[0]} ask --url {url} "..."')
        _announce(brain, url)

    deployment_of(DEMO_COMPANY, home_of(home, DEMO_COMPANY, demo=True), None, scale).serve("127.0.0.1", port, on_ready)


@app.command()
def serve(
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    host: Annotated[str, Option(help="Any address but loopback needs BRAIN_API_KEY.")] = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Sync a company's sources and serve the HTTP API."""
    deployment_of(company, home_of(home, company, demo=False), documents, None).serve(host, port, _announce)


@app.command()
def ask(
    question: Annotated[list[str], Argument(help="In plain words.")],
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    fresh: Annotated[bool, Option("--fresh", help="Have the server read the sources again first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Answer one question, through the home's server if it is running. Exits with 3 if there is no answer."""
    from api import terminal

    text = os.fsencode(" ".join(question)).decode(errors="replace")
    place = home_of(home, company, demo=demo)
    if client := client_of(url or place.server_url(), documents):
        answer = client.ask(text, fresh=fresh)
    else:
        with deployment_of(company, place, documents, place.scale(demo=demo)).agent() as agent:
            answer = agent.ask(text)
    if as_json:
        print(answer.model_dump_json(indent=2))
    else:
        terminal.show_answer(answer)
    raise Exit(0 if answer.status == "answered" else 3)


@app.command()
def sync(
    company: CompanyName = DEMO_COMPANY,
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
    if client := client_of(place.server_url(), documents):
        report = client.post("/refresh", {"confirm_deletions": confirm_deletions}, SyncReport)
    else:
        from api.deployment import fill

        with deployment_of(company, place, documents, None).brain() as brain:
            report = fill(brain, confirm_deletions=confirm_deletions)
    if as_json:
        print(TypeAdapter(SyncReport).dump_json(report, indent=2).decode())
    else:
        terminal.show_report(report)
    raise Exit(3 if report.failed else 0)


@app.command()
def wiki(
    destination: Annotated[Path, Argument(file_okay=False, help="The folder to write the pages to.")] = Path("vault"),
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
) -> None:
    """Compile the graph into linked Markdown pages that Obsidian opens."""
    from api import terminal
    from api.deployment import fill
    from wiki.vault import compile_vault

    place = home_of(home, company, demo=demo)
    deployment = deployment_of(company, place, documents, place.scale(demo=demo))
    if client_of(place.server_url(), documents):
        with deployment.graph(attach=True) as graph:
            pages = compile_vault(graph, deployment.company.schema, destination)
    else:
        with deployment.brain() as brain:
            terminal.show_report(fill(brain, confirm_deletions=bool(deployment.demo_scale)))
            pages = compile_vault(brain.graph, deployment.company.schema, destination)
    terminal.note(f"Wrote {pages:,} pages to {destination}.")


@app.command("eval")
def evaluate(
    file: Annotated[Path | None, Argument(help="One JSON object a line. With --demo, the demo's by default.")] = None,
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    kind: Annotated[list[str] | None, Option(help="Only this kind of question; may be repeated.")] = None,
    quick: Annotated[bool, Option("--quick", help="Only the first two questions of each kind.")] = False,
    save: Annotated[list[Path] | None, Option(dir_okay=False, help="Write a .json, .csv or .md report.")] = None,
) -> None:
    """Score the answers to a file of questions. Exits with 3 if any is wrong."""
    from api import scoring
    from companies.aldente.demo import QUESTIONS

    if not file and not demo:
        raise BrainError("There are no questions to ask. Give a question file, or --demo for the demo's own.")
    if not file and (url or home or documents):
        raise BrainError("The demo's questions run on a graph of their own. Leave out --url, --home and --documents.")
    run = scoring.Run.of(file or QUESTIONS, kind or [], save or [], quick=quick)
    place = home_of(home, company, demo=demo)
    if not file:
        report = run.on_pinned_demo(deployment_of(DEMO_COMPANY, place, None, 1))
    elif client := client_of(url or place.server_url(), documents):
        report = run.on_server(client)
    else:
        report = run.in_process(deployment_of(company, place, documents, place.scale(demo=demo)))
    raise Exit(3 if report.total.wrong else 0)


@app.command()
def schema(company: CompanyName = DEMO_COMPANY) -> None:
    """Print the graph's labels, properties and relationships as Markdown."""
    from api.schema_page import schema_page
    from companies.company import load_company

    print(schema_page(load_company(company).schema), end="")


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
