"""The two ends of a run: opening its trace, and then checking, counting and keeping it."""

from opentelemetry.trace import format_trace_id, get_tracer

from agent.answer import Answer
from agent.asker import Asker
from agent.runs.checks import Case, evaluate
from agent.runs.metrics import Metrics
from agent.runs.record import REQUESTS
from agent.runs.report import finished, row_of
from agent.runs.spans import SERVICE, end_span
from agent.runs.trace import Trace
from store.runs import Runs


class Recorder:
    """Safe to share between threads. It keeps no run until it is told where."""

    def __init__(self) -> None:
        self.metrics, self.tracer = Metrics(), get_tracer(SERVICE)
        self._runs: Runs | None = None

    def keep_in(self, runs: Runs) -> None:
        self._runs = runs
        self.metrics.dropped.set_function(lambda: runs.writer.dropped)

    def begin(self) -> Trace:
        trace = Trace()
        trace.span = self.tracer.start_span("run")
        if (context := trace.span.get_span_context()).is_valid:
            trace.trace_id = format_trace_id(context.trace_id)
        return trace

    def end(self, trace: Trace, question: str, asker: Asker, answer: Answer) -> Answer:
        """Gives the answer its `run`."""
        if trace.intent not in REQUESTS:
            if answer.basis == "outside":
                trace.intent = "general"
            elif answer.status == "answered":
                trace.intent = "analysis"
        run = answer.run = trace.record()
        run.evaluation = evaluate(Case(question, asker, answer, run))
        end_span(trace.span, self.tracer, run, answer.status)
        if asker.is_testing:
            return answer
        self.metrics.observe(run, answer.status)
        if self._runs:
            self._runs.writer.put(row_of(finished(trace, question, asker, answer), asker))
        return answer
