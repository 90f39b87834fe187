"""The HTTP routes."""

from codecs import BOM_UTF8
from concurrent.futures import Future
from functools import partial
from importlib.metadata import version
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel, ValidationError

from agent.answer import Answer
from api.access import DOCS_ASSETS, Policy, error_response, guards
from api.bodies import Asking, Chat, Message, Question, Refresh
from api.brain import Brain
from api.pages import add_pages
from api.routes import cypher, exploring, status, wiki
from cypher.guard import QueryError
from graphdb.errors import BrainError, NotFoundError
from graphdb.schema import Schema
from ingest.sync import SyncReport

MOST_ASKERS = 100
STARTING = "The graph is still being built. Try again in a moment."


class Health(BaseModel):
    status: str = "ok"


class Error(BaseModel):
    error: str


def create_app(schema: Schema, policy: Policy, started: Future[Brain]) -> FastAPI:
    """The app listens from the first moment; it answers questions once `started` has its result."""
    app = FastAPIOffline(
        title="Company Brain",
        description=f"Questions about {schema.company}, answered from its graph with the evidence.",
        version=version("company-brain"),
        redoc_url=None,
        static_url=DOCS_ASSETS,
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
        middleware=guards(policy),
        exception_handlers={BrainError: lambda _, error: error_response(503, str(error))},
    )
    not_ready: dict[int | str, dict[str, Any]] = {503: {"model": Error}}
    # Syncs queue here, so that waiting for one holds none of the threads that answer questions.
    one_sync = CapacityLimiter(1)
    # Many, since a question that waits for its source holds a thread.
    askers = CapacityLimiter(MOST_ASKERS)

    @app.post("/ask", response_model=Answer, openapi_extra=Question.openapi())
    async def ask(request: Request) -> Response:
        """Answer a question. The reply is 200 whatever the body; `status` says how it went."""
        return await answer(request, Question)

    @app.post("/chat", response_model=Answer, openapi_extra=Chat.openapi())
    async def chat(request: Request) -> Response:
        """Answer the last message in the light of the user's earlier ones. The reply is that of /ask."""
        return await answer(request, Chat)

    async def answer(request: Request, body: type[Asking]) -> Response:
        # The body is read by hand, because FastAPI would answer a malformed one with 422.
        content = await request.body()
        if not started.done():
            return unavailable(STARTING)
        brain = started.result()
        try:
            asked = body.model_validate_json(content.removeprefix(BOM_UTF8))
        except ValidationError as error:
            return _json(brain.agent.invalid(body.fault(error)))
        if asked.fresh and not request.scope["trusted"]:
            return error_response(401, "Asking with `fresh` calls the sources, so it needs the API key.")
        *history, question = asked.turns
        return _json(await to_thread.run_sync(brain.agent.ask, question, history, bool(asked.fresh), limiter=askers))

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

    def unavailable(reason: str) -> Response:
        return _json(Answer(answer=reason, verticale=next(iter(schema.areas)), status="unavailable"))

    def ready_brain() -> Brain:
        if not started.done():
            raise BrainError(STARTING)
        return started.result()

    app.include_router(cypher.router(ready_brain))
    app.include_router(exploring.router(ready_brain))
    app.include_router(status.router(ready_brain))
    app.include_router(wiki.router(ready_brain))
    add_pages(app)
    app.add_exception_handler(NotFoundError, lambda _, error: error_response(404, str(error)))
    app.add_exception_handler(RequestValidationError, _invalid_request)
    app.add_exception_handler(QueryError, lambda _, error: error_response(400, str(error)))
    app.openapi()["components"]["schemas"][Message.__name__] = Message.model_json_schema()
    if policy.key:
        _offer_key_in_docs(app)
    return app


def _json(answer: Answer) -> Response:
    """Serialised in one step; returning the model would have FastAPI validate it again."""
    return Response(answer.model_dump_json(), media_type=JSONResponse.media_type)


def _invalid_request(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    return error_response(400, f"There is a fault in `{first['loc'][-1]}` ({first['msg']}); /docs tells what it takes.")


def _offer_key_in_docs(app: FastAPI) -> None:
    description = app.openapi()
    description["components"]["securitySchemes"] = {"API key": {"type": "http", "scheme": "bearer"}}
    description["security"] = [{"API key": []}]
