"""The routes that post a run, find runs, and count them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, Field

from agent.answer import MAX_QUESTION_LENGTH, Status
from agent.privacy import masked
from agent.runs.record import Intent, Verdict
from agent.runs.report import RunReport
from api.auth.callers import Caller, caller_of
from api.brain import Brain
from store.runs import Reach, RunSummary, State

MOST_AT_ONCE = 40

Label = Annotated[str, Field(max_length=64), AfterValidator(masked)]
Priority = Annotated[
    Literal["low", "normal", "medium", "high", "urgent", "critical"],
    BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value),
]


class RunContext(BaseModel):
    channel: Label | None = Field(None, description="Where the message came from, such as `email`.")
    priority: Priority | None = Field(None, description="`high` and above go to the `human-review` queue.")


class NewRun(BaseModel):
    tenant_id: Label | None = Field(None, description="Ignored if the caller's key has a tenant.")
    user_message: str = Field(max_length=MAX_QUESTION_LENGTH, pattern=r"\S")
    context: RunContext | None = None
    background: bool = Field(False, description="Reply at once with 202, and leave the result at GET /runs/{id}.")


class RunFilter(BaseModel):
    text: str = Field("", max_length=200, description="Words that the question holds.")
    state: State | None = None
    status: Status | None = None
    planner: str | None = None
    intent: Intent | None = None
    queue: str | None = None
    verdict: Verdict | None = None
    flag: str | None = None
    before: AwareDatetime | None = Field(None, description="For the next page, `started` of the last run listed.")
    limit: int = Field(50, ge=1, le=200)


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["runs"])
    limiter = CapacityLimiter(MOST_AT_ONCE)

    @routes.post("/runs", responses={202: {"model": RunReport}})
    async def post_run(body: NewRun, request: Request, response: Response) -> RunReport:
        """Answer a message, or triage it if it asks for support."""
        caller, posting, context = caller_of(request), ready_brain().posting, body.context or RunContext()
        # Only the server's own key, or its own machine, belongs to no tenant.
        asker = replace(caller.asker, tenant=body.tenant_id or "") if caller == Caller() else caller.asker
        is_high = context.priority in ("high", "urgent", "critical")
        run = posting.start if body.background else posting.run
        report = await to_thread.run_sync(
            run, body.user_message, asker, context.channel or "api", is_high, limiter=limiter
        )
        if body.background:
            response.status_code, response.headers["Location"] = 202, f"/runs/{report.run_id}"
        return report

    @routes.get("/runs")
    def search_runs(wanted: Annotated[RunFilter, Query()], request: Request) -> list[RunSummary]:
        """The caller's own, latest first. An admin also gets the others of the same tenant."""
        return ready_brain().runs.search(_reach(request), **dict(wanted))

    @routes.get("/runs/{id}")
    def read_run(id: str, request: Request) -> RunReport:
        return RunReport.model_validate(ready_brain().runs.read(_reach(request), id))

    @routes.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> Response:
        """This process's figures, for Prometheus."""
        return Response(generate_latest(ready_brain().agent.recorder.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return routes


def _reach(request: Request) -> Reach:
    caller = caller_of(request)
    return Reach(caller.owner, caller.tenant if caller.may("admin") else None)
