"""Checking the nodes and relationships of patterns, and confining them to the nodes that we wrote."""

import re
from typing import NamedTuple

from cypher.paths import declaring, overlap
from cypher.scopes import Scopes
from cypher.tokens import Tokens
from graphdb.schema import OWNED, Schema

HOPS = re.compile(r"(?:(\d*)\.\.)?(\d+)")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Patterns:
    def __init__(self, tokens: Tokens, scopes: Scopes, schema: Schema) -> None:
        self._tokens, self._scopes, self._schema = tokens, scopes, schema
        self.nodes: dict[int, str] = {}
        """The label of each node pattern, by its opening bracket."""
        self.relationships: set[int] = set()
        """The opening brackets of relationships."""
        self.edits: list[Edit] = []
        self._awaited: dict[int, tuple[str, int]] = {}

    def visit(self, index: int) -> None:
        """Read the round bracket at this position, if it opens a node."""
        tokens = self._tokens
        dash = self._dash_after(tokens.closing[index])
        holds_path = tokens.syntax(index + 1) == "(" or tokens.syntax(index + 2) == "="
        if not (dash or index in self._awaited or (self._scopes.frame.matching and not holds_path)):
            return
        label = self.nodes[index] = self._node(index)
        if self._scopes.frame.matching and tokens.syntax(index - 1) == "=":
            self._scopes.bind(index - 2, None)
        if index in self._awaited:
            self._check_relationship(*self._awaited[index], label)
        if dash:
            self._awaited[self._node_after(dash)] = label, dash
            self.relationships.add(dash + 1)
            if tokens.at(dash + 2).is_name:
                self._scopes.bind(dash + 2, None)

    def _node(self, opening: int) -> str:
        tokens, named = self._tokens, self._tokens.at(opening + 1).is_name
        known, after = self._scopes.label(opening + 1), opening + 1 + named
        if tokens.syntax(after) != ":":
            if not known or tokens.syntax(after) not in (")", "{", "WHERE"):
                raise tokens.error(opening, "a node needs a label, unless an earlier clause hands it on")
            return known
        label = tokens.at(after + 1)
        if label.text not in self._schema.labels or tokens.syntax(after + 2) not in (")", "{", "WHERE"):
            raise tokens.error(after + 1, f"{label.text} is not a single label of the schema")
        if known and not overlap(known, label.text, self._schema):
            raise tokens.error(after + 1, f"{tokens.at(opening + 1).text} already stands for a {known}")
        if named:
            self._scopes.bind(opening + 1, label.text)
        self.edits.append(Edit(label.end, label.end, f":{OWNED}"))
        return label.text

    def _dash_after(self, closing: int) -> int | None:
        tokens = self._tokens
        dash = closing + 1 + (tokens.syntax(closing + 1) == "<")
        untyped = tokens.spell(dash, "-", "-") and tokens.syntax(dash + 2) in ("(", ">")
        return dash if untyped or tokens.spell(dash, "-", "[") else None

    def _node_after(self, dash: int) -> int:
        tokens = self._tokens
        if tokens.syntax(dash + 1) != "[":
            raise tokens.error(dash, "a relationship needs a type")
        end = tokens.closing[dash + 1] + 1
        node = end + 1 + (tokens.syntax(end + 1) == ">")
        if tokens.syntax(end) != "-" or tokens.syntax(node) != "(":
            raise tokens.error(end, "a relationship must lead straight to a node")
        return node

    def _check_relationship(self, left: str, dash: int, right: str) -> None:
        tokens, closing = self._tokens, self._tokens.closing[dash + 1]
        incoming, outgoing = tokens.syntax(dash - 1) == "<", tokens.syntax(closing + 2) == ">"
        ways = [(left, right)] * (not incoming) + [(right, left)] * (not outgoing)
        index = dash + 2 + tokens.at(dash + 2).is_name
        if tokens.syntax(index) != ":":
            raise tokens.error(dash, "a relationship needs a type")
        while tokens.syntax(index) in (":", "|"):
            kind = tokens.at(index + 1).text
            if not any(declaring(start, kind, end, self._schema) for start, end in ways):
                arrow = f"{'<' * incoming}-[:{kind}]-{'>' * outgoing}"
                raise tokens.error(index + 1, f"the schema has no (:{left}){arrow}(:{right})")
            index += 2
        if tokens.syntax(index) == "*":
            self._repeat(dash - incoming, index, closing, closing + 1 + outgoing)
        elif index != closing:
            raise tokens.error(index, "a relationship has a type, and no properties")

    def _repeat(self, first: int, star: int, closing: int, last: int) -> None:
        """`*1..2` says nothing of the nodes on the way, so it becomes a quantified path through our own."""
        tokens = self._tokens
        hops = HOPS.fullmatch("".join(token.text for token in tokens.all[star + 1 : closing]))
        if not hops:
            raise tokens.error(star, "a repeated relationship needs an upper limit, as in *1..3")
        if not self._scopes.frame.matching or tokens.at(self._scopes.frame.opening).syntax == "(":
            raise tokens.error(star, "a relationship can be repeated only in a plain MATCH")
        fewest = hops[2] if hops[1] is None else hops[1] or "1"
        self.edits += [
            Edit(tokens.at(first).start, tokens.at(first).start, f"((:{OWNED})"),
            Edit(tokens.at(star).start, tokens.at(closing).start, ""),
            Edit(tokens.at(last).end, tokens.at(last).end, f"(:{OWNED})){{{fewest},{hops[2]}}}"),
        ]
