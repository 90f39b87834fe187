"""From a statement's values to cells, each with its unit."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from neo4j.graph import Node

from agent.results import Cell, Row, native
from cypher.compiler import is_stored
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Field, Value
from cypher.walk import parts
from graphdb.schema import Schema


class Cells:
    """Of the nodes of one label."""

    def __init__(self, schema: Schema, label: str) -> None:
        self._kind = cache(partial(kind_of, label=label, schema=schema))

    def row(self, node: Node, computed: Sequence[Any], values: tuple[Value, ...]) -> Row:
        """`computed` has the statement's cell for each value that is not stored on the node."""
        contents = iter(computed)
        cells: dict[Value, Cell] = {}
        for value in values:
            content = [node] if is_stored(value) else next(contents)[0]
            if isinstance(value, Field):
                cells[value] = self._field_cell(value, content)
            else:
                cells[value] = Cell(native(content), self._computed_unit(value, node))
        return Row(node, cells)

    def with_units(self, measures: tuple[Aggregate, ...]) -> tuple[Aggregate, ...]:
        """Kilograms and pieces do not add up, so find out whether the rows have one unit."""
        ranges = [end for measure in measures for end in self._unit_range(measure)]
        return tuple(dict.fromkeys([*measures, *ranges]))

    def figures(self, measures: tuple[Aggregate, ...], found: dict[Aggregate, Any]) -> dict[Aggregate, Cell]:
        figures = {}
        for measure in measures:
            units = {found[end] for end in self._unit_range(measure)}
            if len(units) > 1:
                figures[measure] = Cell(None, mixed_units=True)
            else:
                unit = units.pop() if units else self._kind(measure).unit
                figures[measure] = Cell(native(found[measure]), unit)
        return figures

    def _field_cell(self, field: Field, owners: list[Node]) -> Cell:
        kind = self._kind(field)
        items = [
            Cell(native(owner.get(field.name)) if field.name else owner, kind.unit or owner.get(kind.unit_in or ""))
            for owner in sorted(owners, key=lambda owner: owner["key"])
        ]
        return items[0] if len(items) == 1 else Cell(items)

    def _computed_unit(self, value: Value, node: Node) -> str | None:
        """A node's own unit says nothing of a value that comes from other nodes."""
        kind = self._kind(value)
        if kind.unit or not kind.unit_in:
            return kind.unit
        is_own = not any(isinstance(part, Field | Aggregate) and part.path for part, _ in parts(value))
        return node.get(kind.unit_in) if is_own else None

    def _unit_range(self, measure: Aggregate) -> Iterator[Aggregate]:
        if holder := self._kind(measure).unit_in:
            yield from (Aggregate("min", Field(holder)), Aggregate("max", Field(holder)))
