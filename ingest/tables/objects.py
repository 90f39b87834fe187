"""JSON files: a list of objects, or one on each line. A field inside an object is a column with dots in its name."""

from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

import ijson

from ingest.client import SourceError
from ingest.tables.delimited import encoding_of
from ingest.tables.table import MOST_COLUMNS, Row, Table, cell_of

DEEPEST = 20


def read_objects(path: Path, rows_at: str | None, encoding: str | None) -> Table:
    encoding = encoding or encoding_of(path)
    prefix = "" if path.suffix.lower() != ".json" else f"{rows_at}.item" if rows_at else "item"
    names: dict[str, None] = {}
    for fields in _objects(path, prefix, encoding):
        names |= dict.fromkeys(fields)
        if len(names) > MOST_COLUMNS:
            raise SourceError(f"It has over {MOST_COLUMNS:,} different fields. Export fewer.")
    if not names:
        raise SourceError(f"It has no list of rows at `{rows_at or '.'}`. Set `rows` to the field that holds them.")
    numbered = enumerate(_objects(path, prefix, encoding), 1)
    return Table(list(names), (Row(number, [fields.get(name, "") for name in names]) for number, fields in numbered))


def _objects(path: Path, prefix: str, encoding: str) -> Iterator[dict[str, str]]:
    try:
        with path.open(encoding=encoding) as file:
            for item in ijson.items(_Utf8(file), prefix, multiple_values=True):
                yield dict(_flattened(item, "", DEEPEST)) if isinstance(item, dict) else {}
    except (ijson.JSONError, ValueError, ArithmeticError, RuntimeError):
        raise SourceError("It is not valid JSON, or is half written. Export it again.") from None


def _flattened(fields: dict[str, object], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if not depth:
        raise SourceError(f"Its objects are nested over {DEEPEST} deep. Export flatter rows.")
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.", depth - 1)
        else:
            yield prefix + name, cell_of(value)


class _Utf8:
    """The parser reads nothing else."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size).encode()
