import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphdb import lease
from graphdb.lease import Lease, LeaseBusyError, LeaseLostError


def test_holders_take_turns(graph):
    graph.write("CREATE (:Tally {n: 0})")

    def add(_):
        with Lease(graph).held() as fenced:
            [row] = fenced.read("MATCH (t:Tally) RETURN t.n + 1 AS n")
            fenced.write("MATCH (t:Tally) SET t.n = $n", row)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(20)))
    assert graph.read("MATCH (t:Tally) RETURN t.n AS n") == [{"n": 20}]


def test_a_held_lease_is_busy_and_is_renewed(graph, monkeypatch):
    monkeypatch.setattr(lease, "RENEWALS_PER_TERM", 100)
    mine, expiry = Lease(graph), "MATCH (lease:BrainLease) RETURN lease.expires"
    with mine.held():
        first = graph.read(expiry)
        for rival in (mine, Lease(graph)):
            with pytest.raises(LeaseBusyError), rival.held(0):
                pass
        assert any(time.sleep(0.05) or graph.read(expiry) != first for _ in range(200))
    assert not mine.is_claimed()


def test_a_holder_that_was_taken_over_can_neither_write_nor_release(graph, monkeypatch):
    monkeypatch.setattr(lease, "_keep", lambda *_: None)
    stalled = Lease(graph).held()
    fenced = stalled.__enter__()
    graph.write("MATCH (lease:BrainLease) SET lease.expires = 0")
    with Lease(graph).held(0) as successor:
        with pytest.raises(LeaseLostError):
            fenced.write("CREATE (:Late)")
        stalled.__exit__(None, None, None)
        successor.write("CREATE (:Timely)")
    assert graph.read("MATCH (n:Late|Timely) RETURN labels(n) AS labels") == [{"labels": ["Timely"]}]


def test_deferred_statements_keep_their_own_parameters_and_precede_any_later_commit(graph):
    def stored():
        return sorted(row["n"] for row in graph.read("MATCH (t:Tally) RETURN t.n AS n"))

    with Lease(graph).held() as fenced:
        fenced.defer("CREATE (:Tally {n: $n})", {"n": 1})
        assert stored() == []
        fenced.write("CREATE (:Tally {n: $n})", {"n": 2})
        assert stored() == [1, 2]
        fenced.defer("CREATE (:Tally {n: 3})")
        fenced.flush()
        assert stored() == [1, 2, 3]
