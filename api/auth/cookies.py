"""What a browser holds: proof that it once gave a key, or a visitor's own secret."""

from collections.abc import Mapping
from datetime import timedelta
from hashlib import sha256

from itsdangerous import TimestampSigner
from starlette.requests import Request
from starlette.responses import Response

SIGNED_IN = "brain_session"
VISITOR = "brain_visitor"
MAIN_KEY = "signed-in"
LIFETIME_S = int(timedelta(days=30).total_seconds())


def ticket(key: bytes, claim: str = MAIN_KEY) -> str:
    """Signed with the key, which it does not hold. So a new key signs every browser out."""
    return _signer(key).sign(claim).decode()


def claim(cookies: Mapping[str, str]) -> str:
    """Which key the cookie says that it stands for."""
    return cookies.get(SIGNED_IN, "").partition(".")[0]


def is_signed_in(cookies: Mapping[str, str], key: bytes) -> bool:
    return _signer(key).validate(cookies.get(SIGNED_IN, ""), max_age=LIFETIME_S)


def visitor_name(cookies: Mapping[str, str]) -> str | None:
    """A hash, so that whoever reads the store cannot pass for the visitor."""
    return f"visitor:{sha256(secret.encode()).hexdigest()}" if (secret := cookies.get(VISITOR)) else None


def set_cookie(request: Request, response: Response, name: str, value: str, lifetime_s: int = LIFETIME_S) -> None:
    # A proxy may not tell us the scheme, but the browser tells the address of its page.
    addresses = [str(request.url), request.headers.get("origin", ""), request.headers.get("referer", "")]
    secure = any(address.startswith("https:") for address in addresses)
    response.set_cookie(name, value, lifetime_s, secure=secure, httponly=True, samesite="strict")


def _signer(key: bytes) -> TimestampSigner:
    return TimestampSigner(key, salt=SIGNED_IN, key_derivation="hmac", digest_method=sha256)
