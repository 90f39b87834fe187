"""`/cypher` beside the floor and the driver, and one timing of each other feature through its interface."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from neo4j import READ_ACCESS, GraphDatabase

from bench.rig import Rig
from bench.rows import Row, at_most, duration, timing
from bench.servers import milliseconds_of, time_answers, timed

ONE_ROW = "MATCH (c:Customer {key: $key}) RETURN c.name"
EXPORT_ROWS = 100_000
EXPORT = f"""MATCH (c:Customer) WITH c LIMIT 50 UNWIND range(1, {EXPORT_ROWS // 50}) AS n
RETURN c.key, c.name, n, n * 0.5 AS half"""
# The vault has a page for each record, so beyond this it would take most of the run.
LARGEST_VAULT_SCALE = 10


def measure(rig: Rig) -> Iterator[Row]:
    yield _one_row(rig)
    yield _export(rig)
    yield from _requests(rig)
    yield from _commands(rig)


def _one_row(rig: Rig) -> Row:
    def times() -> list[float]:
        bodies = ({"query": ONE_ROW, "parameters": {"key": key}} for key in rig.customer_keys * 4)
        return [timed(rig.brain, "/cypher", body)[0] for body in bodies]

    times()
    return timing("`/cypher`, one row", median(times()), "the floor", rig.floor_ms(), at_most(3))


def _export(rig: Rig) -> Row:
    server = rig.neo4j
    with (
        GraphDatabase.driver(server.uri, auth=(server.username, server.password)) as driver,
        driver.session(database="neo4j", default_access_mode=READ_ACCESS) as session,
    ):
        session.run(EXPORT).values()
        alone = milliseconds_of(lambda: session.run(EXPORT).values())
    ours, reply = timed(rig.brain, "/cypher", {"query": EXPORT, "limit": EXPORT_ROWS})
    if len(reply["rows"]) != EXPORT_ROWS:
        raise SystemExit(f"The export has {len(reply['rows']):,} rows.")
    return timing(f"`/cypher`, {EXPORT_ROWS:,} rows", ours, "the driver alone", alone, at_most(1.5))


def _requests(rig: Rig) -> Iterator[Row]:
    customers = rig.company.tables["customers"][:9]

    def chat(key: str) -> None:
        turns = [f"Which orders has {key} placed?", "What is their total value?"]
        _, reply = timed(rig.brain, "/chat", {"messages": [{"role": "user", "content": turn} for turn in turns]})
        if reply["status"] != "answered":
            raise SystemExit(f"{turns} was not answered: {reply['answer']}")

    def get(path: str, **query: str) -> None:
        rig.brain.get(path, params=query).raise_for_status()

    nodes = [f"Customer:{customer['id']}" for customer in customers]
    requests: dict[str, Sequence[Callable[[], object]]] = {
        "`/chat`, a follow-up": [partial(chat, customer["id"]) for customer in customers],
        "`/graph/search`": [partial(get, "/graph/search", q=customer["company_name"][:12]) for customer in customers],
        "`/graph/neighbours`": [partial(get, "/graph/neighbours", id=node) for node in nodes],
        "`/graph/summary`": [partial(get, "/graph/summary")] * 4,
        "`/wiki/page`": [partial(get, "/wiki/page", id=node) for node in nodes],
    }
    for work, calls in requests.items():
        first, *later = map(milliseconds_of, calls)
        yield Row(f"{work}: the first; later", f"{duration(first)}; {duration(median(later))}")


def _commands(rig: Rig) -> Iterator[Row]:
    def row(work: str, *arguments: str) -> Row:
        command = [str(Path(sys.executable).with_name("brain")), *arguments]
        run = partial(subprocess.run, command, env=rig.environment, check=True, capture_output=True)
        return Row(work, duration(milliseconds_of(run)))

    home, question = f"--home={rig.home}", "How many customers do we have?"
    time_answers(rig.brain, [question])
    yield row("`brain --help`", "--help")
    yield row("`brain ask`, against a running server", "ask", home, question)
    if rig.scale <= LARGEST_VAULT_SCALE:
        with TemporaryDirectory() as vault:
            yield row("`brain wiki`", "wiki", home, vault)
