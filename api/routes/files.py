"""The route that serves a generated file."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from agent.reports.formats import FORMATS
from agent.reports.shelf import saved_name
from api.auth.callers import caller_of
from api.brain import Brain

MEDIA_TYPES: dict[str, str] = {suffix: kind.media_type for suffix, kind in FORMATS.items()}
HEADERS = {
    "Cache-Control": "private, no-store",
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
}


def router(ready_brain: Callable[[], Brain]) -> APIRouter:
    routes = APIRouter(tags=["asking"])

    @routes.get("/files/{name}", response_class=Response)
    def file(name: Annotated[str, Path(description="From an answer's `artifact_url`.")], request: Request) -> Response:
        """A generated file, as an attachment, for the tenant that it was made for."""
        content = ready_brain().files.get(name, caller_of(request).asker)
        headers = HEADERS | {"Content-Disposition": f'attachment; filename="{saved_name(name)}"'}
        return Response(content, media_type=MEDIA_TYPES[name.rpartition(".")[2]], headers=headers)

    return routes
