"""What to search a source for, so as to find every record that a name may stand for, the new ones too."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Naming(NamedTuple):
    """Nodes that a question found by their name."""

    label: str
    keys: tuple[str, ...]
    words: frozenset[str]
    """Those that the asker wrote, in lower case."""


class Namesakes:
    """The stored names of a label, which tell about how many rows a search will find."""

    def __init__(self, names: Iterable[str]) -> None:
        self._text = "\n".join(names).lower()

    def count(self, text: str) -> int:
        return self._text.count(text)

    def search_for(self, name: str, written: Collection[str], most: int) -> str:
        """The shortest beginning of a word that finds no more than `most` rows, or else the rarest word.

        A source matches text as it is written, and a duplicate may have a space or a stop anywhere.
        """
        words: list[str] = re.findall(r"\w+", name.lower()) or [name.lower()]
        # A namesake need share only the words that were written.
        words = [word for word in words if word in written] or words
        beginnings = (word[:length] for length in range(1, max(map(len, words)) + 1) for word in words)
        return next((each for each in beginnings if self.count(each) <= most), None) or min(words, key=self.count)
