"""The styles of a Word document, so that whoever edits it gets the same look."""

from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from agent.reports.measures import CELL_SIDE, CELL_TOP, NOTE_GAP, PART_GAP, SIZE, SMALL_SIZE, TITLE_SIZE
from agent.reports.style import ACCENT, ACCENT_DARK, ACCENT_SOFT, FONT, LINE, MUTED, TEXT, WARN, WARN_SOFT, WHITE

TWIPS = 20


def restyle(document: Any, scale: float, language: str) -> None:
    """They replace the 160 of the library's template, which it would search for each paragraph."""
    size, gap, kept = SIZE * scale, NOTE_GAP * scale, "<w:keepNext/>"
    heading: dict[str, Any] = {"size": TITLE_SIZE * scale, "bold": True, "before": PART_GAP * scale - 3, "after": gap}
    warning = f"<w:pBdr>{_border('left', WARN, 18, 6)}</w:pBdr>{_shade(WARN_SOFT)}"
    indent = '<w:ind w:left="160"/>'
    rows = _borders(LINE, 4, "bottom", "insideH") + _margins(CELL_SIDE * scale * 0.75, CELL_TOP * scale)
    styles = [
        f'<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="{FONT}" w:hAnsi="{FONT}" w:cs="{FONT}"/>'
        f'{_font(size, TEXT)}<w:lang w:val="{language}"/></w:rPr></w:rPrDefault></w:docDefaults>',
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>',
        _paragraph("Title", 22, ACCENT_DARK, bold=True, after=3),
        _paragraph("Subtitle", 13, MUTED, after=10),
        _paragraph("Lead", 11.5, before=2, after=10),
        _paragraph("heading 1", colour=ACCENT, first=kept, last='<w:outlineLvl w:val="0"/>', **heading),
        _paragraph("Warning Heading", colour=WARN, first=kept, last='<w:outlineLvl w:val="0"/>', **heading),
        _paragraph("Warning", size, after=gap, first=warning, last=indent),
        _paragraph("Body Text", size, after=gap),
        _paragraph("Figures", size, bold=True, after=gap),
        _paragraph("Figure", 13, ACCENT_DARK, bold=True, after=1),
        _paragraph("Figure Name", 8.5, MUTED),
        _paragraph("caption", SMALL_SIZE * scale, MUTED, before=gap),
        _paragraph("Gap", 2),
        _paragraph("footer", 7.5, MUTED),
        _table(
            "Tiles",
            _borders(WHITE, 36, "insideH", "insideV") + _margins(8, 7),
            f"<w:tcPr>{_shade(ACCENT_SOFT)}</w:tcPr>",
        ),
        _table(
            "Rows",
            rows,
            _edge("firstRow", WHITE, ACCENT, True)
            + _edge("lastRow", TEXT, ACCENT_SOFT, True)
            + _edge("firstCol", MUTED, WHITE, False),
        ),
    ]
    document.styles.element[:] = parse_xml(f"<w:styles {nsdecls('w')}>{''.join(styles)}</w:styles>")
    # Without this, Word opens the file in its compatibility mode.
    for setting in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(next(name for name in setting.attrib if name.endswith("val")), "15")


def _paragraph(
    name: str,
    size: float,
    colour: str = TEXT,
    *,
    bold: bool = False,
    before: float = 0,
    after: float = 0,
    first: str = "",
    last: str = "",
) -> str:
    """Word is strict about order: `first` is markup that comes before the spacing, and `last` after it."""
    spacing = f'<w:spacing w:before="{before * TWIPS:.0f}" w:after="{after * TWIPS:.0f}"/>'
    return (
        f'<w:style w:type="paragraph" w:styleId="{name.title().replace(" ", "")}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{first}{spacing}{last}</w:pPr>'
        f"<w:rPr>{'<w:b/>' * bold}{_font(size, colour)}</w:rPr></w:style>"
    )


def _table(name: str, properties: str, cells: str) -> str:
    content = f'<w:name w:val="{name}"/><w:tblPr>{properties}</w:tblPr>{cells}'
    return f'<w:style w:type="table" w:styleId="{name}">{content}</w:style>'


def _edge(name: str, colour: str, ground: str, bold: bool) -> str:
    font = f'<w:rPr>{"<w:b/>" * bold}<w:color w:val="{colour[1:]}"/></w:rPr>'
    return f'<w:tblStylePr w:type="{name}">{font}<w:tcPr>{_shade(ground)}</w:tcPr></w:tblStylePr>'


def _font(size: float, colour: str) -> str:
    return f'<w:color w:val="{colour[1:]}"/><w:sz w:val="{size * 2:.0f}"/><w:szCs w:val="{size * 2:.0f}"/>'


def _shade(colour: str) -> str:
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{colour[1:]}"/>'


def _border(side: str, colour: str, eighths: int, space: int = 0) -> str:
    return f'<w:{side} w:val="single" w:sz="{eighths}" w:space="{space}" w:color="{colour[1:]}"/>'


def _borders(colour: str, eighths: int, *sides: str) -> str:
    return f"<w:tblBorders>{''.join(_border(side, colour, eighths) for side in sides)}</w:tblBorders>"


def _margins(side: float, top: float) -> str:
    sides = {"top": top, "left": side, "bottom": top, "right": side}
    margins = (f'<w:{name} w:w="{points * TWIPS:.0f}" w:type="dxa"/>' for name, points in sides.items())
    return f"<w:tblCellMar>{''.join(margins)}</w:tblCellMar>"
