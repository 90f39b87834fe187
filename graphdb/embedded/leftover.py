"""Stopping a server that outlived its guardian, or is still shutting down after its owner was killed."""

import time
from contextlib import suppress
from pathlib import Path

import psutil

from graphdb.embedded.guardian import STOP_TIMEOUT_S


def stop_leftover(pid_file: Path, own_argument: str) -> None:
    """Process ids are reused, so only a process with `own_argument` on its command line is ours to stop."""
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        process = psutil.Process(int(pid_file.read_text("ascii")))
        if own_argument in process.cmdline():
            process.terminate()
            if not _ends_in_time(process):
                process.kill()
                _ends_in_time(process)
    pid_file.unlink(missing_ok=True)


def _ends_in_time(process: psutil.Process) -> bool:
    """Not `wait`, which would take an orphan that nobody reaps, as in a container, for a running process."""
    deadline = time.monotonic() + STOP_TIMEOUT_S
    while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
