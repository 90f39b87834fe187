"""`brain mcp`."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from api.commands.options import (
    DEMO_COMPANY,
    CompanyName,
    Data,
    Documents,
    HomeFolder,
    Url,
    UseDemo,
    client_of,
    deployment_of,
    home_of,
)


def mcp(
    company: CompanyName = DEMO_COMPANY,
    documents: Documents = None,
    data: Data = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Offer questions, templates, the schema and read-only Cypher to an agent, by MCP over stdio."""
    from api.mcp.server import mcp_server

    place = home_of(home, company, demo=demo)
    if client := client_of(url or place.server_url(), documents, data):
        mcp_server(lambda: client).run()
        return
    deployment = deployment_of(company, place, documents, place.scale(demo=demo), data)
    # Agents allow little time for the handshake, so Neo4j starts behind it and the first call waits.
    with ExitStack() as stack, ThreadPoolExecutor(1) as starter:
        started = starter.submit(stack.enter_context, deployment.served_privately())
        started.add_done_callback(_show_failure)
        mcp_server(started.result).run()


def _show_failure(started: Future[Any]) -> None:
    from api import terminal

    if error := started.exception():
        terminal.note(f"Error: {error}", "red")
