import queue
from datetime import UTC, datetime, timedelta

import pytest

from graphdb.state import read_state
from ingest import schedule
from ingest.schedule import Scheduler, next_run
from ingest.sources import Schedule

FRIDAY = datetime(2026, 6, 12, 2, 30, tzinfo=UTC)


@pytest.fixture
def new_scheduler(new_sync, graph):
    began = datetime.now(UTC)
    return lambda every_s=None, on_report=lambda _: None: Scheduler(new_sync(), graph, began, every_s, on_report)


@pytest.mark.parametrize(
    ("declared", "wait"),
    [
        ({"every_s": 90}, timedelta(seconds=90)),
        ({"cron": "30 2 * * *"}, timedelta(days=1)),
        ({"cron": "30 2 * * mon-fri"}, timedelta(days=3)),
    ],
)
def test_the_next_run_follows_the_last(declared, wait):
    assert next_run(Schedule(**declared), FRIDAY) == FRIDAY + wait


def test_a_numbered_day_of_the_week_is_refused():
    with pytest.raises(ValueError, match="by name"):
        Schedule(cron="0 2 * * 1")


def test_each_source_has_its_own_schedule_unless_all_are_overridden(folder, new_scheduler, graph):
    file = folder / "sources.yaml"
    file.write_text(file.read_text().replace("path: /crm/orders\n", "path: /crm/orders\n    schedule: {every_s: 20}\n"))
    new_scheduler().sync_due()
    state, later = read_state(graph), datetime.now(UTC) + timedelta(seconds=20)
    assert new_scheduler().due(state, later) == ["crm/orders"]
    assert len(new_scheduler(10).due(state, later)) == 11


def test_a_process_skips_what_another_has_just_done_even_if_it_failed(source, new_scheduler, sync):
    sync()
    source.fault = lambda *_: (503, {}, {})
    sync()
    source.requests.clear()
    new_scheduler().sync_due()
    assert source.requests == []


def test_a_failing_source_is_tried_again_before_its_turn(source, new_scheduler, sync, graph):
    sync()
    source.fault = lambda path, _: path == "/crm/orders" and (503, {}, {})
    sync()
    assert new_scheduler(86400).due(read_state(graph), datetime.now(UTC) + schedule.RETRY) == ["crm/orders"]


def test_syncing_some_sources_leaves_the_others_data_and_state_alone(source, documents, new_sync, stored, graph):
    sync, order = new_sync(), source.add("/crm/orders", id="O1")
    source.add_call("K1")
    (documents / "DOC-1.md").write_text("# Notes\n")
    sync.run()
    order["total_eur"] = "twelve-ish"
    source.fault = lambda path, _: path == "/calls" and (503, {}, {})
    sync.run()
    before, (nodes, _) = read_state(graph), stored.everything()
    source.tables, source.requests = {"/erp/suppliers": [{"id": "S1"}]}, []
    assert sync.run(choose=lambda _: ["erp/suppliers"]).created == 1
    after = read_state(graph)
    assert source.requests == ["/erp/suppliers"]
    assert stored.everything()[0].keys() == {*nodes, "Supplier:S1"}
    assert (after.failing, after.rejected) == ({"calls", "calls/transcript"}, {"crm/orders": 1})
    assert {name for name, time in after.attempted.items() if time != before.attempted[name]} == {"erp/suppliers"}
    assert after.checked["crm/orders"] == before.checked["crm/orders"]


def test_a_running_schedule_catches_up_and_follows_the_documents(documents, new_scheduler, stored, monkeypatch):
    monkeypatch.setattr(schedule, "TICK_S", 0.05)
    monkeypatch.setattr(schedule, "WATCH_S", 0.05)
    reports, file = queue.Queue(), documents / "DOC-1.md"
    with new_scheduler(on_report=reports.put).running():
        assert reports.get(timeout=60).failed == []
        file.write_text("# Notes\n")
        assert reports.get(timeout=60).created == 1
        file.write_text("# Longer notes\n")
        assert reports.get(timeout=60).updated == 1
        file.unlink()
        assert reports.get(timeout=60).deleted == 1
    assert stored.keys("Document") == set()
