"""Starting and stopping Neo4j in a folder of its own."""

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from string import Template
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from graphdb.embedded import guardian
from graphdb.embedded.class_archive import ClassArchive
from graphdb.embedded.jars import DownloadProgress, neo4j_jars
from graphdb.embedded.java import find_java
from graphdb.embedded.leftover import stop_leftover
from graphdb.embedded.memory import Memory, machine_memory_mb
from graphdb.errors import BrainError

USERNAME = "neo4j"
START_TIMEOUT_S = 180
CONFIGURATION = Path(__file__).with_name("neo4j.conf")
JAVA_OPTIONS = (
    "-Dfile.encoding=UTF-8",
    "-Dio.netty.tryReflectionSetAccessible=true",
    "-Dlog4j2.disable.jmx=true",
    "--add-opens=java.base/java.nio=ALL-UNNAMED",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
)


@dataclass(frozen=True)
class Server:
    uri: str
    username: str
    password: str = field(repr=False)


class Launch(NamedTuple):
    server: Server
    wait: Callable[[], None]
    """Until the server has started."""


@contextmanager
def embedded_server(
    folder: Path, cache: Path | None = None, progress: DownloadProgress | None = None
) -> Iterator[Server]:
    """A Neo4j that answers on a free loopback port and keeps its data in `folder`, until the block or process ends."""
    with launched_server(folder, cache, progress) as launch:
        launch.wait()
        yield launch.server


@contextmanager
def launched_server(
    folder: Path, cache: Path | None = None, progress: DownloadProgress | None = None
) -> Iterator[Launch]:
    """As `embedded_server`, but without waiting for the server, so that other work can come first."""
    folder = folder.resolve()
    with _sole_use_of(folder):
        pid_file, home_argument = folder / "pid", f"--home-dir={folder}"
        stop_leftover(pid_file, home_argument)
        java, cache = find_java(), cache or user_cache_path("company-brain")
        jars = neo4j_jars(cache, progress)
        archive = ClassArchive(cache, folder, java, jars)
        # Neo4j reads NEO4J_ variables of its own, and ours are not meant for it.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")} | {
            "CLASSPATH": os.pathsep.join(str(jar.resolve()) for jar in jars),
            "NEO4J_HOME": str(folder),
            "NEO4J_CONF": str(folder / "conf"),
        }
        port, memory = _free_port(), Memory.share_of(machine_memory_mb())
        (folder / "conf").mkdir(exist_ok=True)
        configuration = Template(CONFIGURATION.read_text("ascii")).substitute(asdict(memory), port=port)
        (folder / "conf" / "neo4j.conf").write_text(configuration, "ascii")
        server = Server(f"bolt://127.0.0.1:{port}", USERNAME, _password(folder, java, environment))
        command = [
            *(sys.executable, "-P", "-S", guardian.__file__, str(pid_file)),
            *(str(java), f"-Xms{min(memory.heap_mb, 512)}m", f"-Xmx{memory.heap_mb}m", *JAVA_OPTIONS),
            *archive.java_options,
            *("org.neo4j.server.CommunityEntryPoint", home_argument, f"--config-dir={folder / 'conf'}"),
            "--console-mode",
        ]
        log = folder / "console.log"
        with log.open("wb") as output:
            # In a session of its own, so that Ctrl-C reaches us alone and we stop things in order.
            process = subprocess.Popen(
                command, env=environment, stdin=subprocess.PIPE, stdout=output, stderr=output, start_new_session=True
            )

        def wait() -> None:
            _wait_until_started(process, log)
            assert process.stdin is not None
            os.write(process.stdin.fileno(), b"\n")  # from now on, the guardian restarts it
            (folder / "uri").write_text(server.uri, "ascii")

        try:
            with archive.made_if_due(environment):
                yield Launch(server, wait)
        finally:
            (folder / "uri").unlink(missing_ok=True)
            process.communicate()  # closes the guardian's input, then waits
            stop_leftover(pid_file, home_argument)


def running_server(folder: Path) -> Server:
    """The server that another process has started in `folder`."""
    if not (folder / "uri").exists():
        raise BrainError(f"No Neo4j runs in {folder}. If the server was started with NEO4J_URI, set that here too.")
    return Server((folder / "uri").read_text("ascii"), USERNAME, (folder / "password").read_text("ascii").strip())


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = FileLock(folder / "owner.lock").acquire(blocking=False)
    except Timeout as error:
        raise BrainError(f"Another process is using {folder}. Stop it, or choose another --home.") from error
    except OSError as error:
        raise BrainError(f"Cannot write to {folder}: {error.strerror}. Choose another --home.") from error
    with held:
        yield


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _password(folder: Path, java: Path, environment: dict[str, str]) -> str:
    """Generated before the first start, the only time that Neo4j accepts one."""
    file = folder / "password"
    if not file.exists():
        if (folder / "data" / "databases").exists():
            raise BrainError(f"{file} is missing. Delete {folder} and start again; the graph will be rebuilt.")
        password = secrets.token_hex(24)
        # An argument file keeps the password out of the process list.
        arguments = folder / "set-password.args"
        _write_secret(arguments, f"org.neo4j.cli.AdminTool dbms set-initial-password {password}")
        result = subprocess.run([java, f"@{arguments}"], env=environment, capture_output=True, text=True)
        arguments.unlink()
        if result.returncode:
            raise BrainError(f"Neo4j did not take a password: {result.stderr.strip()}. Check that {java} works.")
        _write_secret(file, password)
    return file.read_text("ascii").strip()


def _write_secret(file: Path, text: str) -> None:
    file.touch(mode=0o600)
    file.write_text(text, "ascii")


def _wait_until_started(process: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + START_TIMEOUT_S
    while b" Started." not in log.read_bytes():
        if process.poll() is not None or time.monotonic() > deadline:
            raise BrainError(
                f"Neo4j did not start; {log} says why. Check free memory and disk space. "
                f"If its data is damaged, delete {log.parent}; the graph will be rebuilt."
            )
        time.sleep(0.01)
