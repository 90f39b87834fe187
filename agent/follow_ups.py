"""Questions to offer after an answer: those that the company declares for the nodes that it is about."""

import re
from datetime import date

from agent.answer import Answer, Node
from agent.planner.outcomes import Plan
from agent.planner.planner import Planned, Planner
from agent.suggestions import MOST_SUGGESTIONS
from companies.company import Company
from cypher.plan import Named, Query
from cypher.walk import parts, rewrite
from graphdb.schema import node_id


class FollowUps:
    """Planning them for every answer would slow it, so each is planned once for each form of key."""

    def __init__(self, company: Company, planner: Planner) -> None:
        self._company, self._planner = company, planner
        self._plans: dict[str, tuple[Query, ...] | None] = {}

    def after(self, planned: Planned, answer: Answer, today: date) -> list[str]:
        vocabulary = self._company.vocabularies.get(planned.code)
        if not vocabulary or not isinstance(planned.outcome, Plan):
            return []
        asked = planned.outcome.queries
        offered: list[str] = []
        for node in _subjects(asked, answer):
            useless = (None, _about_any(asked, node.key))
            questions = vocabulary.questions_about(node.label, node.key)
            offered += [question for question in questions if self._plan(question, node, today) not in useless]
        return offered[:MOST_SUGGESTIONS]

    def _plan(self, question: str, node: Node, today: date) -> tuple[Query, ...] | None:
        # A key with no digit may also be a word, so it is a form of its own.
        form = re.sub(r"[A-Z]", "A", re.sub(r"\d", "0", node.key)) if re.search(r"\d", node.key) else node.key
        memo = f"{node.label} {question.replace(node.key, form)}"
        if memo not in self._plans:
            outcome = self._planner.plan(question, today).outcome
            self._plans[memo] = _about_any(outcome.queries, node.key) if isinstance(outcome, Plan) else None
        return self._plans[memo]


def _subjects(asked: tuple[Query, ...], answer: Answer) -> list[Node]:
    """What the question named, and the first row; the row first, if it is the only one."""
    named = [
        node_id(label, part.keys[0]) for part, label in parts(asked) if isinstance(part, Named) and len(part.keys) == 1
    ]
    rows = answer.table.nodes if answer.table else []
    first = rows[0][:1] if rows else []
    nodes = {node.id: node for node in answer.evidence.nodes}
    ids = dict.fromkeys(first + named if len(rows) == 1 else named + first)
    return [nodes[each] for each in list(ids)[:2] if each in nodes]


def _about_any(queries: tuple[Query, ...], key: str) -> tuple[Query, ...]:
    return rewrite(queries, lambda part: Named(()) if part == Named((key,)) else part)
