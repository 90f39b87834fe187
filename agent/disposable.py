"""A file that only saves time, so that a fault in it stops nothing."""

import logging
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

log = logging.getLogger(__name__)


class Disposable(Generic[T]):
    def __init__(self, file: Path, content: type[T]) -> None:
        self._file, self._content = file, TypeAdapter(content)

    def load(self) -> T | None:
        try:
            return self._content.validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return None

    def save(self, content: T) -> None:
        try:
            self._file.touch(mode=0o600)
            self._file.write_bytes(self._content.dump_json(content))
        except OSError as error:
            log.warning("Cannot write %s: %s. The next start will be slower.", self._file, error.strerror)
