"""Telling whose a key or a cookie is."""

import secrets
import time
from collections.abc import Callable, Mapping

from anyio import CapacityLimiter, to_thread

from api.auth import cookies
from api.auth.callers import AccessError, Caller
from api.auth.rates import Rate
from store.database import Store
from store.keys import MADE_KEY, Key, Keys, digest_of

# How long a key outlives its revocation. For so long, its requests need not wait for the store.
REMEMBERED_S = 1.0
MOST_WRONG_KEYS = 10
WRONG_KEY = "That is not this server's key, or it has been revoked. Ask whoever runs the server for one."


class Keyring:
    """BRAIN_API_KEY, and the keys in the store."""

    def __init__(self, main_key: bytes | None, store: Callable[[], Store]) -> None:
        self._main_key, self._store = main_key, store
        self._found: dict[str, tuple[float, Key]] = {}
        self._lookups = CapacityLimiter(4)
        self._guesses = Rate(MOST_WRONG_KEYS, "wrong keys")
        self._unknown = Rate(MOST_WRONG_KEYS, "wrong keys")

    async def check(self, given: str, address: str | None) -> Key | None:
        """None is BRAIN_API_KEY. Wrong keys count against the address, if there is one to limit.

        A person chose BRAIN_API_KEY, so an address that keeps guessing is not told when it is right. A made key cannot
        be guessed, so it works though a neighbour guesses.
        """
        is_made = MADE_KEY.fullmatch(given := given.strip())
        if address is not None and not is_made:
            self._guesses.check(address)
        if self._main_key and secrets.compare_digest(given.encode(errors="replace"), self._main_key):
            return None
        if is_made and (key := await self._find(digest_of(given))):
            return key
        if address is not None:
            (self._unknown if is_made else self._guesses).count(address)
        raise AccessError(WRONG_KEY)

    def ticket(self, key: Key | None) -> str:
        return cookies.ticket(self._signing(key), key.digest if key else cookies.MAIN_KEY)

    async def signed_in(self, held: Mapping[str, str]) -> Caller | None:
        """The cookie names a key and no role, so it can do only what the key can do now."""
        if self._main_key is None or not (claim := cookies.claim(held)):
            return None
        key = None if claim == cookies.MAIN_KEY else await self._find(claim)
        is_known = key is not None or claim == cookies.MAIN_KEY
        return holder_of(key) if is_known and cookies.is_signed_in(held, self._signing(key)) else None

    def _signing(self, key: Key | None) -> bytes:
        """Reading the store is not enough to forge a cookie, nor holding one enough to guess BRAIN_API_KEY from it."""
        assert self._main_key
        return self._main_key + (key.salt.encode() if key else b"")

    async def _find(self, digest: str) -> Key | None:
        now = time.monotonic()
        if (found := self._found.get(digest)) and now - found[0] < REMEMBERED_S:
            return found[1]
        if key := await to_thread.run_sync(Keys(self._store()).find, digest, limiter=self._lookups):
            self._found[digest] = now, key
        return key


def holder_of(key: Key | None) -> Caller:
    return Caller(key.tenant, key.owner, key.role) if key else Caller()
