import socket
import threading

import httpx
import pytest

from graphdb.errors import BrainError
from graphdb.state import read_state
from ingest import client

ORDERS = "/crm/orders"
KEYS = {f"O{number}" for number in range(5)}


@pytest.fixture
def orders(source):
    source.page_size = 2
    return [source.add(ORDERS, id=key, total_eur=1) for key in sorted(KEYS)]


def on_later_pages(reply):
    return lambda path, offset: reply if path == ORDERS and offset else None


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((500, {}, {}), "HTTP 500"),
        ((401, {}, {}), "refuses the token"),
        ((429, {}, {"Retry-After": "3600"}), "HTTP 429"),
        ((200, "<html>", {}), "not JSON"),
        ((200, {"error": "busy"}, {}), "no list of rows"),
        ((200, {"data": []}, {}), "no count"),
        ((200, {"data": [], "pagination": {"total": 5}}, {}), "do not add up"),
        ((200, {"data": [{"id": "O0"}, {"id": "O1"}], "pagination": {"total": 5}}, {}), "do not add up"),
        ((302, {}, {"Location": "/elsewhere?offset=0"}), "redirects"),
    ],
)
def test_a_failed_listing_is_reported_and_loses_nothing(source, orders, sync, stored, graph, reply, cause):
    sync()
    checked = read_state(graph).checked
    source.fault = on_later_pages(reply)
    [failure] = sync().failed
    assert failure.source == "crm/orders"
    assert cause in failure.cause
    assert stored.keys("Order") == KEYS
    assert "/elsewhere" not in source.requests
    assert read_state(graph).failing == {"crm/orders"}
    assert read_state(graph).checked["crm/orders"] == checked["crm/orders"]


def test_an_incomplete_first_listing_does_not_make_the_graph_whole(source, orders, sync, stored, graph):
    source.fault = on_later_pages((500, {}, {}))
    assert sync().failed
    assert not read_state(graph).whole
    source.fault = lambda *_: None
    sync()
    assert read_state(graph).whole
    assert stored.keys("Order") == KEYS


def test_a_passing_fault_is_retried(source, orders, sync, stored):
    replies = [(429, {}, {"Retry-After": "0"}), (503, {}, {"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"})]
    source.fault = lambda path, _: replies.pop() if path == ORDERS and replies else None
    assert sync().failed == []
    assert stored.keys("Order") == KEYS


def test_an_oversized_reply_is_refused(source, orders, sync, monkeypatch):
    monkeypatch.setattr(client, "MAX_REPLY_BYTES", 60)
    assert ["smaller pages" in failure.cause for failure in sync().failed] == [True]


def test_a_row_that_slips_between_pages_is_not_deleted(source, orders, sync, stored):
    sync()

    def shift(path, offset):
        if path == ORDERS and offset:
            source.tables[ORDERS] = [*orders[1:], {"id": "O9"}]

    source.fault = shift
    assert sync().deleted == 0
    assert sync().deleted == 1
    assert stored.keys("Order") == KEYS - {"O0"} | {"O9"}


def test_a_bad_row_is_named_and_keeps_its_last_good_value(orders, sync, stored, graph):
    sync()
    orders[0].update(total_eur="twelve-ish", status="open")
    orders[1].update(total_eur=2)
    [failure] = sync().failed
    assert (failure.source, failure.key, failure.field) == ("crm/orders", "O0", "total_eur")
    assert stored.node("O0") == {"key": "O0", "name": "O0", "total_eur": 1}
    assert stored.node("O1")["total_eur"] == 2
    assert read_state(graph).rejected == {"crm/orders": 1}


def test_a_row_without_its_key_or_with_anothers_changes_nothing(orders, sync, stored):
    sync()
    before = stored.everything()
    del orders[4]["id"]
    orders[1].update(id="O0", total_eur=7)
    assert {failure.key for failure in sync().failed} == {None, "O0"}
    assert stored.everything() == before


@pytest.mark.parametrize(
    ("environment", "message"),
    [
        ({"MOCK_API_TOKEN": "wr0ng"}, "refuses the token.*MOCK_API_TOKEN"),
        ({"MOCK_API_TOKEN": "wr0ng\nmore"}, "MOCK_API_TOKEN holds characters"),
        ({"MOCK_API_TOKEN": ""}, "MOCK_API_TOKEN is not set"),
        ({"MOCK_API_BASE_URL": " "}, "MOCK_API_BASE_URL is not set"),
        ({"MOCK_API_BASE_URL": "wr0ng"}, "MOCK_API_BASE_URL is not an address"),
    ],
)
def test_a_first_sync_that_can_read_nothing_gives_one_error(sync, stored, environment, message):
    with pytest.raises(BrainError, match=message) as raised:
        sync(**environment)
    assert "wr0ng" not in str(raised.value)
    assert stored.everything() == ({}, [])


def test_an_unreachable_source_stops_only_a_first_sync(orders, sync, stored):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        with pytest.raises(BrainError, match="cannot be reached"):
            sync(MOCK_API_BASE_URL=url)
        sync()
        assert len(sync(MOCK_API_BASE_URL=url).failed) == 10
    assert stored.keys("Order") == KEYS


def test_an_api_that_never_replies_is_not_retried(source, sync, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", httpx.Timeout(0.3))
    over = threading.Event()
    source.fault = lambda *_: over.wait() and None
    try:
        with pytest.raises(BrainError, match=r"sent no reply.*MOCK_API_BASE_URL"):
            sync()
    finally:
        over.set()
    assert len(source.requests) == len(set(source.requests))


def test_one_reply_that_never_comes_is_retried(source, orders, sync, stored, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", httpx.Timeout(1))
    over = threading.Event()
    hangs = [over.wait]
    source.fault = lambda path, offset: path == ORDERS and offset == 2 and hangs and hangs.pop()() and None
    try:
        assert sync().failed == []
    finally:
        over.set()
    assert stored.keys("Order") == KEYS
