"""Noting what happens while one question is answered."""

import json
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from operator import attrgetter
from time import perf_counter
from typing import Any, TypeVar

from opentelemetry.trace import INVALID_SPAN, Span

from agent.runs.record import CallKind, Intent, ModelUsage, RunCall, RunRecord, RunStep

Amount = TypeVar("Amount", int, float)
_by_start = attrgetter("start_ms")


class Trace:
    """One for each question. Threads that work on the same question may share it."""

    def __init__(self) -> None:
        self.run_id, self.trace_id = secrets.token_hex(12), secrets.token_hex(16)
        self.started, self._began = datetime.now(UTC), perf_counter()
        self.span: Span = INVALID_SPAN
        self.channel: str | None = None
        """Only a posted run has one."""
        self.planner: str | None = None
        self.intent: Intent = "general"
        self.queue: str | None = None
        self.requires_escalation = False
        self.flags: list[str] = []
        self._steps: list[RunStep] = []
        self._calls: list[RunCall] = []
        self._usage: list[ModelUsage] = []

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Names leave the process in spans and metrics, so none may hold a user's words."""
        began = perf_counter()
        try:
            yield
        finally:
            spent = perf_counter() - began
            self._steps.append(RunStep(name=name, start_ms=_ms(began - self._began), duration_ms=_ms(spent)))

    def called(
        self,
        kind: CallKind,
        name: str,
        seconds: float = 0,
        *,
        arguments: dict[str, Any] | None = None,
        ok: bool = True,
        detail: str | None = None,
    ) -> None:
        """Note a call that has just ended, after so many `seconds`."""
        start_ms = max(_ms(perf_counter() - seconds - self._began), 0)
        self._calls.append(
            RunCall(
                kind=kind,
                name=name,
                start_ms=start_ms,
                duration_ms=_ms(seconds),
                arguments=arguments and _plain(arguments),
                ok=ok,
                detail=detail and _plain(detail),
            )
        )

    def flag(self, name: str) -> None:
        if name not in self.flags:
            self.flags.append(name)

    def used(self, model: str, prompt_tokens: int | None, completion_tokens: int | None, cost: float | None) -> None:
        """None is unknown."""
        usage = ModelUsage(model=model, prompt_tokens=prompt_tokens, completion_tokens=completion_tokens, cost=cost)
        self._usage.append(usage)

    def record(self) -> RunRecord:
        """As it stands, not yet checked."""
        usage = list(self._usage)
        return RunRecord(
            run_id=self.run_id,
            trace_id=self.trace_id,
            started=self.started,
            duration_ms=_ms(perf_counter() - self._began),
            planner=self.planner,
            intent=self.intent,
            requires_escalation=self.requires_escalation,
            queue=self.queue,
            steps=sorted(self._steps, key=_by_start),
            tool_calls=sorted(self._calls, key=_by_start),
            policy_flags=self.flags,
            usage=usage,
            tokens=total(count for each in usage for count in (each.prompt_tokens, each.completion_tokens)),
            cost=total(each.cost for each in usage),
            plan_ms=self._spent_on("plan"),
            refresh_ms=self._spent_on("refresh"),
            answer_ms=self._spent_on("answer"),
        )

    def _spent_on(self, name: str) -> float:
        return round(sum(step.duration_ms for step in self._steps if step.name == name), 2)


def total(amounts: Iterable[Amount | None]) -> Amount | None:
    whole: Amount = 0
    for amount in amounts:
        if amount is None:
            return None
        whole += amount
    return whole


def _plain(value: object) -> Any:
    """A model may send half a surrogate pair, or NaN, which neither a reply nor the store can hold."""
    return json.loads(json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace"), parse_constant=str)


def _ms(seconds: float) -> float:
    return round(seconds * 1000, 2)
