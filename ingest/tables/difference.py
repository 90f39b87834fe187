"""The difference between a table's rows and those stored."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from pydantic import ValidationError

from graphdb.claims import Change
from graphdb.schema import Schema
from ingest.client import SourceError
from ingest.deletions import hold_back
from ingest.difference import Difference
from ingest.report import Check
from ingest.rows import Mapper, describe
from ingest.sources import columns_in
from ingest.tables.columns import CellError, Converter
from ingest.tables.source import BATCH, Snapshot, TableSource
from ingest.tables.table import Row

MOST_BAD_ROWS = 1000


class TableDifference(Difference):
    def __init__(
        self, source: TableSource, mapper: Mapper, schema: Schema, stored: dict[str, str], check: Check
    ) -> None:
        super().__init__(mapper, stored, check)
        self._source, self._schema = source, schema
        self._has_keyless = False

    def changes(self, environment: Mapping[str, str]) -> Iterator[Change]:
        return self._with_deletions(self._read(environment))

    def _read(self, environment: Mapping[str, str]) -> Iterator[Change]:
        try:
            with self._source.snapshot(environment) as snapshot:
                yield from self._list(snapshot)
        except SourceError as error:
            raise SourceError(f"{self._source.place}: {error}") from None

    def _list(self, snapshot: Snapshot) -> Iterator[Change]:
        stored, check = len(self._unseen), self._check
        converter = Converter(self._source.mapping, self._schema, snapshot.rows)
        rivals = _rivals(snapshot, converter) if self._source.mapping.key else {}
        seen: set[str] = set()
        last = None
        for done, row in enumerate(snapshot.rows()):
            if done % BATCH == 0:
                check.advance(done, snapshot.count)
            change = self._change(row, done + 1, converter, rivals, seen)
            if row.number == snapshot.last:
                last = change
            elif change:
                yield change
        check.advance(snapshot.count, snapshot.count)
        may_be_cut = (snapshot.may_be_cut or not snapshot.count) and bool(self._unseen)
        if may_be_cut and not check.deletions_confirmed:
            hold_back(check, len(self._unseen), stored)
            raise SourceError("It lacks rows and ends abruptly, as if half written. End its last row with a new line.")
        if last:
            yield last
        # A row without a certain key could be any of the missing ones.
        if not self._has_keyless:
            self._gone = list(self._unseen)

    def _change(
        self, row: Row, position: int, converter: Converter, rivals: dict[str, int], seen: set[str]
    ) -> Change | None:
        key = None
        try:
            if row.fault:
                self._reject(row, None, row.fault)
            elif (key := converter.key(row.cells) or str(position)) in rivals:
                if key not in seen:
                    remedy = "Remove one, or add the column that tells them apart to `key`."
                    self._reject(row, key, f"Row {rivals[key]} has the same key and other values. {remedy}")
            elif key not in seen:
                valid = self._mapper.validate(converter.fields(key, row.cells))
                return self._change_of(valid, self._mapper.digest(valid))
        except CellError as error:
            self._reject(row, key, str(error), error.column)
        except ValidationError as error:
            cause, field = describe(error)
            self._reject(row, key, f"{cause}.", self._column_of(field))
        finally:
            seen.add(key or "")
        return None

    def _reject(self, row: Row, key: str | None, cause: str, column: str | None = None) -> None:
        if self._check.rejected >= MOST_BAD_ROWS:
            raise SourceError(f"It has over {MOST_BAD_ROWS:,} bad rows, so the rest is not read. Mend those listed.")
        cause = f"{self._source.place}, row {row.number}: {cause}"
        if not self._source.mapping.key:  # what is stored at its position may be another row's, so it is not kept
            self._check.reject(cause, f"row {row.number}", column)
        elif key is None:
            self._has_keyless = True
            self._check.reject(cause, f"row {row.number}", column)
        else:
            self._keep(key, cause, column)

    def _column_of(self, field: str | None) -> str | None:
        columns = self._source.mapping.properties.get((field or "").removeprefix("property "))
        return columns_in(columns)[0] if columns else None


def _rivals(snapshot: Snapshot, converter: Converter) -> dict[str, int]:
    """For each key that differing rows share, the number of the second."""
    contents: dict[str, str] = {}
    rivals: dict[str, int] = {}
    for number, cells, fault in snapshot.rows():
        with suppress(CellError):
            if not fault and contents.setdefault(key := converter.key(cells), cells[-1]) != cells[-1]:
                rivals.setdefault(key, number)
    return rivals
