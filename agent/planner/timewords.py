"""The words of a question that may be part of a date or a period."""

from collections.abc import Iterator, Sequence
from functools import cache

from babel.dates import get_month_names

from agent.language import load_grammar
from agent.planner.tokens import PLAIN, Token, fold

MOST_DIGITS = 4


@cache
def time_words(code: str) -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """By first word, the phrases and the kind of each; a month's kind is its number."""
    phrases = [(phrase, kind) for kind, listed in load_grammar(code).time.items() for phrase in listed]
    for names in (get_month_names("wide", locale=code), get_month_names("abbreviated", locale=code)):
        phrases += [(fold(name), str(number)) for number, name in names.items()]
    index: dict[str, list[tuple[tuple[str, ...], str]]] = {}
    for phrase, kind in phrases:
        words = tuple(token.text for token in PLAIN.tokens(phrase))
        index.setdefault(words[0], []).append((words, kind))
    return index


class TimeWords:
    """A place is the index of a token. Nothing stands at a place past the last."""

    def __init__(self, tokens: Sequence[Token], code: str) -> None:
        self.tokens, self._grammar = tokens, load_grammar(code)
        self.modifiers_follow = self._grammar.modifiers_follow
        texts, index = tuple(token.text for token in tokens), time_words(code)
        self._phrases: dict[int, list[tuple[str, int]]] = {}
        for start, text in enumerate(texts):
            for words, kind in index.get(text, ()):
                if words == texts[start : start + len(words)]:
                    self._phrases.setdefault(start, []).append((kind, start + len(words)))

    def may_open_a_period(self, start: int) -> bool:
        token = self.tokens[start]
        is_number = token.kind in ("number", "date") or token.text in self._grammar.numbers
        return is_number or start in self._phrases or token.text in self._grammar.period_letters

    def at(self, start: int) -> Sequence[tuple[str, int]]:
        """The kind and the end of each phrase that starts here."""
        return self._phrases.get(start, ())

    def past(self, wanted: str, start: int) -> Iterator[int]:
        """The end of each phrase of one kind that starts here."""
        return (end for kind, end in self.at(start) if kind == wanted)

    def has(self, kind: str, start: int) -> bool:
        return any(self.past(kind, start))

    def past_links(self, start: int) -> list[int]:
        """This place, and those after one or two linking words such as `of the`."""
        places = [start]
        for end in self.past("link", start):
            places += [end, *self.past("link", end)]
        return places

    def text(self, at: int) -> str:
        return self.tokens[at].text if at < len(self.tokens) else ""

    def integer(self, at: int) -> int | None:
        text = self.text(at)
        if text.isdecimal() and len(text) <= MOST_DIGITS:
            return int(text)
        return int(self._grammar.numbers.get(text, 0)) or None

    def lettered_unit(self, at: int) -> str | None:
        """`quarter` for the Q of Q1."""
        return self._grammar.period_letters.get(self.text(at))
