"""/ask once it is warm: one entity, many clients, an aggregate, a trace and a transcript search."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice
from random import Random
from statistics import median

import httpx

from bench.questions import ENTITIES_PER_SHAPE, about_one_entity
from bench.rig import Rig
from bench.rows import Row, at_least, at_most, timing
from bench.servers import time_answers, timed
from companies.aldente.demo import QUESTION

CLIENTS = 32
REQUESTS_PER_CLIENT = 25
ROUNDS = 20
SEARCHES = 7

AGGREGATES = {
    "What is the total amount of invoices by status?": "MATCH (i:Invoice) RETURN i.status, sum(i.amount_eur)",
    QUESTION: """
        MATCH (i:Invoice {status: 'overdue'})-[:BILLED_TO]->(c) WITH c, sum(i.amount_eur) AS balance
        ORDER BY balance DESC LIMIT 1 RETURN c.name, balance""",
}
TRACE = """
    MATCH (lot:Lot {key: $key})
    RETURN [(lot)-[:PRODUCES]->(product) | product.name],
      [(lot)-[:FULFILS]->(sale)<-[:PLACED]-(customer) | [sale.key, customer.name]],
      [(lot)-[:FULFILS]->()<-[:DELIVERS]-(shipment) | shipment.key],
      [(lot)-[:PRODUCES]->()-[:HAS_COMPONENT]->()-[:OF_MATERIAL]->(material)<-[:SUPPLIES]-(supplier)
        | [material.name, supplier.name]]"""


def measure(rig: Rig) -> Iterator[Row]:
    rig.settle()
    shapes = about_one_entity(rig.company)
    time_answers(rig.brain, [shape[0] for shape in shapes])
    questions = [question for shape in shapes for question in shape[1:]]
    ours = median(time_answers(rig.brain, questions))
    yield timing("`/ask` about one entity", ours, "the floor", rig.floor_ms(), at_most(5))
    yield rig.growth("`/ask` about one entity, as the data grows", ours, 1, at_most(2))

    rate, floor = _rate(rig.brain, questions), _rate(rig.floor, rig.customer_keys)
    yield Row(f"`/ask`, {CLIENTS} clients", f"{rate:.0f}/s", f"the floor: {floor:.0f}/s", rate / floor, at_least(0.2))

    for question, cypher in AGGREGATES.items():
        yield _beside_cypher(rig, f"“{question}”", [(question, {})] * ROUNDS, cypher)
    lots = [row["id"] for row in Random(2).sample(rig.company.tables["lots"], ENTITIES_PER_SHAPE)]
    yield _beside_cypher(rig, "A lot's trace", [(f"Trace {lot}", {"key": lot}) for lot in lots], TRACE)

    searches = [f'Which transcripts contain "{lot}"?' for lot in lots[: SEARCHES + 1]]
    searching = median(time_answers(rig.brain, searches)[1:])
    yield rig.growth("A search of every transcript", searching, 1, at_most(5))


def _beside_cypher(rig: Rig, work: str, cases: Sequence[tuple[str, Mapping[str, str]]], cypher: str) -> Row:
    """In turns, and both over HTTP. The first of each is left out, since Neo4j plans it."""
    ours, theirs = [], []
    for question, parameters in cases:
        ours += time_answers(rig.brain, [question])
        theirs.append(timed(rig.floor, "/cypher", {"query": cypher, "parameters": parameters})[0])
    return timing(work, median(ours[1:]), "Cypher by hand", median(theirs[1:]), at_most(1.5))


def _rate(server: httpx.Client, questions: Sequence[str]) -> float:
    """Answers a second. httpx costs about as much as the floor does, so it would hold the floor back."""

    def ask_in_turn(client: int) -> None:
        first = client * REQUESTS_PER_CLIENT
        with closing(HTTPConnection(server.base_url.host, server.base_url.port)) as connection:
            for question in islice(cycle(questions), first, first + REQUESTS_PER_CLIENT):
                body = json.dumps({"question": question}).encode()
                connection.request("POST", "/ask", body, {"Content-Type": "application/json"})
                if json.load(connection.getresponse()).get("status") != "answered":
                    raise SystemExit(f"{question!r} was not answered among {CLIENTS} clients.")

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(ask_in_turn, range(CLIENTS)))  # opens the server's threads and connections
        began = time.perf_counter()
        list(pool.map(ask_in_turn, range(CLIENTS)))
        return CLIENTS * REQUESTS_PER_CLIENT / (time.perf_counter() - began)
