from datetime import UTC, datetime

import pytest

from graphdb.claims import Change
from graphdb.lease import LeaseLostError
from graphdb.records import Record
from ingest.report import Check, SyncReport, no_progress

ORDERS = "crm/orders"


def order(key, total):
    return Change.of(ORDERS, f"live {total}", [(Record("Order", key, {"total_eur": total}), ORDERS)])


def once_orders_are_fetched(action):
    actions = [action]
    return lambda progress: progress.source == "calls" and actions and actions.pop()()


def test_a_slow_sync_undoes_nothing_that_was_read_live_meanwhile(source, new_sync, stored):
    rows = [
        source.add("/crm/orders", id=key, total_eur=1) for key in ("edited", "deleted", "revived", "reverted", "other")
    ]
    slow, live = new_sync(), new_sync()
    slow.run()
    source.tables["/crm/orders"] = [row | {"total_eur": 2} for row in rows if row["id"] != "revived"]
    changes = [order("edited", 3), order("created", 3), order("revived", 3), Change(ORDERS, "Order:deleted", {})]
    check = Check(ORDERS, SyncReport(), no_progress, unchanged=["Order:reverted"])
    slow.run(once_orders_are_fetched(lambda: live.apply(changes, datetime.now(UTC), [check], wait_s=0)))
    totals = {key: stored.node(key)["total_eur"] for key in stored.keys("Order")}
    assert totals == {"edited": 3, "created": 3, "revived": 3, "reverted": 1, "other": 2}
    slow.run()
    assert stored.keys("Order") == {"edited", "deleted", "reverted", "other"}


def test_a_slow_live_read_undoes_nothing_that_a_sync_read_meanwhile(source, new_sync, stored):
    sync, read_at = new_sync(), datetime.now(UTC)
    source.add("/crm/orders", id="O1", total_eur=2)
    sync.run()
    assert sync.apply([order("O1", 1)], read_at).updated == 0
    assert stored.node("O1")["total_eur"] == 2


def test_a_slow_live_read_undoes_no_later_one(source, new_sync, stored):
    source.add("/crm/orders", id="O1", total_eur=1)
    sync = new_sync()
    sync.run()
    earlier = datetime.now(UTC)
    sync.apply([order("O1", 3)], datetime.now(UTC))
    sync.apply([order("O1", 2)], earlier)
    assert stored.node("O1")["total_eur"] == 3


def test_a_sync_that_stalled_and_was_taken_over_writes_nothing(source, new_sync, stored, graph, monkeypatch):
    monkeypatch.setattr("graphdb.lease._keep", lambda *_: None)
    row = source.add("/crm/orders", id="O1", total_eur=1)
    new_sync().run()
    row["total_eur"] = 2

    def take_over():
        row["total_eur"] = 3
        graph.write("MATCH (lease:BrainLease) SET lease.expires = 0")
        new_sync().run()

    with pytest.raises(LeaseLostError):
        new_sync().run(once_orders_are_fetched(take_over))
    assert stored.node("O1")["total_eur"] == 3
