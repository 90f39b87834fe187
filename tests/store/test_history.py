from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from graphdb.journal import RowChange
from ingest.report import Failure
from store import history as history_module
from store.history import KEPT_FOR, History, SyncRun

START = datetime(2026, 6, 1, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.fixture
def history(store):
    return History(store)


def change(key, label="Book", **more):
    return RowChange("shelf", label, key, "updated", {"pages": (1, 2)}, **more)


def run(hour, *changes, **more):
    return SyncRun(START + hour * HOUR, START + (hour + 0.5) * HOUR, "schedule", changes=changes, **more)


def keys(found):
    return [each.key for each in found.changes]


def test_changes_are_found_by_time_in_any_zone(history):
    for hour in range(4):
        history.record(run(hour, change(f"B{hour}")))
    since = (START + 1.5 * HOUR).astimezone(timezone(5 * HOUR))
    found = history.changes(since, since + 2 * HOUR)
    assert keys(found) == ["B2", "B1"]
    assert found.changes[-1].seen == since


def test_a_record_is_found_with_its_parts(history):
    history.record(
        run(0, change("1"), change("2"), change("1", "Shelf"), change("1-a", "Page", whole_label="Book", whole_key="1"))
    )
    assert keys(history.changes(labels=["Book"], keys=["1"])) == ["1-a", "1"]
    assert keys(history.changes(labels=["Book"])) == ["1-a", "2", "1"]
    assert keys(history.changes(labels=["Page"])) == ["1-a"]


def test_totals_cover_every_page(history):
    history.record(run(0, *map(change, "abcde")))
    first = history.changes(limit=3)
    second = history.changes(limit=3, before=first.changes[-1].id)
    assert (keys(first), keys(second), first.total, second.total) == (["e", "d", "c"], ["b", "a"], 5, 5)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(), st.text() | st.integers() | st.floats(-1e9, 1e9) | st.booleans() | st.lists(st.text()) | st.none())
def test_any_key_and_value_is_kept(history, key, value):
    history.record(run(0, RowChange("shelf", "Book", key, "updated", {"x": (value, date(2026, 6, 13))})))
    assert history.changes(keys=[key], limit=1).changes[0].fields == {"x": [value, "2026-06-13"]}


def test_the_history_is_complete_from_the_first_load_until_a_run_is_missed(history):
    assert history.changes().complete_since is None
    history.record(run(0, revisions=(0, 2), complete=False))
    history.record(run(1, change("a"), revisions=(2, 4)))
    assert history.changes().complete_since == START + 0.5 * HOUR
    history.record(run(3, change("c"), revisions=(6, 8)))
    found = history.changes()
    assert (found.complete_since, found.revision, keys(found)) == (START + 3 * HOUR, 8, ["c", "a"])


def test_old_changes_are_dropped_and_the_history_says_so(history):
    history.record(run(0, change("old")))
    history.record(run(KEPT_FOR / HOUR + 1, change("new")))
    found = history.changes()
    assert (keys(found), found.complete_since) == (["new"], START + 1.5 * HOUR)


def test_growth_is_bounded(history, monkeypatch):
    monkeypatch.setattr(history_module, "MOST_CHANGES", 3)
    monkeypatch.setattr(history_module, "MOST_SYNCS", 2)
    for hour in range(4):
        history.record(run(hour, change(f"{hour}a"), change(f"{hour}b")))
    found = history.changes()
    assert keys(found) == ["3b", "3a", "2b"]
    assert keys(history.changes(found.complete_since)) == ["3b", "3a"]
    assert [each.started for each in history.syncs(10)] == [START + 3 * HOUR, START + 2 * HOUR]


def test_one_noisy_source_does_not_hide_the_errors_of_another(history):
    history.record(run(0, failures=[Failure("loans", "Old."), Failure("fines", "Gone.")]))
    history.record(
        run(1, failures=[*(Failure("shelf", "Bad.", str(key)) for key in range(99)), Failure("loans", "Down.")])
    )
    errors = history.errors({"shelf", "loans"})
    assert (errors["loans"], len(errors["shelf"]), len(errors)) == (["loans: Down."], 5, 2)
    assert history.syncs(1)[0].failed == 100


def test_writers_take_turns(history):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(history.record, [run(0, change(str(key))) for key in range(12)]))
    assert history.changes().total == 12


def test_a_broken_store_fails_no_sync_and_keeps_no_half_of_a_run(history, store, caplog):
    with store.writing() as connection:
        connection.exec_driver_sql("DROP TABLE brain_changes")
    history.record(run(0, change("a")))
    assert "missing from the history" in caplog.text
    assert history.syncs(1) == []
