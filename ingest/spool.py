"""Holding a stream on disk, so that memory does not grow with its length."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import TypeVar

IN_MEMORY_BYTES = 16 * 2**20

Item = TypeVar("Item")


@contextmanager
def spooled(items: Iterable[Item]) -> Iterator[Iterator[Item]]:
    """The same items, all produced before the block is entered."""
    with SpooledTemporaryFile(IN_MEMORY_BYTES) as file:
        count = 0
        for item in items:
            pickle.dump(item, file)
            count += 1
        file.seek(0)
        yield (pickle.load(file) for _ in range(count))
