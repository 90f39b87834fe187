"""For each thing that an ambiguous question may mean, the question that settles on it."""

import re
from collections.abc import Iterator
from datetime import date

from agent.answer import Answer, Choice
from agent.planner.outcomes import ChangeQuestion, Decline, Outcome, Plan, ReportRequest
from agent.planner.planner import Planned, Planner
from agent.wording.declines import MOST_CANDIDATES
from agent.wording.words import Words
from cypher.plan import Listing, Named, Selection
from cypher.walk import parts
from graphdb.schema import node_id


class Choices:
    """Each question is planned as the next turn will be, and offered only if it is then about that one thing."""

    def __init__(self, question: str, planned: Planned, planner: Planner, words: Words, today: date) -> None:
        self._question, self._planned = question, planned
        self._planner, self._words, self._today = planner, words, today

    def offered(self, answer: Answer) -> list[Choice]:
        match self._planned.outcome:
            case Decline("several", (said,), candidates=candidates):
                return [each for key, name in candidates[:MOST_CANDIDATES] for each in self._of_name(said, key, name)]
            case Plan((Listing(intent="the") as asked,)):
                return list(self._of_rows(asked, answer))
        return []

    def _of_name(self, said: str, key: str, name: str) -> Iterator[Choice]:
        question = _with_key(self._question, said, key)
        if label := self._label_named(self._next(question), key):
            yield Choice(id=node_id(label, key), label=label, key=key, name=name, question=question)

    def _of_rows(self, asked: Listing, answer: Answer) -> Iterator[Choice]:
        nodes = {node.id: node for node in answer.evidence.nodes}
        rows = answer.table.nodes[:MOST_CANDIDATES] if answer.table else []
        names = [each.words for each in asked.selection.where if isinstance(each, Named)]
        for node in (nodes[row[0]] for row in rows if row[0] in nodes):
            questions = [
                *(_with_key(self._question, said, node.key) for said in names),
                self._words.say("choice", node.key),
            ]
            if question := next((each for each in questions if self._asks_the_same(each, asked, node.key)), None):
                yield Choice(id=node.id, label=node.label, key=node.key, name=node.name, question=question)

    def _asks_the_same(self, question: str, asked: Listing, key: str) -> bool:
        match self._next(question):
            case Plan((Listing(Selection(asked.selection.label, where)) as chosen,)):
                return Named((key,)) in where and (chosen.columns, chosen.verdict) == (asked.columns, asked.verdict)
        return False

    def _label_named(self, outcome: Outcome, key: str) -> str | None:
        match outcome:
            case Plan(queries):
                return next((label for part, label in parts(queries) if part == Named((key,))), None)
            case ReportRequest(_, Named(keys), label) if key in keys:
                return label
            case ChangeQuestion(label=label, keys=keys) if key in keys:
                return label
        return None

    def _next(self, question: str) -> Outcome:
        return self._planner.plan(question, self._today, self._planned).outcome


def _with_key(question: str, said: str, key: str) -> str:
    spelled = r"\W*".join(map(re.escape, re.findall(r"\w+", said)))
    return re.sub(rf"\b{spelled}\b", lambda _: key, question, flags=re.IGNORECASE) if spelled else question
