"""Cypher text as tokens, so that nothing in a string, a comment or backticks is taken for syntax."""

import re
from typing import NamedTuple

TOKEN = re.compile(
    r"""
      (?P<skip>\s+|//[^\r\n]*|/\*.*?\*/)
    | (?P<string>'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")
    | (?P<quoted>(?:`[^`]*`)+)
    | (?P<parameter>\$\w+)
    | (?P<number>\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)
    | (?P<word>\w+)
    | (?P<symbol>\.\.|.)
    """,
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        return self.kind in ("word", "quoted")


class InvalidCypherError(ValueError):
    def __init__(self, problem: str, offset: int = 0) -> None:
        super().__init__(problem)
        self.offset = offset


def tokenize(text: str) -> list[Token]:
    if (escape := text.find("\\u")) >= 0:
        # Neo4j decodes these before it reads the text, so they can spell any keyword or end any string.
        raise InvalidCypherError("write the character itself in place of a \\u escape", escape)
    return [
        Token(kind, found[0][1:-1] if kind == "quoted" else found[0], found.start(), found.end())
        for found in TOKEN.finditer(text)
        if (kind := found.lastgroup or "") != "skip"
    ]
