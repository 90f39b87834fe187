from datetime import UTC, datetime

from graphdb.claims import Change
from graphdb.state import read_state

KEYS = {f"K{number}" for number in range(8)}


def test_a_mass_deletion_waits_to_be_confirmed_while_other_changes_go_through(source, new_sync, stored, graph):
    calls, sync = [source.add_call(key) for key in sorted(KEYS)], new_sync()
    sync.run()
    source.tables["/calls"] = [calls[0] | {"topic": "New"}]
    for _ in range(2):
        report = sync.run()
        [failure] = report.failed
        assert (failure.source, report.deleted) == ("calls", 0)
        assert "7 of its 8" in failure.cause
        assert "--confirm-deletions" in failure.cause
    assert (stored.keys("Call"), len(stored.keys("Transcript")), stored.node("K0")["topic"]) == (KEYS, 8, "New")
    assert sync.apply([Change("calls", "Call:K1", {})], datetime.now(UTC)).failed
    report = sync.run(confirm_deletions=True)
    assert (report.deleted, report.failed) == (7, [])
    assert (stored.keys("Call"), stored.keys("Transcript")) == ({"K0"}, {"K0/transcript"})
    assert (read_state(graph).held, read_state(graph).failing) == ({}, set())


def test_a_live_read_cannot_delete_in_mass_either(source, new_sync, stored):
    source.tables["/crm/orders"], sync = [{"id": key} for key in KEYS], new_sync()
    sync.run()
    gone = [Change("crm/orders", f"Order:{key}", {}) for key in sorted(KEYS)]
    assert sync.apply(gone, datetime.now(UTC)).failed
    assert stored.keys("Order") == KEYS
    assert sync.apply(gone[:2], datetime.now(UTC)).deleted == 2


def test_documents_that_vanish_together_keep_their_facts_until_confirmed(source, documents, new_sync, stored):
    sync = new_sync()
    for number in range(5):
        sku = source.add("/erp/inventory", sku=f"PAS-AAA-{number}", type="finished_good")["sku"]
        (documents / f"DOC-{number}.md").write_text(f"# Specification\n\n- SKU: {sku}\n- Shelf life: 12 months\n")
    sync.run()
    before = stored.everything()
    for file in documents.iterdir():
        file.unlink()
    assert [failure.source for failure in sync.run().failed] == ["documents"]
    assert stored.everything() == before
    assert stored.node("PAS-AAA-0")["shelf_life_months"] == 12
    assert sync.run(confirm_deletions=True).deleted == 5
    assert "shelf_life_months" not in stored.node("PAS-AAA-0")
