import json
import threading
from base64 import b64encode
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from graphdb.errors import BrainError
from graphdb.schema import load_schema
from ingest.api import Api
from ingest.client import Client, SourceError
from ingest.intake import Intake
from ingest.live import LiveReader
from ingest.paging import Listing
from ingest.slices import Slice
from ingest.sources import Endpoint
from ingest.sync import Sync

STYLES = {
    "offset": {"size": 20},
    "offset with a total": {"size": 20, "total": "count"},
    "page": {"by": "page", "first_page": 1, "size": 20},
    "page with a total": {"by": "page", "first_page": 1, "total": "count"},
    "page with a flag": {"by": "page", "first_page": 1, "more": "more"},
    "cursor": {"by": "cursor", "next": "after", "size": 20},
    "link in a field": {"by": "link", "next": "next", "size": 20},
    "link in the header": {"by": "link", "size": 20},
}
SCHEMA = """
company: Shop
areas: {shop: The shop.}
labels:
  Order: {meaning: An order., area: shop, properties: {state: {type: category, meaning: Its state.}}}
  Line: {meaning: A line., area: shop, properties: {count: {type: integer, meaning: How many.}}}
relationships:
  - {start: Order, type: HAS, end: Line, cardinality: one_to_many, meaning: Its line.}
"""
ORDERS = {"path": "/orders", "rows": "data", "label": "Order", "key": "id", "properties": {"state": "state"}}
LINES = {"path": "/orders/{key}/lines", "rows": "data", "label": "Line", "type": "HAS", "properties": {"count": "n"}}


def reply(rows, url, longest=10):
    """One API that understands every style, and cuts pages shorter than they were asked for."""
    asked = dict(parse_qsl(urlsplit(url).query))
    rows = [row for row in rows if "state" not in asked or row["state"] == asked["state"]]
    size = min(longest, int(asked.get("limit", longest)))
    start = int(asked.get("offset") or asked.get("cursor") or (int(asked.get("page", 1)) - 1) * size)
    body = {"data": rows[start : start + size], "count": len(rows), "more": start + size < len(rows)}
    if not body["more"]:
        return body, {}
    link = str(httpx.URL(url).copy_set_param("cursor", start + size))
    return body | {"after": str(start + size), "next": link}, {"Link": f'<{url}>; rel="self", <{link}>; rel="next"'}


def listed(handle, paging, environment=(), **api):
    api = Api(base_url_env="URL", paging=paging, **api)
    with closing(Client(api, {"URL": "https://shop.test", **dict(environment)}, httpx.MockTransport(handle))) as client:
        return [row for page in Listing(client, Endpoint(**ORDERS)) for row in page.rows]


def serving(rows):
    def handle(request):
        body, headers = reply(rows, str(request.url))
        return httpx.Response(200, json=body, headers=headers)

    return handle


@settings(max_examples=60)
@given(st.sampled_from(list(STYLES.values())), st.integers(0, 41))
def test_every_style_lists_each_row_once(paging, count):
    rows = [{"id": number} for number in range(count)]
    assert listed(serving(rows), paging) == rows


@pytest.mark.parametrize(
    ("paging", "cause"),
    [
        ({"offset": "skip"}, "the same page again"),
        ({"by": "cursor", "next": "after", "cursor": "from"}, "the same page again"),
        ({"by": "cursor", "next": "aftr", "size": 20}, "names no next one at `aftr`"),
        ({"by": "cursor", "next": "aftr", "more": "more"}, "leads to none"),
        ({"by": "none"}, "links to a next page"),
    ],
)
def test_paging_that_does_not_fit_the_api_is_a_failure_not_a_short_listing(paging, cause):
    with pytest.raises(SourceError, match=cause):
        listed(serving([{"id": number} for number in range(25)]), paging)


def test_empty_pages_that_never_end_are_given_up():
    def handle(request):
        return httpx.Response(200, json={"data": [], "after": int(request.url.params.get("cursor", 0)) + 1})

    with pytest.raises(SourceError, match="do not end"):
        listed(handle, STYLES["cursor"])


