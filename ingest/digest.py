"""Telling whether something has changed since it was stored."""

from hashlib import blake2b

from pydantic_core import to_json


def digest_of(*values: object) -> str:
    return blake2b(to_json(values), digest_size=10).hexdigest()
