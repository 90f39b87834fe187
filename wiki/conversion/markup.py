"""Writing Markdown in which a document's own words stay words."""

import re

Rows = list[list[str]]


def escaped(text: str) -> str:
    return re.sub(r"[\\`*_<|~]|^[#>]|\](?=\()", r"\\\g<0>", text)


def table(rows: Rows, *, has_header: bool) -> str:
    """Of cells that are Markdown already. Unless it is marked as one, a first row of two cells may be a plain pair."""
    rows = [[" ".join(cell.split()) for cell in row] for row in rows if any(map(str.strip, row))]
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows]
    # A cell that spans the table is a title.
    if rows and (len(set(rows[0])) == 1 or len(rows) == 1 != width - 1):
        return f"\n\n{' '.join(dict.fromkeys(rows[0]))}\n\n{table(rows[1:], has_header=has_header)}"
    if width == 2 and (len(rows) == 1 or not (has_header or _heads_figures(rows))):
        rows.insert(0, ["", ""])
    lines = [f"| {' | '.join(row)} |" for row in (*rows[:1], ["---"] * width, *rows[1:])]
    return "\n\n" + "\n".join(lines) + "\n\n" if rows else ""


def _heads_figures(rows: Rows) -> bool:
    first, *others = (bool(re.search(r"\d", value)) for _, value in rows)
    return not first and all(others)
