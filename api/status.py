"""How the graph stands: each source's age, size and faults, and the latest syncs."""

from collections import defaultdict
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from graphdb.claims import digest_property
from graphdb.connection import Graph
from graphdb.schema import OWNED, Schema
from graphdb.state import State, read_state
from graphdb.stored import PENDING
from ingest.sources import DOCUMENTS
from store.database import Store
from store.errors import StoreUnavailableError
from store.history import History, PastSync

RECENT_SYNCS = 10
MOST_EXAMPLES = 5

_DANGLING = f"""
    MATCH (node:{OWNED} {{_waiting: true}}) UNWIND node._dangling AS missing
    WITH node._source AS source, node._id + ' → ' + missing AS reference ORDER BY reference
    RETURN source, count(*) AS count, collect(reference)[..{MOST_EXAMPLES}] AS examples"""


class SourceStatus(BaseModel):
    name: str
    rows: int = Field(description="For `documents` and derived facts, the nodes that they say something of.")
    checked: datetime | None = Field(description="When a sync last read all of it. Parts may have been read since.")
    age_s: int | None
    failing: bool = Field(description="Whether its last sync failed.")
    rejected: int = Field(description="Bad rows or files at its last sync.")
    held_deletions: int = Field(description="Rows that it no longer lists, kept until their deletion is confirmed.")
    errors: list[str] = Field(description="The first few causes.")
    dangling: int = Field(description="References from its rows to records that do not exist.")
    dangling_examples: list[str]


class Bolt(BaseModel):
    """For other Neo4j tools. The password is never sent."""

    uri: str
    username: str
    database: str


class StoreStatus(BaseModel):
    location: str
    error: str | None = None


class Status(BaseModel):
    company: str
    whole: bool = Field(description="Whether a first sync has finished.")
    writing: bool = Field(description="Whether a write overlapped this report, whose counts may then mix two states.")
    revision: int
    sources: list[SourceStatus]
    syncs: list[PastSync] = Field(description="The newest first.")
    store: StoreStatus
    bolt: Bolt

    @property
    def is_sound(self) -> bool:
        faulty = any(each.failing or each.rejected or each.held_deletions for each in self.sources)
        return self.whole and not faulty and not self.store.error


class RowCounts:
    """Counting a source's rows reads them all, so a count is kept until one of their labels changes."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._kept: dict[str, tuple[dict[str, int], int]] = {}

    def of(self, source: str, state: State) -> int:
        changed = {label: state.last_altered(label) for label in state.labels.get(source, ())}
        kept = self._kept.get(source)
        if state.writing or not kept or kept[0] != changed:
            kept = self._kept[source] = changed, _rows(self._graph, state, source)
        return kept[1]


def status_of(graph: Graph, schema: Schema, store: Store, rows: RowCounts) -> Status:
    """It waits for no write and needs no store, since it is wanted most when something is wrong."""
    state, kept = read_state(graph), StoreStatus(location=store.location)
    syncs: list[PastSync] = []
    errors: dict[str, list[str]] = {}
    try:
        history = History(store)
        syncs = history.syncs(RECENT_SYNCS)
        errors = history.errors(state.failing | state.rejected.keys() | state.held.keys())
    except StoreUnavailableError as error:
        kept.error = str(error)
    dangling = _dangling(graph, state)
    now = datetime.now(UTC)
    sources = [
        SourceStatus(
            name=name,
            rows=rows.of(name, state),
            checked=state.checked.get(name),
            age_s=int((now - state.checked[name]).total_seconds()) if name in state.checked else None,
            failing=name in state.failing,
            rejected=state.rejected.get(name, 0),
            held_deletions=state.held.get(name, 0),
            errors=errors.get(name, []),
            dangling=dangling[name][0],
            dangling_examples=dangling[name][1],
        )
        for name in sorted({*state.checked, *state.failing, *state.labels})
    ]
    return Status(
        company=state.company or schema.company,
        whole=state.whole,
        writing=state.writing or read_state(graph).revision != state.revision,
        revision=state.revision,
        sources=sources,
        syncs=syncs,
        store=kept,
        bolt=Bolt(uri=graph.uri, username=graph.username, database=graph.database),
    )


def _rows(graph: Graph, state: State, source: str) -> int:
    """Unlike the labels, the digest tells one source's rows from another's."""
    marks = [PENDING, *(f"`{label}`:{OWNED}" for label in sorted(state.labels.get(source, ())))]
    matches = " UNION ".join(f"MATCH (node:{mark}) WHERE node[$digest] IS NOT NULL RETURN node" for mark in marks)
    [row] = graph.read(f"RETURN COUNT {{ {matches} }} AS rows", {"digest": digest_property(source)})
    return int(row["rows"])


def _dangling(graph: Graph, state: State) -> dict[str, tuple[int, list[str]]]:
    found: dict[str, tuple[int, list[str]]] = defaultdict(lambda: (0, []))
    for row in graph.read(_DANGLING):
        # A node from a document has that document's key as its source.
        source = row["source"] if row["source"] in state.labels else DOCUMENTS
        count, examples = found[source]
        found[source] = (count + row["count"], [*examples, *row["examples"]][:MOST_EXAMPLES])
    return found
