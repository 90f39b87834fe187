"""A declared table, read whole and set aside before any of it is believed."""

import pickle
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from graphdb.state import State
from ingest.client import SourceError
from ingest.digest import digest_of
from ingest.sources import Database, TableMapping
from ingest.stamps import Stamp
from ingest.tables.columns import positions
from ingest.tables.database import queried
from ingest.tables.files import read_table
from ingest.tables.table import MOST_ROWS, Row, Table

BATCH = 2000
NO_FOLDER = "No data folder was given. Give the folder of the tables' files with --data."


@dataclass
class Snapshot:
    """The mapped columns of every row, on disk. A last cell stands for all the others."""

    file: IO[bytes]
    count: int = 0
    last: int = 0
    """The number of the last row."""
    may_be_cut: bool = False

    def fill(self, table: Table, columns: list[str]) -> None:
        kept, rows = positions(table, columns), iter(table.rows)
        self.may_be_cut = table.may_be_cut
        while batch := list(islice(rows, BATCH)):
            self.count, self.last = self.count + len(batch), batch[-1].number
            if self.count > MOST_ROWS:
                raise SourceError(f"It has over {MOST_ROWS:,} rows. Export fewer.")
            narrow = [(at, [*(cells[each] for each in kept), digest_of(cells)], fault) for at, cells, fault in batch]
            pickle.dump(narrow, self.file)

    def rows(self) -> Iterator[Row]:
        self.file.seek(0)
        with suppress(EOFError):
            while True:
                yield from map(Row._make, pickle.load(self.file))


class TableSource:
    def __init__(self, name: str, mapping: TableMapping, database: Database | None, folder: Path | None) -> None:
        self.mapping, self._name, self._database, self._folder = mapping, name, database, folder
        self.place = mapping.file or mapping.table or "SQL"
        self.synced: tuple[Stamp | None, datetime] | None = None
        """The file as this process's last sync of it found it, and when that sync began."""

    def stamp(self) -> Stamp | None:
        """None for a database, or if there is no file."""
        with suppress(SourceError, OSError):
            return Stamp.of(_path(self.mapping, self._folder))
        return None

    def is_as_synced(self, state: State) -> bool:
        """Whether a sync has written all of the file as it is now."""
        if not state.whole or self._name in state.failing or self._name in state.rejected:
            return False
        return (stamp := self.stamp()) is not None and self.synced == (stamp, state.checked.get(self._name))

    @contextmanager
    def snapshot(self, environment: Mapping[str, str]) -> Iterator[Snapshot]:
        with TemporaryFile() as file:
            snapshot = Snapshot(file)
            if self._database and not self.mapping.file:
                with queried(self._database, self.mapping, environment) as table:
                    snapshot.fill(table, self.mapping.columns)
            else:
                self._read_file(snapshot)
            yield snapshot

    def _read_file(self, snapshot: Snapshot) -> None:
        mapping = self.mapping
        path, stamp = _path(mapping, self._folder), self.stamp()
        if not stamp or not path.is_file():
            raise SourceError(f"It is not in {self._folder}. Put it there, or give the right folder with --data.")
        try:
            time.sleep(stamp.settles_in_s())
            snapshot.fill(read_mapped(mapping, self._folder), mapping.columns)
        except OSError as error:
            raise SourceError(f"It cannot be read ({error.strerror}). Check its permissions.") from None
        if self.stamp() != stamp:
            raise SourceError("It is still being written. Sync again once it is complete.")


def read_mapped(mapping: TableMapping, folder: Path | None) -> Table:
    options = {"rows_at": mapping.rows, "encoding": mapping.encoding, "delimiter": mapping.delimiter}
    return read_table(_path(mapping, folder), mapping.sheet, columns=mapping.columns, **options)


def _path(mapping: TableMapping, folder: Path | None) -> Path:
    if not folder or not mapping.file:
        raise SourceError(NO_FOLDER)
    path = (folder / mapping.file).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise SourceError("It leads out of the data folder. Put the file itself there.")
    return path
