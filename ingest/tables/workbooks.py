"""Spreadsheets."""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from ingest.client import SourceError
from ingest.tables.layout import table_in
from ingest.tables.table import Row, Table, cell_of, column_id

MOST_UNPACKED_BYTES = 512 * 2**20
# Programs write formulas without results, which would read as empty cells.
_UNCALCULATED = re.compile(rb'<c r="([A-Z]+\d+)"(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def sheet_names(path: Path) -> list[str]:
    """Those that people see."""
    with _opened(path) as book:
        return _visible(book)


def read_sheet(path: Path, sheet: str | None, columns: Collection[str]) -> Table:
    """With no `sheet`, the only one that has the `columns`."""
    with _opened(path) as book:
        names = [name for name in book.sheet_names if column_id(name) == column_id(sheet)] if sheet else _visible(book)
        tables = {name: table for name in names if (table := _table(book, name, columns))}
        wanted = set(map(column_id, columns))
        fitting = [table for table in tables.values() if wanted <= set(map(column_id, table.header))]
        if len(fitting) == 1 or len(tables) == 1:
            return (fitting or list(tables.values()))[0]
        if names and not tables:
            raise SourceError("It is empty. Export it again.")
        raise SourceError(f"Set `sheet` for the table to one of its sheets: {', '.join(book.sheet_names)}.")


def _table(book: CalamineWorkbook, name: str, columns: Collection[str]) -> Table | None:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    if sheet.start is None:
        return None
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    grid = (
        Row(number, [cell.value if isinstance(cell, CellError) else cell_of(cell) for cell in cells])
        for number, cells in enumerate(rows, 1)
    )
    return table_in(grid, columns)


def _visible(book: CalamineWorkbook) -> list[str]:
    plain = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
    return [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == plain]


@contextmanager
def _opened(path: Path) -> Iterator[CalamineWorkbook]:
    try:
        if is_zipfile(path):
            with ZipFile(path) as archive:
                _check(archive)
        with CalamineWorkbook.from_path(path) as book:
            yield book
    except (CalamineError, BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        if "Cell limit" in str(error):
            raise SourceError("A sheet spans too many cells. Clear the stray ones far from its table.") from None
        raise SourceError("It is damaged, half written or locked by a password. Save it again.") from None


def _check(archive: ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise SourceError(f"It unpacks to over {MOST_UNPACKED_BYTES >> 20} MB. Save it as CSV.")
    # Reading each member to its end also proves its stated size.
    for member in archive.infolist():
        with archive.open(member) as file:
            for block in iter(partial(file.read, 2**20), b""):
                if b"</f>" in block and (found := _UNCALCULATED.search(block)):
                    raise SourceError(f"The formula in {found[1].decode()} has no result. Open the file and save it.")
