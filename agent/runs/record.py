"""The `run` of an answer."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Intent = Literal["analysis", "support", "escalation", "general"]
CallKind = Literal["query", "source", "tool", "model"]
Verdict = Literal["pass", "fail", "unchecked"]

# Intents that get a queue and a look at the sender's records, in place of an answer.
REQUESTS = ("support", "escalation")
HIGH_PRIORITY = "high_priority"
PII_DETECTED = "pii_detected"


class Part(BaseModel):
    # A reply always has every field, and the types made from OpenAPI should say so.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class RunStep(Part):
    name: str
    start_ms: float = Field(description="From the start of the run.")
    duration_ms: float


class RunCall(RunStep):
    kind: CallKind
    arguments: dict[str, Any] | None = None
    ok: bool = True
    detail: str | None = Field(None, description="What came of it, or went wrong, in a few words.")


class ModelUsage(Part):
    model: str
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: float | None


class CheckResult(Part):
    name: str
    passed: bool
    fault: str | None = None


class RunEvaluation(Part):
    verdict: Verdict = "unchecked"
    score: float | None = Field(None, description="The share of the checks that passed.")
    checks: list[CheckResult] = Field(default_factory=list)


class RunRecord(Part):
    run_id: str
    trace_id: str = Field(description="Also that of its OpenTelemetry trace.")
    started: datetime
    duration_ms: float
    planner: str | None = Field(description="`local`, `model` or `cache`; null if nothing was planned.")
    intent: Intent
    requires_escalation: bool = False
    queue: str | None = Field(None, description="Who should take it up.")
    steps: list[RunStep] = Field(description="In the order of their starts.")
    tool_calls: list[RunCall] = Field(description="To the graph, sources, tools and models.")
    policy_flags: list[str]
    usage: list[ModelUsage] = Field(description="One for each reply of a model.")
    tokens: int | None = Field(description="Null if a provider did not say.")
    cost: float | None = Field(description="In the currency of the prices set; null if a price is unknown.")
    evaluation: RunEvaluation = Field(default_factory=RunEvaluation)
    plan_ms: float = Field(description="Spent on planning locally.")
    refresh_ms: float = Field(description="Spent waiting for sources.")
    answer_ms: float = Field(description="Spent on queries and wording.")
