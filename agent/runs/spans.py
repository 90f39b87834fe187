"""Runs as OpenTelemetry traces. A span holds names and figures, never what was asked or answered."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry.trace import Span, StatusCode, Tracer, get_tracer, set_span_in_context

from agent.answer import Status
from agent.runs.record import RunCall, RunRecord, RunStep

SERVICE = "company-brain"
ENDPOINTS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


@contextmanager
def tracer_from_environment() -> Iterator[Tracer]:
    """One that exports if the standard variables name an endpoint; otherwise the API's, which by default is idle."""
    if not any(map(os.environ.get, ENDPOINTS)) or os.environ.get("OTEL_TRACES_EXPORTER") == "none":
        yield get_tracer(SERVICE)
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import OTELResourceDetector, Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    # Not made the global one: FastAPI would then export its own spans, with what users search for in their URLs.
    provider = TracerProvider(
        resource=Resource.create({"service.name": SERVICE}).merge(OTELResourceDetector().detect())
    )
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    try:
        yield provider.get_tracer(SERVICE)
    finally:
        provider.shutdown()


def end_span(root: Span, tracer: Tracer, run: RunRecord, status: Status) -> None:
    """Steps and calls become its children only now, so that they cost nothing while no one listens."""
    if root.is_recording():
        for part in (*run.steps, *run.tool_calls):
            _add_child(root, tracer, run, part)
        figures = {"planner": run.planner, "queue": run.queue, "tokens": run.tokens, "cost": run.cost}
        root.set_attributes({f"brain.{name}": value for name, value in figures.items() if value is not None})
        root.set_attributes(
            {
                "brain.run_id": run.run_id,
                "brain.status": status,
                "brain.intent": run.intent,
                "brain.verdict": run.evaluation.verdict,
                "brain.policy_flags": run.policy_flags,
            }
        )
        if status == "unavailable":
            root.set_status(StatusCode.ERROR)
    root.end()


def _add_child(root: Span, tracer: Tracer, run: RunRecord, part: RunStep) -> None:
    start = int(run.started.timestamp() * 1e9) + int(part.start_ms * 1e6)
    name = f"{part.kind} {part.name}" if isinstance(part, RunCall) else part.name
    span = tracer.start_span(name, set_span_in_context(root), start_time=start)
    if isinstance(part, RunCall) and not part.ok:
        span.set_status(StatusCode.ERROR)
    span.end(start + int(part.duration_ms * 1e6))
