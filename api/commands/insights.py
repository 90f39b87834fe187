"""`brain insights` and `brain coach`. Each is a question, so it gives what `brain ask` would."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from api.commands.answers import AsFile, FileFormat, check_output, finish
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


class Language(StrEnum):
    en = "en"
    it = "it"


InLanguage = Annotated[Language, Option("--language", help="That of the text.")]


def insights(
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    language: InLanguage = Language.en,
    form: AsFile = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Tell what needs attention."""
    _tell(Target(company, home, demo, url, documents, data), None, language, form, output, as_json)


def coach(
    person: Annotated[list[str] | None, Argument(help="A name; with none, the names are listed.")] = None,
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    language: InLanguage = Language.en,
    form: AsFile = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Give one person three actions, and compare them with their peers. Exits with 3 if the name fits nobody."""
    target = Target(company, home, demo, url, documents, data)
    _tell(target, decoded(" ".join(person or ())), language, form, output, as_json)


def _tell(
    target: Target, person: str | None, code: str, form: FileFormat | None, output: Path | None, as_json: bool
) -> None:
    from agent.insights.phrases import say

    check_output(output, form)
    question = say(code, "board_question") if person is None else say(code, "coach_question", person)
    with target.served() as client:
        answer = client.ask(say(code, "as_file", question, form) if form else question)
        finish(answer, client.file, output, as_json=as_json)
