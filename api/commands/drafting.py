"""`brain init`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from api.commands.options import decoded


def init(
    folder: Annotated[Path, Argument(file_okay=False, help="The company folder to create.")],
    exports: Annotated[
        Path, Option("--from", exists=True, file_okay=False, help="A folder of CSV, Excel or JSON exports.")
    ],
    name: Annotated[list[str] | None, Option(help="What people call the company; repeat it for other names.")] = None,
) -> None:
    """Draft a company folder from a folder of exports, marking each guess."""
    from api import terminal
    from companies.drafting.folder import draft_company
    from companies.editors import write_editor_schemas
    from companies.folders import BUILT_IN

    names = [decoded(each).strip() for each in name or () if each.strip()]
    draft = draft_company(folder, exports, names)
    write_editor_schemas(folder)
    for table in draft.tables:
        key = " + ".join(column.header for column in table.key) or "position"
        terminal.note(f"{table.label}: {table.rows:,} rows of {table.source}, by {key}", "bold")
        for column in table.links:
            terminal.note(f"  {column.header} -> {column.target and column.target.label}")
        for remark in table.remarks:
            terminal.warn(f"  {remark}")
    for reason in draft.left_out:
        terminal.warn(f"Left out {reason}")
    if not names:
        terminal.warn(
            f'\nThe company is called "{draft.company}", and a question that gives it another name finds nothing. '
            f"If people call it otherwise, change `company` in {folder / 'schema.yaml'} before the first sync."
        )
    # A bare name might be that of a built-in company.
    company = shlex.quote(f"./{folder}" if str(folder) in BUILT_IN else str(folder))
    terminal.note(f'\nWrote {", ".join(draft.files)} to {folder}. Read the lines marked "guess", then:', "green")
    terminal.note(f"  brain serve --company {company} --data {shlex.quote(str(exports))}")
    for question in draft.examples[:1]:
        terminal.note(f"  brain ask --company {company} {shlex.quote(question)}")
