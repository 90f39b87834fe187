"""Runs a command for as long as standard input stays open: `python guardian.py LOCK COMMAND...`.

The system closes a process's pipes however it ends, so not even kill -9 of our parent leaves the command running.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from filelock import FileLock

STOP_TIMEOUT_S = 10


def guard(lock: str, command: list[str]) -> int:
    # A restart straight after kill -9 waits here until the previous server has let go of the files.
    with FileLock(lock), subprocess.Popen(command, stdin=subprocess.DEVNULL) as child:
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        threading.Thread(target=_stop_at_end_of_input, args=[child], daemon=True).start()
        return child.wait()


def _stop_at_end_of_input(child: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(STOP_TIMEOUT_S)
    child.kill()


if __name__ == "__main__":
    sys.exit(guard(sys.argv[1], sys.argv[2:]))
