"""The demo company's calls: who rang, when and why."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from companies.aldente.demo.books import Row
from companies.aldente.demo.catalogue import PRODUCTS
from companies.aldente.demo.dialogue import CallTruth, write_summary

MISQUOTED_SKU, MISQUOTED_PRICE_EUR = "PAS-TRO-500", 8.6

_DEFECTS = {
    "broken pasta": 7,
    "foreign body": 5,
    "bloated packs": 4,
    "mislabeling": 4,
    "off smell": 2,
    "tampered packaging": 2,
    "storage damage": 1,
    "past best-before": 1,
}


class CallLog:
    def __init__(self, tables: Mapping[str, list[Row]], today: date, rng: Random, scale: int) -> None:
        self.rows: list[Row] = []
        self.truth: dict[str, CallTruth] = {}
        self._today, self._rng = today, rng
        self._add_quality_complaints(tables["lots"], tables["shipments"], scale)
        for shipment in rng.choices([row for row in tables["shipments"] if row["days_late"]], k=8 * scale):
            truth = CallTruth("delay", order=shipment["order_id"])
            day = date.fromisoformat(shipment["expected_date"]) + timedelta(1)
            self._add(shipment["customer_id"], day, "Late delivery", ["complaint_open", "resolved"], truth)
        self._add_routine_calls(tables["customers"], 80 * scale - len(self.rows))

    def _add_quality_complaints(self, lots: list[Row], shipments: list[Row], scale: int) -> None:
        rng = self._rng
        arrivals = {row["order_id"]: row["delivered_date"] for row in shipments if row["delivered_date"]}
        delivered = [lot for lot in lots if lot["linked_order_id"] in arrivals]
        defects = [defect for defect, count in _DEFECTS.items() for _ in range(count)] * scale
        for index, defect in enumerate(defects):
            lot = rng.choice(delivered)
            arrived = date.fromisoformat(arrivals[lot["linked_order_id"]])
            days = min(rng.choice([1, 2, 4, 6, 7, 9, 12, 14, 15, 21]), (self._today - arrived).days)
            other_defect = rng.choice([other for other in _DEFECTS if other != defect])
            truth = CallTruth(
                "quality",
                sku=lot["sku"],
                defect=defect,
                lot=lot["id"],
                photo_sent=index % 4 != 3,
                days_since_delivery=days,
                cartons_affected=rng.randint(2, 18),
                denied_defect=other_defect if index % 3 == 1 else None,
            )
            topic = f"Product complaint: {other_defect if index % 9 == 2 else defect}"
            outcomes = ["complaint_open", "complaint_open", "resolved"]
            self._add(lot["customer_id"], arrived + timedelta(days), topic, outcomes, truth)

    def _add_routine_calls(self, customers: list[Row], count: int) -> None:
        rng = self._rng
        misquote = CallTruth("sales", sku=MISQUOTED_SKU, quoted_price_eur=MISQUOTED_PRICE_EUR)
        self._add(customers[0]["id"], self._today - timedelta(12), "Price check", ["follow_up"], misquote)
        for kind in islice(cycle(["sales", "sales", "admin"]), count - 1):
            denied = rng.choice(list(_DEFECTS)) if rng.random() < 0.15 else None
            truth = CallTruth(kind, sku=rng.choice(list(PRODUCTS)), denied_defect=denied)
            topic, outcome = ("Account catch-up", "order_placed") if kind == "sales" else ("Paperwork", "resolved")
            day = self._today - timedelta(rng.randint(1, 180))
            self._add(rng.choice(customers)["id"], day, topic, [outcome, "follow_up"], truth)

    def _add(self, customer: str, day: date, topic: str, outcomes: list[str], truth: CallTruth) -> None:
        key = f"CALL-{10_001 + len(self.rows)}"
        longer_than_a_page = len(self.rows) % 16 == 0
        self.truth[key] = truth
        self.rows.append(
            {
                "id": key,
                "customer_id": customer,
                "date": day.isoformat(),
                "type": "sales" if truth.kind == "sales" else "support",
                "outcome": self._rng.choice(outcomes),
                "topic": topic,
                "summary": write_summary(truth, self._rng),
                "related_lot_id": truth.lot,
                "total_segments": self._rng.randint(205, 260) if longer_than_a_page else self._rng.randint(40, 140),
            }
        )
