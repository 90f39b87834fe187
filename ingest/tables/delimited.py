"""Text files of delimited cells."""

import codecs
import csv
import re
from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from ingest.client import SourceError
from ingest.tables.layout import TOP_ROWS, table_in
from ingest.tables.table import Row, Table, cell_of

DELIMITERS = [",", ";", "\t", "|"]
LONGEST_LINE = 2**22
BLOCK = 2**12
SAMPLE_BLOCKS = 32
# What spreadsheets save. Given every encoding there is, the library takes a few accents for a rare one.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
ENCODINGS += ["cp1250", "cp1251", "cp1253", "cp1254", "cp850", "mac-roman", "cp932", "cp949", "gb18030"]
LEAST_CONFIDENCE = 0.05
TIE = 0.95
# A pound or euro sign beside a figure tells of no language, so the library cannot place it.
_SIGN = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80\xa3](?![A-Za-z\x80-\xff])")
_STATED = re.compile(r'"?sep=(.)"?\W*', re.I)

csv.field_size_limit(LONGEST_LINE)


def read_delimited(path: Path, columns: Collection[str], encoding: str | None, delimiter: str | None) -> Table:
    from clevercsv import Detector

    encoding = encoding or encoding_of(path)
    top = list(islice(_lines(path, encoding), TOP_ROWS))
    stated = _STATED.fullmatch(top[0]) if top else None
    if stated:
        delimiter = stated[1]
    elif not delimiter:
        dialect = Detector().detect("".join(top)[: BLOCK * 4], delimiters=DELIMITERS)
        delimiter = (dialect and dialect.delimiter) or ","
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4))
        is_ended = file.read().rstrip(b"\0").endswith((b"\n", b"\r"))
    grid = islice(_grid(_lines(path, encoding), delimiter), bool(stated), None)
    return table_in(grid, columns, may_be_cut=not is_ended)


def encoding_of(path: Path) -> str:
    import chardet

    with path.open("rb") as file:
        # The first accent may come late in a large file, and plain blocks tell nothing.
        telling = (block for block in iter(partial(file.read, BLOCK), b"") if not block.isascii() or b"\0" in block)
        sample = b"".join(islice(telling, SAMPLE_BLOCKS))
    if _SIGN.search(sample) and b"\0" not in sample and _SIGN.sub(b"", sample).isascii():
        return "cp1252"
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=ENCODINGS, prefer_superset=True)
    scores = {codecs.lookup(name).name: each["confidence"] for each in guesses if (name := each["encoding"])}
    if not scores:
        raise SourceError("It is not text. Save it as CSV, or give it the ending of its format.")
    # A few accents fit several code pages equally well.
    if scores.get("cp1252", 0) > TIE * max(scores.values()):
        return "cp1252"
    best = next(iter(scores))
    if scores[best] < LEAST_CONFIDENCE:
        raise SourceError(f"It may be in cp1252 or {best}. Save it as UTF-8, or set `encoding` for the table.")
    return best


def _lines(path: Path, encoding: str) -> Iterator[str]:
    try:
        with path.open(encoding=encoding, newline="") as file:
            for line in iter(partial(file.readline, LONGEST_LINE), ""):
                if len(line) == LONGEST_LINE:
                    raise SourceError(f"A line is over {LONGEST_LINE >> 20} MB. Export it without its longest cells.")
                if "\0" in line:
                    raise SourceError("It holds a NUL character, as a damaged file does. Export it again.")
                yield line.lstrip("\ufeff")
    except UnicodeError:
        raise SourceError(f"It is not all in {encoding}. Save it as UTF-8, or set `encoding` for the table.") from None


def _grid(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1):
            yield Row(number, [cell_of(cell) for cell in cells])
    except csv.Error:
        raise SourceError(f'Row {number + 1} has a stray or unclosed quote. Write a quote in a cell as "".') from None