@pytest.mark.parametrize(
    "link", ["https://other.test/x", "http://shop.test/x", "https://shop.test:8443/x", "//other.test", "https://[x"]
)
def test_a_link_to_another_origin_is_not_followed(link):
    requests = []

    def handle(request):
        requests.append(request)
        return httpx.Response(200, json={"data": [{"id": 1}], "next": link})

    with pytest.raises(SourceError, match="is not followed"):
        listed(handle, STYLES["link in a field"])
    assert len(requests) == 1


@pytest.mark.parametrize(
    ("api", "header", "value"),
    [
        ({"token_env": "SECRET"}, "Authorization", "Bearer s3cret"),
        ({"token_env": "SECRET", "token_header": "X-Key"}, "X-Key", "s3cret"),
        (
            {"username_env": "USER", "password_env": "SECRET"},
            "Authorization",
            f"Basic {b64encode('zoë:s3cret'.encode()).decode()}",
        ),
    ],
)
def test_credentials_are_sent_as_declared_and_are_in_no_message(api, header, value):
    def handle(request):
        return httpx.Response(200, json={"data": [1]}) if request.headers[header] == value else httpx.Response(401)

    assert listed(handle, {"by": "none"}, {"USER": "zoë", "SECRET": "s3cret"}, **api) == [1]
    with pytest.raises(SourceError, match=r"refuses.*SECRET") as refusal:
        listed(handle, {"by": "none"}, {"USER": "zoë", "SECRET": "mistyped"}, **api)
    assert "mistyped" not in str(refusal.value)


class Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        rows = self.server.tables.get(urlsplit(self.path).path)
        body, headers = reply(rows or [], f"http://{self.headers['Host']}{self.path}", longest=2)
        self.send_response(404 if rows is None or self.server.lost in self.path else 200)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def shop():
    with ThreadingHTTPServer(("127.0.0.1", 0), Shop) as server:
        server.lost = "nothing"
        server.tables = {f"/orders/{key}/lines": [{"n": 1}, {"n": 2}, {"n": 3}] for key in "ABC"}
        server.tables["/orders"] = [{"id": key, "state": "open"} for key in "ABC"]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def open_shop(folder, graph, shop, style):
    orders = ORDERS | {"filters": {"state": "state"}, "nested": {"lines": LINES}}
    api = {"base_url_env": "URL", "paging": STYLES[style], "concurrency": 2}
    (folder / "schema.yaml").write_text(SCHEMA)
    (folder / "sources.yaml").write_text(yaml.dump({"api": api, "endpoints": {"orders": orders}}))
    schema, environment = load_schema(folder / "schema.yaml"), {"URL": f"http://127.0.0.1:{shop.server_port}"}
    sync = Sync(Intake(folder, schema, None), graph, environment)
    return sync, LiveReader(sync)


@pytest.mark.parametrize("style", ["offset", "page with a total", "cursor", "link in the header"])
def test_rows_and_their_lines_are_synced_and_refreshed_live(tmp_path, graph, stored, shop, style):
    sync, live = open_shop(tmp_path, graph, shop, style)
    assert sync.run().failed == []
    assert len(stored.edges("HAS")) == 9

    shop.tables["/orders/C/lines"] = [{"n": 7}]
    assert live.read(Slice("orders", "filter", "open", "state"), lambda: None)
    assert (stored.node("C/1")["count"], stored.node("C/2")) == (7, None)

    del shop.tables["/orders"][0]
    assert live.read(Slice("orders"), lambda: None)
    assert stored.keys("Order") == {"B", "C"}


def test_nothing_is_lost_while_a_page_or_a_rows_lines_cannot_be_read(tmp_path, graph, stored, shop):
    sync, _ = open_shop(tmp_path, graph, shop, "cursor")
    sync.run()
    before = stored.everything()
    for shop.lost, key in (("cursor=2", None), ("/B/", "B")):
        failure = sync.run().failed[-1]
        assert (failure.key, "HTTP 404" in failure.cause) == (key, True)
        assert stored.everything() == before


def test_a_first_page_must_be_declared(tmp_path, graph, shop, monkeypatch):
    monkeypatch.setitem(STYLES, "page", {"by": "page"})
    with pytest.raises(BrainError, match="first_page"):
        open_shop(tmp_path, graph, shop, "page")
