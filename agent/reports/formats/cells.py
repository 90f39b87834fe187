"""A workbook's cells: typed, formatted, and never a formula or a link."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from agent.reports.model import Column, Content
from agent.reports.style import printable

# Excel counts UTF-16 units, and has no dates before March 1900 that other programs agree on.
LONGEST_TEXT, FIRST_DAY = 32_767, date(1900, 3, 1)
MOST_DECIMALS = 4


def write_text(sheet: Any, row: int, column: int, text: str, look: Any = None) -> int:
    text = printable(text, LONGEST_TEXT)
    if len(text) > LONGEST_TEXT // 2 and max(text) > "\uffff":
        text = printable(text, LONGEST_TEXT // 2)
    if text.startswith("<r>") and text.endswith("</r>"):
        text += " "  # XlsxWriter would take it for its own markup, and not escape it
    return int(sheet.write_string(row, column, text, look))


def write_content(sheet: Any, row: int, column: int, content: Content, look: Any) -> None:
    if content is None:
        sheet.write_blank(row, column, None, look)
    elif isinstance(content, int | float):
        sheet.write_number(row, column, content, look)
    elif isinstance(content, date) and content.toordinal() >= FIRST_DAY.toordinal():
        sheet.write_datetime(row, column, content, look)
    else:
        write_text(sheet, row, column, str(content), look)


def format_of(column: Column, sample: Iterable[Content]) -> str:
    """A percentage is held as 12.5, as it is everywhere else, so its sign is only a suffix."""
    match column.type:
        case "text":
            return "General"
        case "date":
            return "yyyy-mm-dd hh:mm" if any(isinstance(each, datetime) for each in sample) else "yyyy-mm-dd"
        case "money":
            return "#,##0.00"
    return number_format(sample) + '"%"' * (column.unit == "%")


def number_format(sample: Iterable[Content]) -> str:
    numbers = (each for each in sample if isinstance(each, float))
    texts = (f"{each:.{2 if abs(each) >= 1 else MOST_DECIMALS}f}".rstrip("0") for each in numbers)
    decimals = max((len(text.partition(".")[2]) for text in texts), default=0)
    return f"#,##0.{'0' * max(decimals, 2)}" if decimals else "#,##0"
