"""`brain wiki`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from api.commands.options import DEFAULT_COMPANY, CompanyName, Data, Documents, HomeFolder, UseDemo
from api.commands.target import Target


def wiki(
    destination: Annotated[Path, Argument(file_okay=False, help="The folder to write the pages to.")] = Path("vault"),
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
) -> None:
    """Compile the graph into linked Markdown pages that Obsidian opens."""
    from api import terminal
    from wiki.vault import compile_vault

    target = Target(company, home, demo, documents=documents, data=data)
    deployment = target.deployment()
    with deployment.whole_graph(attach=bool(target.client())) as graph:
        pages = compile_vault(graph, deployment.company.schema, destination)
    terminal.note(f"Wrote {pages:,} pages to {destination}.")
