"""Rows as text for people and spreadsheets."""

import csv
import io
import json
from collections.abc import Iterable, Sequence


def cell_text(value: object) -> str:
    """Of a JSON value. A missing one is empty."""
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def csv_text(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in [columns, *rows])
    return "\ufeff" + text.getvalue()  # Without the mark, Excel garbles accents.


def _inert(value: object) -> object:
    """A spreadsheet would run a text that begins like a formula."""
    if isinstance(value, list | dict):
        return cell_text(value)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
