"""Running the demo API on a loopback port, in a thread or in a process of its own."""

import json
import secrets
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from subprocess import PIPE, Popen
from threading import Thread

import uvicorn

from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.protocol import DemoApi
from graphdb.errors import BrainError

_PACKAGES_ROOT = Path(__file__).parents[3]


@dataclass(frozen=True)
class Address:
    url: str
    token: str


@dataclass(frozen=True)
class DemoServer(Address):
    api: DemoApi

    @property
    def calls(self) -> int:
        return self.api.calls


@contextmanager
def serve_demo(company: DemoCompany, *, bare: bool = False, latency_s: float = 0) -> Iterator[DemoServer]:
    """Serve from a thread, so that a change to the company's rows shows at once."""
    api = DemoApi(company, secrets.token_urlsafe(), bare=bare, latency_s=latency_s)
    # With no log_config or log_level, uvicorn leaves alone the loggers that the product's own server shares.
    server = uvicorn.Server(uvicorn.Config(api.app, log_config=None, lifespan="off", ws="none", proxy_headers=False))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=([listener],), name="demo-api", daemon=True)
        thread.start()
        try:
            yield DemoServer(url, api.token, api)
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def spawn_demo(seed: int = 1, scale: int = 1, today: date | None = None) -> Iterator[Address]:
    """Serve from a child process, which does not compete for this one's GIL and ends when this one does."""
    options = json.dumps([seed, scale, (today or date.today()).isoformat()])
    command = [sys.executable, "-m", __name__, options]
    # A session of its own keeps Ctrl-C from reaching the child before the parent has finished with it.
    with Popen(command, cwd=_PACKAGES_ROOT, stdin=PIPE, stdout=PIPE, start_new_session=True) as child:
        try:
            assert child.stdout is not None
            if not (announcement := child.stdout.readline()):
                raise BrainError(f"The demo API stopped while making its data at scale {scale}. Try a smaller scale.")
            yield Address(*json.loads(announcement))
        finally:
            child.kill()


def _serve_parent(options: str) -> None:
    seed, scale, today = json.loads(options)
    with serve_demo(DemoCompany(seed, scale, date.fromisoformat(today))) as server:
        print(json.dumps([server.url, server.token]), flush=True)
        sys.stdin.read()  # The pipe closes when the parent ends, even by kill -9.


if __name__ == "__main__":
    _serve_parent(sys.argv[1])
