"""Guesses the columns that identify a table's rows, those that name them, and the company's own name."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, product

from inflection import titleize
from spellchecker import SpellChecker

from companies.drafting.business import BUSINESS, words_of
from companies.drafting.exports import Column, Table

SHORTEST_COINED_NAME = 5
MOST_KEY_PARTS = 3
MOST_KEY_CANDIDATES = 8
# A few faulty rows do not unseat a column that is named as the key, or as the name.
NEARLY_ALL = 0.9


def guess_key(table: Table, tables: Sequence[Table]) -> list[Column]:
    """Nothing, if no few columns tell the rows apart."""
    for column in table.columns:
        is_own = column.stem != column.words and (not column.stem or table.is_called(column.stem))
        if is_own and not _is_foreign(column, table, tables) and _is_nearly_unique(column):
            return [column]
    for columns in _candidates(table, tables):
        rows = set(zip(*(column.cells for column in columns), strict=True))
        if len(rows) == table.rows and all(column.is_full() for column in columns):
            return list(columns)
    return []


def _candidates(table: Table, tables: Sequence[Table]) -> Iterator[tuple[Column, ...]]:
    """Likeliest first. A column that is named after another table may be unique only by chance."""
    usable = [column for column in table.columns if column.type in ("text", "category", "integer", "date")]
    usable = [column for column in usable if not (column.is_additive() or column.hints("prose"))]
    foreign = [column for column in usable if _is_foreign(column, table, tables)]
    own = [column for column in usable if column not in foreign and column.type != "date"]
    # In a log, such as a timesheet, the same parties may meet twice on one day.
    is_log = any(column.type == "date" for column in table.columns)
    first = [column for column in own if column is table.columns[0] and not (is_log and column.type == "category")]
    yield from ((column,) for column in own if column.hints("identifier") or column in first)
    yield from product(foreign, (column for column in own if " ".join(column.stem) in BUSINESS.cues["position"]))
    yield from combinations(() if is_log else foreign[:MOST_KEY_CANDIDATES], 2)
    yield from ((column,) for column in own if column.hints("name"))
    likeliest = [column for column in usable if column in foreign or column.hints("identifier")]
    if not is_log:
        likeliest += [column for column in usable if column not in likeliest]
    for size in range(1, MOST_KEY_PARTS + 1):
        for columns in combinations(likeliest[:MOST_KEY_CANDIDATES], size):
            if not (is_log and set(columns) <= set(foreign)):
                yield columns


def _is_foreign(column: Column, table: Table, tables: Sequence[Table]) -> bool:
    return not table.is_meant_by(column) and any(other.is_meant_by(column) for other in tables)


def guess_name(table: Table, tables: Sequence[Table]) -> list[Column]:
    texts = [column for column in table.columns if column.type in ("text", "category") and not column.target]
    first, last = (
        [column for column in texts if " ".join(table.own_words(column)) in BUSINESS.cues[part]]
        for part in ("first_name", "last_name")
    )
    if first and last:
        return [first[0], last[0]]
    for cue in ("name", "title"):
        for column in texts:
            rest = BUSINESS.without(cue, column.words)
            is_own = not rest or table.is_called(rest)
            is_foreign = not is_own and any(other.is_called(rest) for other in tables)
            is_distinct = _is_nearly_unique(column)
            fits = (is_own or (is_distinct and not is_foreign)) if cue == "name" else (is_own and is_distinct)
            if fits and column.hints(cue) and (is_own or not column.hints("person")):
                return [column]
    for column in texts if table.thing and table.thing.sized_by and not table.is_a("employee") else ():
        if " ".join(column.words) in BUSINESS.cues["firm"] and _is_nearly_unique(column):
            return [column]
    named_after_it = [column for column in texts if table.is_called(column.words)]
    return [column for column in named_after_it if not any(map(str.isdigit, "".join(column.values)))][:1]


def coined_name(folders: Iterable[str], tables: Sequence[Table]) -> str | None:
    """The first folder's name that can mean only the company: it is no word, and the data never uses it.

    The planner reads the company's name as "we", so an ordinary word would vanish from questions.
    """
    columns = [column for table in tables for column in table.columns]
    for name in (" ".join(BUSINESS.without("noise", words_of(folder))) for folder in folders):
        if len(name) < SHORTEST_COINED_NAME or not name.replace(" ", "").isalpha():
            continue
        texts = chain((table.source for table in tables), *([column.header, *column.values] for column in columns))
        is_word = any(not SpellChecker(language).unknown(name.split()) for language in BUSINESS.neutral)
        if not is_word and not any(name in text.lower() for text in texts):
            return titleize(name)
    return None


def _is_nearly_unique(column: Column) -> bool:
    return len(column.values) >= NEARLY_ALL * len(column.cells)
