"""Missing values, truth values and keys, as exports spell them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from ingest.tables.table import shown

_MISSING = {"", "NULL", "null", "Null", "(null)", "\\N", "#N/A", "NaN", "<NA>"}
# As text these can be meant: NA is Namibia.
_NO_FIGURE = {"null", "n/a", "na", "n.a.", "nan", "nat", "none", "-", "–", "—", "0000-00-00", "0000-00-00 00:00:00"}
_TRUE = {"1", "1.0", "-1", "true", "t", "yes", "y", "sì", "si", "sí", "vero", "ja", "wahr", "oui", "vrai", "verdadero"}
_FALSE = {"0", "0.0", "false", "f", "no", "n", "falso", "nein", "falsch", "non", "faux"}
_ERROR = re.compile(r"#(DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|###+)")
_FORMULA_OF_TEXT = re.compile(r'="([^"]*)"')
_WHOLE_FLOAT = re.compile(r"\d+[.,]00?")
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+\d+|\de\+\d+")


def is_missing(cell: str, *, text: bool = True) -> bool:
    """Where text is not expected, further words stand for a missing value."""
    return cell in _MISSING or (not text and cell.lower() in _NO_FIGURE)


def parse_boolean(cell: str) -> bool:
    if (word := cell.lower()) in _TRUE or word in _FALSE:
        return word in _TRUE
    raise ValueError(f"{shown(cell)} is neither yes nor no.")


def parse_text(cell: str) -> str:
    """Exports write `="007"` to keep Excel from dropping the zeros."""
    if _ERROR.fullmatch(cell):
        raise ValueError(f"{cell} is a spreadsheet's error. Mend the formula.")
    return found[1] if (found := _FORMULA_OF_TEXT.fullmatch(cell)) else cell


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def usual_spellings(cells: Iterable[str], declared: Collection[str] = ()) -> dict[str, str]:
    """For each text, the declared or else the commonest of those that differ from it only in case and spaces."""
    counts = Counter(cells)
    usual: dict[str, str] = {}
    for text in (*declared, *sorted(counts, key=lambda text: (-counts[text], text.isupper(), text))):
        usual.setdefault(folded(text), text)
    return {text: text if text in declared else usual[folded(text)] for text in counts}


def is_whole_float(cell: str) -> bool:
    return bool(_WHOLE_FLOAT.fullmatch(cell))


def parse_key(cell: str, *, floats: bool = False) -> str:
    """Leading zeros count. With `floats`, the whole column is written as 7.0."""
    if _ROUNDED.fullmatch(cell):
        raise ValueError(f"{shown(cell)} is a key that a spreadsheet has rounded. Export the column as text.")
    return cell.rstrip("0")[:-1] if floats and is_whole_float(cell) else parse_text(cell)
