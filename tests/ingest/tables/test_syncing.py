from datetime import UTC, datetime

import pytest

from graphdb.state import read_state
from ingest.intake import Intake
from ingest.live import LiveReader
from ingest.schedule import Scheduler
from ingest.slices import Need
from ingest.sync import Sync
from ingest.tables import source

SOURCES = """
tables:
  customers: {file: customers.csv, label: Customer, key: No., properties: {name: [first, last]}}
  orders:
    file: orders.csv
    label: Order
    key: [year, id]
    properties: {total: total}
    links: {customer: {type: PLACED, from: Customer}}
"""
ORDERS = "year,id,customer,total\n" + "".join(f"2024,{number},07,12.5\n" for number in range(8))


@pytest.fixture
def shop_sync(tmp_path, shop, graph):
    (tmp_path / "sources.yaml").write_text(SOURCES)
    (tmp_path / "customers.csv").write_text("No.;First;Last\n07;Ada;Byron\n")
    (tmp_path / "orders.csv").write_text(ORDERS)
    sync = Sync(Intake(tmp_path, shop, None, tmp_path), graph, {})
    assert sync.run().created == 9
    return sync


def totals(graph):
    rows = graph.read("MATCH (:Customer {name: 'Ada Byron'})-[:PLACED]->(o) RETURN o.key AS key, o.total AS total")
    return {row["key"]: row["total"] for row in rows}


def test_rows_are_deleted_only_from_a_sound_file(shop_sync, graph, tmp_path):
    file, before = tmp_path / "orders.csv", totals(graph)
    assert before == {f"2024/{number}": 12.5 for number in range(8)}
    for text in (None, "", ORDERS[:23], ORDERS[:-18], ORDERS[:-22], ORDERS[:38]):
        file.unlink() if text is None else file.write_text(text)
        assert shop_sync.run().failed
        assert totals(graph) == before
    file.write_text(ORDERS[:-15])
    report = shop_sync.run()
    assert (report.deleted, report.failed, len(totals(graph))) == (1, [], 7)


def test_only_a_changed_file_is_read_again(shop_sync, shop, graph, tmp_path, monkeypatch):
    opened, read_table = [], source.read_table
    monkeypatch.setattr(source, "read_table", lambda *a, **k: opened.append(a[0].name) or read_table(*a, **k))
    live = LiveReader(shop_sync)
    scheduler = Scheduler(shop_sync, graph, datetime.min.replace(tzinfo=UTC), None, print)
    [orders] = live.slicer.slices(Need("Order", {"key": ("2024/1",)}))
    assert live.read(orders, print)
    assert not shop_sync.run().failed
    assert opened == []

    (tmp_path / "orders.csv").write_text(ORDERS.replace("1,07,12.5", "1,07,99"))
    assert live.read(orders, print)
    assert (opened, totals(graph)["2024/1"]) == (["orders.csv"], 99)
    scheduler.watch_tables()
    scheduler.watch_tables()
    assert "orders" in scheduler.due(read_state(graph), datetime.now(UTC))
    assert "customers" not in scheduler.due(read_state(graph), datetime.now(UTC))


def test_numbered_rows_all_count_and_a_bad_one_keeps_no_neighbours_value(tmp_path, shop, graph):
    (tmp_path / "sources.yaml").write_text("tables: {o: {file: o.csv, label: Order, key: [], properties: {total: a}}}")
    sync = Sync(Intake(tmp_path, shop, None, tmp_path), graph, {})
    for rows, kept in (("5,x\n5,x\n7,x\n", [5, 5, 7]), ("much,x\n5,x\n5,x\n7,x\n", [5, 5, 7]), ("7,x\n", [7])):
        (tmp_path / "o.csv").write_text("a,b\n" + rows)
        assert len(sync.run().failed) == rows.count("much")
        assert [row["total"] for row in graph.read("MATCH (o:Order) RETURN o.total AS total ORDER BY total")] == kept
