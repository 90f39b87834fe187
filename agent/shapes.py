"""The statements that questions have needed, kept without their values so that a later start can plan them early."""

import time
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from threading import Lock
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from agent.disposable import Disposable

# Well under the 1,000 plans that Neo4j keeps by default.
MOST_SHAPES = 500

Kind = Literal["null", "boolean", "integer", "float", "date", "text", "texts", "list"]
KINDS: dict[type, Kind] = {bool: "boolean", int: "integer", float: "float", date: "date", str: "text", list: "list"}
SCALARS = {"null": None, "boolean": False, "integer": 1, "float": 1.0, "date": date(2000, 1, 1)}
SEQUENCES: dict[str, str | list[Any]] = {"text": "x", "texts": ["x"], "list": [1]}


class Shape(NamedTuple):
    """What Neo4j keeps one plan for: a text, and each parameter's name, kind and class of size."""

    text: str
    parameters: tuple[tuple[str, Kind, Annotated[int, Field(ge=0, le=1_000_001)]], ...]

    @classmethod
    def of(cls, text: str, parameters: Mapping[str, Any]) -> "Shape":
        return cls(text, tuple((name, _kind(value), _size_class(value)) for name, value in parameters.items()))

    @property
    def stand_ins(self) -> dict[str, Any]:
        return {
            name: SEQUENCES[kind] * size if kind in SEQUENCES else SCALARS[kind] for name, kind, size in self.parameters
        }


class Shapes:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._latest_last: dict[Shape, None] = {}
        self._saved: set[Shape] = set()
        self._lock = Lock()
        self.last_noted = 0.0

    def note(self, text: str, parameters: Mapping[str, Any]) -> None:
        shape, self.last_noted = Shape.of(text, parameters), time.monotonic()
        with self._lock:
            self._latest_last.pop(shape, None)
            self._latest_last[shape] = None
            if len(self._latest_last) > MOST_SHAPES:
                del self._latest_last[next(iter(self._latest_last))]

    def latest_first(self) -> list[Shape]:
        with self._lock:
            return list(reversed(self._latest_last))

    def load(self, file: Path) -> None:
        shapes = (Disposable(file, list[Shape]).load() or [])[:MOST_SHAPES]
        with self._lock:
            self._latest_last = dict.fromkeys(reversed(shapes)) | self._latest_last
        self._saved = set(shapes)

    def save(self, file: Path) -> None:
        shapes = self.latest_first()
        if set(shapes) != self._saved:
            self._saved = set(shapes)
            Disposable(file, list[Shape]).save(shapes)


def _kind(value: object) -> Kind:
    if isinstance(value, list) and value and isinstance(value[0], str):
        return "texts"
    return KINDS.get(type(value), "null")


def _size_class(value: object) -> int:
    """The least size that Neo4j plans alike: 0, 1, 2 to 10, 11 to 100, and so on."""
    size = len(value) if isinstance(value, str | list) else 0
    return size if size < 2 else int(10 ** (len(str(size - 1)) - 1)) + 1
