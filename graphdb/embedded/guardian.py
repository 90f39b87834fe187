"""Runs a command for as long as standard input stays open: `python guardian.py PID_FILE COMMAND...`.

The system closes a process's pipes however it ends, so not even kill -9 of our parent leaves the command running.
Once the parent has sent a byte, to say that the command works, the command is run again whenever it ends.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

STOP_TIMEOUT_S = 10
POLL_S = 0.1
# A command that keeps failing, as on a full disk, is started no more often than this.
RESTART_GAP_S = 10


def guard(pid_file: Path, command: list[str]) -> int:
    works, input_ended = threading.Event(), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    threading.Thread(target=_follow_input, args=[works, input_ended], daemon=True).start()
    next_start = time.monotonic()
    while True:
        status = _run(pid_file, command, until=input_ended)
        if not works.is_set() or input_ended.wait(next_start - time.monotonic()):
            return status
        with suppress(OSError):
            print(f"The process ended with status {status}, and is being started again.", flush=True)
        next_start = time.monotonic() + RESTART_GAP_S


def _run(pid_file: Path, command: list[str], until: threading.Event) -> int:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as child:
        try:
            pid_file.write_text(str(child.pid), "ascii")
            while child.poll() is None and not until.is_set():
                until.wait(POLL_S)
        finally:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(STOP_TIMEOUT_S)
            child.kill()
    return child.returncode


def _follow_input(works: threading.Event, ended: threading.Event) -> None:
    while os.read(sys.stdin.fileno(), 1):
        works.set()
    ended.set()


if __name__ == "__main__":
    sys.exit(guard(Path(sys.argv[1]), sys.argv[2:]))
