from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from graphdb.claims import Change
from graphdb.lease import LeaseLostError
from graphdb.records import Record
from ingest.report import Check, SyncReport, no_progress
from ingest.rereads import LatestReads, OvertakenError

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


@pytest.mark.parametrize("is_another_process", [False, True])
def test_a_slow_live_read_undoes_no_later_one(source, new_sync, stored, is_another_process):
    source.add("/crm/orders", id="O1", total_eur=1)
    sync = new_sync()
    sync.run()
    earlier = datetime.now(UTC)
    (new_sync() if is_another_process else sync).apply([order("O1", 3)], datetime.now(UTC))
    sync.apply([order("O1", 2)], earlier)
    assert stored.node("O1")["total_eur"] == 3


def test_a_live_read_that_gives_way_ends_only_after_the_later_one():
    latest, now, rows = LatestReads(), datetime.now(UTC), {(ORDERS, "Order:O1")}

    def write_earlier(rows):
        with latest.writing(rows, [], now - timedelta(seconds=1)):
            pass

    with ThreadPoolExecutor(2) as pool:
        with latest.writing(rows, [], now):
            overlapping = pool.submit(write_earlier, rows)
            pool.submit(write_earlier, {(ORDERS, "Order:O2")}).result()
            with pytest.raises(TimeoutError):
                overlapping.result(0.05)
        overlapping.result()


def test_a_row_is_not_taken_for_unchanged_if_an_earlier_live_read_has_since_written_it(source, new_sync):
    source.add("/crm/orders", id="O1", total_eur=1)
    sync, check = new_sync(), Check(ORDERS, SyncReport(), no_progress, unchanged=["Order:O1"])
    sync.run()
    earlier, later = datetime.now(UTC), datetime.now(UTC) + timedelta.resolution
    sync.apply([order("O1", 2)], earlier)
    with pytest.raises(OvertakenError):
        sync.apply([], later, [check])
    assert sync.apply([], datetime.now(UTC), [check]).updated == 0


@pytest.mark.parametrize("is_another_process", [False, True])
def test_a_live_read_is_not_written_under_a_sync_that_began_after_it(source, new_sync, stored, is_another_process):
    source.add("/crm/orders", id="O1", total_eur=1)
    sync, refusals = new_sync(), []
    sync.run()
    earlier = datetime.now(UTC)

    def apply():
        with pytest.raises(OvertakenError) as refusal:
            sync.apply([order("O1", 2)], earlier)
        refusals.append(refusal)

    (new_sync() if is_another_process else sync).run(once_orders_are_fetched(apply))
    assert refusals
    assert stored.node("O1")["total_eur"] == 1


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
