"""A question as tokens, folded so that case and accents do not matter."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import Stemmer

from agent.language import CODES, load_grammar

STOP, PAUSE, COLON, DASH, OPEN, CLOSE = ".", ",", ":", "-", "(", ")"
MARKS = {"?": STOP, "!": STOP, "\n": STOP, ";": STOP, "/": PAUSE, "–": DASH, "—": DASH, "[": OPEN, "]": CLOSE}
PUNCTUATION = frozenset({STOP, PAUSE, COLON, DASH, OPEN, CLOSE})

# The first shape that fits wins. FULL_STOPS stands for those that end the grammars' abbreviations.
SHAPES = r"""
    (?P<date>\d{4}-\d{2,}(?:-\d\d?)?|\d\d?/\d\d?/\d{4})
  | (?P<midnight>(?<=-\d\d)[ T]00:00(?::00(?:\.0+)?)?Z?(?![\d:]))  # as exports write a day
  | (?P<number>\d+(?:[.,]\d+)*)
  | (?P<abbreviation>(?<!\w)(?:[^\W\d](?:\.[^\W\d](?![^\W\d]))+\.?|[^\W\d]\.[^\W\d]{2,3}\b))  # S.p.A., F.lli
  | (?P<word>[^\W\d_]+n['’]t\b|(?<![^\w.])['’](?:s|m|re|ve|ll|d)\b|[^\W\d_]+)
  | (?P<skip>
        (?<=\w)[-_\u2010\u2011](?=\w)  # a hyphen inside a word
      | (?<=\b[^\W\d])\.          # the full stop of an initial
      | FULL_STOPS
      | \.(?=\w)
      | \.(?=['"’”](?![ ]+(?-i:[A-Z])))  # the end of a quoted name, not of the sentence
      | ["'`’‘“”«»*°]
      | [^\S\n]+
    )
  | (?P<mark>[<>]=|.|\n)
"""
NOTHING = "(?!)"
NEW_SENTENCE = re.compile(r" +[A-Z][a-z]*\b(?!-)")


class Token(NamedTuple):
    text: str
    kind: str
    start: int
    end: int
    capital: bool = False


def as_typed(text: str, tokens: Sequence[Token], start: int, end: int) -> str:
    return text[tokens[start].start : tokens[end - 1].end]


def starts_sentence(tokens: Sequence[Token], index: int) -> bool:
    return index == 0 or tokens[index - 1].text in ".:("


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(character for character in plain if not unicodedata.combining(character))


def spaced(name: str) -> str:
    """A schema name as words."""
    letters = (f" {c}" if c.isupper() and before.islower() else c for before, c in pairwise(f" {name}"))
    return "".join(letters).replace("_", " ").lower()


@lru_cache(maxsize=50_000)
def stem(algorithm: str, word: str) -> str:
    return str(Stemmer.Stemmer(algorithm, 0).stemWord(word))  # a stemmer must not be shared between threads


class Tokenizer:
    """It serves every language, since a question's language is told from its tokens."""

    def __init__(self, key_patterns: Iterable[str] = ()) -> None:
        self._keys = "|".join(f"(?:{pattern})" for pattern in key_patterns) or NOTHING

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        shapes = SHAPES.replace("FULL_STOPS", "|".join(_abbreviation_stops()) or NOTHING)
        return re.compile(rf"(?P<key>(?<![\w-])(?-x:{self._keys})(?!\w|-\w)) | {shapes}", re.VERBOSE | re.IGNORECASE)

    def tokens(self, text: str, rewrites: Mapping[str, str] = {}) -> list[Token]:
        tokens: list[Token] = []
        for found in self._pattern.finditer(text):
            kind, raw = found.lastgroup or "", found[0]
            if kind == "mark":
                tokens.append(Token(MARKS.get(raw, raw), kind, *found.span()))
            elif kind in ("word", "abbreviation"):
                words = _spelt_out(raw, tokens[-1].text if tokens else "", rewrites)
                tokens += [Token(word, "word", *found.span(), raw[0].isupper()) for word in words]
                if raw.endswith(".") and NEW_SENTENCE.match(text, found.end()):
                    tokens.append(Token(STOP, "mark", found.end(), found.end()))
            elif kind not in ("skip", "midnight"):
                tokens.append(Token(raw.upper() if kind == "key" else raw, kind, *found.span()))
        return tokens

    def words(self, text: str) -> tuple[str, ...]:
        """The words of a name or a phrase."""
        return tuple(token.text for token in self.tokens(text) if token.text not in PUNCTUATION)


def _abbreviation_stops() -> Iterator[str]:
    for grammar in map(load_grammar, CODES):
        yield from (rf"(?<=\b{re.escape(word)})\." for word in grammar.abbreviations)
        yield from (rf"(?<=\b{re.escape(word)})\.(?=[ ](?-i:[a-z\d]|OF\b))" for word in grammar.counting_abbreviations)


def _spelt_out(raw: str, before: str, rewrites: Mapping[str, str]) -> list[str]:
    # Folding would turn the Italian "is" into "and".
    word = raw.lower() if raw in "èÈ" else fold(raw).replace(".", "")
    word = rewrites.get(f"{before} {word}", word)  # "'s" is a verb after "what", a possessive after a name
    return rewrites.get(word, word).split()


PLAIN = Tokenizer()
