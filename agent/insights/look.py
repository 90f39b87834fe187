"""One look at the graph for insights: what the cards and the coach share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from agent.answer import Evidence
from agent.charts.chart import Point, Spec
from agent.charts.fitting import bar_chart
from agent.evidence import Found, Gathering
from agent.insights.findings import Finding
from agent.insights.model import Bar, Excerpt
from agent.insights.phrases import say
from agent.insights.tally import Tally
from agent.knowledge import Knowledge
from agent.planner.outcomes import ChangeQuestion, Plan
from agent.reports.model import Table
from agent.reports.tables import texts_of
from agent.reports.texts import rendered
from agent.running import ROWS_BEHIND_A_FIGURE
from agent.wording import notes
from agent.wording.markdown import sentence
from agent.wording.words import Words
from companies.insights import Insights, Questions
from companies.texts import title_in
from graphdb.connection import Graph, Row
from ingest.visit import Ages


@dataclass
class Look:
    """It is void unless the graph's revision in `found` is still that of `knowledge`. `gathering` is of the whole."""

    graph: Graph
    knowledge: Knowledge
    words: Words
    today: date
    ages: Ages = field(default_factory=Ages)
    gathering: Gathering = field(default_factory=Gathering)
    found: Found | None = None

    @property
    def declared(self) -> Insights:
        return self.words.company.insights

    def say(self, phrase: str, *parts: object) -> str:
        return say(self.words.code, phrase, *parts)

    def title(self, titles: Mapping[str, str]) -> str:
        return title_in(self.words.code, titles)

    def text(self, texts: Mapping[str, str], context: Mapping[str, Any]) -> str:
        return rendered(self.title(texts), context, self.words)

    def rows(self, template: str, person: str | None = None, limit: int | None = None) -> list[Row]:
        return self._noted(self.knowledge.findings.rows(template, self.today, person, limit), template)

    def tally(self, card: str) -> Tally:
        [record] = self._noted(self.knowledge.findings.tally(card, self.today), self.declared.cards[card].template)
        return Tally.of(record)

    def evidence(self, gathering: Gathering) -> Evidence:
        return gathering.complete(self.graph, self.words.company.schema, self.ages).evidence

    def complete(self) -> Found:
        self.found = self.found or self.gathering.complete(self.graph, self.words.company.schema, self.ages)
        return self.found

    def dated(self) -> dict[str, Any]:
        """The fields that tell the data's age. Nothing may be read after this."""
        found = self.complete()
        warnings = list(notes.ages(found, self.words))
        return {"today": self.today, "sources": found.sources, "as_of": found.as_of, "warnings": warnings}

    def gaps(self, needs: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self._gap, needs))))

    def follow_ups(self, declared: Questions, context: Mapping[str, Any]) -> list[str]:
        return self.answerable(rendered(each, context, self.words) for each in declared.get(self.words.code, ()))

    def answerable(self, questions: Iterable[str]) -> list[str]:
        outcomes = {each: self.knowledge.planner.plan(each, self.today).outcome for each in questions}
        return [
            question
            for question, outcome in outcomes.items()
            if isinstance(outcome, ChangeQuestion) or (isinstance(outcome, Plan) and not outcome.tenuous)
        ]

    def excerpt(self, table: Table) -> Excerpt:
        rows = texts_of(table, self.words, ROWS_BEHIND_A_FIGURE)
        columns, is_numeric = [each.heading for each in table.columns], [each.is_numeric for each in table.columns]
        return Excerpt(columns=columns, is_numeric=is_numeric, rows=rows, total=table.count)

    def chart(self, title: str, bars: Sequence[Bar]) -> Spec | None:
        return bar_chart(title, [Point(bar.name, bar.value, bar.text) for bar in bars], self.words)

    def _gap(self, need: str) -> str | None:
        catalogue, words, (label, _, name) = self.knowledge.catalogue, self.words, need.partition(".")
        things = words.noun(label, plural=True)
        if label in catalogue.empty:
            return sentence(self.say("lacking", things))
        if (label, name) in catalogue.never_known | catalogue.partly_known:
            phrase = "lacking" if (label, name) in catalogue.never_known else "partly_lacking"
            return sentence(self.say(phrase, words.say("of", words.property_name(label, name), things)))
        return None

    def _noted(self, finding: Finding, template: str) -> list[Row]:
        self.gathering.queries += finding.queries
        self.gathering.labels |= self.declared.templates[template].statement.labels
        return finding.rows
