"""Reading Markdown, YAML and plain text into a Page. Other formats have been converted to Markdown by then."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from wiki.builder import PageBuilder, split_label
from wiki.conversion.files import CONVERTED
from wiki.page import DocumentError, Page

MAX_LINE = 20_000
MAX_YAML_DEPTH = 20
MAX_YAML_VALUES = 200_000

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?!\n)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
_LISTS = ("bullet_list", "ordered_list")
_NOTHING = ("", "~", "null")
# Indented text is prose here, never code.
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


def parse_page(file: str, text: str) -> Page:
    if any(len(line) > MAX_LINE for line in text.splitlines()):
        raise DocumentError(f"a line is longer than {MAX_LINE:,} characters; break it into paragraphs")
    builder = PageBuilder()
    try:
        FORMATS[PurePosixPath(file).suffix.lower()](builder, text.replace("\N{NO-BREAK SPACE}", " "))
    except RecursionError as error:  # markdown-it limits the nesting of blocks, but not of emphasis
        raise DocumentError("its markup nests hundreds of levels deep; simplify it") from error
    return builder.finish()


def _read_markdown(builder: PageBuilder, text: str) -> None:
    if (front := _FRONT_MATTER.match(text)) and isinstance(values := _load_yaml(front[1]), dict):
        _read_values(builder, values)
        builder.page.front_matter = {
            name: value for name, value in values.items() if value not in _NOTHING and _is_flat(value)
        }
        text = text[front.end() :]
    blocks = SyntaxTreeNode(_MARKDOWN.parse(text)).children
    introduction, sectioned = "", False
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.type == "heading" and not sectioned and not builder.page.title and block.tag in ("h1", "h2"):
            builder.page.title = _plain(block)
        elif block.type == "heading":
            sectioned = True
            builder.heading(int(block.tag[1]), _plain(block))
        elif block.type in _LISTS:
            _read_list(builder, introduction, block)
        elif block.type == "table":
            headers, *rows = [
                [_plain(cell) for cell in row.children] for part in block.children for row in part.children
            ]
            builder.table(headers, rows)
        elif block.type == "blockquote":
            for paragraph in _paragraphs(block):
                builder.paragraph(paragraph)
        introduction = ""
        if block.type == "paragraph" and (paragraphs := [*_paragraphs(block)]):
            if following and following.type in _LISTS and _introduces(paragraphs[-1]):
                introduction = paragraphs.pop()
            for paragraph in paragraphs:
                builder.paragraph(paragraph)


def _introduces(paragraph: str) -> bool:
    return paragraph.endswith(":") or not (paragraph.endswith(".") or split_label(paragraph)[0])


def _read_list(builder: PageBuilder, introduction: str, block: SyntaxTreeNode) -> None:
    items, nested = [], []
    for item in block.children:
        text = " ".join(_plain(child) for child in item.children if child.type == "paragraph")
        if sublists := [child for child in item.children if child.type in _LISTS]:
            nested += [(text, sublist) for sublist in sublists]
        if not text.startswith("[ ]") and not (sublists and text.endswith(":")):
            items.append(text.removeprefix("[x] "))
    builder.itemised(introduction, items, ordered=block.type == "ordered_list")
    for text, sublist in nested:
        _read_list(builder, f"{introduction} {text}".strip() if not split_label(text)[0] else text, sublist)


def _paragraphs(block: SyntaxTreeNode) -> Iterator[str]:
    """Wrapped lines are joined, but a line that has its own label stands alone."""
    current: list[str] = []
    for line in filter(None, map(str.strip, _lines(block).split("\n"))):
        labelled = split_label(line)[0] or (line.endswith(":") and len(line.split()) <= 4 and line[0].isupper())
        wraps = line[0].islower() and current and not split_label(current[0])[0]
        if labelled and current and not wraps:
            yield " ".join(current)
            current = []
        current.append(line)
    if current:
        yield " ".join(current)


def _plain(node: SyntaxTreeNode) -> str:
    return " ".join(_lines(node).split())


def _lines(node: SyntaxTreeNode) -> str:
    """The words without their markup, and without what is struck out."""
    if node.type in ("text", "code_inline"):
        return re.sub(r"\s", " ", re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", node.content))
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "html_inline":
        return ", " if node.content.startswith("<br") else ""
    text = "" if node.type in ("s", "image") else "".join(map(_lines, node.children))
    return f"{text}\n" if node.type == "paragraph" else text


def _read_text(builder: PageBuilder, text: str) -> None:
    """Plain text has Markdown's lists and underlined headings; its capitals and columns are rewritten to match."""
    if _FRONT_MATTER.match(text):
        _read_markdown(builder, text)
        return
    lines: list[str] = []
    for line in map(str.strip, text.strip().splitlines()):
        columns = re.split(r"\t+| {3,}", line)
        if re.fullmatch(r"[=_*-]{3,}", line):
            if lines and lines[-1] and not lines[-1].startswith("\n#") and not split_label(lines[-1])[0]:
                lines[-1] = f"\n## {lines[-1]}\n"
            lines.append("")
        elif len(columns) == 2 and not split_label(line)[0] and len(columns[0]) > 2:
            lines.append(": ".join(columns))
        elif not any(lines) and not split_label(line)[0]:
            lines.append(f"\n# {line}\n")
        elif line.isupper() and re.fullmatch(r"(?:\d+[.)] )?[^\W\d][^\d:,]{2,60}:?", line):
            lines.append(f"\n## {line.rstrip(':')}\n")
        else:
            lines.append(re.sub(r"^[•·]\s*", "- ", line))
    _read_markdown(builder, "\n".join(lines))


