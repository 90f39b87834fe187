"""Rows from CSV, Excel and JSON files and from SQL databases."""

from ingest.tables.dates import date_order, parse_date
from ingest.tables.files import SUFFIXES, read_table
from ingest.tables.numbers import decimal_mark, parse_number
from ingest.tables.table import AmbiguityError, Row, Table, Typed, column_id
from ingest.tables.values import is_missing, parse_boolean
from ingest.tables.workbooks import sheet_names

__all__ = [
    "SUFFIXES",
    "AmbiguityError",
    "Row",
    "Table",
    "Typed",
    "column_id",
    "date_order",
    "decimal_mark",
    "is_missing",
    "parse_boolean",
    "parse_date",
    "parse_number",
    "read_table",
    "sheet_names",
]
