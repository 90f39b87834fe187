"""A folder of exports as drafting sees it: tables, their columns, and what has been guessed about each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from inflection import transliterate, underscore

from companies.drafting.business import BUSINESS, Concept, plain, words_of
from graphdb.schema import NUMERIC, PropertyType
from ingest.tables.values import folded, usual_spellings

BRACKETED = re.compile(r"[(\[]\s*(\w+)\s*[)\]]$")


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
    by_name: bool = False
    """It holds its target's name, not its key."""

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

    @cached_property
    def unit(self) -> str | None:
        """As in "Lead time (days)"."""
        found = BRACKETED.search(self.header.lower())
        return found[1] if found and found[1] in BUSINESS.cues["unit"] and self.words[1:] else None

    def hints(self, cue: str) -> bool:
        return BUSINESS.hints(cue, self.words)

    def is_full(self) -> bool:
        return self.filled == len(self.cells)

    def is_additive(self) -> bool:
        summed = self.type == "money" or self.hints("count") or self.hints("duration")
        is_each = self.hints("not_additive") and BUSINESS.kind_of_value(self.words) != "stock"
        return self.type in NUMERIC and summed and not is_each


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
        return [column for column in self.columns if column.property and not column.target]

    @property
    def is_link(self) -> bool:
        """It only joins other tables: they identify its rows, or it is a line with a quantity and no date."""
        if self.name or len(self.parents) < 2:
            return False
        is_line = self.column("quantity") is not None and not self.of_type("date")
        return is_line or (len(self.key) > 1 and all(column.target for column in self.key))

    @property
    def status(self) -> Column | None:
        return self._only("status", "category")

    @property
    def currency(self) -> Column | None:
        return next((each for each in self.of_type("category", "text") if self.kind_of(each) == "currency"), None)

    def states(self, *cues: str) -> list[str]:
        """The values of its status as a sync spells them; with cues, only those of these kinds."""
        usual = usual_spellings(filter(None, self.status.cells)) if self.status else {}
        kinds = {phrase for cue in cues for phrase in BUSINESS.cues[cue]}
        return sorted({state for state in usual.values() if not cues or folded(state) in kinds})

    def is_a(self, kind: str) -> bool:
        return self.thing is BUSINESS.things[kind]

    def mentions(self, kind: str) -> bool:
        """Whether a column links to such a thing, or is named after one."""
        named = (BUSINESS.thing(BUSINESS.without("name", column.stem)) for column in self.columns)
        return any(parent.is_a(kind) for parent in self.parents) or BUSINESS.things[kind] in named

    def is_role(self, link: Column) -> bool:
        """Whether it names someone by a part that they play, as "Project manager" does."""
        is_only = sum(other.target is link.target for other in self.links) == 1
        return is_only and link.target is not self and link.hints("person") and bool(link.stem)

    def is_called(self, words: Sequence[str]) -> bool:
        same_words = plain(words).replace(" ", "") == plain(self.words).replace(" ", "")
        return same_words or bool(self.thing and self.thing.language_of(words))

    def is_meant_by(self, column: Column) -> bool:
        """Whether a column is named after it, or is only the kind of code that it goes by."""
        if column.stem:
            return self.is_called(column.stem)
        return bool(self.thing and " ".join(column.words) in self.thing.roles)

    def own_words(self, column: Column) -> tuple[str, ...]:
        """A column's words without the table's name in front, or a unit behind."""
        size, words = len(self.words), column.words[:-1] if column.unit else column.words
        return (words[size:] if plain(words[:size]) == plain(self.words) else ()) or words

    def kind_of(self, column: Column) -> str | None:
        """What `business.yaml` lists it under, in `values`."""
        words = BUSINESS.without("currency", self.own_words(column))
        if self.thing and (kind := self.thing.columns.get(" ".join(words))):
            return kind
        return BUSINESS.kind_of_value(words)

    def of_type(self, *types: PropertyType) -> list[Column]:
        return [column for column in self.properties if column.type in types]

    def column(self, kind: str) -> Column | None:
        """Its one numeric column of a kind."""
        return self._only(kind, *NUMERIC)

    def _only(self, kind: str, *types: PropertyType) -> Column | None:
        found = [each for each in self.of_type(*types) if self.kind_of(each) == kind]
        return found[0] if len(found) == 1 else None
