from contextlib import closing
from itertools import product
from random import Random

import pytest

from graphdb.errors import DeclarationError
from graphdb.records import Record
from ingest import fetch
from ingest.derived import DerivedFacts
from ingest.live import LiveReader
from ingest.slices import Slice
from wiki.reader import Reading

QUALITY = {"complaint_type": "quality"}
POLICY = {
    "window_days": 14,
    "required_evidence": ["lot number", "photo"],
    "covered_defects": ["broken pasta"],
    "exclusions": ["storage damage"],
}


@pytest.fixture
def policies(monkeypatch):
    """The terms of the returns policy that the documents state, if any."""
    stated = []
    monkeypatch.setattr(
        fetch, "read_documents", lambda *_: Reading([Record("Policy", "returns", terms) for terms in stated])
    )
    return stated


def test_duplicates_have_one_edge_a_pair(source, sync, stored):
    for key, name, city in [
        ("C1", "Però S.p.A.", "Como"),
        ("C2", "PE RÒ spa", "como"),
        ("C3", "Però, SpA", "Como"),
        ("C4", "Però S.p.A.", "Bari"),
        ("C5", "Però 2 S.p.A.", "Como"),
        ("C6", "Però S.p.A.", None),
        ("C7", "Però S.p.A.", None),
    ]:
        source.add("/crm/customers", id=key, company_name=name, city=city)
    sync()
    assert stored.edges("SAME_AS") == [("C1", "C2"), ("C1", "C3"), ("C2", "C3")]


def test_a_calls_product_and_order(source, sync, stored):
    for sku, name in [("P-1", "Ziti n.1"), ("P-18", "Ziti n.18"), ("P-2", "Ziti n.1 Bio - 500g box")]:
        source.add("/erp/inventory", sku=sku, description=name, type="finished_good")
    source.tables["/crm/orders"] = [{"id": "O1"}, {"id": "O2"}]
    source.add("/erp/production-orders", id="L1", sku="P-18", linked_order_id="O1")
    source.add_call("by lot", related_lot_id="L1", summary="Ziti n.1")
    source.add_call("own order", {"Lot": "L1", "Order": "O2"})
    source.add_call("short", summary="Asked for (ZITI N.1).")
    source.add_call("digit more", summary="Asked for Ziti n.18.")
    source.add_call("longer", summary="Asked for Ziti n.1 Bio 500g box")
    source.add_call("key", summary="Asked for P-18, Ziti n.18")
    source.add_call("two", summary="Ziti n.1 Bio - 500g box or Ziti n.1")
    source.add_call("none", summary="Ziti n.19")
    sync()
    assert dict(stored.edges("ABOUT_PRODUCT")) == {
        **dict.fromkeys(["by lot", "own order", "digit more", "key"], "P-18"),
        "short": "P-1",
        "longer": "P-2",
    }
    assert stored.edges("ABOUT_ORDER") == [("by lot", "O1"), ("own order", "O2")]


def test_the_shipment_dates_a_delivery_only_if_the_call_does_not(source, sync, stored):
    source.tables["/crm/customers"] = [{"id": "C1"}, {"id": "C2"}]
    source.add("/crm/orders", id="O1")
    source.add("/erp/production-orders", id="L1", linked_order_id="O1")
    source.add("/erp/shipments", id="H1", order_id="O1", customer_id="C1", delivered_date="2026-01-25")
    call = {"related_lot_id": "L1", "customer_id": "C1", "date": "2026-03-01"}
    source.add_call("silent", QUALITY, **call)
    source.add_call("stated", QUALITY | {"days_since_delivery": 2, "delivery_quote": "two days ago"}, **call)
    source.add_call("vague", QUALITY | {"delivery_quote": "a while ago"}, **call)
    source.add_call("earlier", QUALITY, **call | {"date": "2026-01-24"})
    source.add_call("other", QUALITY, **call | {"customer_id": "C2"})

    def days():
        sync()
        return {key: known for key in stored.keys("Call") if (known := stored.node(key).get("days_since_delivery"))}

    assert days() == {"silent": 35, "stated": 2}
    assert stored.node("silent")["delivery_quote"] == "Not stated in the call; shipment H1 was delivered on 2026-01-25."
    source.add("/erp/shipments", id="H2", order_id="O1", customer_id="C1", delivered_date="2026-02-27")
    assert days() == {"stated": 2}


def all_of(conditions):
    return False if False in conditions else None if None in conditions else True


