"""Serving the browser app, which `make setup` and the wheel's build put in static/."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from graphdb.errors import NotFoundError

BUILT = Path(__file__).with_name("static")
ASSETS = "/assets"
# Inline styles are for decks, whose frames inherit this policy, and for the editor. They can load nothing.
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
PAGE_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Cache-Control": "no-cache",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
WIDGET_HEADERS = {"Cache-Control": "public, max-age=3600", "X-Content-Type-Options": "nosniff"}


class HashedFiles(StaticFiles):
    """A file's name holds its hash, so a browser may keep it for ever."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def add_pages(app: FastAPI) -> None:
    @app.get("/", include_in_schema=False)
    def page() -> Response:
        return HTMLResponse(_built("index.html"), headers=PAGE_HEADERS)

    @app.get("/widget.js", include_in_schema=False)
    def widget() -> Response:
        return Response(_built("widget.js"), media_type="text/javascript", headers=WIDGET_HEADERS)

    app.mount(ASSETS, GZipMiddleware(HashedFiles(directory=BUILT / "assets", check_dir=False), compresslevel=3))


def _built(name: str) -> bytes:
    if not (file := BUILT / name).exists():
        raise NotFoundError("The browser app is not built. Run `make setup`.")
    return file.read_bytes()
