"""Telling that files are as they were, without reading them."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

# A file that changed more recently may still be growing, or change again within one tick of the clock.
SETTLE_S = 1.0


class Stamp(NamedTuple):
    """It changes whenever the file does."""

    modified_ns: int
    changed_ns: int
    size: int
    inode: int

    @classmethod
    def of(cls, file: Path) -> "Stamp":
        status = file.stat()
        return cls(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)

    def settles_in_s(self) -> float:
        """A file from the future is not waited for."""
        age_s = time.time() - self.modified_ns / 1e9
        return SETTLE_S - age_s if 0 <= age_s < SETTLE_S else 0


def stamps_in(folder: Path | None) -> dict[Path, Stamp]:
    stamps = {}
    with suppress(OSError):
        for file in folder.rglob("*") if folder else ():
            with suppress(OSError):
                stamps[file] = Stamp.of(file)
    return stamps
