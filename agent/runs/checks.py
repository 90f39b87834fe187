"""The checks that every run gets. Each returns what is wrong, or None."""

import re
from collections.abc import Callable
from typing import NamedTuple

from agent.answer import Answer
from agent.asker import Asker
from agent.privacy import find_secret_number
from agent.runs.record import HIGH_PRIORITY, CheckResult, RunEvaluation, RunRecord
from companies.support import HUMAN_REVIEW

KEY = re.compile(r"\b[A-Z]{2,}(?:-[A-Z\d]+)*-\d+\b")


class Case(NamedTuple):
    question: str
    """As it was asked, so a fault must not quote it."""
    asker: Asker
    answer: Answer
    run: RunRecord


def grounded(case: Case) -> str | None:
    """Evidence that was cut short may lack a key that the rows held."""
    answer = case.answer
    if answer.status != "answered" or answer.basis == "outside" or answer.format != "markdown":
        return None
    named = set(KEY.findall(answer.answer.partition("\n\n")[0]))
    if named:
        named -= {node.key for node in answer.evidence.nodes}
    if not named or answer.evidence.truncated:
        return None
    held = case.question.upper() + answer.model_dump_json(include={"evidence", "table", "queries", "sources"})
    # A quoted passage is longer than the part of its document that evidence shows.
    is_quoted = not answer.queries and answer.evidence.nodes
    missing = [] if is_quoted else sorted(named - set(KEY.findall(held)))
    return f"No result holds {', '.join(missing)}." if missing else None


def evidence_present(case: Case) -> str | None:
    answer = case.answer
    if answer.status != "answered" or answer.basis != "verified":
        return None
    if answer.table and any(answer.table.nodes) and not answer.evidence.nodes:
        return "Its rows name records, but there is no evidence."
    return "It ran queries, but names no source." if answer.queries and not answer.sources else None


def fresh(case: Case) -> str | None:
    late = sorted({call.name for call in case.run.tool_calls if call.kind == "source" and not call.ok})
    if late:
        return f"{', '.join(late)} was due, and could not be read in time."
    return "A source that it read failed its last check." if case.answer.stale else None


def policy_kept(case: Case) -> str | None:
    answer = case.answer
    if answer.basis == "model_query" and not case.asker.may_query:
        return "A model wrote Cypher for someone who may not query."
    if answer.basis == "outside" and (answer.evidence.nodes or answer.queries):
        return "Knowledge from outside is mixed with the company's facts."
    if case.run.tool_calls and find_secret_number(case.question):
        return "A question with a card or identity number was acted on."
    return None


def escalation_right(case: Case) -> str | None:
    run = case.run
    is_due = run.intent == "escalation" or HIGH_PRIORITY in run.policy_flags
    if is_due and not (run.requires_escalation and run.queue == HUMAN_REVIEW):
        return f"It needs a person, but did not go to {HUMAN_REVIEW}."
    if not is_due and (run.requires_escalation or run.queue == HUMAN_REVIEW):
        return "It was escalated for no reason."
    return None


def routing_right(case: Case) -> str | None:
    run, answer = case.run, case.answer
    if run.intent == "support" and not run.queue:
        return "A request for support has no queue."
    if run.intent != "general" and answer.basis == "outside":
        return "A question about the company was answered from outside."
    if run.intent == "general" and answer.status == "answered" and answer.evidence.nodes:
        return "A general question was answered with the company's records."
    return None


CHECKS: list[Callable[[Case], str | None]] = [
    grounded,
    evidence_present,
    fresh,
    policy_kept,
    escalation_right,
    routing_right,
]


def evaluate(case: Case) -> RunEvaluation:
    faults = {check.__name__: check(case) for check in CHECKS}
    results = [CheckResult(name=name, passed=fault is None, fault=fault) for name, fault in faults.items()]
    score = sum(result.passed for result in results) / len(results)
    return RunEvaluation(verdict="pass" if score == 1 else "fail", score=round(score, 2), checks=results)
