"""Runs as Prometheus metrics. No label holds a tenant, or anything that a user typed."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from agent.answer import Status
from agent.runs.record import RunRecord

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"brain_{name}", meaning, labels, registry=registry)

        def seconds(name: str, meaning: str, label: str) -> Histogram:
            return Histogram(f"brain_{name}_seconds", meaning, [label], buckets=SECONDS, registry=registry)

        self._runs = counter("runs", "Questions answered or declined.", "status", "planner", "intent")
        self._calls = counter("calls", "Calls to the graph, sources, tools and models.", "kind", "outcome")
        self._failed = counter("failed_checks", "Checks that runs failed.", "check")
        self._flags = counter("policy_flags", "Flags that runs raised.", "flag")
        self._tokens = counter("model_tokens", "Tokens that providers reported.", "model", "kind")
        self._cost = counter("model_cost", "What priced models cost.", "model")
        self._duration = seconds("run", "From question to answer.", "planner")
        self._steps = seconds("step", "Each step of a run.", "step")
        self.dropped = Gauge("brain_runs_dropped", "Runs lost while the store was down.", registry=registry)

    def observe(self, run: RunRecord, status: Status) -> None:
        planner = run.planner or "none"
        self._runs.labels(status, planner, run.intent).inc()
        self._duration.labels(planner).observe(run.duration_ms / 1000)
        for step in run.steps:
            self._steps.labels(step.name).observe(step.duration_ms / 1000)
        for call in run.tool_calls:
            self._calls.labels(call.kind, "ok" if call.ok else "failed").inc()
        for check in run.evaluation.checks:
            if not check.passed:
                self._failed.labels(check.name).inc()
        for flag in run.policy_flags:
            self._flags.labels(flag).inc()
        for usage in run.usage:
            for kind, count in {"prompt": usage.prompt_tokens, "completion": usage.completion_tokens}.items():
                if count and count > 0:
                    self._tokens.labels(usage.model, kind).inc(count)
            if usage.cost and usage.cost > 0:
                self._cost.labels(usage.model).inc(usage.cost)
