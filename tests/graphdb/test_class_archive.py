import subprocess
import time

import pytest

from graphdb.embedded import class_archive
from graphdb.embedded.class_archive import ClassArchive
from graphdb.embedded.java import find_java

ENVIRONMENT = {"PATH": "/usr/bin:/bin"}


@pytest.fixture
def archive(tmp_path, monkeypatch):
    monkeypatch.setattr(class_archive, "LEAST_MEMORY_MB", 0)
    (tmp_path / "a.jar").touch()
    return lambda: ClassArchive(tmp_path, tmp_path, find_java(), [tmp_path / "a.jar"])


def run_java(*options):
    return subprocess.run([find_java(), *options, "-version"], capture_output=True).returncode


def test_what_one_run_loaded_is_archived_for_the_next_until_a_jar_changes(archive, tmp_path, monkeypatch):
    monkeypatch.setattr(class_archive, "PATIENCE_S", 0)
    (tmp_path / "classes-outdated.jsa").touch()
    first = archive()
    assert run_java(*first.java_options) == 0
    with (tmp_path / "loaded-classes.txt").open("a") as listed:
        listed.write("@lambda-proxy half of a line java/lang/Other\n")
    with first.made_if_due(ENVIRONMENT):
        deadline = time.monotonic() + 120
        while not first.file.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
    assert list(tmp_path.glob("*.jsa")) == [first.file]
    assert archive().java_options == [f"-XX:SharedArchiveFile={first.file}"]
    assert run_java("-Xshare:on", *archive().java_options) == 0
    (tmp_path / "a.jar").write_text("newer")
    assert "DumpLoadedClassList" in archive().java_options[0]


def test_a_short_run_archives_nothing(archive, tmp_path):
    with archive().made_if_due(ENVIRONMENT):
        pass
    assert not list(tmp_path.glob("classes*"))
