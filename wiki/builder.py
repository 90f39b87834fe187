"""Turning a format's headings, paragraphs, lists and tables into a page's statements."""

import re
from collections import defaultdict
from collections.abc import Sequence

from wiki import standing
from wiki.page import Cell, Page, Statement, fold, listing

_LABELLED = re.compile(r"([^\W\d][^:]{0,60}?|[\"“][^:]{1,60}?)\s*(?::\s|\s=\s|\.{3,}:?)\s*(\S.*)")
_MAX_LABEL_WORDS = 7
_TICK = re.compile(r"yes|y|x|s[iì]|true|[✓✔✅●]", re.I)
_NO_TICK = re.compile(r"no|n|false|[-–—✗✘❌○]?", re.I)
# A second column that only explains the first leaves the first a plain list.
_GLOSS = re.compile(r"examples?|description|definition|meaning", re.I)
_RETIRING_LABELS = ("superseded by", "replaced by", "withdrawn on")


def split_label(line: str) -> tuple[str, str]:
    """`Label: value` as its two parts; any other line has no label."""
    match = _LABELLED.fullmatch(line)
    if match and len(match[1].split()) <= _MAX_LABEL_WORDS and match[1].count("(") == match[1].count(")"):
        return match[1], match[2]
    return "", line


def _label_if_any(line: str) -> tuple[str, str]:
    label, value = split_label(line)
    return (label, value) if label and not standing.is_retired_label(label) else ("", "")


def is_tick(text: str) -> bool:
    """Whether a cell only says yes or no."""
    return bool(_TICK.fullmatch(text) or _NO_TICK.fullmatch(text))


class PageBuilder:
    def __init__(self) -> None:
        self.page = Page()
        self._open: list[tuple[int, str]] = []
        self._headings: tuple[str, ...] = ()
        self._in_retired_section = False

    def heading(self, level: int, text: str) -> None:
        self.close(level)
        self._set_open([*self._open, (level, text)])

    def close(self, level: int) -> None:
        """End the sections of this level and deeper."""
        self._set_open([each for each in self._open if each[0] < level])

    def paragraph(self, text: str, lead: str = "", listed: bool = False) -> None:
        if not self._headings and standing.retires_document(text):
            self.page.retired = True
        label, value = split_label(text)
        if label:
            self.labelled(label, value, lead, listed)
            return
        for sentence in standing.standing_sentences(text):
            self._add(Statement(self._headings, sentence, paragraph=text, lead=lead, listed=listed))

    def labelled(
        self, label: str, value: str, lead: str = "", listed: bool = False, cells: tuple[Cell, ...] = ()
    ) -> None:
        name = fold(label)
        if name in _RETIRING_LABELS and not self._headings and re.search(r"\d", value):
            self.page.retired = True
        if name in ("draft", "archived") and not self._headings and _TICK.fullmatch(value):
            self.page.retired = True
        if name in standing.STATUS_LABELS:
            self._add(Statement(self._headings, f"{label}: {value}", label, value))
        elif not standing.is_retired_label(label):
            paragraph = f"{label}: {value}"
            for index, sentence in enumerate(standing.standing_sentences(value)):
                opens = index == 0 and value.startswith(sentence[:8])
                parts = (f"{label}: {sentence}", label, sentence) if opens else (sentence, *_label_if_any(sentence))
                self._add(Statement(self._headings, *parts, (), cells, paragraph, lead, listed))

    def itemised(self, introduction: str, items: Sequence[str], ordered: bool = False) -> None:
        """`introduction` is the paragraph whose last sentence leads into the list, if there is one."""
        sentences = [*standing.standing_sentences(introduction)]
        for sentence in sentences[:-1]:
            self._add(Statement(self._headings, sentence, paragraph=introduction))
        lead = sentences[-1] if sentences else ""
        if introduction and (not lead or not introduction.endswith(lead[-8:]) or standing.is_retired_label(lead)):
            return
        kept = tuple(filter(None, (" ".join(standing.standing_sentences(item)) for item in items)))
        if kept:
            self._add(Statement(self._headings, listing(lead, kept), lead.rstrip(":"), items=kept, ordered=ordered))
        for item in kept:
            self.paragraph(item, lead, listed=True)

    def table(self, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        retired = {header for header in headers if standing.is_retired_label(header)}
        kept = []
        for row in rows:
            cells = tuple(
                Cell(header, standing.without_former_values(text))
                for header, text in zip(headers, row, strict=False)
                if header not in retired
            )
            if len(cells) == 2 and not cells[0].text.isdigit():
                self.labelled(cells[0].text, cells[1].text, cells=cells)
            elif cells and not any(standing.is_retired_label(cell.text) for cell in cells):
                text = "; ".join(f"{header}: {text}" if header else text for header, text in cells if text)
                self._add(Statement(self._headings, text, cells=cells))
            if len(cells) == len(headers) - len(retired) and not standing.is_retired(" ".join(row)):
                kept.append(cells)
        if len(headers) == 2 and _GLOSS.fullmatch(headers[1]) and (names := tuple(row[0].text for row in kept if row)):
            self._add(Statement(self._headings, listing("", names), items=names))
        for column in range(1, len(kept[0]) if len(kept) > 1 else 0):
            self._checklist([(row[0].text, row[column]) for row in kept])

    def finish(self) -> Page:
        """A section or entry that states a status of its own falls with it."""
        page = self.page
        statuses = [each for each in page.statements if fold(each.label) in standing.STATUS_LABELS]
        fallen = {each.headings for each in statuses if each.headings and standing.is_retired_label(each.value)}
        page.statements = [
            each
            for each in page.statements
            if fold(each.label) in standing.STATUS_LABELS
            or fallen.isdisjoint(each.headings[: depth + 1] for depth in range(len(each.headings)))
        ]
        page.title = page.stated("title", "titolo") or page.title
        return page

    def _checklist(self, column: Sequence[tuple[str, Cell]]) -> None:
        """A column of ticks or verdicts is a list in disguise: the rows that have each."""
        ticks = all(is_tick(cell.text) for _, cell in column)
        groups = defaultdict(list)
        for name, cell in column:
            if ticks and _TICK.fullmatch(cell.text):
                groups[cell.header].append(name)
            elif not ticks and fold(cell.header) in ("status", "presence", "declaration", "verdict", "stato"):
                groups[cell.text].append(name)
        for label, names in groups.items():
            self._add(Statement(self._headings, listing(label, tuple(names)), label, items=tuple(names)))

    def _set_open(self, sections: Sequence[tuple[int, str]]) -> None:
        self._open = [*sections]
        self._headings = tuple(text for _, text in sections)
        self._in_retired_section = any(map(standing.is_retired_label, self._headings))

    def _add(self, statement: Statement) -> None:
        if not self._in_retired_section:
            self.page.statements.append(statement)
