"""What the graph knows about itself: whether it is whole, being written, and how old each source is."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from graphdb.connection import Graph

STATE_EXPRESSION = "head(COLLECT { MATCH (brain_state:BrainState) RETURN brain_state {.revision, .details} })"


class State(BaseModel):
    revision: int = 0
    """Odd while a write is under way. It changes only when something is written."""
    stamp: str = ""
    """Unlike a revision, it is never the same for two graphs, nor for one that was restored and written again."""
    company: str | None = None
    whole: bool = False
    """Every source has been listed completely, at least once."""
    checked: dict[str, datetime] = {}
    """When each source was last read completely."""
    failing: set[str] = set()
    """Sources whose last check failed."""
    rejected: dict[str, int] = {}
    """How many bad rows or files each source had at its last check, if any."""
    attempted: dict[str, datetime] = {}
    """When a sync last tried each source."""
    held: dict[str, int] = {}
    """How many deletions from each source wait to be confirmed, if any."""
    redoable: bool = False
    """The write under way can be finished from its redo log."""
    labels: dict[str, set[str]] = {}
    """The labels of each source's rows, so that finding them scans nothing else."""
    changed: dict[str, int] = {}
    """The revision in which each label's nodes or edges last changed."""
    altered: dict[str, int] = {}
    """The same, for its nodes alone: a new invoice gives its customer an edge, but no other name."""
    derivation: str = ""
    """A digest of the declarations that the derived facts came from."""
    shape: str = ""
    """Digests of the schema and of the mappings that it was built from, as SCHEMA/MAPPINGS, if they are known."""

    @property
    def writing(self) -> bool:
        return self.revision % 2 == 1

    def last_altered(self, label: str) -> int:
        """No node of the label has changed since this revision."""
        return self.altered.get(label, self.changed.get(label, self.revision))

    def note_changes(self, touched: Iterable[str], altered: Iterable[str]) -> None:
        """In the present revision."""
        self.altered = self.changed | self.altered | dict.fromkeys(altered, self.revision)
        self.changed |= dict.fromkeys(touched, self.revision)

    def forget_all_but(self, sources: set[str]) -> None:
        self.failing &= sources
        for by_source in (self.checked, self.attempted, self.rejected, self.held, self.labels):
            for name in by_source.keys() - sources:
                del by_source[name]

    @classmethod
    def of(cls, value: Mapping[str, Any] | None) -> "State":
        """Decode the value of STATE_EXPRESSION."""
        if value is None:
            return cls()
        state = cls.model_validate_json(value.get("details") or "{}")
        state.revision = value["revision"]
        return state


def read_state(graph: Graph) -> State:
    """A restart waits for this statement, and a cold Neo4j plans it sooner than STATE_EXPRESSION."""
    rows = graph.read("MATCH (state:BrainState) RETURN state.revision AS revision, state.details AS details")
    return State.of(rows[0] if rows else None)


def write_state(graph: Graph, state: State) -> None:
    graph.write(
        "MERGE (state:BrainState {_id: 'state'}) SET state.revision = $revision, state.details = $details",
        {"revision": state.revision, "details": state.model_dump_json(exclude={"revision"})},
    )
