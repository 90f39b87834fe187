"""`brain mcp`."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from api.commands.options import DEFAULT_COMPANY, CompanyName, Data, Documents, HomeFolder, Url, UseDemo
from api.commands.target import Target


def mcp(
    company: CompanyName = DEFAULT_COMPANY,
    data: Data = None,
    documents: Documents = None,
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Offer questions, templates, the schema and read-only Cypher to an agent, by MCP over stdio."""
    from api.mcp.server import mcp_server

    target = Target(company, home, demo, url, documents, data)
    if client := target.client():
        mcp_server(lambda: client).run()
        return
    from api.serving import served_privately

    deployment = target.deployment()
    # Agents allow little time for the handshake, so Neo4j starts behind it and the first call waits.
    with ExitStack() as stack, ThreadPoolExecutor(1) as starter:
        started = starter.submit(stack.enter_context, served_privately(deployment))
        started.add_done_callback(_show_failure)
        mcp_server(started.result).run()


def _show_failure(started: Future[Any]) -> None:
    from api import terminal

    if error := started.exception():
        terminal.show_error(error)
