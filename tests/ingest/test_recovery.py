import json
import multiprocessing
import runpy
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from graphdb import writer
from graphdb.batch import Batch
from graphdb.consistency import consistently
from graphdb.state import read_state

CHILD = str(Path(__file__).with_name("child_sync.py"))
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["ingest.sync", "graphdb.embedded.server"])
EVERYTHING = """RETURN COLLECT { MATCH (n:Brain|BrainPending) RETURN properties(n) ORDER BY n._id } AS nodes,
    COLLECT { MATCH (a)-[r]->(b) RETURN [a._id, type(r), b._id] AS edge ORDER BY edge } AS edges"""


@pytest.fixture
def start(neo4j_server, folder, documents, environment):
    def start(**options):
        job = {"server": neo4j_server, "folder": folder, "documents": documents, "environment": environment} | options
        process = PROCESSES.Process(target=runpy.run_path, args=(CHILD, {"job": job}), daemon=True)
        process.start()
        return process

    return start


def test_twenty_kills_each_leave_a_whole_state_that_needs_no_source(source, edit, new_sync, start, graph, stored):
    rng, survivor, outcomes = Random(1), new_sync(), Counter()
    edit(rng, 40)
    survivor.run()
    while outcomes.total() < 20:
        before = graph.read(EVERYTHING)
        edit(rng, 12)
        process = start(kill_at=rng.randrange(15, 60))
        process.join()
        was_writing = read_state(graph).writing
        source.requests.clear()
        survivor.recover()
        state, recovered = read_state(graph), graph.read(EVERYTHING)
        assert (state.whole, state.writing, source.requests) == (True, False, [])
        assert survivor.run().failed == []
        after = graph.read(EVERYTHING)
        assert recovered in ([after] if was_writing else [before, after])
        assert process.exitcode in (0, -signal.SIGKILL)
        if process.exitcode:
            outcomes[was_writing] += 1
    assert min(outcomes[True], outcomes[False]) >= 2
    stored.clear()
    survivor.run()
    assert graph.read(EVERYTHING) == after


def test_a_killed_first_sync_is_never_served_and_the_next_completes_it(edit, sync, start, graph, stored):
    edit(Random(2), 40)
    sync()
    whole = stored.everything()
    stored.clear()
    start(kill_at=28).join()
    assert stored.everything()[0]
    assert not read_state(graph).whole
    sync()
    assert stored.everything() == whole


def test_two_processes_that_start_together_run_one_sync(source, start, stored):
    source.add("/crm/customers", id="C1")
    together = PROCESSES.Barrier(2)
    processes = [start(unless_whole=together) for _ in range(2)]
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0]
    assert set(Counter(source.requests).values()) == {1}
    assert stored.keys("Customer") == {"C1"}


def test_readers_during_syncs_only_see_a_whole_before_or_after(edit, new_sync, graph, monkeypatch):
    rng, process, over = Random(3), new_sync(), threading.Event()
    monkeypatch.setattr(writer, "BATCH_NODES", 4)
    edit(rng, 30)
    process.run()
    whole, seen = [graph.read(EVERYTHING)], []

    def read():
        while not over.wait(0.005):
            seen.append(consistently(graph, lambda: graph.read(EVERYTHING)))

    with ThreadPoolExecutor(2) as pool:
        readers = [pool.submit(read) for _ in range(2)]
        try:
            for _ in range(4):
                edit(rng, 15)
                process.run()
                whole.append(graph.read(EVERYTHING))
        finally:
            over.set()
    assert [reader.exception() for reader in readers] == [None, None]
    assert len({whole.index(each) for each in seen}) > 1


def test_a_write_cut_short_without_a_redo_log_is_not_served_until_synced(source, sync, new_sync, graph):
    source.add("/crm/customers", id="C1")
    sync()
    details = read_state(graph).model_dump(mode="json", include={"company", "whole", "checked", "labels", "derivation"})
    graph.write("MATCH (s:BrainState) SET s.revision = 3, s.details = $details", {"details": json.dumps(details)})
    new_sync().recover()
    assert not read_state(graph).whole
    assert sync().created == 0
    assert read_state(graph).whole


def test_a_redo_log_that_cannot_be_applied_gives_way_to_a_sync(source, sync, new_sync, graph, stored, monkeypatch):
    sync()
    source.add("/crm/customers", id="C1")
    with monkeypatch.context() as patch:
        patch.setattr(Batch, "commit", lambda *_: {}["a label that is no longer declared"])
        with pytest.raises(KeyError):
            sync()
        new_sync().recover()
    assert not read_state(graph).whole
    sync()
    assert read_state(graph).whole
    assert stored.keys("Customer") == {"C1"}
