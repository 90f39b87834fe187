"""Reading a file as a table, by its ending."""

from collections.abc import Collection
from pathlib import Path

from ingest.client import SourceError
from ingest.tables.delimited import read_delimited
from ingest.tables.objects import read_objects
from ingest.tables.table import Table
from ingest.tables.workbooks import read_sheet

DELIMITED = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
OBJECTS = (".json", ".jsonl", ".ndjson")
SUFFIXES = (*DELIMITED, *WORKBOOKS, *OBJECTS)
MOST_BYTES = 2**31


def read_table(
    path: Path,
    sheet: str | None = None,
    *,
    columns: Collection[str] = (),
    rows_at: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
) -> Table:
    """`columns` help to find the header. Raises SourceError, which leaves it to the caller to name the file."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise SourceError(f"Its format is not known. Save it as one of {', '.join(SUFFIXES)}.")
    if path.stat().st_size > MOST_BYTES:
        raise SourceError(f"It is over {MOST_BYTES >> 30} GB. Export fewer rows or columns.")
    if suffix in WORKBOOKS:
        return read_sheet(path, sheet, columns)
    if suffix in OBJECTS:
        return read_objects(path, rows_at, encoding)
    return read_delimited(path, columns, encoding, delimiter)
