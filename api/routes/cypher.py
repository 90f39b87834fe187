"""Analysts' Cypher, and the queries that they save."""

from collections.abc import Callable
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from api.brain import Brain
from api.querying.analyst import Analyst, Arguments, CypherResult, parsed
from api.querying.exports import MEDIA_TYPES, FileFormat, exported, is_cut
from api.querying.saved import Draft, Saved, Shelf
from api.querying.templates import Listed, listed, run_template, template_named
from cypher.bounded import MOST_RUNNING
from store.queries import SavedQueries

T = TypeVar("T")


class Run(Arguments):
    format: FileFormat = "json"


class Query(Run):
    query: str = Field(examples=["MATCH (n:Brain) RETURN n LIMIT 5"])


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["Cypher"], responses={400: {"description": "Refused, failed or stopped: `{error}`."}})
    # Analysts queue here, so that they hold none of the threads that answer questions.
    analysts = CapacityLimiter(4 * MOST_RUNNING)

    async def reply(respond: Callable[[Analyst], T]) -> T:
        return await to_thread.run_sync(respond, ready_brain().analyst, limiter=analysts)

    @routes.post("/cypher", response_model=CypherResult, openapi_extra=_documented(Query))
    async def cypher(request: Request) -> Response:
        """Run one read-only statement."""
        body = parsed(Query, await request.body())
        return await reply(lambda analyst: _response(analyst.run(body.query, body), body.format))

    def shelf() -> Shelf:
        return Shelf(SavedQueries(ready_brain().store))

    @routes.get("/queries")
    def list_queries() -> list[Saved]:
        """The saved queries, by name."""
        return shelf().list()

    @routes.get("/queries/{name}")
    def get_query(name: str) -> Saved:
        return shelf().get(name)

    @routes.put("/queries/{name}", openapi_extra=_documented(Draft))
    async def save_query(name: str, request: Request) -> Saved:
        """Save a query that passes the guard, replacing any of that name."""
        draft = parsed(Draft, await request.body())
        return await reply(lambda analyst: shelf().save(name, draft, analyst))

    @routes.delete("/queries/{name}")
    def delete_query(name: str) -> Saved:
        """The reply is the query that was deleted."""
        return shelf().delete(name)

    @routes.post("/queries/{name}/run", response_model=CypherResult, openapi_extra=_documented(Run))
    async def run_query(name: str, request: Request) -> Response:
        """Run a saved query. These parameters override those saved with it."""
        body = parsed(Run, await request.body())
        return await reply(lambda analyst: _response(shelf().run(name, body, analyst), body.format))

    @routes.get("/templates")
    def list_templates() -> list[Listed]:
        """The company's checked queries."""
        return [listed(template) for template in ready_brain().company.templates.values()]

    @routes.post("/templates/{name}", response_model=CypherResult, openapi_extra=_documented(Run))
    async def template(name: str, request: Request) -> Response:
        """Run a template. Its parameters include `keys`, the records to run it for."""
        chosen, body = template_named(name, ready_brain().company.templates), parsed(Run, await request.body())
        return await reply(lambda analyst: _response(run_template(chosen, body, analyst), body.format))

    return routes


def _documented(body: type[BaseModel]) -> dict[str, Any]:
    return {"requestBody": {"content": {"application/json": {"schema": body.model_json_schema()}}}}


def _response(result: CypherResult, form: FileFormat) -> Response:
    headers = {"X-Truncated": str(is_cut(result, form)).lower(), "X-Content-Type-Options": "nosniff"}
    if form != "json":
        headers["Content-Disposition"] = f'attachment; filename="result.{form}"'
    return Response(exported(result, form), media_type=MEDIA_TYPES[form], headers=headers)
