"""A result as a lead, which is the answer itself, and the tables and reasons that follow it."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from neo4j.graph import Node

from agent.answer import Status, Table
from agent.results import Cell, Groups, Result, Row, Rows, Sides, TemplateRows
from agent.wording.markdown import escaped, sentence, table
from agent.wording.reading import Describer
from agent.wording.templates import render_template
from agent.wording.words import Words
from cypher.plan import Aggregate, Field, Named, Value
from graphdb.values import to_json

NAMED_IN_LEAD = 6
TABLE_BEHIND_A_FIGURE = 12
CLAIMS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le, "=": operator.eq}


@dataclass
class Worded:
    """`lead` and `blocks` are Markdown."""

    lead: str
    blocks: list[str] = field(default_factory=list)
    status: Status = "answered"
    table: Table | None = None


class Teller:
    def __init__(self, words: Words, describer: Describer) -> None:
        self._words, self._describe, self._say = words, describer, words.say

    def tell(self, result: Result) -> Worded:
        match result:
            case Rows():
                return self._rows(result)
            case Groups():
                return self._groups(result)
            case Sides():
                return self._sides(result)
            case TemplateRows():
                lead, _, rest = render_template(result, self._words).partition("\n\n")
                return Worded(lead, [rest] * bool(rest))

    def facts(self, result: Rows, row: Row, columns: Sequence[Value] | None = None) -> str:
        """`Name (KEY): one value; another`."""
        label = result.query.selection.label
        if columns is None:
            gist = () if result.query.columns or result.query.verdict else self._words.company.terms.habits[label].gist
            columns = (*result.asked, *result.beside, *gist)
        optional = [column for column in columns if column not in result.asked]
        kept = [c for c in dict.fromkeys(columns) if c not in optional or row.cells[c].value not in (None, [])]
        facts = "; ".join(self._fact(column, row.cells[column], label) for column in kept)
        return f"{self._words.plain(row.node)}: {facts}" if facts else self._words.plain(row.node)

    def columns(self, result: Rows) -> tuple[list[Value], list[str]]:
        """Those with something in them, and their headings after that of the entity."""
        label, gist = result.query.selection.label, self._words.company.terms.habits[result.query.selection.label]
        card = [column for column in (*gist.shows, *result.card) if column in result.card]
        optional = [
            c for c in (*result.beside, *card) if any(row.cells[c].value not in (None, []) for row in result.rows)
        ]
        columns = list(dict.fromkeys([*result.asked, *optional]))
        return columns, [self._words.noun(label), *(self._words.name_of(column, label) for column in columns)]

    def cells(self, result: Rows, row: Row, columns: Sequence[Value]) -> list[str]:
        label = result.query.selection.label
        blank = {column for column in columns if row.cells[column].value is None and column not in result.asked}
        texts = ["" if c in blank else self._words.cell(row.cells[c], c, label) for c in columns]
        return [self._words.plain(row.node), *texts]

    def figures(self, result: Rows) -> list[str]:
        label = result.query.selection.label
        return [self._figure(m, cell, label) for m, cell in result.measures.items() if m != Aggregate("count")]

    def _rows(self, result: Rows) -> Worded:
        lead, status = self._lead(result)
        columns, headings = self.columns(result)
        worded = Worded(escaped(lead), status=status)
        if result.rows:
            values = [[row.node["key"], *(_raw(row.cells[column]) for column in columns)] for row in result.rows]
            worded.table = Table(columns=headings, rows=values, total=result.total)
        if result.rows and (result.query.intent != "figures" or result.total <= TABLE_BEHIND_A_FIGURE):
            worded.blocks.append(table(headings, [self.cells(result, row, columns) for row in result.rows]))
            if result.total > len(result.rows):
                worded.blocks.append(self._say("shown", len(result.rows), self._words.plain(result.total)))
        worded.blocks += filter(None, (render_template(each, self._words) for each in result.explanations))
        return worded

    def _lead(self, result: Rows) -> tuple[str, Status]:
        query, say = result.query, self._say
        if not result.total:
            zeros = [
                say(
                    "zero_total",
                    self._words.name_of(m, query.selection.label),
                    self._words.cell(c, m, query.selection.label),
                )
                for m, c in result.measures.items()
                if m.function == "sum"
            ]
            things = self._describe.things(query.selection.label, query.selection.where)
            nothing = sentence(", ".join([say("nothing", things), *zeros]))
            return (f"{say('no')}. {nothing}" if query.intent == "any" or query.verdict else nothing), "answered"
        if query.verdict:
            return self._verdict(result)
        if query.intent == "the" and len({repr([row.cells[c].value for c in result.asked]) for row in result.rows}) > 1:
            return say(
                "varies", self._words.listed([self._words.plain(row.node) for row in result.rows[: 2 * NAMED_IN_LEAD]])
            ), "ambiguous"
        if query.columns and query.intent != "figures" and (missing := self._all_unknown(result, query.columns)):
            return missing
        text = self._summary(result)
        return (f"{say('yes')}. {text}" if query.intent == "any" else text), "answered"

    def _summary(self, result: Rows) -> str:
        query, selection = result.query, result.query.selection
        figures, alone = self.figures(result), result.total == 1
        counted = (
            f"{self._words.plain(result.total)} {self._describe.things(selection.label, selection.where, not alone)}"
        )
        if any(isinstance(condition, Named) and len(condition.keys) == result.total for condition in selection.where):
            counted = f"{self._words.plain(result.total)} {self._words.noun(selection.label, not alone)}"
        if query.intent == "figures":
            rest = [self.facts(result, result.rows[0], () if figures else None)] * alone
            return " ".join(
                map(
                    sentence,
                    [
                        "; ".join(
                            [*figures, counted]
                            if figures and Aggregate("count") not in query.measures
                            else [counted, *figures]
                        ),
                        *rest,
                    ],
                )
            )
        if alone and query.intent != "any":
            described = not (result.asked or selection.rank) and all(isinstance(c, Named) for c in selection.where)
            return sentence(self.facts(result, result.rows[0], self.columns(result)[0] if described else None))
        rank = selection.rank
        if rank and rank.count:
            ties = [self._say("tie", counted)] if result.total > rank.count else []
            return " ".join(map(sentence, [*ties, *(self._shown(result, 2 * NAMED_IN_LEAD) or [counted])]))
        totals = [
            self._figure(Aggregate("sum", c), _sum(result, c), selection.label)
            for c in query.columns
            if not figures and self._adds_up(result, c)
        ]
        return " ".join(map(sentence, ["; ".join([counted, *figures, *totals]), *self._shown(result)]))

    def _adds_up(self, result: Rows, column: Value) -> bool:
        cells = [row.cells[column] for row in result.rows]
        own = not (isinstance(column, Field | Aggregate) and column.path)
        known = all(isinstance(cell.value, int | float) for cell in cells) and len({cell.unit for cell in cells}) == 1
        return (
            own
            and known
            and result.total == len(cells)
            and self._words.kind(column, result.query.selection.label).additive
        )

    def _shown(self, result: Rows, most: int = NAMED_IN_LEAD) -> list[str]:
        if result.total > most:
            return []
        if result.asked or result.total == 1:
            return [self.facts(result, row, result.asked if result.total > 1 else None) for row in result.rows]
        return [self._words.listed([self._words.plain(row.node) for row in result.rows])]

    def _verdict(self, result: Rows) -> tuple[str, Status]:
        say, query = self._say, result.query
        facts = [self.facts(result, row) for row in result.rows] if result.total <= NAMED_IN_LEAD else []
        counted = f"{result.total} {self._describe.selection(query.selection)}"
        if result.holds == result.total:
            return " ".join(map(sentence, [say("yes"), *(facts or [say("for_all", counted)])])), "answered"
        if result.fails == result.total or (result.fails and query.intent == "all"):
            share = [say("not_all", result.holds, counted)] * (result.holds > 0 or not facts)
            return " ".join(map(sentence, [say("no"), *share, *facts])), "answered"
        if result.total > 1 and query.intent == "the":
            return say(
                "varies", self._words.listed([self._words.plain(row.node) for row in result.rows[: 2 * NAMED_IN_LEAD]])
            ), "ambiguous"
        unknown = [column for column in result.asked if any(row.cells[column].value is None for row in result.rows)]
        text, status = self._all_unknown(result, unknown, every=False) or (counted, "not_available")
        return (f"{say('no')}. {text}" if status == "answered" else text), status

    def _all_unknown(self, result: Rows, columns: Sequence[Value], every: bool = True) -> tuple[str, Status] | None:
        """A value that does not apply, as the delivery date of a shipment on the road, is an answer."""
        if not columns or (every and any(row.cells[c].value is not None for row in result.rows for c in columns)):
            return None
        label, row = result.query.selection.label, result.rows[0]
        names = self._words.listed([self._words.name_of(column, label) for column in columns])
        needed = {
            name: value
            for column in columns
            if isinstance(column, Field) and not column.path
            for name, value in self._words.kind(column, label).when.items()
        }
        if result.total == 1 and any(row.node.get(name) != value for name, value in needed.items()):
            known = [c for c in self.columns(result)[0] if c not in columns]
            return (
                f"{sentence(self._say('does_not_apply', names))} {sentence(self.facts(result, row, known))}",
                "answered",
            )
        about = self._words.plain(row.node) if result.total == 1 else self._describe.selection(result.query.selection)
        return self._say("not_known_for", names, about), "not_available"

    def _fact(self, column: Value, cell: Cell, label: str) -> str:
        if isinstance(cell.value, bool) and isinstance(column, Field) and column.name and not column.path:
            return self._words.option(label, column.name, cell.value)
        return f"{self._describe.value(column, label)} {self._words.cell(cell, column, label)}"

    def _figure(self, measure: Aggregate, cell: Cell, label: str) -> str:
        name = self._describe.value(measure, label)
        return (
            self._say("mixed_units", name) if cell.mixed_units else f"{name} {self._words.cell(cell, measure, label)}"
        )

    def _groups(self, result: Groups) -> Worded:
        query, words = result.query, self._words
        label, things = query.selection.label, self._describe.selection(query.selection)
        if not result.groups:
            return Worded(
                escaped(
                    sentence(
                        self._say(
                            "nothing",
                            self._say("with", things, self._describe.condition(query.having[0], label))
                            if query.having
                            else things,
                        )
                    )
                )
            )
        rows = [
            [words.cell(Cell(key), value, label) for key, value in zip(group.keys, query.keys, strict=True)]
            + [
                self._say("mixed_units", "") if cell.mixed_units else words.cell(cell, m, label)
                for m, cell in group.measures.items()
            ]
            for group in result.groups
        ]
        headings = [words.name_of(value, label) for value in (*query.keys, *query.measures)]
        split = len(query.keys)
        lead = f"{words.listed(headings[split:])} {self._say('by', words.listed(headings[:split]))} ({things})"
        if result.total <= 2 * NAMED_IN_LEAD:
            lead += ": " + "; ".join(f"{', '.join(row[:split])} {words.listed(row[split:])}" for row in rows)
        if query.rank and query.rank.count:
            leaders = [
                f"{', '.join(row[:split])}: "
                + "; ".join(map(" ".join, zip(headings[split:], row[split:], strict=True)))
                for row in rows[: 2 * NAMED_IN_LEAD]
            ]
            lead = " ".join(
                map(sentence, [*[self._say("tie", result.total)] * (result.total > query.rank.count), *leaders])
            )
        values = [[*(_raw(Cell(key)) for key in g.keys), *map(_raw, g.measures.values())] for g in result.groups]
        shown = [self._say("shown", len(rows), words.plain(result.total))] * (result.total > len(rows))
        return Worded(
            escaped(sentence(lead)),
            [table(headings, rows), *shown],
            table=Table(columns=headings, rows=values, total=result.total),
        )

    def _sides(self, result: Sides) -> Worded:
        words, relation = self._words, result.query.relation
        label, measure = result.first.query.selection.label, result.first.query.measures[0]
        sides = (result.first, result.second)
        first, second = (side.measures[measure] for side in sides)
        things = [self._describe.selection(side.query.selection) for side in sides]
        one_each = measure.function == "avg" and measure.value and all(side.total == 1 for side in sides)
        name = words.name_of(measure.value if one_each and measure.value else measure, label)
        if first.value is None or second.value is None or first.unit != second.unit and first.value and second.value:
            return Worded(
                escaped(self._say("not_known_for", name, things[first.value is not None])), status="not_available"
            )
        texts = [words.cell(cell, measure, label) for cell in (first, second)]
        if relation == "share":
            ratio = (
                words.quantity(100 * first.value / second.value, "%")
                if second.value
                else self._say("nothing", things[1])
            )
            lead = [self._say("share", ratio, *texts)]
        else:
            gap = words.cell(Cell(abs(first.value - second.value), first.unit), measure, label)
            verdict = (
                [self._say("yes" if CLAIMS[relation](first.value, second.value) else "no")]
                if relation in CLAIMS
                else []
            )
            lead = [
                *verdict,
                *(f"{about}: {name} {text}" for about, text in zip(things, texts, strict=True)),
                self._say("difference", gap),
            ]
        headings = [words.noun(label, plural=True), name]
        data = Table(columns=headings, rows=[[things[0], first.value], [things[1], second.value]], total=len(sides))
        return Worded(
            escaped(" ".join(map(sentence, lead))), [table(headings, list(zip(things, texts, strict=True)))], table=data
        )


def _sum(result: Rows, column: Value) -> Cell:
    return Cell(round(sum(row.cells[column].value for row in result.rows), 2), result.rows[0].cells[column].unit)


def _raw(cell: Cell) -> Any:
    """A value for programs: a node is its key."""
    if isinstance(cell.value, list):
        return [_raw(item if isinstance(item, Cell) else Cell(item)) for item in cell.value]
    return cell.value["key"] if isinstance(cell.value, Node) else to_json(cell.value)
