"""Launching a home's Neo4j before the rest of the app is even imported, so that the two start side by side."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from api import terminal
from api.home import Home
from api.settings import load_settings
from graphdb.embedded.server import Launch, launched_server


@contextmanager
def head_start(home: Home) -> Iterator[Launch | None]:
    """Only on a restart: a first start creates nothing until the company and the settings have been checked."""
    settings, launched = load_settings(), None
    with ExitStack() as stack:
        if os.access(home.neo4j, os.W_OK) and not settings.neo4j_uri and not home.server_url():
            with terminal.step("Checking Neo4j's files") as show:
                launching = launched_server(home.neo4j, settings.brain_cache, partial(show, "Downloading"))
                launched = stack.enter_context(launching)
        yield launched