def _read_yaml(builder: PageBuilder, text: str) -> None:
    values = _load_yaml(text)
    _read_values(builder, values if isinstance(values, dict) else {"entries": values or ""})


def _read_values(builder: PageBuilder, values: dict[str, Any], level: int = 1) -> None:
    for name, value in values.items():
        label = name.replace("_", " ")
        if isinstance(value, dict) and value.keys() == {"value", "unit"}:
            value = f"{value['value']} {value['unit']}"
        if isinstance(value, str):
            if value not in _NOTHING:
                builder.labelled(label, " ".join(value.split()))
        elif value == []:
            builder.labelled(label, "none")
        elif _is_flat(value):
            builder.itemised(f"{label}:", value)
        elif isinstance(value, dict):
            builder.heading(level, label)
            _read_values(builder, value, level + 1)
            builder.close(level)
        else:
            for number, entry in enumerate(value, 1):
                _read_values(builder, {f"{label} {number}": entry}, level)


def _is_flat(value: object) -> bool:
    return isinstance(value, str) or (isinstance(value, list) and all(isinstance(item, str) for item in value))


class _Loader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise DocumentError(f"the YAML mapping at line {node.start_mark.line + 1} has a key twice; keep one")
        return mapping


def _load_yaml(text: str) -> Any:
    """Every scalar stays text, so a barcode keeps its leading zero and `no` stays a word."""
    try:
        _check_yaml_size(text)
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise DocumentError(f"its YAML is not valid ({' '.join(str(error).split())}); correct it") from error


def _check_yaml_size(text: str) -> None:
    """Measure the document as its aliases would expand it, before anything is built."""
    size, sizes = 0, dict[str | None, int]()
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            if len(event.value) > MAX_LINE:
                raise DocumentError(f"a YAML value is longer than {MAX_LINE:,} characters; use Markdown for it")
            sizes[event.anchor] = 1 + len(event.value) // 20
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += sizes.get(event.anchor, 0)
        if len(opened) > MAX_YAML_DEPTH or size > MAX_YAML_VALUES:
            raise DocumentError(
                f"its YAML nests deeper than {MAX_YAML_DEPTH} levels or expands to more than "
                f"{MAX_YAML_VALUES:,} values; flatten or split it"
            )


FORMATS = {
    ".md": _read_markdown,
    ".markdown": _read_markdown,
    ".yaml": _read_yaml,
    ".yml": _read_yaml,
    ".txt": _read_text,
    **dict.fromkeys(CONVERTED, _read_markdown),
}
