"""The live baseline: twelve kinds of question, each answered straight from the API by hand, with the fewest calls.

Each function gives the facts that an answer must state. Calls that do not depend on each other run side by side.
"""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import httpx

from companies.aldente.demo import DOCUMENTS

T = TypeVar("T")
Item = TypeVar("Item")
Record = dict[str, Any]

PAGE = 200
MOST_AT_ONCE = 8


class Live:
    def __init__(self, api: httpx.Client) -> None:
        self._api = api
        self._documents = [file.read_text("utf-8") for file in sorted(DOCUMENTS.rglob("*.md"))]

    def open_deals(self, customer: str) -> list[object]:
        deals = self._rows("/crm/opportunities", customer_id=customer)
        values = [deal["value_eur"] for deal in deals if deal["stage"] in ("qualification", "negotiation")]
        return [len(values), sum(values)] if values else []

    def stock(self, sku: str) -> list[object]:
        return [self._item(sku)["on_hand"]]

    def last_complaint(self, customer: str) -> list[object]:
        call = self._last_call(customer)
        return [call["id"], call["related_lot_id"]]

    def specification(self, sku: str) -> list[object]:
        return [months for text in self._documents if sku in text for months in re.findall(r"(\d+) months", text)[:1]]

    def return_of_last_complaint(self, customer: str) -> list[object]:
        call = self._last_call(customer)
        self._rows(f"/calls/{call['id']}/transcript", "segments")  # Only it tells of the photo and the days.
        return [call["id"]]

    def negotiation_by_channel(self) -> list[object]:
        customers, deals = self._listings({"/crm/customers": {}, "/crm/opportunities": {"stage": "negotiation"}})
        channels = {customer["id"]: customer["channel"] for customer in customers}
        return [
            sum(deal["value_eur"] for deal in deals if channels[deal["customer_id"]] == channel)
            for channel in {channels[deal["customer_id"]] for deal in deals}
        ]

    def margin(self) -> list[object]:
        """No source holds it, which takes no call to know."""
        return []

    def unknown_customer(self, name: str) -> list[object]:
        return [customer["id"] for customer in self._rows("/crm/customers", search=name)]

    def deck(self, customer: str) -> list[object]:
        paths = ["/crm/opportunities", "/crm/orders", "/erp/production-orders", "/calls"]
        profile, *_ = _together(
            lambda path: self._get(path, customer_id=customer, limit=PAGE), [f"/crm/customers/{customer}", *paths]
        )
        return [profile["city"]]

    def semolina(self, sku: str) -> list[object]:
        [bill], materials, suppliers = self._listings(
            {"/erp/bom": {"sku": sku}, "/erp/inventory": {"type": "raw_material"}, "/erp/suppliers": {}}
        )
        [used] = [part["raw_sku"] for part in bill["components"] if "semolina" in part["description"].lower()]
        [supplier] = [material["supplier_id"] for material in materials if material["sku"] == used]
        return [used, *(each["name"] for each in suppliers if each["id"] == supplier)]

    def complaints_of_a_defect(self) -> list[object]:
        """As if the log were enough. Its topics mislead, so a right count would also take the transcripts."""
        self._rows("/calls", type="support")
        return []

    def list_price(self, customer: str, sku: str) -> list[object]:
        """The price is in a document, and the other figure in the customer's calls."""
        self._rows("/calls", customer_id=customer)
        return [sku]

    def _item(self, sku: str) -> Record:
        return next(item for item in self._rows("/erp/inventory", search=sku) if item["sku"] == sku)

    def _last_call(self, customer: str) -> Record:
        return max(self._rows("/calls", customer_id=customer), key=lambda call: call["date"])

    def _listings(self, filters: dict[str, dict[str, str]]) -> list[list[Record]]:
        return _together(lambda path: self._rows(path, **filters[path]), filters)

    def _rows(self, path: str, field: str = "data", **filters: str) -> list[Record]:
        first = self._get(path, limit=PAGE, **filters)
        offsets = range(PAGE, first["pagination"]["total"], PAGE)
        rest = _together(lambda offset: self._get(path, limit=PAGE, offset=offset, **filters), offsets)
        return [row for page in (first, *rest) for row in page[field]]

    def _get(self, path: str, **query: str | int) -> Record:
        reply: Record = self._api.get(path, params=query).raise_for_status().json()
        return reply


def _together(read: Callable[[Item], T], items: Iterable[Item]) -> list[T]:
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        return list(pool.map(read, items))
