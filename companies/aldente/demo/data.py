"""The demo company's rows: one table for each endpoint of the API, the same for the same seed, scale and day."""

from collections.abc import Mapping
from datetime import date
from random import Random
from typing import Any

from companies.aldente.demo.books import Books, Row
from companies.aldente.demo.call_log import CallLog
from companies.aldente.demo.dialogue import Segment, write_transcript

_TABLES = "customers opportunities orders invoices shipments lots calls suppliers inventory bom"
KEY_FIELDS = {table: "sku" if table in ("inventory", "bom") else "id" for table in _TABLES.split()}


class DemoCompany:
    """`scale` multiplies the customers and their dealings. `tables` holds the rows; `truth`, what each call says."""

    def __init__(self, seed: int = 1, scale: int = 1, today: date | None = None) -> None:
        self.seed, self.scale, self.today = seed, scale, today or date.today()
        rng = Random(seed)
        books = Books(self.today, rng, scale)
        log = CallLog(books.tables, self.today, rng, scale)
        self.tables = {name: log.rows if name == "calls" else books.tables[name] for name in KEY_FIELDS}
        self.truth = log.truth
        self._positions: dict[str, dict[str, int]] = {name: {} for name in KEY_FIELDS}

    def row(self, table: str, key: str) -> Row | None:
        rows, field = self.tables[table], KEY_FIELDS[table]
        position = self._positions[table].get(key, len(rows))
        # Tests change the tables freely, so a remembered position is only a hint.
        if position >= len(rows) or rows[position].get(field) != key:
            self._positions[table] = {row.get(field, ""): index for index, row in enumerate(rows)}
            position = self._positions[table].get(key, len(rows))
        return rows[position] if position < len(rows) else None

    def edit(self, table: str, key: str, values: Mapping[str, Any] | None) -> None:
        """Change or add a row; None deletes it."""
        row = self.row(table, key)
        if values is None:
            self.tables[table][:] = [other for other in self.tables[table] if other is not row]
        elif row is None:
            self.tables[table].append({KEY_FIELDS[table]: key, **values})
        else:
            row.update(values)

    def transcript(self, call: Row) -> list[Segment]:
        """Written on demand: at a large scale the transcripts would outweigh all the rest."""
        rng = Random(f"{self.seed}/{call['id']}")
        return write_transcript(self.truth.get(call["id"]), call.get("total_segments") or 0, rng)
