"""The slices that a query reads must hold every row that could change its result."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.needs import needs_of
from cypher.plan import Aggregate, Among, AnyOf, Field, Hop, Listing, Named, Not, OneOf, Related, Selection, Step, Term
from ingest.intake import Intake
from ingest.slices import MOST_VALUES, Slice, Slicer
from tests.agent.demo import COMPANY

SLICER = Slicer(Intake(COMPANY.folder, COMPANY.schema, None), COMPANY.schema)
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


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.sets(st.text(min_size=1), min_size=1, max_size=2 * MOST_VALUES))
def test_every_value_is_covered_by_a_few_slices(values):
    found = slices("Order", OneOf(Field("status"), tuple(values)))
    assert len(found) <= MOST_VALUES
    assert found == {ORDERS} or {each.value for each in found} == values
