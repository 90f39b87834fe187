import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

import companies.aldente
from graphdb.schema import load_schema
from ingest import client
from ingest.intake import Intake
from ingest.sync import Sync

ALDENTE = Path(companies.aldente.__file__).parent
TOKEN = "s3cret-token"

# Takes a call's facts from a turn written as JSON, so that these tests do not depend on how language is read.
READER = """
import json
from graphdb.records import Link, Record

def read_call(call, segments):
    facts = {}
    for segment in segments or ():
        if segment["speaker"] == "facts":
            facts |= json.loads(segment["text"])
    links = [Link("ABOUT_" + label.upper(), label, facts.pop(label)) for label in ("Lot", "Order") if label in facts]
    return Record("Call", call["id"], facts, links)
"""

FACTS = """
subjects:
  Product:
    key_labels: sku
    titles: [specification]
    facts:
      shelf_life_months: {labels: [shelf life], units: {months: 1}}
"""


class Source(ThreadingHTTPServer):
    """A paged API over `tables`. `fault(path, offset)` may return a (status, body, headers) to send instead."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tables = {}
        self.requests = []
        self.page_size = 200
        self.fault = lambda path, offset: None

    def rows(self, path):
        return self.tables.setdefault(path, [])

    def add(self, path, **row):
        self.rows(path).append(row)
        return row

    def add_call(self, key, facts=(), **row):
        self.tables[f"/calls/{key}/transcript"] = [{"speaker": "facts", "text": json.dumps(dict(facts))}]
        return self.add("/calls", id=key, **row)

    def reply(self, path, offset, authorization):
        self.requests.append(path)
        if authorization != f"Bearer {TOKEN}":
            return 401, {"error": f"bad credentials: {authorization}"}, {}
        if fault := self.fault(path, offset):
            return fault
        rows = self.tables.get(path, [])
        page = rows[offset : offset + self.page_size]
        return (
            200,
            {"segments" if path.endswith("/transcript") else "data": page, "pagination": {"total": len(rows)}},
            {},
        )


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        offset = int(dict(parse_qsl(url.query))["offset"])
        status, body, headers = self.server.reply(unquote(url.path), offset, self.headers["Authorization"])
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF_S", (0.001, 0.001, 0.001))
    with Source() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(ALDENTE, tmp_path / "company", ignore=shutil.ignore_patterns("demo", "__pycache__"))
    (folder / "calls.py").write_text(READER)
    (folder / "facts.yaml").write_text(FACTS)
    return folder


@pytest.fixture
def documents(tmp_path):
    (tmp_path / "documents").mkdir()
    return tmp_path / "documents"


@pytest.fixture(scope="session")
def schema():
    return load_schema(ALDENTE / "schema.yaml")


@pytest.fixture
def sync(folder, schema, graph, documents, source):
    """Each call is a new process's first sync, so nothing can be remembered outside the graph."""

    def run(progress=None, documents=documents, **environment):
        environment = {"MOCK_API_BASE_URL": source.url, "MOCK_API_TOKEN": TOKEN} | environment
        return Sync(Intake(folder, schema, documents), graph, environment).run(progress)

    return run


@pytest.fixture
def environment(source):
    return {"MOCK_API_BASE_URL": source.url, "MOCK_API_TOKEN": TOKEN}


@pytest.fixture
def new_sync(folder, schema, graph, documents, environment):
    """Two of them share only the graph, as two processes do."""
    return lambda: Sync(Intake(folder, schema, documents), graph, environment)


@pytest.fixture
def edit(source, documents):
    return lambda rng, times: [edit_at_random(source, documents, rng) for _ in range(times)]


def edit_at_random(source, documents, rng):
    def key(prefix):
        return f"{prefix}{rng.randrange(3)}"

    def maybe(value):
        return rng.choice([value, value, value, None])

    def sku():
        return f"PAS-AAA-{rng.randrange(3)}"

    rows = {
        "/crm/customers": {"id": key("C"), "company_name": rng.choice(["A b", "AB", "Z"]), "city": maybe("Como")},
        "/crm/orders": {"id": key("O"), "customer_id": maybe(key("C")), "lines": [{"sku": sku()}] * rng.randrange(3)},
        "/erp/suppliers": {"id": key("S")},
        "/erp/inventory": {
            "sku": sku(),
            "type": rng.choice(["finished_good", "finished_good", "raw_material"]),
            "description": maybe(key("Name ")),
            "supplier_id": maybe(key("S")),
        },
        "/erp/bom": {"sku": sku(), "product_name": maybe(key("Name ")), "components": maybe([{"raw_sku": sku()}])},
        "/erp/production-orders": {"id": key("L"), "sku": sku(), "linked_order_id": maybe(key("O"))},
        "/erp/shipments": {
            "id": key("H"),
            "order_id": key("O"),
            "customer_id": key("C"),
            "delivered_date": "2026-03-01",
        },
        "/calls": {
            "id": key("K"),
            "date": "2026-03-09",
            "customer_id": key("C"),
            "related_lot_id": maybe(key("L")),
            "summary": f"About {key('Name ')}.",
            "total_segments": rng.randrange(10**9),
        },
    }
    path = rng.choice([*rows, "document"])
    if path == "document":
        file = documents / f"{key('DOC-')}.md"
        file.write_text(f"# Product specification\n\n- SKU: {sku()}\n- Shelf life: {rng.choice([12, 36])} months\n")
        if rng.random() < 0.3:
            file.unlink()
        return
    row = rows[path]
    field = next(iter(row))
    source.tables[path] = [other for other in source.rows(path) if other[field] != row[field]]
    if rng.random() < 0.3:
        return
    if path == "/calls":
        facts = {"complaint_type": "quality", "Lot": key("L"), "Order": key("O"), "days_since_delivery": 2}
        source.add_call(row.pop("id"), {name: value for name, value in facts.items() if rng.random() < 0.7}, **row)
    else:
        source.add(path, **row)


class Contents:
    def __init__(self, graph):
        self.graph = graph

    def node(self, key):
        rows = self.graph.read("MATCH (n:Brain {key: $key}) RETURN properties(n) AS n", {"key": key})
        return {name: value for name, value in rows[0]["n"].items() if name[0] != "_"} if rows else None

    def keys(self, label):
        return {
            row["key"]
            for row in self.graph.read("MATCH (n:Brain) WHERE $l IN labels(n) RETURN n.key AS key", {"l": label})
        }

    def edges(self, kind):
        rows = self.graph.read("MATCH (a)-[r]->(b) WHERE type(r) = $kind RETURN a.key AS a, b.key AS b", {"kind": kind})
        return sorted((row["a"], row["b"]) for row in rows)

    def everything(self):
        """Bookkeeping included."""
        kept = "!BrainState&!BrainLease&!BrainReread&!BrainWrite"
        nodes = self.graph.read(f"MATCH (n:{kept}) RETURN labels(n) AS labels, properties(n) AS n")
        edges = self.graph.read("MATCH (a)-[r]->(b) RETURN [a._id, type(r), b._id] AS edge")
        return {row["n"]["_id"]: (set(row["labels"]), row["n"]) for row in nodes}, sorted(row["edge"] for row in edges)

    def clear(self):
        self.graph.write("MATCH (n) DETACH DELETE n")


@pytest.fixture
def stored(graph):
    return Contents(graph)
