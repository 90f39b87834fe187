"""The first paragraph of the answer to a listing."""

from collections.abc import Sequence
from typing import NamedTuple

from agent.answer import Status
from agent.results import Cell, Rows
from agent.wording.describer import Describer, is_a_sample
from agent.wording.markdown import sentences
from agent.wording.rows import RowTexts
from agent.wording.worded import FIGURES_IN_A_LEAD, ROWS_IN_A_LEAD, ties
from cypher.expressions import DECIMALS
from cypher.plan import Aggregate, Field, Named, Value


class Lead(NamedTuple):
    text: str
    status: Status = "answered"


class Leads:
    def __init__(self, result: Rows, describer: Describer) -> None:
        self._result, self._query, self._selection = result, result.query, result.query.selection
        self._describer, self._words, self._say = describer, describer.words, describer.words.say
        self._texts = RowTexts(result, describer)

    def lead(self) -> Lead:
        result, query = self._result, self._query
        if not result.total:
            return Lead(self._nothing())
        if query.verdict:
            return self._verdict()
        if query.intent == "the" and self._rows_differ():
            return self._which_one()
        if query.columns and query.intent != "figures" and all(map(self._is_never_known, query.columns)):
            return self._unknown(query.columns)
        opening = [self._say("yes")] if query.intent == "any" else []
        return Lead(sentences([*opening, *self._summary()]))

    def _nothing(self) -> str:
        words, label = self._words, self._selection.label
        things, rank = self._describer.things(label, self._selection.where), self._selection.rank
        clauses = [
            self._say("no_place", things, rank.count) if rank and rank.last_only else self._say("nothing", things)
        ]
        for measure, cell in self._result.measures.items():
            if measure.function == "sum":
                clauses.append(self._say("zero_total", words.name_of(measure, label), words.cell(cell, measure, label)))
        opening = [self._say("no")] if self._query.intent == "any" or self._query.verdict else []
        return sentences([*opening, ", ".join(clauses)])

    def _summary(self) -> list[str]:
        result, rank = self._result, self._selection.rank
        if self._query.intent == "figures":
            return self._figures()
        if result.total == 1 and self._query.intent != "any":
            is_lookup = not result.asked and all(isinstance(each, Named) for each in self._selection.where)
            return [self._texts.facts(result.rows[0], self._texts.columns() if is_lookup else None)]
        if is_a_sample(rank):
            return self._sample()
        if rank and rank.count:
            tied = ties(result.total, rank, self._counted(), self._words)
            summary = self._describer.selection(self._selection) if rank.within else self._counted()
            return [*self._texts.figures(), *tied, *(self._each_row(FIGURES_IN_A_LEAD) or ([] if tied else [summary]))]
        figures = self._texts.figures() or self._column_totals()
        if not result.asked and 1 < result.total <= ROWS_IN_A_LEAD:
            return [f"{self._counted()}: {self._words.listed(self._texts.names(ROWS_IN_A_LEAD))}", *figures]
        return [self._counted(), *figures, *self._each_row(ROWS_IN_A_LEAD)]

    def _sample(self) -> list[str]:
        things = self._describer.selection(self._selection)
        if self._query.columns or self._result.total > FIGURES_IN_A_LEAD:
            return [things, *self._each_row(FIGURES_IN_A_LEAD)]
        return [f"{things}: {self._words.listed(self._texts.names(FIGURES_IN_A_LEAD))}"]

    def _figures(self) -> list[str]:
        result, figures = self._result, self._texts.figures()
        if figures and Aggregate("count") not in self._query.measures:
            texts = [self._say("across", "; ".join(figures), self._counted())]
        else:
            texts = [self._counted(), *figures]
        summed = {measure.value for measure in self._query.measures}
        beside = [column for column in self._query.columns if column not in summed]
        if result.total == 1:
            texts.append(self._texts.facts(result.rows[0], beside if figures else None))
        return texts

    def _counted(self) -> str:
        """Rows that were asked for by name are not named twice."""
        total, where = self._result.total, self._selection.where
        all_named = any(isinstance(each, Named) and len(each.keys) == total for each in where)
        return self._describer.counted(total, self._selection.label, () if all_named else where)

    def _each_row(self, most: int) -> list[str]:
        result = self._result
        if result.total > most:
            return []
        return [self._texts.facts(row, result.asked if result.total > 1 else None) for row in result.rows]

    def _column_totals(self) -> list[str]:
        totals = []
        for column in filter(self._adds_up, self._query.columns):
            cells = self._result.column(column)
            total = Cell(round(sum(cell.value for cell in cells), DECIMALS), cells[0].unit)
            totals.append(self._texts.figure(Aggregate("sum", column), total))
        return totals

    def _adds_up(self, column: Value) -> bool:
        if isinstance(column, Field | Aggregate) and column.path:
            return False  # two rows may share a related node
        cells = self._result.column(column)
        return (
            self._words.kind(column, self._selection.label).additive
            and len(cells) == self._result.total
            and all(isinstance(cell.value, int | float) for cell in cells)
            and len({cell.unit for cell in cells}) == 1
        )

    def _verdict(self) -> Lead:
        result, say = self._result, self._say
        facts = [self._texts.facts(row) for row in result.rows] if result.total <= ROWS_IN_A_LEAD else []
        counted = f"{self._words.plain(result.total)} {self._describer.selection(self._selection)}"
        if result.holds == result.total:
            return Lead(sentences([say("yes"), *(facts or [say("for_all", counted)])]))
        if result.fails == result.total or (result.fails and self._query.intent == "all"):
            share = [say("not_all", result.holds, counted)] if result.holds or not facts else []
            return Lead(sentences([say("no"), *share, *facts]))
        if result.total > 1 and self._query.intent == "the":
            return self._which_one()
        unknown = [each for each in result.asked if any(cell.value is None for cell in result.column(each))]
        if not unknown:
            return Lead(say("undecided", self._describer.selection(self._selection)), "not_available")
        lead = self._unknown(unknown)
        return Lead(sentences([say("no"), lead.text])) if lead.status == "answered" else lead

    def _rows_differ(self) -> bool:
        result = self._result
        return len({repr([row.cells[column].value for column in result.asked]) for row in result.rows}) > 1

    def _which_one(self) -> Lead:
        return Lead(self._say("varies", self._words.listed(self._texts.names(FIGURES_IN_A_LEAD))), "ambiguous")

    def _is_never_known(self, column: Value) -> bool:
        return all(cell.value is None for cell in self._result.column(column))

    def _unknown(self, columns: Sequence[Value]) -> Lead:
        """A value that does not apply, as the delivery date of a shipment on the road, is an answer."""
        words, row, is_alone = self._words, self._result.rows[0], self._result.total == 1
        names = words.listed([words.name_of(column, self._selection.label) for column in columns])
        if is_alone and not all(map(self._applies, columns)):
            known = [column for column in self._texts.columns() if column not in columns]
            return Lead(sentences([self._say("does_not_apply", names), self._texts.facts(row, known)]))
        about = words.plain(row.node) if is_alone else self._describer.selection(self._selection)
        return Lead(self._say("not_known_for", names, about), "not_available")

    def _applies(self, column: Value) -> bool:
        return not isinstance(column, Field) or bool(column.path) or self._may_have(column)

    def _may_have(self, field: Field) -> bool:
        """Whether the one row could have the property: not if something that it depends on is known to be otherwise."""
        node, needs = self._result.rows[0].node, self._words.kind(field, self._selection.label).when
        return all(
            node[name] == value if name in node else self._may_have(Field(name)) for name, value in needs.items()
        )
