"""HTML as Markdown, with only what a reader of the page sees."""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from wiki.conversion.markup import Rows, escaped, table
from wiki.page import DocumentError

MAX_CELLS = 200_000

_UNSEEN = "head, script, style, template, noscript, nav, svg, img, video, iframe, select, button, [hidden]"
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I)


def to_markdown(content: bytes | str) -> str:
    page = BeautifulSoup(content, "lxml")
    title = page.title.get_text(" ", strip=True) if page.title and not page.h1 else ""
    for tag in (*page.select(_UNSEEN), *page.find_all(style=_HIDDEN), *page.find_all(["s", "strike", "del"])):
        tag.extract()
    # Or ten squared would read as 102.
    for tag in page.find_all("sup"):
        tag.insert(0, "^")
    text = _Converter(heading_style="atx", bullets="-", strip=["a", "b", "strong", "i", "em"]).convert_soup(page)
    return f"# {escaped(title)}\n\n{text}" if title and text.strip() else text


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: object) -> str:
        return escaped(text)

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if node.name in ("table", "tbody", "tr", "td") and node.find(["table", "h1", "h2"]):
            node.name = "div"  # It lays out the page.
        if node.name == "table":
            return self._table(node)
        if node.name == "dt" and (value := node.find_next_sibling()) and value.name == "dd":
            return f"\n\n{self._inline(node).rstrip(':')}: {self._inline(value)}\n\n"
        if node.name == "dd" and (label := node.find_previous_sibling()) and label.name == "dt":
            return ""
        if node.name in ("td", "th", "tr"):
            node.name = "div"
        return str(super().process_tag(node, parent_tags))  # type: ignore[misc]

    def _table(self, node: Tag) -> str:
        """A merged cell is repeated in each place that it covers, so that no value moves to another column."""
        lines = [row.find_all(["td", "th"], recursive=False) for row in node.find_all("tr")]
        has_header = len(lines) > 1 and all(map(_is_heading, lines[0])) and not all(map(_is_heading, lines[1]))
        grid: list[dict[int, str]] = [{} for _ in lines]
        cells = 0
        for number, line in enumerate(lines):
            column = 0
            for cell in line:
                while column in grid[number]:
                    column += 1
                rows, width = grid[number : number + _span(cell, "rowspan")], _span(cell, "colspan")
                if (cells := cells + len(rows) * width) > MAX_CELLS or len(lines) * (column + width) > MAX_CELLS:
                    raise DocumentError(f"a table has more than {MAX_CELLS:,} cells; split it")
                covered = dict.fromkeys(range(column, column + width), self._inline(cell))
                for row in rows:
                    row.update(covered)
        filled: Rows = [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in grid]
        caption = self._inline(node.caption) if node.caption else ""
        return f"\n\n{caption}{table(filled, has_header=has_header)}"

    def _inline(self, node: Tag) -> str:
        for item in node.find_all("li")[:-1]:
            item.append(",")
        for block in node.find_all(["p", "br", "li", "div"]):
            block.insert_after(" ")
        return escaped(" ".join(node.get_text().split()))


def _is_heading(cell: Tag) -> bool:
    bold = "".join(tag.get_text() for tag in cell.find_all(["b", "strong"]))
    return cell.name == "th" or bold.split() == cell.get_text().split()


def _span(cell: Tag, name: str) -> int:
    return int(span) if re.fullmatch(r"[1-9]\d{0,5}", span := str(cell.get(name))) else 1
