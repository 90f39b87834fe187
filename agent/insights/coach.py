"""What one person should do next, and how they stand among their peers."""

from collections import deque
from collections.abc import Iterator
from itertools import tee
from statistics import median
from typing import Any

from neo4j.graph import Node

from agent.answer import Evidence
from agent.evidence import Gathering
from agent.insights.look import Look
from agent.insights.model import Action, Bar, Coaching, Standing
from agent.insights.people import NobodyError, person_named
from agent.reports.model import Column, Figure, Report, Section, Table
from agent.reports.texts import amount_of, evaluated, seen_row
from agent.wording.markdown import sentence
from companies.insights import ActionEntry
from cypher.templates import EVIDENCE
from graphdb.connection import Row

ACTIONS, MOST_BARS = 3, 8
FIRST_ROWS = 200


class CoachingSession:
    """Raises NobodyError."""

    def __init__(self, look: Look, name: str) -> None:
        if not (coach := look.declared.coach):
            raise NobodyError(look.say("no_coach"), "not_available", [])
        self._look, self._coach, self._templates = look, coach, look.declared.templates
        self._person = person = person_named(name, coach, look)
        actions, gaps = list(self._actions()), look.gaps(coach.needs)
        peers = look.rows(coach.peers)
        titles = "; ".join(f"({place}) {action.title}" for place, action in enumerate(actions, 1))
        self.coaching = Coaching(
            title=look.title(coach.title),
            lead=sentence(
                look.say("coach_lead" if actions else "coach_unsure" if gaps else "coach_idle", person, titles)
            ),
            person=person,
            definition=look.title(coach.definition),
            gaps=gaps,
            actions=actions,
            standings=[self._standing(column, peers) for column in coach.figures],
            **look.dated(),
        )

    def report(self) -> Report:
        coaching, look = self.coaching, self._look
        sections = [
            Section(f"{place}. {action.title}", [action.reason], group=coaching.person)
            for place, action in enumerate(coaching.actions, 1)
        ]
        columns = [
            Column(look.say("measure")),
            Column(coaching.person),
            *map(Column, map(look.say, ("median", "rank"))),
        ]
        rows = [
            [each.name, each.own.text, each.median.text, each.rank and look.say("rank_of", each.rank, each.among)]
            for each in coaching.standings
        ]
        chart = next((look.chart(each.name, each.bars) for each in coaching.standings), None)
        sections.append(Section(look.say("peers"), table=Table(columns, rows, len(rows)), chart=chart))
        declared = self._templates[self._coach.peers].header.columns
        figures = [
            Figure(each.name, each.own.text, each.own.value, "number", declared[name].unit)
            for name, each in zip(self._coach.figures, coaching.standings, strict=True)
        ]
        return Report(
            coaching.title,
            coaching.person,
            look.words.code,
            coaching.lead,
            figures,
            assumptions=[coaching.definition],
            gaps=coaching.gaps,
            sections=sections,
        )

    def _actions(self) -> Iterator[Action]:
        """Each kind, by priority, offers its first row; then its second, and so on."""
        look, coach = self._look, self._coach
        kinds = sorted(coach.actions.items(), key=lambda each: each[1].priority)
        seen = tee(((row, self._seen(row)) for row in self._rows()), len(kinds))
        waiting = deque((kind, self._occasions(entry, each)) for (kind, entry), each in zip(kinds, seen, strict=True))
        chosen: dict[object, tuple[str, Row]] = {}
        while waiting and len(chosen) < ACTIONS:
            kind, occasions = waiting.popleft()
            if row := next((row for row in occasions if row[coach.one_per] not in chosen), None):
                chosen[row[coach.one_per]] = kind, row
                waiting.append((kind, occasions))
        for kind, row in sorted(chosen.values(), key=lambda each: coach.actions[each[0]].priority):
            entry, context = coach.actions[kind], self._seen(row)
            yield Action(
                kind=kind,
                title=look.text(entry.title, context),
                reason=look.text(entry.reason, context),
                follow_ups=look.follow_ups(entry.follow_ups, context),
                evidence=self._evidence(entry, row),
            )

    def _rows(self) -> Iterator[Row]:
        """The first few mostly hold an occasion of each kind, and thousands are slow to fetch."""
        first = self._look.rows(self._coach.template, self._person, FIRST_ROWS)
        yield from first
        if len(first) == FIRST_ROWS:
            # From the start again, since rows that tie may come in another order.
            yield from self._look.rows(self._coach.template, self._person)

    def _occasions(self, entry: ActionEntry, rows: Iterator[tuple[Row, Row]]) -> Iterator[Row]:
        return (row for row, seen in rows if evaluated(entry.when, seen, self._look.words))

    def _seen(self, row: Row) -> Row:
        return seen_row(row, self._templates[self._coach.template], self._look.words)

    def _evidence(self, entry: ActionEntry, row: Row) -> Evidence:
        """The row also holds what other kinds of action rest on."""
        own = Gathering()
        nodes = [row[column] for column in entry.rests_on]
        ignored = [row[column] for column in row if column not in (*entry.rests_on, EVIDENCE)]
        apart = {node.element_id for node in _flat(ignored) if isinstance(node, Node)}
        edges = [
            edge
            for edge in _flat(row[EVIDENCE])
            if edge is not None and apart.isdisjoint(end.element_id for end in edge.nodes)
        ]
        for gathering in (own, self._look.gathering):
            gathering.add(nodes, first=True)
            gathering.add(edges)
        return self._look.evidence(own)

    def _standing(self, column: str, peers: list[Row]) -> Standing:
        look, declared = self._look, self._templates[self._coach.peers].header.columns[column]

        def bar(name: str, value: float | None) -> Bar:
            amount = amount_of(value, declared.unit, declared.type, look.words)
            return Bar(name=name, value=value, text=look.words.plain(None) if amount is None else amount.text)

        known = {row["person"]: row[column] for row in peers if row[column] is not None}
        own, others = known.get(self._person), [value for name, value in known.items() if name != self._person]
        ranked = sorted(known, key=lambda name: -known[name])
        shown = [name for place, name in enumerate(ranked) if place < MOST_BARS or name == self._person]
        return Standing(
            name=look.title(self._coach.figures[column]),
            own=bar(self._person, own),
            median=bar(look.say("median"), median(others) if others else None),
            rank=None if own is None else 1 + sum(value > own for value in others),
            among=len(known),
            bars=[bar(name, known[name]) for name in shown],
        )


def _flat(values: list[Any]) -> Iterator[Any]:
    for value in values:
        yield from _flat(value) if isinstance(value, list) else [value]
