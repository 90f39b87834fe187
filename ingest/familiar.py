"""Recognising rows that were lately found to be as stored, which spares a sync from validating them again."""

import pickle
from mmap import mmap
from secrets import randbits

SLOTS = 2**22

# One table of fixed size for the process, whose pages take memory only once written. Rows that share a slot are
# merely validated each time.
_FINGERPRINTS = memoryview(mmap(-1, SLOTS * 8)).cast("q")


class Familiar:
    """Of one mapping. A fingerprint includes the digest, so none need be forgotten when the graph changes."""

    def __init__(self) -> None:
        self._salt = randbits(60)

    def note(self, id_: str, raw: object, digest: str) -> None:
        slot, fingerprint = self._entry(id_, raw, digest)
        _FINGERPRINTS[slot] = fingerprint

    def gives(self, id_: str, raw: object, digest: str) -> bool:
        """Whether this row, as the source spells it, is known to have this digest."""
        slot, fingerprint = self._entry(id_, raw, digest)
        return _FINGERPRINTS[slot] == fingerprint

    def _entry(self, id_: str, raw: object, digest: str) -> tuple[int, int]:
        return (hash(id_) ^ self._salt) % SLOTS, hash((self._salt, pickle.dumps(raw), digest))
