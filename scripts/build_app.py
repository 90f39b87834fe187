"""Builds the browser app into api/static. The steps are `install` and `build`; it needs only Python and Node."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
NEEDED = "The browser app is built with Node.js 20.19, or 22.13 or later, and npm"
REMEDY = "Install it from https://nodejs.org, or install a built wheel, which needs none."


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit(f"{NEEDED}, but `{'npm' if node else 'node'}` is not on the PATH. {REMEDY}")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    release = tuple(map(int, version.removeprefix("v").split(".")[:2]))
    if not ((20, 19) <= release < (21, 0) or release >= (22, 13)):
        sys.exit(f"{NEEDED}, but {node} is {version}. {REMEDY}")
    return npm


def run(npm: str, *arguments: str) -> None:
    if subprocess.run([npm, *arguments], cwd=ROOT / "ui").returncode:
        sys.exit(f"`npm {' '.join(arguments)}` failed in ui/; the lines above say why.")


if __name__ == "__main__":
    npm = find_npm()
    if "install" in sys.argv:
        run(npm, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
    if "build" in sys.argv:
        shutil.rmtree(ROOT / "api/static", ignore_errors=True)
        run(npm, "run", "--silent", "build", "--", "--logLevel=warn")
