"""Which values a listing shows: those asked for, those that explain them, and the label's usual ones."""

from typing import NamedTuple

from companies.company import Company
from cypher.plan import (
    Aggregate,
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
    end_of,
)
from cypher.walk import spelled_out


class Columns(NamedTuple):
    asked: tuple[Value, ...]
    beside: tuple[Value, ...]
    card: tuple[Value, ...]


def columns_of(listing: Listing, company: Company) -> Columns:
    label, rank = listing.selection.label, listing.selection.rank
    habits = company.terms.habits[label]
    asked = _distinct([*([rank.value] if rank else []), *_tested(listing.verdict), *listing.columns])
    beside = [extra for value in asked for extra in _explaining(value, label, company)]
    summed = [measure.value for measure in listing.measures if measure.value]
    tested = [v for v in _tested(listing.selection.where) if not _is_flag(v, label, company)]
    card = _distinct([*habits.gist, *habits.shows, *summed, *tested], asked)
    return Columns(asked, _distinct(beside, asked), card)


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
    return (
        isinstance(value, Field)
        and company.schema.property(end_of(value.path, label), value.name or "key").type == "boolean"
    )


def _explaining(value: Value, label: str, company: Company) -> list[Value]:
    match value:
        case Field(str(name), ()):
            declared = company.schema.property(label, name)
            beside = company.terms.beside
            return [extra for each in company.schema.lineage(label) for extra in beside.get((each, name), ())] or [
                Field(other) for other in declared.when if declared.type == "date"
            ]
        case Field(str(), path):
            return [Field(None, path)]
        case Defined(_, inner) if not isinstance(inner, Aggregate):
            return _explaining(inner, label, company)
        case Arithmetic(_, left, right) | Days(left, right):
            return [operand for operand in (left, right) if isinstance(operand, Field)]
    return []


def _distinct(values: list[Value], shown: tuple[Value, ...] = ()) -> tuple[Value, ...]:
    return tuple(value for value in dict.fromkeys(values) if value not in shown)
