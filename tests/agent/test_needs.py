"""The slices that a query reads must hold every row that could change its result."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.needs import needs_of
from cypher.plan import Aggregate, Among, AnyOf, Field, Hop, Listing, Named, Not, OneOf, Related, Selection, Step, Term
from graphdb.footprint import parse_trails
from ingest.intake import Intake
from ingest.slices import KEY, MOST_VALUES, Need, Slice, Slicer
from tests.agent.demo import COMPANY

SLICER = Slicer(Intake(COMPANY.folder, COMPANY.schema, None))
OPEN = OneOf(Field("status"), ("open",))
OF_CUSTOMER = Related(Hop(Step("PLACED", False, "Customer", False), (Named(("C",)),)))
TO_ORDERS, TO_LINES = Hop(Step("PLACED", True, "Order", True)), Hop(Step("HAS_LINE", True, "OrderLine", True))
ORDERS, CUSTOMER = Slice("crm/orders"), Slice("crm/customers", "key", "C")
OPEN_ORDERS = Slice("crm/orders", "filter", "open", "status")
CUSTOMERS_ORDERS = Slice("crm/orders", "filter", "C", "customer_id")


def slices(label, *where, **listing):
    return {each for need in needs_of(Listing(Selection(label, where), **listing)) for each in SLICER.slices(need)}


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ((), {ORDERS}),
        ((Term("open", (OPEN,)),), {OPEN_ORDERS}),
        ((OPEN, OF_CUSTOMER), {CUSTOMERS_ORDERS, CUSTOMER}),
        ((Among(Selection("Order", (OF_CUSTOMER,))),), {CUSTOMERS_ORDERS, CUSTOMER}),
        ((Not((Among(Selection("Order", (OPEN,))),)),), {ORDERS, OPEN_ORDERS}),
        ((Not((OPEN,)),), {ORDERS}),
        ((Not((OF_CUSTOMER,)),), {ORDERS, CUSTOMER}),
        ((AnyOf(((OPEN,), (OF_CUSTOMER,))),), {ORDERS, CUSTOMER}),
    ],
)
def test_only_what_holds_of_every_row_narrows(where, expected):
    assert slices("Order", *where) == expected


def test_a_verdict_does_not_narrow():
    assert slices("Order", intent="all", verdict=(OPEN,)) == {ORDERS}


def test_nested_rows_come_with_their_parents():
    cartons = Aggregate("sum", Field("quantity"), (TO_ORDERS, TO_LINES))
    assert slices("Customer", Named(("C",)), columns=(cartons,)) == {CUSTOMER, CUSTOMERS_ORDERS}
    assert slices("OrderLine") == {ORDERS}


def test_a_derived_property_reads_its_inputs():
    assert slices("Call", Named(("K",)), columns=(Field("date"),)) == {Slice("calls", "key", "K")}
    inputs = slices("Call", Named(("K",)), columns=(Field("return_eligible"),))
    assert {Slice("calls", "key", "K"), Slice("erp/shipments"), Slice("documents")} <= inputs


def test_a_need_is_never_anchored_on_one_that_is_anchored_on_it():
    of_orders = Related(Hop(Step("DELIVERS", True, "Order", False), (OF_CUSTOMER,)))
    shipments, orders, _ = needs_of(Listing(Selection("Shipment", (of_orders,))))
    assert (shipments.anchor[1].label, orders.anchor[1].label) == ("Order", "Customer")


def test_a_statement_reads_whole_each_label_that_is_on_no_trail():
    footprint = COMPANY.templates["lot_trace"].footprint
    subject = Need("Lot", {KEY: ("L",)})

    def read_whole(trails):
        needs = SLICER.needs_of(footprint._replace(trails=trails), subject)
        return {need.label for need in needs if not need.anchor and not need.pins}

    assert read_whole(None) == footprint.labels
    assert read_whole(footprint.trails[:1]) == {"Order", "Customer", "Shipment"}
    assert read_whole(footprint.trails) == set()


@pytest.mark.parametrize(
    ("trail", "problem"), [("PLACED PRODUCES", "no relationship PRODUCES at Order"), ("SAME_AS", "several ways")]
)
def test_a_trail_must_lead_to_one_label(trail, problem):
    with pytest.raises(ValueError, match=problem):
        parse_trails("Customer", [trail], COMPANY.schema)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.sets(st.text(min_size=1), min_size=1, max_size=2 * MOST_VALUES))
def test_every_value_is_covered_by_a_few_slices(values):
    found = slices("Order", OneOf(Field("status"), tuple(values)))
    assert len(found) <= MOST_VALUES
    assert found == {ORDERS} or {each.value for each in found} == values
