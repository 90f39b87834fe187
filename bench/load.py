"""`python -m bench.load`: many clients, a changing source, scheduled syncs, and Neo4j killed once."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event

import httpx
import psutil

from bench.rows import percentile_95
from bench.servers import TODAY, environment_for, serve_command, started
from bench.truth import ChangingSource, Probe
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo

CLIENTS = 64
CHANGE_EVERY_S = 0.5
SETTINGS = {"BRAIN_MAX_AGE_S": "10", "BRAIN_SYNC_INTERVAL_S": "15"}
PERIODS = 10
KILLED_IN_PERIOD = 4


@dataclass(frozen=True)
class Reply:
    path: str
    sent: float
    received: float
    verdict: str
    """`right`, `stale` (but right), `wrong`, `unavailable`, an HTTP status or a transport error."""


def send(brain: httpx.Client, probe: Probe) -> Reply:
    sent = time.time()
    try:
        verdict = _verdict(brain.post(probe.path, json=probe.body), probe, sent)
    except httpx.TransportError as error:
        verdict = type(error).__name__
    return Reply(probe.path, sent, time.time(), verdict)


def _verdict(response: httpx.Response, probe: Probe, sent: float) -> str:
    if not response.is_success:
        if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:
            print(f"Failed: {probe.body} got {response.text}", file=sys.stderr)
        return f"HTTP {response.status_code}"
    reply = response.json()
    if reply.get("status") == "unavailable":
        return "unavailable"
    if probe.is_right(reply, sent):
        return "stale" if reply.get("stale") else "right"
    shown = {name: reply[name] for name in ("answer", "as_of", "stale", "rows") if name in reply}
    print(f"Wrong: {probe.body}, sent at {sent:.3f}, got {shown}", file=sys.stderr)
    return "wrong"


def run(minutes: float, think_s: float) -> bool:
    company = DemoCompany(today=TODAY)
    source, over = ChangingSource(company), Event()

    def change() -> None:
        rng = Random(0)
        while not over.wait(CHANGE_EVERY_S):
            source.change(rng)

    def client(number: int) -> list[Reply]:
        rng, replies = Random(number), list[Reply]()
        while not over.wait(rng.uniform(0, 2 * think_s)):
            replies.append(send(brain, source.probe(rng, chat=f"chat-{number}-{len(replies) // 50}")))
        return replies

    with (
        serve_demo(company) as api,
        TemporaryDirectory() as home,
        started(serve_command(home), environment_for(api.url, api.token) | SETTINGS) as brain,
        ThreadPoolExecutor(CLIENTS + 1) as pool,
    ):
        [app] = psutil.Process().children()
        changing, clients = pool.submit(change), pool.map(client, range(CLIENTS))
        memory = []
        try:
            for period in range(PERIODS):
                if period == KILLED_IN_PERIOD:
                    _neo4j(home).kill()
                    killed = time.time()
                time.sleep(minutes * 60 / PERIODS)
                memory.append([each.memory_info().rss // 2**20 for each in (app, _neo4j(home))])
        finally:
            over.set()
        changing.result()
        return report([reply for replies in clients for reply in replies], killed, memory)


def _neo4j(home: str) -> psutil.Process:
    return psutil.Process(int(Path(home, "neo4j", "pid").read_text("ascii")))


def report(replies: list[Reply], killed: float, memory: list[list[int]]) -> bool:
    """Print the figures, and say whether the run passed."""
    answered = [reply for reply in replies if reply.verdict in ("right", "stale")]
    back = min((reply.received for reply in answered if reply.sent > killed), default=float("inf"))
    missed = [reply.received for reply in replies if reply.verdict != "right" and reply.received > killed]
    times = [(reply.received - reply.sent) * 1000 for reply in answered if reply.path == "/ask"]
    wrong = sum(reply.verdict == "wrong" for reply in replies)
    errors = sum(reply.path == "/ask" and reply.verdict.startswith("HTTP 5") for reply in replies)
    periods = {
        "Before the kill": [reply for reply in replies if reply.received < killed],
        "Until the first answer after it": [reply for reply in replies if killed <= reply.received < back],
        "From then on": [reply for reply in replies if reply.received >= back],
    }
    figures = {
        "Requests": f"{len(replies):,}",
        "Wrong answers": wrong,
        "5xx from `/ask`": errors,
        "From the kill to the first answer": f"{back - killed:.1f} s",
        "From the kill to the last reply that failed or was stale": f"{max(missed, default=killed) - killed:.1f} s",
        **{name: _tally(within) for name, within in periods.items()},
        "`/ask`: median / 95th percentile": f"{median(times):.0f} / {percentile_95(times):.0f} ms",
        "The app's memory after each tenth, in MB": ", ".join(str(app) for app, _ in memory),
        "Neo4j's": ", ".join(str(neo4j) for _, neo4j in memory),
    }
    print("| Measure | Result |\n| --- | --- |")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")
    return not wrong and not errors and back < float("inf")


def _tally(replies: list[Reply]) -> str:
    counts = Counter(
        reply.verdict if reply.verdict.islower() else f"{reply.verdict} from `{reply.path}`" for reply in replies
    )
    return ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="default: 10")
    parser.add_argument("--think", type=float, default=4, metavar="SECONDS", help="a client's mean pause; default: 4")
    options = parser.parse_args()
    sys.exit(not run(options.minutes, options.think))
