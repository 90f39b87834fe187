"""Who may send what. Plain ASGI, so that a request pays microseconds for it."""

import secrets
from dataclasses import dataclass
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from api.pages import ASSETS
from api.settings import Settings, origin_of
from graphdb.errors import BrainError

MAX_BODY_BYTES = 2**20
DOCS_ASSETS = "/docs/assets"
PROBES = frozenset({"/health", "/healthz", "/readyz"})
PAGES = frozenset({"/", "/docs", "/openapi.json"})
ASKING = frozenset({"/ask", "/chat"})


@dataclass(frozen=True)
class Policy:
    exposed: bool
    """Whether other machines can reach us, directly or through a proxy."""
    key: bytes | None
    public_ask: bool
    hosts: frozenset[str]
    origins: frozenset[str]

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
        return cls(bool(outside), key, settings.brain_public_ask, frozenset(hosts), frozenset(origins))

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
        return scheme.lower() == "bearer" and secrets.compare_digest(token.strip().encode("latin-1"), self.key)

    def is_public(self, path: str) -> bool:
        return (
            path in PAGES or path.startswith((f"{DOCS_ASSETS}/", f"{ASSETS}/")) or (self.public_ask and path in ASKING)
        )


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def error_response(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


class Guard:
    """Refuses what the policy does not allow, and tells the routes in `scope["trusted"]` who has full access."""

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
        scope["trusted"] = self._policy.trusts(headers.get("authorization", ""))
        if not scope["trusted"] and not self._policy.is_public(scope["path"]):
            return error_response(401, "This needs the server's BRAIN_API_KEY, sent as `Authorization: Bearer KEY`.")
        return None


def guards(policy: Policy) -> list[Middleware]:
    """Outermost first: a browser's preflight carries no key, so CORS answers it before the guard sees it."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=sorted(policy.origins),
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["X-Truncated"],
    )
    return [
        *([cors] if policy.origins else []),
        Middleware(Guard, policy),
        Middleware(RequestBodyLimitMiddleware, MAX_BODY_BYTES),
    ]
