"""How much room a part takes, in points, when its text is 12 points high. The estimates err on the large side."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from agent.reports.parts import Grid, Part

SIZE, TITLE_SIZE, SMALL_SIZE = 12, 15, 10
LEADING = 1.2
TITLE_HEIGHT, CHART_HEIGHT, NOTE_GAP, PART_GAP = 26, 220, 5, 14
CELL_SIDE, CELL_TOP, INDENT = 6, 4, 10
# In ems. A longer word is broken, and a longer cell is wrapped even if there is room.
LONGEST_WORD, WIDEST_CELL = 12, 34
SMALLEST_SHARE = 0.5


class Ruling(NamedTuple):
    """The columns' widths, and the size of text at which no word or number need be broken."""

    widths: Sequence[float]
    size: float
    indents: Sequence[float]
    """They keep a text clear of the number before it."""

    def height(self, cells: Sequence[str]) -> float:
        side = CELL_SIDE * self.size / SIZE
        rooms = (width - 2 * side - indent for width, indent in zip(self.widths, self.indents, strict=True))
        tallest = max(map(text_height, cells, rooms, [self.size] * len(cells)))
        return max(tallest, self.size * LEADING) + 2 * CELL_TOP


def ruling(grid: Grid, width: float) -> Ruling:
    least, most = [], []
    indents = [INDENT * (before and not this) for before, this in pairwise([False, *grid.is_numeric])]
    for indent, cells in zip(indents, zip(*grid.lines, strict=True), strict=True):
        word, whole = _widest(cells)
        least.append(word * SIZE + 2 * CELL_SIDE + indent + 1)
        most.append(max(word, whole) * SIZE + 2 * CELL_SIDE + indent + 1)
    if sum(most) <= width and not grid.headings:
        names = min(most[0] + 2 * SIZE, width - most[1])
        return Ruling([names, width - names], SIZE, indents)
    if sum(most) <= width:
        return Ruling([each * width / sum(most) for each in most], SIZE, indents)
    # Text shrinks a little before it wraps much.
    share = max(min(width / sum(least), max(width / sum(most), 0.85)), SMALLEST_SHARE)
    spare = max(width / share - sum(least), 0) / ((sum(most) - sum(least)) or 1)
    widths = [low + (high - low) * spare for low, high in zip(least, most, strict=True)]
    return Ruling([each * width / sum(widths) for each in widths], SIZE * share, [each * share for each in indents])


@lru_cache(128)
def _widest(cells: tuple[str, ...]) -> tuple[float, float]:
    """Of a column's words, and of its cells. Each is measured for every arrangement that is tried."""
    word = max((ems(word) for cell in cells for word in cell.split()), default=1)
    return min(word, LONGEST_WORD), min(max(map(ems, cells)), WIDEST_CELL)


def height_of(part: Part, width: float) -> float:
    height = words_height(part, width) + CHART_HEIGHT * bool(part.chart)
    if grid := part.grid:
        rules = ruling(grid, width)
        height += sum(map(rules.height, grid.lines))
        height += (SMALL_SIZE * LEADING + NOTE_GAP) * bool(grid.cut)
    return height


def words_height(part: Part, width: float) -> float:
    """Of what comes before the chart and the grid."""
    texts = filter(None, [part.figures, *part.notes])
    inner = width - 4 * CELL_SIDE * part.is_warning
    height = sum(text_height(text, inner) + NOTE_GAP for text in texts) + 2 * CELL_SIDE * part.is_warning
    return height + TITLE_HEIGHT * bool(part.title or part.mark)


def stack_height(parts: Sequence[Part], width: float) -> float:
    return sum(height_of(part, width) + PART_GAP for part in parts) - PART_GAP


def shortened(parts: Sequence[Part], width: float, height: float) -> list[Part] | None:
    """One above the other, with the longest tables cut until they fit. None if one row of each is too much."""

    def first(rows: int) -> list[Part]:
        return [part.first(rows) for part in parts]

    if stack_height(parts, width) <= height:
        return list(parts)
    longest = max((len(part.grid.rows) for part in parts if part.grid), default=1)
    most = bisect_left(range(1, longest + 1), True, key=lambda rows: stack_height(first(rows), width) > height)
    return first(most) if most else None


def without_charts(parts: Sequence[Part]) -> list[Part]:
    """A chart only repeats its table, so it is the first to go."""
    bare = (replace(part, chart=None) for part in parts)
    return [part for part in bare if part.grid or part.notes or part.figures]


@lru_cache(4096)
def text_height(text: str, width: float, size: float = SIZE) -> float:
    room, lines = max(width / size, 1), 0
    for paragraph in text.splitlines():
        used, lines = 0.0, lines + 1
        for length in map(ems, paragraph.split()):
            if used and used + length > room:
                used, lines = 0, lines + 1
            broken = max(ceil(length / room) - 1, 0)
            used, lines = used + length - broken * room + ems(" "), lines + broken
    return lines * size * LEADING


@lru_cache(8192)
def ems(text: str) -> float:
    return sum(map(_em, text))


def _em(character: str) -> float:
    if character in " .,:;'|!()-/ijltfrI":
        return 0.34
    if character in "mwMW@%" or east_asian_width(character) in "WF":
        return 1
    return 0.74 if character.isupper() else 0.59
