"""The Al Dente API's protocol over a demo company: routes, filters, paging and errors."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companies.aldente.demo.books import Row
from companies.aldente.demo.data import DemoCompany

_Rows = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class _Listing:
    """Fields are separated by spaces. `optional` ones are not known to exist in the real API."""

    table: str
    filters: str
    optional: str = ""
    searched: str = ""
    dated_by: str = ""


_LISTINGS = {
    "/crm/customers": _Listing("customers", "channel status", "region email payment_terms_days", "company_name"),
    "/crm/opportunities": _Listing("opportunities", "customer_id stage owner", "close_date"),
    "/crm/orders": _Listing("orders", "customer_id status", "date lines", dated_by="date"),
    "/crm/invoices": _Listing("invoices", "customer_id status order_id", "issue_date due_date"),
    "/calls": _Listing("calls", "customer_id type outcome", dated_by="date"),
    "/erp/production-orders": _Listing(
        "lots", "customer_id status sku", "product_name planned_qty_kg due_date", dated_by="due_date"
    ),
    "/erp/inventory": _Listing("inventory", "type", searched="sku description"),
    "/erp/suppliers": _Listing("suppliers", "category", "lead_time_days city", "name"),
    "/erp/bom": _Listing("bom", "sku"),
    "/erp/shipments": _Listing(
        "shipments", "customer_id order_id status", "days_late carrier ship_date expected_date delivered_date"
    ),
}
_SEGMENTS = _Listing("segments", "speaker", searched="text")


class _Query(BaseModel, extra="allow"):
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0)
    search: str = ""
    below_min: bool = False
    first_day: date | None = Field(None, alias="from")
    last_day: date | None = Field(None, alias="to")


class DemoApi:
    """`calls` counts requests. `bare` leaves out the optional fields."""

    def __init__(self, company: DemoCompany, token: str, *, bare: bool = False, latency_s: float = 0) -> None:
        self.company, self.token, self.bare, self.latency_s = company, token, bare, latency_s
        self.calls = 0
        routes = [
            self._route("/calls/{key}/transcript", self._transcript),
            *(self._route(path, partial(self._list, listing)) for path, listing in _LISTINGS.items()),
            *(
                self._route(f"{path}/{{key}}", partial(self._one, _LISTINGS[path]))
                for path in ("/crm/customers", "/calls")
            ),
            Route("/health", _json({"status": "ok"})),
        ]
        self.app = Starlette(routes=routes, exception_handlers={404: lambda *_: _not_found()})

    def _route(self, path: str, reply: Callable[..., Row | None]) -> Route:
        async def endpoint(request: Request) -> Response:
            self.calls += 1
            if self.latency_s:
                await asyncio.sleep(self.latency_s)
            offered = request.headers.get("Authorization", "")
            if not secrets.compare_digest(offered.encode(), f"Bearer {self.token}".encode()):
                return _error(401, "access_denied", "Send a valid token as `Authorization: Bearer TOKEN`.")
            try:
                query = _Query.model_validate(dict(request.query_params))
            except ValidationError as error:
                problem = error.errors()[0]
                return _error(422, "invalid_parameter", f"{problem['loc'][0]}: {problem['msg']}.")
            body = reply(query, **request.path_params)
            return _not_found() if body is None else _json(body)

        return Route(path, endpoint)

    def _list(self, listing: _Listing, query: _Query) -> Row:
        rows, pagination = _page(self.company.tables[listing.table], listing, query)
        return {"data": self._shown(rows, listing), "pagination": pagination}

    def _one(self, listing: _Listing, _: _Query, key: str) -> Row | None:
        row = self.company.row(listing.table, key)
        return row and dict(self._shown([row], listing)[0])

    def _transcript(self, query: _Query, key: str) -> Row | None:
        if (call := self.company.row("calls", key)) is None:
            return None
        segments, pagination = _page(self.company.transcript(call), _SEGMENTS, query)
        return {"call_id": key, "segments": segments, "pagination": pagination}

    def _shown(self, rows: _Rows, listing: _Listing) -> _Rows:
        if not self.bare:
            return rows
        hidden = listing.optional.split()
        return [{name: value for name, value in row.items() if name not in hidden} for row in rows]


def _page(rows: _Rows, listing: _Listing, query: _Query) -> tuple[_Rows, Row]:
    for name, value in (query.model_extra or {}).items():
        if name in listing.filters.split():
            rows = [row for row in rows if row.get(name) == value]
    if query.search and (searched := listing.searched.split()):
        wanted = query.search.casefold()
        rows = [row for row in rows if any(wanted in str(row.get(name, "")).casefold() for name in searched)]
    if query.below_min and listing.table == "inventory":
        rows = [row for row in rows if row.get("below_min")]
    if listing.dated_by and (query.first_day or query.last_day):
        first, last = str(query.first_day or date.min), str(query.last_day or date.max)
        rows = [row for row in rows if first <= str(row.get(listing.dated_by)) <= last]
    pagination = {"offset": query.offset, "limit": query.limit, "total": len(rows)}
    return rows[query.offset : query.offset + query.limit], pagination


def _json(body: Row, status: int = 200) -> Response:
    """Several times quicker than Starlette's own, which matters because a sync runs on the same cores."""
    return Response(to_json(body), status, media_type="application/json")


def _error(status: int, code: str, message: str) -> Response:
    return _json({"error": code, "message": message}, status)


def _not_found() -> Response:
    return _error(404, "not_found", "There is no such path or record.")
