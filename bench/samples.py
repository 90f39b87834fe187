"""Twelve kinds of question, from the graph and with `fresh`, beside the live baseline on a slow source."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import httpx

from bench.live import Live
from bench.rig import Rig
from bench.rows import Row, Target, at_least, at_most, duration, timing
from bench.servers import timed
from companies.aldente.demo.call_log import MISQUOTED_SKU
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import DemoServer, serve_demo

LATENCY_S = 0.1
RIVAL = "the live baseline"
SKUS = [MISQUOTED_SKU, "PAS-MAF-500"]
STRANGERS = ["Supermercati Zanzibar", "Alimentari Timbuctu"]


class Sample(NamedTuple):
    question: str
    live: Callable[[], list[object]]
    status: str = "answered"


class Cost(NamedTuple):
    milliseconds: float
    calls: int


def measure(rig: Rig) -> Iterator[Row]:
    _ = rig.app  # The first sync is from the source that has no delay.
    with (
        serve_demo(rig.company, latency_s=LATENCY_S) as source,
        httpx.Client(base_url=source.url, headers={"Authorization": f"Bearer {source.token}"}, trust_env=False) as api,
        rig.reading_from(source),
    ):
        brain = rig.brain
        rig.settle()
        rehearsal, samples = (_samples(rig.company, Live(api), index) for index in (1, 0))
        for sample in rehearsal:
            timed(brain, "/ask", {"question": sample.question, "fresh": True})
        costs = [_costs(sample, brain, source) for sample in samples]
    live, _aged, fresh = _totals(costs)
    work = "The twelve samples"
    yield _speed_up(f"{work}, data within its age", costs, at_least(20))
    # A name that the graph lacks is always sought at the source, which alone takes a call's delay.
    known = [cost for cost, sample in zip(costs, samples, strict=True) if sample.status != "not_found"]
    yield _speed_up("The same, without the unknown customer", known)
    yield timing(f"{work}, `fresh`: time", fresh.milliseconds, RIVAL, live.milliseconds, at_most(1.25))
    ratio = fresh.calls / live.calls
    yield Row(f"{work}, `fresh`: calls", str(fresh.calls), f"{RIVAL}: {live.calls}", ratio, at_most(1.25))


def _speed_up(work: str, costs: list[list[Cost]], target: Target | None = None) -> Row:
    live, aged, _ = _totals(costs)
    ours, beside = f"{duration(aged.milliseconds)}, {aged.calls} calls", f"{RIVAL}: {duration(live.milliseconds)}"
    return Row(f"{work} (times faster)", ours, beside, live.milliseconds / aged.milliseconds, target)


def _totals(costs: list[list[Cost]]) -> list[Cost]:
    return [
        Cost(sum(cost.milliseconds for cost in column), sum(cost.calls for cost in column))
        for column in zip(*costs, strict=True)
    ]


def _costs(sample: Sample, brain: httpx.Client, source: DemoServer) -> list[Cost]:
    """Of the baseline, of an answer from the graph, and of a fresh one. Each answer must state the baseline's facts."""
    calls, start = source.calls, time.perf_counter()
    facts = sample.live()
    costs = [Cost((time.perf_counter() - start) * 1000, source.calls - calls)]
    for fresh in (False, True):
        calls = source.calls
        milliseconds, reply = timed(brain, "/ask", {"question": sample.question, "fresh": fresh})
        costs.append(Cost(milliseconds, source.calls - calls))
        missing = [fact for fact in facts if (f"{fact:,}" if type(fact) is int else str(fact)) not in reply["answer"]]
        if reply["status"] != sample.status or reply["stale"] or missing:
            raise SystemExit(f"{sample.question!r} should be {sample.status}, with {facts}: {reply['answer']}")
    return costs


def _samples(company: DemoCompany, live: Live, index: int) -> list[Sample]:
    """Each index gives other customers and products."""
    buyer, sku, stranger = company.tables["customers"][index]["id"], SKUS[index], STRANGERS[index]
    caller, lot = _last_complainers(company)[index], company.tables["lots"][index]["id"]
    return [
        Sample(f"How many open deals does {buyer} have, and what are they worth?", partial(live.open_deals, buyer)),
        Sample(f"Is {sku} below its minimum stock? How much is on hand?", partial(live.stock, sku)),
        Sample(
            f"What was the complaint in the last call with {caller}, and which lot was it about?",
            partial(live.last_complaint, caller),
        ),
        Sample(f"What are the shelf life and the allergens of {sku}?", partial(live.specification, sku)),
        Sample(
            f"Does the complaint in the last call with {caller} qualify for a return?",
            partial(live.return_of_last_complaint, caller),
        ),
        Sample("What is the total value of opportunities in negotiation by channel?", live.negotiation_by_channel),
        Sample(f"What margin did we make on {lot}?", live.margin, "not_available"),
        Sample(
            f"What is the status of the orders of {stranger}?", partial(live.unknown_customer, stranger), "not_found"
        ),
        Sample(
            f"Make an HTML deck on {buyer}: profile, open deals, orders and lots, recent complaints.",
            partial(live.deck, buyer),
        ),
        Sample(
            f"Which semolina goes into {sku}, who supplies it, and is it below minimum stock?",
            partial(live.semolina, sku),
        ),
        Sample("How many complaints are about broken pasta?", live.complaints_of_a_defect),
        Sample(
            f"{buyer} asked about the price of {sku}. A call gives one figure and the price list another. "
            "Which is the correct list price?",
            partial(live.list_price, buyer, sku),
        ),
    ]


def _last_complainers(company: DemoCompany) -> list[str]:
    """Customers whose last call, the only one of its day, is a complaint about a lot."""
    calls = sorted(company.tables["calls"], key=lambda call: call["date"])
    by_day = Counter((call["customer_id"], call["date"]) for call in calls)
    last = {call["customer_id"]: call for call in calls}
    return [key for key, call in last.items() if call["related_lot_id"] and by_day[key, call["date"]] == 1]
