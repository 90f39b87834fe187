"""The one check that templates and compiled plans pass before they run."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from cypher.tokens import InvalidCypherError, Token, tokenize
from graphdb.schema import OWNED, Schema

NOT_READING = frozenset(
    "ALTER CREATE DELETE DETACH DROP FOREACH GRANT INSERT LOAD MERGE REMOVE SET SHOW TERMINATE USE".split()  # noqa: SIM905
)
NAMESPACES = frozenset({"date", "datetime", "duration"})
# After any other word, a bracket opens the arguments of a function.
BEFORE_PATTERN = frozenset({"MATCH", "WHERE", "AND", "OR", "XOR", "NOT", "WHEN"})
NOTHING = Token("symbol", "", 0, 0)


class Validated(NamedTuple):
    """`text` matches only nodes that we wrote."""

    text: str
    labels: frozenset[str]
    properties: frozenset[tuple[str, str]]


def validate(text: str, schema: Schema, parameters: Collection[str]) -> Validated:
    """Check that a statement only reads, keeps to the schema and uses exactly these parameters."""
    reader = _Reader(tokenize(text), schema)
    reader.check_clauses()
    reader.check_parameters(parameters)
    nodes = reader.nodes()
    reader.check_relationships(nodes)
    properties = reader.properties(nodes)
    for end in sorted((node.label_end for node in nodes.values() if node.label_end), reverse=True):
        text = f"{text[:end]}:{OWNED}{text[end:]}"
    return Validated(text, frozenset(node.label for node in nodes.values()), properties)


@dataclass
class _Node:
    variable: str | None
    label: str
    label_end: int | None
    after: int


class _Reader:
    def __init__(self, tokens: list[Token], schema: Schema) -> None:
        self._tokens, self._schema = tokens, schema

    def check_clauses(self) -> None:
        for index, token in enumerate(self._tokens):
            if self._symbol(index) == ";" and index < len(self._tokens) - 1:
                raise InvalidCypherError("only one statement is allowed", token.start)
            if token.kind != "word" or self._symbol(index - 1) in (".", ":") or self._symbol(index + 1) == ":":
                continue
            if token.text.upper() in NOT_READING:
                raise InvalidCypherError(f"{token.text.upper()} is not allowed: a query may only read", token.start)
            if token.text.upper() == "CALL" and self._symbol(index + 1) not in ("(", "{"):
                raise InvalidCypherError("procedures are not allowed", token.start)

    def check_parameters(self, declared: Collection[str]) -> None:
        used = {token.text[1:]: token for token in self._tokens if token.kind == "parameter"}
        for name in used.keys() - declared:
            raise InvalidCypherError(f"the parameter ${name} is not declared", used[name].start)
        for name in set(declared) - used.keys():
            raise InvalidCypherError(f"the parameter ${name} is declared but not used")

    def nodes(self) -> dict[int, _Node]:
        """The node patterns, by the index of their opening bracket."""
        nodes: dict[int, _Node] = {}
        labels: dict[str, str] = {}
        for index in range(len(self._tokens)):
            before = self._at(index - 1)
            if self._symbol(index) != "(" or (before.is_name and before.text.upper() not in BEFORE_PATTERN):
                continue
            variable = self._at(index + 1).text if self._at(index + 1).is_name else None
            colon, after = index + (2 if variable else 1), self._closing(index) + 1
            if self._symbol(colon) == ":":
                label = self._at(colon + 1)
                if label.text not in self._schema.labels or self._symbol(colon + 2) in (":", "|", "&"):
                    raise InvalidCypherError(f"{label.text} is not a single label of the schema", label.start)
                if variable and labels.setdefault(variable, label.text) != label.text:
                    raise InvalidCypherError(f"{variable} already stands for a {labels[variable]}", label.start)
                nodes[index] = _Node(variable, label.text, label.end, after)
            elif self._symbol(colon) in (")", "{") and variable in labels:
                nodes[index] = _Node(variable, labels[variable], None, after)
            elif self._symbol(colon) in (")", "{") and (
                before.text.upper() == "MATCH" or self._is_joined(index, after)
            ):
                raise InvalidCypherError("a node needs a label where it first appears", self._at(index).start)
        return nodes

    def check_relationships(self, nodes: dict[int, _Node]) -> None:
        for left in nodes.values():
            incoming = self._symbol(left.after) == "<"
            dash = left.after + incoming
            if self._symbol(dash) != "-" or self._symbol(dash + 1) not in ("[", "-", ">"):
                continue
            colon = dash + 2 + self._at(dash + 2).is_name
            outgoing = self._symbol(colon + 4) == ">"
            right, kind = nodes.get(colon + 4 + outgoing), self._at(colon + 1)
            if self._symbol(colon) != ":" or self._symbol(colon + 2) != "]" or not right:
                raise InvalidCypherError("a relationship needs exactly one type", self._at(dash).start)
            ways = [(left, right)] * (not incoming) + [(right, left)] * (not outgoing)
            if not any(self._is_declared(start.label, kind.text, end.label) for start, end in ways):
                arrow = f"{'<' * incoming}-[:{kind.text}]-{'>' * outgoing}"
                raise InvalidCypherError(f"the schema has no (:{left.label}){arrow}(:{right.label})", kind.start)

    def properties(self, nodes: dict[int, _Node]) -> frozenset[tuple[str, str]]:
        labels = {node.variable: node.label for node in nodes.values()}
        read = [
            (node.label, self._at(index))
            for start, node in nodes.items()
            for index in range(start, node.after)
            if self._symbol(index - 1) in ("{", ",") and self._symbol(index + 1) == ":"
        ]
        for index, owner in enumerate(self._tokens):
            name = self._at(index + 2)
            if not owner.is_name or self._symbol(index + 1) != "." or self._symbol(index - 1) == ".":
                continue
            if owner.text in labels:
                read.append((labels[owner.text], name))
            elif owner.text not in NAMESPACES:
                raise InvalidCypherError(f"{owner.text} is no node of a known label", owner.start)
        for label, name in read:
            if name.text not in self._schema.properties(label):
                raise InvalidCypherError(f"the schema has no property {name.text} on {label}", name.start)
        return frozenset((label, name.text) for label, name in read)

    def _is_declared(self, start: str, kind: str, end: str) -> bool:
        lineage = self._schema.lineage
        return any(
            edge.type == kind and start in lineage(edge.start) and end in lineage(edge.end)
            for edge in self._schema.relationships
        )

    def _is_joined(self, opening: int, after: int) -> bool:
        behind = self._symbol(opening - 2) + self._symbol(opening - 1)
        return behind in ("->", "]-", "--") or self._symbol(after) + self._symbol(after + 1) in ("-[", "<-", "--")

    def _closing(self, opening: int) -> int:
        depth = 0
        for index in range(opening, len(self._tokens)):
            depth += {"(": 1, ")": -1}.get(self._symbol(index), 0)
            if not depth:
                return index
        raise InvalidCypherError("this bracket is never closed", self._at(opening).start)

    def _at(self, index: int) -> Token:
        return self._tokens[index] if 0 <= index < len(self._tokens) else NOTHING

    def _symbol(self, index: int) -> str:
        token = self._at(index)
        return token.text if token.kind == "symbol" else ""
