"""Reads every table in a folder of exports, as a sync would, and types its columns."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from inflection import singularize

from companies.drafting.business import BUSINESS, words_of
from companies.drafting.exports import Column, Table
from companies.drafting.kinds import guess_type, is_blob, settle_spellings
from ingest.client import SourceError
from ingest.tables import SUFFIXES, column_id, is_missing, read_table, sheet_names
from ingest.tables.files import WORKBOOKS

MOST_ROWS_READ = 1_000_000


def read_exports(folder: Path) -> tuple[list[Table], list[str]]:
    """The tables, and why any others are left out."""
    tables: list[Table] = []
    left_out = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "~$")) or not path.is_file():
            continue
        if path.suffix.lower() not in SUFFIXES:
            left_out.append(f"{path.name}: it is not a table.")
            continue
        try:
            sheets = list(_sheets(path))
        except SourceError as error:
            left_out.append(f"{path.name}: {error}")
            continue
        for name, sheet in sheets:
            source = name if all(table.source != name for table in tables) else f"{path.name} {sheet or ''}".strip()
            try:
                tables.append(_read(path, sheet, source, _singular(name)))
            except SourceError as error:
                left_out.append(f"{source}: {error}")
    settle_spellings(tables)
    return tables, left_out


def _sheets(path: Path) -> Iterator[tuple[str, str | None]]:
    """Each table's name and sheet. A workbook's only sheet may still be called Sheet1."""
    if path.suffix.lower() not in WORKBOOKS:
        yield path.stem, None
        return
    sheets = sheet_names(path)
    for sheet in sheets:
        is_unnamed = not _without_noise(sheet)
        yield path.stem if is_unnamed and len(sheets) == 1 else sheet, sheet


def _without_noise(name: str) -> tuple[str, ...]:
    return BUSINESS.without("noise", filter(None, (word.strip("0123456789") for word in words_of(name))))


def _singular(name: str) -> tuple[str, ...]:
    words = _without_noise(name) or words_of(name) or ("table",)
    if (thing := BUSINESS.thing(words)) and (language := thing.language_of(words)) not in ("en", None):
        return tuple(thing.nouns[str(language)][0].split())
    return (*words[:-1], singularize(words[-1]) or words[-1])


def _read(path: Path, sheet: str | None, source: str, words: tuple[str, ...]) -> Table:
    read = read_table(path, sheet)
    rows = list(islice(read.rows, MOST_ROWS_READ))
    sound = [row.cells for row in rows if not row.fault]
    if not sound:
        raise SourceError("It has no rows to learn from.")
    table = Table(source, {"file": path.name, **({"sheet": sheet} if sheet else {})}, words, len(sound), [])
    if faulty := [row for row in rows if row.fault]:
        table.remarks.append(
            f"{len(faulty):,} rows will not load. The first is row {faulty[0].number}: {faulty[0].fault}"
        )
    uses = Counter(map(column_id, read.header))
    for header, cells in zip(read.header, zip(*sound, strict=True), strict=True):
        column = Column(header, [None if is_missing(cell) else cell for cell in cells])
        if not column.values:
            table.remarks += [f"{header} is left out: it is empty."] if header else []
        elif not column.words or uses[column_id(header)] > 1:
            table.remarks.append(f"The column {header!r} is left out: it needs a heading of its own.")
        elif is_blob(column):
            table.remarks.append(f"{header} is left out: it holds encoded data.")
        else:
            column.type, column.reason = guess_type(column)
            table.columns.append(column)
    return table
