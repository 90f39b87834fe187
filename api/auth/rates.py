"""How often a caller may call. Each process counts for itself."""

import time
from ipaddress import ip_network
from math import ceil

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from graphdb.errors import BrainError


class TooOftenError(BrainError):
    def __init__(self, cause: str, wait_s: int) -> None:
        super().__init__(f"{cause} Try again in {wait_s} s.")
        self.wait_s = wait_s


class Rate:
    """So many a minute for each name."""

    def __init__(self, most: int, what: str) -> None:
        self._limit = RateLimitItemPerMinute(most)
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self._cause = f"The limit of {most:,} {what} a minute is reached."

    def count(self, name: str) -> None:
        if not self._windows.hit(self._limit, name):
            raise self._refusal(name)

    def check(self, name: str) -> None:
        """Raises if there is no room for one more, without counting it."""
        if not self._windows.test(self._limit, name):
            raise self._refusal(name)

    def _refusal(self, name: str) -> TooOftenError:
        reset = self._windows.get_window_stats(self._limit, name).reset_time
        return TooOftenError(self._cause, max(1, ceil(reset - time.time())))


def address_of(scope: Scope) -> str:
    """Behind a proxy that it trusts, uvicorn has put the client's here. One IPv6 subscriber has a whole /64."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ip_network((host, 64), strict=False))
    except ValueError:
        return host
