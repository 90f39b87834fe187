from graphdb.state import read_state
from ingest.conversations import MAX_FAILURES_IN_A_ROW


def fetched(source):
    paths, source.requests = source.requests, []
    return {path.split("/")[2] for path in paths if path.endswith("/transcript")}


def transcripts_fail(path, _):
    return (500, {}, {}) if path.endswith("/transcript") else None


def test_every_page_is_stored_one_line_a_turn(source, sync, stored):
    source.page_size = 2
    source.add("/calls", id="K?1")
    source.tables["/calls/K?1/transcript"] = [{"speaker": "agent", "text": f"turn\n{n}"} for n in range(5)]
    sync()
    assert stored.node("K?1/transcript")["text"].splitlines() == [f"agent: turn {n}" for n in range(5)]
    assert stored.edges("HAS_TRANSCRIPT") == [("K?1", "K?1/transcript")]


def test_only_a_new_or_changed_call_is_fetched_unless_the_reader_changed(source, sync, folder):
    source.add_call("K1")
    changed = source.add_call("K2")
    sync()
    assert fetched(source) == {"K1", "K2"}
    changed["total_segments"] = 2
    source.add_call("K3")
    sync()
    assert fetched(source) == {"K2", "K3"}
    (folder / "calls.py").write_text((folder / "calls.py").read_text() + "# improved")
    sync()
    assert fetched(source) == {"K1", "K2", "K3"}


def test_a_transcript_that_fails_keeps_its_last_reading_and_is_tried_again(source, sync, stored, graph):
    source.add_call("K1", {"photo_sent": False})
    sync()
    source.rows("/calls").clear()
    source.add_call("K1", {"photo_sent": True}, summary="changed")
    source.add_call("K2", {"photo_sent": True})
    source.fault = transcripts_fail
    assert {failure.key for failure in sync().failed} == {"K1", "K2"}
    assert [stored.node(key).get("photo_sent") for key in ("K1", "K2")] == [False, None]
    assert read_state(graph).failing == {"calls/transcript"}
    source.fault = lambda *_: None
    assert sync().failed == []
    assert [stored.node(key)["photo_sent"] for key in ("K1", "K2")] == [True, True]


def test_fetching_stops_when_the_source_is_down(source, sync):
    for number in range(200):
        source.add_call(f"K{number}")
    source.fault = transcripts_fail
    assert sync().failed
    assert len(fetched(source)) <= MAX_FAILURES_IN_A_ROW + 16


def test_a_transcript_stays_with_a_bad_row_and_goes_with_a_deleted_one(source, sync, stored):
    call = source.add_call("K1")
    sync()
    call["date"] = "soon"
    sync()
    assert stored.keys("Transcript") == {"K1/transcript"}
    source.rows("/calls").clear()
    sync()
    assert stored.everything() == ({}, [])


def test_a_reading_outside_the_schema_is_reported(source, sync):
    source.add_call("K1", {"mood": "cross"})
    [failure] = sync().failed
    assert failure.key == "K1"
    assert "no property mood" in failure.cause
