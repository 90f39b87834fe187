"""`brain ask` and `brain chat`."""

from typing import Annotated

from typer import Argument, Option

from api.commands.answers import finish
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


def ask(
    question: Annotated[list[str], Argument(help="In plain words.")],
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    fresh: Annotated[bool, Option("--fresh", help="Have the server read the sources again first.")] = False,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Answer one question, through the home's server if it is running. Exits with 3 if there is no answer."""
    text, target = decoded(" ".join(question)), Target(company, home, demo, url, documents, data)
    if client := target.client():
        finish(client.ask(text, fresh=fresh), client.file, output, as_json=as_json)
    with target.deployment().agent() as agent:
        assert agent.files
        finish(agent.ask(text), agent.files.get, output, as_json=as_json)


def chat(
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    debug: Annotated[bool, Option("--debug", help="Show how each answer was made.")] = False,
) -> None:
    """Talk in the terminal, through the home's server if it is running."""
    from api.terminal_chat import TerminalChat

    with Target(company, home, demo, url, documents, data).served() as client:
        TerminalChat(client, debug=debug).run()
