"""Typst, with fonts that are installed with the product, so that names render on a machine that has none."""

import json
import unicodedata
from functools import cache
from importlib.resources import files
from typing import cast

import typst
from fontTools.ttLib import TTFont

FONT_PACKAGES = (
    "fontpkg_noto_sans",
    "justmytype_intl_rtl",
    "justmytype_intl_south_asia",
    "justmytype_intl_sea",
    "justmytype_intl_africa",
    "justmytype_intl_cjk",
)
# Noto Sans has every character before this one, which spares most documents the reading of any font's table.
END_OF_LATIN = "\u0250"


class Typesetting:
    """The program reads `data` as JSON from `sys.inputs.data`, so none of it is ever markup."""

    def __init__(self, program: bytes, data: object) -> None:
        """The machine's own fonts are the last resort. What none has is written as [U+13000], never as an empty box."""
        text, fonts = json.dumps(data, ensure_ascii=False), _fonts(with_system=False)
        visible = {each for each in set(text) if each >= END_OF_LATIN and unicodedata.category(each) != "Cf"}
        if missing := _not_in(fonts, visible):
            fonts = _fonts(with_system=True)
            text = text.translate({ord(each): f"[U+{ord(each):04X}]" for each in _not_in(fonts, missing)})
        self._compiler = typst.Compiler(program, font_paths=fonts, sys_inputs={"data": text})

    def pages(self) -> int:
        """From the program's metadata labelled `<pages>`."""
        return int(self._compiler.query("<pages>", field="value", one=True))

    def pdf(self) -> bytes:
        return cast(bytes, self._compiler.compile(format="pdf"))


@cache
def _fonts(*, with_system: bool) -> typst.Fonts:
    folders = [str(files(package)) for package in FONT_PACKAGES]
    return typst.Fonts(include_system_fonts=with_system, include_embedded_fonts=False, font_paths=folders)


def _not_in(fonts: typst.Fonts, characters: set[str]) -> set[str]:
    for font in sorted(fonts.fonts(), key=lambda font: font.family):
        if characters and font.path:
            characters = {each for each in characters if ord(each) not in _code_points(font.path, font.index)}
    return characters


@cache
def _code_points(path: str, index: int) -> frozenset[int]:
    with TTFont(path, fontNumber=index, lazy=True) as font:
        # Reading the glyphs' real names would take most of the time.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return frozenset(font.getBestCmap() or ())
