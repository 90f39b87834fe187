"""The HTTP routes."""

from concurrent.futures import Future
from functools import partial
from importlib.metadata import version
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel

from agent.reports.orders import OrderError
from api.access import DOCS_ASSETS, Policy, error_response, guards, too_often
from api.auth.callers import AccessError
from api.auth.keyring import Keyring
from api.auth.rates import TooOftenError
from api.bodies import Message, Refresh
from api.brain import Brain
from api.pages import add_pages
from api.posting import BusyError
from api.routes import (
    asking,
    chats,
    cypher,
    evaluating,
    exploring,
    files,
    insights,
    reports,
    runs,
    session,
    spreadsheet,
    status,
    wiki,
)
from cypher.guard import QueryError
from graphdb.errors import BrainError, NotFoundError
from graphdb.schema import Schema
from ingest.sync import SyncReport
from store.chats import NoRoomError

STARTING = "The graph is still being built. Try again in a moment."
ERROR_CODES = {
    QueryError: 400,
    OrderError: 400,
    AccessError: 401,
    NotFoundError: 404,
    NoRoomError: 409,
    BusyError: 429,
    BrainError: 503,
}


class Health(BaseModel):
    status: str = "ok"


class Error(BaseModel):
    error: str


def create_app(schema: Schema, policy: Policy, started: Future[Brain]) -> FastAPI:
    """The app listens from the first moment; it answers questions once `started` has its result."""
    keyring = Keyring(policy.key, lambda: ready_brain().store)
    app = FastAPIOffline(
        title="Company Brain",
        description=f"Questions about {schema.company}, answered from its graph with the evidence.",
        version=version("company-brain"),
        redoc_url=None,
        static_url=DOCS_ASSETS,
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
        middleware=guards(policy, keyring),
    )
    not_ready: dict[int | str, dict[str, Any]] = {503: {"model": Error}}
    # Syncs queue here, so that waiting for one holds none of the threads that answer questions.
    one_sync = CapacityLimiter(1)

    @app.post("/refresh", responses=not_ready)
    async def refresh(body: Refresh | None = None) -> SyncReport:
        """Read every source again, and report what changed."""
        syncing = partial(ready_brain().refresh, confirm_deletions=bool(body and body.confirm_deletions))
        return await to_thread.run_sync(syncing, limiter=one_sync)

    @app.get("/health")
    @app.get("/healthz")
    async def health() -> Health:
        """The process is alive."""
        return Health()

    @app.get("/readyz", responses=not_ready)
    def ready() -> Health:
        """Questions can be answered from a whole graph."""
        if not ready_brain().is_whole():
            raise BrainError("The graph is no longer whole. POST /refresh rebuilds it.")
        return Health()

    def ready_brain() -> Brain:
        if not started.done():
            raise BrainError(STARTING)
        return started.result()

    app.include_router(asking.router(ready_brain, schema))
    app.include_router(spreadsheet.router)
    app.include_router(files.router(ready_brain))
    app.include_router(reports.router(ready_brain))
    app.include_router(runs.router(ready_brain))
    app.include_router(chats.router(ready_brain))
    app.include_router(session.router(schema, policy, keyring, started))
    app.include_router(cypher.router(ready_brain))
    app.include_router(exploring.router(ready_brain))
    app.include_router(status.router(ready_brain))
    app.include_router(evaluating.router(ready_brain))
    app.include_router(insights.router(ready_brain))
    app.include_router(wiki.router(ready_brain))
    add_pages(app)
    for kind, code in ERROR_CODES.items():
        app.add_exception_handler(kind, partial(_refusal, code))
    app.exception_handler(TooOftenError)(lambda _, error: too_often(error))
    app.add_exception_handler(RequestValidationError, _invalid_request)
    app.openapi = partial(_description, app, policy)  # type: ignore[method-assign]
    return app


def _refusal(code: int, _: Request, error: Exception) -> Response:
    return error_response(code, str(error))


def _invalid_request(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    return error_response(400, f"There is a fault in `{first['loc'][-1]}` ({first['msg']}); /docs tells what it takes.")


def _description(app: FastAPI, policy: Policy) -> dict[str, Any]:
    """Made when it is first asked for, since that is slow."""
    description = FastAPI.openapi(app)
    description["components"]["schemas"][Message.__name__] = Message.model_json_schema()
    if policy.key:
        description["components"]["securitySchemes"] = {"API key": {"type": "http", "scheme": "bearer"}}
        description["security"] = [{"API key": []}]
    return description
