"""What the commands share: their options, and what those options lead to."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from api.client import Client
    from api.deployment import Deployment
    from api.home import Home

DEMO_COMPANY = "aldente"

CompanyName = Annotated[str, Option("--company", help="A bundled company's name, or a company folder.")]
Documents = Annotated[
    Path | None, Option(exists=True, file_okay=False, help="The documents' folder; it is remembered.")
]
Data = Annotated[
    Path | None, Option(exists=True, file_okay=False, help="The folder of CSV, Excel and JSON files; it is remembered.")
]
HomeFolder = Annotated[Path | None, Option("--home", file_okay=False, help="Where state is kept, the graph included.")]
Port = Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")]
Url = Annotated[str | None, Option(help="Ask the server at this URL.")]
UseDemo = Annotated[bool, Option("--demo", help="Use the demo's made-up company.")]
AsJson = Annotated[bool, Option("--json", help="Print the whole result as JSON.")]


def decoded(argument: str) -> str:
    return os.fsencode(argument).decode(errors="replace")


def home_of(folder: Path | None, company: str, *, demo: bool) -> "Home":
    from api.home import Home

    return Home(folder) if folder else Home.of_demo() if demo else Home.of_company(company)


def deployment_of(
    company: str, home: "Home", documents: Path | None, demo_scale: int | None, data: Path | None = None
) -> "Deployment":
    from api.deployment import Deployment
    from api.settings import load_settings
    from companies.company import load_company

    return Deployment(load_company(company), home, load_settings(), documents, demo_scale, data=data)


@contextmanager
def served(company: str, home: "Home", documents: Path | None, url: str | None, *, demo: bool) -> Iterator["Client"]:
    """A client of the server at the URL, of the home's, or else of one that lasts as long as the block."""
    if client := client_of(url or home.server_url(), documents):
        yield client
    else:
        with deployment_of(company, home, documents, home.scale(demo=demo)).served_privately() as private:
            yield private


def client_of(url: str | None, documents: Path | None, data: Path | None = None) -> "Client | None":
    if not url:
        return None
    from api import terminal
    from api.client import Client
    from api.settings import load_settings

    if documents:
        terminal.warn(f"The server at {url} reads the documents that it was started with, so --documents is not used.")
    if data:
        terminal.warn(f"The server at {url} reads the files that it was started with, so --data is not used.")
    client = Client(url, load_settings())
    client.wait_until_ready()
    return client