def test_eligibility_is_three_valued_and_follows_the_policy(source, sync, stored, policies):
    covered = {"broken pasta": True, "storage damage": False, "off smell": False, None: None}
    in_time = {14: True, 15: False, None: None}
    cases = {str(case): case for case in product(covered, in_time, [True, False, None], [True, False, None])}
    for key, case in cases.items():
        facts = zip(["defect", "days_since_delivery", "lot_given", "photo_sent"], case, strict=True)
        source.add_call(key, QUALITY | {name: value for name, value in facts if value is not None})

    for terms, expected in [
        (POLICY, lambda defect, days, lot, photo: [covered[defect], in_time[days], lot, photo]),
        (
            POLICY | {"required_evidence": ["photo"]},
            lambda defect, days, _, photo: [covered[defect], in_time[days], photo],
        ),
        (POLICY | {"required_evidence": ["sample"]}, lambda defect, days, *_: [covered[defect], in_time[days], None]),
        ({"window_days": 14}, lambda _, days, *__: [None, in_time[days]]),
        (None, lambda *_: [None, None]),
    ]:
        policies[:] = [terms] if terms else []
        assert sync().failed == []
        rows = stored.graph.read(
            "MATCH (c:Call) RETURN c.key AS key, [c.defect_covered, c.within_window, c.return_eligible] AS verdicts"
        )
        assert {row["key"]: row["verdicts"] for row in rows} == {
            key: [*expected(*case)[:2], all_of(expected(*case))] for key, case in cases.items()
        }
        assert len(stored.edges("JUDGED_UNDER")) == (len(cases) if terms else 0)


def test_a_query_runs_again_only_when_its_inputs_or_its_text_changed(source, sync, folder):
    def derived():
        progress = []
        sync(progress.append)
        return {step.source for step in progress if step.source.startswith("derived/")}

    assert len(derived()) == 4
    source.add("/erp/suppliers", id="S1")
    assert derived() == set()
    source.add("/crm/customers", id="C1")
    assert derived() == {"derived/duplicates", "derived/delivery"}
    (folder / "derived/returns.cypher").write_text("MATCH (c:Call:Brain) RETURN c.key AS key")
    assert "derived/returns" in derived()


@pytest.mark.parametrize(
    ("query", "message"), [("MATCH (c:Call)\nRETURN nothing", "line 2: Variable"), ("CREATE (:Call)", "only read")]
)
def test_a_bad_query_names_its_file(sync, folder, query, message):
    (folder / "derived/returns.cypher").write_text(query)
    with pytest.raises(DeclarationError, match=rf"returns\.cypher.*{message}"):
        sync()


@pytest.fixture
def refresh(new_sync, schema, graph, documents, environment):
    """Reads sources live."""
    with closing(LiveReader(new_sync())) as reader:
        yield lambda *sources: [reader.read(Slice(source), lambda: None) for source in sources]


def test_a_live_refresh_derives_only_for_what_it_changed(source, sync, refresh, stored, monkeypatch):
    item = source.add("/erp/inventory", sku="P-1", description="Ziti", type="finished_good", on_hand=1)
    source.add("/erp/production-orders", id="L1", sku="P-1", linked_order_id="O1")
    source.add_call("by lot", related_lot_id="L1")
    source.add_call("by name", summary="Ziti")
    sync()
    derived, changes = [], DerivedFacts.changes

    def watched(facts, graph, digests, check, keys):
        derived.append((check.source, keys))
        return changes(facts, graph, digests, check, keys)

    monkeypatch.setattr(DerivedFacts, "changes", watched)
    item["on_hand"] = 2
    refresh("erp/inventory")
    assert derived == []
    source.add("/crm/orders", id="O1")
    refresh("crm/orders")
    assert dict(derived)["derived/call_subjects"] == {"by lot"}
    assert stored.edges("ABOUT_ORDER") == [("by lot", "O1")]
    item["description"] = "Bucatini"
    refresh("erp/inventory")
    assert stored.edges("ABOUT_PRODUCT") == [("by lot", "P-1")]


def test_live_refreshes_derive_what_a_first_sync_would(sync, refresh, new_sync, edit, stored):
    rng, names = Random(3), list(new_sync().intake.sources.endpoints)
    edit(rng, 60)
    sync()
    for _ in range(4):
        edit(rng, 3)
        refresh(*names, "documents")
    refreshed = stored.everything()
    stored.clear()
    sync()
    assert refreshed == stored.everything()
