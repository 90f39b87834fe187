"""Rows kept on disk, to be gone through as often as a format needs."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from tempfile import TemporaryFile
from weakref import finalize

from agent.reports.model import Content

ROWS_IN_A_BATCH = 500


class Spool:
    def __init__(self, rows: Iterable[Sequence[Content]]) -> None:
        self._file = TemporaryFile()  # noqa: SIM115 (it lasts as long as the report)
        finalize(self, self._file.close)
        self._starts: list[int] = []
        waiting = iter(rows)
        while batch := list(islice(waiting, ROWS_IN_A_BATCH)):
            self._starts.append(self._file.tell())
            pickle.dump(batch, self._file)

    def __iter__(self) -> Iterator[Sequence[Content]]:
        for start in self._starts:
            self._file.seek(start)
            yield from pickle.load(self._file)
