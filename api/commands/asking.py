"""`brain ask` and `brain chat`."""

from typing import Annotated

from typer import Argument, Exit, Option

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


def ask(
    question: Annotated[list[str], Argument(help="In plain words.")],
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
    fresh: Annotated[bool, Option("--fresh", help="Have the server read the sources again first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Answer one question, through the home's server if it is running. Exits with 3 if there is no answer."""
    from api import terminal

    text = decoded(" ".join(question))
    place = home_of(home, company, demo=demo)
    if client := client_of(url or place.server_url(), documents):
        answer = client.ask(text, fresh=fresh)
    else:
        with deployment_of(company, place, documents, place.scale(demo=demo)).agent() as agent:
            answer = agent.ask(text)
    if as_json:
        print(answer.model_dump_json(indent=2))
    else:
        terminal.show_answer(answer)
    raise Exit(0 if answer.status == "answered" else 3)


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
