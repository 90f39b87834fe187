"""Starting a server under measurement, and timing requests and other work."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import httpx

from api.settings import Settings
from companies.aldente.demo import DOCUMENTS

TODAY = date(2026, 6, 15)
START_TIMEOUT_S = 1800


def serve_command(home: str) -> list[str]:
    brain = str(Path(sys.executable).with_name("brain"))
    return [brain, "serve", "--company", "aldente", "--documents", str(DOCUMENTS), "--home", home, "--port"]


def environment_for(source_url: str, source_token: str) -> dict[str, str]:
    """Of the caller's settings only the cache is kept: the others may name a real graph, store or model."""
    settings = Settings.model_fields.keys() - {"brain_cache"}
    environment = {name: value for name, value in os.environ.items() if name.lower() not in settings}
    environment |= {"MOCK_API_BASE_URL": source_url, "MOCK_API_TOKEN": source_token, "BRAIN_TODAY": str(TODAY)}
    # Sources are read only where a row says so, however long the run takes.
    return environment | {"BRAIN_MAX_AGE_S": "86400", "BRAIN_SYNC_INTERVAL_S": "86400"}


@contextmanager
def started(command: Sequence[str], environment: Mapping[str, str]) -> Iterator[httpx.Client]:
    """Run the command with a free port as its last argument, and wait until it is ready."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen([*command, str(port)], env=environment, stdout=log, stderr=log) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        try:
            deadline = time.monotonic() + START_TIMEOUT_S
            while not _is_ready(client):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise SystemExit(f"{log.read()}\n`{' '.join(command)}` did not become ready.")
                time.sleep(0.05)
            yield client
        finally:
            process.terminate()


def time_answers(client: httpx.Client, questions: Sequence[str]) -> list[float]:
    """Milliseconds for each. A refusal is quick, so timing one would flatter the product."""
    times = []
    for question in questions:
        milliseconds, reply = timed(client, "/ask", {"question": question, "fresh": False})
        if reply["status"] != "answered" or reply.get("stale"):
            raise SystemExit(f"{question!r} was not answered from current data: {reply['answer']}")
        times.append(milliseconds)
    return times


def timed(client: httpx.Client, path: str, body: Mapping[str, Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    response = client.post(path, json=body)
    return (time.perf_counter() - start) * 1000, response.raise_for_status().json()


def milliseconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _is_ready(client: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return client.get("/readyz").is_success
    return False
