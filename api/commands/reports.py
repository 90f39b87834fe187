"""`brain report`."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Argument, Option

from api.commands.answers import AsFile, check_output, finish
from api.commands.cypher import Parameters, parameters_of
from api.commands.options import (
    DEFAULT_COMPANY,
    AsJson,
    CompanyName,
    Data,
    Documents,
    HomeFolder,
    Output,
    Url,
    UseDemo,
    decoded,
)
from api.commands.target import Target

if TYPE_CHECKING:
    from api.routes.reports import ListedReport


def report(
    name: Annotated[str | None, Argument(help="The report to run; with none, they are listed.")] = None,
    subject: Annotated[list[str] | None, Argument(help="The key or name of what it is about.")] = None,
    form: AsFile = None,
    output: Output = None,
    param: Parameters = None,
    length: Annotated[int | None, Option(min=1, max=999, help="Slides of a deck, or the most pages.")] = None,
    language: Annotated[str, Option(help="en or it.")] = "en",
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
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

    target = Target(company, home, demo, url, documents, data)
    if not name:
        if client := target.client():
            _show(client.request("GET", f"/reports?language={quote(language)}", None, list[ListedReport]))
        else:
            _show(listed_reports(load_company(company), language))
        return
    check_output(output, form)
    body = {
        "subject": decoded(" ".join(subject or ())),
        "parameters": parameters_of(param),
        "format": form,
        "length": length,
        "language": language,
    }
    with target.served() as client:
        answer = client.post(f"/reports/{quote(decoded(name), safe='')}", body, Answer)
        finish(answer, client.file, output, as_json=as_json)


def _show(reports: list["ListedReport"]) -> None:
    for each in reports:
        takes = [
            *([" | ".join(each.subjects)] if each.subjects else []),
            *(f"--param {it.name}=" for it in each.parameters),
        ]
        print(f"{' '.join([each.name, *takes])}\n    {each.purpose or each.title}")
