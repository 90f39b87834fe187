"""What a model may propose beside a plain plan, and how each is answered. No word of the answer is the model's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from agent.answer import Answer, RanQuery, Table
from agent.answering import Answering
from agent.areas import area_of_query
from agent.doubts import doubts_about
from agent.planner.outcomes import DocumentQuestion, Plan
from agent.planner.planner import Planned
from agent.results import Rows, for_programs, native, node_ids
from agent.wording import notes
from agent.wording.describer import Describer
from agent.wording.markdown import escaped, sentence, table
from agent.wording.reading import reading_of
from agent.wording.results import tell
from agent.wording.worded import ROWS_IN_A_LEAD
from cypher import bounded
from cypher.plan import Listing

FIGURE_NAMES = "abcd"


@dataclass(frozen=True)
class Search(DocumentQuestion):
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Calculation(Plan):
    """Each query gives one figure, which the formula knows by a letter."""

    formula: str
    evaluate: Callable[[dict[str, float]], float] = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class ModelQuery(Plan):
    """Its queries are not run: they say what the Cypher reads, so that it is refreshed."""

    cypher: str
    headings: tuple[str, ...]
    read: Callable[[], bounded.Rows] = field(compare=False)


class ModelAnswering(Answering):
    def _answer(self, question: str, planned: Planned) -> Answer:
        match outcome := planned.outcome:
            case Search():
                return super()._answer(outcome.words, planned)
            case ModelQuery():
                return self._query(outcome)
        return super()._answer(question, planned)

    def _plan(self, plan: Plan, planned: Planned) -> Answer:
        return self._calculation(plan) if isinstance(plan, Calculation) else super()._plan(plan, planned)

    def _calculation(self, plan: Calculation) -> Answer:
        run, words, catalogue = self._run, self._words, self._knowledge.catalogue
        results = [result for query in plan.queries if isinstance(result := run.result(query), Rows)]
        doubts = [doubt for query in plan.queries for doubt in doubts_about(query, run, catalogue, self._schema)]
        found, area = self._complete(), area_of_query(plan.queries[0], self._schema)
        if found.missing:
            return self._not_found(found, area)
        figures = dict(zip(FIGURE_NAMES, map(_figure, results), strict=False))
        outcome, describer = plan.evaluate(figures), Describer(words, found.named)
        told = [f"- {name}: {tell(result, describer).lead}" for name, result in zip(figures, results, strict=True)]
        inputs = words.listed([f"{name} = {words.quantity(figure)}" for name, figure in figures.items()])
        lead = words.say("model_calculated", words.quantity(outcome), plan.formula, inputs)
        answer = self._reply(
            [escaped(lead), "\n".join(told), escaped(" ".join(notes.gaps(doubts, describer)))], "answered", area
        )
        answer.reading = f"{reading_of(plan.queries, describer)} {words.say('model_formula', plan.formula)}"
        answer.table = Table(columns=[*figures, plan.formula], rows=[[*figures.values(), outcome]], total=1)
        return answer

    def _query(self, query: ModelQuery) -> Answer:
        words, gathering = self._words, self._run.gathering
        gathering.queries.append(RanQuery(cypher=query.cypher, parameters={}))
        read = query.read()
        rows = [native(row) for row in read.raw]
        if read.cut or not any(value not in (None, 0, []) for row in rows for value in row):
            raise ValueError("it found too much to show" if read.cut else "it found nothing, which proves nothing")
        gathering.add(rows, first=True)
        gathering.labels.update(each.selection.label for each in query.queries if isinstance(each, Listing))
        texts = [[words.plain(value) for value in row] for row in rows]
        said = [", ".join(map(partial(words.say, "being"), query.headings, row)) for row in texts[:ROWS_IN_A_LEAD]]
        more = [words.say("more", len(rows) - len(said))] * (len(rows) > len(said))
        lead = escaped(words.say("model_query_found", sentence("; ".join([*said, *more]))))
        blocks = [lead, table(query.headings, texts) if len(rows) > 1 else "", escaped(words.say("model_query"))]
        answer = self._reply(blocks, "answered", area_of_query(query.queries[0], self._schema))
        answer.basis = "model_query"
        nodes = list(map(node_ids, rows))
        answer.table = Table(columns=list(query.headings), rows=for_programs(rows), total=len(rows), nodes=nodes)
        return answer


def _figure(result: Rows) -> float:
    query = result.query
    cells = list(result.measures.values()) if query.measures else result.column(query.columns[0])
    value: Any = cells[0].value if len(cells) == 1 and result.total else None
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("each figure must be one known number")
    return value
