"""Analysts' Cypher, and the queries that they save."""

from codecs import BOM_UTF8
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, ValidationError

from api.analyst import Analyst, Arguments, CypherResult
from api.brain import Brain
from api.exports import MEDIA_TYPES, FileFormat, exported, is_cut
from api.settings import load_settings
from cypher.bounded import MOST_RUNNING
from cypher.guard import QueryError
from graphdb.schema import Schema

Body = TypeVar("Body", bound=BaseModel)


class Run(Arguments):
    format: FileFormat = "json"


class Query(Run):
    query: str = Field(examples=["MATCH (n) RETURN n LIMIT 5"])


def router(schema: Schema, ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["Cypher"], responses={400: {"description": "Refused, failed or stopped: `{error}`."}})
    # Analysts queue here, so that they hold none of the threads that answer questions.
    analysts = CapacityLimiter(4 * MOST_RUNNING)

    @cache
    def the_analyst() -> Analyst:
        return Analyst(ready_brain().graph, schema, load_settings().brain_cypher_timeout_s)

    async def reply(respond: Callable[[Analyst], Response]) -> Response:
        return await to_thread.run_sync(respond, the_analyst(), limiter=analysts)

    @routes.post("/cypher", response_model=CypherResult, openapi_extra=_documented(Query))
    async def cypher(request: Request) -> Response:
        """Run one read-only statement."""
        body = await _read(request, Query)
        return await reply(lambda analyst: _response(analyst.run(body.query, body), body.format))

    return routes


async def _read(request: Request, body: type[Body]) -> Body:
    """By hand, so that a malformed body gets the same kind of error as a malformed query."""
    try:
        return body.model_validate_json((await request.body()).removeprefix(BOM_UTF8) or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        where = f"`{first['loc'][0]}`" if first["loc"] else "the body"
        fields = ", ".join(body.model_fields)
        raise QueryError(f"There is a fault in {where} ({first['msg']}); send a JSON object of: {fields}.") from error


def _documented(body: type[BaseModel]) -> dict[str, Any]:
    return {"requestBody": {"content": {"application/json": {"schema": body.model_json_schema()}}}}


def _response(result: CypherResult, form: FileFormat) -> Response:
    headers = {"X-Truncated": str(is_cut(result, form)).lower(), "X-Content-Type-Options": "nosniff"}
    if form != "json":
        headers["Content-Disposition"] = f'attachment; filename="result.{form}"'
    return Response(exported(result, form), media_type=MEDIA_TYPES[form], headers=headers)
