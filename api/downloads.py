"""Saving an answer's file from the command line."""

from collections.abc import Callable
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from agent.reports.shelf import saved_name
from api import terminal
from graphdb.errors import BrainError


def save_file(url: str, fetch: Callable[[str], bytes], destination: Path | None = None) -> None:
    """Unless told where, into the current folder, under a name that is not taken."""
    name = PurePosixPath(urlsplit(url).path).name
    content, wanted = fetch(name), Path(Path(saved_name(name)).name)
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    save(content, destination or next(each for each in numbered if not each.exists()))


def save(content: bytes, path: Path) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise BrainError(f"Cannot write {path}: {error.strerror}. Give another place with --output.") from error
    terminal.note(f"Saved as {path}")
