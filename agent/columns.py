"""Which values a listing shows: those asked for, those that explain them, and the label's usual ones."""

from typing import NamedTuple

from companies.company import Company
from cypher.kinds import kind_of
from cypher.plan import (
    Aggregate,
    AnyOf,
    Arithmetic,
    Between,
    Compare,
    Condition,
    Days,
    Defined,
    Field,
    Filled,
    Listing,
    Not,
    OneOf,
    Unknown,
    Value,
)
from cypher.walk import spelled_out


class Columns(NamedTuple):
    asked: tuple[Value, ...]
    beside: tuple[Value, ...]
    card: tuple[Value, ...]

    @property
    def all(self) -> tuple[Value, ...]:
        """In a fixed order, so that the same columns are the same statement however they were asked for."""
        return tuple(sorted(dict.fromkeys(self.card + self.beside + self.asked), key=repr))


def columns_of(listing: Listing, company: Company) -> Columns:
    label, rank = listing.selection.label, listing.selection.rank
    habits = company.terms.habits[label]
    ranked = [value for value in (rank.within, rank.value) if value] if rank else []
    asked = _distinct([*ranked, *_tested(_with_alternatives(listing.verdict)), *listing.columns])
    beside = [extra for value in asked for extra in _explaining(value, label, company)]
    summed = [measure.value for measure in listing.measures if measure.value]
    tested = [value for value in _tested(listing.selection.where) if not _is_flag(value, label, company)]
    usual = [*habits.gist, *habits.shows]
    if listing.intent == "figures":
        # A related node for each row would cost as much as the figure itself.
        usual = [value for value in usual if not isinstance(value, Field | Aggregate) or not value.path]
    card = _distinct([*usual, *summed, *tested], asked)
    return Columns(asked, _distinct(beside, asked), card)


def _with_alternatives(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """A verdict on `either` shows the values of both sides."""
    sides = [side for each in conditions if isinstance(each, AnyOf) for side in each.alternatives]
    return (*conditions, *(each for side in sides for each in _with_alternatives(side)))


def _tested(conditions: tuple[Condition, ...]) -> list[Value]:
    values: list[Value] = []
    for condition in spelled_out(conditions):
        match condition:
            case OneOf(value) | Between(value) | Filled(value) | Unknown(value) | Compare(value):
                values.append(value)
            case Not(inner):
                values += _tested(inner)
    return values


def _is_flag(value: Value, label: str, company: Company) -> bool:
    """Filtered by, it would be the same in every row."""
    return isinstance(value, Field) and kind_of(value, label, company.schema).type == "boolean"


def _explaining(value: Value, label: str, company: Company) -> list[Value]:
    match value:
        case Field(str(name), ()):
            return _beside(name, label, company)
        case Field(str(), path):
            return [Field(None, path)]
        case Defined(_, inner) if not isinstance(inner, Aggregate):
            return _explaining(inner, label, company)
        case Arithmetic(_, left, right) | Days(left, right):
            return [operand for operand in (left, right) if isinstance(operand, Field)]
    return []


def _beside(name: str, label: str, company: Company) -> list[Value]:
    """What the company shows with a property or, for a date that only some nodes have, what that depends on."""
    schema, beside = company.schema, company.terms.beside
    if chosen := [extra for each in schema.lineage(label) for extra in beside.get((each, name), ())]:
        return chosen
    declared = schema.property(label, name)
    return [Field(other) for other in declared.when] if declared.type == "date" else []


def _distinct(values: list[Value], shown: tuple[Value, ...] = ()) -> tuple[Value, ...]:
    return tuple(value for value in dict.fromkeys(values) if value not in shown)
