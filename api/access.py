"""Who may send what. Plain ASGI, so that a request pays microseconds for it."""

from dataclasses import dataclass, replace

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import cookie_parser
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from agent.privacy import masked
from api.auth import cookies
from api.auth.callers import VISITOR_WITHOUT_COOKIE, AccessError, Caller, role_needed
from api.auth.keyring import Keyring, holder_of
from api.auth.rates import Rate, TooOftenError, address_of
from api.pages import ASSETS
from api.settings import Settings, is_loopback, origin_of
from graphdb.errors import BrainError
from store.keys import MADE_KEY

MAX_BODY_BYTES = 2**20
LONGEST_ERROR = 4000
DOCS_ASSETS = "/docs/assets"
PROBES = frozenset({"/health", "/healthz", "/readyz"})
FORWARDING = ("forwarded", "x-forwarded-for", "x-real-ip")


@dataclass(frozen=True)
class Policy:
    exposed: bool
    """Whether other machines can reach us, directly or through a proxy."""
    key: bytes | None
    public_ask: bool
    hosts: frozenset[str]
    origins: frozenset[str]
    public_origin: str | None
    public_url: str | None
    key_rate: int
    visitor_rate: int
    limits_loopback: bool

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
        return cls(
            exposed=bool(outside),
            key=key,
            public_ask=settings.brain_public_ask,
            hosts=frozenset(hosts),
            origins=frozenset(origins),
            public_origin=origin_of(url) if url else None,
            public_url=str(url).rstrip("/") if url else None,
            key_rate=settings.brain_rate_limit,
            visitor_rate=settings.brain_visitor_rate_limit,
            limits_loopback=settings.brain_limit_loopback,
        )

    def accepts_host(self, host: str) -> bool:
        """A web page can point its own name at 127.0.0.1, but cannot change the Host that it sends."""
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        return is_loopback(name) or name in self.hosts or (self.exposed and not self.hosts)

    def accepts_origin(self, origin: str | None, host: str) -> bool:
        return origin is None or origin in self.origins or origin.partition("://")[2] == host

    def limits(self, headers: Headers) -> bool:
        """On an exposed server, a client on loopback may be a proxy that does not say so."""
        return self.exposed or self.limits_loopback or any(name in headers for name in FORWARDING)

    def is_own_page(self, headers: Headers) -> bool:
        """SameSite is not enough: other ports and sibling hosts are the same site. Browsers name a write's origin."""
        if site := headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is None or origin == self.public_origin or origin.partition("://")[2] == headers.get("host")

    def cookies_in(self, headers: Headers) -> dict[str, str]:
        return cookie_parser(headers["cookie"]) if "cookie" in headers and self.is_own_page(headers) else {}

    def keyless(self, held: dict[str, str]) -> Caller:
        if self.key is None and not self.exposed:
            return Caller()
        owner = cookies.visitor_name(held) or VISITOR_WITHOUT_COOKIE
        return Caller(owner=owner, role="visitor" if self.public_ask else "anyone")


def error_response(status: int, message: str) -> Response:
    """A message may quote the request."""
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": masked(message[:LONGEST_ERROR])}, status, headers)


def too_often(error: TooOftenError) -> Response:
    return JSONResponse({"error": str(error)}, 429, {"Retry-After": str(error.wait_s)})


class Guard:
    """Refuses what the policy does not allow, and tells the routes in `scope["caller"]` who is calling.

    Routes take cookies from `scope["cookies"]`, which holds none that another page had the browser send.
    `scope["address"]` is what the caller's rates are counted under, or None if they are not.
    """

    def __init__(self, app: ASGIApp, policy: Policy, keyring: Keyring) -> None:
        self._app, self._policy, self._keyring = app, policy, keyring
        self._key_rate = Rate(policy.key_rate, "requests for a key (BRAIN_RATE_LIMIT)")
        self._visitor_rate = Rate(policy.visitor_rate, "requests without a key (BRAIN_VISITOR_RATE_LIMIT)")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guarded = scope["type"] != "lifespan" and scope["path"] not in PROBES
        try:
            refusal = await self._refusal(scope) if guarded else None
        except TooOftenError as error:
            refusal = too_often(error)
        except BrainError as error:
            refusal = error_response(401 if isinstance(error, AccessError) else 503, str(error))
        await (refusal or self._app)(scope, receive, send)

    async def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._policy.accepts_host(host):
            return error_response(403, "This host name is not allowed. List it in BRAIN_ALLOWED_HOSTS.")
        if not self._policy.accepts_origin(headers.get("origin"), host):
            return error_response(403, "Pages from this origin are not allowed. List it in BRAIN_ALLOWED_ORIGINS.")
        if scope["path"].startswith((f"{ASSETS}/", f"{DOCS_ASSETS}/")):
            return None
        scope["cookies"] = self._policy.cookies_in(headers)
        scope["address"] = address_of(scope) if self._policy.limits(headers) else None
        needed = role_needed(scope["method"], scope["path"])
        base_url = self._policy.public_url or f"{scope['scheme']}://{host}"
        caller = scope["caller"] = replace(await self._caller(scope, headers, needed), base_url=base_url)
        if scope["address"] is not None:
            self._count(caller, scope["address"])
        if caller.may(needed):
            return None
        if caller.may("asker"):
            return error_response(403, f"This needs an {needed}'s key, and yours is an {caller.role}'s.")
        return error_response(401, "This needs an API key, such as BRAIN_API_KEY, in `Authorization: Bearer KEY`.")

    async def _caller(self, scope: Scope, headers: Headers, needed: str) -> Caller:
        scheme, _, token = headers.get("authorization", "").encode("latin-1").decode(errors="replace").partition(" ")
        try:
            # A client may send a key to a server that has none.
            if scheme.lower() == "bearer" and (self._policy.key or MADE_KEY.fullmatch(token.strip())):
                return holder_of(await self._keyring.check(token, scope["address"]))
            return await self._keyring.signed_in(scope["cookies"]) or self._policy.keyless(scope["cookies"])
        except BrainError as error:
            # The page must load, to say that the server is starting or to take a better key.
            if needed != "anyone" or isinstance(error, TooOftenError):
                raise
            return self._policy.keyless(scope["cookies"])

    def _count(self, caller: Caller, address: str) -> None:
        if caller.may("asker"):
            self._key_rate.count(caller.owner)
        else:
            self._visitor_rate.count(address)


def guards(policy: Policy, keyring: Keyring) -> list[Middleware]:
    """Outermost first: a browser's preflight carries no key, so CORS answers it before the guard sees it."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=sorted(policy.origins),
        allow_methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["Retry-After", "X-Truncated"],
    )
    return [
        *([cors] if policy.origins else []),
        Middleware(Guard, policy, keyring),
        Middleware(RequestBodyLimitMiddleware, MAX_BODY_BYTES),
    ]
