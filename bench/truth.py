"""A source that keeps changing, and the requests whose right answers it knows."""

import re
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any

from companies.aldente.demo.data import DemoCompany

CHANGING_INVOICES = 10
_EUROS = re.compile(r"(\d[\d,.]*) EUR")


@dataclass(frozen=True)
class Probe:
    path: str
    body: dict[str, Any]
    is_right: Callable[[Any, float], bool]
    """Given the reply, and when the request was sent."""


class ChangingSource:
    """Invoices get new amounts, which shows old data. Value moves between deals, which shows a half-written graph."""

    def __init__(self, company: DemoCompany) -> None:
        self._company = company
        # Each amount, with the time by which it had taken the place of the one before.
        self._amounts: dict[str, list[tuple[float, float]]] = {
            row["id"]: [(0, row["amount_eur"])] for row in company.tables["invoices"][:CHANGING_INVOICES]
        }
        self._deals: dict[str, list[int]] = defaultdict(list)
        self._totals: dict[str, int] = defaultdict(int)
        for position, row in enumerate(company.tables["opportunities"]):
            self._deals[row["customer_id"]].append(position)
            self._totals[row["customer_id"]] += row["value_eur"]

    def change(self, rng: Random) -> None:
        key, amounts = rng.choice(list(self._amounts.items()))
        amount = round(amounts[-1][1]) + 1
        amounts.append((float("inf"), amount))
        self._company.edit("invoices", key, {"amount_eur": amount})
        amounts[-1] = time.time(), amount

        # The table is replaced in one step and fits one page, so the source itself never shows half a move.
        deals = [dict(row) for row in self._company.tables["opportunities"]]
        giver, taker = rng.sample(rng.choice([each for each in self._deals.values() if len(each) > 1]), 2)
        deals[giver]["value_eur"] -= 1
        deals[taker]["value_eur"] += 1
        self._company.tables["opportunities"] = deals

    def probe(self, rng: Random, chat: str) -> Probe:
        invoice, (customer, total) = rng.choice(list(self._amounts)), rng.choice(list(self._totals.items()))
        of_customer = f"What is the total value of opportunities of {customer}?"
        of_all = sum(self._totals.values())
        return rng.choice(
            [
                self._amount(invoice, fresh=False),
                self._amount(invoice, fresh=True),
                Probe("/ask", {"question": of_customer}, _says(total)),
                Probe("/ask", {"question": of_customer, "fresh": True}, _says(total)),
                Probe("/ask", {"question": "What is the total value of all opportunities?"}, _says(of_all)),
                Probe("/chat", {"session_id": chat, "message": of_customer}, _says(total)),
                Probe(
                    "/cypher",
                    {"query": "MATCH (o:Opportunity) RETURN sum(o.value_eur)"},
                    lambda reply, _: reply["rows"] == [[of_all]],
                ),
            ]
        )

    def _amount(self, key: str, *, fresh: bool) -> Probe:
        def is_right(reply: Any, sent: float) -> bool:
            """The source held that amount at the answer's `as_of` or later; if `fresh`, at the sending or later."""
            since = sent if fresh and not reply["stale"] else datetime.fromisoformat(reply["as_of"]).timestamp()
            amounts = self._amounts[key]
            first = bisect_right(amounts, since, key=lambda entry: entry[0]) - 1
            return _euros(reply) in [amount for _, amount in amounts[first:]]

        return Probe("/ask", {"question": f"What is the amount of {key}?", "fresh": fresh}, is_right)


def _says(euros: float) -> Callable[[Any, float], bool]:
    return lambda reply, _: _euros(reply) == euros


def _euros(reply: Any) -> float | None:
    found = _EUROS.search(reply["answer"].partition("\n")[0])
    return float(found[1].replace(",", "")) if found and reply["status"] == "answered" else None
