"""The rows of a listing as facts, figures and the cells of a table."""

from collections.abc import Sequence

from agent.results import Cell, Row, Rows
from agent.wording.describer import Describer, is_a_sample
from cypher.plan import Aggregate, Field, Value


class RowTexts:
    def __init__(self, result: Rows, describer: Describer) -> None:
        self._result, self._describer, self._words = result, describer, describer.words
        self._label = result.query.selection.label
        self._habits = self._words.company.terms.habits[self._label]
        # A row begins with its name, which is all that a sample is ordered by.
        self._repeated = Field("name") if is_a_sample(result.query.selection.rank) else None

    def columns(self) -> list[Value]:
        """Those asked for, and the others that have something in them."""
        result = self._result
        card = [column for column in (*self._habits.shows, *result.card) if column in result.card]
        filled = [each for each in (*result.beside, *card) if any(row.cells[each].is_filled for row in result.rows)]
        return [column for column in dict.fromkeys([*result.asked, *filled]) if column != self._repeated]

    def headings(self, columns: Sequence[Value]) -> list[str]:
        return [self._words.noun(self._label), *(self._words.name_of(column, self._label) for column in columns)]

    def cells(self, row: Row, columns: Sequence[Value]) -> list[str]:
        texts = [self._words.plain(row.node)]
        for column in columns:
            cell = row.cells[column]
            is_blank = cell.value is None and column not in self._result.asked
            texts.append("" if is_blank else self._words.cell(cell, column, self._label))
        return texts

    def facts(self, row: Row, columns: Sequence[Value] | None = None) -> str:
        """`Name (KEY): one value; another`. The columns are by default those that answer the question."""
        result = self._result
        if columns is None:
            is_specific = result.query.columns or result.query.verdict
            gist = [] if is_specific else [column for column in self._habits.gist if column in row.cells]
            columns = (*result.asked, *result.beside, *gist)
        kept = [column for column in dict.fromkeys(columns) if column in result.asked or row.cells[column].is_filled]
        facts = "; ".join(self._fact(column, row.cells[column]) for column in kept if column != self._repeated)
        name = self._words.plain(row.node)
        return f"{name}: {facts}" if facts else name

    def names(self, most: int) -> list[str]:
        """A line has no name that means anything, so it goes by the thing that tells it from the others."""
        rows = self._result.rows[:most]
        ends = [each for each in self._result.card if isinstance(each, Field) and not each.name]
        for end in ends if self._words.company.schema.labels[self._label].link else ():
            names = [self._words.cell(row.cells[end], end, self._label) for row in rows]
            if len(set(names)) == len(rows) > 1:
                return names
        return [self._words.plain(row.node) for row in rows]

    def figures(self) -> list[str]:
        """All the measures but the number of rows."""
        measures = self._result.measures.items()
        return [self.figure(measure, cell) for measure, cell in measures if measure != Aggregate("count")]

    def figure(self, measure: Aggregate, cell: Cell) -> str:
        name = self._describer.value(measure, self._label)
        if cell.mixed_units:
            return self._words.say("mixed_units", name)
        return f"{name}: {self._words.cell(cell, measure, self._label)}"

    def _fact(self, column: Value, cell: Cell) -> str:
        match column, cell.value:
            case Field(str(name), ()), bool(truth):
                return self._words.option(self._label, name, truth)
            case Aggregate("count", None, path), int(count) if path:
                return f"{self._words.plain(count)} {self._describer.reached(path, plural=count != 1)}"
        return f"{self._describer.value(column, self._label)} {self._words.cell(cell, column, self._label)}"
