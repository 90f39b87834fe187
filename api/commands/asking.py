"""`brain ask` and `brain chat`."""

from typing import Annotated

from typer import Argument, Option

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
    deployment_of,
    home_of,
    served,
)
from api.commands.reports import Output, finish


def ask(
    question: Annotated[list[str], Argument(help="In plain words.")],
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    fresh: Annotated[bool, Option("--fresh", help="Have the server read the sources again first.")] = False,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Answer one question, through the home's server if it is running. Exits with 3 if there is no answer."""

    text = decoded(" ".join(question))
    place = home_of(home, company, demo=demo)
    if client := client_of(url or place.server_url(), documents):
        finish(client.ask(text, fresh=fresh), client.file, output, as_json=as_json)
    with deployment_of(company, place, documents, place.scale(demo=demo)).agent() as agent:
        assert agent.files
        finish(agent.ask(text), agent.files.get, output, as_json=as_json)


def chat(
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    debug: Annotated[bool, Option("--debug", help="Show how each answer was made.")] = False,
) -> None:
    """Talk in the terminal, through the home's server if it is running."""
    from api.terminal_chat import TerminalChat

    with served(company, home_of(home, company, demo=demo), documents, url, demo=demo) as client:
        TerminalChat(client, debug=debug).run()
