"""Holding a stream on disk, so that memory does not grow with its length."""

import pickle
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import TypeVar

IN_MEMORY_BYTES = 16 * 2**20

Item = TypeVar("Item")


def spooled(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, but the first comes only when the last has been produced."""
    with SpooledTemporaryFile(IN_MEMORY_BYTES) as file:
        count = 0
        for item in items:
            pickle.dump(item, file)
            count += 1
        file.seek(0)
        for _ in range(count):
            yield pickle.load(file)
