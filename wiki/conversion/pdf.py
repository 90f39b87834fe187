"""A PDF as Markdown. It holds only placed letters, so headings are told by their type and tables by their layout."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.page import Page
from pdfplumber.table import Table
from pdfplumber.utils.exceptions import PdfminerException

from wiki.conversion.markup import Rows, escaped, table
from wiki.page import DocumentError

MAX_PAGES = 500
# The share of a page's height, at each end, that holds running headers and footers.
MARGIN = 0.09
# In words. A lone line with more before its gap is prose that has been stretched.
LONGEST_LABEL = 6

_BULLET = re.compile(r"^(?:[•·▪◦‣●■\uf0b7\uf0a7–-]|\(cid:127\))\s*(?=\D)|^[•·▪◦‣●■\uf0b7]\s*")
_ITEM = re.compile(r"- |\d+[.)] ")
_PAGE_NUMBER = re.compile(r"\W*(?:pag\w*\.? )?\d+(?: ?(?:/|of|di) ?\d+)?\W*", re.I)

# It keeps the place of a letter that is struck out, or the gap would pass for one between columns.
_STRUCK = "\0"

Placed = dict[str, Any]
# It warns of every oddity in a font.
logging.getLogger("pdfminer").setLevel(logging.ERROR)


class _Line(NamedTuple):
    cells: list[str]
    """Its text, cut at wide gaps."""
    size: float
    bold: bool
    top: float
    in_margin: bool

    @property
    def text(self) -> str:
        return " ".join(self.cells)


class _Grid(NamedTuple):
    rows: Rows
    has_header: bool
    page: int


def to_markdown(content: bytes) -> str:
    try:
        with pdfplumber.open(BytesIO(content), unicode_norm="NFC") as pdf:
            if len(pdf.pages) > MAX_PAGES:
                raise DocumentError(f"it has more than {MAX_PAGES} pages; split it")
            pages, scanned = [], 0
            for page in pdf.pages:
                scanned += bool(page.images) and len(page.chars) < 20
                pages.append(list(_blocks(page)))
                page.close()
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise DocumentError("it is encrypted; save a copy without a password") from error
        raise
    if scanned and scanned * 2 >= len(pages):
        raise DocumentError("its pages are pictures, as a scan's are; run text recognition (OCR) on it")
    text = "".join(_written(_joined(pages))).replace(_STRUCK, "")
    if text.count("(cid:") > 10:
        raise DocumentError("its fonts do not say which letters they draw; export it again, or run OCR on it")
    return text


def _blocks(page: Page) -> Iterator[_Line | _Grid]:
    """In the order of writing, which keeps columns of prose apart."""
    rules = [each for each in (*page.lines, *page.rects) if each["height"] < 2 < each["width"]]
    for char in page.chars:
        if _is_struck(char, rules):
            char["text"] = _STRUCK
    tables = [each for each in page.find_tables() if len(each.rows) > 1 and len(each.columns) > 1]
    words = page.extract_words(use_text_flow=True, return_chars=True, x_tolerance_ratio=0.15)
    written = set()
    for home, run in groupby(words, lambda word: next((each for each in tables if _is_in(word, each.bbox)), None)):
        if home is None:
            yield from _lines(list(run), page.height)
        elif home not in written:
            written.add(home)
            yield _grid(home, [word for word in words if _is_in(word, home.bbox)], page.page_number)


def _is_struck(char: Placed, rules: list[Placed]) -> bool:
    middle, height = (char["x0"] + char["x1"]) / 2, char["height"]
    top, bottom = char["top"] + 0.3 * height, char["bottom"] - 0.3 * height
    return any(top < rule["top"] < bottom and rule["x0"] < middle < rule["x1"] for rule in rules)


def _is_in(word: Placed, box: tuple[float, float, float, float]) -> bool:
    across, down = (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2
    return bool(box[0] <= across < box[2] and box[1] <= down < box[3])


def _is_bold(words: list[Placed]) -> bool:
    return all("bold" in word["chars"][0]["fontname"].lower() for word in words)


def _grid(found: Table, words: list[Placed], page: int) -> _Grid:
    """A merged cell is repeated in each place that it covers."""
    lefts, tops = (sorted({cell[side] for cell in found.cells}) for side in (0, 1))
    held: dict[tuple[float, float], list[Placed]] = {}
    for cell in found.cells:
        inside = [word for word in words if _is_in(word, cell)]
        held |= {(x, y): inside for x in lefts if cell[0] <= x < cell[2] for y in tops if cell[1] <= y < cell[3]}
    rows = [[escaped(" ".join(word["text"] for word in held.get((x, y), ()))) for x in lefts] for y in tops]
    return _Grid(rows, all(_is_bold(held.get((x, tops[0]), [])) for x in lefts), page)


def _lines(words: list[Placed], height: float) -> Iterator[_Line]:
    lines = [[words[0]]]
    for before, word in pairwise(words):
        if abs(word["bottom"] - before["bottom"]) > 0.6 * max(word["height"], before["height"]):
            lines.append([])
        lines[-1].append(word)
    for line in lines:
        size, top = round(max(word["height"] for word in line), 1), line[0]["top"]
        cells = [line[0]["text"]]
        for before, word in pairwise(line):
            is_marker = before is line[0] and (len(cells[0]) == 1 or re.fullmatch(r"[\d.]+[.)]", cells[0]))
            if word["x0"] - before["x1"] > 1.2 * size and not is_marker:
                cells.append(word["text"])
            else:
                cells[-1] += f" {word['text']}"
        yield _Line(list(map(escaped, cells)), size, _is_bold(line), top, not MARGIN < top / height < 1 - MARGIN)


def _joined(pages: list[list[_Line | _Grid]]) -> list[_Line | _Grid]:
    """Without page numbers, with a running header only once, and with a table whole across pages."""
    blocks: list[_Line | _Grid] = []
    running: set[tuple[str, int]] = set()
    for block in (block for page in pages for block in page):
        last = blocks[-1] if blocks else None
        if isinstance(block, _Line):
            mark = re.sub(r"(?i)pag\w*\.? \d+", "", block.text), round(block.top)
            if block.in_margin and (mark in running or _PAGE_NUMBER.fullmatch(block.text)):
                continue
            running.add(mark)
        elif isinstance(last, _Grid) and last.page + 1 == block.page and len(last.rows[0]) == len(block.rows[0]):
            repeats = block.rows[0] == last.rows[0]
            if repeats or not block.has_header:
                blocks[-1] = _Grid(last.rows + block.rows[repeats:], last.has_header, block.page)
                continue
        blocks.append(block)
    return blocks


def _written(blocks: list[_Line | _Grid]) -> Iterator[str]:
    letters = Counter[float]()
    for line in (block for block in blocks if isinstance(block, _Line)):
        letters[line.size] += len(line.text)
    body = max(letters, key=letters.__getitem__, default=0)
    larger = sorted((size for size in letters if size > body * 1.08), reverse=True)
    for width, run in groupby(blocks, lambda block: len(block.cells) if isinstance(block, _Line) else 0):
        alike = list(run)
        lines = [block for block in alike if isinstance(block, _Line)]
        if width == 1:
            yield from _prose(lines, larger)
        elif len(lines) == 1 and len(lines[0].cells[0].split()) > LONGEST_LABEL:
            yield f"\n{lines[0].text}"
        elif lines:
            yield table([line.cells for line in lines], has_header=lines[0].bold)
        yield from (table(each.rows, has_header=each.has_header) for each in alike if isinstance(each, _Grid))


def _prose(lines: list[_Line], larger: list[float]) -> Iterator[str]:
    """`larger` is the sizes of headings, largest first."""
    for before, line in pairwise([lines[0]._replace(size=0), *lines]):
        text = _BULLET.sub("- ", line.text)
        is_alike = (before.size, before.bold) == (line.size, line.bold)
        is_close = 0 < line.top - before.top < 1.55 * line.size
        runs_on = is_alike and text[0].islower() and not before.text.endswith(".")
        if line.size in larger or (line.bold and len(text) < 80 and not re.search(r":|\.$", text) and not runs_on):
            level = min(6, 1 + (larger.index(line.size) if line.size in larger else len(larger)))
            yield f" {text}" if is_alike and is_close else f"\n\n{'#' * level} {text}"
        else:
            follows = runs_on or (is_close and before.size == line.size and not (before.bold and not is_alike))
            yield f"\n{text}" if follows or _ITEM.match(text) else f"\n\n{text}"
