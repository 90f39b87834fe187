"""Reads every table in a folder of exports, as a sync would, and types its columns."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from inflection import pluralize, singularize

from companies.drafting.business import BUSINESS, plain, words_of
from companies.drafting.exports import Column, Table
from companies.drafting.kinds import guess_type, is_blob, settle_spellings
from ingest.client import SourceError
from ingest.tables import SUFFIXES, column_id, is_missing, read_table, sheet_names
from ingest.tables.files import WORKBOOKS

MOST_ROWS_READ = 1_000_000
LONGEST_LONE_HEADING = 3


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
                tables.append(_read(path, sheet, source, _without_noise(name) or words_of(name) or ("table",)))
            except SourceError as error:
                left_out.append(f"{source}: {error}")
    headers = [column.stem for table in tables for column in table.columns]
    for table in tables:
        _name(table, headers)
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


def _name(table: Table, headers: Iterable[tuple[str, ...]]) -> None:
    """Gives it a singular and a plural. Beyond English, a known pair or a heading such as `id_paziente` shows them."""
    *lead, last = named = table.words
    if table.thing and (language := table.thing.language_of(named)) and language != "en":
        nouns = table.thing.nouns[language]
        pairs = zip(nouns[::2], nouns[1::2], strict=True)
        singular, table.plural = next(pair for pair in pairs if plain(named) in map(plain, map(str.split, pair)))
        table.words = tuple(singular.split())
    elif table.thing and BUSINESS.hints("uncountable", named):
        singular, table.plural = table.thing.nouns["en"][:2]
        table.words = tuple(singular.split())
    elif last.endswith("i") and (
        singulars := [each for each in headers if each != named and plain(each) == plain(named)]
    ):
        table.words, table.plural = singulars[0], " ".join(named)
    else:
        table.words = (*lead, singularize(last) or last)
        table.plural = pluralize(table.singular)


def _read(path: Path, sheet: str | None, source: str, words: tuple[str, ...]) -> Table:
    read = read_table(path, sheet)
    rows = list(islice(read.rows, MOST_ROWS_READ))
    sound = [row.cells for row in rows if not row.fault]
    if not sound:
        raise SourceError("It has no rows to learn from.")
    if len(read.header) == 1 and len(read.header[0].split()) > LONGEST_LONE_HEADING:
        raise SourceError("It looks like notes, not a table.")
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
            table.columns.append(_typed(column))
    return table


def _typed(column: Column) -> Column:
    """Among figures and dates, a dash or `n/a` is a gap too."""
    kind, reason = guess_type(column)
    is_text = kind in ("text", "category", "list")
    cells = [None if cell is None or is_missing(cell, text=is_text) else cell for cell in column.cells]
    return Column(column.header, cells, kind, reason)
