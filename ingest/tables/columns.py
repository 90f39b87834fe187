"""From a table's cells to the fields that its mapping names, each read in the format of its whole column."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from graphdb.schema import Property, Schema
from ingest.client import SourceError
from ingest.sources import TableMapping, columns_in
from ingest.tables.dates import check_not_swapped, date_order, parse_date
from ingest.tables.numbers import Mark, decimal_mark, parse_number
from ingest.tables.table import AmbiguityError, Row, Structure, Table, column_id, shown
from ingest.tables.values import is_missing, is_whole_float, parse_boolean, parse_key, parse_text, usual_spellings

Parse = Callable[[str], object]


class CellError(ValueError):
    def __init__(self, column: str, cause: str) -> None:
        super().__init__(cause)
        self.column = column


def positions(table: Table, columns: Iterable[str]) -> list[int]:
    """Where each column is. One spelt exactly as declared goes before others like it."""
    found = []
    for name in columns:
        alike = [at for at, heading in enumerate(table.header) if column_id(heading) == column_id(name)]
        matches = [at for at in alike if table.header[at] == name] or alike
        if not matches:
            headings = ", ".join(map(shown, table.header[:40]))
            raise SourceError(f"It has no column `{name}`, only {headings}. Mend the header or sources.yaml.")
        if len(matches) > 1:
            raise SourceError(f"It has {len(matches)} columns named `{name}`. Rename all but one.")
        found += matches
    return found


class Converter:
    """For rows that hold just the mapping's columns, in its order. It goes through them once for each format."""

    def __init__(self, mapping: TableMapping, schema: Schema, rows: Callable[[], Iterable[Row]]) -> None:
        self._mapping, self._rows = mapping, rows
        self._at = {name: at for at, name in enumerate(mapping.columns)}
        self._keys = {name: self._key_parser(name) for name in (*columns_in(mapping.key), *mapping.links)}
        self._properties = {
            name: (columns_in(columns), schema.property(mapping.label, name))
            for name, columns in mapping.properties.items()
        }
        self._parsers = {name: self._parser(columns[0], kind) for name, (columns, kind) in self._properties.items()}

    def key(self, cells: Sequence[str]) -> str:
        columns = columns_in(self._mapping.key)
        parts = [self._value(cells, name, self._keys[name]) for name in columns]
        if None in parts:
            raise CellError(columns[parts.index(None)], "It has no key. Fill it in, or remove the row.")
        return "/".join(parts)

    def fields(self, key: str, cells: Sequence[str]) -> dict[str, Any]:
        """As `TableMapping.as_rows` names them."""
        mapping = self._mapping
        fields = {"key": key}
        for name, (columns, kind) in self._properties.items():
            is_text = kind.type in ("text", "category")
            values = [self._value(cells, column, self._parsers[name], text=is_text) for column in columns]
            fields[f"property {name}"] = values[0] if len(values) == 1 else " ".join(filter(None, values))
        for at, column in enumerate(mapping.links):
            fields[f"link {at}"] = self._value(cells, column, partial(_one_or_many, self._keys[column]))
        for at, column in enumerate(mapping.nested):
            fields[f"nested {at}"] = self._value(cells, column, json.loads)
        if mapping.label_by:
            fields["label"] = self._value(cells, mapping.label_by.field, parse_text)
        return fields

    def _value(self, cells: Sequence[str], column: str, parse: Parse, *, text: bool = True) -> Any:
        cell = cells[self._at[column]]
        try:
            return None if is_missing(cell, text=text) else parse(cell)
        except ValueError as error:
            raise CellError(column, str(error)) from None

    def _cells(self, column: str) -> Iterable[str]:
        at = self._at[column]
        return (row.cells[at] for row in self._rows() if not row.fault and not is_missing(row.cells[at]))

    def _key_parser(self, column: str) -> Parse:
        return partial(parse_key, floats=all(map(is_whole_float, self._cells(column))))

    def _parser(self, column: str, kind: Property) -> Parse:
        try:
            match kind.type:
                case "integer" | "number" | "money":
                    mark = decimal_mark(self._cells(column), self._mapping.decimal, whole=kind.type == "integer")
                    return partial(_number, kind, mark)
                case "date":
                    check_not_swapped(self._cells(column))
                    return partial(parse_date, order=date_order(self._cells(column), self._mapping.dates))
                case "category":
                    usual = usual_spellings(self._cells(column), kind.values)
                    return lambda cell: parse_text(usual.get(cell, cell))
        except AmbiguityError as error:
            number = next(row.number for row in self._rows() if row.cells[self._at[column]] == error.cell)
            raise SourceError(f"Row {number}, column `{column}`: {error}") from None
        return {"boolean": parse_boolean, "list": _items}.get(kind.type, parse_text)


def _number(kind: Property, mark: Mark, cell: str) -> int | float:
    number = parse_number(cell, mark)
    if cell.endswith("%") and kind.unit in ("%", "percent"):
        number *= 100
    if kind.type == "integer" and number != number.to_integral_value():
        raise ValueError(f"{shown(cell)} is not a whole number. Mend it, or give the property the type `number`.")
    return int(number) if kind.type == "integer" else float(number)


def _one_or_many(parse: Parse, cell: str) -> object:
    return json.loads(cell) if isinstance(cell, Structure) else parse(cell)


def _items(cell: str) -> object:
    if cell.startswith("["):
        return json.loads(cell)
    separator = next((each for each in "|;\n" if each in cell), ",")
    return [item for item in map(str.strip, cell.split(separator)) if item]
