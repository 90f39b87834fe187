"""Runs a command for as long as standard input stays open: `python guardian.py PID_FILE COMMAND...`.

The system closes a process's pipes however it ends, so not even kill -9 of our parent leaves the command running.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

STOP_TIMEOUT_S = 10


def guard(pid_file: Path, command: list[str]) -> int:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as child:
        pid_file.write_text(str(child.pid), "ascii")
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
    sys.exit(guard(Path(sys.argv[1]), sys.argv[2:]))
