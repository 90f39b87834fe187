"""Why a query may find less than its author expects: Neo4j silently matches nothing for a name that it lacks."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from cypher.paths import overlap
from cypher.tokens import Tokens
from graphdb.schema import NUMERIC, OWNED, Relationship, Schema

MOST_HINTS = 10


def hints(tokens: Tokens, schema: Schema, parameters: Mapping[str, Any]) -> list[str]:
    found: dict[str, None] = {}
    for hint in _Reading(tokens, schema, parameters).hints():
        found[hint] = None
        if len(found) == MOST_HINTS:
            break
    return list(found)


class _Reading:
    """Unlike the validator, this accepts any Cypher, and says nothing where it cannot tell."""

    def __init__(self, tokens: Tokens, schema: Schema, parameters: Mapping[str, Any]) -> None:
        self._tokens, self._schema, self._parameters = tokens, schema, parameters
        self._types = {edge.type for edge in schema.relationships}
        self._opening = {closing: opening for opening, closing in tokens.closing.items()}
        self._inside: dict[int, int] = {}
        """The innermost open bracket at each position."""
        opened = [-1]
        for index in range(len(tokens.all)):
            if index in self._opening:
                opened.pop()
            self._inside[index] = opened[-1]
            if index in tokens.closing:
                opened.append(index)
        self._variables = self._node_variables()

    def hints(self) -> Iterator[str]:
        for index, token in enumerate(self._tokens.all):
            if token.syntax == ":":
                yield from self._map_key(index) if self._ends_key(index) else self._names(index)
            elif token.syntax == "." and self._tokens.at(index + 1).is_name:
                yield from self._property(index)
            elif token.syntax == ")":
                yield from self._direction(index)
            elif self._matches_any_node(index):
                yield f"A node with no label may be bookkeeping, or not ours. Write (n:{OWNED}) for the company's own."

    def _matches_any_node(self, index: int) -> bool:
        tokens, name = self._tokens, self._tokens.at(index + 2)
        if not (tokens.spell(index, "MATCH", "(") and tokens.syntax(index + 3) == ")"):
            return False
        return self._variables.get(name.text) == set() and tokens.syntax(index + 4) not in ("-", "<", "(")

    def _node_variables(self) -> dict[str, set[str]]:
        """The labels that each node variable is given anywhere. A name that is also bound otherwise is left out."""
        tokens, variables, rebound = self._tokens, defaultdict[str, set[str]](set), set[str]()
        for index, token in enumerate(tokens.all):
            if not token.is_name:
                continue
            if tokens.syntax(index - 1) == "AS" or (tokens.syntax(index + 1) == "IN" and self._leads(index)):
                rebound.add(token.text)
            elif tokens.syntax(index - 1) == "(" and self._is_node(index - 1):
                variables[token.text] |= set(self._written(index - 1))
        return {name: labels for name, labels in variables.items() if name not in rebound}

    def _leads(self, index: int) -> bool:
        return self._tokens.syntax(index - 1) in ("(", "[", ",")

    def _is_node(self, opening: int) -> bool:
        tokens, after = self._tokens, self._tokens.closing[opening] + 1
        joined = tokens.spell(after, "-", "[") or tokens.spell(after, "-", "-") or tokens.spell(after, "<", "-")
        reached = any(tokens.spell(opening - 2, *arrow) for arrow in ("->", "]-", "--"))
        return joined or reached or tokens.syntax(opening - 1) == "MATCH" or bool(self._written(opening))

    def _written(self, opening: int) -> list[str]:
        """The labels or types in a pattern's brackets."""
        colon = opening + 1 + self._tokens.at(opening + 1).is_name
        return self._expression(colon) if self._tokens.syntax(colon) == ":" else []

    def _expression(self, colon: int) -> list[str]:
        """The names in `:A|B&C`. In a comprehension, a bar ends the test instead."""
        tokens, index, names = self._tokens, colon, []
        inside = self._inside[colon]
        joins = ("&",) if tokens.syntax(inside) == "[" and tokens.syntax(inside - 1) != "-" else ("&", "|")
        while tokens.at(index + 1).is_name and (index == colon or tokens.syntax(index) in joins):
            names.append(tokens.at(index + 1).text)
            index += 2
        return names

    def _labels(self, opening: int) -> list[str]:
        """The labels that a node pattern may have."""
        variable = self._tokens.at(opening + 1)
        return self._possible(self._written(opening) or self._variables.get(variable.text, ()))

    def _possible(self, labels: Collection[str]) -> list[str]:
        known = [label for label in labels if label in self._schema.labels]
        return sorted(known) or list(self._schema.labels)

    def _ends_key(self, colon: int) -> bool:
        return self._tokens.syntax(self._inside[colon]) == "{" and self._tokens.syntax(colon - 2) in ("{", ",")

    def _names(self, colon: int) -> Iterator[str]:
        tokens, inside = self._tokens, self._inside[colon]
        labels, opens = list(self._schema.labels), colon - inside <= 2
        if opens and tokens.spell(inside - 1, "-", "["):
            kind, known = "relationship type", list(self._types)
        else:
            kind, known = "label", labels if opens and self._is_plain_node(inside) else [*labels, *self._types]
        for name in self._expression(colon):
            if name not in known and name != OWNED:
                yield f"The schema has no {kind} {name}.{_nearest(name, known)}"

    def _is_plain_node(self, opening: int) -> bool:
        """`(r:TYPE)` may also be a test of a relationship."""
        return self._tokens.syntax(opening) == "(" and self._tokens.syntax(opening - 1) not in ("WHERE", "AND", "OR")

    def _map_key(self, colon: int) -> Iterator[str]:
        brace = self._inside[colon]
        opening = self._inside[brace]
        ends_pattern = self._tokens.closing[brace] + 1 == self._tokens.closing.get(opening)
        if ends_pattern and self._tokens.syntax(opening) == "(" and self._is_node(opening):
            yield from self._read(self._labels(opening), colon - 1, colon + 1)

    def _property(self, dot: int) -> Iterator[str]:
        tokens = self._tokens
        owner = self._inside[dot] - 1 if tokens.syntax(dot - 1) in ("{", ",") else dot - 1
        is_variable = tokens.at(owner).is_name and tokens.syntax(owner - 1) != "." and tokens.syntax(dot + 2) != "("
        if is_variable and tokens.at(owner).text in self._variables:
            value = dot + 2
            while tokens.syntax(value) in ("<", ">", "="):
                value += 1
            labels = self._possible(self._variables[tokens.at(owner).text])
            yield from self._read(labels, dot + 1, value if value > dot + 2 else None)

    def _read(self, labels: list[str], index: int, value: int | None) -> Iterator[str]:
        name, schema = self._tokens.at(index).text, self._schema
        kinds = [schema.properties(other) for other in schema.labels if any(overlap(other, x, schema) for x in labels)]
        types = {properties[name].type for properties in kinds if name in properties}
        owner = "any label" if len(labels) == len(schema.labels) else " or ".join(labels)
        if not types and not name.startswith("_"):
            known = {other for properties in kinds for other in properties}
            yield f"The schema has no property {name} on {owner}.{_nearest(name, known)}"
        elif types and value and self._is_text(value):
            if types == {"date"}:
                yield f"The property {name} holds dates, which never match text. Put the text in date(...)."
            elif types <= NUMERIC | {"boolean"}:
                yield f"The property {name} does not hold text, so it never matches text. Leave out the quotes."

    def _is_text(self, index: int) -> bool:
        token = self._tokens.at(index)
        is_parameter = token.kind == "parameter" and isinstance(self._parameters.get(token.text[1:]), str)
        return token.kind == "string" or is_parameter

    def _direction(self, closing: int) -> Iterator[str]:
        """For the relationship, if any, that leaves the node which ends here."""
        tokens = self._tokens
        incoming = tokens.syntax(closing + 1) == "<"
        dash = closing + 1 + incoming
        typed = tokens.spell(dash, "-", "[")
        end = tokens.closing[dash + 1] + 1 if typed else dash + 1
        outgoing = tokens.syntax(end + 1) == ">"
        node = end + 1 + outgoing
        if (tokens.syntax(dash), tokens.syntax(end), tokens.syntax(node)) != ("-", "-", "("):
            return
        if "*" in map(tokens.syntax, range(dash, end)):
            return
        types = set(self._written(dash + 1)) if typed else set()
        left, right = self._labels(self._opening[closing]), self._labels(node)
        forward, backward = self._joining(left, right), self._joining(right, left)
        drawn = forward * (outgoing or not incoming) + backward * (incoming or not outgoing)
        if types <= self._types and not any(edge.type in (types or self._types) for edge in drawn):
            yield self._misdrawn(types, forward + backward)

    def _joining(self, starts: list[str], ends: list[str]) -> list[Relationship]:
        return [
            edge
            for edge in self._schema.relationships
            if any(overlap(edge.start, label, self._schema) for label in starts)
            and any(overlap(edge.end, label, self._schema) for label in ends)
        ]

    def _misdrawn(self, types: set[str], between: list[Relationship]) -> str:
        if turned := [edge for edge in between if edge.type in (types or self._types)]:
            return f"An arrow points the wrong way. The schema has {_drawn(turned)}."
        others = between + [edge for edge in self._schema.relationships if edge.type in types]
        problem = f"{' or '.join(sorted(types))} does not join" if types else "No relationship joins"
        return f"{problem} the labels that the query gives it." + (f" The schema has {_drawn(others)}." * bool(others))


def _drawn(edges: list[Relationship]) -> str:
    return ", ".join(dict.fromkeys(f"(:{edge.start})-[:{edge.type}]->(:{edge.end})" for edge in edges[:6]))


def _nearest(name: str, known: Collection[str]) -> str:
    folded = {each.lower(): each for each in known}
    close = get_close_matches(name.lower(), folded, n=1)
    return f" Did you mean {folded[close[0]]}?" if close else " `brain schema` lists what it has."
