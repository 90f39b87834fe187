"""`brain wiki`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from api.commands.options import (
    DEMO_COMPANY,
    CompanyName,
    Documents,
    HomeFolder,
    UseDemo,
    client_of,
    deployment_of,
    home_of,
)


def wiki(
    destination: Annotated[Path, Argument(file_okay=False, help="The folder to write the pages to.")] = Path("vault"),
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
) -> None:
    """Compile the graph into linked Markdown pages that Obsidian opens."""
    from api import terminal
    from wiki.vault import compile_vault

    place = home_of(home, company, demo=demo)
    deployment = deployment_of(company, place, documents, place.scale(demo=demo))
    with deployment.whole_graph(attach=bool(client_of(place.server_url(), documents))) as graph:
        pages = compile_vault(graph, deployment.company.schema, destination)
    terminal.note(f"Wrote {pages:,} pages to {destination}.")
