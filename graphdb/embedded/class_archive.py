"""Java's archive of the classes that Neo4j loads, with which it starts a third sooner.

A server that has none lists the classes that it loads. Once it has run for a while, they are archived for later ones.
"""

import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from threading import Event, Thread

from filelock import FileLock

from graphdb.embedded.memory import machine_memory_mb

# By then it has planned and run most kinds of statement.
PATIENCE_S = 120.0
# Archiving takes about 1 GB beside the server.
LEAST_MEMORY_MB = 4000
POLL_S = 0.1
# Java's threads may write into each other's lines, and one bad line would stop the archiving.
CLASS_NAME = re.compile(r"^([\w/$]+)(?: id: \d+)?$", re.MULTILINE)


class ClassArchive:
    def __init__(self, cache: Path, home: Path, java: Path, jars: Sequence[Path]) -> None:
        # Java ignores an archive if it, or any of the jars, has changed since.
        made_from = repr([(str(each.resolve()), each.stat().st_mtime_ns) for each in (java, *jars)])
        self.file = cache / f"classes-{sha256(made_from.encode()).hexdigest()[:16]}.jsa"
        self._java, self._list = java, home / "loaded-classes.txt"
        self._is_due = not self.file.exists() and machine_memory_mb() >= LEAST_MEMORY_MB

    @property
    def java_options(self) -> list[str]:
        if self._is_due:
            return [f"-XX:DumpLoadedClassList={self._list}"]
        return [f"-XX:SharedArchiveFile={self.file}"] if self.file.exists() else []

    @contextmanager
    def made_if_due(self, environment: Mapping[str, str]) -> Iterator[None]:
        """In the background, unless the block ends first."""
        ended = Event()
        maker = Thread(target=self._make, args=(environment, ended), name="class-archive", daemon=True)
        maker.start()
        try:
            yield
        finally:
            ended.set()
            maker.join()

    def _make(self, environment: Mapping[str, str], ended: Event) -> None:
        if not self._is_due or ended.wait(PATIENCE_S):
            return
        # A server starts without one too, and another may hold the lock.
        with suppress(OSError), FileLock(self.file.with_name("classes.lock"), blocking=False):
            draft, names = self.file.with_name("classes.draft"), self.file.with_name("classes.txt")
            names.write_text("\n".join(CLASS_NAME.findall(self._list.read_text("latin-1"))), "latin-1")
            options = ["-Xshare:dump", f"-XX:SharedClassListFile={names}", f"-XX:SharedArchiveFile={draft}"]
            if not self.file.exists() and _succeeds_when_idle([str(self._java), *options], environment, ended):
                for outdated in self.file.parent.glob("classes-*.jsa"):
                    outdated.unlink()
                draft.rename(self.file)
            draft.unlink(missing_ok=True)


def _succeeds_when_idle(command: list[str], environment: Mapping[str, str], ended: Event) -> bool:
    with subprocess.Popen(
        ["nice", "-n", "19", *command], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None and not ended.wait(POLL_S):
            pass
        process.kill()
    return process.returncode == 0
