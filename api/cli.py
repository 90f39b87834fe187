"""The `brain` command."""

import os
import signal
import sys

from typer import Typer

from api.commands.asking import ask, chat
from api.commands.changes import changes
from api.commands.checking import check, schema
from api.commands.cypher import cypher
from api.commands.declined import declined, promote
from api.commands.drafting import init
from api.commands.evaluating import evaluate
from api.commands.insights import coach, insights
from api.commands.keys import keys
from api.commands.mcp import mcp
from api.commands.migrations import migrations
from api.commands.queries import queries
from api.commands.reports import report
from api.commands.serving import demo, serve, sync
from api.commands.status import status
from api.commands.templates import templates
from api.commands.wiki import wiki
from api.garbage import collect_less_often
from graphdb.errors import BrainError

app = Typer(
    help="Answers questions about a company from its graph, with the evidence.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo)
app.command()(serve)
app.command()(ask)
app.command()(chat)
app.command()(insights)
app.command()(coach)
app.command()(report)
app.command()(sync)
app.command()(schema)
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


def main() -> None:
    collect_less_often()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # the search for them reads every installed package
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        app()
    except BrainError as error:
        from api import terminal

        terminal.show_error(error)
        _exit(1)
    except SystemExit as exit_:
        _exit(int(exit_.code or 0))


def _exit(code: int) -> None:
    """All that we opened is closed by now. A normal exit would still wait for threads stuck on a slow source."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)
