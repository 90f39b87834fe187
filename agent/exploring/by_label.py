"""What is read from all the nodes of each label, and kept until one of them changes."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import Generic, TypeVar

from graphdb.state import State

T = TypeVar("T")


class ByLabel(Generic[T]):
    """Safe to share between threads."""

    def __init__(self, labels: Iterable[str], read: Callable[[str], T]) -> None:
        self._labels, self._read = list(labels), read
        self._kept: dict[str, T] = {}
        self._revision = -1
        self._reading = Lock()

    def at(self, state: State) -> dict[str, T]:
        """A write that overlaps this ends in a later revision, so what it changed is read again then."""
        with self._reading:
            if state.revision != self._revision:
                self._kept = {
                    label: self._kept[label] if self._still_holds(label, state) else self._read(label)
                    for label in self._labels
                }
                self._revision = state.revision
            return self._kept

    def _still_holds(self, label: str, state: State) -> bool:
        return state.last_altered(label) <= self._revision < state.revision
