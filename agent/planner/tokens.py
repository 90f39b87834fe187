"""A question as tokens, folded so that case and accents do not matter."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import Stemmer

STOP, PAUSE, COLON, DASH, OPEN, CLOSE = ".", ",", ":", "-", "(", ")"
MARKS = {"?": STOP, "!": STOP, "\n": STOP, ";": STOP, "/": PAUSE, "–": DASH, "—": DASH, "[": OPEN, "]": CLOSE}
PUNCTUATION = frozenset({STOP, PAUSE, COLON, DASH, OPEN, CLOSE})

SHAPES = r"""
    (?P<date>\d{4}-\d{2,}(?:-\d\d?)?|\d\d?/\d\d?/\d{4})
  | (?P<number>\d+(?:[.,]\d+)*)
  | (?P<abbreviation>(?<!\w)(?:[^\W\d](?:\.[^\W\d](?![^\W\d]))+\.?|[^\W\d]\.[^\W\d]{2,3}\b))
  | (?P<word>[^\W\d_]+n['’]t\b|(?<![^\w.])['’](?:s|m|re|ve|ll|d)\b|[^\W\d_]+)
  | (?P<skip>(?<=\w)[-_](?=\w)|(?<=\b[^\W\d])\.|(?<=\b(?:ex|in)cl)\.|(?<=\b(?:no|vs|nr))\.(?=[ ](?:of|\d))|(?<=\b(?:avg|qty|max|tot))\.|\.(?=\w)|["'`’‘“”«»*°]|[^\S\n]+)
  | (?P<mark>[<>]=|.|\n)
"""
NEW_SENTENCE = re.compile(r" +[A-Z][a-z]*\b(?!-)")


class Token(NamedTuple):
    text: str
    kind: str
    start: int
    end: int
    capital: bool = False


def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(character for character in plain if not unicodedata.combining(character))


@lru_cache(maxsize=50_000)
def stem(algorithm: str, word: str) -> str:
    return str(Stemmer.Stemmer(algorithm, 0).stemWord(word))  # a stemmer must not be shared between threads


class Tokenizer:
    def __init__(self, key_patterns: Iterable[str] = ()) -> None:
        keys = "|".join(f"(?:{pattern})" for pattern in key_patterns) or "(?!)"
        self._pattern = re.compile(rf"(?P<key>(?<![\w-])(?-x:{keys})(?!\w|-\w)) | {SHAPES}", re.VERBOSE | re.IGNORECASE)

    def tokens(self, text: str, rewrites: Mapping[str, str] = {}) -> list[Token]:
        tokens: list[Token] = []
        for found in self._pattern.finditer(text):
            kind, raw = found.lastgroup or "", found[0]
            if kind == "mark":
                tokens.append(Token(MARKS.get(raw, raw), kind, *found.span()))
            elif kind in ("word", "abbreviation"):
                # Folding would turn the Italian "is" into "and".
                word = raw.lower() if raw in "èÈ" else fold(raw).replace(".", "")
                word = rewrites.get(f"{tokens[-1].text} {word}", word) if tokens and word == "'s" else word
                tokens += [Token(w, "word", *found.span(), raw[0].isupper()) for w in rewrites.get(word, word).split()]
                if raw.endswith(".") and NEW_SENTENCE.match(text, found.end()):
                    tokens.append(Token(STOP, "mark", found.end(), found.end()))
            elif kind != "skip":
                tokens.append(Token(raw.upper() if kind == "key" else raw, kind, *found.span()))
        return tokens

    def words(self, text: str) -> tuple[str, ...]:
        """The words of a name or a phrase."""
        return tuple(token.text for token in self.tokens(text) if token.text not in PUNCTUATION)


PLAIN = Tokenizer()
