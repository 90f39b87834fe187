"""Cypher text as tokens, so that nothing in a string, a comment or backticks is taken for syntax."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TOKEN = re.compile(
    r"""
      (?P<skip>\s+|//[^\r\n]*|/\*.*?\*/)
    | (?P<string>'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")
    | (?P<quoted>(?:`[^`]*`)+)
    | (?P<parameter>\$(?:\w+|(?:`[^`]*`)+))
    | (?P<number>(?:\d*\.)?\d+(?:[eE][-+]?\d+)?)
    | (?P<word>\w+)
    | (?P<unclosed>/\*|['"`])
    | (?P<symbol>\.\.|::|\$(?=\()|[-+*/%^=<>!~|&.,:;()\[\]{}])
    | (?P<stray>.)
    """,
    re.VERBOSE | re.DOTALL,
)
# An escaped backslash comes first, because the `u` after it begins no escape.
ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})")
BRACKETS = {"(": ")", "[": "]", "{": "}"}

READING = frozenset(
    {"CALL", "LIMIT", "MATCH", "OPTIONAL", "ORDER", "RETURN", "SKIP", "UNION", "UNWIND", "USING", "WHERE", "WITH"}
)
NOT_READING = frozenset(
    {"CREATE", "DELETE", "DETACH", "FOREACH", "INSERT", "MERGE", "REMOVE", "SET", "LOAD", "USE", "SHOW", "TERMINATE"}
    | {"ALTER", "DEALLOCATE", "DENY", "DROP", "ENABLE", "GRANT", "REALLOCATE", "RENAME", "REVOKE", "START", "STOP"}
)
# Cypher reserves no words: `call` or `order` is a name wherever an operand is due. Only these are keywords there.
PREFIXES = frozenset({"CASE", "DISTINCT", "NOT", "WHEN"})
INFIXES = frozenset({"AND", "AS", "BY", "ELSE", "IN", "OR", "THEN", "XOR"})
KEYWORDS = READING | NOT_READING | PREFIXES | INFIXES
# Not `*` or `>`: a clause can follow `WITH *` and `LIST<DATE>`.
BEFORE_OPERAND = PREFIXES | INFIXES | {"RETURN", "UNWIND", "WHERE", "WITH", "..", *",([=<+-/%^|:"}


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        return self.kind in ("word", "quoted")

    @property
    def syntax(self) -> str:
        """A symbol, or a keyword in capitals; nothing for a name or a value."""
        return self.text.upper() if self.kind in ("symbol", "keyword") else ""


NOTHING = Token("symbol", "", 0, 0)


class InvalidCypherError(ValueError):
    def __init__(self, problem: str, offset: int = 0) -> None:
        super().__init__(problem)
        self.offset = offset


def tokenize(text: str) -> list[Token]:
    tokens = list(_scanned(text))
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else NOTHING
        after = tokens[index + 1] if index + 1 < len(tokens) else NOTHING
        if token.kind == "word" and _is_keyword(token.text.upper(), before, after):
            tokens[index] = token._replace(kind="keyword")
    return tokens


def unescaped(text: str) -> str:
    """With its Unicode escapes decoded, as Neo4j does before it reads a statement."""
    decoded = ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], text)
    try:
        return decoded.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError as error:
        raise InvalidCypherError("the text holds half of a surrogate pair") from error


def _scanned(text: str) -> Iterator[Token]:
    for found in TOKEN.finditer(text):
        kind = found.lastgroup or ""
        bare = found[0].replace("\\\\", "") if kind == "string" else found[0]
        if "\\u" in bare or text.startswith("\\u", found.start()):
            # Neo4j decodes these before it reads the text, so they can spell any keyword or end any string.
            raise InvalidCypherError("write the character itself in place of a \\u escape", found.start())
        if kind == "unclosed":
            raise InvalidCypherError(f"this {found[0]} is never closed", found.start())
        if kind == "stray":  # among them, the typographic dashes that Neo4j takes for arrows
            raise InvalidCypherError(f"the character {found[0]!r} is not allowed outside a string", found.start())
        if kind != "skip":
            yield Token(kind, found[0][1:-1] if kind == "quoted" else found[0], found.start(), found.end())


def _is_keyword(word: str, before: Token, after: Token) -> bool:
    if word not in KEYWORDS or before.syntax in (".", "AS") or after.syntax in (".", ":", "="):
        return False
    return word in PREFIXES or before.syntax not in BEFORE_OPERAND


class Tokens:
    """A statement's tokens by position, with its brackets paired. Beyond either end there is an empty token."""

    def __init__(self, text: str) -> None:
        self.all = tokenize(text)
        self.closing: dict[int, int] = {}
        opened: list[int] = []
        for index, token in enumerate(self.all):
            if token.syntax in BRACKETS:
                opened.append(index)
            elif token.syntax in BRACKETS.values():
                if not opened or BRACKETS[self.syntax(opened[-1])] != token.syntax:
                    raise self.error(index, f"this {token.text} closes no bracket")
                self.closing[opened.pop()] = index
        if opened:
            raise self.error(opened[-1], "this bracket is never closed")

    def at(self, index: int) -> Token:
        return self.all[index] if 0 <= index < len(self.all) else NOTHING

    def syntax(self, index: int) -> str:
        return self.at(index).syntax

    def spell(self, index: int, *syntax: str) -> bool:
        return all(self.syntax(at) == each for at, each in enumerate(syntax, index))

    def is_clause(self, index: int) -> bool:
        in_operator = self.syntax(index) == "WITH" and self._ends_operand(index - 2) and self._is_affix(index - 1)
        return self.syntax(index) in READING and not in_operator

    def items(self, clause: int) -> list[range]:
        """The comma-separated parts of a clause."""
        items, start, index = [], clause + 1 + (self.syntax(clause + 1) == "DISTINCT"), clause + 1
        while index < len(self.all) and not self.is_clause(index) and self.syntax(index) not in (*";)]}",):
            if self.syntax(index) == ",":
                items.append(range(start, index))
                start = index + 1
            index = self.closing.get(index, index) + 1
        return [*items, range(start, index)]

    def error(self, index: int, problem: str) -> InvalidCypherError:
        return InvalidCypherError(problem, self.at(index).start)

    def _is_affix(self, index: int) -> bool:
        return self.at(index).kind == "word" and self.at(index).text.upper() in ("STARTS", "ENDS")

    def _ends_operand(self, index: int) -> bool:
        return self.syntax(index) in ("", *BRACKETS.values())
