import pytest

from graphdb.errors import DeclarationError
from ingest.intake import Intake


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("label: Invoice", "label: Bill", "no label Bill"),
        ("region: region", "county: region", "no property county on Customer"),
        ("quantity: quantity", "count: quantity", "no property count on OrderLine"),
        ("path: /erp/bom", "path: erp/bom", "pattern"),
        ("{type: PLACED, from: Customer}", "{type: PLACED, to: Customer}", "no PLACED from Order to Customer"),
        ("{type: BILLS, to: Order}", "{type: BILLS}", "either `to` or `from`"),
        ("raw_material: Material", "raw_material: Lot", "Lot is not a kind of Item"),
        ("filters: {sku: sku}", "filters: {sku: code}", "code is not a mapped field"),
        ("row_path: /calls/{key}", "row_path: /calls", "the path needs {key}"),
        ("schedule: {every_s: 900}", "schedule: {cron: daily}", "number of fields"),
        ("calls.py:read_call", "calls.py:read", "cannot load calls.py:read"),
        ("calls.py:read_call", "gone.py:read_call", "FileNotFoundError"),
        ("twins: {type: SAME_AS, to: Customer}", "twins: {type: PLACED, to: Order}", "mapped from its other end"),
    ],
)
def test_a_fault_names_its_file_and_line(folder, schema, right, wrong, message):
    file = folder / "sources.yaml"
    before, _, after = file.read_text().partition(right)
    file.write_text(before + wrong + after)
    line = before.count("\n") + 1
    with pytest.raises(DeclarationError, match=rf"sources\.yaml, line {line}: .*{message}"):
        Intake(folder, schema, None)
