"""Who may send what. Plain ASGI, so that a request pays microseconds for it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request, cookie_parser
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from api import cookies
from api.pages import ASSETS
from api.settings import Settings, origin_of
from graphdb.errors import BrainError
from store.chats import Owner

MAX_BODY_BYTES = 2**20
DOCS_ASSETS = "/docs/assets"
PROBES = frozenset({"/health", "/healthz", "/readyz"})
PAGES = frozenset({"/", "/docs", "/openapi.json", "/session"})
ASKING = frozenset({"/ask", "/csv", "/chat", "/chat/stream", "/chats"})


class AccessError(BrainError):
    """The caller lacks the key, or a cookie."""


@dataclass(frozen=True)
class Policy:
    exposed: bool
    """Whether other machines can reach us, directly or through a proxy."""
    key: bytes | None
    public_ask: bool
    hosts: frozenset[str]
    origins: frozenset[str]
    public_origin: str | None

    @classmethod
    def of(cls, settings: Settings, address: str) -> "Policy":
        hosts, origins = set(settings.brain_allowed_hosts), set(settings.brain_allowed_origins)
        if url := settings.public_base_url:
            hosts.add(str(url.host))
            origins.add(origin_of(url))
        key = settings.brain_api_key.get_secret_value().encode() if settings.brain_api_key else None
        outside = [host for host in [address, *sorted(hosts)] if not is_loopback(host)]
        if outside and not key and not settings.brain_public_ask:
            raise BrainError(
                f"Other machines could reach the company's data at {outside[0]}. Set BRAIN_API_KEY, "
                "or BRAIN_PUBLIC_ASK=true to let anyone ask questions."
            )
        public_origin = origin_of(url) if url else None
        return cls(bool(outside), key, settings.brain_public_ask, frozenset(hosts), frozenset(origins), public_origin)

    def accepts_host(self, host: str) -> bool:
        """A web page can point its own name at 127.0.0.1, but cannot change the Host that it sends."""
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        return is_loopback(name) or name in self.hosts or (self.exposed and not self.hosts)

    def accepts_origin(self, origin: str | None, host: str) -> bool:
        return origin is None or origin in self.origins or origin.partition("://")[2] == host

    def trusts(self, authorization: str) -> bool:
        if self.key is None:
            return not self.exposed
        scheme, _, token = authorization.partition(" ")
        return scheme.lower() == "bearer" and self.is_key(token.encode("latin-1"))

    def is_key(self, given: bytes) -> bool:
        return self.key is not None and secrets.compare_digest(given.strip(), self.key)

    def is_own_page(self, headers: Headers) -> bool:
        """SameSite is not enough: other ports and sibling hosts are the same site. Browsers name a write's origin."""
        if site := headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is None or origin == self.public_origin or origin.partition("://")[2] == headers.get("host")

    def cookies_in(self, headers: Headers) -> dict[str, str]:
        return cookie_parser(headers["cookie"]) if "cookie" in headers and self.is_own_page(headers) else {}

    def has_signed_in(self, held: Mapping[str, str]) -> bool:
        return self.key is not None and cookies.is_signed_in(held, self.key)

    def is_public(self, path: str) -> bool:
        if path in PAGES or path.startswith((f"{DOCS_ASSETS}/", f"{ASSETS}/")):
            return True
        return self.public_ask and (path in ASKING or path.startswith("/chats/"))


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def owner_of(request: Request) -> Owner:
    """Those with full access share their chats, as they share the key. A visitor's belong to their cookie."""
    if request.scope["trusted"]:
        return Owner()
    if name := cookies.visitor_name(request.scope["cookies"]):
        return Owner(name, visitor=True)
    raise AccessError("Stored chats need the API key, or the visitor's cookie that GET /session sets.")


def error_response(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


class Guard:
    """Refuses what the policy does not allow, and tells the routes in `scope["trusted"]` who has full access.

    Routes take cookies from `scope["cookies"]`, which holds none that another page had the browser send.
    """

    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self._app = app
        self._policy = policy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guarded = scope["type"] != "lifespan" and scope["path"] not in PROBES
        refusal = self._refusal(scope) if guarded else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._policy.accepts_host(host):
            return error_response(403, "This host name is not allowed. List it in BRAIN_ALLOWED_HOSTS.")
        if not self._policy.accepts_origin(headers.get("origin"), host):
            return error_response(403, "Pages from this origin are not allowed. List it in BRAIN_ALLOWED_ORIGINS.")
        held = scope["cookies"] = self._policy.cookies_in(headers)
        scope["trusted"] = self._policy.trusts(headers.get("authorization", "")) or self._policy.has_signed_in(held)
        if not scope["trusted"] and not self._policy.is_public(scope["path"]):
            return error_response(401, "This needs the server's BRAIN_API_KEY, sent as `Authorization: Bearer KEY`.")
        return None


def guards(policy: Policy) -> list[Middleware]:
    """Outermost first: a browser's preflight carries no key, so CORS answers it before the guard sees it."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=sorted(policy.origins),
        allow_methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["X-Truncated"],
    )
    return [
        *([cors] if policy.origins else []),
        Middleware(Guard, policy),
        Middleware(RequestBodyLimitMiddleware, MAX_BODY_BYTES),
    ]
