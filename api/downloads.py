"""Saving an answer's file from the command line."""

from collections.abc import Callable
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from agent.reports.shelf import saved_name
from graphdb.errors import BrainError


def save_file(url: str, fetch: Callable[[str], bytes], destination: Path | None = None) -> Path:
    """Unless told where, into the current folder, under a name that is not taken."""
    name = PurePosixPath(urlsplit(url).path).name
    content, wanted = fetch(name), Path(Path(saved_name(name)).name)
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    path = destination or next(each for each in numbered if not each.exists())
    try:
        with path.open("wb" if destination else "xb") as file:
            file.write(content)
    except OSError as error:
        raise BrainError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
    return path
