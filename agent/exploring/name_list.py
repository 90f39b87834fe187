"""The names of a label's nodes as one text, which is searched far sooner than a list is, and takes less room."""

from array import array
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from agent.planner.tokens import fold

WHOLE, START, WORDS, PARTS = FITS = range(4)


class NameList:
    def __init__(self, nodes: Iterable[tuple[str, str, Sequence[str]]]) -> None:
        """From the id, the key and the names of each."""
        named = ((" ".join(fold(name).split()), id_, key) for id_, key, names in nodes for name in names)
        entries = sorted((len(name), id_, name, key) for name, id_, key in named)
        lines = [f"\n {name}\t {' '.join(fold(key).split())}" for _, _, name, key in entries]
        self._text, self._starts = "".join(lines), array("q", accumulate(map(len, lines), initial=0))
        self._ids = [id_ for _, id_, _, _ in entries]

    def fitting(self, fit: int, words: Sequence[str]) -> Iterator[tuple[int, str]]:
        """The length of each name that fits these folded words, and its node's id; the shortest first."""
        phrase = " ".join(words)
        parts = {
            WHOLE: [f"\n {phrase}\t"],
            START: [f"\n {phrase}"],
            WORDS: [f" {word}" for word in words],
            PARTS: words,
        }[fit]
        longest, end = max(parts, key=len), 0
        while (found := self._text.find(longest, end)) >= 0:
            place = bisect(self._starts, found) - 1
            line = self._text[self._starts[place] : (end := self._starts[place + 1])]
            if all(part in line for part in parts):
                yield line.index("\t") - len("\n "), self._ids[place]
