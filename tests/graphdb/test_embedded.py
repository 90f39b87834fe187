import hashlib
import os
import stat
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.connection import connect
from graphdb.embedded import guardian, java
from graphdb.embedded.jars import JAR_LIST, NEO4J_VERSION, Jar, fetch_jars
from graphdb.embedded.leftover import stop_leftover
from graphdb.embedded.memory import Memory
from graphdb.embedded.server import embedded_server, running_server
from graphdb.errors import BrainError

CONTENT = b"the real jar"
JAR = Jar(hashlib.sha256(CONTENT).hexdigest(), "org.example:thing:1.0:linux")
OWNER = """
import sys, pathlib
from graphdb.embedded.server import embedded_server
with embedded_server(pathlib.Path(sys.argv[1])):
    print("up", flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def published(tmp_path):
    file = tmp_path / "remote/org/example/thing/1.0/thing-1.0-linux.jar"
    file.parent.mkdir(parents=True)
    file.write_bytes(CONTENT)
    return file


@pytest.fixture
def fetch(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "remote")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        remote = {"test": f"http://127.0.0.1:{server.server_port}"}
        yield partial(fetch_jars, [JAR], tmp_path / "cache", remotes=remote)
        server.shutdown()


def test_a_jar_is_downloaded_once(published, fetch):
    [path] = fetch()
    published.unlink()
    assert fetch() == [path]
    assert path.read_bytes() == CONTENT


def test_a_jar_cut_short_in_the_cache_is_replaced(published, fetch):
    [path] = fetch()
    path.write_bytes(CONTENT[:3])
    assert fetch()[0].read_bytes() == CONTENT


def test_a_corrupt_download_is_refused_and_not_kept(published, fetch, tmp_path):
    published.write_bytes(b"something else")
    with pytest.raises(BrainError, match="wrong SHA-256"):
        fetch()
    assert list((tmp_path / "cache").rglob("*.jar")) == []


def test_a_failed_download_names_the_jar_and_a_remedy(fetch):
    with pytest.raises(BrainError, match=r"org\.example:thing.*Check the network"):
        fetch()


def test_the_jar_list_is_of_the_declared_version():
    assert f" org.neo4j:neo4j:{NEO4J_VERSION}\n" in JAR_LIST.read_text()


@pytest.fixture
def install_java(tmp_path, monkeypatch):
    """Start from a machine with no Java."""
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "path/bin"))
    monkeypatch.setattr(java, "find_spec", lambda _: None)

    def install(folder, version):
        file = tmp_path / folder / "bin/java"
        file.parent.mkdir(parents=True)
        file.write_text(f"#!/bin/sh\necho 'openjdk version \"{version}\" 2025-04-15' >&2\n")
        file.chmod(0o755)
        return file

    return install


def test_a_missing_java_is_named_with_remedies(install_java):
    with pytest.raises(BrainError, match=r"no Java was found.*JAVA_HOME.*NEO4J_URI"):
        java.find_java()


@pytest.mark.parametrize(("version", "major"), [("1.8.0_402", 8), ("11.0.2", 11), ("25", 25)])
def test_an_unsupported_java_is_named(install_java, version, major):
    install_java("path", version)
    with pytest.raises(BrainError, match=f"is Java {major}\\."):
        java.find_java()


def test_an_old_java_home_does_not_hide_a_good_java(install_java, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(install_java("old", "11.0.2").parents[1]))
    good = install_java("path", "21.0.8")
    assert java.find_java() == good


@given(st.integers(512, 2**21))
def test_neo4j_leaves_memory_for_the_rest(total_mb):
    memory = Memory.share_of(total_mb)
    assert memory.transaction_mb < memory.heap_mb
    assert memory.heap_mb + memory.page_cache_mb < 0.6 * total_mb


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("guardian_too", [False, True])
def test_the_server_is_private_and_a_kill_leaves_no_orphan_and_loses_nothing(tmp_path, guardian_too):
    patience = iter(range(1, 600))
    folder = tmp_path / "città con spazi"
    command = [sys.executable, "-c", OWNER, folder]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as owner:
        assert owner.stdout.readline() == b"up\n"
        server, children = running_server(folder), psutil.Process(owner.pid).children(recursive=True)
        with closing(connect(server.uri, server.username, server.password)) as graph:
            graph.write("CREATE (:Kept)")

        listeners = [each.laddr for child in children for each in child.net_connections() if each.status == "LISTEN"]
        assert [f"bolt://{ip.removeprefix('::ffff:')}:{port}" for ip, port in listeners] == [server.uri]
        assert stat.S_IMODE((folder / "password").stat().st_mode) == 0o600
        with pytest.raises(BrainError, match="Another process"), embedded_server(folder):
            pass
        [watcher] = psutil.Process(owner.pid).children()
        if guardian_too:
            watcher.kill()
        owner.kill()
    while not guardian_too and any(map(is_alive, children)):
        assert next(patience, None)
        time.sleep(0.1)

    with embedded_server(folder) as server, closing(connect(server.uri, server.username, server.password)) as graph:
        assert graph.read("MATCH (n:Kept) RETURN count(n) AS kept") == [{"kept": 1}]
        assert not any(map(is_alive, children))
        again = psutil.Process(int((folder / "pid").read_text()))
        again.parent().kill()
    assert not is_alive(again)


def guarded(tmp_path, program):
    command = [sys.executable, guardian.__file__, tmp_path / "pid", sys.executable, "-uc", program]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


@pytest.mark.parametrize("stop", [lambda watcher: watcher.stdin.close(), subprocess.Popen.terminate])
def test_a_command_that_has_worked_is_restarted_until_it_is_stopped(tmp_path, stop):
    with guarded(tmp_path, "import os, time; print(os.getpid()); time.sleep(60)") as watcher:
        watcher.stdin.write(b"\n")
        psutil.Process(int(watcher.stdout.readline())).kill()
        assert b"started again" in watcher.stdout.readline()
        again = psutil.Process(int(watcher.stdout.readline()))
        stop(watcher)
        watcher.wait()
    assert not is_alive(again)


def test_a_command_that_never_worked_is_not_restarted(tmp_path):
    with guarded(tmp_path, "raise SystemExit(7)") as watcher:
        assert watcher.wait() == 7


def test_a_process_that_took_over_the_id_is_left_alone(tmp_path):
    with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as other:
        (tmp_path / "pid").write_text(str(other.pid))
        stop_leftover(tmp_path / "pid", f"--home-dir={tmp_path}")
    assert other.returncode == 0
