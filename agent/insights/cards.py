"""A declared card, from its template's findings."""

from dataclasses import replace

from agent.evidence import Gathering
from agent.insights.look import Look
from agent.insights.model import Bar, Card, Level
from agent.reports.model import Figure, Table
from agent.reports.tables import table_of_template
from agent.reports.texts import Amount, amount_of, seen_row
from agent.results import TemplateRows
from agent.wording.markdown import capitalised, sentence
from companies.insights import JUDGED
from graphdb.connection import Row

MOST_BARS = 5
# So that every card has a part in the evidence of the whole.
ROWS_IN_THE_WHOLE = 4


class DeclaredCard:
    def __init__(self, name: str, look: Look) -> None:
        self._name, self._entry, self._look, self._words = name, look.declared.cards[name], look, look.words
        self._template, self._tally = look.declared.templates[self._entry.template], look.tally(name)
        self._headings = {column: look.title(titles) for column, titles in self._entry.headings.items()}

    def card(self) -> Card:
        entry, look, tally, gaps = self._entry, self._look, self._tally, self._gaps()
        level: Level = entry.level if tally.rows else "unknown" if gaps else "clear"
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
        if not tally.rows:
            return card
        total = self._amount(tally.total, entry.total) if entry.total else None
        first = seen_row(tally.first[0], self._template, look.words)
        context = {"count": tally.count, "rows": tally.rows, "total": total, "first": first}
        card.count, card.total = tally.count, total
        card.figure = look.words.plain(tally.count) if total is None else total.text
        card.headline, card.follow_ups = look.text(entry.headline, context), look.follow_ups(entry.follow_ups, context)
        card.breakdown, card.bars = self._bars(entry.by) if entry.by else ("", [])
        card.excerpt = look.excerpt(replace(self._table(tally.first), count=tally.rows))
        return card

    def whole_table(self) -> Table | None:
        tally = self._tally
        if tally.rows > len(tally.first):
            return self._table([row for row in self._look.rows(self._entry.template) if row.get(JUDGED, True)])
        return self._table(tally.first) if tally.rows else None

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
        look, tally, plain = self._look, self._tally, self._words.plain
        gaps = look.gaps(self._entry.needs)
        if tally.unjudged:
            gaps.append(
                sentence(look.say("unjudged_one" if tally.unjudged == 1 else "unjudged", plain(tally.unjudged)))
            )
        if tally.blanks:
            gaps.append(sentence(look.say("no_total", plain(tally.blanks), plain(tally.rows))))
        return gaps

    def _gathered(self) -> Gathering:
        """With no findings, the evidence is what could not be judged."""
        tally, gathering = self._tally, Gathering()
        for taker, rows in ((gathering, tally.first), (self._look.gathering, tally.first[:ROWS_IN_THE_WHOLE])):
            for row in rows:
                taker.add([row[column] for column in self._headings], first=True)
                taker.add(row.values())
            taker.note((), (), self._template.header.subject, truncated=(tally.rows or tally.unjudged) > len(rows))
        return gathering

    def _amount(self, number: float | None, column: str) -> Amount | None:
        declared = self._template.header.columns[column]
        return amount_of(number, declared.unit, declared.type, self._words)

    def _bar(self, by: str, value: object) -> Bar:
        """Named as the table gives the value."""
        [[name]] = table_of_template(TemplateRows(self._template, [{by: value}]), self._words, [by]).rows
        size, measure, plain = self._tally.bars[value], self._entry.measure, self._words.plain
        amount = self._amount(size, measure) if measure else None
        return Bar(name=capitalised(plain(name)), value=size, text=plain(size) if amount is None else amount.text)

    def _bars(self, by: str) -> tuple[str, list[Bar]]:
        look, sizes, column = self._look, self._tally.bars, self._template.header.columns[by]
        declared = [each for each in column.words if each in sizes]
        bars = [self._bar(by, value) for value in dict.fromkeys([*declared, *sizes])]
        title = look.title(self._entry.breakdown)
        if column.words:  # they are declared in their order, and are few
            return title, bars
        bars.sort(key=lambda bar: (-(bar.value or 0), bar.name))
        cut = look.say("first_bars", title, MOST_BARS, self._words.plain(len(bars)))
        return cut if len(bars) > MOST_BARS else title, bars[:MOST_BARS]
