from datetime import date
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companies.aldente.demo.data import KEY_FIELDS, DemoCompany
from companies.aldente.demo.names import business_names


def test_same_seed_gives_the_same_company():
    first, again, other = DemoCompany(3), DemoCompany(3), DemoCompany(4)
    call = first.tables["calls"][0]
    assert first.tables == again.tables != other.tables
    assert first.transcript(call) == again.transcript(call)


def test_scale_multiplies_the_rows():
    tables = DemoCompany(scale=3).tables
    assert len(tables["customers"]) == 198
    assert sum(map(len, tables.values())) == pytest.approx(2400, rel=0.05)


def test_names_stay_distinct_at_scale_1000():
    assert len({name for name, _ in islice(business_names(Random(1)), 66_000)}) == 66_000


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 10_000), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_rows_agree_with_each_other_and_the_day(seed, today):
    company = DemoCompany(seed, today=today)
    tables, now = company.tables, today.isoformat()
    for name, rows in tables.items():
        assert len({row[KEY_FIELDS[name]] for row in rows}) == len(rows)
    for invoice in tables["invoices"]:
        order = company.row("orders", invoice["order_id"])
        assert (invoice["customer_id"], invoice["amount_eur"]) == (order["customer_id"], order["total_eur"])
        assert order["date"] < invoice["issue_date"] <= now
        assert invoice["status"] in ("paid", "overdue" if invoice["due_date"] < now else "unpaid")
    assert any(invoice["status"] == "overdue" for invoice in tables["invoices"])
    assert all((shipment["delivered_date"] or now) <= now for shipment in tables["shipments"])
    for call in tables["calls"]:
        assert call["date"] <= now
        if lot := call["related_lot_id"]:
            assert company.row("lots", lot)["customer_id"] == call["customer_id"]


def test_it_has_the_quirks_of_real_data():
    company = DemoCompany()
    calls, truth = company.tables["calls"], company.truth
    assert len({row["company_name"].replace(" ", "") for row in company.tables["customers"]}) == 65
    assert any((defect := truth[call["id"]].defect) and defect not in call["topic"] for call in calls)
    assert any(call.denied_defect for call in truth.values())
    assert [(c.sku, c.quoted_price_eur) for c in truth.values() if c.quoted_price_eur] == [("PAS-TRO-500", 8.6)]
    assert all(len(company.transcript(call)) == call["total_segments"] for call in calls)
