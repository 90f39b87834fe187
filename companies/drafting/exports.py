"""A folder of exports as drafting sees it: tables, their columns, and what has been guessed about each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from inflection import transliterate, underscore

from companies.drafting.business import BUSINESS, Concept, plain, words_of
from graphdb.schema import NUMERIC, PropertyType


def identifier(words: Sequence[str], fallback: str) -> list[str]:
    """The words that can stand in a schema name, which is ASCII and begins with a letter."""
    kept = [word for word in map(transliterate, words) if word.isalnum()]
    return kept if kept and kept[0][0].isalpha() else [fallback, *kept]


@dataclass(eq=False)
class Column:
    header: str
    cells: Sequence[str | None]
    type: PropertyType = "text"
    reason: str = ""
    property: str = ""
    target: "Table | None" = None
    link_reason: str = ""

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(self.header)

    @cached_property
    def values(self) -> set[str]:
        return {cell for cell in self.cells if cell is not None}

    @cached_property
    def filled(self) -> int:
        return sum(cell is not None for cell in self.cells)

    @cached_property
    def stem(self) -> tuple[str, ...]:
        """Its words without those like "id"."""
        return BUSINESS.without("identifier", self.words)

    def hints(self, cue: str) -> bool:
        return BUSINESS.hints(cue, self.words)

    def is_full(self) -> bool:
        return self.filled == len(self.cells)

    def is_additive(self) -> bool:
        summed = self.type == "money" or self.hints("count") or self.hints("duration")
        return self.type in NUMERIC and summed and not self.hints("not_additive")


@dataclass(eq=False)
class Table:
    source: str
    place: dict[str, object]
    words: tuple[str, ...]
    rows: int
    columns: list[Column]
    plural: str = ""
    label: str = ""
    key: list[Column] = field(default_factory=list)
    name: list[Column] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @cached_property
    def thing(self) -> Concept | None:
        return BUSINESS.thing(self.words)

    @property
    def prefix(self) -> str:
        """What the names of its terms begin with."""
        return underscore(self.label)

    @property
    def singular(self) -> str:
        return " ".join(self.words)

    @property
    def links(self) -> list[Column]:
        return [column for column in self.columns if column.target]

    @property
    def parents(self) -> list["Table"]:
        targets = dict.fromkeys(column.target for column in self.columns)
        return [target for target in targets if target and target is not self]

    @property
    def properties(self) -> list[Column]:
        return [column for column in self.columns if column.property]

    @property
    def is_link(self) -> bool:
        """It only joins other tables: they identify its rows, or it is a line with a quantity and no date."""
        if self.name or len(self.parents) < 2:
            return False
        is_line = self.column("quantity") is not None and not self.of_type("date")
        return is_line or (len(self.key) > 1 and all(column.target for column in self.key))

    def is_called(self, words: Sequence[str]) -> bool:
        same_words = plain(words).replace(" ", "") == plain(self.words).replace(" ", "")
        return same_words or bool(self.thing and self.thing.language_of(words))

    def own_words(self, column: Column) -> tuple[str, ...]:
        """A column's words without the table's name in front."""
        size = len(self.words)
        return (column.words[size:] if plain(column.words[:size]) == plain(self.words) else ()) or column.words

    def of_type(self, *types: PropertyType) -> list[Column]:
        return [column for column in self.properties if column.type in types]

    def column(self, kind: str) -> Column | None:
        """Its one numeric column of a kind that `business.yaml` lists under `values`."""
        found = [each for each in self.of_type(*NUMERIC) if BUSINESS.kind_of_value(self.own_words(each)) == kind]
        return found[0] if len(found) == 1 else None
