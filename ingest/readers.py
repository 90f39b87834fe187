"""Loading the function with which a company reads facts out of a conversation."""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple

from graphdb.errors import BrainError
from graphdb.records import Record
from ingest.digest import digest_of
from ingest.sources import Child

Segments = Sequence[Mapping[str, str]]


class Reader(NamedTuple):
    read: Callable[[Mapping[str, Any], Segments | None], Record] | None
    version: str
    """It changes with the declaration and the reader's files, and then every conversation is read again."""


def load_reader(folder: Path, child: Child) -> Reader:
    if child.reader is None:
        return Reader(None, digest_of(child))
    path, _, function = child.reader.rpartition(":")
    files = [folder / path]
    for pattern in child.reader_uses:
        matches = sorted(file for file in folder.glob(pattern) if file.is_file())
        if not matches:
            raise ValueError(f"no file matches {pattern}")
        files += matches
    try:
        version = digest_of(child, [file.read_bytes().hex() for file in files])
        spec = spec_from_file_location(f"reader_{version}", files[0])
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        return Reader(getattr(module, function), version)
    except BrainError:
        raise
    except Exception as error:  # The company's own code can raise anything.
        raise ValueError(f"cannot load {child.reader} ({type(error).__name__}: {error})") from error
