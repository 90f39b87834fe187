"""From a statement's values to cells, each with its unit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from neo4j.graph import Node

from agent.results import Cell, Row, native
from cypher.compiler import is_stored
from cypher.kinds import kind_of
from cypher.plan import Aggregate, Field, Value
from cypher.walk import parts
from graphdb.schema import Schema


@dataclass(frozen=True)
class Cells:
    """Of the nodes of one label."""

    schema: Schema
    label: str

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
                unit = units.pop() if units else kind_of(measure, self.label, self.schema).unit
                figures[measure] = Cell(native(found[measure]), unit)
        return figures

    def _field_cell(self, field: Field, owners: list[Node]) -> Cell:
        kind = kind_of(field, self.label, self.schema)
        items = [
            Cell(native(owner.get(field.name)) if field.name else owner, kind.unit or owner.get(kind.unit_in or ""))
            for owner in sorted(owners, key=lambda owner: owner["key"])
        ]
        return items[0] if len(items) == 1 else Cell(items)

    def _computed_unit(self, value: Value, node: Node) -> str | None:
        """A node's own unit says nothing of a value that comes from other nodes."""
        kind = kind_of(value, self.label, self.schema)
        is_own = not any(isinstance(part, Field | Aggregate) and part.path for part, _ in parts(value))
        return kind.unit or (node.get(kind.unit_in) if is_own and kind.unit_in else None)

    def _unit_range(self, measure: Aggregate) -> Iterator[Aggregate]:
        if holder := kind_of(measure, self.label, self.schema).unit_in:
            yield from (Aggregate("min", Field(holder)), Aggregate("max", Field(holder)))
