"""Every row of a result, read while the graph is in the state that the answer comes from."""

from collections.abc import Sequence

from agent.reports import slides
from agent.reports.model import Format, Table
from agent.reports.parts import MOST_ROWS_ON_PAPER
from agent.reports.tables import is_own, table_of_groups, table_of_rows, table_of_template
from agent.results import Cell, Groups, Result, Rows, TemplateRows
from agent.running import ROWS_SHOWN, Run, TooManyRowsError
from agent.wording.describer import Describer
from agent.wording.rows import RowTexts
from agent.wording.words import Words
from cypher.plan import Aggregate, Holds, Unknown, Value

# In one table. A workbook is refused past its limit; the other formats say that they hold only the first rows.
MOST_ROWS: dict[Format | None, int] = {
    None: ROWS_SHOWN,
    "html": slides.MOST_ROWS,
    "pptx": slides.MOST_ROWS,
    "docx": MOST_ROWS_ON_PAPER,
    "pdf": MOST_ROWS_ON_PAPER,
    "xlsx": 200_000,
}


class Tabulating:
    def __init__(self, run: Run, words: Words, format: Format | None) -> None:
        self._run, self._words, self._most = run, words, MOST_ROWS[format]
        self._holds_all = format == "xlsx"

    def table(self, result: Result) -> Table | None:
        """With a total for each column that adds up."""
        match result:
            case Rows() if result.rows:
                values = self.columns(result)
                return self.of_rows(result, values, self._totals(result, values))
            case Groups() if result.groups:
                return self.of_groups(result)
            case TemplateRows() if result.rows:
                return table_of_template(result, self._words)
        return None

    def columns(self, result: Rows) -> list[Value]:
        """A column that is empty in the first rows may be filled in later ones."""
        filled = RowTexts(result, Describer(self._words, {})).columns()
        return list(dict.fromkeys([*filled, *(result.beside + result.card if self._has_more(result) else ())]))

    def of_rows(self, result: Rows, values: Sequence[Value], totals: dict[Value, Cell]) -> Table:
        self._check(result.total)
        every = self._run.every_row(result, self._most) if self._has_more(result) else None
        return table_of_rows(result, values, self._words, totals, every)

    def of_groups(self, result: Groups) -> Table:
        self._check(result.total)
        has_more = len(result.groups) < min(result.total, self._most)
        return table_of_groups(self._run.every_group(result, self._most) if has_more else result, self._words)

    def _has_more(self, result: Rows) -> bool:
        return len(result.rows) < min(result.total, self._most)

    def _check(self, count: int) -> None:
        if self._holds_all and count > self._most:
            raise TooManyRowsError("too_many_rows", count, self._most)

    def _totals(self, result: Rows, values: Sequence[Value]) -> dict[Value, Cell]:
        """None for a column with an unknown value, which may be in a row beyond the result's."""
        unknowns = {value: Holds(Unknown(value)) for value in values if self._adds_up(value, result)}
        sums = self._run.sums(result.query.selection, [*unknowns, *unknowns.values()])
        return {value: sums[value] for value, unknown in unknowns.items() if not sums[unknown].value}

    def _adds_up(self, value: Value, result: Rows) -> bool:
        is_plain = is_own(value) and not isinstance(value, Aggregate)
        return is_plain and self._words.kind(value, result.query.selection.label).additive
