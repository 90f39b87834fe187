import pytest

from graphdb.schema import load_schema
from ingest.report import Check, SyncReport, no_progress
from ingest.rows import Mapper
from ingest.sources import Database, TableMapping
from ingest.tables import source
from ingest.tables.difference import TableDifference

SCHEMA = """
company: Shop
areas: {sales: Sales}
labels:
  Customer: {meaning: A buyer, area: sales}
  Order:
    meaning: An order
    area: sales
    properties:
      day: {type: date, meaning: Its day}
      total: {type: money, meaning: Its value}
      stage: {type: category, values: [Open], meaning: How far it is}
      paid: {type: boolean, meaning: Whether it is paid}
relationships:
  - {start: Customer, type: PLACED, end: Order, cardinality: one_to_many, meaning: Who placed it}
"""
PROPERTIES = {"name": "title", "day": "order date", "total": "total", "paid": "paid"}


@pytest.fixture(autouse=True)
def no_settling(monkeypatch):
    monkeypatch.setattr("ingest.stamps.SETTLE_S", 0)


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    file = tmp_path_factory.mktemp("shop") / "schema.yaml"
    file.write_text(SCHEMA)
    return load_schema(file)


class Keeping(Mapper):
    def records(self, row):
        records = super().records(row)
        self.kept[records[0].key] = records[0].properties
        return records


@pytest.fixture(scope="session")
def read(shop, tmp_path_factory):
    """The orders in a file or a database, by key, and the failures as text."""
    folder = tmp_path_factory.mktemp("data")

    def run(content=None, file="orders.csv", url="", **keys):
        if content is not None:
            (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
        keys = {"label": "Order", "key": "id", "properties": PROPERTIES, "file": None if url else file} | keys
        mapping, check = TableMapping(**keys), Check("orders", SyncReport(), no_progress)
        mapper = Keeping(mapping.as_rows(), shop)
        mapper.kept = {}
        table = source.TableSource("orders", mapping, Database(url_env="SHOP_URL"), folder)
        list(TableDifference(table, mapper, shop, {}, check).changes({"SHOP_URL": url}))
        return mapper.kept, [str(failure) for failure in check.report.failed]

    run.folder = folder
    return run
