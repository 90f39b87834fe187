"""`brain report`."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn
from urllib.parse import quote

from typer import Argument, Exit, Option

from api.commands.cypher import Parameters, arguments_of
from api.commands.options import (
    DEMO_COMPANY,
    AsJson,
    CompanyName,
    Documents,
    HomeFolder,
    Url,
    UseDemo,
    client_of,
    decoded,
    home_of,
    served,
)
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from agent.answer import Answer
    from api.routes.reports import ListedReport

Output = Annotated[
    Path | None, Option("--output", "-o", dir_okay=False, help="Where to save the file; by default, in this folder.")
]


class FileFormat(StrEnum):
    XLSX = "xlsx"
    DOCX = "docx"
    PPTX = "pptx"
    PDF = "pdf"
    HTML = "html"


def report(
    name: Annotated[str | None, Argument(help="The report to run; with none, they are listed.")] = None,
    subject: Annotated[list[str] | None, Argument(help="The key or name of what it is about.")] = None,
    form: Annotated[FileFormat | None, Option("--format", help="With none, it is printed as text.")] = None,
    output: Output = None,
    param: Parameters = None,
    length: Annotated[int | None, Option(min=1, max=999, help="Slides of a deck, or the most pages.")] = None,
    language: Annotated[str, Option(help="en or it.")] = "en",
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    as_json: AsJson = False,
) -> None:
    """List the company's reports, or run one. Exits with 3 if there is no answer."""
    from agent.answer import Answer
    from api.routes.reports import ListedReport, listed_reports
    from companies.company import load_company

    place = home_of(home, company, demo=demo)
    if not name:
        client = client_of(url or place.server_url(), None)
        path = f"/reports?language={quote(language)}"
        _show(
            client.request("GET", path, None, list[ListedReport])
            if client
            else listed_reports(load_company(company), language)
        )
        return
    if output and not form:
        raise BrainError("--output needs --format.")
    body = {
        "subject": decoded(" ".join(subject or ())),
        "parameters": arguments_of(param, None).parameters or {},
        "format": form,
        "length": length,
        "language": language,
    }
    with served(company, place, documents, url, demo=demo) as client:
        answer = client.post(f"/reports/{quote(decoded(name), safe='')}", body, Answer)
        finish(answer, client.file, output, as_json=as_json)


def finish(answer: "Answer", fetch: Callable[[str], bytes], output: Path | None, *, as_json: bool) -> NoReturn:
    """Shows an answer, saves its file, and exits."""
    from api import terminal

    page = answer.answer.encode() if output and answer.format == "html" else None
    if as_json:
        print(answer.model_dump_json(indent=2))
    elif not page:
        terminal.show_answer(answer)
    if page:
        _save("deck.html", lambda _: page, output)
    elif answer.artifact_url and (output or not as_json):
        _save(answer.artifact_url, fetch, output)
    raise Exit(0 if answer.status == "answered" else 3)


def _save(link: str, fetch: Callable[[str], bytes], output: Path | None) -> None:
    from api.downloads import save_file  # slow to import, and most answers have no file

    save_file(link, fetch, output)


def _show(reports: list["ListedReport"]) -> None:
    for each in reports:
        takes = [
            *([" | ".join(each.subjects)] if each.subjects else []),
            *(f"--param {it.name}=" for it in each.parameters),
        ]
        print(f"{' '.join([each.name, *takes])}\n    {each.purpose or each.title}")
