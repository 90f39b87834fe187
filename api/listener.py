"""The listening socket, and the HTTP server on it."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from graphdb.errors import BrainError

STOP_TIMEOUT_S = 2


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise BrainError(f"Port {port} is in use. Stop what uses it, or choose another with --port.") from error
        raise BrainError(f"Cannot listen on {host}, port {port} ({error}). Check --host and --port.") from error


def local_url(listener: socket.socket) -> str:
    """Where a process on this machine reaches the listener."""
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.version == 6:
        return f"http://[{'::1' if address.is_unspecified else host}]:{port}"
    return f"http://{'127.0.0.1' if address.is_unspecified else host}:{port}"


@contextmanager
def http_server(app: ASGIApp, listener: socket.socket) -> Iterator[Thread]:
    """Serve from a thread, which leaves start-up and signals to the main one."""
    server = uvicorn.Server(
        uvicorn.Config(app, log_config=None, access_log=False, server_header=False, lifespan="off", ws="none")
    )
    thread = Thread(target=server.run, args=[[listener]], name="http", daemon=True)
    thread.start()
    try:
        yield thread
    finally:
        server.should_exit = True
        thread.join(STOP_TIMEOUT_S)
