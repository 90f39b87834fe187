"""A declared card, from its template's rows."""

from collections import defaultdict
from typing import Any

from agent.evidence import Gathering
from agent.insights.look import Look, Row
from agent.insights.model import Bar, Card, Level
from agent.reports.model import Figure, Section, Table
from agent.reports.tables import sum_of, table_of_template
from agent.reports.texts import Amount, amount_of, seen_row
from agent.results import TemplateRows
from agent.running import ROWS_BEHIND_A_FIGURE
from agent.wording.markdown import capitalised, sentence
from companies.insights import JUDGED, CardEntry

MOST_BARS = 5
# So that every card has a part in the evidence of the whole.
ROWS_IN_THE_WHOLE = 4


class DeclaredCard:
    def __init__(self, name: str, entry: CardEntry, look: Look) -> None:
        self._name, self._entry, self._look, self._words = name, entry, look, look.words
        self._template = look.words.company.insights.templates[entry.template]
        rows = look.rows(entry.template)
        self._rows = [row for row in rows if row.get(JUDGED, True)]
        self._unjudged = [row for row in rows if not row.get(JUDGED, True)]
        self._headings = {column: look.title(titles) for column, titles in entry.headings.items()}

    def card(self) -> Card:
        entry, look, rows = self._entry, self._look, self._rows
        gaps = self._gaps()
        level: Level = entry.level if rows else "unknown" if gaps else "clear"
        card = Card(
            name=self._name,
            title=look.title(entry.title),
            level=level,
            figure=look.say(level),
            count=None if gaps else 0,
            headline=sentence(look.say("cannot_tell")) if gaps else look.title(entry.clear),
            definition=look.title(entry.definition),
            gaps=gaps,
            evidence=look.evidence(self._gathered()),
        )
        if not rows:
            return card
        count = len(self._groups(entry.counts)) if entry.counts else len(rows)
        total = self._sum(rows, entry.total) if entry.total else None
        context = {
            "count": count,
            "rows": len(rows),
            "total": total,
            "first": seen_row(rows[0], self._template, look.words),
        }
        card.count, card.total, card.figure = count, total, look.words.plain(count) if total is None else total.text
        card.headline, card.follow_ups = look.text(entry.headline, context), look.follow_ups(entry.follow_ups, context)
        card.breakdown, card.bars = self._bars(entry.by) if entry.by else ("", [])
        card.excerpt = look.excerpt(self._table(rows[:ROWS_BEHIND_A_FIGURE])).model_copy(update={"total": len(rows)})
        return card

    def section(self, card: Card) -> Section:
        return section_of(card, self._table(self._rows) if self._rows else None, self._look)

    def figure(self, card: Card) -> Figure:
        if card.total is None or not self._entry.total:
            return Figure(card.title, card.figure, card.count, "integer")
        column = self._table([]).columns[list(self._headings).index(self._entry.total)]
        return Figure(card.title, card.figure, float(card.total), column.type, column.unit)

    def _table(self, rows: list[Row]) -> Table:
        summed = [*filter(None, [self._entry.total])]
        return table_of_template(
            TemplateRows(self._template, rows), self._words, list(self._headings), self._headings, summed
        )

    def _gaps(self) -> list[str]:
        look, total, plain = self._look, self._entry.total, self._words.plain
        gaps = list(dict.fromkeys(look.gaps(self._entry.needs)))
        if count := len(self._unjudged):
            gaps.append(sentence(look.say("unjudged_one" if count == 1 else "unjudged", plain(count))))
        if total and (blank := sum(row[total] is None for row in self._rows)):
            gaps.append(sentence(look.say("no_total", plain(blank), plain(len(self._rows)))))
        return gaps

    def _gathered(self) -> Gathering:
        """With no findings, the evidence is what could not be judged."""
        rows, gathering = self._rows or self._unjudged, Gathering()
        for taker, most in ((gathering, ROWS_BEHIND_A_FIGURE), (self._look.gathering, ROWS_IN_THE_WHOLE)):
            for row in rows[:most]:
                taker.add([row[column] for column in self._headings], first=True)
                taker.add(row.values())
            taker.note((), (), self._template.header.subject, truncated=len(rows) > most)
        return gathering

    def _sum(self, rows: list[Row], column: str) -> Amount | None:
        declared = self._template.header.columns[column]
        return amount_of(sum_of(TemplateRows(self._template, rows), column), declared.unit, declared.type, self._words)

    def _shown(self, row: Row, column: str) -> str:
        """As the table gives it."""
        [[content]] = table_of_template(TemplateRows(self._template, [row]), self._words, [column]).rows
        return capitalised(self._words.plain(content))

    def _groups(self, column: str) -> dict[Any, list[Row]]:
        """A row with a list there is in the group of each item."""
        groups = defaultdict(list)
        for row in self._rows:
            for value in row[column] if isinstance(row[column], list) else [row[column]]:
                groups[value].append(row)
        return groups

    def _bars(self, by: str) -> tuple[str, list[Bar]]:
        look, measure, column = self._look, self._entry.measure, self._template.header.columns[by]
        groups, bars = self._groups(by), []
        declared = [each for each in column.words if each in groups]
        for value in dict.fromkeys([*declared, *groups]):
            size = self._sum(groups[value], measure) if measure else len(groups[value])
            name = self._shown(groups[value][0] | {by: value}, by)
            bars.append(Bar(name=name, value=size, text=getattr(size, "text", self._words.plain(size))))
        title = look.title(self._entry.breakdown)
        if column.words:  # they are declared in their order, and are few
            return title, bars
        bars.sort(key=lambda bar: (-(bar.value or 0), bar.name))
        cut = look.say("first_bars", title, MOST_BARS, self._words.plain(len(bars)))
        return cut if len(bars) > MOST_BARS else title, bars[:MOST_BARS]


def section_of(card: Card, table: Table | None, look: Look) -> Section:
    notes = [card.headline, *card.gaps, look.say("definition", card.definition)]
    return Section(
        card.title, notes, table=table, chart=look.chart(card.breakdown, card.bars), mark=look.say(card.level)
    )
