"""Syncing beside cartography, and beside its own parts, in this process. Each starts on a new Neo4j."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from neo4j import GraphDatabase, Session

from api.garbage import collect_less_often, leave_survivors_alone
from bench.bare_load import BareLoad
from bench.cartography_load import CartographyLoad
from bench.rig import Rig
from bench.rows import Row, at_least, at_most, duration, timing
from bench.servers import milliseconds_of
from companies.aldente.demo import DOCUMENTS
from companies.company import Company, load_company
from graphdb.claims import Change
from graphdb.connection import Graph, connect
from graphdb.digests import LedgerShelf
from graphdb.embedded.server import embedded_server
from graphdb.lease import Lease
from graphdb.records import Record
from graphdb.state import State
from graphdb.writer import Writer
from ingest.client import Client
from ingest.endpoints import EndpointDifference
from ingest.fetch import Fetch
from ingest.intake import Intake
from ingest.paging import Ahead, Listing, Page, Route, keyed_path
from ingest.report import Check, SyncReport, no_progress
from ingest.sync import Sync

TRANSCRIPTS_AHEAD = 256
ROUNDS = 3
# Beyond this scale, one round takes cartography minutes.
LARGEST_REPEATED = 100


@dataclass
class HeldPages:
    pages: list[Page]

    def __iter__(self) -> Iterator[Page]:
        return iter(self.pages)

    def again(self) -> "HeldPages":
        return self


Listings = dict[str, HeldPages]


def measure(rig: Rig) -> Iterator[Row]:
    collect_less_often()
    company, listings = load_company("aldente"), Listings()
    new_server = partial(_on_new_server, company, rig.environment)
    with new_server() as loading:
        fetching_ms = milliseconds_of(lambda: listings.update(loading.fetch()))
        edited, changes = loading.edited(listings), loading.changes()
        loading_ms = milliseconds_of(lambda: loading.write(lambda _: iter(changes)))
        changes.clear()
    leave_survivors_alone()
    yield from _beside_cartography(new_server, listings, edited, ROUNDS if rig.scale <= LARGEST_REPEATED else 1)
    slower_ms, slower = max((fetching_ms, "only fetching"), (loading_ms, "only loading"))
    yield Row("Only fetching; only loading", f"{duration(fetching_ms)}; {duration(loading_ms)}")
    with new_server() as loading:
        yield timing("A whole first sync", milliseconds_of(loading.whole_sync), slower, slower_ms, at_most(1.3))


def _beside_cartography(
    new_server: Callable[[], AbstractContextManager["Loading"]], listings: Listings, edited: Listings, rounds: int
) -> Iterator[Row]:
    times, sizes = [], set()
    for contender in (Loading.ours, Loading.cartography):
        with new_server() as loading:
            last, following = contender(loading, listings), contender(loading, edited)
            first, same, changed = milliseconds_of(last), [], []
            for _ in range(rounds):
                same.append(milliseconds_of(last))
                changed.append(milliseconds_of(following))
                last, following = following, last
            times.append((first, median(same), median(changed)))
            sizes.add(loading.size())
    with new_server() as loading:
        bare_ms = milliseconds_of(loading.bare(listings))
        sizes.add(loading.size())
    if len(sizes) > 1:
        raise SystemExit(f"The contenders stored different numbers of nodes and edges: {sizes}")
    yield Row("Loaded by each", "{:,} nodes, {:,} edges".format(*sizes.pop()))
    targets = {"First load": 2, "A sync with no row changed": 8, "A sync with 1% of rows changed": 8}
    for (work, target), ours, theirs in zip(targets.items(), *times, strict=True):
        beside = f"cartography: {duration(theirs)}"
        yield Row(f"{work}, times faster", duration(ours), beside, theirs / ours, at_least(target))
    theirs = times[1][0]
    yield Row("Bare CREATE, times faster", duration(bare_ms), f"cartography: {duration(theirs)}", theirs / bare_ms)


@contextmanager
def _on_new_server(company: Company, environment: dict[str, str]) -> Iterator["Loading"]:
    """A first load meets a JVM that has compiled nothing yet, and a second contender would gain from the first."""
    with (
        TemporaryDirectory(prefix="brain-bench-") as folder,
        embedded_server(Path(folder)) as server,
        closing(connect(server.uri, server.username, server.password)) as graph,
        GraphDatabase.driver(
            server.uri, auth=(server.username, server.password), notifications_min_severity="OFF"
        ) as driver,
        driver.session(database="neo4j") as session,
    ):
        yield Loading(company, graph, session, environment)


class Loading:
    def __init__(self, company: Company, graph: Graph, session: Session, environment: dict[str, str]) -> None:
        self._schema, self._graph, self._session, self._environment = company.schema, graph, session, environment
        self._sync = Sync(Intake(company.folder, company.schema, DOCUMENTS), graph, environment)
        self._intake = self._sync.intake
        self._lease, self._ledgers = Lease(graph), LedgerShelf()

    def ours(self, listings: Listings) -> Callable[[], None]:
        def changes(writer: Writer) -> Iterator[Change]:
            ledger = self._ledgers.for_reading(self._graph, writer.state)
            for name, listing in listings.items():
                mapper, check = self._intake.mappers[name], Check(name, SyncReport(), no_progress)
                stored = ledger.digests(self._graph, writer.state, name)
                yield from EndpointDifference(mapper, stored, check, lambda *_: None).changes(listing)

        return partial(self.write, changes)

    def cartography(self, listings: Listings) -> Callable[[], None]:
        return partial(CartographyLoad(self._records(listings)).sync, self._session)

    def bare(self, listings: Listings) -> Callable[[], None]:
        return partial(BareLoad(self._records(listings)).load, self._graph)

    def _records(self, listings: Listings) -> Iterator[Record]:
        return (
            record
            for name, listing in listings.items()
            for mapper in [self._intake.mappers[name]]
            for page in listing
            for row in page.rows
            for record in mapper.records(mapper.validate(row))
        )

    def write(self, changes: Callable[[Writer], Iterator[Change]]) -> None:
        """As a sync does: straight into a new graph, and through the redo log into a whole one."""
        with self._lease.held() as graph:
            writer = Writer(graph, self._schema, self._intake.sources.names, self._ledgers)
            write = writer.write_whole if writer.state.whole else writer.write
            write(changes(writer))
            writer.state.whole = True
            writer.finish()

    def whole_sync(self) -> None:
        if failed := self._sync.run().failed:
            raise SystemExit(str(failed[0]))

    def fetch(self) -> Listings:
        """Every page that a first sync asks for. Transcripts are not kept."""
        sources = self._intake.sources
        assert sources.api
        with closing(Client(sources.api, self._environment)) as client:
            started = {name: Listing(client, endpoint) for name, endpoint in sources.endpoints.items()}
            listings = {name: HeldPages(list(listing)) for name, listing in started.items()}
            routes = (
                Route(client, keyed_path(child.path, row[endpoint.key]), child.rows, child.paging)
                for name, endpoint in sources.endpoints.items()
                for child in endpoint.children.values()
                for page in listings[name]
                for row in page.rows
            )
            for _ in Ahead(client.pool, Route.all_rows, routes, TRANSCRIPTS_AHEAD):
                pass
        return listings

    def changes(self) -> list[Change]:
        """All that a first sync writes, but for derived facts."""
        checks = {name: Check(name, SyncReport(), no_progress) for name in self._intake.sources.names}
        fetch = Fetch(self._intake, self._graph, State(), checks)
        return list(fetch.changes(self._environment))

    def edited(self, listings: Listings) -> Listings:
        """Every hundredth row has another value in its first text field."""
        edited, number = {}, 0
        for name, listing in listings.items():
            endpoint = self._intake.sources.endpoints[name]
            field = next(
                field
                for each, field in endpoint.properties.items()
                if self._schema.property(endpoint.label, each).type in ("text", "category")
            )
            edited[name] = HeldPages([Page(list(page.rows), page.total) for page in listing])
            for page in edited[name]:
                for place in range(-number % 100, len(page.rows), 100):
                    page.rows[place] = page.rows[place] | {field: "edited"}
                number += len(page.rows)
        return edited

    def size(self) -> tuple[int, int]:
        [row] = self._graph.read("RETURN COUNT { (:!BrainState&!BrainLease) } AS nodes, COUNT { ()-->() } AS edges")
        return row["nodes"], row["edges"]
