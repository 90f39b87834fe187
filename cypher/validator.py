"""The one check that templates and compiled plans pass before they run."""

from collections.abc import Collection
from typing import NamedTuple

from cypher.patterns import Patterns
from cypher.scopes import Scopes
from cypher.tokens import NOT_READING, InvalidCypherError, Tokens
from graphdb.schema import Schema

NAMESPACES = frozenset({"date", "datetime", "duration"})
DATE_PARTS = frozenset({"year", "quarter", "month", "week", "day", "dayOfWeek", "years", "months", "weeks", "days"})


class Validated(NamedTuple):
    """`text` matches only nodes that we wrote."""

    text: str
    labels: frozenset[str]
    properties: frozenset[tuple[str, str]]
    columns: tuple[str, ...] = ()


def validate(text: str, schema: Schema, parameters: Collection[str]) -> Validated:
    """Check that a statement only reads, keeps to the schema and uses exactly these parameters."""
    tokens = Tokens(text)
    _check_clauses(tokens)
    _check_parameters(tokens, parameters)
    scopes = Scopes(tokens)
    patterns = Patterns(tokens, scopes, schema)
    names = _Names(tokens, scopes, patterns, schema)
    for index, token in enumerate(tokens.all):
        if token.syntax == "(":
            patterns.visit(index)
        names.visit(index)
        scopes.visit(index)
    for start, end, replacement in sorted(patterns.edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return Validated(text, frozenset(patterns.nodes.values()), frozenset(names.properties), scopes.columns)


def _check_clauses(tokens: Tokens) -> None:
    for index, token in enumerate(tokens.all):
        if token.syntax == ";" and index < len(tokens.all) - 1:
            raise tokens.error(index, "only one statement is allowed")
        if token.syntax in NOT_READING:
            raise tokens.error(index, f"{token.syntax} is not allowed: a query may only read")
        if token.syntax == "CALL" and tokens.syntax(index + 1) not in ("(", "{"):
            raise tokens.error(index, "procedures are not allowed")
    if not any(token.syntax == "RETURN" for token in tokens.all):
        raise InvalidCypherError("the statement returns nothing")


def _check_parameters(tokens: Tokens, declared: Collection[str]) -> None:
    used = {token.text[1:]: token for token in tokens.all if token.kind == "parameter"}
    for name, token in used.items():
        if name not in declared:
            raise InvalidCypherError(f"the parameter ${name} is not declared", token.start)
    for name in declared:
        if name not in used:
            raise InvalidCypherError(f"the parameter ${name} is declared but not used")


class _Names:
    """Checks the properties, labels and functions that expressions name."""

    def __init__(self, tokens: Tokens, scopes: Scopes, patterns: Patterns, schema: Schema) -> None:
        self._tokens, self._scopes, self._patterns, self._schema = tokens, scopes, patterns, schema
        self._map_keys: set[str] = set()
        self._node_maps: dict[int, str] = {}
        self.properties: set[tuple[str, str]] = set()

    def visit(self, index: int) -> None:
        tokens, opening = self._tokens, self._scopes.frame.opening
        match tokens.syntax(index):
            case ".":
                self._dot(index)
            case ":":
                self._colon(index)
            case "{" if opening in self._patterns.nodes and "WHERE" not in map(tokens.syntax, range(opening, index)):
                self._node_maps[index] = self._patterns.nodes[opening]
            case "[" if self._scopes.label(index - 1) and tokens.at(index + 1).kind in ("string", "parameter"):
                raise tokens.error(index, "write a property as node.property, so that it can be checked")

    def _dot(self, index: int) -> None:
        tokens, name = self._tokens, self._tokens.at(index + 1)
        projecting = tokens.syntax(index - 1) in ("{", ",")
        owner = self._scopes.frame.opening - 1 if projecting else index - 1
        alone = tokens.syntax(owner - 1) != "."
        if tokens.syntax(index + 2) == "(":
            if not alone or tokens.at(owner).text not in NAMESPACES:
                raise tokens.error(index, f"the function {name.text} is not one of Cypher's own")
        elif name.syntax == "*":
            return
        elif alone and (label := self._scopes.owner(owner)):
            self._read(label, index + 1)
        elif name.text not in DATE_PARTS and name.text not in self._map_keys:
            raise tokens.error(index, f".{name.text} cannot be checked: read it from a variable of a known label")

    def _colon(self, index: int) -> None:
        tokens, opening = self._tokens, self._scopes.frame.opening
        if tokens.syntax(opening) == "{" and tokens.syntax(index - 2) in ("{", ","):
            if opening in self._node_maps:
                self._read(self._node_maps[opening], index - 1)
            self._map_keys.add(tokens.at(index - 1).text)
        elif opening not in self._patterns.relationships:
            label, joined = tokens.at(index + 1), tokens.syntax(index + 2) == "&"
            if label.text not in self._schema.labels or joined:
                raise tokens.error(index + 1, f"{label.text} is not a single label of the schema")

    def _read(self, label: str, index: int) -> None:
        name = self._tokens.at(index).text
        if name not in self._schema.properties(label):
            raise self._tokens.error(index, f"the schema has no property {name} on {label}")
        self.properties.add((label, name))
