"""Running the `brain` command in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "from api.cli import main; main()"]


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("BRAIN_", "NEO4J_", "MOCK_API_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@contextmanager
def running(*arguments):
    """Gives the process and what it printed before it was ready."""
    command = [*COMMAND, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            output = ""
            while "Ready at" not in output:
                line = process.stdout.readline()
                assert line, output
                output += line
            yield process, output
        finally:
            if process.poll() is None:
                process.terminate()
                process.communicate()  # a closed pipe would fail its last words
