"""Who is calling, and the least role that each route needs."""

from dataclasses import dataclass, field
from typing import get_args

from starlette.requests import Request
from starlette.routing import compile_path

from agent.asker import Asker
from graphdb.errors import BrainError
from store.chats import Owner
from store.keys import Role

# Each may do all that those before it may. A visitor has no key, where asking is public; nor has anyone, elsewhere.
RANKS = ("anyone", "visitor", *get_args(Role))
VISITOR_WITHOUT_COOKIE = "visitor:"

# A route that is not listed is for admins alone.
ROUTES = {
    "anyone": [
        "GET /",
        "GET /assets/{file:path}",
        "GET /docs",
        "GET /docs/assets/{file:path}",
        "GET /docs/oauth2-redirect",
        "GET /openapi.json",
        "GET,POST,DELETE /session",
        "GET /widget.js",
    ],
    "visitor": [
        "POST /ask",
        "POST /chat",
        "POST /chat/stream",
        "GET /chats",
        "GET,PATCH,DELETE /chats/{id}",
        "POST /csv",
        "GET /files/{name}",
    ],
    "asker": [
        "GET /coach",
        "GET /documents/{key:path}",
        "GET /graph",
        "GET /graph/neighbours",
        "GET /graph/node",
        "POST /graph/nodes",
        "GET /graph/paths",
        "GET /graph/search",
        "GET /graph/summary",
        "GET /insights",
        "GET /reports",
        "POST /reports/{name}",
        "GET,POST /runs",
        "GET /runs/{id}",
        "GET /schema",
        "GET /wiki",
        "GET /wiki/page",
    ],
    "analyst": [
        "GET /changes",
        "POST /cypher",
        "GET /declined",
        "POST /declined/promote",
        "GET,POST /eval",
        "POST /eval/ask",
        "GET,DELETE /plan-cache",
        "GET /queries",
        "GET,PUT,DELETE /queries/{name}",
        "POST /queries/{name}/run",
        "GET /status",
        "GET /templates",
        "POST /templates/{name}",
    ],
}
_PATTERNS = [
    (methods.split(","), compile_path(path)[0], role)
    for role, routes in ROUTES.items()
    for methods, path in map(str.split, routes)
]


class AccessError(BrainError):
    """The caller lacks a key, or a cookie."""


@dataclass(frozen=True)
class Caller:
    """The default has BRAIN_API_KEY, or is on the machine of a server that has none."""

    tenant: str = ""
    owner: str = ""
    role: str = "admin"
    base_url: str = field(default="", compare=False)

    def may(self, role: str) -> bool:
        return RANKS.index(self.role) >= RANKS.index(role)

    @property
    def asker(self) -> Asker:
        return Asker(
            self.tenant, self.owner, self.may("analyst"), is_visitor=not self.may("asker"), base_url=self.base_url
        )


def role_needed(method: str, path: str) -> str:
    method = "GET" if method == "HEAD" else method
    return next((role for methods, shape, role in _PATTERNS if method in methods and shape.fullmatch(path)), "admin")


def caller_of(request: Request) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller


def owner_of(request: Request) -> Owner:
    """Chats belong to a key, and so to all who share it, or to a visitor's cookie."""
    caller = caller_of(request)
    if caller.owner == VISITOR_WITHOUT_COOKIE:
        raise AccessError("Stored chats need an API key, or the visitor's cookie that GET /session sets.")
    return Owner(caller.owner, caller.tenant, visitor=not caller.may("asker"))
