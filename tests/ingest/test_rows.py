from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from graphdb.records import Link, Record
from ingest.rows import Mapper, describe
from ingest.sources import RowMapping

MAPPING = {
    "label": "Order",
    "key": "id",
    "properties": {"status": "status", "total_eur": "sums.total", "date": "date"},
    "links": {"customer": {"type": "PLACED", "from": "Customer"}},
    "nested": {"lines": {"label": "OrderLine", "type": "HAS_LINE", "properties": {"quantity": "quantity"}}},
}


@pytest.fixture(scope="module")
def mapper(schema):
    return Mapper(RowMapping.model_validate(MAPPING), schema)


def test_values_are_read_as_people_write_them(mapper):
    raw = {"id": 7, "status": " open ", "sums": {"total": "12.50"}, "date": "2026-03-01T23:30:00+01:00", "customer": 9}
    properties = {"status": "open", "total_eur": 12.5, "date": date(2026, 3, 1)}
    assert mapper.records(mapper.validate(raw)) == [
        Record("Order", "7", properties, [Link("PLACED", "Customer", "9", True)])
    ]


@pytest.mark.parametrize("unknown", [None, "", " "])
def test_a_blank_is_unknown(mapper, unknown):
    raw = {"id": "O1", "status": unknown, "sums": {"total": unknown}, "date": unknown, "customer": unknown}
    assert mapper.records(mapper.validate(raw)) == [Record("Order", "O1")]


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"id": " "}, "id"),
        ({"sums": {"total": True}}, "sums.total"),
        ({"sums": {"total": float("nan")}}, "sums.total"),
        ({"sums": {"total": "1,200"}}, "sums.total"),
        ({"date": 0}, "date"),
        ({"date": "03/04/2026"}, "date"),
        ({"status": "\ud800"}, "status"),
        ({"lines": [{}, {"quantity": 1.5}]}, "lines.1.quantity"),
        ({"lines": [{"quantity": 2**63}]}, "lines.0.quantity"),
    ],
)
def test_a_bad_value_names_its_field(mapper, values, field):
    with pytest.raises(ValidationError) as raised:
        mapper.validate({"id": "O1"} | values)
    assert describe(raised.value)[1] == field


NAMES = st.sampled_from(["id", "status", "sums", "total", "date", "customer", "lines", "quantity"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=5,
)


@given(st.dictionaries(NAMES, JSON, max_size=2))
def test_any_row_is_either_mapped_under_its_key_or_explained(mapper, values):
    raw = {"id": "O1"} | values
    try:
        row = mapper.validate(raw)
    except ValidationError as error:
        outcome = describe(error)[1].partition(".")[0] in values
    else:
        outcome = mapper.records(row)[0].key == mapper.key(raw)
    assert outcome


def test_a_category_too_long_for_an_index_is_a_bad_row(mapper):
    with pytest.raises(ValidationError) as refusal:
        mapper.validate({"id": 1, "status": "x" * 1001})
    assert describe(refusal.value) == ("String should have at most 1000 characters", "status")
