"""The options that commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

DEFAULT_COMPANY = "aldente"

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
Output = Annotated[
    Path | None, Option("--output", "-o", dir_okay=False, help="Where to save the file; by default, in this folder.")
]
AsJson = Annotated[bool, Option("--json", help="Print the whole result as JSON.")]


def decoded(argument: str) -> str:
    """Python keeps an argument's bytes that are not UTF-8 as surrogates, which cannot be sent or stored."""
    return os.fsencode(argument).decode(errors="replace")
