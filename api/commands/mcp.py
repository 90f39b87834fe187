"""`brain mcp`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from api.commands.options import (
    DEMO_COMPANY,
    CompanyName,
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
    home: HomeFolder = None,
    demo: UseDemo = False,
    url: Url = None,
) -> None:
    """Offer questions, templates, the schema and read-only Cypher to an agent, by MCP over stdio."""
    from api.mcp.server import mcp_server

    place = home_of(home, company, demo=demo)
    if client := client_of(url or place.server_url(), documents):
        mcp_server(lambda: client).run()
        return
    deployment = deployment_of(company, place, documents, place.scale(demo=demo))
    # Agents allow little time for the handshake, so Neo4j starts behind it and the first call waits.
    with ExitStack() as stack, ThreadPoolExecutor(1) as starter:
        mcp_server(starter.submit(stack.enter_context, deployment.served_privately()).result).run()
