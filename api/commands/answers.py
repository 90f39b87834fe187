"""How the commands that get an answer end."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Exit, Option

from graphdb.errors import BrainError

if TYPE_CHECKING:
    from agent.answer import Answer


class FileFormat(StrEnum):
    XLSX = "xlsx"
    DOCX = "docx"
    PPTX = "pptx"
    PDF = "pdf"
    HTML = "html"


AsFile = Annotated[FileFormat | None, Option("--format", help="With none, it is printed as text.")]


def check_output(output: Path | None, form: FileFormat | None) -> None:
    if output and not form:
        raise BrainError("--output needs --format.")


def finish(answer: "Answer", fetch: Callable[[str], bytes], output: Path | None, *, as_json: bool) -> NoReturn:
    """Shows the answer, saves its file, and exits. What saves is imported only then, since it is slow to import."""
    from api import terminal

    page_file = output if answer.format == "html" else None
    if as_json:
        terminal.show_json(answer)
    elif not page_file:
        terminal.show_answer(answer)
    if page_file:
        from api.downloads import save

        save(answer.answer.encode(), page_file)
    elif answer.artifact_url and (output or not as_json):
        from api.downloads import save_file

        save_file(answer.artifact_url, fetch, output)
    raise Exit(0 if answer.status == "answered" else 3)
