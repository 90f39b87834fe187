"""phrases.yaml, compiled."""

import re
from collections.abc import Iterable
from pathlib import Path

from graphdb.declarations import Declaration, Declared


class _Wording(Declared):
    numbers: dict[str, int]
    days_in: dict[str, int]
    days_ago: dict[str, int]
    months: list[str]
    phrases: dict[str, str]
    defects: dict[str, str]


class Phrases(dict[str, re.Pattern[str]]):
    """Patterns by name, each compiled when first used."""

    def __init__(self, alternatives: dict[str, Iterable[str]]) -> None:
        super().__init__()
        self._alternatives = alternatives

    def __missing__(self, name: str) -> re.Pattern[str]:
        # Unlike \b, these edges also suit a phrase that starts or ends with a symbol.
        self[name] = re.compile(rf"(?<!\w){self._expand(name)}(?:(?!\w)|(?<!\w))")
        return self[name]

    def _expand(self, name: str) -> str:
        source = "|".join(self._alternatives[name])
        return "(?:" + re.sub(r"(?<!\?P)<(\w+)>", lambda use: self._expand(use[1]), source) + ")"


WORDING = Declaration.read(Path(__file__).with_name("phrases.yaml")).parse(_Wording)
PHRASES = Phrases(
    {
        **{name: lines.splitlines() for name, lines in (WORDING.phrases | WORDING.defects).items()},
        "number_word": WORDING.numbers,
        "time_unit": WORDING.days_in,
        "named_day": WORDING.days_ago,
        "month": WORDING.months,
    }
)


def says(words: str, *phrases: str) -> bool:
    for phrase in phrases:  # noqa: SIM110 - a generator would cost more than most searches
        if PHRASES[phrase].search(words):
            return True
    return False


def says_only(words: str, *phrases: str) -> bool:
    """Whether nothing is left once these phrases are taken out."""
    for phrase in phrases:
        words = PHRASES[phrase].sub("", words)
    return not any(map(str.isalnum, words))


def number(count: str) -> int:
    """The value of a match of the phrase `count`."""
    if count.isdecimal():
        return int(count)
    return sum(WORDING.numbers[word] for word in re.split("[- ]", count.removeprefix("a ")))
