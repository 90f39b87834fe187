"""A run as it is kept, and as `/runs` returns it."""

from datetime import datetime
from typing import Any

from pydantic import Field

from agent.answer import MAX_QUESTION_LENGTH, Answer, Evidence, RanQuery, Status
from agent.asker import Asker
from agent.privacy import masked
from agent.runs.record import Intent, ModelUsage, Part, RunCall, RunEvaluation, RunStep
from agent.runs.trace import Trace
from store.run_writer import Row
from store.runs import RunSummary, State

# Reaches past the end of a number that the longest question would cut in two.
LONGEST_READ = MAX_QUESTION_LENGTH + 200
LONGEST_KEPT = 4000
MOST_TOKENS = 10**9


class RunReport(Part):
    """The fields of an answer's `run`, with the question and the answer. Until it has finished, most are null."""

    run_id: str
    trace_id: str
    state: State = Field(description="`failed` if its server stopped before it finished.")
    started: datetime
    tenant: str
    channel: str | None = None
    question: str
    answer: str | None = None
    answer_truncated: bool = Field(False, description="Only the answer to a run that was posted is always kept whole.")
    format: str | None = None
    status: Status | None = None
    basis: str | None = None
    reading: str | None = None
    sources: list[str] = Field([])
    queries: list[RanQuery] = Field([])
    evidence: Evidence | None = Field(None, description="Kept only for a run that was posted.")
    intent: Intent | None = None
    requires_escalation: bool | None = None
    queue: str | None = None
    planner: str | None = None
    duration_ms: float | None = None
    steps: list[RunStep] = Field([])
    tool_calls: list[RunCall] = Field([])
    policy_flags: list[str] = Field([])
    usage: list[ModelUsage] = Field([])
    tokens: int | None = None
    cost: float | None = None
    evaluation: RunEvaluation | None = None


def unfinished(trace: Trace, question: str, asker: Asker) -> RunReport:
    return RunReport(
        run_id=trace.run_id,
        trace_id=trace.trace_id,
        state="running",
        started=trace.started,
        tenant=asker.tenant,
        channel=trace.channel,
        question=masked(question[:LONGEST_READ])[:MAX_QUESTION_LENGTH],
        policy_flags=trace.flags,
        queue=trace.queue,
    )


def finished(trace: Trace, question: str, asker: Asker, answer: Answer) -> RunReport:
    assert answer.run
    is_posted = trace.channel is not None
    told: dict[str, Any] = {
        "state": "finished",
        "answer": answer.answer if is_posted else answer.answer[:LONGEST_KEPT],
        "answer_truncated": not is_posted and len(answer.answer) > LONGEST_KEPT,
        "evidence": answer.evidence if is_posted else None,
    }
    told |= {name: getattr(answer, name) for name in ("status", "format", "basis", "reading", "sources", "queries")}
    told |= {name: value for name, value in vars(answer.run).items() if name in RunReport.model_fields}
    return unfinished(trace, question, asker).model_copy(update=told)


def row_of(report: RunReport, asker: Asker) -> Row:
    fields = vars(report) | {"verdict": report.evaluation and report.evaluation.verdict}
    # The count is a provider's word, and one that the store refused would hold up every later run.
    fields["tokens"] = report.tokens and max(0, min(report.tokens, MOST_TOKENS))
    listed = {name: fields[name] for name in RunSummary.__annotations__}
    return listed | {"owner": asker.owner, "alive_until": None, "report": report.model_dump(mode="json")}
