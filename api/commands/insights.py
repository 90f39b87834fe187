"""`brain insights` and `brain coach`. Each is a question, so it gives what `brain ask` would."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from api.commands.options import (
    DEMO_COMPANY,
    AsJson,
    CompanyName,
    Documents,
    HomeFolder,
    Url,
    UseDemo,
    decoded,
    home_of,
    served,
)
from api.commands.reports import FileFormat, Output, finish
from graphdb.errors import BrainError

if TYPE_CHECKING:
    from api.client import Client


class Language(StrEnum):
    en = "en"
    it = "it"


InLanguage = Annotated[Language, Option("--language", help="That of the text.")]


Form = Annotated[FileFormat | None, Option("--format", help="With none, it is printed as text.")]


def insights(
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    language: InLanguage = Language.en,
    form: Form = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Tell what needs attention."""
    with served(company, home_of(home, company, demo=demo), documents, url, demo=demo) as client:
        _tell(client, None, language, form, output, as_json)


def coach(
    person: Annotated[list[str] | None, Argument(help="A name; with none, the names are listed.")] = None,
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    language: InLanguage = Language.en,
    form: Form = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Give one person three actions, and compare them with their peers. Exits with 3 if the name fits nobody."""
    with served(company, home_of(home, company, demo=demo), documents, url, demo=demo) as client:
        _tell(client, decoded(" ".join(person or ())), language, form, output, as_json)


def _tell(
    client: "Client", person: str | None, code: str, form: FileFormat | None, output: Path | None, as_json: bool
) -> None:
    from agent.insights.asking import say

    if output and not form:
        raise BrainError("--output needs --format.")
    question = say(code, "board_question") if person is None else say(code, "coach_question", person)
    answer = client.ask(say(code, "as_file", question, form) if form else question)
    finish(answer, client.file, output, as_json=as_json)
