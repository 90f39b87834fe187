"""`python -m bench.fuzz SCHEMATHESIS [OPTION ...]` runs that program over the API of a server that is thrown away."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.servers import TODAY, environment_for, serve_command, started
from companies.aldente.demo.server import spawn_demo

OPTIONS = ["--checks=not_a_server_error", "--max-examples=25", "--request-timeout=120", "--continue-on-failure"]


def fuzz(program: str, *options: str) -> int:
    with (
        spawn_demo(today=TODAY) as source,
        TemporaryDirectory() as home,
        started(serve_command(home), environment_for(source.url, source.token)) as brain,
    ):
        description = str(brain.base_url.join("/openapi.json"))
        return subprocess.call([Path(program).absolute(), "run", description, *OPTIONS, *options], cwd=home)


if __name__ == "__main__":
    sys.exit(fuzz(*sys.argv[1:]))
