"""`brain check` and `brain schema`, which read a company folder and need no graph."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from api.commands.options import DEFAULT_COMPANY, CompanyName

Folder = Annotated[Path | None, Option(exists=True, file_okay=False, help="Read the files in this folder too.")]


def check(
    company: Annotated[str, Argument(metavar="DIR", help="A company folder, or a bundled company's name.")],
    data: Folder = None,
    documents: Folder = None,
    editor: Annotated[bool, Option("--editor", help="First write JSON Schemas, and name one in each file.")] = False,
) -> None:
    """List the faults of a company folder and its data, with no Neo4j. Exits with 1 if there are any."""
    from api import terminal
    from api.checking import Inspection
    from companies.editors import write_editor_schemas
    from companies.folders import folder_of

    folder = folder_of(company)
    if editor:
        write_editor_schemas(folder)
    found = Inspection(folder, data, documents)
    for fault in found.faults:
        print(terminal.harmless(fault), flush=True)
    for note in found.notes:
        terminal.note(note, "dim")
    terminal.note(
        f"Faults: {len(found.faults):,}" if found.faults else "No faults.", "red" if found.faults else "green"
    )
    raise Exit(1 if found.faults else 0)


def schema(company: CompanyName = DEFAULT_COMPANY) -> None:
    """Print the graph's labels, properties and relationships as Markdown."""
    from api.schema_page import schema_page
    from companies.company import load_company

    print(schema_page(load_company(company).schema), end="")
