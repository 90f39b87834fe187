"""Whether a piece of an answer states a fact."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from evaluation.questions import Fact

TOLERANCE = Decimal("0.005")

# The digits of a key, a date or a name such as "n.7" state no quantity.
_NOT_QUANTITIES = re.compile(r"\b[a-z]+(?:-[a-z]+)*-\d[\d-]*|\d{4}-\d\d(?:-\d\d)?\b")
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:[.,]\d+)*")
_NOTATIONS = {
    (",", "."): re.compile(r"-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"),
    (".", ","): re.compile(r"-?(?:\d{1,3}(?:\.\d{3})+|\d+)(?:,\d+)?"),
}


class Prose:
    def __init__(self, text: str) -> None:
        self.text = _folded(text)

    def states(self, fact: Fact) -> bool:
        if isinstance(fact, list):
            return any(map(self.states, fact))
        if isinstance(fact, str):
            # A word may go on, as into its plural, but C-001 is not C-0012.
            end = r"(?!\d)" if fact.strip()[-1].isdigit() else ""
            return re.search(rf"(?<!\w){re.escape(_folded(fact))}{end}", self.text) is not None
        return any(_rounds_to(Decimal(str(fact)), number) for number in self._numbers)

    @cached_property
    def _numbers(self) -> list[Decimal]:
        written = _NUMBER.findall(_NOT_QUANTITIES.sub(" ", self.text))
        return [number for text in written for number in _readings(text)]


def _readings(text: str) -> Iterator[Decimal]:
    """In English and in Italian notation, so 1.250 has two."""
    for (thousands, point), notation in _NOTATIONS.items():
        if notation.fullmatch(text):
            yield Decimal(text.replace(thousands, "").replace(point, "."))


def _rounds_to(exact: Decimal, written: Decimal) -> bool:
    """741,000 is 740,812 rounded; 740,900 is as near, but another number."""
    last_place = Decimal(10) ** int(written.normalize().as_tuple().exponent)
    return abs(written - exact) <= min(last_place / 2, abs(exact) * TOLERANCE)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " ").replace("’", "'"))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())
